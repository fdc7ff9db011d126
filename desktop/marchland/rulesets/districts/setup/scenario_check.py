"""The check of a Districts scenario: nations, reserves, holdings, reach and floors."""

from collections.abc import Iterator, Sequence

from marchland.engine.scenario import Scenario
from marchland.mapping.graph import components
from marchland.problems import Problem
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.combat import saving_targets
from marchland.rulesets.districts.rules.static_data import RESERVE, StaticData
from marchland.rulesets.districts.rules.turns import initial_state
from marchland.rulesets.districts.tables import MAX_DIGIT, MAX_RESERVE
from marchland.text import did_you_mean, join_words, pluralise, quote_text


def nation_problems(scenario: Scenario) -> Iterator[Problem]:
    nations = [nation.id for nation in scenario.tables.nations]
    for number, player in enumerate(scenario.players):
        path = ("players", number, "nation") if player.nation else ("players", number)
        if not player.nation:
            message = f"{player.title} has no nation, and so no attack points. Choose one."
            yield Problem(message, path=path)
        elif player.nation not in nations:
            hint = did_you_mean(player.nation, nations)
            yield Problem(f"There is no nation {quote_text(player.nation)}.{hint}", path=path)


def check_scenario(scenario: Scenario) -> Iterator[Problem]:
    static = StaticData(scenario)
    yield from nation_problems(scenario)
    if len(static.points) < 2:
        yield Problem("The map needs at least two land regions. Draw some.", path=("map",))
        return
    yield from _reserve_problems(scenario, static)
    yield from _holding_problems(scenario, static)
    yield from _reach_problems(static)
    if static.resource_floor and not any(static.points.values()):
        yield Problem(
            "No district has resource points, so every nation would collapse on its first turn. "
            "Give some districts points, or use “Set up for me”.",
            path=("map",),
        )
    else:
        yield from _floor_problems(scenario, static)


def _named(static: StaticData, districts: Sequence[str]) -> str:
    return join_words([static.places[district] for district in districts], most=3)


def _reserve_problems(scenario: Scenario, static: StaticData) -> Iterator[Problem]:
    given = {r: scenario.map.by_id[r].numbers.get(RESERVE) for r in static.points}
    if odd := tuple(r for r, reserve in given.items() if reserve not in (None, static.reserves[r])):
        message = (
            f"The reserve of {_named(static, odd)} must be a whole number from 0 to {MAX_RESERVE}."
        )
        yield Problem(message, path=("map",), regions=odd)
    if bare := tuple(district for district, reserve in given.items() if reserve is None):
        message = (
            f"No number called “{RESERVE}” is set for {_named(static, bare)}, "
            f"so the reserve there is {static.tables.default_reserve}."
        )
        yield Problem(message, "warning", ("map",), bare)
    # A nation's own blows add up only for as long as the first of them lasts.
    most = MAX_DIGIT * (static.tables.damage_rounds + 1)
    if walled := tuple(r for r, reserve in static.reserves.items() if reserve >= most):
        message = (
            f"No nation alone can take {_named(static, walled)}: that needs a reserve below {most}."
        )
        yield Problem(message, "warning", ("map",), walled)


def _holding_problems(scenario: Scenario, static: StaticData) -> Iterator[Problem]:
    for number, player in enumerate(scenario.players):
        path = ("players", number)
        if not player.owned:
            yield Problem(f"{player.title} has no district.", path=path)
        if wet := tuple(region for region in player.owned if region not in static.points):
            message = f"{player.title} owns {_named(static, wet)}, but only land has an owner."
            yield Problem(message, path=path, regions=wet)


def _reach_problems(static: StaticData) -> Iterator[Problem]:
    owners, groups = static.first_owners, components(static.neighbours)
    present = [{owners[region] for region in group if region in owners} for group in groups]
    advice = "Draw a link" if static.options["ferries"] else "Draw a link, or turn ferries on"
    remote = tuple(
        r for group, held in zip(groups, present, strict=True) if not held for r in group
    )
    if remote and owners:
        message = f"No nation can ever reach {_named(static, remote)}. {advice}."
        yield Problem(message, "warning", ("map",), remote)
    rivals = {p: sorted(set().union(*(h for h in present if p in h))) for p in static.names}
    camps = components(rivals)
    apart = [p for camp in camps[1:] for p in camp if rivals[p]]
    if apart and rivals[camps[0][0]]:
        yield Problem(
            f"{join_words([static.names[player] for player in apart])} can never reach "
            f"{static.names[camps[0][0]]}, so they could not fight. {advice}.",
            path=("players",),
            regions=tuple(region for region, owner in owners.items() if owner in apart),
        )


def _floor_problems(scenario: Scenario, static: StaticData) -> Iterator[Problem]:
    state = initial_state(static, list(static.names))
    for number, player in enumerate(scenario.players):
        state.player, board = player.id, Board(static, state)
        if not board.holdings.get(player.id) or not (shortfall := board.shortfall_text(player.id)):
            continue
        saving = len(saving_targets(board))
        fate = (
            f"It must take one of {pluralise(saving, 'district')} on its first turn, or collapse."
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
