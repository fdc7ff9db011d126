"""Rebuilds notebook.map.yaml from the sketch below: python maps/recipes/notebook.py"""

import argparse
import math
from collections.abc import Iterator
from pathlib import Path

import shapely

from marchland.files.storage import save
from marchland.geometry.shapes import GRID, Point, Shape, canonical, to_grid
from marchland.mapping.model import Map, Region

SKETCH = (
    "..####...###..",
    ".######.#####.",
    "#############.",
    "##############",
    ".#####..######",
    "..####..#####.",
    ".###########..",
    "#############.",
    ".####..######.",
)  # fmt: skip
SQUARE = 100
# The sea around the squares, which gives the map the shape of a laptop's window.
MARGIN_X, MARGIN_Y = 94, 70


def squares() -> dict[str, Shape]:
    return {
        f"{chr(ord('A') + x)}{y + 1}": shapely.box(
            x * SQUARE, y * SQUARE, (x + 1) * SQUARE, (y + 1) * SQUARE
        )
        for y, row in enumerate(SKETCH)
        for x, mark in enumerate(row)
        if mark == "#"
    }


def hand_drawn_coast(land: Shape) -> shapely.Polygon:
    """A coast with round capes and an unsteady line, which keeps inside the squares.

    It runs exactly through the head of each bay, so that squares have just the neighbours of a grid.
    """
    rounded = land.buffer(-45, join_style="mitre").buffer(45, join_style="round").simplify(0.01)
    rounded = shapely.orient_polygons(rounded.segmentize(12))
    assert isinstance(rounded, shapely.Polygon)
    corners = map(shapely.Point, shapely.get_coordinates(land.simplify(0)))
    bays = shapely.MultiPoint([corner for corner in corners if rounded.distance(corner) <= 1])

    def wobbled(ring: shapely.LinearRing) -> Iterator[Point]:
        points = [(x, y) for x, y in ring.coords[:-1]]
        for (x, y), (next_x, next_y) in zip(points, [*points[1:], points[0]], strict=True):
            depth = 6 + 4 * math.sin(x / 37 + y / 29) + 1.5 * math.sin(x / 13 - y / 11)
            depth *= min(1, bays.distance(shapely.Point(x, y)) / 50)
            heading = math.atan2(next_y - y, next_x - x)
            yield to_grid((x - depth * math.sin(heading), y + depth * math.cos(heading)))

    lakes = [list(wobbled(lake)) for lake in rounded.interiors]
    return shapely.Polygon(list(wobbled(rounded.exterior)), lakes)


def notebook() -> Map:
    cells = squares()
    island = hand_drawn_coast(shapely.union_all(list(cells.values())))
    width, height = len(SKETCH[0]) * SQUARE, len(SKETCH) * SQUARE
    left, top, right, bottom = -MARGIN_X, -MARGIN_Y, width + MARGIN_X, height + MARGIN_Y
    x, y = 4 * SQUARE, 3 * SQUARE + SQUARE // 2
    shore = shapely.Polygon(island.exterior)
    waters = {
        "North Sea": shapely.box(x, top, right, y).difference(shore),
        "West Sea": shapely.box(left, top, x, bottom).difference(shore),
        "South Sea": shapely.box(x, y, right, bottom).difference(shore),
        "Inkwell": shapely.Polygon(island.interiors[0]),
    }
    shapes = {name: cell.intersection(island) for name, cell in cells.items()} | waters
    lines = shapely.union_all([shape.boundary for shape in shapes.values()], grid_size=GRID)
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(lines)))
    return Map(
        name="Notebook",
        author="Marchland",
        description="An island pencilled on squared paper, with squares named by column and row.",
        squared_paper=SQUARE,
        regions=tuple(
            Region(
                id=name.lower().replace(" ", "-"),
                name=name,
                kind="sea" if name in waters else "land",
                points=0 if name in waters else 1,
                shape=canonical(
                    shapely.union_all([f for f in faces if shape.contains(f.point_on_surface())])
                ),
            )
            for name, shape in shapes.items()
        ),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Rebuild notebook.map.yaml.")
    shipped = Path(__file__).parent.parent / "notebook.map.yaml"
    parser.add_argument("-o", "--output", type=Path, default=shipped, metavar="MAP")
    save(notebook(), parser.parse_args().output)
