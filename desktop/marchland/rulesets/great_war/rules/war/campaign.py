"""Runs a month of war in order, from the weather to the digging in."""

from collections.abc import Callable, Iterable

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.actions import Defend, Move, Order, Sortie
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war import supply
from marchland.rulesets.great_war.rules.war.blockade import update_blockades
from marchland.rulesets.great_war.rules.war.campaign_state import CampaignState
from marchland.rulesets.great_war.rules.war.combat.air_missions import run_sortie
from marchland.rulesets.great_war.rules.war.combat.commerce_raiding import raid_shipping
from marchland.rulesets.great_war.rules.war.combat.offensives import Offensives
from marchland.rulesets.great_war.rules.war.leaders import return_leaders
from marchland.rulesets.great_war.rules.war.movement.columns import ForceColumn
from marchland.rulesets.great_war.rules.war.movement.land_moves import travel
from marchland.rulesets.great_war.rules.war.movement.order_allocator import OrderAllocator
from marchland.rulesets.great_war.rules.war.movement.sea_moves import SeaMovement
from marchland.rulesets.great_war.rules.war.weather import roll_weather
from marchland.rulesets.great_war.text.battle_reports import report_occupations
from marchland.rulesets.great_war.text.estimate_reports import ShownEstimates
from marchland.rulesets.great_war.text.news import capitalise

# What a minor nation orders for itself.
Autopilot = Callable[[str], Iterable[Move]]


def run_campaign(month: Month, autopilot: Autopilot) -> None:
    """Carry out all military orders, which are read against the same board before anything moves."""
    allocators = _allocators(month)
    resumed = {id(column) for allocator in allocators.values() for column in allocator.columns}
    _read_orders(month, allocators, autopilot)
    estimates = ShownEstimates(month, allocators)
    roll_weather(month)
    month.state.battles = []
    campaign = CampaignState(month)
    for nation, found in month.nations.items():
        found.scouted, found.journeys = [], []
        if month.enemies[nation] and (allocator := allocators.get(found.controller or nation)):
            campaign.idle |= {(nation, zone): allocator.free(nation, zone) for zone in found.forces}
    for nation, allocator in allocators.items():
        for zone in allocator.planned:
            campaign.planned[zone].append(nation)

    for allocator in allocators.values():
        for flight in allocator.flights:
            run_sortie(campaign, flight)
    columns = [column for allocator in allocators.values() for column in allocator.columns]
    landings = SeaMovement(campaign, list(filter(_is_afloat, columns))).run()
    marches = (
        travel(campaign, it, is_resumed=id(it) in resumed) for it in columns if not _is_afloat(it)
    )
    Offensives(campaign, [it for it in marches if it] + landings, estimates).run()
    report_occupations(month, campaign.occupied)

    supply.withdraw_stranded(campaign)
    update_blockades(month)
    raid_shipping(month)
    supply.update_supply(month)
    supply.dig_in(campaign)
    return_leaders(month)


def _is_afloat(column: ForceColumn) -> bool:
    return column.means == "ship" or bool(column.ships)


def _allocators(month: Month) -> dict[str, OrderAllocator]:
    """Return an allocator for each nation that gives orders. A controller gives its minors'."""
    busy = (
        nation
        for nation, found in ((it, month.nations[it]) for it in month.static.names)
        if not found.controller
        and (nation in month.static.seats or month.enemies[nation] or found.journeys)
    )
    return {nation: OrderAllocator(month, nation, allows_partial=True) for nation in busy}


def _read_orders(month: Month, allocators: dict[str, OrderAllocator], autopilot: Autopilot) -> None:
    def give(nation: str, order: Order, *, is_own: bool = True) -> None:
        allocator, why = allocators[nation], ""
        try:
            match order:
                case Move():
                    why = allocator.move(order).shortfall
                case Defend():
                    allocator.defend(order)
                case Sortie():
                    allocator.sortie(order)
        except IllegalActionError as refusal:
            why = str(refusal)
        if why and is_own:
            month.report_trimmed(nation, order, capitalise(why))

    for kind in (Move, Defend, Sortie):
        for nation, order in month.orders(kind):
            give(nation, order)
    directed = {order.nation for _, order in month.orders(Move)}
    for minor in month.minors:
        patron = month.nations[minor].controller or minor
        if month.enemies[minor] and minor not in directed and patron in allocators:
            for move in autopilot(minor):
                give(patron, move, is_own=False)
