"""The war on shipping: surface raiders, submarines, and the escorts that hunt them."""

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war.combat.losses import take_losses
from marchland.rulesets.great_war.rules.war.combat.sea_battle import ships_sunk_by
from marchland.rulesets.great_war.rules.war.unit_groups import (
    Body,
    Units,
    bodies_in,
    level_factor,
    sum_stat,
    unit_count,
)

# No more than this many escorts can hunt each flotilla.
_MOST_HUNTERS = 3


def submarine_threat(board: Board, sea: str, victim: str) -> float:
    """Return the enemy's flotillas in a sea, weighted by level and orders, less the victim's convoys."""
    flotillas = 0.0
    for nation, _, units in bodies_in(board, sea, board.enemies[victim], "submarine"):
        is_ruthless = board.nations[nation].unrestricted_submarines
        zeal = board.tables.sea.unrestricted / 100 if is_ruthless else 1
        flotillas += zeal * sum(level_factor(board.static, model) * n for model, n in units.items())
    if not flotillas or board.is_frozen(sea):
        return 0
    return flotillas * max(0, 1 - board.effect(victim, "convoy") / 100)


def expected_sinkings(board: Board, sea: str, victim: str) -> float:
    """Return the merchant fleets or transports that submarines sink there in an average month."""
    return submarine_threat(board, sea, victim) * board.tables.sea.submarine / 100


def raid_shipping(month: Month) -> None:
    for sea in month.static.waters:
        if len(month.stacks.get(sea, ())) > 1 and not month.is_frozen(sea):
            _sink_merchants(month, sea)
            for body in bodies_in(month, sea, month.static.names, "submarine"):
                _duel(month, body)
    _anger_neutrals(month)


def _sink_merchants(month: Month, sea: str) -> None:
    static = month.static
    fleets = [
        it for it in bodies_in(month, sea, static.names, "merchant") if month.enemies[it.nation]
    ]
    everybody = unit_count(fleets)
    for body in fleets:
        nation, share = body.nation, unit_count([body]) / everybody
        by_raiders = sea in month.nations[nation].closed_seas
        number = expected_sinkings(month, sea, nation) * share
        number += unit_count([body]) * month.tables.sea.raider / 100 * by_raiders
        if sunk := take_losses(month, [body], number, "sunk", f"shipping {nation} {sea}"):
            cause = "Enemy cruisers" if by_raiders else "Submarines"
            text = f"{cause} have cost {static.the_nation(nation)} {static.describe_units(sunk)}."
            headline = f"Shipping sunk in {static.the_zone(sea)}"
            month.print_news("battles", "shipping", nation, headline, text, regions=[sea])


def _duel(month: Month, submarines: Body) -> None:
    static, rules, (nation, sea, _) = month.static, month.tables.sea, submarines
    if not (warships := bodies_in(month, sea, month.enemies[nation], "warship")):
        return
    purpose = f"submarines {nation} {sea}"
    escorts = sum(sum_stat(static, body.units, "escort") for body in warships)
    hunted = min(escorts, _MOST_HUNTERS * unit_count([submarines])) * rules.submarine_hunt / 100
    damage = (
        sum_stat(static, submarines.units, "torpedoes") * rules.lethality * rules.ambush / 10_000
    )
    sunk = take_losses(month, warships, ships_sunk_by(static, warships, damage), "sunk", purpose)
    _report(month, nation, sea, sunk, take_losses(month, [submarines], hunted, "sunk", purpose))


def _report(month: Month, nation: str, sea: str, sunk: Units, lost: Units) -> None:
    static, whose = month.static, month.static.the_nation(nation)
    lines = [
        *[f"The submarines of {whose} have sunk {static.describe_units(sunk)}."] * bool(sunk),
        *[f"Escorts have cost {whose} {static.describe_units(lost)}."] * bool(lost),
    ]
    if lines:
        headline = f"{'Torpedoed' if sunk else 'Submarines hunted down'} in {static.the_zone(sea)}"
        month.print_news("battles", "submarines", nation, headline, " ".join(lines), regions=[sea])


def _anger_neutrals(month: Month) -> None:
    """Lower standing with the minors on seas of unrestricted war, but stop short of war."""
    static, least = month.static, month.tables.diplomacy.war_standing + 1
    for nation in month.seated:
        found = month.nations[nation]
        if not (found.unrestricted_submarines and month.enemies[nation]):
            continue
        seas = (it for it in found.forces if month.with_roles(nation, it, "submarine"))
        shores = {month.holder(zone) for sea in seas for zone in static.shores.get(sea, ())}
        for minor in filter(month.is_minor, sorted(shores - {""})):
            if not month.enemies[minor] and (standing := month.standing(minor, nation)) > least:
                lowered = max(least, standing - month.tables.sea.neutral_anger)
                month.nations[minor].standing[nation] = lowered
