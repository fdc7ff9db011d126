"""Runs the steps of a recipe and names what comes out."""

from collections import defaultdict
from math import dist
from pathlib import Path

from cartography.coasts import generalise_land
from cartography.map_frame import MapFrame
from cartography.provinces import land_from_provinces
from cartography.recipe import Land, Recipe, RecipeError, Water
from cartography.seas import with_water
from marchland.geometry.repair.coverage_repair import repair_coverage
from marchland.geometry.shapes import Shape, as_array
from marchland.geometry.topology.adjacency import segments_of
from marchland.geometry.topology.half_edges import OUTSIDE
from marchland.mapping.model import Map, Region
from marchland.mapping.style import MapStyle


def map_from(recipe: Recipe, provinces: Path) -> Map:
    frame = MapFrame(recipe.projection, recipe.size)
    land = generalise_land(land_from_provinces(recipe, frame, provinces), recipe, frame)
    shapes = repair_coverage(with_water(land, recipe, frame))
    entries: dict[str, Land | Water] = {**recipe.land, **recipe.water}
    regions = tuple(
        _region(id_, entry, shape, frame)
        for (id_, entry), shape in zip(entries.items(), shapes, strict=True)
    )
    _refuse_short_borders(regions, recipe.detail.shortest_border)
    return Map(
        name=recipe.name,
        author=recipe.author,
        description=recipe.description,
        license=recipe.license,
        style=MapStyle(base="relief"),
        projection=recipe.projection,
        zones=recipe.zones,
        links=recipe.links,
        regions=regions,
    )


def _region(id_: str, entry: Land | Water, shape: Shape, frame: MapFrame) -> Region:
    label = frame.point(entry.label) if entry.label else None
    if isinstance(entry, Water):
        return Region(
            id=id_,
            name=entry.name,
            kind="impassable" if entry.impassable else "sea",
            terrain="water" if entry.impassable else "",
            label=label,
            shape=shape,
        )
    return Region(
        id=id_,
        name=entry.name,
        kind="impassable" if entry.impassable else "land",
        points=entry.points,
        zones=entry.zones,
        label=label,
        shape=shape,
    )


def _refuse_short_borders(regions: tuple[Region, ...], shortest: float) -> None:
    """Raise `RecipeError` for borders too short to see, whose moves no player expects."""
    lengths: defaultdict[tuple[int, int], float] = defaultdict(float)
    segments = segments_of(as_array(region.shape for region in regions))
    for ends, one, other in zip(*(array.tolist() for array in segments), strict=True):
        if other != OUTSIDE:
            lengths[min(one, other), max(one, other)] += dist(*ends)
    short = [
        f"{regions[one].id} and {regions[other].id} ({length:.1f})"
        for (one, other), length in sorted(lengths.items())
        if length < shortest and "impassable" not in (regions[one].kind, regions[other].kind)
    ]
    if short:
        raise RecipeError(f"Borders shorter than {shortest:g}: {', '.join(short)}.")
