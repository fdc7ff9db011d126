"""Sorties: scouting and bombing by aircraft and airships, and shelling by long-range guns."""

from marchland.rulesets.great_war.rules.war.campaign_state import CampaignState
from marchland.rulesets.great_war.rules.war.combat.losses import take_losses
from marchland.rulesets.great_war.rules.war.movement.order_allocator import Flight
from marchland.rulesets.great_war.rules.war.unit_groups import (
    Body,
    adjective,
    bodies_in,
    bodies_of_roles,
    of_roles,
    subtract_counts,
    sum_stat,
    unit_count,
)
from marchland.rulesets.great_war.tables.rows import AIR_ROLES
from marchland.rulesets.great_war.text.order_text import goods_text

# No more than this many wings can set upon each raider.
_MOST_FIGHTERS = 3


def run_sortie(campaign: CampaignState, flight: Flight) -> None:
    month, static, (order, body) = campaign.month, campaign.static, flight
    nation, target = body.nation, order.target
    flyers = bodies_of_roles(static, [body], *AIR_ROLES)
    guns = subtract_counts(body.units, of_roles(static, body.units, *AIR_ROLES))
    if flyers and not (month.weather(target).can_fly and month.weather(body.zone).can_fly):
        month.report_trimmed(nation, order, "The weather kept the aircraft on the ground.")
        flyers = []
    if flyers:
        _meet_fighters(campaign, flyers, target)
    wings = flyers[0].units if flyers else {}
    if wings and target not in month.nations[nation].scouted:
        month.nations[nation].scouted.append(target)
    if order.mission == "scout":
        campaign.scouts[target][nation] += round(100 * sum_stat(static, wings, "attack"))
    elif wings or guns:
        _bomb(campaign, Body(nation, body.zone, wings | guns), target, bool(wings))


def _meet_fighters(campaign: CampaignState, flyers: list[Body], target: str) -> None:
    month, static, nation = campaign.month, campaign.static, flyers[0].nation
    fighters = bodies_in(month, target, month.enemies[nation], "aircraft")
    fire = sum(sum_stat(static, it.units, "defence") for it in fighters)
    hull = sum_stat(static, flyers[0].units, "defence") / unit_count(flyers)
    meeting = min(fire / max(hull, 0.1), _MOST_FIGHTERS * unit_count(flyers))
    number = meeting * month.tables.air.shot_down / 100
    if lost := take_losses(month, flyers, number, "shot down", f"fighters {nation} {target}"):
        text = f"{static.describe_units(lost)} shot down over {static.the_zone(target)}"
        month.notify([nation, *(it.nation for it in fighters)], "air", text, regions=[target])


def _bomb(campaign: CampaignState, body: Body, target: str, is_by_air: bool) -> None:
    month, static, rules = campaign.month, campaign.static, campaign.month.tables.air
    nation, victim = body.nation, month.holder(target)
    shells = campaign.use_ammunition([body], [body]).get(nation, 1)
    chance = min(90, round(sum_stat(static, body.units, "bombs") * rules.bombing * shells))
    face = month.roll(100, f"raid {nation} {target}")
    figures = {"chance": chance, "won": int(face <= chance), "sides": 100}
    dice = f"Rolled {face}, needing {chance} or less."
    if face > chance:
        text = f"The raid on {static.the_zone(target)} did no harm"
        month.notify(nation, "raid", text, dice, regions=[target], faces=[face], figures=figures)
        return
    harm = "The damage is slight."
    if month.industry(target):
        burnt = month.take(victim, "raids", rules.raid_damage)
        if face <= chance // 3:
            until = max(month.state.stopped.get(target, 0), month.state.month + 1)
            month.state.stopped[target] = until
        harm = "Its works will stand idle for a month." if face <= chance // 3 else "Stores burned."
        if any(burnt.values()):
            month.notify(
                victim, "raid", f"The raid on {static.the_zone(target)} cost {goods_text(burnt)}"
            )
    if static.land[target].city:
        month.change_morale(victim, -rules.raid_morale, "raids")
    text = f"The raid on {static.the_zone(target)} struck home"
    month.notify(nation, "raid", text, dice, regions=[target], faces=[face], figures=figures)
    deed = "aircraft bomb" if is_by_air else "guns shell"
    headline = (
        f"{adjective(static, nation)} {deed} {static.land[target].city or static.the_zone(target)}"
    )
    month.print_news("military", "raid", nation, headline, harm, regions=[body.zone, target])
