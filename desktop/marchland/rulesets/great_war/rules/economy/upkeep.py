"""What people, industry and forces use up each month, and what happens when it is lacking (7.3)."""

import math
from collections import Counter, defaultdict

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy.market import buy_shortfall
from marchland.rulesets.great_war.rules.economy.production import industry, population
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.tables.ids import GOODS, Good, Item

SHORTAGES: dict[Good, str] = {
    "oil": "Aircraft, tanks and submarines cannot move.",
    "minerals": "Trains stand still, ships stay near their coasts, and factories run slow.",
    "steel": "Worn guns and plates are not replaced, so nothing can be upgraded or fortified.",
    "ammo": "The guns are rationed.",
    "utilities": "Nothing is being repaired, and the people feel it.",
    "supplies": "The people are hungry.",
}


def monthly_upkeep(board: Board, nation: str) -> dict[Item, int]:
    """Return a nation's upkeep for a month. A government in exile has none."""
    rules, own = board.tables.economy, board.nations[nation]
    if own.status == "exile":
        return {}
    active: Counter[str] = Counter()
    reserve: Counter[str] = Counter()
    for stack in own.forces.values():
        active.update(stack.units)
    for units in own.reserves.values():
        reserve.update(units)
    total: defaultdict[Item, float] = defaultdict(float)
    for counts, share in ((active, 1.0), (reserve, rules.reserve_upkeep / 100)):
        for model, count in counts.items():
            for item, rate in board.static.type_of(model).upkeep.items():
                total[item] += rate * count * share
    total["minerals"] += industry(board, nation) * rules.minerals_per_industry
    total["supplies"] += population(board, nation) * rules.food_eaten
    # Fractions are owed in full, but for the food that a fraction of the harvest matches.
    return {
        item: int(amount) if item == "supplies" else math.ceil(round(amount, 6))
        for item, amount in total.items()
        if amount
    }


def pay_upkeep(month: Month, nation: str) -> None:
    own, wanted = month.nations[nation], monthly_upkeep(month, nation)
    month.book(nation, "upkeep", {"money": wanted.pop("money", 0)}, -1)
    if own.buy_shortfalls:
        for good in sorted(GOODS, key=lambda good: good != "supplies"):
            buy_shortfall(month, nation, good, wanted.get(good, 0) - own.stock.get(good, 0))
    taken = month.take(nation, "upkeep", wanted)
    before, own.shortages = own.shortages, []
    for good in GOODS:
        if lack := wanted.get(good, 0) - taken.get(good, 0):
            own.shortages.append(good)
            _apply_shortage(month, nation, good, lack, wanted[good])
    if new := [good for good in own.shortages if good not in before and good in _NEWS]:
        headline, text = _NEWS[new[-1]]
        month.print_news(
            "economic", "shortage", nation, f"{headline} {month.static.the_nation(nation)}", text
        )


_NEWS: dict[Good, tuple[str, str]] = {
    "minerals": ("Coal famine in", "Furnaces are banked and trains withdrawn."),
    "supplies": ("Bread queues in", "Travellers report that the shops are bare."),
}


def _apply_shortage(month: Month, nation: str, good: Good, lack: int, wanted: int) -> None:
    """Lower morale for a shortage: by a quarter at the first unit, and in full at three quarters."""
    rules = month.tables.morale
    harm = rules.shortage.get(good, 0) * min(1, 0.25 + lack / wanted)
    if good == "minerals" and month.is_winter(nation):
        harm *= rules.winter_shortage / 100
    month.change_morale(nation, -harm, "shortages")
    month.notify(
        nation, "shortage", f"Upkeep is short of {lack} {good}", SHORTAGES[good], page="alert"
    )


def desert(month: Month, nation: str, percent: float, purpose: str) -> dict[str, int]:
    """Remove a share of the active infantry, militia and cavalry, and return those units."""
    return remove_share(
        month, nation, ("infantry", "militia", "cavalry"), percent, "desertion", purpose
    )


def remove_share(
    month: Month, nation: str, roles: tuple[str, ...], percent: float, reason: str, purpose: str
) -> dict[str, int]:
    """Remove a share of the units with these roles, at least one, and return them."""
    units = [
        (zone, model)
        for zone in month.nations[nation].forces
        for model, count in month.with_roles(nation, zone, *roles).items()
        for _ in range(count)
    ]
    lost: Counter[str] = Counter()
    for _ in range(max(1, round(len(units) * percent / 100)) if units and percent else 0):
        zone, model = units.pop(month.roll(len(units), purpose) - 1)
        month.remove_units(nation, zone, {model: 1}, reason)
        lost[model] += 1
    return lost


def apply_depression(month: Month, nation: str) -> None:
    """Lower morale more for each month in deficit, until at length the unpaid troops desert."""
    own, rules = month.nations[nation], month.tables.economy
    if own.stock.get("money", 0) >= 0:
        own.depression = 0
        return
    own.depression += 1
    month.change_morale(nation, -month.tables.morale.depression * own.depression, "depression")
    remedy = "Raise taxes, borrow, sell goods or disband units."
    month.notify(nation, "depression", "The treasury is in deficit", remedy, page="alert")
    if own.depression == 1:
        headline = f"Depression in {month.static.the_nation(nation)}"
        month.print_news(
            "economic", "depression", nation, headline, "The treasury has stopped payment."
        )
    if own.depression > rules.depression_months and (
        lost := desert(month, nation, rules.depression_desertion, f"unpaid {nation}")
    ):
        pay = sum(month.static.type_of(it).upkeep.get("money", 0) * n for it, n in lost.items())
        month.book(nation, "desertion", {"money": int(pay * own.depression)})
        text = f"Unpaid troops have deserted: {month.static.describe_units(lost)}"
        month.notify(nation, "desertion", text, "Their back pay is saved.", page="alert")
