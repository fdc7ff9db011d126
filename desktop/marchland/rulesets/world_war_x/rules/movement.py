"""The roll, where it lets a pawn go, and what landing there does."""

from collections.abc import Callable

from marchland.engine.dice import Dice
from marchland.mapping.graph import steps_from
from marchland.problems import IllegalActionError
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.path_search import (
    Path,
    exact_paths,
    path_steps,
    shortest_paths,
)
from marchland.rulesets.world_war_x.state import Square, War
from marchland.text import pluralise


def roll(board: Board, player: str, dice: Dice) -> None:
    name, state = board.static.names[player], board.state
    state.roll = dice.roll(board.static.tables.move_die, f"{name} rolls to move")
    state.phase = "move"
    board.add_event("roll", player, f"{name} rolled {state.roll}", faces=(state.roll,))


def routes(board: Board, player: str, steps: int, start: str = "") -> dict[str, Path]:
    """Return a path to each square on which this roll lets the pawn land, from `start` if given."""

    def is_open(region: str) -> bool:
        return not board.is_hostile(region, player)

    paths = _paths(board, player, start or board.state.powers[player].pawn, steps, is_open)
    return {goal: path for goal, path in paths.items() if is_open(goal) or not board.is_truce}


def _paths(
    board: Board, player: str, start: str, steps: int, is_open: Callable[[str], bool]
) -> dict[str, Path]:
    land, costs = board.land, board.static.step_costs
    if board.static.options["straight_moves"]:
        lines = [land.straight_line(start, first, steps) for first in land.graph[start]]
        stops = [
            tuple(line[:length])
            for line in lines
            for length in range(1, len(line) + 1)
            if all(map(is_open, line[: length - 1]))
            and path_steps(tuple(line[:length]), costs) <= steps
        ]
        full = {path[-1]: path for path in stops if path_steps(path, costs) == steps}
    else:
        stops = list(shortest_paths(land.graph, start, steps, is_open, costs).values())
        full = exact_paths(land.graph, start, steps, is_open, costs)
    if not board.static.options["stop_to_attack"]:
        return full
    return full | {path[-1]: path for path in stops if board.is_hostile(path[-1], player)}


def why_not_move(board: Board, player: str, region: str) -> str:
    """Return why a square is not among the `routes`."""
    if reason := board.why_not_land(region):
        return reason
    static, steps, start = board.static, board.state.roll, board.state.powers[player].pawn
    place = static.places[region]
    entry = static.step_costs.get(region)
    cost = f" It takes {entry} steps to enter." if entry else ""
    if region == start:
        return f"You rolled {steps} and must move; no square can be visited twice."
    graph, costs = board.land.graph, static.step_costs
    if (distance := steps_from(graph, [start]).get(region)) is None:
        return f"No land leads to {place}, and pawns cannot cross the sea."
    if distance > steps:
        return f"{place} is {distance} steps away, and you rolled {steps}."
    if region not in shortest_paths(graph, start, steps, lambda _: True, costs):
        return f"The terrain makes {place} more than {pluralise(steps, 'step')} away.{cost}"
    if board.is_truce and board.is_hostile(region, player):
        return f"The truce forbids wars until round {static.options['truce_rounds'] + 1}."
    if region in _paths(board, player, start, steps, lambda _: True):
        return f"Enemy squares block the way to {place}."
    way = "straight line" if static.options["straight_moves"] else "path"
    return f"No {way} of exactly {pluralise(steps, 'step')} ends on {place}.{cost}"


def would_conquer_camp(board: Board, player: str, region: str) -> bool:
    """Return whether landing there would make the player's own camp a conquered square."""
    square = board.state.squares.get(region)
    is_own_camp = square is not None and square.owner == player and not square.conquered
    return is_own_camp and bool(board.static.options["settle_camps"])


def move(board: Board, player: str, region: str) -> None:
    static, state = board.static, board.state
    if not (path := routes(board, player, state.roll).get(region)):
        raise IllegalActionError(why_not_move(board, player, region))
    power, square = state.powers[player], state.squares.get(region)
    trail, power.pawn, state.phase, state.roll = (power.pawn, *path), region, "act", 0
    deed, detail = "moved to", ""
    if board.is_empty(region):
        state.squares[region] = Square(player)
        deed = "camped on"
    elif board.is_hostile(region, player):
        state.phase, state.war = "war", War(board.defender(region))
        deed, detail = "attacks", board.describe_square(region) if square else "Neutral forces"
    elif square and would_conquer_camp(board, player, region):
        square.conquered = True
        deed, detail = "conquered", "By coming back to its camp"
    text = f"{static.names[player]} {deed} {static.places[region]}"
    board.add_event("move", player, text, detail, regions=trail)
