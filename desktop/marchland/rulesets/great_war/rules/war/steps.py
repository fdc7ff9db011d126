"""The military steps of a month's sequence, and the check of military orders on a draft."""

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.actions import (
    Defend,
    Deploy,
    Move,
    Order,
    Promote,
    Recruit,
    Sortie,
)
from marchland.rulesets.great_war.bots.military.minor_armies import orders_for
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war import leaders
from marchland.rulesets.great_war.rules.war.campaign import run_campaign
from marchland.rulesets.great_war.rules.war.movement.deployment import redeploy
from marchland.rulesets.great_war.rules.war.movement.order_allocator import OrderAllocator
from marchland.rulesets.great_war.tables.ids import Branch
from marchland.rulesets.great_war.text.news import capitalise


def deploy(month: Month) -> None:
    for nation, order in month.orders(Deploy):
        try:
            redeploy(month, nation, order)
        except IllegalActionError as refusal:
            month.report_trimmed(nation, order, str(refusal))


def appoint_leaders(month: Month) -> None:
    leaders.make_appointments(month)


def new_leader(month: Month, nation: str, branch: Branch) -> str:
    """Add a leader and return his name, or an empty string if the nation has as many as it may."""
    is_full = leaders.why_not_appoint(month, nation, Recruit(branch))
    return "" if is_full else leaders.appoint(month, nation, branch)


def wage_war(month: Month) -> None:
    run_campaign(month, lambda minor: orders_for(month, minor))


class WarOrders:
    """Checks a sheet's military orders in turn, on a scratch month over the nation's view."""

    def __init__(self, month: Month, nation: str) -> None:
        self._month, self._nation = month, nation
        self._allocator: OrderAllocator | None = None
        self._has_appointed = False

    @property
    def allocator(self) -> OrderAllocator:
        """Return the allocator, made when first needed and so after the sheet's declarations of war."""
        self._allocator = self._allocator or OrderAllocator(self._month, self._nation)
        return self._allocator

    def check(self, order: Order) -> None:
        try:
            match order:
                case Deploy():
                    redeploy(self._month, self._nation, order)
                case Recruit() | Promote():
                    self._appoint(order)
                case Move():
                    self.allocator.move(order)
                case Defend():
                    self.allocator.defend(order)
                case Sortie():
                    self.allocator.sortie(order)
        except IllegalActionError as refusal:
            raise IllegalActionError(capitalise(str(refusal))) from None

    def _appoint(self, order: Recruit | Promote) -> None:
        if self._has_appointed:
            raise IllegalActionError("You may recruit or promote only one leader a month.")
        if why := leaders.why_not_appoint(self._month, self._nation, order):
            raise IllegalActionError(why)
        self._has_appointed = True
