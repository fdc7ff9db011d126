"""Scenarios whose fairness is known, for the lab's tests and benchmarks."""

import math

import shapely
from msgspec.structs import replace

from marchland.geometry.shapes import canonical
from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.model import Map, Region
from marchland.mapping.palette import COLOURS
from tests.builders import grid_map, sc_scenario, seat

_STEPS_APART = 3


def ring(seats=4):
    """Two rings of fields round a hub. Turning it by one seat changes nothing but the names."""
    sectors = seats * _STEPS_APART

    def corner(sector, radius):
        angle = 2 * math.pi * (sector % sectors) / sectors
        return round(500 + radius * math.sin(angle), 2), round(500 - radius * math.cos(angle), 2)

    def field(id_, points, corners):
        shape = canonical(shapely.Polygon(corners))
        return Region(id=id_, name=id_.replace("-", " ").title(), points=points, shape=shape)

    regions = [field("hub", 2, [corner(at, 150) for at in range(sectors)])]
    for name, near, far in (("inner", 150, 320), ("outer", 320, 500)):
        for at in range(sectors):
            corners = [corner(at, near), corner(at, far), corner(at + 1, far), corner(at + 1, near)]
            is_home = name == "outer" and at % _STEPS_APART == 0
            regions.append(field(f"{name}-{at + 1}", 4 if is_home else 1, corners))
    players = []
    for number, (name, colour) in enumerate(list(COLOURS.items())[:seats]):
        home, behind = (f"{side}-{number * _STEPS_APART + 1}" for side in ("outer", "inner"))
        forces = {home: {"infantry": 2, "tank": 2}}
        players.append(seat(name.lower(), home, forces, colour=colour, regions=(behind,)))
    scenario = sc_scenario(Map(name="Ring", regions=tuple(regions)), *players, turn_order="drawn")
    return replace(scenario, name="Ring")


def with_double_points(scenario):
    """In every region that the first seat starts with."""
    map_ = scenario.map
    doubled = {id_: {"points": 2 * map_.by_id[id_].points} for id_ in scenario.seats[0].owned}
    return scenario.after(change_regions(map_, doubled))


def lopsided():
    """A quick two-player game that Red, with its savings, nearly always wins."""
    scenario = sc_scenario(
        grid_map("a b c d", "#peak . . isle", a=3, d=3, isle=0),
        seat("red", "a", {"a": {"infantry": 2}}, money=16, colour=COLOURS["Red"]),
        seat("blue", "d", {"d": {"infantry": 2}}, colour=COLOURS["Blue"]),
        turn_order="drawn",
        round_limit=5,
    )
    return replace(scenario, name="Lopsided")
