"""Battles: who must fight, their odds, and fighting them all at once or duel by duel."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from marchland.engine.dice import Dice
from marchland.problems import IllegalActionError
from marchland.rulesets.sc.actions import Duel
from marchland.rulesets.sc.rules import battle_order
from marchland.rulesets.sc.rules.battle_order import Attacker
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.conquest import update_owner
from marchland.rulesets.sc.rules.duels import AttackKind, roll_attack
from marchland.rulesets.sc.rules.odds import Odds


class Battle(NamedTuple):
    """Both sides by unit number, in the order of "fight all"."""

    attackers: list[int]
    defenders: list[int]


def ready_attackers(board: Board, region: str, player: str) -> list[int]:
    """Return the player's units in a region that have an enemy there and can still attack."""
    own = board.own(region, player)
    if not own or not board.enemies(region, player):
        return []
    stack = board.stacks[region]
    return [
        n
        for n in own
        if stack[n].aboard is None and not stack[n].attacked and not board.type_of(n).mine
    ]


def ordered_battle(board: Board, attackers: Iterable[int], defenders: Iterable[int]) -> Battle:
    """Order both sides for "fight all": of equal attackers the cheapest first, of defenders the dearest."""
    place = board.static.place_in_table

    def defender_key(number: int) -> tuple[object, ...]:
        kind = board.defender(number)
        return battle_order.defender_rank(kind), -board.worth(number), place[kind.id], number

    def attacker_key(number: int) -> tuple[object, ...]:
        kind = board.type_of(number)
        return battle_order.attacker_rank(kind, mined), board.worth(number), place[kind.id], number

    battle = Battle(list(attackers), list(defenders))
    if len(battle.defenders) > 1:
        battle.defenders.sort(key=defender_key)
    if len(battle.attackers) > 1:
        # Mines come last.
        mined = bool(battle.defenders) and board.type_of(battle.defenders[-1]).mine
        battle.attackers.sort(key=attacker_key)
    return battle


def battle_in(board: Board, region: str, player: str, arriving: Iterable[int] = ()) -> Battle:
    """Return the attacks that are due in a region, counting `arriving` units as if they had entered it."""
    enemies = board.enemies(region, player)
    if due := ready_attackers(board, region, player):
        kinds = board.defenders_among(enemies)
        attackers = ((number, _attacker(board, number, region)) for number in due)
        due = [n for n, it in attackers if it.is_obliged or battle_order.ranked_targets(it, kinds)]
    return ordered_battle(board, [*due, *arriving], enemies)


def battles_due(board: Board, player: str) -> list[str]:
    return [
        region
        for region in sorted(filter(board.is_contested, board.stacks))
        if ready_attackers(board, region, player) and battle_in(board, region, player).attackers
    ]


def _attacker(board: Board, number: int, region: str, is_firing: bool = False) -> Attacker:
    unit = board.state.units[number]
    has_entered = unit.stopped or unit.steps > 0 or unit.region != region
    return Attacker(board.type_of(number), has_entered, is_firing)


def odds_of(
    board: Board,
    battle: Battle,
    arrivals: Mapping[int, Fraction] | None = None,
    *,
    is_firing: bool = False,
) -> Odds | None:
    """Return the odds of "fight all". `arrivals` has each flyer's chance of passing anti-air fire."""
    units, chances = board.state.units, arrivals or {}
    region, player = units[battle.defenders[0]].region, units[battle.attackers[0]].owner
    attackers = [
        _attacker(board, n, region, is_firing)._replace(arrives=chances.get(n, Fraction(1)))
        for n in battle.attackers
    ]
    friends = (n for mate in board.static.sides[player] for n in board.own(region, mate))
    bystanders = set(friends).difference(battle.attackers)
    return battle_order.odds_between(
        attackers,
        [board.defender(number) for number in battle.defenders],
        is_held=any(board.type_of(number).kind != "air" for number in bystanders),
    )


def hopeless_attackers(
    board: Board, attackers: Sequence[int], defenders: Sequence[int]
) -> list[int]:
    """Return the attackers that face defenders and could hit none of them."""
    kinds = board.defenders_among(defenders)
    return [
        number
        for number in attackers
        if kinds and not any(battle_order.hit_faces(board.type_of(number), kind) for kind in kinds)
    ]


def fight(board: Board, battle: Battle, dice: Dice, attack_kind: AttackKind = "duel") -> None:
    """Roll each attacker's attack on its best target, and then update the region's owner."""
    defenders = list(battle.defenders)
    region = board.state.units[defenders[0]].region
    for number in battle.attackers:
        kinds = board.defenders_among(defenders)
        if best := battle_order.ranked_targets(
            _attacker(board, number, region, attack_kind == "fire"), kinds
        ):
            # Defenders of one type come in their order, so the first of the best type is the one.
            target = next(n for n in defenders if board.defender(n) is kinds[best[0]])
            if roll_attack(board, number, target, dice, attack_kind):
                defenders.remove(target)
    update_owner(board, region)


def fight_all(board: Board, player: str, region: str, dice: Dice) -> None:
    battle = battle_in(board, region, player)
    if not battle.attackers:
        raise IllegalActionError("You have no attack to make there.")
    fight(board, battle, dice)


def duel(board: Board, player: str, action: Duel, dice: Dice) -> None:
    attacker = board.state.units.get(action.attacker)
    if attacker is None or attacker.owner != player:
        raise IllegalActionError("You can attack only with your own units.")
    if attacker.aboard is not None:
        raise IllegalActionError("Passengers do not fight at sea.")
    if (kind := board.type_of(action.attacker)).mine:
        raise IllegalActionError(f"{kind.titles} never attack.")
    if attacker.attacked:
        raise IllegalActionError("A unit attacks only once a turn.")
    target = board.state.units.get(action.defender)
    if target and target.owner != player and target.owner in board.static.sides[player]:
        raise IllegalActionError(f"{board.static.names[target.owner]} is your team-mate.")
    if action.defender not in board.enemies(attacker.region, player):
        raise IllegalActionError("The target must be an enemy in the same region, not a passenger.")
    roll_attack(board, action.attacker, action.defender, dice)
    update_owner(board, attacker.region)
