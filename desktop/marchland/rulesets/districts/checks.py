"""The check of a Districts scenario: nations, reserves, holdings, reach and floors."""

from collections.abc import Iterator, Sequence

from marchland.engine.scenario import Scenario
from marchland.mapping.graph import components
from marchland.problems import Problem
from marchland.rulesets.districts.board import Board
from marchland.rulesets.districts.combat import rescues
from marchland.rulesets.districts.tables import MAX_DIGIT, MAX_RESERVE
from marchland.rulesets.districts.turns import opening_state
from marchland.rulesets.districts.world import RESERVE, World
from marchland.words import counted, listed, quoted, suggestion


def broken_seats(scenario: Scenario) -> Iterator[Problem]:
    nations = [nation.id for nation in scenario.tables.nations]
    for number, player in enumerate(scenario.players):
        path = ("players", number, "nation") if player.nation else ("players", number)
        if not player.nation:
            message = f"{player.title} has no nation, and so no attack points. Choose one."
            yield Problem(message, path=path)
        elif player.nation not in nations:
            hint = suggestion(player.nation, nations)
            yield Problem(f"There is no nation {quoted(player.nation)}.{hint}", path=path)


def setup_problems(scenario: Scenario) -> Iterator[Problem]:
    world = World(scenario)
    yield from broken_seats(scenario)
    if len(world.points) < 2:
        yield Problem("The map needs at least two land regions. Draw some.", path=("map",))
        return
    yield from _reserve_problems(scenario, world)
    yield from _holding_problems(scenario, world)
    yield from _reach_problems(world)
    if world.resource_floor and not any(world.points.values()):
        yield Problem(
            "No district has resource points, so every nation would collapse on its first turn. "
            "Give some districts points, or use “Set up for me”.",
            path=("map",),
        )
    else:
        yield from _floor_problems(scenario, world)


def _named(world: World, districts: Sequence[str]) -> str:
    return listed([world.places[district] for district in districts], most=3)


def _reserve_problems(scenario: Scenario, world: World) -> Iterator[Problem]:
    given = {r: scenario.map.by_id[r].numbers.get(RESERVE) for r in world.points}
    if odd := tuple(r for r, reserve in given.items() if reserve not in (None, world.reserves[r])):
        message = (
            f"The reserve of {_named(world, odd)} must be a whole number from 0 to {MAX_RESERVE}."
        )
        yield Problem(message, path=("map",), regions=odd)
    if bare := tuple(district for district, reserve in given.items() if reserve is None):
        message = (
            f"No number called “{RESERVE}” is set for {_named(world, bare)}, "
            f"so the reserve there is {world.tables.default_reserve}."
        )
        yield Problem(message, "warning", ("map",), bare)
    # A nation's own blows add up only for as long as the first of them lasts.
    most = MAX_DIGIT * (world.tables.damage_rounds + 1)
    if walled := tuple(r for r, reserve in world.reserves.items() if reserve >= most):
        message = (
            f"No nation alone can take {_named(world, walled)}: that needs a reserve below {most}."
        )
        yield Problem(message, "warning", ("map",), walled)


def _holding_problems(scenario: Scenario, world: World) -> Iterator[Problem]:
    for number, player in enumerate(scenario.players):
        path = ("players", number)
        if not player.owned:
            yield Problem(f"{player.title} has no district.", path=path)
        if wet := tuple(region for region in player.owned if region not in world.points):
            message = f"{player.title} owns {_named(world, wet)}, but only land has an owner."
            yield Problem(message, path=path, regions=wet)


def _reach_problems(world: World) -> Iterator[Problem]:
    owners, groups = world.first_owners, components(world.fronts)
    present = [{owners[region] for region in group if region in owners} for group in groups]
    advice = "Draw a link" if world.options["ferries"] else "Draw a link, or turn ferries on"
    remote = tuple(
        r for group, held in zip(groups, present, strict=True) if not held for r in group
    )
    if remote and owners:
        message = f"No nation can ever reach {_named(world, remote)}. {advice}."
        yield Problem(message, "warning", ("map",), remote)
    rivals = {p: sorted(set().union(*(h for h in present if p in h))) for p in world.names}
    camps = components(rivals)
    apart = [p for camp in camps[1:] for p in camp if rivals[p]]
    if apart and rivals[camps[0][0]]:
        yield Problem(
            f"{listed([world.names[player] for player in apart])} can never reach "
            f"{world.names[camps[0][0]]}, so they could not fight. {advice}.",
            path=("players",),
            regions=tuple(region for region, owner in owners.items() if owner in apart),
        )


def _floor_problems(scenario: Scenario, world: World) -> Iterator[Problem]:
    state = opening_state(world, list(world.names))
    for number, player in enumerate(scenario.players):
        state.player, board = player.id, Board(world, state)
        if not board.holdings.get(player.id) or not (shortfall := board.shortfall_text(player.id)):
            continue
        saving = len(rescues(board))
        fate = (
            f"It must take one of {counted(saving, 'district')} on its first turn, or collapse."
            if saving > 1
            else "It must take the right district on its first turn, or collapse."
            if saving
            else "It would collapse at once, so give it more or lower the floor."
        )
        yield Problem(
            f"{player.title} starts with {shortfall}. {fate}",
            "warning" if saving else "error",
            ("players", number),
            player.owned,
        )
