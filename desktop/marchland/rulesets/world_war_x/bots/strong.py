"""A bot that searches its next moves over every roll of the die and both ends of every war."""

from collections import defaultdict
from random import Random

from marchland.rulesets.world_war_x.bots.evaluation import BotParameters, Evaluation
from marchland.rulesets.world_war_x.bots.landing_squares import LandingSquares
from marchland.rulesets.world_war_x.bots.steady import SteadyBot
from marchland.rulesets.world_war_x.rules import movement
from marchland.rulesets.world_war_x.rules.path_search import shortest_paths
from marchland.rulesets.world_war_x.state import Square

# The budget: how many goals are followed up for this move, and for each roll of the next.
_WIDTHS = (12, 2)
# How much each move counts beside the one before, since rivals move in between.
_FORESIGHT = 0.8
# The share of a conquered square that is written off if a rival can surely attack it next.
_EXPOSURE = 0.4


class StrongBot(SteadyBot):
    """The steady bot, with an expectimax search for where to move."""

    _parameters = BotParameters(early_raids=0.6, rounds_for_place=0)

    def _destination(self, evaluation: Evaluation, random: Random) -> str:
        return _Search(evaluation).best_move(random)


class _Search:
    """The search of one move. Rivals stand still, and count by their chance to attack what is won."""

    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation, self._board = evaluation, evaluation.board
        self._reach = LandingSquares(evaluation.board, evaluation.player)
        self._danger = _danger(evaluation)
        self._squares: dict[str, Square | None] = dict(self._board.state.squares)
        pawn, die = (
            self._board.state.powers[evaluation.player].pawn,
            self._board.static.tables.move_die,
        )
        near = shortest_paths(
            self._board.land.graph, pawn, die * (len(_WIDTHS) + 1), lambda _: True
        )
        self._gains = {at: self._gain(at) for at in (pawn, *near)}

    def best_move(self, random: Random) -> str:
        evaluation = self._evaluation
        goals = list(movement.routes(self._board, evaluation.player, self._board.state.roll))
        random.shuffle(goals)
        depth = min(len(_WIDTHS), evaluation.turns_left)

        def merit(goal: str, depth: int) -> float:
            return self._value(goal, depth) + evaluation.goals.pull(goal)

        if len(goals) > _WIDTHS[0]:
            goals.sort(key=lambda goal: merit(goal, min(1, depth)), reverse=True)
        return max(goals[: _WIDTHS[0]], key=lambda goal: merit(goal, depth))

    def _gain(self, region: str) -> float:
        evaluation, square = self._evaluation, self._squares.get(region)
        gain = evaluation.gain(region, square)
        if not square and self._board.is_empty(region):
            return gain
        if (danger := self._danger.get(region)) and gain > 0:
            gain *= 1 - _EXPOSURE * danger
        return gain

    def _value(self, goal: str, depth: int) -> float:
        """Return the worth of landing on `goal` and then making `depth` more moves."""
        square, gain = self._squares.get(goal), self._gains[goal]
        if not depth:
            return gain
        if depth == 1:
            # A move cannot end where it began, so what becomes of this square does not matter.
            return gain + _FORESIGHT * self._next_move(goal, depth)
        later = 0.0
        for chance, outcome in self._evaluation.outcomes(goal, square):
            self._squares[goal] = outcome
            self._gains[goal] = self._gain(goal)
            later += chance * self._next_move(goal, depth)
        self._squares[goal], self._gains[goal] = square, gain
        return gain + _FORESIGHT * later

    def _next_move(self, start: str, depth: int) -> float:
        gain, rolls = self._gains.__getitem__, self._reach.goals(start)
        if depth == 1:
            return sum(max(map(gain, goals), default=0) for goals in rolls) / len(rolls)
        likely = [sorted(goals, key=gain)[-_WIDTHS[-1] :] for goals in rolls]
        values = {at: self._value(at, depth - 1) for at in {at for goals in likely for at in goals}}
        return sum(max(map(values.__getitem__, goals), default=0) for goals in likely) / len(rolls)


def _danger(evaluation: Evaluation) -> dict[str, float]:
    """Return the chance for each square that some rival's next roll can land on it."""
    board, order = evaluation.board, evaluation.board.survivors
    safety: defaultdict[str, float] = defaultdict(lambda: 1)
    for rival in order if evaluation.turns_left else order[order.index(evaluation.player) :]:
        if not board.are_friends(rival, evaluation.player):
            rolls = LandingSquares(board, rival).goals(board.state.powers[rival].pawn)
            chances: defaultdict[str, float] = defaultdict(float)
            for goals in rolls:
                for goal in goals:
                    chances[goal] += 1 / len(rolls)
            for goal, chance in chances.items():
                safety[goal] *= 1 - chance
    return {region: 1 - chance for region, chance in safety.items()}
