"""Set up for me: connected nations, with a head start in resources for those that hit less hard."""

from functools import partial
from itertools import cycle
from random import Random
from statistics import fmean, median, pstdev

from msgspec.structs import replace

from marchland.engine.scenario import Player, Scenario
from marchland.mapping.graph import components
from marchland.mapping.model import Map
from marchland.mapping.palette import COLOURS
from marchland.problems import EditError
from marchland.rulesets.districts.division import Pieces, divide
from marchland.rulesets.districts.odds import chance_to_take
from marchland.rulesets.districts.options import MAX_FLOOR, WRITTEN_FLOOR
from marchland.rulesets.districts.tables import MAX_ROUNDS, NationType
from marchland.rulesets.districts.world import RESERVE, World, fronts_of, reserve_of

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


def propose(scenario: Scenario) -> Scenario:
    if not scenario.players:
        raise EditError("Add some players first.")
    ground, ferries = _ground(scenario.map, len(scenario.players))
    scenario = replace(
        scenario,
        map=_with_figures(scenario.map, ground),
        players=_with_nations(scenario),
        options=scenario.options | {"ferries": ferries},
    )
    world = World(scenario)
    worth = {district: world.points[district] / world.prize for district in ground}
    shares = _shares(world, ground, sum(worth.values()))
    graph = {district: [r for r in world.fronts[district] if r in worth] for district in ground}
    pieces = divide(graph, worth, shares, partial(_unfairness, world, shares))
    players = (
        replace(player, regions=tuple(piece))
        for player, piece in zip(scenario.players, pieces, strict=True)
    )
    return _with_floors(replace(scenario, players=tuple(players)), world, pieces)


def _ground(map_: Map, count: int) -> tuple[list[str], bool]:
    """The districts to share out, and whether ferries bring any more into the game."""
    by_land, by_ferry = (
        next(iter(components(fronts_of(map_, ferries=ferries))), []) for ferries in (False, True)
    )
    if len(by_ferry) < count:
        raise EditError(
            f"{count} nations need {count} land regions that can reach each other, "
            f"and this map has {len(by_ferry)}. Draw more, link them, or remove a player."
        )
    is_roomy = len(by_land) >= max(count, _MAINLAND * len(by_ferry))
    chosen = set(by_land if is_roomy else by_ferry)
    return [r.id for r in map_.regions if r.id in chosen], len(by_ferry) > len(by_land)


def _with_figures(map_: Map, ground: list[str]) -> Map:
    """Reserves where there are none, and points if the ground has none at all."""
    land = [region.id for region in map_.regions if region.kind == "land"]
    dealt = Random(len(land)).sample(land, len(land))
    # Dealt down the list from rich to poor, so that rich districts get every kind of reserve.
    points = {district: map_.by_id[district].points for district in dealt}
    if not any(points[district] for district in ground):
        pattern = _POINTS if len(ground) >= 32 else _POINTS[:1]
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
    """Those without a nation get their namesake, or else the nearest to the middle in attack."""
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
            # A name that somebody chose stays, and so does its colour.
            if player.title.capitalize() in COLOURS and id_ not in taken:
                player = replace(player, name=nation.title, colour=nation.colour)
        players.append(
            replace(
                player, nation=id_, headquarters="", homeland=(), regions=(), forces={}, money=0
            )
        )
    return tuple(players)


def _shares(world: World, ground: list[str], total: float) -> list[float]:
    """What each seat should start with, in prizes."""

    def gain(attack: int) -> float:
        """A turn's yield from the better half of the targets."""
        chances = {r: float(chance_to_take(attack, r, world.tables.crit_from)) for r in reserves}
        gains = sorted(chances[world.reserves[r]] * world.points[r] for r in rich)
        return fmean(gains[len(gains) // 2 :] or [0]) / world.prize

    rich = [district for district in ground if world.points[district]]
    reserves = {world.reserves[district] for district in rich}
    gains = [gain(attack) for attack in world.attack.values()]
    even = total / len(gains)
    # A game between small nations is short, and attack points have less time to tell.
    turns = min(_HEAD_START, 2.5 * even)
    return [even + turns * (fmean(gains) - own) for own in gains]


def _unfairness(world: World, shares: list[float], pieces: Pieces) -> float:
    """How uneven the nations' resources are, and what they stand to win and lose at once."""
    owners = {r: player for player, piece in zip(world.names, pieces, strict=True) for r in piece}
    prospects = dict.fromkeys(world.names, 0.0)
    for player, piece in zip(world.names, pieces, strict=True):
        targets = {r: None for own in piece for r in world.fronts[own] if owners.get(r) != player}
        odds = partial(chance_to_take, world.attack[player], crit_from=world.tables.crit_from)
        gains = {r: float(odds(world.reserves[r])) * world.points[r] / world.prize for r in targets}
        for district in sorted(gains, key=gains.__getitem__)[-4:]:
            prospects[player] += gains[district] / 2
            if district in owners:
                prospects[owners[district]] -= gains[district] / 2
    surplus = [
        sum(world.points[district] for district in piece) / world.prize - share
        for piece, share in zip(pieces, shares, strict=True)
    ]
    outlooks = [a + b for a, b in zip(surplus, prospects.values(), strict=True)]
    return pstdev(outlooks) + pstdev(surplus)


def _with_floors(scenario: Scenario, world: World, pieces: Pieces) -> Scenario:
    poorest = min(sum(world.points[district] for district in piece) for piece in pieces)
    weakest = min(sum(world.reserves[district] for district in piece) for piece in pieces)
    floor = max(_FLOOR_SHARE * poorest, poorest - _DEEPEST_FLOOR * world.prize)
    pace = world.prize / _ROUNDS_A_PRIZE
    options = scenario.options | {
        "resource_floor": min(MAX_FLOOR, int(floor)),
        "reserve_floor": min(WRITTEN_FLOOR, weakest // 3),
        "floor_rise": max(1, round(pace)),
    }
    tables = replace(scenario.tables, rise_every=min(MAX_ROUNDS, max(1, round(1 / pace))))
    return replace(scenario, options=options, tables=tables)
