"""Set up for me: connected nations, with a head start in resources for those that hit less hard."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, cycle
from random import Random
from statistics import fmean, median, pstdev

from msgspec.structs import replace

from marchland.engine.player_edits import (
    occupied_regions,
    require_free_land,
    with_nation_name,
    without_starts,
)
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.graph import Graph, components, steps_from
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.rulesets.districts.options import MAX_FLOOR, WRITTEN_FLOOR
from marchland.rulesets.districts.rules.odds import chance_to_take
from marchland.rulesets.districts.rules.static_data import (
    RESERVE,
    StaticData,
    neighbours_of,
    reserve_of,
)
from marchland.rulesets.districts.setup.graph_partition import Pieces, partition_graph
from marchland.rulesets.districts.tables import MAX_ROUNDS, NationType, Tables

_RESERVES = (3, 4, 5, 3, 4, 6)
_POINTS = (3, 0)
# Nations keep to the mainland if it has this share of the districts, and islands start as rebels.
_MAINLAND = 0.7
# For so many turns' worth of a weaker nation's lesser gains, it starts richer.
_HEAD_START = 14
# As in the shipped scenario: the floor is this share of the poorest nation's resources, but at
# most so many prizes below them, and it rises by a prize in so many rounds.
_FLOOR_SHARE = 0.56
_DEEPEST_FLOOR = 3
_ROUNDS_A_PRIZE = 3
# The unfairness, in prizes, of a nation that borders none of its team-mates.
_LONELINESS = 0.5
_FITTED_OPTIONS = ("ferries", "resource_floor", "reserve_floor", "floor_rise")


def propose(scenario: Scenario) -> Scenario:
    options = {key: value for key, value in scenario.options.items() if key not in _FITTED_OPTIONS}
    tables = replace(scenario.tables, rise_every=Tables().rise_every)
    return complete(replace(without_starts(scenario), options=options, tables=tables))


def complete(scenario: Scenario) -> Scenario:
    """Supply the figures, nations, land and floors that nobody has chosen."""
    if not scenario.players:
        raise EditError("Add some players first.")
    may_ferry = scenario.options.get("ferries", True)
    shared_land, ferries = _land_to_share(scenario.map, len(scenario.players), may_ferry=may_ferry)
    scenario = replace(
        scenario,
        map=_with_figures(scenario.map, shared_land),
        players=_with_nations(scenario),
        options={"ferries": ferries} | scenario.options,
    )
    static = StaticData(scenario)
    if landless := [player for player in scenario.seats if not player.owned]:
        for player, piece in zip(landless, _deal(scenario, static, shared_land), strict=True):
            scenario = scenario.with_player(replace(player, regions=tuple(piece)))
    pieces = [[r for r in player.owned if r in static.points] for player in scenario.seats]
    return _with_floors(scenario, static, pieces)


def _graph(static: StaticData, districts: Sequence[str]) -> Graph:
    within = set(districts)
    return {it: [other for other in static.neighbours[it] if other in within] for it in districts}


def _deal(scenario: Scenario, static: StaticData, shared_land: list[str]) -> Pieces:
    """Return a piece of land for each landless seat. Districts with neutral forces stay rebel."""
    free = [it for it in shared_land if it not in scenario.house_rules.neutral_forces]
    mainland = set(next(iter(components(_graph(static, free))), ()))
    is_roomy = len(mainland) >= max(len(scenario.seats), _MAINLAND * len(free))
    if is_roomy and not occupied_regions(scenario):
        return _deal_all(static, [it for it in free if it in mainland])
    return _deal_the_rest(scenario, static, free)


def _deal_all(static: StaticData, shared_land: list[str]) -> Pieces:
    worth = {district: static.points[district] / static.prize for district in shared_land}
    shares = _shares(static, shared_land, sum(worth.values()))
    return partition_graph(
        _graph(static, shared_land), worth, shares, partial(_unfairness, static, shares)
    )


def _deal_the_rest(scenario: Scenario, static: StaticData, shared_land: list[str]) -> Pieces:
    """Return a piece of free land for each landless seat, no richer than the others are on average."""
    landless, taken = [it for it in scenario.seats if not it.owned], occupied_regions(scenario)
    free = _graph(static, [district for district in shared_land if district not in taken])
    require_free_land(landless, len(free))
    worth = {district: points / static.prize for district, points in static.points.items()}
    held = [sum(worth.get(r, 0) for r in it.owned) for it in scenario.seats if it.owned]
    share = fmean(held or [sum(worth[district] for district in free) / len(landless)])

    def richness(piece: Sequence[str]) -> float:
        return sum(worth[district] for district in piece)

    def trimmed(piece: list[str]) -> list[str]:
        nearest = list(steps_from(_graph(static, piece), [max(piece, key=worth.__getitem__)]))
        totals = list(accumulate(worth[district] for district in nearest))
        return nearest[: 1 + min(range(len(totals)), key=lambda n: abs(totals[n] - share))]

    # Painted land may cut the free land into parts. Each seat goes where it would get the most.
    parts = components(free)
    seats = [0] * len(parts)
    for _ in landless:
        roomy = (n for n, part in enumerate(parts) if seats[n] < len(part))
        seats[max(roomy, key=lambda n: richness(parts[n]) / (seats[n] + 1))] += 1
    return [
        trimmed(piece)
        for part, count in zip(parts, seats, strict=True)
        if count
        for piece in partition_graph(
            _graph(static, part),
            worth,
            [richness(part) / count] * count,
            lambda pieces: pstdev(map(richness, pieces)),
        )
    ]


def _land_to_share(map_: Map, count: int, *, may_ferry: bool) -> tuple[list[str], bool]:
    """Return the districts to share out, and whether ferries bring any more into the game."""
    by_land, by_ferry = (
        next(iter(components(neighbours_of(map_, ferries=it))), []) for it in (False, may_ferry)
    )
    if len(by_ferry) < count:
        raise EditError(
            f"{count} nations need {count} land regions that can reach each other, "
            f"and this map has {len(by_ferry)}. Draw more, link them, or remove a player."
        )
    is_roomy = len(by_land) >= max(count, _MAINLAND * len(by_ferry))
    chosen = set(by_land if is_roomy else by_ferry)
    return [r.id for r in map_.regions if r.id in chosen], len(by_ferry) > len(by_land)


def _with_figures(map_: Map, shared_land: list[str]) -> Map:
    """Add reserves where there are none, and points if the land to share out has none at all."""
    land = [region.id for region in map_.regions if region.kind == "land"]
    dealt = Random(len(land)).sample(land, len(land))
    # Dealt down the list from rich to poor, so that rich districts get every kind of reserve.
    points = {district: map_.by_id[district].points for district in dealt}
    if not any(points[district] for district in shared_land):
        pattern = _POINTS if len(shared_land) >= 32 else _POINTS[:1]
        points = {r: points[r] or given for r, given in zip(dealt, cycle(pattern))}
    reserves = dict(zip(sorted(dealt, key=lambda r: -points[r]), cycle(_RESERVES)))
    regions = (
        replace(
            region,
            points=points[region.id],
            numbers=region.numbers | {RESERVE: reserve_of(region, reserves[region.id])},
        )
        if region.id in points
        else region
        for region in map_.regions
    )
    return replace(map_, regions=tuple(regions))


def _with_nations(scenario: Scenario) -> tuple[Player, ...]:
    """Give each player without a nation its namesake, or else one of middling attack."""
    nations: tuple[NationType, ...] = scenario.tables.nations
    if not nations:
        raise EditError("The table of nations is empty. Add a nation to it first.")
    known = {nation.id for nation in nations}
    namesakes = {nation.title.casefold(): nation.id for nation in nations}
    chosen = {
        player.id: player.nation
        if player.nation in known
        else namesakes.get(player.title.casefold())
        for player in scenario.players
    }
    middle = median(nation.attack for nation in nations)
    players = []
    for player in scenario.players:
        if not (id_ := chosen[player.id]):
            taken = list(chosen.values())
            nation = min(nations, key=lambda n: (taken.count(n.id), abs(n.attack - middle)))
            id_ = chosen[player.id] = nation.id
            if id_ not in taken:
                player = with_nation_name(player, nation.title, nation.colour)
        players.append(replace(player, nation=id_))
    return tuple(players)


def _shares(static: StaticData, shared_land: list[str], total: float) -> list[float]:
    """Return what each seat should start with, in prizes."""

    def gain(attack: int) -> float:
        """Return a turn's yield from the better half of the targets."""
        chances = {r: float(chance_to_take(attack, r, static.tables.crit_from)) for r in reserves}
        gains = sorted(chances[static.reserves[r]] * static.points[r] for r in rich)
        return fmean(gains[len(gains) // 2 :] or [0]) / static.prize

    rich = [district for district in shared_land if static.points[district]]
    reserves = {static.reserves[district] for district in rich}
    gains = [gain(attack) for attack in static.attack.values()]
    even = total / len(gains)
    # A game between small nations is short, and attack points have less time to tell.
    turns = min(_HEAD_START, 2.5 * even)
    return [even + turns * (fmean(gains) - own) for own in gains]


def _unfairness(static: StaticData, shares: list[float], pieces: Pieces) -> float:
    """Return how uneven the nations' resources are, and what they stand to win and lose at once."""
    owners = {r: player for player, piece in zip(static.names, pieces, strict=True) for r in piece}
    prospects, lonely = dict.fromkeys(static.names, 0.0), 0
    for player, piece in zip(static.names, pieces, strict=True):
        side = static.teams.side(player)
        beside = {r: owners.get(r) for own in piece for r in static.neighbours[own]}
        targets = [r for r, owner in beside.items() if owner not in side]
        lonely += len(side) > 1 and not any(it != player and it in side for it in beside.values())
        odds = partial(chance_to_take, static.attack[player], crit_from=static.tables.crit_from)
        gains = {
            r: float(odds(static.reserves[r])) * static.points[r] / static.prize for r in targets
        }
        for district in sorted(gains, key=gains.__getitem__)[-4:]:
            prospects[player] += gains[district] / 2
            if district in owners:
                prospects[owners[district]] -= gains[district] / 2
    surplus = [
        sum(static.points[district] for district in piece) / static.prize
        + sum(zone.bonus for zone in static.house.effects.zones_held(owners, player)) / static.prize
        - share
        for player, piece, share in zip(static.names, pieces, shares, strict=True)
    ]
    outlooks = [a + b for a, b in zip(surplus, prospects.values(), strict=True)]
    return pstdev(outlooks) + pstdev(surplus) + _LONELINESS * lonely


def _with_floors(scenario: Scenario, static: StaticData, pieces: Pieces) -> Scenario:
    poorest = min(sum(static.points[district] for district in piece) for piece in pieces)
    weakest = min(sum(static.reserves[district] for district in piece) for piece in pieces)
    floor = max(_FLOOR_SHARE * poorest, poorest - _DEEPEST_FLOOR * static.prize)
    pace = static.prize / _ROUNDS_A_PRIZE
    fitted = {
        "resource_floor": min(MAX_FLOOR, int(floor)),
        "reserve_floor": min(WRITTEN_FLOOR, weakest // 3),
        "floor_rise": max(1, round(pace)),
    }
    tables: Tables = scenario.tables
    if "floor_rise" not in scenario.options and tables.rise_every == Tables().rise_every:
        tables = replace(tables, rise_every=min(MAX_ROUNDS, max(1, round(1 / pace))))
    return replace(scenario, options=fitted | scenario.options, tables=tables)
