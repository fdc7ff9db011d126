"""Duels: who must fight, in what order "fight all" goes, and what a roll does."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from marchland.engine.dice import Dice
from marchland.engine.events import Event
from marchland.problems import IllegalActionError
from marchland.rulesets.sc.board import Board
from marchland.rulesets.sc.conquest import settle
from marchland.rulesets.sc.odds import SIDES, Odds, battle_odds, highest_hit, picked_odds
from marchland.rulesets.sc.state import Duel
from marchland.words import possessive


class Battle(NamedTuple):
    """Both sides by unit number, in the order of "fight all"."""

    attackers: list[int]
    defenders: list[int]


def may_attack(board: Board, region: str, player: str) -> list[int]:
    if not board.enemies(region, player):
        return []
    stack = board.stacks[region]
    return [
        n for n in board.own(region, player) if stack[n].aboard is None and not stack[n].attacked
    ]


def battle_in(board: Board, region: str, player: str, arriving: Iterable[int] = ()) -> Battle:
    """The attacks that are due in a region, counting `arriving` units as if they had entered it.

    The strongest attackers go first, the cheaper of equals first. Each goes for the toughest
    defender that it can hit, and of equals for the one worth most, cargo included.
    """

    def worth(number: int) -> int:
        cargo = board.cargo(number) if board.type_of(number).carries else ()
        return sum(board.type_of(each).price for each in (number, *cargo))

    due = [
        number
        for number in may_attack(board, region, player)
        if board.state.units[number].stopped or board.could_hit(number)
    ]
    return Battle(
        sorted([*due, *arriving], key=lambda n: (-board.type_of(n).attack, worth(n), n)),
        sorted(
            board.enemies(region, player), key=lambda n: (-board.type_of(n).defence, -worth(n), n)
        ),
    )


def battles_due(board: Board, player: str) -> list[str]:
    return [
        region
        for region in sorted(board.stacks)
        if board.is_contested(region) and battle_in(board, region, player).attackers
    ]


def odds_of(board: Board, battle: Battle) -> Odds:
    """What "fight all" will do in `battle`."""
    attacks = [board.type_of(number).attack for number in battle.attackers]
    defences = [board.type_of(number).defence for number in battle.defenders]
    if len(set(defences)) < 2:
        return battle_odds(attacks, defences)
    units = board.state.units
    region = units[battle.defenders[0]].region
    obliged = [units[n].stopped or units[n].region != region for n in battle.attackers]
    return picked_odds(attacks, defences, obliged)


def hopeless(board: Board, attackers: Sequence[int], defenders: Sequence[int]) -> list[int]:
    """The attackers that face defenders and could hit none of them."""
    return [n for n in attackers if defenders and _target(board, n, defenders) is None]


def _target(board: Board, attacker: int, defenders: Sequence[int]) -> int | None:
    attack = board.type_of(attacker).attack
    return next((n for n in defenders if highest_hit(attack, board.type_of(n).defence)), None)


def fight_all(board: Board, player: str, region: str, dice: Dice) -> None:
    attackers, defenders = battle_in(board, region, player)
    if not attackers:
        raise IllegalActionError("You have no attack to make there.")
    for attacker in attackers:
        target = _target(board, attacker, defenders)
        if target is None and defenders and board.state.units[attacker].stopped:
            target = defenders[0]
        if target is not None and _roll(board, attacker, target, dice):
            defenders.remove(target)
    settle(board, region)


def duel(board: Board, player: str, action: Duel, dice: Dice) -> None:
    attacker = board.state.units.get(action.attacker)
    if attacker is None or attacker.owner != player:
        raise IllegalActionError("You can attack only with your own units.")
    if attacker.aboard is not None:
        raise IllegalActionError("Passengers do not fight at sea.")
    if attacker.attacked:
        raise IllegalActionError("A unit attacks only once a turn.")
    if action.defender not in board.enemies(attacker.region, player):
        raise IllegalActionError("The target must be an enemy in the same region, not a passenger.")
    _roll(board, action.attacker, action.defender, dice)
    settle(board, attacker.region)


def _roll(board: Board, attacker: int, defender: int, dice: Dice) -> bool:
    unit, target = board.state.units[attacker], board.state.units[defender]
    mine, theirs = board.type_of(attacker), board.type_of(defender)
    needed = highest_hit(mine.attack, theirs.defence)
    face = dice.roll(SIDES)
    hit = face <= needed
    loser = defender if hit else attacker
    detail = f"{board.world.places[unit.region]}: rolled {face}, " + (
        f"needed {needed} or less" if needed else "could not hit"
    )
    if cargo := board.cargo(loser):
        detail += f". {board.described(cargo)} sank with it"
    enemy = f"{possessive(board.world.names[target.owner])} {theirs.noun}"
    board.events.append(
        Event(
            "duel",
            unit.owner,
            f"{mine.title} {'destroyed' if hit else 'lost to'} {enemy}",
            detail,
            (unit.region,),
            (face,),
            {"attack": mine.attack, "defence": theirs.defence, "needed": needed, "hit": int(hit)},
        )
    )
    unit.attacked = unit.stopped = True
    board.destroy(loser)
    return hit
