"""What a nation can work out from its own view: an attack's odds, and the fronts."""

from collections.abc import Sequence
from typing import NamedTuple

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.war import command
from marchland.rulesets.great_war.rules.war.combat.firepower import (
    BattleForce,
    ammunition,
    entrenchment,
    matchup,
)
from marchland.rulesets.great_war.rules.war.combat.odds import Odds, battle_odds
from marchland.rulesets.great_war.rules.war.movement.columns import ForceColumn
from marchland.rulesets.great_war.rules.war.unit_groups import (
    ARMY,
    GROUND,
    Body,
    bodies_in,
    unit_count,
)


class AttackEstimate(NamedTuple):
    """The prospects of an attack on the defenders as they are seen now.

    It assumes average leaders and last month's weather. Losses are in units. `helpers` are the
    enemy's stacks next door, which may react.
    """

    odds: Odds
    ratio: float
    ammo: float
    defenders: list[Body]
    helpers: list[Body]


class Front(NamedTuple):
    """A border between land of two nations at war."""

    zone: str
    enemy_zone: str


def target_of(board: Board, column: ForceColumn) -> str:
    """Return the first enemy zone that a column enters, if it enters any."""
    path = () if column.means == "air" else column.path
    return next((zone for zone in path if board.is_hostile(zone, column.nation)), "")


def attack_force(
    board: Board, attackers: Sequence[Body], enemy: Sequence[Body], has_plan: bool, scouts: float
) -> BattleForce:
    """Return attackers under an average leader, with the shells that they are known to have."""
    viewer = getattr(board.state, "viewer", "")
    shells = {
        nation: min(1, max(0, board.nations[nation].stock.get("ammo", 0)) / rounds)
        for nation, rounds in ammunition(board, attackers, enemy).items()
        if rounds and board.is_seated(nation) and viewer in ("", nation)
    }
    return BattleForce(attackers, 0, has_plan, shells, scouts)


def estimate_attack(
    board: Board,
    zone: str,
    attackers: Sequence[Body],
    *,
    has_plan: bool = False,
    scouts: float = 0,
    defenders: Sequence[Body] | None = None,
) -> AttackEstimate:
    """Estimate an attack. Each body's zone is the one it attacks from: a sea, for a landing."""
    foes = board.enemies[attackers[0].nation]
    holding = list(bodies_in(board, zone, foes, *ARMY) if defenders is None else defenders)
    attack = attack_force(board, attackers, holding, has_plan, scouts)
    sides = matchup(board, zone, attack, BattleForce(holding), entrenchment(board, holding))
    near = board.static.overland[zone]
    return AttackEstimate(
        battle_odds(board.tables.land, sides.attacker, sides.defender),
        sides.attacker.fire / sides.defender.fire if sides.defender.fire else float(command.FAR),
        sum(ammunition(board, attackers, holding).values()) * bool(unit_count(holding)),
        holding,
        [body for it in near for body in bodies_in(board, it, foes, *GROUND)],
    )


def fronts(board: Board, nation: str = "") -> list[Front]:
    """Return the fronts of a nation's side, seen from that side; or with no nation all, once each."""
    holders, found = board.holders, []
    for zone, near in board.static.overland.items():
        holder = holders.get(zone)
        if holder and (not nation or holder in board.friends(nation)):
            foes = board.enemies[holder].keys() & board.enemies[nation or holder]
            found += [
                Front(zone, it) for it in near if holders.get(it) in foes and (nation or zone < it)
            ]
    return found
