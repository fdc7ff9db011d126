"""The first page of the workbook: Nation Notes, with the latest World Press."""

from collections.abc import Iterator, Sequence

from marchland.engine.events import Event
from marchland.engine.forms import Entry, Report
from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.news import SECTIONS, page_of
from marchland.rulesets.great_war.newsroom import edition
from marchland.rulesets.great_war.politics import goals
from marchland.rulesets.great_war.sheet.advisors import advice
from marchland.rulesets.great_war.sheet.draft import Draft
from marchland.rulesets.great_war.tidings import goal_lines, situation, spy_lines
from marchland.words import counted


def _told(headline: str, story: str) -> str:
    return f"{headline}\n{story}".strip()


def notes(board: Board, draft: Draft, months: Sequence[Sequence[Event]]) -> Iterator[Report]:
    """Yield the page's tables, for last month and what the game master has written since."""
    world, view, nation = board.world, draft.view, draft.nation
    events = [event for month in months[-2:] for event in month]

    def on(page: str) -> list[list[Entry]]:
        return [[_told(it.text, it.detail)] for it in events if it.audience and page_of(it) == page]

    points = counted(goals.points(board, nation), "victory point")
    ending = f"The most after {world.calendar.name(world.last_month)} win."
    state = [situation(board, nation), f"{points} now. {ending}"]
    if view.result:
        state = [f"The game is over. {view.result.reason}"]
    elif view.nations[nation].offers or view.nations[nation].calls:
        state.append("Something waits for your answer on the page Diplomatic.")
    yield Report("Your nation", (), [[line] for line in state])
    yield Report("Alerts", (), on("alert"))
    yield Report("Messages", (), on("message"))
    yield Report("Advisors", (), [[it.advisor, it.text] for it in advice(draft)], "Nothing to say.")
    yield Report("Spy reports", (), [*on("spy"), *([_told(*it)] for it in spy_lines(world, view))])
    yield Report("Notes", (), on("note"))
    yield Report("Goals", (), [[detail, text] for text, detail, _ in goal_lines(board, nation)])
    briefings = (world.data[nation].briefing.strip(), world.scenario.briefing.strip())
    yield Report("Briefing", (), [[text] for text in briefings if text])
    press: list[list[Entry]] = [
        [SECTIONS[section], _told(it.text, it.detail)]
        for section, stories in edition(world, events).items()
        for it in stories
    ]
    yield Report("The press", (), press, "The first issue comes out at the end of this month.")
