"""Diplomacy with minor nations, their control, and political effectiveness (6)."""

from marchland.rulesets.great_war.actions import Court, ImproveDiplomacy
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy import peace, wars
from marchland.rulesets.great_war.rules.economy.construction import arrival_zones
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import (
    OrderHandler,
    require,
    require_foreign,
)
from marchland.rulesets.great_war.text.news import roll_figures

_DIE = 10


def effectiveness(board: Board, nation: str) -> int:
    return board.nations[nation].effectiveness + board.effect(nation, "diplomacy")


def modifier(board: Board, nation: str, minor: str) -> int:
    grudge = board.tables.diplomacy.grudge * (nation in board.nations[minor].grudges)
    return effectiveness(board, nation) + board.static.data[minor].attitude.get(nation, 0) - grudge


def courting_chance(board: Board, nation: str, minor: str) -> int:
    """Return the chance in percent that an envoy succeeds."""
    faces = _DIE + 1 + modifier(board, nation, minor) - board.tables.diplomacy.courting_target
    return max(0, min(_DIE, faces)) * 100 // _DIE


def shift_standing(month: Month, minor: str, power: str, points: int) -> None:
    month.nations[minor].standing[power] = max(0, min(100, month.standing(minor, power) + points))


def _check_courting(month: Month, nation: str, order: Court) -> None:
    require_foreign(month, nation, order.minor)
    name = month.static.the_nation(order.minor)
    require(month.is_minor(order.minor), f"{name} has a seat: write to it, or offer a treaty.")
    require(not month.enemies[order.minor], f"{name} is at war, and deaf to diplomacy.")
    if order.away_from:
        require(order.away_from != nation, "Name another power to turn it against.")
        require(month.is_seated(order.away_from), "It can only be turned against a seated nation.")
    else:
        is_hostile = month.standing(order.minor, nation) <= month.tables.diplomacy.war_standing
        require(not is_hostile, f"{name} will not listen to you until peace is made.")


def _court(month: Month, nation: str, order: Court) -> None:
    """Roll for an envoy. The shift waits until all have rolled, so that no seat has the last word."""
    minor, the_nation = order.minor, month.static.the_nation
    face, bonus = month.roll(_DIE, f"court {nation} {minor}"), modifier(month, nation, minor)
    target = month.tables.diplomacy.courting_target
    is_won, faces = face + bonus >= target, [face]
    text = f"Your envoy achieved nothing in {the_nation(minor)}"
    if is_won:
        faces.append(month.roll(_DIE, f"court {nation} {minor}"))
        power = order.away_from or nation
        month.used["shift", minor, power] += -faces[1] if order.away_from else faces[1]
        way = f"away from {the_nation(power)}" if order.away_from else "toward you"
        text = f"{the_nation(minor)} has moved {faces[1]} {way}"
    figures = {"sides": _DIE, "chance": courting_chance(month, nation, minor), "won": int(is_won)}
    detail = f"Rolled {face} {'−' if bonus < 0 else '+'} {abs(bonus)} against {target}."
    month.notify(nation, "courting", text, detail, faces=faces, figures=figures)


def improvement_chance(board: Board, nation: str) -> int:
    rules = board.tables.diplomacy
    harder = rules.effectiveness_step * board.nations[nation].effectiveness
    return max(1, min(100, rules.effectiveness_chance - harder))


def _check_improvement(month: Month, nation: str, order: ImproveDiplomacy) -> None:
    most = month.tables.diplomacy.most_effectiveness
    require(
        month.nations[nation].effectiveness < most, f"Effectiveness cannot be bought above {most}."
    )


def _improve(month: Month, nation: str, order: ImproveDiplomacy) -> None:
    own = month.nations[nation]
    for _ in range(order.attempts):
        odds, face = improvement_chance(month, nation), month.roll(100, f"ministry {nation}")
        text = "The foreign ministry is no better for the money"
        if face <= odds and own.effectiveness < month.tables.diplomacy.most_effectiveness:
            own.effectiveness += 1
            text = f"Political effectiveness has risen to {effectiveness(month, nation)}"
        month.notify(nation, "ministry", text, faces=(face,), figures=roll_figures(odds, face))


def controlling_power(board: Board, minor: str) -> str:
    """Return the power that would control it. Between two that are level it stays free."""
    least = board.tables.diplomacy.control_standing
    standings = {it: board.standing(minor, it) for it in board.seated if not board.war(minor, it)}
    best = [it for it, n in standings.items() if n == max(standings.values()) and n >= least]
    return best[0] if len(best) == 1 else ""


def _shift_and_report(month: Month, minor: str, power: str, points: int) -> None:
    """Shift a minor's standing, and print a rumour if it is nearly won or nearly at war."""
    rules, the_nation, before = (
        month.tables.diplomacy,
        month.static.the_nation,
        month.standing(minor, power),
    )
    shift_standing(month, minor, power, points)
    after = month.standing(minor, power)
    if before < rules.alliance_standing <= after < rules.control_standing:
        headline = f"Talk of an understanding between {the_nation(minor)} and {the_nation(power)}"
        month.print_news(
            "general",
            "rumour",
            minor,
            headline,
            "Both foreign ministries deny it.",
            about=(minor, power),
        )
    elif before > rules.release_standing >= after > rules.war_standing:
        headline = f"{the_nation(minor)} said to be recalling its minister from"
        month.print_news(
            "general", "rumour", minor, headline, "The report is not confirmed.", ending=power
        )


def apply_standing_shifts(month: Month) -> None:
    """Apply the month's shifts of standing, and the changes of control and wars that follow."""
    rules, the_nation, seated = month.tables.diplomacy, month.static.the_nation, month.seated
    for minor in month.minors:
        own = month.nations[minor]
        for power in seated:
            if points := month.used["shift", minor, power]:
                _shift_and_report(month, minor, power, points)
        if own.controller and (
            own.controller not in seated
            or month.standing(minor, own.controller) <= rules.release_standing
        ):
            headline = f"{the_nation(minor)} breaks with"
            month.print_news(
                "diplomatic",
                "control",
                minor,
                headline,
                "It will steer its own course.",
                ending=own.controller,
            )
            own.controller = ""
            month.refresh()
        if not own.controller and (power := controlling_power(month, minor)):
            own.controller = power
            month.refresh()
            headline = f"{the_nation(minor)} throws in its lot with"
            month.print_news(
                "diplomatic",
                "control",
                power,
                headline,
                "Their staffs are to act as one.",
                about=(minor,),
                ending=power,
            )
        for power in seated:
            is_free = not month.war(minor, power) and not wars.has_truce(month, minor, power)
            if (
                is_free
                and own.status == "free"
                and not own.is_captured
                and month.standing(minor, power) <= rules.war_standing
            ):
                headline = f"{the_nation(minor)} declares war on"
                month.print_news(
                    "diplomatic",
                    "war",
                    minor,
                    headline,
                    "Their quarrel is past mending.",
                    ending=power,
                )
                wars.begin_war(month, minor, power)
    wars.join_controllers_wars(month)


def end_minor_wars(month: Month) -> None:
    """End each war between minors that were drawn in, once neither fights a power any more."""
    first_wars = {(war.attacker, war.defender) for war in month.tables.wars}
    for attacker, defender in [
        (it, other) for it, wars_ in month.state.wars.items() for other in wars_
    ]:
        sides = (attacker, defender, *month.enemies[attacker], *month.enemies[defender])
        is_over = not any(map(month.is_seated, sides)) and (attacker, defender) not in first_wars
        if is_over and month.war(attacker, defender):
            peace.make_peace(month, attacker, defender, keep_ground=False)
            headline = (
                f"Peace between {month.static.the_nation(attacker)} "
                f"and {month.static.the_nation(defender)}"
            )
            month.print_news("diplomatic", "peace", attacker, headline, about=(attacker, defender))


def replace_losses(month: Month) -> None:
    """Now and then give each minor a free division, up to the infantry that it began with."""
    static, unit = month.static, month.static.with_role("infantry")
    for minor in month.minors if unit else ():
        own = month.nations[minor]
        first = sum(it.get(unit, 0) for it in static.scenario.by_id[minor].forces.values())
        have = sum(month.units(minor, zone).get(unit, 0) for zone in own.forces)
        have += sum(units.get(unit, 0) for units in own.reserves.values())
        if have < first and own.status == "free" and (places := arrival_zones(month, minor, unit)):
            is_raised = month.chance(month.tables.diplomacy.minor_replacement, f"levy {minor}")
            month.add_units(minor, places[0], {unit: int(is_raised)}, "arrivals")


COURT = OrderHandler(
    kind=Court,
    reason="diplomacy",
    check=_check_courting,
    cost=lambda month, *_: {"money": month.tables.diplomacy.courting_cost},
    settle=_court,
    subject=lambda order: order.minor,
)
IMPROVE = OrderHandler(
    kind=ImproveDiplomacy,
    reason="diplomacy",
    check=_check_improvement,
    cost=lambda month, _, order: {
        "money": month.tables.diplomacy.effectiveness_cost * order.attempts
    },
    settle=_improve,
    subject=lambda order: None,
)
