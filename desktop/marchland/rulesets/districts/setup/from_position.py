"""Turns the state of a game into a scenario that starts from it."""

from msgspec.structs import replace

from marchland.engine.house_rule_model import MAX_STACK, HouseRules, ScenarioEvent
from marchland.engine.house_rules.from_position import with_remaining_house_rules
from marchland.engine.scenario import Scenario
from marchland.problems import EditError
from marchland.rulesets.districts.house_rule_support import GARRISON
from marchland.rulesets.districts.options import MAX_FLOOR
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.house_rules import DistrictsHost


def as_scenario(board: Board) -> Scenario:
    """Return a scenario that starts from this state.

    The nation to move goes first, and a floor that has risen starts as high as all can bear. A
    scenario cannot hold damage, ceasefires or penalties, so those are dropped.
    """
    static, state = board.static, board.state
    if state.result:
        cause = "Only one nation is left" if len(state.alive) == 1 else "It has been won"
        raise EditError(f"{cause}, so there is no game to start from here.")
    scenario = with_remaining_house_rules(static.house, DistrictsHost(static, state))
    first = state.alive.index(state.player)
    players = tuple(
        replace(
            scenario.by_id[id_], headquarters="", homeland=(), regions=tuple(board.holdings[id_])
        )
        for id_ in (*state.alive[first:], *state.alive[:first])
    )
    start = Board(static, replace(state, damage={}, ceasefires=[], penalties={}))
    poorest = min(start.resources.values())
    weakest = min(start.reserve_gauge(player).total for player in state.alive)
    options = scenario.options | {
        "turn_order": "seats",
        "resource_floor": min(static.floor_in(state.round), poorest, MAX_FLOOR),
        "reserve_floor": min(static.reserve_floor, weakest),
    }
    tables = replace(static.tables, calm_rounds=max(1, static.tables.calm_rounds - state.round + 1))
    rules = _with_garrisons_and_grants(scenario.house_rules, board)
    return replace(scenario, players=players, options=options, tables=tables, house_rules=rules)


def _with_garrisons_and_grants(rules: HouseRules, board: Board) -> HouseRules:
    """Return the rules with today's rebels, and an opening event for each nation's gains and losses."""
    state = board.state

    def forces(owner: str | None) -> dict[str, dict[str, int]]:
        return {
            district: {GARRISON.id: max(-MAX_STACK, count)}
            for district, count in sorted(state.garrisons.items())
            if state.owners.get(district) == owner and (owner or count > 0)
        }

    opening = (
        ScenarioEvent(for_=(player,), money=state.grants.get(player, 0), forces=forces(player))
        for player in state.alive
        if player in state.grants or forces(player)
    )
    return replace(rules, neutral_forces=forces(None), events=(*opening, *rules.events))
