"""The end of a war, and the return of troops from land where they may no longer stand."""

from collections.abc import Iterable

from marchland.mapping.graph import steps_from
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.text import join_words

_STANDING_AFTER_WAR = 5


def side_of(board: Board, nation: str) -> list[str]:
    """Return a nation and the minors that it controls, for which it makes peace too."""
    return [nation, *board.controlled_minors(nation)]


def end_war(month: Month, first: str, second: str) -> None:
    """End a war, begin the truce and send captured leaders home. Land is left as it is."""
    state, rules = month.state, month.tables.diplomacy
    for nation, other in ((first, second), (second, first)):
        own = month.nations[nation]
        if state.wars.get(nation, {}).pop(other, None) and not state.wars[nation]:
            del state.wars[nation]
        own.truces[other] = state.month + rules.truce_months
        if own.casus_belli.get(other):
            del own.casus_belli[other]
        for leader in own.leaders.values():
            if leader.captor == other:
                leader.captor, leader.zone = "", own.seat
        if month.is_minor(nation) and other in month.static.seats:
            least = min(100, rules.war_standing + _STANDING_AFTER_WAR)
            own.standing[other] = max(month.standing(nation, other), least)
            if other not in own.grudges:
                own.grudges.append(other)
    month.refresh()


def cede(month: Month, zone: str, nation: str) -> None:
    """Make a nation the owner of a zone. A third nation that occupies the zone stays there."""
    state, former = month.state, month.owner(zone)
    if month.static.first_owners.get(zone) == nation:
        state.owners.pop(zone, None)
    else:
        state.owners[zone] = nation
    if state.holders.get(zone) in (nation, former):
        del state.holders[zone]
    month.refresh()
    if former and (own := month.nations[former]).seat == zone and own.status == "free":
        own.seat = next(iter(month.home(former)), month.static.capitals[former])


def make_peace(month: Month, first: str, second: str, *, keep_ground: bool) -> list[str]:
    """End the wars between two sides, and return the zones annexed. A capital always goes back."""
    pairs = [
        (one, other)
        for one in side_of(month, first)
        for other in side_of(month, second)
        if month.war(one, other)
    ]
    war, rules = month.war(first, second), month.tables.morale
    # A war that is declared only to be ended brings no relief.
    relief = min(1, (month.state.month - war.since) / rules.relief_months) if war else 0
    annexed = []
    for pair in pairs:
        end_war(month, *pair)
        for zone, holder in list(month.state.holders.items()):
            owner = month.owner(zone)
            if {holder, owner} != set(pair):
                continue
            if keep_ground and zone != month.static.capitals[owner]:
                cede(month, zone, holder)
                annexed.append(zone)
            else:
                del month.state.holders[zone]
        month.refresh()
    for nation in (first, second):
        if not any(month.is_seated(enemy) for enemy in month.enemies[nation]):
            is_great = month.is_seated(first) and month.is_seated(second)
            month.change_morale(nation, rules.peace * relief * is_great, "peace")
    return annexed


def changes_text(month: Month, zones: Iterable[str]) -> str:
    """Return text that says who got which of these zones."""
    gains: dict[str, list[str]] = {}
    for zone in zones:
        gains.setdefault(month.static.the_nation(month.owner(zone)), []).append(
            month.static.the_zone(zone)
        )
    lines = [
        month.static.sentence(f"{name} gains {join_words(places, most=5)}.")
        for name, places in gains.items()
    ]
    return " ".join(lines) or "The frontiers are to stand as before the war."


def withdraw_from_foreign_land(month: Month) -> None:
    """Move units and leaders off the land of nations that are not friends, to the nearest that is."""
    for nation, own in month.nations.items():
        posts = [*own.forces, *(it.zone for it in own.leaders.values() if it.zone)]
        friends = month.friends(nation)
        for zone in dict.fromkeys(posts):
            if month.holders.get(zone, nation) not in friends:
                _withdraw(month, nation, zone)


def _withdraw(month: Month, nation: str, zone: str) -> None:
    static, own = month.static, month.nations[nation]
    near = [it for it in steps_from(static.neighbours, [zone]) if month.is_friendly(it, nation)]
    near.sort(key=lambda it: month.holder(it) != nation)
    near += month.lands[nation]
    harbour = next((it for it in near if static.coasts[it]), next(iter(static.coasts[zone]), ""))
    camp = next(iter(near), "")
    stack = own.forces.get(zone)
    for model, count in list(stack.units.items()) if stack else ():
        if to := harbour if static.type_of(model).is_ship else camp:
            month.move_units(nation, zone, to, {model: count})
        else:
            month.remove_units(nation, zone, {model: count}, "internment")
    for leader in own.leaders.values():
        if leader.zone == zone:
            leader.zone = (harbour or camp) if leader.branch == "navy" else camp
    if stack:
        fate = f"have withdrawn to {static.the_zone(camp)}" if camp else "have been interned"
        month.notify(nation, "withdrawal", f"Your forces in {static.the_zone(zone)} {fate}")
