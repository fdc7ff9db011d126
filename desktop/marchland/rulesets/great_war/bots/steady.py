"""The steady bot: runs the departments in turn to write a sheet from a nation's view alone."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any

from marchland.rulesets.great_war.actions import SHEET_FIELDS, Order, Sheet
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.departments import DEPARTMENTS, Department
from marchland.rulesets.great_war.bots.diplomacy import minors_and_exile, requests, treaties
from marchland.rulesets.great_war.bots.diplomacy.declarations import decide_wars
from marchland.rulesets.great_war.bots.diplomacy.espionage import run_agents
from marchland.rulesets.great_war.bots.economy import finance
from marchland.rulesets.great_war.bots.economy.build_planner import BuildPlanner
from marchland.rulesets.great_war.bots.economy.merchant_routes import route_merchants
from marchland.rulesets.great_war.bots.economy.research import plan_research
from marchland.rulesets.great_war.bots.military import army_orders, navy, promises
from marchland.rulesets.great_war.bots.profiles import STEADY, BotProfile
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft

_Steps = tuple[tuple[Department, Callable[[BotContext], None]], ...]

_BEFORE_PRODUCTION: _Steps = (
    ("economy", finance.set_policy),
    ("navy", navy.set_policy),
    ("diplomacy", decide_wars),
    ("diplomacy", treaties.answer_offers),
    ("diplomacy", requests.answer_requests),
    ("army", promises.answer_requests),
    ("diplomacy", requests.ask_for_aid),
    ("diplomacy", treaties.make_offers),
    ("diplomacy", minors_and_exile.shelter_friends),
    ("diplomacy", minors_and_exile.save_government),
)
# The small departments take their shares of the money first, and the factories get the rest.
_AFTER_UPKEEP: _Steps = (
    ("economy", finance.raise_money),
    ("army", army_orders.mobilise_and_recruit),
    ("navy", navy.recruit),
    ("research", plan_research),
    ("diplomacy", minors_and_exile.court_minors),
    ("agents", run_agents),
    ("economy", lambda context: BuildPlanner(context).run()),
    ("economy", minors_and_exile.burn_stocks),
    ("army", promises.keep_promises),
    ("army", army_orders.command_army),
    ("navy", navy.command_navy),
    ("economy", route_merchants),
)


def propose_orders(
    static: StaticData,
    view: View,
    departments: Collection[str] = DEPARTMENTS,
    given: Sequence[Order] = (),
    random: Random | None = None,
    profile: BotProfile = STEADY,
) -> list[Order]:
    """Return the departments' orders, which can be added to `given` without spoiling any of it.

    With no `random`, the same view and arguments always give the same orders.
    """
    context = BotContext(
        static, view, profile, random or Random(f"{view.viewer} {view.month}"), given
    )
    for agenda in (_BEFORE_PRODUCTION, _AFTER_UPKEEP):
        for department, work in agenda:
            if department in departments:
                work(context)
        context.start_spending()
    context.enter_up_to(next(reversed(SHEET_FIELDS)))
    if not given:
        return context.proposed
    draft = SheetDraft(static, view, view.viewer, given)
    return [order for order in context.proposed if not draft.attempt(order)]


class SteadyBot:
    """The default bot, which plays by rules of thumb."""

    profile = STEADY

    def __init__(self, rules: Any) -> None:
        self._static: StaticData = rules.static

    def plan(self, view: View, player: str, random: Random) -> list[Sheet]:
        return [
            Sheet.of(
                view.month, propose_orders(self._static, view, profile=self.profile, random=random)
            )
        ]
