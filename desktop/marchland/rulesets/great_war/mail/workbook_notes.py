"""The first page of the workbook: Nation Notes, with the latest World Press."""

from collections.abc import Iterator, Sequence

from marchland.engine.events import Event
from marchland.engine.interface.turn_sheet_form import CellValue, ReportTable
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.text.battle_table import DICE_NOTE, battle_rows, side_names
from marchland.rulesets.great_war.text.news import SECTIONS, page_of
from marchland.rulesets.great_war.text.order_text import order_text
from marchland.rulesets.great_war.text.press_edition import press_edition
from marchland.rulesets.great_war.text.report_text import (
    goal_lines,
    points_text,
    situation_text,
    spy_lines,
    unreported_conquests,
)
from marchland.rulesets.great_war.turn_sheet.advisors import advisor_warnings
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft


def _item_text(headline: str, story: str) -> str:
    return f"{headline}\n{story}".strip()


def _battles(static: StaticData, events: Sequence[Event]) -> Iterator[list[CellValue]]:
    """Yield the table of each land battle, and under it what differed from the estimate."""
    for event in events:
        if rows := list(battle_rows(static, event.figures)):
            yield [*side_names(static, event.figures), event.text]
            for it in rows:
                yield [it.attack, it.defence, it.title]
        elif event.kind == "note.estimate":
            yield ["", "", _item_text(event.text, event.detail)]
    if events:
        yield ["", "", DICE_NOTE]


def _is_in_battles(static: StaticData, event: Event) -> bool:
    return event.kind == "note.estimate" or any(battle_rows(static, event.figures))


def _lapsed_orders(draft: SheetDraft) -> Iterator[list[CellValue]]:
    """Yield the standing orders that are not filled in, because they would be refused."""
    static, routine = draft.static, draft.view.nations[draft.nation].routine
    if routine and draft.nation not in draft.view.sheets:
        for line in SheetDraft(static, draft.view, draft.nation, routine.orders()).refused:
            text = f"A standing order lapses: {order_text(static, line.order)}"
            yield [_item_text(text, line.refusal)]


def notes_page(
    board: Board, draft: SheetDraft, months: Sequence[Sequence[Event]]
) -> Iterator[ReportTable]:
    """Yield the page's tables, for last month and what the game master has written since."""
    static, view, nation = board.static, draft.view, draft.nation
    events = [event for month in months[-2:] for event in month]
    battles = [it for it in events if it.audience and _is_in_battles(static, it)]
    notes = [it for it in events if it.audience and it not in battles]

    def on(page: str) -> list[list[CellValue]]:
        return [[_item_text(it.text, it.detail)] for it in notes if page_of(it) == page]

    state = [situation_text(board, nation), points_text(board, nation)]
    if view.result:
        state = [f"The game is over. {view.result.reason}"]
    elif (own := view.nations[nation]).offers or own.calls or own.requests:
        state.append("Something waits for your answer on the page Diplomatic.")
    yield ReportTable("Your nation", (), [[line] for line in state])
    yield ReportTable("Alerts", (), [*on("alert"), *_lapsed_orders(draft)])
    yield ReportTable("Messages", (), on("message"))
    yield ReportTable(
        "Advisors", (), [[it.advisor, it.text] for it in advisor_warnings(draft)], "Nothing to say."
    )
    yield ReportTable(
        "Spy reports", (), [*on("spy"), *([_item_text(*it)] for it in spy_lines(static, view))]
    )
    yield ReportTable("Battles", ("Attack", "Defence", ""), [*_battles(static, battles)])
    conquests = unreported_conquests(static, nation, events)
    yield ReportTable("Other land taken", (), [[it.text] for it in conquests])
    yield ReportTable("Notes", (), on("note"))
    yield ReportTable(
        "Goals", (), [[detail, text] for text, detail, _ in goal_lines(board, nation)]
    )
    briefings = (static.data[nation].briefing.strip(), static.scenario.briefing.strip())
    yield ReportTable("Briefing", (), [[text] for text in briefings if text])
    press: list[list[CellValue]] = [
        [SECTIONS[section], _item_text(it.text, it.detail)]
        for section, stories in press_edition(static, events).items()
        for it in stories
    ]
    yield ReportTable("The press", (), press, "The first issue comes out at the end of this month.")
