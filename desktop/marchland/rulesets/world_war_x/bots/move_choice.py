"""Where a bot starts, and where it moves."""

from random import Random

from marchland.mapping.graph import steps_from
from marchland.rulesets.world_war_x.bots.evaluation import Evaluation
from marchland.rulesets.world_war_x.rules import game_start, movement
from marchland.rulesets.world_war_x.rules.path_search import path_steps, shortest_paths

# How much the next turn counts beside this one.
_FORESIGHT = 0.35
_MOST_CONSIDERED = 8
_ELBOW_ROOM = 6
# The steps of room that a bot gives up at the start for goals worth one conquered square.
_START_FOR_GOALS = 3


def starting_square(evaluation: Evaluation, random: Random) -> str:
    """Choose a square with ways out and away from others, since allies need room too.

    Under house rules it also likes a square that is worth holding, near its goals and its team.
    """
    board, graph = evaluation.board, evaluation.board.land.graph
    others = [at for at, square in board.state.squares.items() if square.owner != evaluation.player]
    steps = steps_from(graph, others)
    team = board.team(evaluation.player)
    from_team = steps_from(graph, [at for at in others if board.defender(at) in team])

    def merit(region: str) -> float:
        room = min(steps.get(region, _ELBOW_ROOM), _ELBOW_ROOM)
        apart = max(0, from_team.get(region, 0) - _ELBOW_ROOM)
        goals = evaluation.goals.prize(region, evaluation.player) + evaluation.goals.pull(region)
        ways_out = 0.5 * min(len(graph[region]), 3)
        return room + ways_out + 1.5 * random.random() + _START_FOR_GOALS * goals - apart

    return max(game_start.free_coast(board), key=merit)


def destination(evaluation: Evaluation, random: Random) -> str:
    board = evaluation.board
    gains = {
        region: evaluation.gain(region, board.state.squares.get(region))
        + 0.02 * random.random()
        + evaluation.goals.pull(region)
        for region in movement.routes(board, evaluation.player, board.state.roll)
    }
    likely = sorted(gains, key=gains.__getitem__)[-_MOST_CONSIDERED:]
    foresight = _FORESIGHT if evaluation.turns_left else 0
    return max(likely, key=lambda region: gains[region] + foresight * _prospect(evaluation, region))


def _prospect(evaluation: Evaluation, region: str) -> float:
    """Return a rough worth of the next move from `region`: its best few goals, the nearer the likelier."""
    board, die = evaluation.board, evaluation.board.static.tables.move_die
    costs = board.static.step_costs
    paths = shortest_paths(
        board.land.graph, region, die, lambda at: not board.is_hostile(at, evaluation.player), costs
    )
    hopes = sorted(
        evaluation.gain(goal, board.state.squares.get(goal))
        * (die + 1 - path_steps(path, costs))
        / die
        for goal, path in paths.items()
        if goal in board.state.squares or len(path) == 1 or goal in evaluation.goals.squares
    )
    return sum(hope / 2**rank for rank, hope in enumerate(hopes[:-4:-1]))
