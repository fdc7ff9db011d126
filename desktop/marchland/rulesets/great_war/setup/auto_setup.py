"""Automatic setup: equal nations, each with a claim on the next, and minors to court or conquer."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from marchland.engine.player_edits import (
    occupied_regions,
    require_free_land,
    with_headquarters,
    without_starts,
)
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.graph import graph_of, steps_from
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.record_types import Record
from marchland.rulesets.great_war.rules.zone_data import read_zone_data
from marchland.rulesets.great_war.setup import starting_forces
from marchland.rulesets.great_war.setup.homeland_partition import (
    FAR,
    HomelandPartition,
    Lands,
    homeland_size,
)
from marchland.rulesets.great_war.setup.scenario_check import start_problems
from marchland.rulesets.great_war.setup.starting_production import level_production
from marchland.rulesets.great_war.tables.catalogue import Catalogue
from marchland.rulesets.great_war.tables.ids import references
from marchland.rulesets.great_war.tables.model import Tables
from marchland.rulesets.great_war.tables.nation_data import Condition, Goal, NationData
from marchland.rulesets.great_war.tables.settings import Geography
from marchland.text import join_words, unique_id

# What a homeland yields where the map has points but no factories, people or deposits.
_INDUSTRY = 40
_RATES = {
    "industry_per_point": _INDUSTRY,
    "population_per_point": 40,
    "minerals_per_point": 26,
    "oil_per_point": 5,
}
_PEOPLE_FOR_A_FACTORY = 4
_CLAIMED_ZONES = 2
_MONTHS = 36
_MOST_GARRISONS = 8
_MINOR_COLOURS = ("#a39a86", "#8fa08c", "#8f9bab", "#ab9390", "#a394ab", "#b0a878")
_BRIEFING = (
    "The powers are evenly matched, and each has a quarrel with a neighbour. Half of every army is "
    "still in reserve. The small states between can be won by diplomacy or by force. "
    "Whoever has the most victory points at the end wins."
)

_R = TypeVar("_R", bound=Record)


def propose(scenario: Scenario) -> Scenario:
    """Deal new land, forces, minors and nations' data, without the old treaties and wars."""
    tables: Tables = scenario.tables
    usual = {rate: getattr(Geography(), rate) for rate in _RATES}
    blank = replace(
        tables, nations={}, treaties=(), wars=(), geography=replace(tables.geography, **usual)
    )
    dealt = complete(
        without_starts(replace(scenario, briefing="", players=scenario.seats, tables=blank))
    )
    goals = tuple(
        goal
        for goal in tables.common_goals
        if all(it.id in dealt.by_id for it in references(goal) if it.what == "nation")
    )
    return replace(dealt, tables=replace(dealt.tables, common_goals=goals))


def complete(scenario: Scenario) -> Scenario:
    """Supply the land, forces and data that nations lack, and minors if there are none.

    A seat that has land, forces and an entry in the table of nations is left alone.
    """
    if not scenario.seats:
        raise EditError("Add some players first.")
    scenario = with_headquarters(scenario)
    if wet := next((it for it in start_problems(scenario) if it.regions), None):
        raise EditError(wet.message)
    map_, known = scenario.map, scenario.tables.nations
    unready = [it.id for it in scenario.seats if not (it.owned and it.forces and it.id in known)]
    is_first = len(unready) == len(scenario.seats)
    if is_first:
        sizes = [len(seat.owned) for seat in scenario.seats if seat.owned]
        zones = sum(sizes) // len(sizes) if sizes else homeland_size(map_, len(scenario.seats))
        scenario = replace(scenario, tables=_scaled(scenario.tables, map_, zones))
    catalogue = Catalogue(scenario.tables)
    if not unready:
        return _with_minors_placed(scenario, catalogue)
    if not starting_forces.garrison(catalogue, 1):
        raise EditError("The unit table needs infantry that can be raised without research.")
    zone_data = read_zone_data(replace(scenario, players=()), catalogue.terrain)
    worth = {
        zone: 0.1 + it.industry + it.population / _PEOPLE_FOR_A_FACTORY
        for zone, it in zone_data.items()
    }
    given = [list(seat.owned) for seat in scenario.seats if seat.owned]
    partition = HomelandPartition(
        map_, worth, len(scenario.seats), given, occupied_regions(scenario)
    )
    scenario, ring = _with_homelands(scenario, partition)
    homes = [list(scenario.by_id[seat].owned) for seat in ring]
    if scenario.players != scenario.seats:
        scenario = _with_minors_placed(scenario, catalogue)
    elif is_first:
        minors = _minors(scenario, partition.minors(homes), catalogue)
        scenario = replace(scenario, players=(*scenario.players, *minors))
    industry = sum(zone_data[zone].industry for home in homes for zone in home) / len(homes)
    scale = min(4, max(0.5, industry / _INDUSTRY))
    for seat in unready:
        rival = ring[(ring.index(seat) + 1) % len(ring)]
        scenario = _with_nation(scenario, seat, rival, catalogue, scale)
    if is_first:
        options = {"months": _MONTHS} | scenario.options
        scenario = replace(scenario, briefing=scenario.briefing or _BRIEFING, options=options)
    return level_production(
        scenario, {it: known.get(it, NationData()).production for it in unready}
    )


def _with_homelands(scenario: Scenario, partition: HomelandPartition) -> tuple[Scenario, list[str]]:
    """Give land to the landless seats. Also return all seats in a ring of near neighbours."""
    landless = [seat for seat in scenario.seats if not seat.owned]
    require_free_land(landless, len(partition.free))
    holders = {seat.headquarters: seat.id for seat in scenario.seats}
    homes = partition.homelands()
    for seat, home in zip(landless, (it for it in homes if it[0] not in holders), strict=True):
        scenario = scenario.with_player(replace(seat, headquarters=home[0], homeland=tuple(home)))
    holders = {seat.headquarters: seat.id for seat in scenario.seats}
    return scenario, [holders[home[0]] for home in homes]


def _with_minors_placed(scenario: Scenario, catalogue: Catalogue) -> Scenario:
    """Give each landless minor a free zone with a garrison."""
    landless, taken = [it for it in scenario.players if not it.owned], occupied_regions(scenario)
    free = [it.id for it in scenario.map.regions if it.kind == "land" and it.id not in taken]
    require_free_land(landless, len(free))
    for minor, zone in zip(landless, free, strict=False):
        units = minor.forces or starting_forces.spread(
            starting_forces.garrison(catalogue, 1), [zone]
        )
        placed = replace(minor, headquarters=zone, homeland=(zone,), forces=units)
        scenario = scenario.with_player(placed)
    return scenario


def _with_nation(
    scenario: Scenario, seat_id: str, rival_id: str, catalogue: Catalogue, scale: float
) -> Scenario:
    """Give a seat the forces, leaders, goals and quarrel that it lacks."""
    map_, seat = scenario.map, scenario.by_id[seat_id]
    rival = scenario.by_id[rival_id] if rival_id != seat_id else None
    posts, sea = _posts(map_, seat.owned), _home_water(map_, seat.owned, scenario.players)
    fleet = starting_forces.navy(catalogue, scale) if sea and not seat.forces else {}
    units = starting_forces.spread(starting_forces.army(catalogue, scale), posts) | (
        {sea: fleet} if fleet else {}
    )
    claim = _claim(map_, seat.owned, rival.owned) if rival else ()
    usual = NationData(
        briefing=_briefing(map_, rival, claim),
        morale=45,
        effectiveness=2,
        infrastructure=round(20 * scale),
        research=2,
        enemies=(rival.id,) if rival else (),
        casus_belli=(rival.id,) if rival else (),
        goals=_goals(map_, claim, len(seat.owned), [it for it in scenario.players if it.minor]),
        leaders=starting_forces.leaders(scenario.seats.index(seat), posts, sea if fleet else ""),
    )
    nations = scenario.tables.nations
    nations = nations | {seat_id: _filled_in(nations.get(seat_id, NationData()), usual)}
    scenario = scenario.with_player(replace(seat, forces=seat.forces or units))
    return replace(scenario, tables=replace(scenario.tables, nations=nations))


def _filled_in(own: _R, supplied: _R) -> _R:
    """Return `supplied`, but with each field in which `own` differs from the default."""
    blank, values = type(own)(), asdict(own)
    return replace(supplied, **{k: it for k, it in values.items() if it != getattr(blank, k)})


def _scaled(tables: Tables, map_: Map, zones: int) -> Tables:
    """Scale the yield of a point so that a homeland is a great power, whatever the map."""
    land = [region for region in map_.regions if region.kind == "land"]
    usual_points = sum(region.points for region in land) / len(land) or 1
    # Industry is counted in whole numbers, so a usual zone must have at least one.
    share = max(1 / zones, 1 / _INDUSTRY) / usual_points
    rates: dict[str, Any] = {
        rate: min(1000, float(f"{total * share:.3g}")) for rate, total in _RATES.items()
    }
    return replace(tables, geography=_filled_in(tables.geography, Geography(**rates)))


def _minors(scenario: Scenario, lands: Lands, catalogue: Catalogue) -> Iterator[Player]:
    """Yield a minor nation for each group of zones, named after its capital."""
    ids, names = {seat.id for seat in scenario.seats}, {seat.title for seat in scenario.seats}
    for number, land in enumerate(lands):
        id_, name = unique_id(land[0], ids), unique_id(scenario.map.title_of(land[0]), names, " ")
        ids.add(id_)
        names.add(name)
        yield Player(
            id=id_,
            name=name,
            colour=_MINOR_COLOURS[number % len(_MINOR_COLOURS)],
            minor=True,
            headquarters=land[0],
            homeland=tuple(land),
            forces=starting_forces.spread(
                starting_forces.garrison(catalogue, min(len(land), _MOST_GARRISONS)), land
            ),
        )


def _posts(map_: Map, home: Sequence[str]) -> list[str]:
    """Return the zones on the frontier, and then the capital."""
    overland, own = graph_of(map_, "land"), set(home)
    return [*(zone for zone in home[1:] if not own.issuperset(overland[zone])), home[0]]


def _home_water(map_: Map, home: Sequence[str], others: Sequence[Player]) -> str:
    """Return the sea nearest to the capital, if possible one in which no other fleet lies."""
    seas = [it for zone in home for it in map_.neighbours[zone] if map_.by_id[it].kind == "sea"]
    return min(seas, key=lambda sea: any(sea in other.forces for other in others), default="")


def _claim(map_: Map, home: Sequence[str], theirs: Sequence[str]) -> tuple[str, ...]:
    """Return the rival's nearest zones, and his capital only if he has nothing else."""
    steps = steps_from(graph_of(map_, "land", "sea"), home) | steps_from(
        graph_of(map_, "land"), home
    )
    return tuple(sorted(theirs[1:] or theirs, key=lambda it: steps.get(it, FAR))[:_CLAIMED_ZONES])


def _briefing(map_: Map, rival: Player | None, claim: Sequence[str]) -> str:
    if not rival:
        return ""
    return (
        f"Your people have never accepted that {rival.title} holds {_titles(map_, claim)}, and "
        "would follow you into a war over it. Another power thinks the same of your own borderland. "
        "Call up the reserves before you strike, and find a friend among the small states."
    )


def _goals(
    map_: Map, claim: tuple[str, ...], zones: int, minors: Sequence[Player]
) -> tuple[Goal, ...]:
    more = max(1, round(zones / 2))
    wanted: Mapping[str, tuple[str, int, Condition | None]] = {
        "claim": (
            f"Take {_titles(map_, claim)}.",
            25,
            Condition(test="holds", zones=claim) if claim else None,
        ),
        "expand": (
            f"Gain {more} {'zone' if more == 1 else 'zones'}.",
            15,
            Condition(test="gained-zones", amount=more),
        ),
        "client": (
            "Bring a minor nation under your control.",
            10,
            Condition(test="controls", nations=tuple(it.id for it in minors)) if minors else None,
        ),
    }
    return tuple(
        Goal(id=id_, text=text, points=points, needs=(need,))
        for id_, (text, points, need) in wanted.items()
        if need
    )


def _titles(map_: Map, zones: Sequence[str]) -> str:
    return join_words([map_.title_of(zone) for zone in zones])
