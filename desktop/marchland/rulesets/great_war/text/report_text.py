"""Text for a nation's reports: its situation, goals, relations, agents and spies' findings."""

from collections.abc import Iterator, Sequence

from marchland.engine.events import Event
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy import wars
from marchland.rulesets.great_war.rules.politics import goals
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.state import Agent, GoalStatus, View
from marchland.rulesets.great_war.text.goal_text import PENALTIES, progress_text
from marchland.rulesets.great_war.text.news import capitalise
from marchland.rulesets.great_war.text.order_text import OFFER_NAMES, goods_text
from marchland.rulesets.great_war.text.order_titles import word_title
from marchland.text import join_words, pluralise

_STATUS = {"waiting": "Not yet in force", "open": "Open", "met": "Met", "failed": "Failed"}


def situation_text(board: Board, nation: str) -> str:
    # The powers come first, so that it is minors that a long list leaves out.
    enemies, allies = (
        join_words(
            [board.static.the_nation(it) for it in sorted(group, key=board.is_minor)], most=5
        )
        for group in (board.enemies[nation], board.allies[nation])
    )
    return " ".join(
        [
            f"Morale is {board.band(nation).name.lower()}.",
            f"At war with {enemies}." if enemies else "At peace.",
            *[f"Allied with {allies}."] * bool(allies),
            *["The government is in exile."] * (board.nations[nation].status == "exile"),
        ]
    )


def points_text(board: Board, nation: str) -> str:
    """Return a nation's victory points, and what is left of them if no more goals are met."""
    static, statuses = board.static, board.nations[nation].goals
    now = goals.victory_points(board, nation)
    fines = sum(
        goals.goal_points(board, goal, "failed")
        for id_, goal in static.goals[nation].items()
        if statuses.get(id_) == "open"
    )
    worst = f", and {now + fines} if the open goals fail" * bool(fines)
    ending = static.calendar.name(static.last_month)
    return f"{pluralise(now, 'victory point')} now{worst}. The most after {ending} win."


def goal_lines(board: Board, nation: str) -> Iterator[tuple[str, str, GoalStatus]]:
    """Yield each goal's text, a line on its progress and worth, and its status."""
    calendar = board.static.calendar
    for id_, goal in board.static.goals[nation].items():
        status = board.nations[nation].goals.get(id_) or goals.status_of(board, nation, goal)
        by = f", by {calendar.name(calendar.month_of(goal.by))}" if goal.by else ""
        can_be_lost = goal.kind == "achieve" and not goals.is_settled(board, nation, goal)
        word = (
            "Met for now"
            if status == "met" and can_be_lost and not board.state.result
            else _STATUS[status]
        )
        worth = f"{pluralise(goal.points, 'point')}{by}"
        is_open = status != "waiting" and not goals.is_settled(board, nation, goal)
        fine = -goals.goal_points(board, goal, "failed")
        if status == "failed":
            word = "Not kept" if is_open else word
            worth = f"{fine} off, in place of {worth}"
        elif status == "open" and fine:
            worth += f", or {fine} off if it fails"
        progress = progress_text(board, nation, goal) if is_open else ""
        yield goal.text or id_, f"{word} · {worth}" + f". {progress}" * bool(progress), status
    if lost := board.nations[nation].penalties:
        yield PENALTIES, f"{pluralise(lost, 'point')} off", "failed"


def relations_text(board: Board, nation: str, other: str) -> str:
    static = board.static
    facts = ["at war with you"] * bool(board.war(nation, other))
    for partner, treaty in board.treaties_of(nation):
        if partner == other:
            until = f" until {static.calendar.name(treaty.until)}" if treaty.until else ""
            facts.append("secret " * treaty.secret + OFFER_NAMES[treaty.kind] + until)
    facts += ["truce"] * wars.has_truce(board, nation, other)
    facts += ["natural enemy"] * board.are_natural_enemies(nation, other)
    facts += ["you have a cause for war"] * board.has_casus_belli(nation, other)
    facts += ["has a cause against you"] * board.has_casus_belli(other, nation)
    facts += ["in exile"] * (board.nations[other].status == "exile")
    if controller := board.nations[other].controller:
        facts.append(
            "controlled by " + ("you" if controller == nation else static.the_nation(controller))
        )
    for title, group in (("allied with", board.allies), ("fights", board.enemies)):
        names = [static.the_nation(it) for it in group[other] if it not in (nation, controller)]
        facts += [f"{title} {join_words(names, most=4)}"] * bool(names)
    return capitalise("; ".join(facts))


def unreported_conquests(
    static: StaticData, nation: str, events: Sequence[Event]
) -> Iterator[Event]:
    """Yield the press's stories of land that a nation took, or lost at home, with no battle of its own."""
    home = static.homelands[nation].keys()
    fought = {it.regions[-1] for it in events if it.kind == "note.battle" and it.regions}
    for event in events:
        if event.kind == "military.occupation":
            if event.player == nation or not home.isdisjoint(event.regions):
                yield event
        elif event.figures.get("taken") and event.regions[-1] in home - fought:
            yield event


def agent_mission_text(agent: Agent) -> str:
    task = {
        "spy": word_title("focus", agent.focus),
        "saboteur": agent.aim.capitalize(),
        "assassin": agent.leader or "The head of state",
    }[agent.kind]
    return task + ", lying low" * agent.dormant


def spy_lines(static: StaticData, view: View) -> Iterator[tuple[str, str]]:
    for report in view.reports:
        name = static.names[report.target]
        if report.morale is not None:
            yield f"{name}: morale is {report.morale:g}", static.band(report.morale).name
        elif report.focus == "general":
            known = [f"{static.technology_name(it)} {n}" for it, n in report.technologies.items()]
            yield (
                f"{name} holds {goods_text(report.stock)}",
                f"It knows {join_words(known) or 'nothing new'}.",
            )
        elif report.focus == "military":
            posts = view.nations[report.target].leaders.items()
            found = [f"{who} in {static.the_zone(it.zone)}" for who, it in posts if it.zone]
            yield f"{name}: its forces and leaders are on your map", capitalise("; ".join(found))
