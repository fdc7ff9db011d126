"""Turns the state of a game into a scenario that starts from it."""

from msgspec.structs import replace

from marchland.engine.scenario import Scenario
from marchland.problems import EditError
from marchland.rulesets.districts.options import MAX_FLOOR
from marchland.rulesets.districts.rules.board import Board


def as_scenario(scenario: Scenario, board: Board) -> Scenario:
    """Return a scenario that starts from this state.

    The nation to move goes first, and a floor that has risen starts as high as all can bear. A
    scenario cannot hold damage, ceasefires or penalties, so those are dropped.
    """
    static, state = board.static, board.state
    if state.result:
        raise EditError("Only one nation is left, so there is no game to start from here.")
    first = state.alive.index(state.player)
    players = tuple(
        replace(
            scenario.by_id[id_], headquarters="", homeland=(), regions=tuple(board.holdings[id_])
        )
        for id_ in (*state.alive[first:], *state.alive[:first])
    )
    poorest, weakest = (
        min(sum(figures[r] for r in player.regions) for player in players)
        for figures in (static.points, static.reserves)
    )
    options = scenario.options | {
        "turn_order": "seats",
        "resource_floor": min(static.floor_in(state.round), poorest, MAX_FLOOR),
        "reserve_floor": min(static.reserve_floor, weakest),
    }
    tables = replace(static.tables, calm_rounds=max(1, static.tables.calm_rounds - state.round + 1))
    return replace(scenario, players=players, options=options, tables=tables)
