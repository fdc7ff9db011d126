"""Research, its points and facilities, and advisors from allies (8.1–8.6)."""

from typing import get_args

from marchland.rulesets.great_war.actions import Facility, Research, SendAdvisors
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import (
    OrderHandler,
    require,
    require_foreign,
)
from marchland.rulesets.great_war.tables.ids import ALLIANCES, Category
from marchland.rulesets.great_war.text.news import roll_figures
from marchland.text import join_words, pluralise


def general_points(board: Board, nation: str) -> int:
    """Return a month's research points that go to any category. They are not saved."""
    return board.static.data[nation].research + board.effect(nation, "research")


def points_left(month: Month, nation: str, category: Category) -> int:
    """Return the unspent points for a category. A facility built this month works from the next."""
    return _own_points(month, nation, category) + (
        general_points(month, nation) - month.used[nation, "points"]
    )


def points_text(month: Month, nation: str) -> str:
    """Return the unspent points in words, such as “4 for any field, and 1 more for military”."""
    shared = general_points(month, nation) - month.used[nation, "points"]
    own = ((it, _own_points(month, nation, it)) for it in get_args(Category))
    more = [f"{count} more for {category}" for category, count in own if count > 0]
    return f"{shared} for any field, and {join_words(more)}" if more else f"{shared} in all"


def _own_points(month: Month, nation: str, category: Category) -> int:
    facilities = month.nations[nation].facilities.get(category, 0)
    return facilities - month.used[nation, "points", category]


def is_advised(board: Board, nation: str, technology: str) -> bool:
    own = board.nations[nation]
    return own.advised.get(technology, 0) > own.technologies.get(technology, 0)


def why_unavailable(board: Board, nation: str, technology: str) -> str:
    """Return why a nation cannot research the next level, or an empty string if it can."""
    static, known = board.static, board.nations[nation].technologies
    row = static.technologies[technology]
    if known.get(technology, 0) >= row.levels:
        return "You have learnt all that there is of this."
    if is_advised(board, nation, technology):
        return ""
    if row.needs and not known.get(row.needs):
        return f"First research {static.technology_name(row.needs).lower()}."
    if not known.get(technology) and static.calendar.year(board.state.month) < row.year:
        return f"Nobody can begin on this before {row.year}."
    return ""


def success_chance(board: Board, nation: str, technology: str, points: int = 0) -> int:
    rules, row = board.tables.research, board.static.technologies[technology]
    found = row.chance + row.step * board.nations[nation].attempts.get(technology, 0)
    found += rules.point * points + rules.advisors * is_advised(board, nation, technology)
    return min(rules.best_chance, found)


def _check_research(month: Month, nation: str, order: Research) -> None:
    require(not (why := why_unavailable(month, nation, order.technology)), why)
    category = month.static.technologies[order.technology].category
    left = points_left(month, nation, category)
    require(
        order.points <= left, f"You have {pluralise(left, 'point')} left for {category} research."
    )


def _spend_points(month: Month, nation: str, order: Research) -> None:
    category = month.static.technologies[order.technology].category
    own = min(order.points, _own_points(month, nation, category))
    month.used[nation, "points", category] += own
    month.used[nation, "points"] += order.points - own


def _research(month: Month, nation: str, order: Research) -> None:
    own, id_ = month.nations[nation], order.technology
    odds, face = (
        success_chance(month, nation, id_, order.points),
        month.roll(100, f"research {nation} {id_}"),
    )
    name, level = month.static.technology_name(id_), own.technologies.get(id_, 0) + 1
    if month.static.technologies[id_].levels > 1:
        name = f"{name}, level {level}"
    if face <= odds:
        own.technologies[id_] = level
        own.attempts.pop(id_, None)
        text, detail = f"Discovered: {name}", month.static.technologies[id_].summary
    else:
        own.attempts[id_] = own.attempts.get(id_, 0) + 1
        text = f"No result yet: {name}"
        detail = f"The next attempt starts from {success_chance(month, nation, id_)}%."
    month.notify(nation, "research", text, detail, faces=(face,), figures=roll_figures(odds, face))


def _check_facility(month: Month, nation: str, order: Facility) -> None:
    most = month.tables.research.most_facilities
    have = month.nations[nation].facilities.get(order.category, 0)
    require(have + order.count <= most, f"You can have at most {most} facilities of one kind.")


def _open_facility(month: Month, nation: str, order: Facility) -> None:
    facilities = month.nations[nation].facilities
    facilities[order.category] = facilities.get(order.category, 0) + order.count
    month.used[nation, "points", order.category] += order.count


def _check_advisors(month: Month, nation: str, order: SendAdvisors) -> None:
    require_foreign(month, nation, order.to)
    is_ally = any(month.treaty(kind, nation, order.to) for kind in ALLIANCES)
    require(is_ally, f"You have no alliance with {month.static.the_nation(order.to)}.")
    require(month.is_seated(order.to), "A minor nation does no research.")
    known = month.nations[nation].technologies.get(order.technology)
    require(known, "You can only teach what you have researched.")


def _advise(month: Month, nation: str, order: SendAdvisors) -> None:
    static, pupil, id_ = month.static, month.nations[order.to], order.technology
    level, subject = month.nations[nation].technologies[id_], static.technology_name(id_).lower()
    if level <= pupil.technologies.get(id_, 0):
        month.notify(
            nation,
            "advisors",
            f"{static.the_nation(order.to)} had nothing to learn about {subject}",
        )
        return
    pupil.advised[id_] = max(level, pupil.advised.get(id_, 0))
    text = (
        f"Advisors on {subject} from {static.the_nation(nation)} "
        f"have reached {static.the_nation(order.to)}"
    )
    detail = (
        f"Up to level {level}, each attempt is {month.tables.research.advisors} points likelier."
    )
    month.notify((order.to, nation), "advisors", text, detail)


FACILITY = OrderHandler(
    kind=Facility,
    reason="research",
    check=_check_facility,
    cost=lambda month, _, order: {"money": month.tables.research.facility_cost * order.count},
    enter=_open_facility,
)
RESEARCH = OrderHandler(
    kind=Research,
    reason="research",
    check=_check_research,
    cost=lambda month, _, order: month.static.technologies[order.technology].cost,
    enter=_spend_points,
    settle=_research,
    subject=lambda order: order.technology,
)
ADVISORS = OrderHandler(
    kind=SendAdvisors,
    reason="research",
    check=_check_advisors,
    cost=lambda month, *_: {"money": month.tables.research.advisors_cost},
    settle=_advise,
    subject=lambda order: order,
)
