"""Goals, victory points and the end of the game (3.2)."""

from marchland.engine.events import Result
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy import bank
from marchland.rulesets.great_war.rules.politics.conditions import all_hold
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.state import GoalStatus
from marchland.rulesets.great_war.tables.nation_data import Goal
from marchland.text import join_words, pluralise

# What can change hands, and so could be lent for a month to each nation in turn.
_POSSESSIONS = frozenset(
    {"holds", "holds-homeland", "holds-colonies", "gained-zones", "allied", "controls", "money"}
)


def must_be_kept(goal: Goal) -> bool:
    """Return whether a goal that is met can be lost again."""
    return goal.kind == "maintain" or any(need.test in _POSSESSIONS for need in goal.needs)


def deadline(board: Board, goal: Goal) -> int:
    """Return the last month in which a goal to achieve is judged."""
    last = board.static.last_month
    return min(last, board.static.calendar.month_of(goal.by)) if goal.by else last


def is_settled(board: Board, nation: str, goal: Goal) -> bool:
    """Return whether nothing can change a goal's status any more."""
    status = board.nations[nation].goals.get(goal.id, "waiting")
    if goal.kind == "maintain" or status not in ("met", "failed"):
        return False
    return status == "failed" or not must_be_kept(goal) or board.state.month > deadline(board, goal)


def status_of(board: Board, nation: str, goal: Goal) -> GoalStatus:
    before = board.nations[nation].goals.get(goal.id, "waiting")
    if before == "waiting" and not all_hold(board, nation, goal.when):
        return "waiting"
    if is_settled(board, nation, goal):
        return before
    if all_hold(board, nation, goal.needs):
        return "met"
    is_late = board.state.month >= deadline(board, goal)
    return "failed" if goal.kind == "maintain" or is_late else "open"


def goal_points(board: Board, goal: Goal, status: GoalStatus) -> int:
    if status == "failed":
        return -(goal.points * board.tables.morale.failed_goal // 100)
    return goal.points * (status == "met")


def victory_points(board: Board, nation: str) -> int:
    """Return a nation's victory points if the game ended now, with its open goals left out."""
    own, goals = board.nations[nation], board.static.goals[nation]
    earned = (
        goal_points(board, goal, own.goals.get(id_, "waiting")) for id_, goal in goals.items()
    )
    return sum(earned) - own.penalties


def update_goals(month: Month) -> None:
    for nation in month.static.seats:
        own = month.nations[nation]
        for id_, goal in month.static.goals[nation].items():
            before, status = own.goals.get(id_, "waiting"), status_of(month, nation, goal)
            own.goals[id_] = status
            if status == before or not month.is_seated(nation):
                continue
            words = goal.text or id_
            if (before, status) == ("met", "open"):
                month.change_morale(nation, -goal.morale, "goals lost")
                month.notify(nation, "goal", "A goal is no longer met", words, page="alert")
            elif status == "open" or (
                status == "met" and goal.kind == "maintain" and before == "waiting"
            ):
                month.notify(nation, "goal", "A new goal applies", words, page="alert")
            elif status == "met":
                month.change_morale(nation, goal.morale, "goals met")
                text = f"Goal met, for {pluralise(goal.points, 'point')}"
                is_final = not must_be_kept(goal) or month.state.month >= deadline(month, goal)
                month.notify(nation, "goal", text if is_final else f"{text} if it is kept", words)
            else:
                month.change_morale(nation, -goal.morale, "goals failed")
                text = "A goal is no longer met" if goal.kind == "maintain" else "Goal failed"
                month.notify(nation, "goal", text, words, page="alert")


def end_game_if_due(month: Month) -> None:
    """Set the result if the last month is over or only one seat is left."""
    static, seated = month.static, month.seated
    if month.state.month < static.last_month and len(seated) > 1:
        return
    for nation in seated:
        bank.charge_final_debt(month, nation)
    scores = {nation: victory_points(month, nation) for nation in seated}
    best = max(scores.values(), default=0)
    winners = tuple(nation for nation, score in scores.items() if score == best)
    if len(seated) > 1:
        reason = (
            f"Most victory points ({best}) at the end of {static.calendar.name(month.state.month)}."
        )
    else:
        reason = "Every other nation has left the game." if seated else "No nation is left."
    month.state.result = Result(winners, reason)
    ranking = sorted(scores, key=lambda nation: -scores[nation])
    table = "; ".join(f"{static.names[nation]} {scores[nation]}" for nation in ranking)
    names = join_words([static.the_nation(nation) for nation in winners]) or "nobody"
    text = f"Victory points: {table}." if table else reason
    month.print_news(
        "general", "result", "", f"History's verdict goes to {names}", text, figures=scores
    )
