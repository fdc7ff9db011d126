"""Generates playable maps: square grids, hex grids and random continents."""

import math
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace

from marchland.geometry import shape_generators
from marchland.geometry.noise import seeded_generator
from marchland.geometry.partition.power_diagram import relax_sites
from marchland.geometry.shapes import Shape
from marchland.mapping.edits.even_split import MOST_PIECES, split_evenly
from marchland.mapping.edits.sea_zones import fill_seas
from marchland.mapping.edits.simplify_smooth_roughen import roughen_borders
from marchland.mapping.graph import components, graph_of
from marchland.mapping.landscape_generator import add_landscape
from marchland.mapping.model import Link, Map, Region, Zone
from marchland.mapping.name_generator import random_names
from marchland.mapping.palette import COLOURS
from marchland.mapping.style import MapStyle
from marchland.problems import EditError
from marchland.text import slug

WIDTH = 1000
MOST_CELLS_ACROSS = 100
MOST_REGIONS = MOST_PIECES
_SEA_NAMES = ("Sea of {}", "{} Sea", "Gulf of {}", "{} Deep")


def square_grid(columns: int, rows: int) -> Map:
    _check_grid(columns, rows)
    return _grid("Square grid", shape_generators.squares(columns, rows, WIDTH), columns)


def hex_grid(columns: int, rows: int) -> Map:
    _check_grid(columns, rows)
    return _grid("Hex grid", shape_generators.hexagons(columns, rows, WIDTH), columns)


def _check_grid(columns: int, rows: int) -> None:
    if not (1 <= columns <= MOST_CELLS_ACROSS and 1 <= rows <= MOST_CELLS_ACROSS):
        raise EditError(f"A grid can have 1 to {MOST_CELLS_ACROSS} columns, and as many rows.")


def _grid(title: str, cells: Sequence[Shape], columns: int) -> Map:
    names = [f"{_letters(n % columns)}{n // columns + 1}" for n in range(len(cells))]
    regions = (
        Region(id=name.lower(), name=name, points=1, shape=cell)
        for name, cell in zip(names, cells, strict=True)
    )
    return Map(name=title, regions=tuple(regions))


def _letters(column: int) -> str:
    """Return a column's letters: A to Z, then AA, as in a spreadsheet."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def random_continent(regions: int, seed: int = 0) -> Map:
    """Return a map of `regions` land regions with seas around them. Straits join islands to the rest."""
    if not 2 <= regions <= MOST_REGIONS:
        raise EditError(f"A continent can have 2 to {MOST_REGIONS} regions.")
    random = Random(seed)
    names = random_names(random)
    title = next(names)
    map_ = _land(regions, seed)
    map_ = replace(
        map_,
        name=title,
        style=MapStyle(base="antique"),
        regions=tuple(
            Region(
                id=slug(name, "region"),
                name=name,
                points=random.choices((1, 2, 3, 4), (9, 6, 3, 1))[0],
                shape=shape,
            )
            for shape, name in zip(map_.shapes, names, strict=False)
        ),
    )
    map_ = add_landscape(_add_zones(_link_islands(map_), names, random), seed)
    return _name_seas(fill_seas(map_, round(1.7 * math.sqrt(regions)) + 1, seed).map, random)


def _name_seas(map_: Map, random: Random) -> Map:
    """Name each sea after the nearest land region that has not yet given its name to one."""
    free = [region for region in map_.regions if not region.is_water]

    def named(sea: Region) -> Region:
        distances = shapely.distance(sea.shape.centroid, [region.shape for region in free])
        land = free.pop(int(distances.argmin()))
        return replace(sea, name=random.choice(_SEA_NAMES).format(land.name))

    return replace(
        map_, regions=tuple(named(r) if r.is_water and free else r for r in map_.regions)
    )


def _land(count: int, seed: int) -> Map:
    mainland, *islands = shape_generators.random_landmasses(0.8 * WIDTH, seeded_generator(seed))
    mean = sum(shape.area for shape in (mainland, *islands)) / count
    # An island too small to be a region belongs to the nearest one.
    large = [island for island in islands if island.area >= 0.45 * mean][: (count - 1) // 3]
    shares = [max(1, int(island.area / mean + 0.4)) for island in large]
    rest = shapely.union_all([mainland, *(island for island in islands if island not in large)])
    shapes = [shapely.normalize(rest), *large]
    map_ = Map(regions=tuple(Region(id=f"r{n}", shape=shape) for n, shape in enumerate(shapes)))
    for region, share in zip(map_.regions, [count - sum(shares), *shares], strict=True):
        if share > 1:
            map_ = split_evenly(map_, region.id, share, seed=seed).map
    return roughen_borders(map_, map_.by_id, 0.6).map


def _link_islands(map_: Map) -> Map:
    """Add straits to the islands, so that games with no ships can be played too."""
    while len(groups := components(graph_of(map_, "land"))) > 1:
        pairs = [(a, b) for a in groups[-1] for group in groups[:-1] for b in group]
        between = min(
            pairs, key=lambda pair: shapely.distance(*(map_.by_id[end].shape for end in pair))
        )
        map_ = replace(map_, links=(*map_.links, Link(between=between)))
    return map_


def _add_zones(map_: Map, names: Iterator[str], random: Random) -> Map:
    """Add connected zones of like size, which take turns to claim their nearest free neighbour."""
    graph = graph_of(map_, "land")
    count = min(len(COLOURS), max(2, round(math.sqrt(len(graph)) * 0.85)))
    centres = shapely.get_coordinates(shapely.centroid(map_.shapes))
    at = dict(zip(graph, centres.tolist(), strict=True))
    hubs, _ = relax_sites(
        centres, np.ones(len(centres)), count, seeded_generator(random.getrandbits(32)), 0.5
    )
    members: list[list[str]] = [[] for _ in hubs]
    zone_of: dict[str, int] = {}
    while len(zone_of) < len(graph):
        for number, (hub, held) in enumerate(zip(hubs.tolist(), members, strict=True)):
            reached = [other for region in held for other in graph[region]] if held else graph
            if free := [region for region in reached if region not in zone_of]:
                held.append(min((math.dist(at[region], hub), region) for region in free)[1])
                zone_of[held[-1]] = number
    zones = [
        Zone(id=slug(name, "zone"), name=name, colour=colour)
        for _, colour, name in zip(hubs, COLOURS.values(), names, strict=False)
    ]
    regions = (replace(region, zones=(zones[zone_of[region.id]].id,)) for region in map_.regions)
    return replace(map_, zones=tuple(zones), regions=tuple(regions))
