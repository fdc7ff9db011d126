"""Reserves, mobilisation, disbanding, and the militia's standing down (3.3, 7.18)."""

from collections import Counter
from collections.abc import Mapping

from marchland.rulesets.great_war.actions import Disband, Mobilise
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import OrderHandler, require

RESERVE_ROLES = ("infantry", "cavalry", "artillery")
# A call-up of this share of the army is a general mobilisation.
_GENERAL = 0.25


def _to_reserve(month: Month, nation: str, zone: str, units: Mapping[str, int]) -> None:
    reserves = month.nations[nation].reserves
    if merged := Counter(reserves.get(zone, {})) + Counter(units):
        reserves[zone] = dict(merged)


def hold_back_half(month: Month, nation: str) -> None:
    """Put half of each type in reserve, from every zone alike. An odd unit stays active."""
    seen: Counter[str] = Counter()
    for zone in sorted(month.nations[nation].forces):
        held = {}
        for model, count in month.with_roles(nation, zone, *RESERVE_ROLES).items():
            held[model] = (seen[model] + count) // 2 - seen[model] // 2
            seen[model] += count
        month.lift_units(nation, zone, held)
        _to_reserve(month, nation, zone, held)


def _check_mobilisation(month: Month, nation: str, order: Mobilise) -> None:
    reserves = month.nations[nation].reserves
    require(reserves, "You have no reserves.")
    if order.zone:
        require(
            order.zone in reserves, f"You have no reserves in {month.static.the_zone(order.zone)}."
        )


def _note_mobilisation(month: Month, nation: str, order: Mobilise) -> None:
    for zone in [order.zone] if order.zone else month.nations[nation].reserves:
        month.used[nation, "mobilising", zone] = 1


def mobilise_reserves(month: Month) -> None:
    """Put on the map the reserves that were called up, and all those of a minor at war.

    The reserves of a zone that was lost gather again in the homeland, while any of it is free.
    """
    for nation, own in month.nations.items():
        is_general = month.is_minor(nation) and month.enemies[nation]
        called: Counter[str] = Counter()
        for zone in list(own.reserves):
            is_called = is_general or month.used[nation, "mobilising", zone]
            is_lost = not month.is_friendly(zone, nation)
            if not is_called and not is_lost:
                continue
            units = own.reserves.pop(zone)
            place = next(iter(month.home(nation)), "") if is_lost else zone
            if not place:
                month.count_units(nation, "surrender", units, -1)
            elif is_called:
                month.put_units(nation, place, units)
                called.update(units)
            else:
                _to_reserve(month, nation, place, units)
        if called:
            _report(month, nation, called)


def _report(month: Month, nation: str, called: Mapping[str, int]) -> None:
    month.notify(nation, "mobilisation", f"Mobilised: {month.static.describe_units(called)}")
    own = month.nations[nation]
    active = sum(sum(month.with_roles(nation, it, *RESERVE_ROLES).values()) for it in own.forces)
    if own.reserves or sum(called.values()) < active * _GENERAL:
        headline, text = "Reservists recalled in", "The ministry speaks of a precaution."
    else:
        headline, text = "General mobilisation in", "The railways are in the army's hands."
    month.print_news("military", "mobilisation", nation, headline, text, ending=nation)


def _check_disbandment(month: Month, nation: str, order: Disband) -> None:
    static, there = month.static, month.units(nation, order.zone)
    require(order.units, "Name the units.")
    for unit, count in order.units.items():
        have = static.count_text(unit, there.get(unit, 0))
        require(count <= there.get(unit, 0), f"You have {have} in {static.the_zone(order.zone)}.")
        if order.to_reserve:
            message = "Only infantry, cavalry and artillery go into reserve."
            require(static.units[unit].role in RESERVE_ROLES, message)
    if order.to_reserve:
        require(order.zone in month.home(nation), "Units go into reserve only in the homeland.")
    require(not month.nations[nation].forces[order.zone].cut_off, "These units are cut off.")


def _disband(month: Month, nation: str, order: Disband) -> None:
    units = month.best_units(nation, order.zone, order.units)
    if order.to_reserve:
        month.lift_units(nation, order.zone, units)
        _to_reserve(month, nation, order.zone, units)
    else:
        _send_home(month, nation, order.zone, units)


def _send_home(month: Month, nation: str, zone: str, units: Mapping[str, int]) -> None:
    month.remove_units(nation, zone, units, "disbanding")
    if month.is_seated(nation):
        men = sum(month.static.type_of(model).men * count for model, count in units.items())
        month.book(nation, "disbanding", {"men": men})


def disband_militia(month: Month) -> None:
    """Disband the militia of each nation at peace, even that still in training."""
    for nation, own in month.nations.items():
        if month.enemies[nation]:
            continue
        militia = {zone: month.with_roles(nation, zone, "militia") for zone in own.forces}
        for zone, units in militia.items():
            if units:
                _send_home(month, nation, zone, units)
        for number, arrival in list(own.arrivals.items()):
            if (kind := month.static.units[arrival.unit]).role == "militia":
                del own.arrivals[number]
                month.book(nation, "disbanding", {"men": kind.men * arrival.count})
        if any(militia.values()):
            month.notify(nation, "militia", "With the peace, the militia has stood down")


MOBILISE = OrderHandler(
    kind=Mobilise, check=_check_mobilisation, enter=_note_mobilisation, subject=lambda it: it.zone
)
DISBAND = OrderHandler(kind=Disband, check=_check_disbandment, enter=_disband)
