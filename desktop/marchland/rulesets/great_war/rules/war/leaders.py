"""Recruiting and promoting leaders, and what becomes of those whose force is gone (9.6, 9.7)."""

from collections.abc import Iterable

from marchland.engine.dice import Dice
from marchland.mapping.graph import steps_from
from marchland.rulesets.great_war.actions import Promote, Recruit
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war.command import Officer
from marchland.rulesets.great_war.rules.war.unit_groups import NAVY
from marchland.rulesets.great_war.state import Leader
from marchland.rulesets.great_war.tables.field_types import MAX_COMMAND, MAX_MODIFIER, MAX_RANK
from marchland.rulesets.great_war.tables.ids import Branch
from marchland.rulesets.great_war.text.news import roll_figures
from marchland.text import did_you_mean, quote_text, unique_id

TITLES: dict[Branch, str] = {"army": "general", "navy": "admiral"}


def why_not_appoint(board: Board, nation: str, order: Recruit | Promote) -> str:
    leaders, most = board.nations[nation].leaders, board.tables.leadership.most_leaders
    if isinstance(order, Recruit):
        return f"You cannot have more than {most} leaders." if len(leaders) >= most else ""
    if why := why_absent(board, nation, order.leader):
        return why
    return f"{order.leader} has the highest rank." if leaders[order.leader].rank >= MAX_RANK else ""


def why_absent(board: Board, nation: str, name: str) -> str:
    leaders = board.nations[nation].leaders
    if name not in leaders:
        return f"You have no leader called {quote_text(name)}.{did_you_mean(name, leaders)}"
    captor = leaders[name].captor
    return f"{name} is a prisoner of {board.static.the_nation(captor)}." if captor else ""


def appointment_fee(board: Board, order: Recruit | Promote) -> int:
    rules = board.tables.leadership
    return rules.recruit_cost if isinstance(order, Recruit) else rules.promotion_cost


def make_appointments(month: Month) -> None:
    rules = month.tables.leadership
    orders: list[tuple[str, Recruit | Promote]] = [*month.orders(Recruit), *month.orders(Promote)]
    for nation, order in orders:
        if why := why_not_appoint(month, nation, order):
            month.report_trimmed(nation, order, why)
            continue
        if not month.pay(nation, "leaders", {"money": appointment_fee(month, order)}, order):
            continue
        chance = rules.recruit_chance if isinstance(order, Recruit) else rules.promotion_chance
        face = month.roll(100, f"appointment {nation}")
        if isinstance(order, Promote):
            text = f"The promotion of {order.leader} is blocked by his rivals"
            if face <= chance:
                leader = month.nations[nation].leaders[order.leader]
                leader.rank += 1
                text = f"{order.leader} is promoted to rank {leader.rank}"
        elif face <= chance:
            text = f"{appoint(month, nation, order.branch)} takes up a command"
        else:
            text = f"No officer was found fit to be {_a(TITLES[order.branch])}"
        detail = f"Rolled {face}, needing {chance} or less."
        month.notify(
            nation, "leader", text, detail, faces=[face], figures=roll_figures(chance, face)
        )


def _a(title: str) -> str:
    return f"{'an' if title[0] in 'aeiou' else 'a'} {title}"


def draw_ratings(board: Board, dice: Dice, leader: Leader, purpose: str) -> None:
    """Move a leader's ratings from the scenario's by the difference of two dice, so most stay near."""
    spread = board.tables.leadership.rating_spread

    def drawn(rating: int, reach: int, least: int, most: int) -> int:
        shift = dice.roll(reach + 1, purpose) - dice.roll(reach + 1, purpose)
        return max(least, min(most, rating + shift))

    leader.offence = drawn(leader.offence, spread, -MAX_MODIFIER, MAX_MODIFIER)
    leader.defence = drawn(leader.defence, spread, -MAX_MODIFIER, MAX_MODIFIER)
    leader.command = drawn(leader.command, 2 * spread, 0, MAX_COMMAND)


def appoint(month: Month, nation: str, branch: Branch) -> str:
    """Add the scenario's next leader of a branch, or one with rolled ratings, and return his name."""
    found = month.nations[nation]
    waiting = [it for it in month.static.data[nation].later_leaders if it.branch == branch]
    number = found.recruited.get(branch, 0)
    found.recruited[branch] = number + 1
    if number < len(waiting):
        it = waiting[number]
        name, leader = it.name, Leader(branch, it.rank, "", it.offence, it.defence, it.command)
        draw_ratings(month, month.dice, leader, f"talent {nation}")
    else:
        offence, defence, command = (month.roll(5, f"talent {nation}") for _ in range(3))
        force = "Army" if branch == "army" else "Fleet"
        name = f"Commander of Reserve {force} {number - len(waiting) + 1}"
        leader = Leader(branch, 1, "", offence - 3, defence - 3, 3 + 2 * command)
    name = unique_id(name, found.leaders, " ")
    leader.zone = _post(month, nation, branch, found.seat)
    found.leaders[name] = leader
    return name


def _post(board: Board, nation: str, branch: Branch, start: str) -> str:
    """Return the nearest place for a leader: an admiral's own ships, or friendly land."""
    near = steps_from(board.static.neighbours, [start])
    fleets = (it for it in near if branch == "navy" and board.with_roles(nation, it, *NAVY))
    land = (it for it in near if board.is_friendly(it, nation))
    return next(fleets, "") or next(land, board.nations[nation].seat)


def roll_leader_fates(month: Month, lost: Iterable[Officer], captor: str) -> None:
    """Roll whether each leader of a destroyed force is killed, is captured or gets away."""
    rules, static = month.tables.leadership, month.static
    for nation, name, leader in lost:
        face, place = month.roll(100, f"fate {nation} {name}"), leader.zone
        rolled = "killed" if face <= rules.killed else "captured"
        rolled = "escapes" if face > rules.killed + rules.captured else rolled
        choices = ("killed", "captured", "escapes")
        fate = month.decide(f"fate {nation} {name}", f"The fate of {name}", rolled, choices)
        whose = f"The {TITLES[leader.branch]} of {static.the_nation(nation)}"
        if fate == "killed":
            del month.nations[nation].leaders[name]
            words = (
                f"{name} is killed",
                f"{whose} fell in the fighting for {static.the_zone(place)}.",
            )
        elif fate == "captured":
            leader.captor, leader.zone = captor, ""
            words = f"{name} is captured", f"{whose} is a prisoner of {static.the_nation(captor)}."
        else:
            leader.zone = _post(month, nation, leader.branch, place)
            text = f"{name} escapes from {static.the_zone(place)}"
            month.notify(nation, "leader", text, regions=[place], faces=[face])
            continue
        month.print_news("military", "leader", nation, *words, regions=[place], faces=[face])


def return_leaders(month: Month) -> None:
    """Send prisoners home at peace, and move leaders who are adrift or on foreign soil."""
    for nation in month.static.names:
        found = month.nations[nation]
        for name, leader in sorted(found.leaders.items()):
            if leader.captor in month.enemies[nation] or month.is_friendly(leader.zone, nation):
                continue
            is_afloat = leader.branch == "navy" and month.with_roles(nation, leader.zone, *NAVY)
            if leader.captor:
                month.notify(nation, "leader", f"{name} is back from captivity")
            if not is_afloat:
                start = leader.zone or found.seat
                leader.captor, leader.zone = "", _post(month, nation, leader.branch, start)
