"""Runs a month of war in order, from the weather to the digging in."""

from collections.abc import Callable, Iterable

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.month import Month
from marchland.rulesets.great_war.news import capitalised
from marchland.rulesets.great_war.orders import Defend, Move, Order, Sortie
from marchland.rulesets.great_war.war import supply
from marchland.rulesets.great_war.war.air import fly
from marchland.rulesets.great_war.war.blockade import settle_seas
from marchland.rulesets.great_war.war.columns import Column
from marchland.rulesets.great_war.war.dispatches import report_occupations
from marchland.rulesets.great_war.war.leaders import rejoin
from marchland.rulesets.great_war.war.marches import travel
from marchland.rulesets.great_war.war.offensives import Offensives
from marchland.rulesets.great_war.war.raiding import raid_shipping
from marchland.rulesets.great_war.war.staff import Staff
from marchland.rulesets.great_war.war.theatre import Theatre
from marchland.rulesets.great_war.war.voyages import Voyages
from marchland.rulesets.great_war.war.weather import roll_weather

# What a minor nation orders for itself.
Autopilot = Callable[[str], Iterable[Move]]


def campaign(month: Month, autopilot: Autopilot) -> None:
    """Carry out all military orders, which are read against the same board before anything moves."""
    staffs = _staffs(month)
    resumed = {id(column) for staff in staffs.values() for column in staff.columns}
    _read_orders(month, staffs, autopilot)
    roll_weather(month)
    month.state.battles = []
    theatre = Theatre(month)
    for nation, found in month.nations.items():
        found.scouted, found.journeys = [], []
        if month.enemies[nation] and (staff := staffs.get(found.controller or nation)):
            theatre.idle |= {(nation, zone): staff.free(nation, zone) for zone in found.forces}
    for nation, staff in staffs.items():
        for zone in staff.planned:
            theatre.planned[zone].append(nation)

    for staff in staffs.values():
        for flight in staff.flights:
            fly(theatre, flight)
    columns = [column for staff in staffs.values() for column in staff.columns]
    landings = Voyages(theatre, list(filter(_is_afloat, columns))).run()
    marches = (
        travel(theatre, it, is_resumed=id(it) in resumed) for it in columns if not _is_afloat(it)
    )
    Offensives(theatre, [it for it in marches if it] + landings).run()
    report_occupations(month, theatre.occupied)

    supply.withdraw_stranded(theatre)
    settle_seas(month)
    raid_shipping(month)
    supply.feed(month)
    supply.dig_in(theatre)
    rejoin(month)


def _is_afloat(column: Column) -> bool:
    return column.means == "ship" or bool(column.ships)


def _staffs(month: Month) -> dict[str, Staff]:
    """Return an allocator for each nation that gives orders. A controller gives its minors'."""
    busy = (
        nation
        for nation, found in ((it, month.nations[it]) for it in month.world.names)
        if not found.controller
        and (nation in month.world.seats or month.enemies[nation] or found.journeys)
    )
    return {nation: Staff(month, nation, makes_do=True) for nation in busy}


def _read_orders(month: Month, staffs: dict[str, Staff], autopilot: Autopilot) -> None:
    def give(nation: str, order: Order, *, is_own: bool = True) -> None:
        staff, why = staffs[nation], ""
        try:
            match order:
                case Move():
                    why = staff.move(order).shortfall
                case Defend():
                    staff.defend(order)
                case Sortie():
                    staff.sortie(order)
        except IllegalActionError as refusal:
            why = str(refusal)
        if why and is_own:
            month.trim(nation, order, capitalised(why))

    for kind in (Move, Defend, Sortie):
        for nation, order in month.orders(kind):
            give(nation, order)
    directed = {order.nation for _, order in month.orders(Move)}
    for minor in month.minors:
        patron = month.nations[minor].controller or minor
        if month.enemies[minor] and minor not in directed and patron in staffs:
            for move in autopilot(minor):
                give(patron, move, is_own=False)
