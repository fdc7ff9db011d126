"""Sorties: scouting and bombing by aircraft and airships, and shelling by long-range guns."""

from marchland.rulesets.great_war.data.rows import AIR_ROLES
from marchland.rulesets.great_war.phrases import amounts
from marchland.rulesets.great_war.war.losses import suffer
from marchland.rulesets.great_war.war.staff import Flight
from marchland.rulesets.great_war.war.theatre import Theatre
from marchland.rulesets.great_war.war.troops import (
    Body,
    adjective,
    of_roles,
    only,
    present,
    size,
    total,
    without,
)

# No more than this many wings can set upon each raider.
_MOST_FIGHTERS = 3


def fly(theatre: Theatre, flight: Flight) -> None:
    month, world, (order, body) = theatre.month, theatre.world, flight
    nation, target = body.nation, order.target
    flyers = only(world, [body], *AIR_ROLES)
    guns = without(body.units, of_roles(world, body.units, *AIR_ROLES))
    if flyers and not (month.weather(target).can_fly and month.weather(body.zone).can_fly):
        month.trim(nation, order, "The weather kept the aircraft on the ground.")
        flyers = []
    if flyers:
        _meet_fighters(theatre, flyers, target)
    wings = flyers[0].units if flyers else {}
    if wings and target not in month.nations[nation].scouted:
        month.nations[nation].scouted.append(target)
    if order.mission == "scout":
        theatre.scouts[target][nation] += round(100 * total(world, wings, "attack"))
    elif wings or guns:
        _bomb(theatre, Body(nation, body.zone, wings | guns), target, bool(wings))


def _meet_fighters(theatre: Theatre, flyers: list[Body], target: str) -> None:
    month, world, nation = theatre.month, theatre.world, flyers[0].nation
    fighters = present(month, target, month.enemies[nation], "aircraft")
    fire = sum(total(world, it.units, "defence") for it in fighters)
    hull = total(world, flyers[0].units, "defence") / size(flyers)
    meeting = min(fire / max(hull, 0.1), _MOST_FIGHTERS * size(flyers))
    number = meeting * month.tables.air.shot_down / 100
    if lost := suffer(month, flyers, number, "shot down", f"fighters {nation} {target}"):
        text = f"{world.described(lost)} shot down over {world.at(target)}"
        month.tell([nation, *(it.nation for it in fighters)], "air", text, regions=[target])


def _bomb(theatre: Theatre, body: Body, target: str, is_by_air: bool) -> None:
    month, world, rules = theatre.month, theatre.world, theatre.month.tables.air
    nation, victim = body.nation, month.holder(target)
    shells = theatre.issue_shells([body], [body]).get(nation, 1)
    chance = min(90, round(total(world, body.units, "bombs") * rules.bombing * shells))
    face = month.roll(100, f"raid {nation} {target}")
    figures = {"chance": chance, "won": int(face <= chance), "sides": 100}
    dice = f"Rolled {face}, needing {chance} or less."
    if face > chance:
        text = f"The raid on {world.at(target)} did no harm"
        month.tell(nation, "raid", text, dice, regions=[target], faces=[face], figures=figures)
        return
    harm = "The damage is slight."
    if month.industry(target):
        burnt = month.take(victim, "raids", rules.raid_damage)
        if face <= chance // 3:
            until = max(month.state.stopped.get(target, 0), month.state.month + 1)
            month.state.stopped[target] = until
        harm = "Its works will stand idle for a month." if face <= chance // 3 else "Stores burned."
        if any(burnt.values()):
            month.tell(victim, "raid", f"The raid on {world.at(target)} cost {amounts(burnt)}")
    if world.land[target].city:
        month.cheer(victim, -rules.raid_morale, "raids")
    text = f"The raid on {world.at(target)} struck home"
    month.tell(nation, "raid", text, dice, regions=[target], faces=[face], figures=figures)
    deed = "aircraft bomb" if is_by_air else "guns shell"
    headline = f"{adjective(world, nation)} {deed} {world.land[target].city or world.at(target)}"
    month.press("military", "raid", nation, headline, harm, regions=[body.zone, target])
