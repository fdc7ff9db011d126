"""One battle for a land zone."""

from dataclasses import dataclass, field

from marchland.rulesets.great_war.data.rows import AIR_ROLES
from marchland.rulesets.great_war.war import command, odds
from marchland.rulesets.great_war.war.command import Officer
from marchland.rulesets.great_war.war.losses import suffer
from marchland.rulesets.great_war.war.marches import Assault
from marchland.rulesets.great_war.war.sides import Army, Matchup, air_strength, matchup
from marchland.rulesets.great_war.war.theatre import Theatre
from marchland.rulesets.great_war.war.troops import (
    GROUND,
    GUNS,
    Body,
    Units,
    added,
    only,
    size,
)

# Guns stand behind the line, and are hit this much less often.
_GUN_EXPOSURE = 0.4
# A battle of fewer units than this moves nobody's morale.
_NOTABLE = 8


@dataclass
class LandBattle:
    """The record of a battle on land.

    `attacker` and `defender` are the nations that lead each side; the forces are as they began.
    """

    zone: str
    attacker: str
    defender: str
    attackers: list[Body]
    defenders: list[Body]
    attacking: Officer | None
    defending: Officer | None
    matchup: Matchup
    fight: odds.Fight
    is_taken: bool
    attacker_lost: Units
    defender_lost: Units
    prisoners: Units = field(default_factory=dict)


def _leading(chief: Officer | None, bodies: list[Body]) -> str:
    return chief.nation if chief else max(bodies, key=lambda it: size([it])).nation


def give_battle(
    theatre: Theatre, zone: str, group: list[Assault], defenders: list[Body]
) -> LandBattle:
    month, world, attackers = theatre.month, theatre.world, [it.body for it in group]
    began = [[it._replace(units=dict(it.units)) for it in side] for side in (attackers, defenders)]
    generals = [officer for it in group for officer in it.column.officers("army")]
    holding = command.officers(month, zone, (it.nation for it in defenders), "army")
    attacking, defending = (
        command.commander(generals, attackers),
        command.commander(holding, defenders),
    )
    attacker, defender = _leading(attacking, attackers), _leading(defending, defenders)

    planner = next((it.column for it in group if it.column.has_plan), None)
    has_plan = planner is not None and theatre.spend_plan(planner.nation)
    for assault in group:
        assault.column.has_plan = False
    attack = Army(
        attackers,
        attacking.leader.offence if attacking else 0,
        has_plan,
        theatre.issue_shells(attackers, defenders),
        theatre.air_cover(zone, month.friends(attacker)),
    )
    defence = Army(
        defenders,
        defending.leader.defence if defending else 0,
        theatre.defence_plan(zone, holding),
        theatre.issue_shells(defenders, attackers),
    )
    sides = matchup(month, zone, attack, defence, theatre.dug(zone))
    fight = odds.fight(
        month.tables.land,
        sides.attacker,
        sides.defender,
        lambda die: month.roll(die, f"battle {zone}"),
    )
    air = air_strength(month, attack), air_strength(month, defence)
    attacker_lost = _bleed(theatre, zone, attackers, fight.attacker_losses, air)
    defender_lost = _bleed(theatre, zone, defenders, fight.defender_losses, air[::-1])

    standing = [size(only(world, side, *GROUND)) for side in (attackers, defenders)]
    rolled = "taken" if standing[0] and (fight.is_taken or not standing[1]) else "held"
    text = f"The attack of {world.the(attacker)} on {world.at(zone)}"
    choices = ("taken", "held") if standing[0] else ("held",)
    is_taken = month.decide(f"battle {zone} {attacker}", text, rolled, choices) == "taken"
    if min(map(size, began)) * 2 >= _NOTABLE:
        winner, loser = (attacker, defender) if is_taken else (defender, attacker)
        month.cheer(winner, month.tables.morale.victory, "victories")
        month.cheer(loser, -month.tables.morale.victory, "defeats")
    theatre.note_battle(zone)
    return LandBattle(
        zone,
        attacker,
        defender,
        began[0],
        began[1],
        attacking,
        defending,
        sides,
        fight,
        is_taken,
        attacker_lost,
        defender_lost,
    )


def _bleed(
    theatre: Theatre, zone: str, bodies: list[Body], losses: float, air: tuple[float, float]
) -> Units:
    month, world, purpose = theatre.month, theatre.world, f"losses {zone}"

    def on_ground(model: str) -> float:
        role = world.type_of(model).role
        return _GUN_EXPOSURE if role in GUNS else role in GROUND

    lost = suffer(month, bodies, losses, "battles", purpose, on_ground)
    if all(air) and month.weather(zone).can_fly:
        share = month.tables.land.air_losses / 100 * air[1] / sum(air)
        wings = size(only(world, bodies, *AIR_ROLES)) * share
        in_air = suffer(
            month, bodies, wings, "battles", purpose, lambda it: world.type_of(it).is_air
        )
        return added(lost, in_air)
    return lost
