"""The bot that plans ahead: it drafts a turn in several styles, and tries each against the replies."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import sqrt
from random import Random

from marchland.rulesets.sc.actions import Action, EndTurn, Move
from marchland.rulesets.sc.bots.lookahead import Lookahead
from marchland.rulesets.sc.bots.parameters import BotParameters
from marchland.rulesets.sc.bots.steady import SteadyBot
from marchland.rulesets.sc.rules.game_rules import ScRules
from marchland.rulesets.sc.state import State
from marchland.rulesets.sc.tables import UnitType

# The work of one turn, as `Lookahead` counts it.
WORK = 150_000
_SHARE_OF_BUYING = 0.2
_SHARE_OF_MOVING = 0.4
_MOST_TRIALS = 6
# Another plan must gain this much a trial on the usual one, and more than luck would explain.
_LEAST_GAIN = 0.01
_DOUBT = 0.04

# It goes for a weak rival sooner than the steady bot does.
_USUAL = BotParameters(steps_for_an_equal_army=8)
# Roughly: greedy, all out, dug in, peaceful, and intent on the nearest rival.
_OTHERS = (
    _USUAL._replace(exposure=0, alarm=0.9, caution=0.7, daring=4, worth_of_rival_land=2.2),
    _USUAL._replace(
        daring=30, fears_all=False, share_tied_down=0.6, thoroughness=0, rounds_of_income=4
    ),
    _USUAL._replace(daring=0.3, alarm=0.1, caution=1.5, exposure=0.6),
    _USUAL._replace(cost_of_a_turn=3, share_of_guards=0.4),
    _USUAL._replace(steps_for_an_equal_army=0, enough=0.9, homeland_prize=150),
)


class StrongBot:
    """A bot that compares plans by playouts for its first land battles, last moves and purchase."""

    def __init__(self, rules: ScRules, work: int = WORK) -> None:
        self._rules, self._work = rules, work
        self._drafter = SteadyBot(rules)

    def plan(self, view: State, player: str, random: Random) -> Sequence[Action]:
        usual = self._drafter.plan_with(_USUAL, view, player)
        if not (budget := self._work * _share_of_work(view, usual, self._rules.static.types)):
            return usual
        plans = [usual]
        for parameters in _OTHERS:
            if (plan := self._drafter.plan_with(parameters, view, player)) not in plans:
                plans.append(plan)
        lookahead = Lookahead(self._rules, view, partial(self._guess, player))
        return plans[_best(plans, lookahead, budget, random)]

    def _guess(self, player: str, state: State) -> Sequence[Action]:
        parameters = _USUAL if state.player == player else BotParameters()
        return self._drafter.plan_with(parameters, state, state.player)


def _share_of_work(view: State, usual: Sequence[Action], types: Mapping[str, UnitType]) -> float:
    if view.phase != "move":
        return _SHARE_OF_BUYING * (view.phase == "buy")
    troops = {
        number
        for number, unit in view.units.items()
        if unit.owner == view.player and types[unit.type].kind == "land"
    }
    is_last = isinstance(usual[-1], EndTurn)
    marches = any(isinstance(move, Move) and move.units[0] in troops for move in usual)
    is_first = (marches or is_last) and not any(view.units[number].steps for number in troops)
    return _SHARE_OF_MOVING * (is_first + is_last)


def _best(
    plans: Sequence[Sequence[Action]], lookahead: Lookahead, budget: float, random: Random
) -> int:
    """Return the index of the best plan. Each is tried beside the first while it stays ahead of it."""
    leads = dict.fromkeys(range(1, len(plans)), 0.0)
    best, passes = 0, 0
    while leads and passes < _MOST_TRIALS and lookahead.work < budget:
        seed, passes = random.getrandbits(32), passes + 1
        standard = lookahead.trial(plans[0], seed)
        for index in leads:
            if lookahead.work >= budget:
                return best
            leads[index] += lookahead.trial(plans[index], seed) - standard
        leads = {index: lead for index, lead in leads.items() if lead > _LEAST_GAIN * passes}
        best = max(leads, key=leads.__getitem__, default=0)
        if passes == 1 or leads.get(best, 0) < _DOUBT * sqrt(passes):
            best = 0
    return best
