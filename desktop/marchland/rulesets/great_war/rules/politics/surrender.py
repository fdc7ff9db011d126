"""Loot, the capture of a government, surrender and liberation (4.6, 4.7)."""

from collections import Counter

from marchland.mapping.graph import steps_from
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy import pacts, peace
from marchland.rulesets.great_war.rules.politics.capitulation import capitulate
from marchland.rulesets.great_war.rules.politics.claims import claims_on
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.tables.ids import MONEY_AND_GOODS, Item
from marchland.rulesets.great_war.text.order_text import goods_text


def must_surrender(board: Board, nation: str) -> bool:
    static = board.static
    cities = static.objectives[nation]
    return (
        board.is_hostile(static.capitals[nation], nation)
        and not any(board.industry(zone) for zone in board.home(nation))
        and sum(board.is_hostile(zone, nation) for zone in cities) >= len(cities) // 2 + 1
    )


def resolve_surrenders(month: Month) -> None:
    """Resolve loot, captures and surrenders, judging all on the map as the battles left it."""
    present = [nation for nation, own in month.nations.items() if own.status != "out"]
    for nation in present:
        _watch_capital(month, nation)
    beaten = {
        nation: month.holder(month.static.capitals[nation])
        for nation in present
        if month.nations[nation].status == "free" and must_surrender(month, nation)
    }
    for nation, victor in beaten.items():
        if month.war(nation, victor):
            _surrender(month, nation, victor)
    for nation in present:
        own = month.nations[nation]
        if own.status == "exile" and month.is_hostile(own.seat, nation):
            _end_exile(month, nation)
        is_held = month.is_seated(nation) and own.status == "free" and own.is_captured
        if (
            is_held
            and 0 < month.tables.defeat.captivity_months <= month.state.month - own.captured_in
        ):
            capitulate(month, nation, "Its captive ministers have signed.")


def _watch_capital(month: Month, nation: str) -> None:
    static, own = month.static, month.nations[nation]
    capital, name = static.capitals[nation], static.the_nation(nation)
    is_lost = month.is_hostile(capital, nation)
    if is_lost and not own.is_looted:
        _loot(month, nation, month.holder(capital))
    own.is_looted = is_lost
    if own.status == "exile" and month.holder(capital) == nation:
        own.status, own.seat = "free", capital
        month.change_morale(nation, month.tables.morale.liberation, "liberation")
        text = f"Its government is back in {static.land[capital].city}."
        month.print_news(
            "general", "liberation", nation, f"{name} is free", text, regions=(capital,)
        )
    if month.is_minor(nation) and month.is_hostile(own.seat, nation):
        own.seat = _refuge(month, nation) or own.seat
    _watch_government(month, nation)


def _watch_government(month: Month, nation: str) -> None:
    """Capture a government whose seat the enemy holds, and free one whose seat he has lost."""
    static, own, now = month.static, month.nations[nation], month.state.month
    name, place = static.the_nation(nation), static.the_zone(own.seat)
    was_captured, own.is_captured = own.is_captured, month.is_hostile(own.seat, nation)
    own.captured_in = (own.captured_in or now) * own.is_captured
    if own.is_captured:
        own.disrupted, own.calls = max(own.disrupted, now + 1), []
    if own.is_captured == was_captured or not month.is_seated(nation):
        return
    if own.is_captured:
        text = f"Its ministers were taken in {place}."
        month.print_news("general", "capture", nation, f"Government of {name} captured", text)
        detail = "Your army fights on, but the government can only make peace."
        if months := month.tables.defeat.captivity_months:
            last = static.calendar.name(now + months)
            detail += (
                f" Retake {place} by the end of {last}, or it signs away what the enemy claims."
            )
        month.notify(nation, "capture", "Your government has been captured", detail, page="alert")
    else:
        text = f"Its ministers are back at work in {place}."
        month.print_news("general", "liberation", nation, f"Government of {name} freed", text)


def _refuge(board: Board, minor: str) -> str:
    """Return the nearest capital of a power that fights on its side."""
    powers = [it for it in board.friends(minor) if board.is_seated(it) and board.enemies[it]]
    steps = steps_from(board.static.neighbours, [board.static.capitals[minor]])
    seats = (board.static.capitals[power] for power in powers)
    safe = (zone for zone in seats if zone in steps and board.is_friendly(zone, minor))
    return min(safe, key=steps.__getitem__, default="")


def _loot(month: Month, nation: str, captor: str) -> None:
    """Loot a capital. What is kept rounds up, and what is captured down. Deposits are safe."""
    if not month.is_seated(nation):
        return
    rules, stock = month.tables.defeat, month.nations[nation].stock
    captured: dict[Item, int] = {}
    lost: dict[Item, int] = {}
    for item in MONEY_AND_GOODS:
        have, is_money = max(0, stock.get(item, 0)), item == "money"
        kept = -(-have * (rules.kept_money if is_money else rules.kept_goods) // 100)
        share = rules.captured_money if is_money else rules.captured_goods
        lost[item], captured[item] = have - kept, min(have - kept, have * share // 100)
    month.book(nation, "loot", lost, -1)
    month.notify(nation, "loot", f"With the capital you lost {goods_text(lost)}", page="alert")
    if month.is_seated(captor):
        month.book(captor, "loot", captured)
        month.notify(
            captor,
            "loot",
            f"In the capital of {month.static.the_nation(nation)} you took {goods_text(captured)}",
        )


def _surrender(month: Month, nation: str, victor: str) -> None:
    static, own = month.static, month.nations[nation]
    is_exile = not own.is_captured and month.holder(own.seat) != nation
    own.status, own.has_capitulated = "exile" if is_exile else "out", True
    own.arrivals, own.journeys = {}, []
    for units in own.reserves.values():
        month.count_units(nation, "surrender", units, -1)
    own.reserves = {}
    fates = _lay_down_arms(month, nation, victor, is_exile=is_exile)
    _hand_over(month, nation, victor, whole=not is_exile)
    if is_exile:
        city = static.land[own.seat].city or static.the_zone(own.seat)
        text = f"Its government will carry on the war from {city}."
    else:
        text = "Its government has signed without conditions, and is out of the war."
        _dissolve(month, nation)
    month.refresh()
    headline = f"{static.the_nation(nation)} surrenders to {static.the_nation(victor)}"
    capital = static.capitals[nation]
    month.print_news(
        "diplomatic",
        "surrender",
        nation,
        headline,
        f"{text}{fates}",
        regions=(capital,),
        about=(nation, victor),
    )


def _end_exile(month: Month, nation: str) -> None:
    own = month.nations[nation]
    victor = month.holder(own.seat)
    own.status = "out"
    fates = _lay_down_arms(month, nation, victor, is_exile=False)
    _hand_over(month, nation, victor, whole=True)
    _dissolve(month, nation)
    headline = f"Exiled government of {month.static.the_nation(nation)} captured"
    month.print_news("diplomatic", "surrender", nation, headline, f"Its war is over.{fates}")


_SHIPS_FATES = ("Handed over", "Interned in neutral ports", "Scuttled")


def _lay_down_arms(month: Month, nation: str, victor: str, *, is_exile: bool) -> str:
    """Disarm a nation and return text on its units' fates. Those that pass a check go into exile."""
    static, own = month.static, month.nations[nation]
    spirit = month.band(nation).holds_out * is_exile
    fates: dict[str, Counter[str]] = {}
    for zone, stack in list(own.forces.items()):
        for model, count in list(stack.units.items()):
            stay = sum(month.chance(spirit, f"holding out {nation}") for _ in range(count))
            month.remove_units(nation, zone, {model: count - stay}, "surrender")
            if static.type_of(model).is_ship:
                for _ in range(count - stay):
                    fate = month.pick(_SHIPS_FATES, f"fleet {nation}")
                    fates.setdefault(fate, Counter())[model] += 1
                    if fate == _SHIPS_FATES[0]:
                        month.add_units(victor, zone, {model: 1}, "prizes")
            elif stay and zone in static.homelands[nation]:
                month.move_units(nation, zone, own.seat, {model: stay})
                fates.setdefault("Escaped", Counter())[model] += stay
    for leader in own.leaders.values():
        if leader.zone in static.homelands[nation]:
            leader.zone = own.seat
    return "".join(
        f" {fate}: {static.describe_units(units)}." for fate, units in sorted(fates.items())
    )


def _hand_over(month: Month, nation: str, victor: str, *, whole: bool) -> None:
    """Give the victor the homeland, and with `whole` the colonies, unless the loser's friends hold it.

    Of a nation that is out, the victor's friends get what they claim.
    """
    claims = claims_on(month, nation, dict.fromkeys(month.lands[nation])) if whole else {}
    for zone in list(month.lands[nation]):
        owner = month.owner(zone)
        if not whole and zone not in month.static.homelands[nation]:
            continue
        guards = [
            it for it in month.stacks.get(zone, ()) if it in month.enemies[victor] and it != nation
        ]
        heir = claims[zone] if claims.get(zone) in month.friends(victor) else victor
        if owner != nation and month.nations[owner].status != "out":
            del month.state.holders[zone]
        else:
            month.state.holders[zone] = guards[0] if guards else heir
    month.refresh()


def _dissolve(month: Month, nation: str) -> None:
    own = month.nations[nation]
    for enemy in list(month.enemies[nation]):
        peace.end_war(month, nation, enemy)
    for _, treaty in month.treaties_of(nation):
        pacts.remove_treaty(month, treaty)
    for client in month.controlled_minors(nation):
        month.nations[client].controller = ""
    own.controller, own.leaders, own.offers, own.calls, own.arrivals = "", {}, {}, [], {}
    month.refresh()
