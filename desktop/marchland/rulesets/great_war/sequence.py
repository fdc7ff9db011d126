"""The order of a month's steps, and the pure function that resolves a month."""

from collections.abc import Callable, Mapping
from typing import Any

from marchland.engine.dice import Dice
from marchland.engine.events import MASTER, Event
from marchland.rulesets.great_war.copies import sorted_copy
from marchland.rulesets.great_war.economy import (
    bank,
    building,
    market,
    production,
    research,
    reserves,
    trade,
    upkeep,
)
from marchland.rulesets.great_war.lots import Lots
from marchland.rulesets.great_war.month import Month
from marchland.rulesets.great_war.news import MONTH_END
from marchland.rulesets.great_war.politics import (
    agents,
    exile,
    fortune,
    goals,
    messages,
    minors,
    missions,
    morale,
    offers,
    pacts,
    peace,
    surrender,
    unrest,
    wars,
)
from marchland.rulesets.great_war.procedure import Procedure
from marchland.rulesets.great_war.sheet.routine import remember
from marchland.rulesets.great_war.state import State
from marchland.rulesets.great_war.war import steps as war
from marchland.rulesets.great_war.world import World

Step = Callable[[Month], None]


def _each(*steps: Callable[[Month, str], None]) -> Step:
    """Return a step in which every seated nation takes one of `steps` before any takes the next."""

    def run(month: Month) -> None:
        for step in steps:
            for nation in month.seated:
                step(month, nation)

    return run


def _tidy(month: Month) -> None:
    state = month.state
    state.stopped = {zone: last for zone, last in state.stopped.items() if last > state.month}


def _post_books(month: Month) -> None:
    """Add an event with each nation's changes of stocks and units, keyed `reason/item`."""
    for nation in month.world.names:
        if figures := {key: n for key, n in sorted(month.books[nation].items()) if n}:
            reader = nation if nation in month.world.seats else MASTER
            text = f"Accounts of {month.world.the(nation)}"
            month.events.append(
                Event("books.accounts", nation, text, figures=figures, audience=(reader,))
            )


# What happens to a nation's stocks between its diplomacy and its spending.
HOUSEKEEPING = (
    building.modernise,
    production.produce,
    trade.collect,
    upkeep.pay_upkeep,
    bank.distrain,
)

# The procedures stand in the order of a sheet's lists, in which a draft checks them too.
SEQUENCE: tuple[Procedure[Any] | Step, ...] = (
    war.deploy,
    # Treaties and declarations
    pacts.RENOUNCE,
    wars.DECLARE,
    wars.hear_calls,
    wars.rally_clients,
    offers.ANSWER,
    offers.let_lapse,
    offers.OFFER,
    offers.announce,
    pacts.report_trade,
    exile.SHELTER,
    exile.FLEE,
    messages.MESSAGE,
    messages.ANNOUNCE,
    peace.bring_home,
    # Production, trade and upkeep
    production.POLICY,
    _each(*HOUSEKEEPING),
    # Bank and market
    bank.WITHDRAW,
    bank.BORROW,
    market.SELL,
    market.BUY,
    bank.REPAY,
    bank.DEPOSIT,
    _each(bank.call_loans),
    # Building and research
    building.BUILD,
    building.PLACE,
    trade.CONVERT,
    building.UPGRADE,
    reserves.MOBILISE,
    reserves.DISBAND,
    research.FACILITY,
    research.RESEARCH,
    research.ADVISORS,
    war.appoint,
    # Agents
    agents.WATCH,
    agents.SPY,
    agents.DIRECT,
    agents.SABOTAGE,
    agents.ASSASSINATE,
    agents.INTERROGATE,
    agents.TURN,
    missions.run,
    # Minor nations
    minors.COURT,
    minors.IMPROVE,
    minors.take_sides,
    wars.call_allies,
    peace.bring_home,
    # Weather, movement, battles and surrender
    war.wage,
    exile.DESTROY,
    morale.weigh_conquests,
    surrender.judge,
    minors.settle_quarrels,
    # Events and morale
    fortune.befall,
    _each(upkeep.depression, morale.settle, unrest.stir),
    # What is ready for next month
    peace.bring_home,
    building.deliver,
    reserves.muster,
    reserves.stand_down,
    minors.replace_losses,
    _each(bank.add_interest, remember),
    pacts.lapse,
    _tidy,
    # Goals and the press
    goals.review,
    _each(morale.absorb),
    bank.move_interest,
    market.move_prices,
    market.post_prices,
    goals.conclude,
    _post_books,
)
PROCEDURES = {step.kind: step for step in SEQUENCE if isinstance(step, Procedure)}


def resolve(
    world: World, state: State, dice: Dice, rulings: Mapping[str, str] | None = None
) -> Month:
    """Resolve a month on a copy of `state`. The result holds the new state, events and decisions."""
    return resolve_with(world, state, Lots(dice), rulings)


def resolve_with(
    world: World, state: State, lots: Dice, rulings: Mapping[str, str] | None = None
) -> Month:
    """Resolve a month, taking every single roll from the given dice."""
    after = sorted_copy(state)
    month = Month(world, after, lots, rulings)
    month.sheets = {id_: after.sheets[id_] for id_ in world.seats if id_ in after.sheets}
    after.sheets = {}
    for step in SEQUENCE:
        (step.run if isinstance(step, Procedure) else step)(month)
    text = f"End of {world.calendar.name(after.month)}"
    month.events.append(Event(MONTH_END, "", text, figures={"month": after.month}))
    after.month += not after.result
    return month
