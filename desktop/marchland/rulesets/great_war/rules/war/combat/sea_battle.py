"""Fleets finding each other, and one battle at sea."""

from dataclasses import dataclass, field

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.war import command
from marchland.rulesets.great_war.rules.war.campaign_state import CampaignState
from marchland.rulesets.great_war.rules.war.combat.firepower import firing_share, quality
from marchland.rulesets.great_war.rules.war.combat.losses import take_losses
from marchland.rulesets.great_war.rules.war.combat.odds import LINE_DIE, line_share
from marchland.rulesets.great_war.rules.war.command import Officer
from marchland.rulesets.great_war.rules.war.unit_groups import (
    SURFACE,
    Body,
    Units,
    add_counts,
    bodies_in,
    bodies_of_roles,
    of_roles,
    sum_stat,
    unit_count,
)

# A fleet with less than this share of the enemy's power keeps out of its way.
MIN_POWER_TO_ENGAGE = 0.5


def naval_power(static: StaticData, units: Units) -> float:
    """Return the guns and torpedoes of surface warships, by which seas are held and battles won."""
    warships = of_roles(static, units, "warship")
    return sum_stat(static, warships, "attack") + sum_stat(static, warships, "torpedoes")


@dataclass
class Fleet:
    """One side in a sea zone. `volleys` are each round's die and damage."""

    nation: str
    bodies: list[Body]
    admirals: list[Officer]
    chief: Officer | None
    has_plan: bool = False
    began: Units = field(default_factory=dict)
    lost: Units = field(default_factory=dict)
    volleys: list[tuple[int, float]] = field(default_factory=list)

    def power(self, static: StaticData) -> float:
        return sum(naval_power(static, body.units) for body in self.bodies)

    def rating(self, board: Board, name: str) -> int:
        own: int = getattr(self.chief.leader, name) if self.chief else 0
        return own + board.tables.leadership.plan_rating * self.has_plan


@dataclass
class SeaBattle:
    """The record of a battle at sea. `first` had the initiative."""

    sea: str
    attacker: Fleet
    defender: Fleet
    is_night: bool
    first: Fleet
    winner: Fleet

    @property
    def loser(self) -> Fleet:
        return self.defender if self.winner is self.attacker else self.attacker


def fleet_of(board: Board, sea: str, nation: str, enemy: str) -> Fleet:
    """Return a nation's surface ships with those of its friends who fight `enemy` too."""
    nations = [it for it in board.friends(nation) if it in board.enemies[enemy]]
    bodies = bodies_in(board, sea, nations, *SURFACE)
    admirals = command.officers(board, sea, (it.nation for it in bodies), "navy")
    chief = command.commander(admirals, bodies)
    largest = max(bodies, key=lambda it: naval_power(board.static, it.units), default=None)
    return Fleet(
        chief.nation if chief else largest.nation if largest else nation, bodies, admirals, chief
    )


def search_chance(campaign: CampaignState, sea: str, fleet: Fleet) -> int:
    month, rules = campaign.month, campaign.month.tables.sea
    chance = rules.interception + rules.search_per_command * fleet.rating(month, "command")
    chance += month.effect(fleet.nation, "interception")
    chance += rules.air_search * bool(campaign.air_cover(sea, month.friends(fleet.nation)))
    return min(95, chance * month.weather(sea).search // 100)


def fight_at_sea(campaign: CampaignState, sea: str, attacker: Fleet, defender: Fleet) -> SeaBattle:
    month, static, rules = campaign.month, campaign.static, campaign.month.tables.sea
    purpose, fleets = f"battle {sea}", (attacker, defender)
    defender.has_plan = defender.has_plan or campaign.defence_plan(sea, defender.admirals)
    is_night = month.chance(rules.night, purpose) and not any(it.has_plan for it in fleets)
    throws = [month.roll(LINE_DIE, purpose) + it.rating(month, "command") for it in fleets]
    first = attacker if attacker.has_plan or throws[0] > throws[1] else defender
    shells: dict[str, float] = {}
    for fleet, enemy in (fleets, fleets[::-1]):
        fleet.began = add_counts(*(it.units for it in fleet.bodies))
        shells |= campaign.use_ammunition(fleet.bodies, enemy.bodies)

    def afloat(model: str) -> bool:
        return static.type_of(model).role == "warship"

    for round_ in range(rules.rounds):
        if not all(it.power(static) for it in fleets):
            break
        for fleet, rating in ((attacker, "offence"), (defender, "defence")):
            face = month.roll(LINE_DIE, purpose)
            fire = _fire(month, fleet, shells, is_night) * rules.lethality / 100
            fire *= line_share(month.tables.land, face, fleet.rating(month, rating))
            fire *= rules.initiative / 100 if fleet is first and not round_ else 1
            fleet.volleys.append((face, fire))
        for fleet, enemy in (fleets, fleets[::-1]):
            sunk = ships_sunk_by(static, fleet.bodies, enemy.volleys[-1][1])
            hit = take_losses(month, fleet.bodies, sunk, "sunk", purpose, afloat)
            fleet.lost = add_counts(fleet.lost, hit)

    names = {"attacker wins": attacker, "defender wins": defender}
    rolled = "attacker wins" if attacker.power(static) > defender.power(static) else "defender wins"
    text = (
        f"{static.the_nation(attacker.nation)} "
        f"against {static.the_nation(defender.nation)} in {static.the_zone(sea)}"
    )
    winner = names[month.decide(f"battle {sea} {attacker.nation}", text, rolled, [*names])]
    battle = SeaBattle(sea, attacker, defender, is_night, first, winner)
    loser = battle.loser
    caught = (
        unit_count(bodies_of_roles(static, loser.bodies, "transport")) * rules.convoy_losses / 100
    )
    sunk_too = take_losses(month, loser.bodies, caught, "sunk", purpose, lambda it: not afloat(it))
    loser.lost = add_counts(loser.lost, sunk_too)
    if loser.lost and loser.volleys:
        month.change_morale(winner.nation, month.tables.morale.victory, "victories")
        month.change_morale(loser.nation, -month.tables.morale.victory, "defeats")
    campaign.note_battle(sea)
    return battle


def ships_sunk_by(static: StaticData, bodies: list[Body], damage: float) -> float:
    """Return how many warships sink to so much damage, which falls on them in step with their hulls."""
    warships = bodies_of_roles(static, bodies, "warship")
    hulls = sum(sum_stat(static, body.units, "defence") for body in warships)
    return unit_count(warships) * min(1, damage / hulls) if hulls else unit_count(warships)


def _fire(board: Board, fleet: Fleet, shells: dict[str, float], is_night: bool) -> float:
    static, rules, fire = board.static, board.tables.sea, 0.0
    guns, torpedoes = (rules.night_guns, rules.night_torpedoes) if is_night else (100, 100)
    for nation, _, units in bodies_of_roles(static, fleet.bodies, "warship"):
        weight = (
            sum_stat(static, units, "attack") * guns
            + sum_stat(static, units, "torpedoes") * torpedoes
        )
        fire += weight / 100 * quality(board, nation) * firing_share(board, shells.get(nation, 1))
    return fire
