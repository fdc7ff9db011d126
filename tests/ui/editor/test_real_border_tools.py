"""Paint provinces, Split along real borders and snapping to them, by mouse and keys."""

import numpy as np
import shapely

from marchland.engine.scenario import Scenario
from marchland.files.storage import load
from marchland.mapping.atlas import data
from marchland.render.nature.georeference import georeference_of
from tests.builders import grid_map
from tests.ui.user import SHIFT


def province(user, name):
    real = user.window.workspace.editor.tool_manager.geography.wait()
    number = next(n for n, it in enumerate(data.provinces()) if it.name == name)
    return max(real.cells.polygons[real.cells_of([number])], key=shapely.area)


def inside(user, name):
    return province(user, name).point_on_surface().coords[0]


def test_provinces_are_painted_split_and_followed(user, tmp_path):
    user.open(load("europe").content, tmp_path)
    history = user.document.history
    assert user.canvas.scene.real_borders is None
    user.keys("Shift+P")
    user.hover(inside(user, "Barcelona"))
    assert user.canvas.scene.real_borders
    assert "Barcelona" in str(user.callouts())
    user.drag(*(inside(user, name) for name in ("Girona", "Barcelona", "Tarragona")))
    user.click(inside(user, "Lleida"))
    assert (user.document.selection, history.count()) == (("catalonia",), 2)
    user.keys("Esc")
    madrid = province(user, "Community of Madrid")
    user.drag(*madrid.convex_hull.buffer(6).simplify(3).exterior.coords)
    assert user.map.region_at(madrid.centroid.coords[0]).id == user.document.selection[0]
    user.keys("Esc")
    user.click(inside(user, "Masovia"), modifier=SHIFT)
    assert user.document.selection == ("poland",)

    user.keys("Shift+X")
    user.press("Provinces")
    user.keys("Return")
    assert "Masovia" in map(user.map.title_of, user.document.selection)
    assert user.canvas.scene.real_borders is None

    user.keys("C")
    bavaria = province(user, "Bavaria")
    border = shapely.line_merge(
        bavaria.buffer(0.01).intersection(province(user, "Baden-Württemberg").boundary)
    )
    border = max(shapely.get_parts(border), key=shapely.length)
    user.click(border.coords[0], border.coords[-1])
    user.keys("Return")
    pieces = [user.map.by_id[id_].shape for id_ in user.document.selection]
    assert min(it.symmetric_difference(bavaria).area for it in pieces) < 0.06 * bavaria.area

    dresden, hamburg = georeference_of(user.map).to_map(np.array([(13.74, 51.05), (10, 53.54)]))
    user.click(tuple(dresden), tuple(hamburg))
    (magdeburg,) = georeference_of(user.map).to_map(np.array([(11.64, 52.13)]))
    assert shapely.LineString(user.canvas.tool.points).distance(shapely.Point(magdeburg)) < 2

    user.press("Real borders")
    assert user.canvas.scene.real_borders is None

    user.keys("Shift+P")
    user.document.reset(Scenario(map=grid_map("a b")), None)
    assert user.canvas.scene.real_borders is None
    assert not user.button("Paint provinces").isEnabled()
