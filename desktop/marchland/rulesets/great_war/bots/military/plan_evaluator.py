"""Evaluates a month's land orders: their battles by the rules' own odds, and the enemy's reply.

Values are in about victory points. The enemy is what the nation's view shows of him.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from marchland.rulesets.great_war.bots.military import strength
from marchland.rulesets.great_war.bots.military.detachments import Assignment, Detachment, LandPlan
from marchland.rulesets.great_war.bots.military.fronts import Fronts
from marchland.rulesets.great_war.rules.war.combat import firepower
from marchland.rulesets.great_war.rules.war.combat.odds import Odds, battle_odds
from marchland.rulesets.great_war.rules.war.unit_groups import (
    ARMY,
    GROUND,
    LINE,
    Body,
    add_counts,
    bodies_in,
    unit_count,
)

# The work of weighing a battle, where adding up a plan from known battles is 1.
_BATTLE_WORK = 3
_UNIT, _SHELL, _LAST_SHELL, _MILITARY_PLAN = 0.5, 0.08, 0.3, 1.0
# The share of the ammunition that is kept for the defence.
_SHELLS_KEPT = 0.4
# What an attack costs besides its losses: the troops do not dig, and a defeat lowers morale.
_UPHEAVAL = 0.5
# For each point of defence: a march that the rules of thumb want serves a later month, and any
# other march takes troops from where they were wanted.
_MARCH_WANTED, _MARCH_UNWANTED = 0.03, 0.01
# The share of his stacks that the enemy attacks with, and the chance that he finds his best attacks.
_COMMITTED, _ALERT = 0.8, 0.7
# About two generals in five react to an attack next door.
_REACTING = 0.4
# The chance that troops who win their attack are gone when their own zone is struck.
_AWAY = 0.75
# How much of a prize's points it counts, and of those that hang on keeping a zone.
_PRIZE, _WARD = 0.7, 0.5
# Below this ratio of rough strengths the enemy's attack is not worked out.
_HARMLESS = 0.4
# Losses and counter-attacks matter less in this many last months.
_ENDGAME = 3

# Detachments, by number.
DetachmentNumbers = tuple[int, ...]


class _AttackValue(NamedTuple):
    """An attack of its own. `planning` is what a military plan would add to the `value`."""

    chance: float
    value: float
    ammo: float
    planning: float


class Evaluation(NamedTuple):
    """The value of a plan.

    `planned` are the targets that get a military plan, and `dangers` the loss feared in each zone.
    """

    value: float
    planned: list[str]
    dangers: dict[str, float]


class PlanEvaluator:
    """Scores plans, and caches the battles that it has weighed. `work` counts its effort so far."""

    def __init__(self, fronts: Fronts, detachments: Sequence[Detachment]) -> None:
        self._fronts, self._pieces = fronts, detachments
        self._board, self._static, self._nation = fronts.board, fronts.static, fronts.nation
        self._own = fronts.board.nations[fronts.nation]
        self._future = min(1, (self._static.last_month - self._board.state.month + 0.5) / _ENDGAME)
        self._attacks: dict[tuple[str, DetachmentNumbers, tuple[str, ...]], _AttackValue] = {}
        self._losses: dict[tuple[str, DetachmentNumbers], float] = {}
        self._enemy = {
            zone: bodies_in(self._board, zone, fronts.enemies, *ARMY) for zone in fronts.facing
        }
        self._stakes = {zone: self._stake(zone) for zone in fronts.lines}
        self._worths = {zone: fronts.worth(zone) for zone in fronts.facing}
        self._raiders = {zone: self._striking(near) for zone, near in fronts.lines.items()}
        self._enemy_attack = {
            zone: sum(fronts.enemy_attack[it] for it in near) for zone, near in fronts.lines.items()
        }
        self.work = 0

    def evaluate(self, plan: LandPlan) -> Evaluation:
        self.work += 1
        attackers: defaultdict[str, list[int]] = defaultdict(list)
        standing: defaultdict[str, list[int]] = defaultdict(list)
        value = 0.0
        for number, assignment in enumerate(plan):
            standing[assignment.post].append(number)
            if assignment.target:
                attackers[assignment.target].append(number)
            if assignment != self._pieces[number].usual:
                value -= self._detour(self._pieces[number], assignment)
        attacks = {
            zone: self._attack_value(zone, tuple(group), plan) for zone, group in attackers.items()
        }
        planned = [zone for zone, outcome in attacks.items() if outcome.planning > 0]
        planned = sorted(planned, key=lambda zone: -attacks[zone].planning)[: self._own.plans]
        value += sum(it.value for it in attacks.values()) + sum(
            attacks[it].planning for it in planned
        )
        value -= self._cost_of_shells(sum(it.ammo for it in attacks.values()))
        dangers = {zone: self._danger(zone, standing[zone], plan, attacks) for zone in self._stakes}
        return Evaluation(value - _ALERT * self._best_reply(dangers), planned, dangers)

    def _detour(self, piece: Detachment, assignment: Assignment) -> float:
        usual = piece.usual
        was_marching = usual.post != piece.origin and not usual.target
        rate = _MARCH_WANTED * was_marching + _MARCH_UNWANTED * (assignment.post != piece.origin)
        return rate * piece.defence * self._future

    def _cost_of_shells(self, fired: float) -> float:
        beyond = max(0, fired - (1 - _SHELLS_KEPT) * max(0, self._own.stock.get("ammo", 0)))
        return _SHELL * fired * self._future + _LAST_SHELL * beyond

    # Its own attacks

    def _attack_value(self, target: str, group: DetachmentNumbers, plan: LandPlan) -> _AttackValue:
        key = target, group, tuple(plan[it].post for it in group)
        if key not in self._attacks:
            bodies = [
                Body(self._nation, post, self._units([it for it in group if plan[it].post == post]))
                for post in dict.fromkeys(key[2])
            ]
            outcome = self._weigh(target, bodies, has_plan=False)
            if self._own.plans and outcome.ammo and any(plan[it].needs_general for it in group):
                gain = self._weigh(target, bodies, has_plan=True).value - outcome.value
                outcome = outcome._replace(planning=gain - _MILITARY_PLAN * self._future)
            self._attacks[key] = outcome
        return self._attacks[key]

    def _weigh(self, target: str, bodies: list[Body], *, has_plan: bool) -> _AttackValue:
        board, nation, seen = self._board, self._nation, self._enemy[target]
        near = [it for it in self._static.overland[target] if board.is_hostile(it, nation)]
        helping = _REACTING * board.tables.land.reaction / 100
        defenders = seen + [it._replace(zone=target) for it in self._part(near, helping)]
        ammo = firepower.ammunition(board, bodies, defenders)[nation]
        shells = {nation: min(1, max(0, self._own.stock.get("ammo", 0)) / ammo)} if ammo else {}
        attack = firepower.BattleForce(bodies, 0, has_plan, shells)
        battle = self._battle(target, attack, defenders, firepower.entrenchment(board, seen))

        # A prize counts on the day it is taken; the rest only if it is kept.
        units = add_counts(*(it.units for it in bodies))
        left = strength.share_of(units, 1 - battle.attacker_losses / unit_count(bodies))
        beaten = [it._replace(zone=near[0]) for it in seen] if near else []
        reply = Odds(0, 0, 0)
        if battle.chance > 0.05 and (avengers := self._striking(near) + beaten):
            reply = self._battle(
                target, firepower.BattleForce(avengers), [Body(nation, target, left)], 0
            )
        kept = 1 - _ALERT * reply.chance * self._future
        captured = unit_count(seen) * (board.tables.land.pursuit / 200 if near else 1)
        won = _PRIZE * self._fronts.aims.prizes[target] + kept * self._worths[target]
        exchange = battle.defender_losses + battle.chance * captured - battle.attacker_losses
        value = battle.chance * won + self._future * (_UNIT * exchange - _UPHEAVAL)
        return _AttackValue(battle.chance, value, ammo, 0)

    # The enemy's

    def _stake(self, zone: str) -> float:
        """Return what the loss of a friendly zone would cost."""
        board, static, owner = self._board, self._static, self._board.owner(zone)
        stake = 2 + bool(static.land[zone].city) + board.industry(zone) / 20
        if owner in self._fronts.friends and zone in static.homelands[owner]:
            stake += 5 + 12 * (zone in (static.capitals[owner], board.nations[owner].seat))
        share = 1 if board.holder(zone) == self._nation else 0.6
        return stake * share + _WARD * self._fronts.aims.keep[zone]

    def _danger(
        self, zone: str, group: list[int], plan: LandPlan, attacks: dict[str, _AttackValue]
    ) -> float:
        """Return the loss feared in a zone. Attackers defend their own zone until they win another."""
        if not self._raiders[zone]:
            return 0
        danger = self._loss(zone, tuple(group))
        if leaving := [it for it in group if plan[it].target]:
            away = _AWAY * max(attacks[plan[it].target].chance for it in leaving)
            staying = tuple(it for it in group if not plan[it].target)
            danger += away * (self._loss(zone, staying) - danger)
        enemy_attack, near = self._fronts.enemy_attack, self._fronts.lines[zone]
        dislodged = sum(attacks[it].chance * enemy_attack[it] for it in near if it in attacks)
        return danger * (1 - _AWAY * dislodged / max(1, self._enemy_attack[zone]))

    def _loss(self, zone: str, group: DetachmentNumbers) -> float:
        """Return what the enemy gains by attacking the zone with all that is beside it, if it pays."""
        if (zone, group) not in self._losses:
            self._losses[zone, group] = max(0, self._raid(zone, group))
        return self._losses[zone, group]

    def _raid(self, zone: str, group: DetachmentNumbers) -> float:
        board, fronts = self._board, self._fronts
        held = sum(self._pieces[it].defence for it in group) + fronts.allied_defence(zone)
        if _COMMITTED * self._enemy_attack[zone] < _HARMLESS * held:
            return 0
        there = bodies_in(board, zone, fronts.friends, *GROUND)
        defenders = [it for it in there if it.nation != self._nation]
        defenders += [Body(self._nation, zone, self._units(group))] * bool(group)
        # Newcomers find room in the trenches only for about as many again as dug them.
        dug = firepower.entrenchment(board, there)
        dug = min(dug, dug * 2 * unit_count(there) // max(1, unit_count(defenders)))
        battle = self._battle(zone, firepower.BattleForce(self._raiders[zone]), defenders, dug)
        exchange = battle.defender_losses - battle.attacker_losses
        return battle.chance * self._stakes[zone] + self._future * _UNIT * exchange

    def _best_reply(self, dangers: dict[str, float]) -> float:
        """Return the harm of the enemy's best attacks, given that a stack fights only one battle."""
        fronts, total, used = self._fronts, 0.0, set[str]()
        for zone in sorted(filter(dangers.__getitem__, dangers), key=lambda it: -dangers[it]):
            near = fronts.lines[zone]
            fresh = sum(fronts.enemy_attack[it] for it in near if it not in used)
            # He may as well choose the second best, so that still counts for something.
            total += dangers[zone] * (0.4 + 0.6 * fresh / max(1, self._enemy_attack[zone]))
            used.update(near)
        return total

    def _striking(self, zones: Sequence[str]) -> list[Body]:
        bodies = self._part(zones, _COMMITTED)
        has_line = any(strength.with_roles(self._static, it.units, LINE) for it in bodies)
        return bodies if has_line else []

    def _part(self, zones: Sequence[str], share: float) -> list[Body]:
        """Return a share of the enemy's troops in these zones."""
        foes = self._fronts.enemies
        bodies = (it for zone in zones for it in bodies_in(self._board, zone, foes, *GROUND))
        parts = (it._replace(units=strength.share_of(it.units, share)) for it in bodies)
        return [it for it in parts if it.units]

    # Battles

    def _units(self, group: Sequence[int]) -> dict[str, int]:
        return add_counts(*(self._pieces[it].units for it in group))

    def _battle(
        self, zone: str, attack: firepower.BattleForce, defenders: list[Body], dug: int
    ) -> Odds:
        if not unit_count(defenders):
            return Odds(1, 0, 0)
        self.work += _BATTLE_WORK
        board = self._board
        match = firepower.matchup(board, zone, attack, firepower.BattleForce(defenders), dug)
        # The board has last month's weather on it.
        change = self._fronts.season(zone) / max(0.01, board.weather(zone).attack / 100)
        ours = match.attacker
        ours = ours._replace(line=ours.line * change, guns=ours.guns * change)
        return battle_odds(board.tables.land, ours, match.defender)
