"""Keeping enough units in each homeland."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from marchland.rulesets.sc.bots.analysis.quick_odds import defenders_needed, estimate_odds
from marchland.rulesets.sc.bots.analysis.threats import Force, attacks_of
from marchland.rulesets.sc.bots.turn_plan import TurnPlan

# The accepted chance of losing a homeland other than the headquarters.
_OUTPOST_RISK = 0.3
# The further chance of losing the headquarters that is accepted for doubling the income.
_RISK_FOR_GROWTH = 0.25
# A sortie counts on this many standard deviations fewer kills than the mean.
_BAD_LUCK = 1.7


def threats_to_homeland(turn: TurnPlan, seat: str) -> list[Force]:
    """Return the enemies to guard against: all in reach or, late in a game, the strongest player's."""
    forces = turn.threats.against(seat)
    return forces if turn.is_patient and turn.parameters.fears_all else strongest_army(turn, forces)


def strongest_army(turn: TurnPlan, forces: list[Force]) -> list[Force]:
    """Return the forces of the one rival who could do most harm with them."""
    strength: Counter[str] = Counter()
    for force in forces:
        strength[force.owner] += force.size * turn.roles.faces[force.kind.id]
    rival = max(strength, key=strength.__getitem__, default=None)
    return [force for force in forces if force.owner == rival]


def post_guards(turn: TurnPlan) -> None:
    """Set aside the units that must end the turn in a homeland. They move only in `call_in_guards`."""
    board = turn.board
    for seat in sorted(board.held_homelands(turn.player), key=lambda seat: seat != turn.home):
        candidates = _candidates(turn, seat)
        defences = [turn.kinds[number].defence for number in candidates]
        forces = threats_to_homeland(turn, seat)
        if seat == turn.home:
            needed = _needed_at_home(turn, forces, defences)
        else:
            needed = defenders_needed(attacks_of(forces), defences, _OUTPOST_RISK)
            if needed > len(candidates):
                needed = 1
        for number in candidates[:needed]:
            if number in turn.idle:
                turn.guard_posts[number] = seat
        turn.assign(candidates[:needed])


def call_in_guards(turn: TurnPlan) -> None:
    """Move each guard to its homeland, unless the enemy is there."""
    guard_posts = turn.guard_posts.items()
    turn.dispatch({n: turn.routes(n)[seat] for n, seat in guard_posts if seat not in turn.hostile})


def _candidates(turn: TurnPlan, seat: str) -> list[int]:
    """Return possible guards: those posted or staying, those present, then others, least useful first."""
    board = turn.board
    posted = [number for number, post in turn.guard_posts.items() if post == seat]
    present = [number for number in board.own(seat, turn.player) if number not in turn.guard_posts]
    near = turn.distances.steps_by_land_and_sea(seat)
    outside = [
        number
        for number in turn.idle
        if 0 < near.get(turn.region_of(number), 0) <= turn.kinds[number].move
        and seat in turn.routes(number)
    ]

    def usefulness(number: int) -> tuple[bool, int]:
        kind = turn.kinds[number]
        return number in turn.idle, kind.attack + kind.move - kind.defence

    return posted + sorted(present, key=usefulness) + sorted(outside, key=usefulness)


def _needed_at_home(turn: TurnPlan, forces: list[Force], defences: list[int]) -> int:
    if not forces:
        return 1
    # The next purchase arrives before the players earlier in the order move again.
    sooner = [force for force in forces if force.owner not in turn.threats.buyers]
    money = turn.state.powers[turn.player].money + turn.income
    attacks = attacks_of(forces)
    recruits = [turn.roles.striker.defence] * min(money // turn.roles.striker.price, len(attacks))
    risk = turn.home_risk
    return max(
        defenders_needed(attacks_of(sooner), defences, risk),
        defenders_needed(attacks, recruits + defences, risk) - len(recruits),
    )


def can_guard_raid(turn: TurnPlan, guard: int, gain: float) -> bool:
    """Return whether more income is worth a guard's absence. Never leaving home loses too, slowly."""
    if turn.home in turn.decisive_regions:
        return False
    board = turn.board
    guards = board.own(turn.home, turn.player)
    staying = [turn.kinds[n].defence for n in guards if n != guard and n not in turn.idle]
    attacks = attacks_of(strongest_army(turn, turn.threats.against(turn.home)))
    before = estimate_odds(attacks, [*staying, turn.kinds[guard].defence]).win
    growth = min(1, gain / max(1, turn.income))
    return (
        bool(staying) and estimate_odds(attacks, staying).win - before <= _RISK_FOR_GROWTH * growth
    )


def sortie_guards(turn: TurnPlan, target: str) -> list[int]:
    """Return the guards of the headquarters that are there only because of the enemy in `target`."""
    guards = [number for number, seat in turn.guard_posts.items() if seat == turn.home]
    if len(guards) < 2:
        return []
    others = [force for force in threats_to_homeland(turn, turn.home) if force.region != target]
    defences = [turn.kinds[number].defence for number in guards]
    return guards[_needed_at_home(turn, others, defences) :]


def can_spare(turn: TurnPlan, target: str, attackers: Sequence[int], kills: float) -> bool:
    """Return whether the headquarters is as safe after an unlucky attack on `target` as with no attack."""
    board = turn.board
    guards = dict.fromkeys([*board.own(turn.home, turn.player)])
    guards |= {number: None for number, seat in turn.guard_posts.items() if seat == turn.home}
    forces = threats_to_homeland(turn, turn.home)
    before = estimate_odds(attacks_of(forces), (turn.kinds[n].defence for n in guards)).win
    # Each kill leaves a survivor in the enemy's midst, and he must spend another unit on that.
    stopped = 2 * max(0, int(kills - _BAD_LUCK * sqrt(len(attackers)) / 2))
    nearest = sorted(attacks_of([f for f in forces if f.region == target]), reverse=True)
    attacks = nearest[stopped:] + attacks_of([f for f in forces if f.region != target])
    staying = [turn.kinds[n].defence for n in guards if n not in attackers]
    risk = max(before, turn.home_risk)
    return bool(staying) and estimate_odds(attacks, staying).win <= risk
