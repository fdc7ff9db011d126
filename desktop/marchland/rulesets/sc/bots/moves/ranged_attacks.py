"""Attacks from a distance: guns that fire next door, and flyers that strike and come back."""

from collections.abc import Sequence
from itertools import accumulate

from marchland.rulesets.sc.actions import FightAll, Fire, Move, Path
from marchland.rulesets.sc.bots.analysis.distances import FAR
from marchland.rulesets.sc.bots.turn_plan import PlanIsOverError, SlidingValue, TurnPlan
from marchland.rulesets.sc.rules import battle_order, combat, flight, ranged_fire
from marchland.rulesets.sc.rules.odds import SIDES

# A kill is worth this much more, in points, where troops could follow it up, and in a homeland.
_CLEARING_THE_WAY = 1.0
_WEAKENING_A_HOMELAND = SlidingValue(patient=1.5, impatient=4)
# A unit that is spent anyway is kept for a target worth this share of its price.
_WORTH_OF_WAITING = 0.9


def bombard(turn: TurnPlan) -> None:
    """Fire every gun that has a target, for a miss costs nothing."""
    board, shelled = turn.board, set[str]()
    guns = [
        n
        for n in turn.own_units
        if turn.kinds[n].fires and not ranged_fire.why_cannot_fire(board, n)
    ]
    for group in turn.move_groups(guns):
        orders = [
            order for order in ranged_fire.fire_orders(board, group) if order.region not in shelled
        ]
        if orders:
            order = max(orders, key=lambda order: _worth_of_volley(turn, order))
            shelled.add(order.region)
            turn.actions.append(order)
            if order.region in turn.state.homelands:
                raise PlanIsOverError


def _worth_of_volley(turn: TurnPlan, order: Fire) -> float:
    board = turn.board
    gun, defenders = board.type_of(order.units[0]), ranged_fire.volley(board, order).defenders
    kinds = board.defenders_among(defenders)
    target = kinds[
        battle_order.ranked_targets(battle_order.Attacker(gun, is_firing=True), kinds)[0]
    ]
    worth = target.price + _bounty(turn, order.region)
    return (
        battle_order.hit_faces(gun, target, is_firing=True)
        * worth
        * min(len(order.units), len(defenders))
    )


def _bounty(turn: TurnPlan, region: str) -> float:
    if region in turn.state.homelands or region in turn.objectives.goals.take:
        return _WEAKENING_A_HOMELAND.at(turn.clock)
    beside = turn.static.land.get(region, ())
    return _CLEARING_THE_WAY * any(turn.board.own(other, turn.player) for other in beside)


def plan_air_strikes(turn: TurnPlan) -> None:
    """Send flyers where they can expect to destroy more than they lose, one for each target."""
    board, struck = turn.board, set[str]()
    for group in turn.move_groups(turn.idle_of("air")):
        origin, reach = turn.region_of(group[0]), board.steps_left(group[0])
        if origin in turn.hostile or turn.hostile.isdisjoint(
            turn.distances.flight_range(origin, reach)
        ):
            continue
        sorties = [
            (gains, path)
            for region, path in flight.routes(board, group, reach).items()
            if region in turn.hostile and region not in struck
            if (gains := _gains(turn, group, path))
        ]
        if sorties:
            gains, path = max(sorties, key=lambda sortie: sum(sortie[0]) / len(sortie[0]))
            struck.add(path[-1])
            turn.fly(group[: len(gains)], path)
            turn.actions.append(FightAll(path[-1]))
            if path[-1] in turn.state.homelands:
                raise PlanIsOverError


def _gains(turn: TurnPlan, group: Sequence[int], path: Path) -> list[float]:
    """Return the expected gain of each flyer of the best wave; none if no wave pays.

    The first may be lost to guns so that the rest get through.
    """
    board, region = turn.board, path[-1]
    kind = turn.kinds[group[0]]
    chances = flight.arrival_chances(board, Move(tuple(group), path))
    if not any(chances.values()):
        return []
    defenders = combat.ordered_battle(board, (), board.enemies(region, turn.player)).defenders
    order = battle_order.ranked_targets(
        battle_order.Attacker(kind), [board.defender(n) for n in defenders]
    )
    gains, bounty, targets = list[float](), _bounty(turn, region), iter(order)
    for arrives in sorted(map(float, chances.values())):
        if not arrives:
            gains.append(-kind.price)
        elif (index := next(targets, None)) is not None:
            hits = arrives * battle_order.hit_faces(kind, board.defender(defenders[index])) / SIDES
            risk = _WORTH_OF_WAITING if kind.one_shot else 1 - hits
            gains.append(hits * (turn.worth_of_kill(defenders[index]) + bounty) - risk * kind.price)
    totals = list(accumulate(gains, initial=0.0))
    return gains[: totals.index(max(totals))]


def rebase_flyers(turn: TurnPlan, target: str) -> None:
    """Move idle flyers towards the enemy, to land where they are safe."""
    board, steps_by_land_and_sea = turn.board, turn.distances.steps_by_land_and_sea(target)
    for group in turn.move_groups(turn.idle_of("air")):
        origin, kind = turn.region_of(group[0]), turn.kinds[group[0]]
        fields = {origin: ()} | {
            region: path
            for region, path in flight.routes(board, group, board.steps_left(group[0])).items()
            if region not in turn.hostile and not flight.anti_air_along(board, turn.player, path)
        }

        def drawback(region: str, reach: int = kind.move) -> tuple[float, bool, int]:
            guards = sum(turn.kinds[n].kind != "air" for n in board.own(region, turn.player))
            has_prey = not turn.hostile.isdisjoint(turn.distances.flight_range(region, reach))
            danger = max(0, turn.threats.danger(region) - guards)
            return danger, not has_prey, steps_by_land_and_sea.get(region, FAR)

        if path := fields[min(fields, key=drawback)]:
            turn.fly(group, path)
