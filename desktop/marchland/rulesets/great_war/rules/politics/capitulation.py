"""The peace by claims that follows a collapse of morale, or a government's long captivity."""

from marchland.rulesets.great_war.rules.diplomacy import pacts, peace
from marchland.rulesets.great_war.rules.politics.claims import claims_on
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.tables.ids import ALLIANCES


def capitulate(month: Month, nation: str, cause: str) -> None:
    """Make peace with all of a nation's enemies, who get what they claim. It stays in the game.

    `cause` is the sentence with which the press explains it.
    """
    own, enemies = month.nations[nation], list(month.enemies[nation])
    awards = _awards(month, nation)
    for _, treaty in month.treaties_of(nation):
        if treaty.kind in ALLIANCES:
            pacts.remove_treaty(month, treaty)
    # A power signs for the minors that it controls, so they come last.
    for enemy in sorted(enemies, key=lambda it: bool(month.nations[it].controller)):
        peace.make_peace(month, nation, enemy, keep_ground=False)
    until = month.state.month + month.tables.defeat.dictated_truce
    for enemy in enemies:
        last = max(until, own.truces.get(enemy, 0))
        own.truces[enemy] = month.nations[enemy].truces[nation] = last
    for zone, victor in awards.items():
        month.state.holders.pop(zone, None)
        peace.cede(month, zone, victor)
    _pay_indemnity(month, nation, [it for it in enemies if month.is_seated(it)])
    for id_ in (nation, *enemies):
        if not month.is_hostile(month.nations[id_].seat, id_):
            month.nations[id_].is_captured, month.nations[id_].captured_in = False, 0
    own.has_capitulated, own.draft, own.guests = True, False, []
    own.morale, own.calls = max(own.morale, month.tables.morale.new_regime), []
    if month.holder(own.seat) != nation:
        own.seat = month.static.capitals[nation]
    month.morale_changes.pop(nation, None)
    text = (
        f"{cause} It leaves its allies and pays an indemnity. {peace.changes_text(month, awards)}"
    )
    headline = f"{month.static.the_nation(nation)} lays down its arms"
    month.print_news(
        "diplomatic", "surrender", nation, headline, text, regions=awards, about=[nation]
    )


def _awards(month: Month, nation: str) -> dict[str, str]:
    """Return who gets which of the loser's zones, its conquests of nations that are out included."""
    side, enemies = peace.side_of(month, nation), month.enemies[nation]
    capitals = {month.static.capitals[it] for it in side}
    zones = {
        zone: None
        for zone, holder in month.holders.items()
        if zone not in capitals
        and (holder in side or holder in enemies)
        and (
            month.owner(zone) in side
            or (holder in side and month.nations[month.owner(zone) or holder].status == "out")
        )
    }
    return claims_on(month, nation, zones)


def _pay_indemnity(month: Month, nation: str, victors: list[str]) -> None:
    money = max(0, month.nations[nation].stock.get("money", 0))
    indemnity = money * month.tables.defeat.captured_money // 100
    for victor in victors:
        paid = month.take(nation, "indemnity", {"money": indemnity // len(victors)})
        month.book(victor, "indemnity", paid)
