"""The steady bot: runs the departments in turn to write a sheet from a nation's view alone."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any

from marchland.rulesets.great_war.bots import chancery, navy, treasury, treaties, war_office
from marchland.rulesets.great_war.bots.arsenal import BuildPlanner
from marchland.rulesets.great_war.bots.council import BotContext
from marchland.rulesets.great_war.bots.departments import DEPARTMENTS, Department
from marchland.rulesets.great_war.bots.laboratory import plan_research
from marchland.rulesets.great_war.bots.secret_service import run_agents
from marchland.rulesets.great_war.bots.shipping import route_merchants
from marchland.rulesets.great_war.bots.style import STEADY, BotProfile
from marchland.rulesets.great_war.bots.wars import decide_wars
from marchland.rulesets.great_war.orders import SHEET_FIELDS, Order, Sheet
from marchland.rulesets.great_war.sheet.draft import SheetDraft
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.world import StaticData

_Steps = tuple[tuple[Department, Callable[[BotContext], None]], ...]

_BEFORE_PRODUCTION: _Steps = (
    ("economy", treasury.set_policy),
    ("navy", navy.set_policy),
    ("diplomacy", decide_wars),
    ("diplomacy", treaties.answer_offers),
    ("diplomacy", treaties.make_offers),
    ("diplomacy", chancery.shelter_friends),
    ("diplomacy", chancery.save_government),
)
# The small departments take their shares of the money first, and the factories get the rest.
_AFTER_UPKEEP: _Steps = (
    ("economy", treasury.raise_money),
    ("army", war_office.mobilise_and_recruit),
    ("navy", navy.recruit),
    ("research", plan_research),
    ("diplomacy", chancery.court_minors),
    ("agents", run_agents),
    ("economy", lambda context: BuildPlanner(context).run()),
    ("economy", chancery.burn_stocks),
    ("army", war_office.command_army),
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
