"""Fleets finding each other, and one battle at sea."""

from dataclasses import dataclass, field

from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.war import command
from marchland.rulesets.great_war.war.command import Officer
from marchland.rulesets.great_war.war.losses import suffer
from marchland.rulesets.great_war.war.odds import LINE_DIE, line_share
from marchland.rulesets.great_war.war.sides import firing_share, quality
from marchland.rulesets.great_war.war.theatre import Theatre
from marchland.rulesets.great_war.war.troops import (
    SURFACE,
    Body,
    Units,
    added,
    of_roles,
    only,
    present,
    size,
    total,
)
from marchland.rulesets.great_war.world import World

# A fleet with less than this share of the enemy's power keeps out of its way.
DARING = 0.5


def power(world: World, units: Units) -> float:
    """Return the guns and torpedoes of surface warships, by which seas are held and battles won."""
    warships = of_roles(world, units, "warship")
    return total(world, warships, "attack") + total(world, warships, "torpedoes")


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

    def power(self, world: World) -> float:
        return sum(power(world, body.units) for body in self.bodies)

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
    bodies = present(board, sea, nations, *SURFACE)
    admirals = command.officers(board, sea, (it.nation for it in bodies), "navy")
    chief = command.commander(admirals, bodies)
    largest = max(bodies, key=lambda it: power(board.world, it.units), default=None)
    return Fleet(
        chief.nation if chief else largest.nation if largest else nation, bodies, admirals, chief
    )


def search_chance(theatre: Theatre, sea: str, fleet: Fleet) -> int:
    month, rules = theatre.month, theatre.month.tables.sea
    chance = rules.interception + rules.search_per_command * fleet.rating(month, "command")
    chance += month.effect(fleet.nation, "interception")
    chance += rules.air_search * bool(theatre.air_cover(sea, month.friends(fleet.nation)))
    return min(95, chance * month.weather(sea).search // 100)


def fight_at_sea(theatre: Theatre, sea: str, attacker: Fleet, defender: Fleet) -> SeaBattle:
    month, world, rules = theatre.month, theatre.world, theatre.month.tables.sea
    purpose, fleets = f"battle {sea}", (attacker, defender)
    defender.has_plan = defender.has_plan or theatre.defence_plan(sea, defender.admirals)
    is_night = month.chance(rules.night, purpose) and not any(it.has_plan for it in fleets)
    throws = [month.roll(LINE_DIE, purpose) + it.rating(month, "command") for it in fleets]
    first = attacker if attacker.has_plan or throws[0] > throws[1] else defender
    shells: dict[str, float] = {}
    for fleet, enemy in (fleets, fleets[::-1]):
        fleet.began = added(*(it.units for it in fleet.bodies))
        shells |= theatre.issue_shells(fleet.bodies, enemy.bodies)

    def afloat(model: str) -> bool:
        return world.type_of(model).role == "warship"

    for round_ in range(rules.rounds):
        if not all(it.power(world) for it in fleets):
            break
        for fleet, rating in ((attacker, "offence"), (defender, "defence")):
            face = month.roll(LINE_DIE, purpose)
            fire = _fire(month, fleet, shells, is_night) * rules.lethality / 100
            fire *= line_share(month.tables.land, face, fleet.rating(month, rating))
            fire *= rules.initiative / 100 if fleet is first and not round_ else 1
            fleet.volleys.append((face, fire))
        for fleet, enemy in (fleets, fleets[::-1]):
            sunk = ships_for(world, fleet.bodies, enemy.volleys[-1][1])
            hit = suffer(month, fleet.bodies, sunk, "sunk", purpose, afloat)
            fleet.lost = added(fleet.lost, hit)

    names = {"attacker wins": attacker, "defender wins": defender}
    rolled = "attacker wins" if attacker.power(world) > defender.power(world) else "defender wins"
    text = f"{world.the(attacker.nation)} against {world.the(defender.nation)} in {world.at(sea)}"
    winner = names[month.decide(f"battle {sea} {attacker.nation}", text, rolled, [*names])]
    battle = SeaBattle(sea, attacker, defender, is_night, first, winner)
    loser = battle.loser
    caught = size(only(world, loser.bodies, "transport")) * rules.convoy_losses / 100
    sunk_too = suffer(month, loser.bodies, caught, "sunk", purpose, lambda it: not afloat(it))
    loser.lost = added(loser.lost, sunk_too)
    if loser.lost and loser.volleys:
        month.cheer(winner.nation, month.tables.morale.victory, "victories")
        month.cheer(loser.nation, -month.tables.morale.victory, "defeats")
    theatre.note_battle(sea)
    return battle


def ships_for(world: World, bodies: list[Body], damage: float) -> float:
    """Return how many warships sink to so much damage, which falls on them in step with their hulls."""
    warships = only(world, bodies, "warship")
    hulls = sum(total(world, body.units, "defence") for body in warships)
    return size(warships) * min(1, damage / hulls) if hulls else size(warships)


def _fire(board: Board, fleet: Fleet, shells: dict[str, float], is_night: bool) -> float:
    world, rules, fire = board.world, board.tables.sea, 0.0
    guns, torpedoes = (rules.night_guns, rules.night_torpedoes) if is_night else (100, 100)
    for nation, _, units in only(world, fleet.bodies, "warship"):
        weight = total(world, units, "attack") * guns + total(world, units, "torpedoes") * torpedoes
        fire += weight / 100 * quality(board, nation) * firing_share(board, shells.get(nation, 1))
    return fire
