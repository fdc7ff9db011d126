"""The search for better land orders than the rules of thumb give."""

from collections.abc import Callable, Iterator
from functools import partial

from marchland.rulesets.great_war.bots.military.army_planner import ArmyPlanner, GiveOrder, try_move
from marchland.rulesets.great_war.bots.military.detachments import (
    Assignment,
    LandPlan,
    OrderOfBattle,
)
from marchland.rulesets.great_war.bots.military.fronts import Fronts
from marchland.rulesets.great_war.bots.military.plan_evaluator import PlanEvaluator
from marchland.rulesets.great_war.rules.war.movement.order_allocator import OrderAllocator

# A change must gain this much, or troops would be shuffled for nothing.
_LEAST_GAIN = 0.02
# An offensive is worked on if its first draft is no more than this behind the best plan.
_PROMISING = 4


def fight(allocator: OrderAllocator, fronts: Fronts, give: GiveOrder, work: int) -> ArmyPlanner:
    """Give land orders like `ArmyPlanner.fight`, whose orders are only the first plan that is weighed."""
    sketch = OrderAllocator(fronts.board, fronts.nation)
    resumed = len(sketch.columns)
    usual = ArmyPlanner(sketch, fronts, partial(try_move, sketch))
    usual.fight()
    forces = OrderOfBattle(usual, sketch.columns[resumed:])
    search = _Search(forces, PlanEvaluator(fronts, forces.detachments), work)
    search.run(
        sorted(fronts.facing, key=lambda it: -fronts.worth(it) / (10 + fronts.resistance(it)))
    )
    army = ArmyPlanner(allocator, fronts, give)
    army.posts, army.idle = usual.posts, usual.idle
    for move in forces.moves(search.plan, search.best.planned):
        if give(move) and move.to in fronts.facing and move.to not in army.targets:
            army.targets.append(move.to)
    return army


class _Search:
    """Hill climbing. No single detachment makes an attack pay, so it also tries whole offensives."""

    def __init__(self, forces: OrderOfBattle, evaluator: PlanEvaluator, work: int) -> None:
        self._forces, self._pieces = forces, forces.detachments
        self._evaluator, self._work = evaluator, work
        self.plan = forces.usual
        self.best = evaluator.evaluate(self.plan)

    @property
    def _is_spent(self) -> bool:
        return self._evaluator.work >= self._work

    def run(self, targets: list[str]) -> None:
        before = None
        while self.plan != before and not self._is_spent:
            before = self.plan
            for target in targets:
                self._try(self._called_off(target))
                self._try_offensive(target)
            dangers = self.best.dangers
            for zone in sorted(filter(dangers.get, dangers), key=lambda it: -dangers[it]):
                self._relieve(zone)
            for number, piece in enumerate(self._pieces):
                for assignment in piece.assignments:
                    if assignment.by != "rail" or assignment == piece.usual:
                        self._try(_with(self.plan, {number: assignment}))

    def _try(self, plan: LandPlan) -> float:
        """Return a plan's value, and keep the plan if it is the best so far."""
        if plan == self.plan:
            return self.best.value
        if self._is_spent or not self._forces.is_possible(plan):
            return float("-inf")
        evaluation = self._evaluator.evaluate(plan)
        if evaluation.value > self.best.value + _LEAST_GAIN:
            self.plan, self.best = plan, evaluation
        return evaluation.value

    def _called_off(self, target: str) -> LandPlan:
        halted = (at for at, assignment in enumerate(self.plan) if assignment.target == target)
        return _with(self.plan, {at: Assignment(self._pieces[at].origin) for at in halted})

    def _able(self, is_wanted: Callable[[Assignment], bool]) -> dict[int, Assignment]:
        return {
            number: assignment
            for number, piece in enumerate(self._pieces)
            for assignment in filter(is_wanted, piece.assignments)
        }

    def _try_offensive(self, target: str) -> None:
        """Commit one zone's troops at a time, and then take back those that are missed elsewhere."""
        able, start = self._able(lambda assignment: assignment.target == target), self.plan
        able = {at: assignment for at, assignment in able.items() if start[at] != assignment}
        drafts = list(self._drafts(able))
        if not drafts:
            return
        value, plan = max(((self._try(it), it) for it in drafts), key=lambda it: it[0])
        if value < self.best.value - _PROMISING:
            return
        for number in sorted(able, key=lambda it: self._pieces[it].defence):
            if plan[number] != start[number]:
                lighter = _with(plan, {number: start[number]})
                if (found := self._try(lighter)) > value:
                    value, plan = found, lighter

    def _drafts(self, able: dict[int, Assignment]) -> Iterator[LandPlan]:
        """Yield plans with each zone's troops alone, and with those of all nearer and stronger zones."""
        origins: dict[str, dict[int, Assignment]] = {}
        for number in sorted(able, key=lambda it: (len(able[it].via), -self._pieces[it].defence)):
            origins.setdefault(self._pieces[number].origin, {})[number] = able[number]
        start = together = self.plan
        for assignments in origins.values():
            # A picket stays, unless it is all there is.
            assignments = dict(list(assignments.items())[:-1]) or assignments
            yield _with(start, assignments)
            if self._forces.is_possible(more := _with(together, assignments)):
                if together != start:
                    yield more
                together = more

    def _relieve(self, zone: str) -> None:
        """Try more and more reinforcements for a zone, since one detachment may not matter."""
        able = self._able(lambda assignment: assignment.post == zone and not assignment.target)
        for number, assignment in able.items():
            if self.best.dangers[zone] > 0.5:
                self._try(_with(self.plan, {number: assignment}))
        able = {at: assignment for at, assignment in able.items() if self.plan[at].post != zone}
        if self.best.dangers[zone] > 2:
            for plan in list(self._drafts(able)):
                self._try(plan)


def _with(plan: LandPlan, assignments: dict[int, Assignment]) -> LandPlan:
    changed = list(plan)
    for number, assignment in assignments.items():
        changed[number] = assignment
    return tuple(changed)
