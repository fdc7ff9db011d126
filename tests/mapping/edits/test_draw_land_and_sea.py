"""What an outline that holds land, water and blank together is taken to mean."""

import pytest
from msgspec.structs import replace

from marchland.mapping.edits.draw_land_and_sea import carve_land, draw_land, draw_sea
from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.model import Projection, Site, Zone
from marchland.problems import EditError
from tests.builders import grid_map
from tests.mapping.edit_helpers import areas, corners

COAST, DRAWN = grid_map("a ~s"), grid_map("a")
REAL = replace(DRAWN, projection=Projection(crs="EPSG:3857", scale=1, origin=(0, 0)))


@pytest.mark.parametrize(
    ("map_", "box", "expected"),
    [
        pytest.param(
            COAST, (80, 20, 150, 40), {"a": 9600, "s": 10000, "region-1": 400}, id="coast"
        ),
        pytest.param(
            COAST, (120, 20, 150, 40), {"a": 10000, "s": 9400, "region-1": 600}, id="isle"
        ),
        pytest.param(
            COAST, (97, 20, 150, 40), {"a": 10000, "s": 9000, "region-1": 1000}, id="cape"
        ),
        pytest.param(DRAWN, (80, 20, 150, 40), {"a": 10000, "region-1": 1000}, id="neighbour"),
        pytest.param(DRAWN, (50, -10, 110, 50), {"a": 7500, "region-1": 2500}, id="drawn coast"),
        pytest.param(REAL, (80, 20, 150, 40), {"a": 9600, "region-1": 400}, id="blank sea"),
        pytest.param(REAL, (120, 20, 150, 40), {"a": 10000, "region-1": 600}, id="real isle"),
        pytest.param(
            grid_map("a . b"),
            (10, 0, 290, 50),
            {"a": 10000, "b": 10000, "region-1": 5000},
            id="gap",
        ),
    ],
)
def test_an_outline_adds_land_or_takes_the_land_inside(map_, box, expected):
    assert areas(draw_land(map_, corners(*box))) == expected


def test_a_sea_drawn_in_a_sea_spares_the_coast():
    assert areas(draw_sea(COAST, corners(80, 20, 150, 40))) == {
        "a": 10000,
        "s": 9000,
        "sea-1": 1000,
    }


def test_carved_land_absorbs_whole_regions_and_stays_in_its_zones():
    fields = {"points": 4, "zones": ("north",), "numbers": {"oil": 3.0}}
    map_ = replace(
        change_regions(grid_map("a b ~s"), {"b": fields}).map,
        zones=(Zone(id="north"),),
        sites=(Site(kind="city", region="b", at=(150, 50)),),
    )
    edit = carve_land(map_, corners(70, -10, 250, 110))
    assert areas(edit) == {"a": 7000, "s": 10000, "region-1": 13000}
    assert {name: getattr(edit.map.by_id["region-1"], name) for name in fields} == fields
    assert (edit.successors, edit.map.sites[0].region) == ({"b": ("region-1",)}, "region-1")
    with pytest.raises(EditError, match="whole region already"):
        carve_land(COAST, corners(-5, -5, 105, 105))
    with pytest.raises(EditError, match="no land"):
        carve_land(COAST, corners(120, 20, 150, 40))
