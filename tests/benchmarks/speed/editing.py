"""Opens a map in the window, looks around and edits it, and prints the seconds as JSON."""

import json
import os
import sys
from pathlib import Path
from statistics import median, quantiles

import shapely
from PySide6.QtCore import QPointF

from marchland.mapping.edits import region_edits
from tests.benchmarks.speed.window import LEFT, Window, central_regions, clock, peak_memory


def frames(user, moves):
    """Each takes a step of the gesture and a round of the event loop, at 60 a second at most."""
    times = []
    for move, argument in moves:
        began = clock()
        move(argument)
        user.turn()
        times.append(spent := clock() - began)
        while spent < 0.016 and (more := user.turn()) > 0.001:
            spent += more
    return quantiles(times, n=20)[-1]


def look_around(user, centre):
    canvas = user.canvas

    def jump(factor):
        canvas.zoom(factor, canvas.to_screen(centre))
        canvas.set_viewport(canvas.viewport)

    figures = {"redraw": median(user.timed(jump, 1.01) for _ in range(5))}
    user.rest(1)
    at = canvas.to_screen(centre)
    zooms = [(lambda factor: canvas.zoom(factor, at), f) for f in [1.07] * 40 + [1 / 1.07] * 40]
    figures["zoom"] = frames(user, zooms)
    user.longest = 0
    times = []
    for _ in range(3):
        times.append(user.timed(jump, 8))
        user.timed(jump, 1.01 / 8)
    figures |= {"redraw_close": median(times), "blocked": user.longest}
    user.timed(jump, 8)
    user.rest(0.5)
    steps = [QPointF(-14, -5)] * 70 + [QPointF(14, 5)] * 70
    figures["pan"] = frames(user, [(canvas.pan, step) for step in steps])
    return figures


def redraw_without_labels(user):
    canvas, whole = user.canvas, user.canvas.viewport
    user.timed(canvas.hide_layers, frozenset(["names", "points", "sites", "badges", "counters"]))
    views = (whole.zoomed(1.01**step, whole.middle) for step in range(1, 6))
    seconds = median(user.timed(canvas.set_viewport, view) for view in views)
    user.timed(canvas.hide_layers, frozenset())
    user.timed(canvas.set_viewport, whole)
    return seconds


def point_at(user, regions):
    points, bench = [region.anchor.point for region in regions], user.workspace.editor.tool_manager
    figures = {
        "hover": median(user.timed(user.move, point) for point in points),
        "select": median(user.timed(user.click, point) for point in points),
    }
    bench.choose_tool("vertex")
    user.rest(1)
    x, y = corner = regions[0].shape.exterior.coords[5]
    user.press(corner)
    pixel = 1 / user.canvas.viewport.scale
    path = [(x + (6 + step / 4) * pixel, y) for step in range(20)]
    figures["vertex"] = median(user.timed(user.move, point, LEFT) for point in path)
    user.release(path[-1])
    user.rest(6)
    bench.choose_tool("brush")
    user.timed(user.press, points[0])
    user.timed(user.move, points[1], LEFT)
    figures["brush"] = median(user.timed(user.move, point, LEFT) for point in points[2:])
    user.release(points[-1])
    bench.choose_tool("select")
    user.workspace.editor.colour_by_panel.colour_by("owner")
    return figures


def cut_across(map_, region):
    (left, _, right, _), (_, y) = region.shape.bounds, region.anchor.point
    return region_edits.cut_regions(map_, [(left - 1, y), (right + 1, y + 1)], [region.id])


def reshape(user, regions):
    document, times = user.document, {"draw": [], "cut": [], "merge": [], "undo": []}
    document.refused.connect(lambda cause: sys.exit(f"An edit was refused: {cause}"))

    def change(name, make):
        times[name].append(user.timed(document.change_map, name, make))
        times["undo"].append(user.timed(document.history.undo))

    for region in regions:
        ring = shapely.Point(region.anchor.point).buffer(region.anchor.room * 1.3, quad_segs=6)
        pair = region.id, document.map.neighbours[region.id][0]
        change(
            "draw",
            lambda map_, ring=ring: region_edits.draw_region(map_, list(ring.exterior.coords)),
        )
        change("cut", lambda map_, region=region: cut_across(map_, region))
        change("merge", lambda map_, pair=pair: region_edits.merge_regions(map_, pair))
    return {name: median(each) for name, each in times.items()}


def main(path):
    user = Window()
    user.rest(1)
    figures = {"open": user.timed(user.window.opener.open_path, Path(path))}
    map_ = user.document.map
    figures["vertices"] = map_.borders.vertices
    regions = central_regions(map_)[:24]
    user.rest(3)
    figures["redraw_bare"] = redraw_without_labels(user)
    figures |= look_around(user, regions[0].anchor.point)
    # The same pixels to the region, whatever the size of the map.
    view, width = user.canvas.viewport, regions[0].shape.area ** 0.5
    user.canvas.set_viewport(
        view.zoomed(130 / width / view.scale, view.middle).centred_on(regions[0].anchor.point)
    )
    user.rest(1)
    figures |= point_at(user, regions)
    user.rest(6)
    figures |= reshape(user, central_regions(user.document.map)[:9])
    figures["memory"] = peak_memory()
    print(json.dumps(figures), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
