"""Reads the nations' entries, and fits each to a map that may hold only part of the world.

A leader is `NAME RANK OFFENCE DEFENCE COMMAND ZONE`. One of a power who has no zone is recruited
later. `merchants` are seas with one merchant fleet each. `claims` give a minor goals for when it is
seated. Every figure is an estimate made for play.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any

import msgspec
from cartography.recipe import RecipeError, Table
from msgspec.structs import replace

from great_war.data_files import id_of, read
from great_war.zones import land_zones
from marchland.engine.house_rule_model import Forces
from marchland.engine.scenario import Player
from marchland.mapping.model import Map
from marchland.rulesets.great_war.tables.ids import Branch, references
from marchland.rulesets.great_war.tables.nation_data import Condition, Goal, LeaderData, NationData
from marchland.text import join_words

_LEADER = re.compile(r"(\D+) (\d) (-?\d) (-?\d) (\d+) ?(.*)")
# A minor is a point easier to court for each so many points that it starts above indifference.
_STANDING_A_POINT = 12
_INDIFFERENCE = 50


class Entry(Table, frozen=True, kw_only=True):
    """`neutrality` is taken from the rolls of every power's envoys."""

    name: str
    colour: str
    data: dict[str, Any]
    claims: tuple[str, ...] = ()
    neutrality: int = 0
    generals: tuple[str, ...] = ()
    admirals: tuple[str, ...] = ()
    forces: dict[str, str] = {}
    merchants: tuple[str, ...] = ()


class Change(Table, frozen=True, kw_only=True):
    """`opening` goes before the briefing. `dropped` names goals and leaders.

    A goal replaces the one with its id, and `forces` those of their zones. `generals` are added.
    """

    opening: str = ""
    data: dict[str, Any] = {}
    goals: tuple[dict[str, Any], ...] = ()
    dropped: tuple[str, ...] = ()
    forces: dict[str, str] = {}
    generals: tuple[str, ...] = ()


def powers() -> dict[str, Entry]:
    return read("powers", dict[str, Entry])


def entries() -> dict[str, Entry]:
    return powers() | read("minors", dict[str, Entry])


def with_change(entry: Entry, change: Change) -> Entry:
    def kept(leaders: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(line for line in leaders if not line.startswith(change.dropped))

    data = entry.data | change.data
    goals = {goal["id"]: goal for goal in (*data.get("goals", ()), *change.goals)}
    data["goals"] = [goal for id_, goal in goals.items() if id_ not in change.dropped]
    data["briefing"] = "\n\n".join(filter(None, (change.opening, data["briefing"])))
    return replace(
        entry,
        data=data,
        generals=(*kept(entry.generals), *change.generals),
        admirals=kept(entry.admirals),
        forces=entry.forces | change.forces,
    )


def player_of(id_: str, entry: Entry, map_: Map, *, is_minor: bool) -> Player | None:
    """Return the nation as a player, or None if its capital is not on the map."""
    played = played_regions(map_)
    zones = [zone for zone in land_zones() if zone.owner == id_ and zone.id in played]
    capitals = [zone.id for zone in zones if any("capital" in town.works for town in zone.towns)]
    if not capitals:
        return None
    return Player(
        id=id_,
        name=entry.name,
        colour=entry.colour,
        minor=is_minor,
        headquarters=capitals[0],
        homeland=tuple(zone.id for zone in zones if zone.is_homeland),
        regions=tuple(zone.id for zone in zones if not zone.is_homeland),
        forces={zone: units for zone, units in _forces(entry).items() if zone in played},
    )


def played_regions(map_: Map) -> set[str]:
    return {region.id for region in map_.regions if region.kind != "impassable"}


def data_of(player: Player, entry: Entry, map_: Map, nations: Collection[str]) -> NationData:
    try:
        data = msgspec.convert(entry.data, NationData)
    except msgspec.ValidationError as error:
        raise RecipeError(f"{entry.name}: {error}") from error
    played = played_regions(map_)
    leaders = [*_leaders(entry.generals, "army"), *_leaders(entry.admirals, "navy")]
    standing = {power: amount for power, amount in data.standing.items() if power in nations}
    goals = data.goals or tuple(_minor_goals(player, entry, map_))

    def present(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(id_ for id_ in ids if id_ in nations)

    first = tuple(leader for leader in leaders if leader.zone in played)
    later = tuple(leader for leader in leaders if not leader.zone)
    if not first:
        first, later = later or (LeaderData(name=f"The {data.adjective} Chief of Staff"),), ()
    return replace(
        data,
        enemies=present(data.enemies),
        casus_belli=present(data.casus_belli),
        guarantors=present(data.guarantors),
        standing=standing,
        attitude={
            power: lean
            for power, amount in standing.items()
            if (lean := int((amount - _INDIFFERENCE) / _STANDING_A_POINT))
        }
        | dict.fromkeys(present(tuple(powers())) if entry.neutrality else (), -entry.neutrality),
        goals=tuple(goal for goal in goals if _fits(goal, {*played, *nations})),
        leaders=first,
        later_leaders=later,
    )


def _fits(goal: Goal, known: Collection[str]) -> bool:
    return all(it.id in known for it in references(goal) if it.what in ("nation", "land zone"))


def _forces(entry: Entry) -> Forces:
    forces = {
        id_of(zone): {unit: int(count) for count, unit in map(str.split, text.split(","))}
        for zone, text in entry.forces.items()
    }
    for sea in entry.merchants:
        forces.setdefault(id_of(sea), {})["merchant"] = 1
    return forces


def _leaders(lines: tuple[str, ...], branch: Branch) -> Iterator[LeaderData]:
    for line in lines:
        if not (found := _LEADER.fullmatch(line)):
            raise RecipeError(f"This is no leader: {line}")
        rank, offence, defence, command = map(int, found.group(2, 3, 4, 5))
        yield LeaderData(
            name=found[1],
            branch=branch,
            rank=rank,
            offence=offence,
            defence=defence,
            command=command,
            zone=id_of(found[6]),
        )


def _minor_goals(player: Player, entry: Entry, map_: Map) -> Iterator[Goal]:
    if claims := tuple(zone for zone in entry.claims if zone in played_regions(map_)):
        yield Goal(
            id="claim",
            text=f"Take {join_words([map_.title_of(zone) for zone in claims], 'or')}.",
            points=35,
            needs=(Condition(test="holds", zones=claims, amount=1),),
        )
    else:
        yield Goal(
            id="peace",
            text="Stay at peace.",
            kind="maintain",
            points=20,
            needs=(Condition(test="at-war", unless=True),),
        )
    if player.regions:
        yield Goal(
            id="colonies",
            text="Keep every colony.",
            kind="maintain",
            needs=(Condition(test="holds-colonies"),),
        )
    yield Goal(
        id="contentment",
        text="Raise morale to 60.",
        points=15,
        needs=(Condition(test="morale", amount=60),),
    )
    yield Goal(
        id="treasury", text="Save $500.", points=15, needs=(Condition(test="money", amount=500),)
    )
