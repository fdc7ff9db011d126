"""One unit's attack on another: the roll, what it destroys, and its event."""

from typing import Literal

from marchland.engine.dice import Dice
from marchland.engine.events import Event
from marchland.rulesets.sc.rules.battle_order import attack_strength, hit_faces
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.odds import SIDES
from marchland.text import possessive

# Hand to hand, from a neighbouring region, or at a flyer overhead. Only the first risks the attacker.
AttackKind = Literal["duel", "fire", "flak"]
_VERBS = {
    "duel": ("attacks", "destroyed", "lost to"),
    "fire": ("fires at", "shelled and destroyed", "fired and missed"),
    "flak": ("fires at", "shot down", "missed"),
}


def _whose(board: Board, owner: str) -> str:
    return possessive(board.static.names[owner]) if owner else "the neutral"


def roll_attack(
    board: Board, attacker: int, defender: int, dice: Dice, attack_kind: AttackKind = "duel"
) -> bool:
    """Roll one attack, remove the losers, and return whether the defender is destroyed."""
    unit, target = board.state.units[attacker], board.state.units[defender]
    # The ground gives no cover to a flyer overhead.
    cover = "" if attack_kind == "flak" else board.why_defended([defender])
    mine, theirs = board.type_of(attacker), (board.defender if cover else board.type_of)(defender)
    place = board.static.places[target.region] + (f" ({cover})" if cover else "")
    enemy = f"{_whose(board, target.owner)} {theirs.noun}"
    if attack_kind != "flak":
        unit.attacked = unit.stopped = True
    if attack_kind == "duel" and mine.sweeps and theirs.mine:
        text = f"{mine.title} swept {enemy}"
        board.events.append(Event("sweep", unit.owner, text, f"{place}: no roll", (target.region,)))
        board.destroy(defender)
        return True
    is_firing, (tries, wins, fails) = attack_kind != "duel", _VERBS[attack_kind]
    needed = hit_faces(mine, theirs, is_firing)
    chance = f"it hits on {needed} or less" if needed else "it cannot hit"
    whose = _whose(board, unit.owner) if unit.owner else "The neutral"
    face = dice.roll(SIDES, f"{whose} {mine.noun} {tries} {enemy}: {chance}")
    hit = face <= needed
    losers = [defender] * hit + [attacker] * (mine.one_shot or not (hit or is_firing))
    detail = f"{place}: rolled {face}, {f'needed {needed} or less' if needed else 'could not hit'}"
    if cargo := [passenger for loser in losers for passenger in board.cargo(loser)]:
        detail += f". {board.describe_units(cargo)} sank with it"
    if mine.one_shot:
        fails, detail = "missed", f"{detail}. The {mine.noun} is spent"
    attack = attack_strength(mine, theirs, is_firing)
    board.events.append(
        Event(
            attack_kind,
            unit.owner,
            f"{mine.title} {wins if hit else fails} {enemy}",
            detail,
            (target.region,),
            (face,),
            {"attack": attack, "defence": theirs.defence, "needed": needed, "hit": int(hit)}
            | ({"spent": 1} if mine.one_shot else {}),
        )
    )
    for loser in losers:
        board.destroy(loser)
    return hit
