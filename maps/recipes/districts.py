"""Rebuilds districts.scenario.yaml from districts.yaml: python maps/recipes/districts.py"""

import argparse
import math
from itertools import combinations
from pathlib import Path

import msgspec
import shapely
from msgspec import Struct
from msgspec.structs import replace

from marchland.engine.scenario import Player, Scenario
from marchland.files.storage import save
from marchland.geometry.noise import curl_noise, seeded_generator
from marchland.geometry.shapes import GRID, Point, Shape, canonical
from marchland.mapping.edits.even_split import split_evenly
from marchland.mapping.model import Link, Map, Region, Zone
from marchland.mapping.style import MapStyle
from marchland.rulesets.districts.rules.static_data import RESERVE
from marchland.rulesets.districts.tables import WRITTEN_NATIONS, Tables
from marchland.text import slug

RECIPE = Path(__file__).with_suffix(".yaml")
SHIPPED = RECIPE.parent.parent / "districts.scenario.yaml"
# The wavelength and the reach of each layer of ripples in the coast.
_RIPPLES = ((44, 8.0), (20, 6.0), (9, 3.0), (4, 1.1))


class Sea(Struct):
    name: str
    at: Point


class Country(Struct):
    """`districts` gives each one's reserve and points, from north to south."""

    at: Point
    districts: dict[str, tuple[int, int]]
    short_name: str = ""


class Recipe(Struct, forbid_unknown_fields=True):
    name: str
    description: str
    briefing: str
    map_name: str
    frame: Point
    seed: int
    coast: str
    lake: str
    gulf: str
    islets: list[tuple[float, float, float]]
    seas: dict[str, Sea]
    straits: list[tuple[Point, Point]]
    nations: dict[str, Country]


def _polygon(corners: str) -> Shape:
    return shapely.Polygon([tuple(map(float, pair.split())) for pair in corners.split(",")])


def _land(recipe: Recipe) -> Shape:
    mainland = _polygon(recipe.coast).difference(_polygon(recipe.lake))
    rounded = mainland.buffer(-14).buffer(22).buffer(-8)
    islets = [shapely.Point(x, y).buffer(radius) for x, y, radius in recipe.islets]
    land, random = (
        shapely.union_all([rounded, *islets]).segmentize(1.5),
        seeded_generator(recipe.seed),
    )
    points = shapely.get_coordinates(land)
    for wavelength, reach in _RIPPLES:
        points = points + curl_noise(points / wavelength, random) * reach / 2
    rippled = shapely.make_valid(shapely.set_coordinates(land, points), method="structure")
    return shapely.set_precision(rippled.simplify(0.4), GRID)


def _land_and_seas(recipe: Recipe) -> Map:
    land = _land(recipe)
    outlines = [land, shapely.box(0, 0, *recipe.frame), _polygon(recipe.gulf)]
    lines = shapely.union_all([outline.boundary for outline in outlines], grid_size=GRID)
    faces = shapely.get_parts(shapely.polygonize([lines]))
    dry = [face for face in faces if land.contains(face.representative_point())]
    regions = [Region(id="land", shape=canonical(shapely.union_all(dry)))]
    for id_, sea in recipe.seas.items():
        water = next(face for face in faces if face.contains(shapely.Point(sea.at)))
        regions.append(
            Region(id=id_, name=sea.name, kind="sea", label=sea.at, shape=canonical(water))
        )
    return Map(
        name=recipe.map_name,
        author="Marchland",
        style=MapStyle(base="relief"),
        regions=tuple(regions),
    )


def _district_at(map_: Map, point: Point) -> Region:
    land = (region for region in map_.regions if region.kind == "land")
    return min(land, key=lambda region: region.shape.distance(shapely.Point(point)))


def _shared_out(pieces: list[Region], recipe: Recipe) -> dict[str, list[Region]]:
    """Nations swap pieces for as long as that brings the pieces nearer to their middles."""
    holders = [id_ for id_, country in recipe.nations.items() for _ in country.districts]
    costs = [
        {
            id_: math.dist(piece.anchor.point, country.at) ** 2
            for id_, country in recipe.nations.items()
        }
        for piece in pieces
    ]
    before: list[str] = []
    while holders != before:
        before = list(holders)
        for a, b in combinations(range(len(pieces)), 2):
            if (
                costs[a][holders[b]] + costs[b][holders[a]]
                < costs[a][holders[a]] + costs[b][holders[b]]
            ):
                holders[a], holders[b] = holders[b], holders[a]
    return {
        id_: [piece for piece, holder in zip(pieces, holders, strict=True) if holder == id_]
        for id_ in recipe.nations
    }


def _map(recipe: Recipe) -> Map:
    count = sum(len(country.districts) for country in recipe.nations.values())
    map_ = split_evenly(_land_and_seas(recipe), "land", count, natural=True, seed=recipe.seed).map
    pieces = [region for region in map_.regions if region.kind == "land"]
    pieces.sort(key=lambda piece: piece.shape.centroid.y)
    districts = [
        Region(
            id=slug(name.replace("ð", "d"), ""),
            name=name,
            points=points,
            zones=(id_,),
            numbers={RESERVE: reserve},
            shape=piece.shape,
        )
        for id_, held in _shared_out(pieces, recipe).items()
        for piece, (name, (reserve, points)) in zip(
            held, recipe.nations[id_].districts.items(), strict=True
        )
    ]
    map_ = replace(map_, regions=(*districts, *(r for r in map_.regions if r.kind == "sea")))
    links = (
        Link(between=(_district_at(map_, here).id, _district_at(map_, there).id))
        for here, there in recipe.straits
    )
    zones = (
        Zone(id=nation.id, name=nation.name, colour=nation.colour) for nation in WRITTEN_NATIONS
    )
    return replace(map_, links=tuple(links), zones=tuple(zones))


def scenario_from(recipe: Recipe) -> Scenario:
    map_ = _map(recipe)
    players = (
        Player(
            id=nation.id,
            name=recipe.nations[nation.id].short_name or nation.name,
            nation=nation.id,
            colour=nation.colour,
            bot="steady" if seat else "",
            regions=tuple(region.id for region in map_.regions if nation.id in region.zones),
        )
        for seat, nation in enumerate(WRITTEN_NATIONS)
    )
    return Scenario(
        name=recipe.name,
        author="Marchland",
        description=recipe.description,
        briefing=recipe.briefing,
        ruleset="districts",
        options={"floor_rise": 1},
        players=tuple(players),
        tables=Tables(),
        map=map_,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"Rebuild {SHIPPED.name} from {RECIPE.name}.")
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, metavar="SCENARIO")
    output = parser.parse_args().output
    save(scenario_from(msgspec.yaml.decode(RECIPE.read_bytes(), type=Recipe)), output)
