"""Research, its points and facilities, and advisors from allies (8.1–8.6)."""

from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.month import Month
from marchland.rulesets.great_war.names import ALLIANCES, Category
from marchland.rulesets.great_war.news import gamble
from marchland.rulesets.great_war.orders import Facility, Research, SendAdvisors
from marchland.rulesets.great_war.procedure import Procedure, require, require_foreign
from marchland.words import counted


def general_points(board: Board, nation: str) -> int:
    """Return a month's research points that go to any category. They are not saved."""
    return board.world.data[nation].research + board.effect(nation, "research")


def points_left(month: Month, nation: str, category: Category) -> int:
    """Return the unspent points for a category. A facility built this month works from the next."""
    return _own_points(month, nation, category) + (
        general_points(month, nation) - month.used[nation, "points"]
    )


def _own_points(month: Month, nation: str, category: Category) -> int:
    facilities = month.nations[nation].facilities.get(category, 0)
    return facilities - month.used[nation, "points", category]


def is_advised(board: Board, nation: str, technology: str) -> bool:
    own = board.nations[nation]
    return own.advised.get(technology, 0) > own.technologies.get(technology, 0)


def why_closed(board: Board, nation: str, technology: str) -> str:
    """Return why a nation cannot research the next level, or an empty string if it can."""
    world, known = board.world, board.nations[nation].technologies
    row = world.technologies[technology]
    if known.get(technology, 0) >= row.levels:
        return "You have learnt all that there is of this."
    if is_advised(board, nation, technology):
        return ""
    if row.needs and not known.get(row.needs):
        return f"First research {world.technology_name(row.needs).lower()}."
    if not known.get(technology) and world.calendar.year(board.state.month) < row.year:
        return f"Nobody can begin on this before {row.year}."
    return ""


def chance(board: Board, nation: str, technology: str, points: int = 0) -> int:
    rules, row = board.tables.research, board.world.technologies[technology]
    found = row.chance + row.step * board.nations[nation].attempts.get(technology, 0)
    found += rules.point * points + rules.advisors * is_advised(board, nation, technology)
    return min(rules.best_chance, found)


def _check_research(month: Month, nation: str, order: Research) -> None:
    require(not (why := why_closed(month, nation, order.technology)), why)
    category = month.world.technologies[order.technology].category
    left = points_left(month, nation, category)
    require(
        order.points <= left, f"You have {counted(left, 'point')} left for {category} research."
    )


def _spend_points(month: Month, nation: str, order: Research) -> None:
    category = month.world.technologies[order.technology].category
    own = min(order.points, _own_points(month, nation, category))
    month.used[nation, "points", category] += own
    month.used[nation, "points"] += order.points - own


def _research(month: Month, nation: str, order: Research) -> None:
    own, id_ = month.nations[nation], order.technology
    odds, face = (
        chance(month, nation, id_, order.points),
        month.roll(100, f"research {nation} {id_}"),
    )
    name, level = month.world.technology_name(id_), own.technologies.get(id_, 0) + 1
    if month.world.technologies[id_].levels > 1:
        name = f"{name}, level {level}"
    if face <= odds:
        own.technologies[id_] = level
        own.attempts.pop(id_, None)
        text, detail = f"Discovered: {name}", month.world.technologies[id_].summary
    else:
        own.attempts[id_] = own.attempts.get(id_, 0) + 1
        text = f"No result yet: {name}"
        detail = f"The next attempt starts from {chance(month, nation, id_)}%."
    month.tell(nation, "research", text, detail, faces=(face,), figures=gamble(odds, face))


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
    require(is_ally, f"You have no alliance with {month.world.the(order.to)}.")
    require(month.is_seated(order.to), "A minor nation does no research.")
    known = month.nations[nation].technologies.get(order.technology)
    require(known, "You can only teach what you have researched.")


def _advise(month: Month, nation: str, order: SendAdvisors) -> None:
    world, pupil, id_ = month.world, month.nations[order.to], order.technology
    level, subject = month.nations[nation].technologies[id_], world.technology_name(id_).lower()
    if level <= pupil.technologies.get(id_, 0):
        month.tell(
            nation, "advisors", f"{world.the(order.to)} had nothing to learn about {subject}"
        )
        return
    pupil.advised[id_] = max(level, pupil.advised.get(id_, 0))
    text = f"Advisors on {subject} from {world.the(nation)} have reached {world.the(order.to)}"
    detail = (
        f"Up to level {level}, each attempt is {month.tables.research.advisors} points likelier."
    )
    month.tell((order.to, nation), "advisors", text, detail)


FACILITY = Procedure(
    kind=Facility,
    reason="research",
    check=_check_facility,
    cost=lambda month, _, order: {"money": month.tables.research.facility_cost * order.count},
    enter=_open_facility,
)
RESEARCH = Procedure(
    kind=Research,
    reason="research",
    check=_check_research,
    cost=lambda month, _, order: month.world.technologies[order.technology].cost,
    enter=_spend_points,
    settle=_research,
    subject=lambda order: order.technology,
)
ADVISORS = Procedure(
    kind=SendAdvisors,
    reason="research",
    check=_check_advisors,
    cost=lambda month, *_: {"money": month.tables.research.advisors_cost},
    settle=_advise,
    subject=lambda order: order,
)
