"""The order of a month's steps, and the pure function that resolves a month."""

from collections.abc import Callable, Mapping
from typing import Any

from marchland.engine.dice import Dice
from marchland.engine.events import GAME_MASTER, Event
from marchland.rulesets.great_war.rules.diplomacy import (
    messages,
    minors,
    offers,
    pacts,
    peace,
    requests,
    spy_missions,
    spy_orders,
    wars,
)
from marchland.rulesets.great_war.rules.economy import (
    bank,
    construction,
    market,
    production,
    research,
    reserves,
    trade,
    upkeep,
)
from marchland.rulesets.great_war.rules.politics import (
    exile,
    goals,
    morale,
    random_events,
    resignation,
    surrender,
    unrest,
)
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.month_dice import MonthDice
from marchland.rulesets.great_war.rules.turns.order_handler import OrderHandler
from marchland.rulesets.great_war.rules.turns.standing_orders import save_standing_orders
from marchland.rulesets.great_war.rules.turns.state_copy import sorted_copy
from marchland.rulesets.great_war.rules.war import steps as war
from marchland.rulesets.great_war.state import State
from marchland.rulesets.great_war.text.news import MONTH_END

MonthStep = Callable[[Month], None]


def _each(*steps: Callable[[Month, str], None]) -> MonthStep:
    """Return a step in which every seated nation takes one of `steps` before any takes the next."""

    def run(month: Month) -> None:
        for step in steps:
            for nation in month.seated:
                step(month, nation)

    return run


def _expire_stoppages(month: Month) -> None:
    state = month.state
    state.stopped = {zone: last for zone, last in state.stopped.items() if last > state.month}


def _post_books(month: Month) -> None:
    """Add an event with each nation's changes of stocks and units, keyed `reason/item`."""
    for nation in month.static.names:
        if figures := {key: n for key, n in sorted(month.books[nation].items()) if n}:
            reader = nation if nation in month.static.seats else GAME_MASTER
            text = f"Accounts of {month.static.the_nation(nation)}"
            month.events.append(
                Event("books.accounts", nation, text, figures=figures, audience=(reader,))
            )


# What happens to a nation's stocks between its diplomacy and its spending.
INCOME_AND_UPKEEP = (
    construction.modernise_arrivals,
    production.produce,
    trade.collect_trade,
    upkeep.pay_upkeep,
    bank.collect_from_defaulter,
)

# The procedures stand in the order of a sheet's lists, in which a draft checks them too.
SEQUENCE: tuple[OrderHandler[Any] | MonthStep, ...] = (
    war.deploy,
    # Treaties and declarations
    pacts.RENOUNCE,
    wars.DECLARE,
    wars.resolve_calls,
    wars.join_controllers_wars,
    offers.ANSWER,
    offers.expire_offers,
    offers.OFFER,
    offers.announce_offers,
    requests.REPLY,
    requests.expire_requests,
    requests.REQUEST,
    pacts.report_trade,
    exile.SHELTER,
    exile.FLEE,
    messages.MESSAGE,
    messages.ANNOUNCE,
    peace.withdraw_from_foreign_land,
    # Production, trade and upkeep
    production.POLICY,
    _each(*INCOME_AND_UPKEEP),
    # Bank and market
    bank.WITHDRAW,
    bank.BORROW,
    market.SELL,
    market.BUY,
    bank.REPAY,
    bank.DEPOSIT,
    _each(bank.collect_due_loans),
    # Building and research
    construction.BUILD,
    construction.PLACE,
    trade.CONVERT,
    construction.UPGRADE,
    reserves.MOBILISE,
    reserves.DISBAND,
    research.FACILITY,
    research.RESEARCH,
    research.ADVISORS,
    war.appoint_leaders,
    # Agents
    spy_orders.COUNTER_INTELLIGENCE,
    spy_orders.SPY,
    spy_orders.DIRECT,
    spy_orders.SABOTAGE,
    spy_orders.ASSASSINATE,
    spy_orders.INTERROGATE,
    spy_orders.TURN,
    spy_missions.run_missions,
    # Minor nations
    minors.COURT,
    minors.IMPROVE,
    minors.apply_standing_shifts,
    wars.call_allies,
    peace.withdraw_from_foreign_land,
    # Weather, movement, battles and surrender
    requests.judge_promises,
    war.wage_war,
    exile.DESTROY,
    morale.count_conquests,
    surrender.resolve_surrenders,
    minors.end_minor_wars,
    # Events and morale
    random_events.run_events,
    _each(upkeep.apply_depression, morale.update_morale, unrest.roll_unrest),
    # What is ready for next month
    peace.withdraw_from_foreign_land,
    construction.deliver_arrivals,
    reserves.mobilise_reserves,
    reserves.disband_militia,
    minors.replace_losses,
    _each(bank.add_interest, save_standing_orders),
    pacts.expire_treaties,
    _expire_stoppages,
    # Goals and the press
    goals.update_goals,
    _each(morale.apply_changes),
    bank.move_interest,
    market.move_prices,
    market.post_prices,
    resignation.RESIGN,
    goals.end_game_if_due,
    _post_books,
)
HANDLERS = {step.kind: step for step in SEQUENCE if isinstance(step, OrderHandler)}


def resolve_month(
    static: StaticData, state: State, dice: Dice, rulings: Mapping[str, str] | None = None
) -> Month:
    """Resolve a month on a copy of `state`. The result holds the new state, events and decisions."""
    return resolve_month_with(static, state, MonthDice(dice), rulings)


def resolve_month_with(
    static: StaticData, state: State, month_dice: Dice, rulings: Mapping[str, str] | None = None
) -> Month:
    """Resolve a month, taking every single roll from the given dice."""
    after = sorted_copy(state)
    month = Month(static, after, month_dice, rulings)
    month.opening = state
    month.sheets = {id_: after.sheets[id_] for id_ in static.seats if id_ in after.sheets}
    after.sheets = {}
    for step in SEQUENCE:
        (step.run if isinstance(step, OrderHandler) else step)(month)
    text = f"End of {static.calendar.name(after.month)}"
    month.events.append(Event(MONTH_END, "", text, figures={"month": after.month}))
    after.month += not after.result
    return month
