"""One battle for a land zone."""

from dataclasses import dataclass, field

from marchland.rulesets.great_war.rules.war import command
from marchland.rulesets.great_war.rules.war.campaign_state import CampaignState
from marchland.rulesets.great_war.rules.war.combat import odds
from marchland.rulesets.great_war.rules.war.combat.firepower import (
    BattleForce,
    Matchup,
    air_strength,
    matchup,
)
from marchland.rulesets.great_war.rules.war.combat.losses import take_losses
from marchland.rulesets.great_war.rules.war.command import Officer
from marchland.rulesets.great_war.rules.war.movement.land_moves import Assault
from marchland.rulesets.great_war.rules.war.unit_groups import (
    GROUND,
    GUNS,
    Body,
    Units,
    add_counts,
    bodies_of_roles,
    unit_count,
)
from marchland.rulesets.great_war.tables.rows import AIR_ROLES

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
    fight: odds.FightResult
    is_taken: bool
    attacker_lost: Units
    defender_lost: Units
    prisoners: Units = field(default_factory=dict)


def _leading(chief: Officer | None, bodies: list[Body]) -> str:
    return chief.nation if chief else max(bodies, key=lambda it: unit_count([it])).nation


def fight_on_land(
    campaign: CampaignState, zone: str, group: list[Assault], defenders: list[Body]
) -> LandBattle:
    month, static, attackers = campaign.month, campaign.static, [it.body for it in group]
    began = [[it._replace(units=dict(it.units)) for it in side] for side in (attackers, defenders)]
    generals = [officer for it in group for officer in it.column.officers("army")]
    holding = command.officers(month, zone, (it.nation for it in defenders), "army")
    attacking, defending = (
        command.commander(generals, attackers),
        command.commander(holding, defenders),
    )
    attacker, defender = _leading(attacking, attackers), _leading(defending, defenders)

    planner = next((it.column for it in group if it.column.has_plan), None)
    has_plan = planner is not None and campaign.spend_plan(planner.nation)
    for assault in group:
        assault.column.has_plan = False
    attack = BattleForce(
        attackers,
        attacking.leader.offence if attacking else 0,
        has_plan,
        campaign.use_ammunition(attackers, defenders),
        campaign.air_cover(zone, month.friends(attacker)),
    )
    defence = BattleForce(
        defenders,
        defending.leader.defence if defending else 0,
        campaign.defence_plan(zone, holding),
        campaign.use_ammunition(defenders, attackers),
    )
    sides = matchup(month, zone, attack, defence, campaign.dug(zone))
    fight = odds.roll_fight(
        month.tables.land,
        sides.attacker,
        sides.defender,
        lambda die: month.roll(die, f"battle {zone}"),
    )
    air = air_strength(month, attack), air_strength(month, defence)
    attacker_lost = _take_losses(campaign, zone, attackers, fight.attacker_losses, air)
    defender_lost = _take_losses(campaign, zone, defenders, fight.defender_losses, air[::-1])

    standing = [
        unit_count(bodies_of_roles(static, side, *GROUND)) for side in (attackers, defenders)
    ]
    rolled = "taken" if standing[0] and (fight.is_taken or not standing[1]) else "held"
    text = f"The attack of {static.the_nation(attacker)} on {static.the_zone(zone)}"
    choices = ("taken", "held") if standing[0] else ("held",)
    is_taken = month.decide(f"battle {zone} {attacker}", text, rolled, choices) == "taken"
    if min(map(unit_count, began)) * 2 >= _NOTABLE:
        winner, loser = (attacker, defender) if is_taken else (defender, attacker)
        month.change_morale(winner, month.tables.morale.victory, "victories")
        month.change_morale(loser, -month.tables.morale.victory, "defeats")
    campaign.note_battle(zone)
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


def _take_losses(
    campaign: CampaignState, zone: str, bodies: list[Body], losses: float, air: tuple[float, float]
) -> Units:
    month, static, purpose = campaign.month, campaign.static, f"losses {zone}"

    def on_ground(model: str) -> float:
        role = static.type_of(model).role
        return _GUN_EXPOSURE if role in GUNS else role in GROUND

    lost = take_losses(month, bodies, losses, "battles", purpose, on_ground)
    if all(air) and month.weather(zone).can_fly:
        share = month.tables.land.air_losses / 100 * air[1] / sum(air)
        wings = unit_count(bodies_of_roles(static, bodies, *AIR_ROLES)) * share
        in_air = take_losses(
            month, bodies, wings, "battles", purpose, lambda it: static.type_of(it).is_air
        )
        return add_counts(lost, in_air)
    return lost
