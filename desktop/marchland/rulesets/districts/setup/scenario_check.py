"""The check of a Districts scenario: nations, reserves, holdings, reach and floors."""

from collections.abc import Iterator, Sequence

from marchland.engine.dice import ScriptedDice
from marchland.engine.house_rule_model import HouseRuleState
from marchland.engine.scenario import Scenario
from marchland.mapping.graph import Graph, components
from marchland.problems import Problem
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.combat import saving_targets
from marchland.rulesets.districts.rules.house_rules import DistrictsHost
from marchland.rulesets.districts.rules.static_data import RESERVE, StaticData
from marchland.rulesets.districts.rules.turns import initial_state
from marchland.rulesets.districts.tables import MAX_RESERVE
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
    yield from _money_problems(static)
    pays = (
        any(static.points.values()) or static.zones_of or any(e.money for e in static.house.events)
    )
    if static.resource_floor and not pays:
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
    if odd := tuple(
        r for r, reserve in given.items() if reserve not in (None, static.map_reserves[r])
    ):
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
    most, rebels = static.highest_takeable + 1, static.first_garrisons
    if walled := tuple(r for r, n in static.reserves.items() if n + rebels.get(r, 0) >= most):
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
    owners, events = static.first_owners, static.house.events
    opened = sorted({(min(it), max(it)) for e in events for it in e.opens if it[0] != it[1]})
    closed = {(min(it), max(it)) for e in events for it in e.closes if it[0] != it[1]}
    widest = static.neighbours_now(HouseRuleState(opened=opened))
    advice = "Draw a link" if static.options["ferries"] else "Draw a link, or turn ferries on"
    footholds = {*owners, *(region for event in events for region in event.regions)}
    remote = tuple(r for group in components(widest) if footholds.isdisjoint(group) for r in group)
    if remote and owners:
        message = f"No nation can ever reach {_named(static, remote)}. {advice}."
        yield Problem(message, "warning", ("map",), remote)
    first, apart = _nations_apart(static, widest)
    if apart:
        yield Problem(
            f"{join_words([static.names[player] for player in apart])} can never reach "
            f"{static.names[first]}, so they could not fight. {advice}.",
            "warning" if static.house.victories else "error",
            ("players",),
            tuple(region for region, owner in owners.items() if owner in apart),
        )
    elif closed and not (static.house.victories or static.rise):
        last = HouseRuleState(opened=opened, closed=sorted(closed.difference(opened)))
        first, apart = _nations_apart(static, static.neighbours_now(last))
        if apart:
            yield Problem(
                f"Events cut {join_words([static.names[player] for player in apart])} off from "
                f"{static.names[first]} for good, so the game may never end. "
                "Open the way again, add a way to win, or let the floor rise.",
                "warning",
                ("house_rules", "events"),
            )


def _nations_apart(static: StaticData, neighbours: Graph) -> tuple[str, list[str]]:
    """Return a nation of the largest camp, and those that no chain of nations joins to it."""
    owners = static.first_owners
    present = [{owners[r] for r in group if r in owners} for group in components(neighbours)]
    rivals = {p: sorted(set().union(*(h for h in present if p in h))) for p in static.names}
    camps = components(rivals)
    if not (camps and rivals[camps[0][0]]):
        return "", []
    return camps[0][0], [p for camp in camps[1:] for p in camp if rivals[p]]


def _money_problems(static: StaticData) -> Iterator[Problem]:
    pace = static.rise / static.tables.rise_every
    for number, event in enumerate(static.house.events if not static.house.victories else ()):
        if event.repeats and 0 < pace <= event.money * event.chance / 100:
            yield Problem(
                f"The resource points of event {number + 1} pile up as fast as the floor rises, "
                "so the floor may never end the game. Give them once, or add a way to win.",
                "warning",
                ("house_rules", "events", number, "money"),
            )


def _floor_problems(scenario: Scenario, static: StaticData) -> Iterator[Problem]:
    state = initial_state(static, list(static.names))
    # The first round's events count, but for those that are left to chance.
    unlucky = ScriptedDice([100] * len(static.house.events))
    static.house.begin_round(DistrictsHost(static, state), unlucky)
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
