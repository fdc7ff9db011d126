"""Where a bot starts, and where it moves."""

from random import Random

from marchland.mapping.graph import steps_from
from marchland.rulesets.world_war_x.bots.evaluation import Evaluation
from marchland.rulesets.world_war_x.rules import game_start, movement
from marchland.rulesets.world_war_x.rules.path_search import shortest_paths

# How much the next turn counts beside this one.
_FORESIGHT = 0.35
_MOST_CONSIDERED = 8
_ELBOW_ROOM = 6


def starting_square(evaluation: Evaluation, random: Random) -> str:
    """Choose a square with ways out and away from others, since allies need room too."""
    board, graph = evaluation.board, evaluation.board.static.land.graph
    others = [at for at, square in board.state.squares.items() if square.owner != evaluation.player]
    steps = steps_from(graph, others)

    def merit(region: str) -> float:
        room = min(steps.get(region, _ELBOW_ROOM), _ELBOW_ROOM)
        return room + 0.5 * min(len(graph[region]), 3) + 1.5 * random.random()

    return max(game_start.free_coast(board), key=merit)


def destination(evaluation: Evaluation, random: Random) -> str:
    board = evaluation.board
    gains = {
        region: evaluation.gain(region, board.state.squares.get(region)) + 0.02 * random.random()
        for region in movement.routes(board, evaluation.player, board.state.roll)
    }
    likely = sorted(gains, key=gains.__getitem__)[-_MOST_CONSIDERED:]
    foresight = _FORESIGHT if evaluation.turns_left else 0
    return max(likely, key=lambda region: gains[region] + foresight * _prospect(evaluation, region))


def _prospect(evaluation: Evaluation, region: str) -> float:
    """Return a rough worth of the next move from `region`: its best few goals, the nearer the likelier."""
    board, die = evaluation.board, evaluation.board.static.tables.move_die
    paths = shortest_paths(
        board.static.land.graph, region, die, lambda at: not board.is_hostile(at, evaluation.player)
    )
    hopes = sorted(
        evaluation.gain(goal, board.state.squares.get(goal)) * (die + 1 - len(path)) / die
        for goal, path in paths.items()
        if goal in board.state.squares or len(path) == 1
    )
    return sum(hope / 2**rank for rank, hope in enumerate(hopes[:-4:-1]))
