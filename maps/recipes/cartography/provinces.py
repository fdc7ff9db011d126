"""Gathers provinces into the recipe's land regions."""

import json
from collections.abc import Iterator
from pathlib import Path

import shapely
from shapely.geometry import shape

from cartography.map_frame import MapFrame
from cartography.recipe import Recipe, RecipeError
from marchland.geometry.shapes import GRID, Shape, canonical, polygons_of

# Land just outside the frame is kept, so that smoothing does not take the frame for a coast.
_MARGIN = 20


def land_from_provinces(recipe: Recipe, frame: MapFrame, path: Path) -> list[Shape]:
    """A shape for each entry of `recipe.land`, in all the detail of the data."""
    owners: dict[str, str | None] = dict.fromkeys(recipe.left_out)
    owners |= {key: id_ for id_, land in recipe.land.items() for key in land.provinces}
    claims = [(frame.point(at), id_) for id_, land in recipe.land.items() for at in land.parts]
    pieces: dict[str, list[Shape]] = {id_: [] for id_ in recipe.land}
    unused, unowned = set(owners), set()
    window = frame.rectangle.buffer(_MARGIN, join_style="mitre")
    for keys, polygon in _polygons_in(window, frame, path):
        unused -= set(keys)
        claimants = [id_ for point, id_ in claims if polygon.contains(shapely.Point(point))]
        claimants_or_none = [*claimants, *(owners[key] for key in keys if key in owners)]
        if not claimants_or_none:
            unowned.add(keys[1])
        elif owner := claimants_or_none[0]:
            pieces[owner].append(polygon)
    if unused or unowned:
        raise RecipeError(f"Not in the frame: {sorted(unused)}. In no region: {sorted(unowned)}.")
    return [
        canonical(shapely.intersection(shapely.union_all(group), window, grid_size=GRID))
        for group in pieces.values()
    ]


def _polygons_in(window: Shape, frame: MapFrame, path: Path) -> Iterator[tuple[list[str], Shape]]:
    """Each polygon of each province, with the keys that may name it, narrowest first."""
    for feature in json.loads(path.read_bytes())["features"]:
        about = feature["properties"]
        country = about["country_id"]
        keys = [
            about["iso_3166_2"],
            f"{country}/{about['name']}",
            f"{country}/{about['region']}",
            country,
        ]
        for polygon in polygons_of(frame.projected(shape(feature["geometry"]))):
            if window.intersects(polygon):
                yield keys, shapely.make_valid(polygon, method="structure")
