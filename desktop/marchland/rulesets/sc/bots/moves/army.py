"""Which headquarters to go for, and how the army gets there."""

from collections import Counter
from typing import NamedTuple

from marchland.rulesets.sc.bots.analysis.distances import FAR
from marchland.rulesets.sc.bots.analysis.quick_odds import defenders_needed
from marchland.rulesets.sc.bots.analysis.threats import attacks_of
from marchland.rulesets.sc.bots.moves.expansion import take_land_near_home
from marchland.rulesets.sc.bots.moves.garrison import strongest_army
from marchland.rulesets.sc.bots.moves.stack_movement import advance
from marchland.rulesets.sc.bots.turn_plan import TurnPlan
from marchland.rulesets.sc.rules.battle_order import hit_faces
from marchland.rulesets.sc.rules.odds import SIDES
from marchland.rulesets.sc.tables import UnitType

_ALARM_TURNS = 2
# A target that decides the game in this round is worth going so many steps further for.
_STEPS_FOR_A_VICTORY = 16
# A runaway leader's headquarters seems so many steps nearer, and the others' as many further.
_STEPS_FOR_A_LEADER = 2


class Crossing(NamedTuple):
    """A way over the water: troops board in the sea `port`, and land from the sea `front`."""

    port: str
    front: str


def choose_target(turn: TurnPlan) -> str:
    """Return the rival homeland, or goal of a victory, that is nearest to the army and weakest."""
    state, distances, goals = turn.state, turn.distances, turn.objectives.goals
    rivals = [seat for seat in sorted(state.homelands) if state.owners[seat] not in turn.side]
    rivals += [it for it in sorted(goals.take) if it in turn.static.land and it not in rivals]
    if len(rivals) == 1:
        return rivals[0]
    types = turn.static.types
    armies = Counter([u.owner for u in state.units.values() if types[u.type].kind != "sea"])
    # The army's own position counts, so that it keeps to a target that it has set out for.
    camps = Counter(
        r for number in turn.own_units if (r := turn.region_of(number)) in turn.static.land
    )
    camps[turn.home] += camps.total() // 2 + 1

    def difficulty(seat: str) -> float:
        steps = distances.total_distance(camps, seat)
        owner = state.owners.get(seat, "")
        odds = armies[owner] / (armies[turn.player] + 1) if seat in state.homelands else 0
        weight = max(
            goals.take.get(seat, 0), goals.attack.get(owner, 0) * (seat in state.homelands)
        )
        if seat in goals.take:
            weight *= _share_within_strength(turn, seat, armies[turn.player]) ** 2
        return (
            steps / camps.total()
            + turn.parameters.steps_for_an_equal_army * odds
            - _STEPS_FOR_A_VICTORY * weight
            - _STEPS_FOR_A_LEADER * turn.rivalries.get(owner, 0)
        )

    def can_reach(seat: str) -> bool:
        has_a_way = seat in distances.steps(turn.home) or best_crossing(turn, turn.home, seat)
        return bool(has_a_way and troops_for(turn, seat))

    rivals.sort(key=difficulty)
    return next(filter(can_reach, rivals), rivals[0])


def _share_within_strength(turn: TurnPlan, region: str, army: int) -> float:
    """Return about what share of a region's defenders half of an army would destroy, up to 1."""
    board = turn.board
    defenders = map(board.defender, board.enemies(region, turn.player))
    attacks = sum(SIDES / max(hit_faces(turn.roles.striker, kind), 0.5) for kind in defenders)
    return min(1, army / 2 / attacks) if attacks else 1


def troops_for(turn: TurnPlan, target: str) -> list[UnitType]:
    """Return the types of troops that closed terrain does not keep from a target."""
    return [
        kind
        for kind in turn.static.types.values()
        if kind.can_conquer
        and (
            not turn.static.closed[kind.id]
            or (
                target not in turn.static.closed[kind.id]
                and turn.march_costs(kind, target).get(turn.home, 0) < FAR
            )
        )
    ]


def best_crossing(turn: TurnPlan, camp: str, target: str) -> Crossing | None:
    """Return the best way over the water between two landmasses, for ships that the player can have."""
    distances = turn.distances
    waters = {distances.body[sea] for sea in turn.harbours}
    for port, front in distances.crossings(camp, target) if turn.roles.transport else ():
        water = distances.body[port]
        if water in waters or any(
            distances.body[turn.region_of(n)] == water for n in turn.own_units
        ):
            return Crossing(port, front)
    return None


def goal_on_foot(turn: TurnPlan, region: str, target: str) -> str | None:
    """Return the rival homeland to march on from a region; none if its landmass has none."""
    steps, state = turn.distances.steps(region), turn.state
    if target in steps:
        return target
    rivals = [s for s in sorted(state.homelands) if s in steps and state.owners[s] not in turn.side]
    return min(rivals, key=steps.__getitem__, default=None)


def stranded_units(turn: TurnPlan, units: list[int], target: str) -> list[int]:
    """Return the land units that have no enemy to march on without a ship."""
    return [
        number
        for group in turn.move_groups(units)
        if (region := turn.region_of(group[0])) in turn.static.land
        and not goal_on_foot(turn, region, target)
        for number in group
    ]


def is_home_threatened(turn: TurnPlan) -> bool:
    """Return whether any enemy could soon be at the headquarters."""
    return bool(turn.threats.against(turn.home, _ALARM_TURNS))


def set_reserve_aside(turn: TurnPlan) -> list[int]:
    """Set aside a reserve from the units near the headquarters when too strong an army draws near."""
    board, striker = turn.board, turn.roles.striker
    attacks = attacks_of(strongest_army(turn, turn.threats.against(turn.home, _ALARM_TURNS)))
    needed = defenders_needed(attacks, [striker.defence] * len(attacks), turn.parameters.alarm)
    staying = sum(number not in turn.idle for number in board.own(turn.home, turn.player))
    missing = needed - staying - turn.income // turn.roles.guard.price
    if missing > 0:
        steps = turn.distances.steps(turn.home)
        near = [
            number
            for number in turn.idle_of("land")
            if steps.get(turn.region_of(number), FAR) <= _ALARM_TURNS * turn.kinds[number].move
        ]
        near.sort(key=lambda number: steps[turn.region_of(number)])
        turn.assign(near[:missing])
        return near[:missing]
    return []


def fall_back_on_home(turn: TurnPlan, reserve: list[int]) -> None:
    """Bring the reserve to the headquarters, but for those that must take the land around it."""
    turn.release(reserve)
    take_land_near_home(turn, reserve)
    advance(turn, [n for n in reserve if n in turn.idle], turn.distances.steps(turn.home))


def _keep_reserve(turn: TurnPlan) -> None:
    """Keep slow units at home if they would only be called back to guard it next turn."""
    board = turn.board
    present = board.own(turn.home, turn.player)
    slow = [n for n in present if n in turn.idle and turn.kinds[n].move < turn.roles.striker.move]
    if slow:
        attacks = attacks_of(turn.threats.against(turn.home, _ALARM_TURNS))
        posted = [number for number in present if number not in turn.idle]
        defences = [turn.kinds[number].defence for number in posted + slow]
        needed = defenders_needed(attacks, defences, turn.home_risk)
        turn.assign((posted + slow)[:needed])


def march(turn: TurnPlan, target: str) -> None:
    """Advance every idle land unit that can reach a rival on foot, and land passengers to join them."""
    _keep_reserve(turn)
    armies: dict[tuple[str, frozenset[str]], list[int]] = {}
    for group in turn.move_groups(turn.idle_of("land")):
        region = turn.region_of(group[0])
        if goal := target if region in turn.static.sea else goal_on_foot(turn, region, target):
            closed = turn.static.closed[turn.kinds[group[0]].id]
            armies.setdefault((goal, closed), []).extend(group)
    for (goal, _), units in armies.items():
        advance(turn, units, turn.march_costs(turn.kinds[units[0]], goal))
