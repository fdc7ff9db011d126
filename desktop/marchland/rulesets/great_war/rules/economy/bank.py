"""The World Bank: loans, deposits, interest and default (7.13, 7.16, 7.20)."""

from marchland.rulesets.great_war.actions import Borrow, Deposit, Repay, Withdraw
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy.production import industry
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import Cost, OrderHandler, require
from marchland.rulesets.great_war.state import MAX_VALUE, Loan, Nation
from marchland.text import pluralise


def debt(own: Nation) -> int:
    return sum(loan.owed for loan in own.loans)


def wealth(own: Nation) -> int:
    return own.stock.get("money", 0) + own.deposit - debt(own)


def credit_left(board: Board, nation: str) -> int:
    """Return how much more a nation may borrow."""
    own = board.nations[nation]
    limit = industry(board, nation) * board.tables.finance.loan_per_industry
    return 0 if own.has_defaulted else max(0, limit - debt(own))


def _check_loan(month: Month, nation: str, order: Borrow) -> None:
    require(not month.nations[nation].has_defaulted, "The World Bank does not lend to a defaulter.")
    most = credit_left(month, nation)
    require(order.amount <= most, f"The World Bank will lend you only ${most:,} more.")


def _borrow(month: Month, nation: str, order: Borrow) -> None:
    due = month.state.month + month.tables.finance.loan_months
    month.nations[nation].loans.append(Loan(order.amount, due))
    month.book(nation, "loans", {"money": order.amount})


def _check_repayment(month: Month, nation: str, order: Repay) -> None:
    owed = debt(month.nations[nation])
    require(order.amount <= owed, f"You owe only ${owed:,}." if owed else "You owe nothing.")


def _pay_off(own: Nation, amount: int) -> None:
    """Pay off loans, the oldest first."""
    for loan in own.loans:
        paid = min(amount, loan.owed)
        loan.owed, amount = loan.owed - paid, amount - paid
    own.loans = [loan for loan in own.loans if loan.owed]


def _check_withdrawal(month: Month, nation: str, order: Withdraw) -> None:
    held = month.nations[nation].deposit
    require(
        order.amount <= held, f"You have {f'only ${held:,}' if held else 'nothing'} on deposit."
    )


def _withdraw(month: Month, nation: str, order: Withdraw) -> None:
    month.nations[nation].deposit -= order.amount
    month.book(nation, "deposits", {"money": order.amount})


def _deposit(month: Month, nation: str, order: Deposit) -> None:
    own = month.nations[nation]
    own.deposit = min(MAX_VALUE, own.deposit + order.amount)


def _collect(month: Month, nation: str, amount: int) -> int:
    """Take a debt from the deposit and then from the treasury, and return what is still owed."""
    own = month.nations[nation]
    set_off = min(amount, own.deposit)
    own.deposit -= set_off
    month.book(nation, "deposits", {"money": set_off})
    month.book(nation, "loans", {"money": -set_off})
    paid = set_off + month.take(nation, "loans", {"money": amount - set_off})["money"]
    _pay_off(own, paid)
    return amount - paid


def collect_from_defaulter(month: Month, nation: str) -> None:
    """Take a defaulter's money toward its debt, before it can spend any."""
    if month.nations[nation].has_defaulted:
        _collect(month, nation, debt(month.nations[nation]))


def collect_due_loans(month: Month, nation: str) -> None:
    own = month.nations[nation]
    due = sum(loan.owed for loan in own.loans if loan.due <= month.state.month)
    if not due or own.has_defaulted:
        return
    if not (left := _collect(month, nation, due)):
        month.notify(nation, "loan", f"The World Bank has collected the ${due:,} that fell due")
        return
    own.has_defaulted = True
    text = "The World Bank will lend it nothing more, and has attached its revenues."
    month.print_news(
        "economic", "default", nation, f"{month.static.the_nation(nation)} defaults", text
    )
    detail = "The bank will take all your income until every loan is paid."
    month.notify(nation, "default", f"You could not repay ${left:,}", detail, page="alert")


def debt_points(board: Board, nation: str, unpaid: int) -> int:
    """Return the victory points that it costs to end the game unable to pay a sum.

    The sum is measured by the nation's industry, or by that of its homeland if it has lost some.
    """
    rules = board.tables.finance
    size = max(1, industry(board, nation), sum(map(board.industry, board.static.homelands[nation])))
    return min(rules.most_debt_points, -(-max(0, unpaid) * rules.debt_points // size))


def charge_final_debt(month: Month, nation: str) -> None:
    """At the end of the game, take victory points for what money and deposit do not cover."""
    own = month.nations[nation]
    if points := debt_points(month, nation, -wealth(own)):
        own.penalties += points
        text = f"An unpaid debt of ${-wealth(own):,} has cost {pluralise(points, 'victory point')}"
        month.notify(nation, "default", text, page="alert")


def add_interest(month: Month, nation: str) -> None:
    """Add a month's interest, rounded in the bank's favour. An overdraft costs as much as a loan."""
    own, rate = month.nations[nation], month.state.interest
    before = debt(own), own.deposit
    for loan in own.loans:
        loan.owed = min(MAX_VALUE, loan.owed - (-loan.owed * rate // 100))
    ceiling = month.static.options["deposit_ceiling"]
    earning = min(own.deposit, ceiling * industry(month, nation)) if ceiling else own.deposit
    own.deposit = min(
        MAX_VALUE, own.deposit + earning * month.tables.finance.deposit_interest // 100
    )
    month.books[nation]["interest/debt"] += debt(own) - before[0]
    month.books[nation]["interest/deposit"] += own.deposit - before[1]
    month.book(nation, "overdraft", {"money": min(0, own.stock.get("money", 0)) * rate // 100})


def shift_interest(month: Month, points: int) -> None:
    rules, state = month.tables.finance, month.state
    state.interest = max(rules.least_interest, min(rules.most_interest, state.interest + points))


def move_interest(month: Month) -> None:
    """Move the interest rate a point up or down, more often toward the usual rate."""
    rules, rate = month.tables.finance, month.state.interest
    rises = month.chance(50 + 10 * (rules.interest - rate), "interest")
    if rate in (rules.least_interest, rules.most_interest):
        rises = rate == rules.least_interest
    shift_interest(month, 1 if rises else -1)


def _sum(month: Month, nation: str, order: Repay | Deposit) -> Cost:
    return {"money": order.amount}


WITHDRAW = OrderHandler(kind=Withdraw, check=_check_withdrawal, enter=_withdraw)
BORROW = OrderHandler(kind=Borrow, check=_check_loan, enter=_borrow)
REPAY = OrderHandler(
    kind=Repay,
    reason="loans",
    check=_check_repayment,
    cost=_sum,
    enter=lambda month, nation, order: _pay_off(month.nations[nation], order.amount),
)
DEPOSIT = OrderHandler(kind=Deposit, reason="deposits", cost=_sum, enter=_deposit)
