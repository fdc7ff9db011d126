"""The desk's pages, or in their place the game as one nation sees it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from marchland.engine.client import GameClient
from marchland.rulesets.great_war.actions import Sheet
from marchland.rulesets.great_war.rules.game_master import Amend, Publish
from marchland.rulesets.great_war.rules.game_rules import GreatWarRules
from marchland.ui.play.great_war.desk.base_page import DeskPage, DeskServices
from marchland.ui.play.great_war.desk.mail_page import MailPage
from marchland.ui.play.great_war.desk.notes_page import NotesPage
from marchland.ui.play.great_war.desk.preview_page import PreviewPage
from marchland.ui.play.great_war.desk.secrets_page import SecretsPage
from marchland.ui.play.great_war.desk.sheets_page import SheetsPage
from marchland.ui.play.great_war.desk.state_editor_page import StateEditorPage
from marchland.ui.play.great_war.press.issues import PressIssue, months_of
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel
from marchland.ui.play.great_war.turn_sheet.panel import SheetPanel
from marchland.ui.play.session import Session
from marchland.ui.play.turn_screen import Prompt
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    in_scroll_area,
    label,
    replace_widgets,
    row,
)
from marchland.ui.widgets.segmented_control import Segmented

_PAGES: dict[str, type[DeskPage]] = {
    "Sheets": SheetsPage,
    "Mail": MailPage,
    "Secrets": SecretsPage,
    "Write": NotesPage,
    "Values": StateEditorPage,
    "Preview": PreviewPage,
}


class DeskPanel(QWidget):
    """The game master's side panel: tabs of pages, or one nation's sheet to amend."""

    changed = Signal()

    def __init__(
        self,
        session: Session,
        context: ModeContext,
        open_press: Callable[[], object],
        read: Callable[[Sequence[str], Callable[[int], PressIssue]], None],
    ) -> None:
        super().__init__()
        static = cast(GreatWarRules, session.game.rules).static
        self._desk = DeskServices(session, static, context, {}, self.see_as, read)
        self._open_press = open_press
        self.sheet: SheetPanel | None = None
        self.pages = {title: page(self._desk) for title, page in _PAGES.items()}
        self._tabs = Segmented({title: title for title in _PAGES})
        self._tabs.chosen.connect(self.turn_to)
        body = column(*self.pages.values())
        body.setContentsMargins(0, 0, 6, 0)
        self._area = in_scroll_area(framed(body))
        self._own = framed(column(self._tabs, self._area, margin=10))
        self._visit = column(spacing=0)
        self.setLayout(column(self._own, self._visit, spacing=0))
        self.turn_to("Sheets")

    @property
    def page(self) -> DeskPage:
        return self.pages[self._tabs.choice or "Sheets"]

    def turn_to(self, title: str) -> None:
        self._tabs.show_choice(title)
        for page in self.pages.values():
            page.setVisible(page is self.page)
        self._area.verticalScrollBar().setValue(0)
        self.refresh()
        self.changed.emit()

    @property
    def mail(self) -> MailPage:
        return cast(MailPage, self.pages["Mail"])

    def import_returned_files(self, paths: Sequence[Path]) -> None:
        if self.sheet:
            self._desk.context.notice.warn("Go back to the desk first, and drop the files again.")
        else:
            self.turn_to("Mail")
            self.mail.take(paths)

    def refresh(self) -> None:
        if not self.sheet:
            self.page.refresh()

    def see_as(self, nation: str) -> None:
        desk, game = self._desk, self._desk.session.game
        model = OrderSheetModel(desk.static, game.view(nation), None, game.state.sheets.get(nation))
        model.since = max(1, game.state.month - 1)
        months = months_of(GameClient(game, nation))
        self.sheet = SheetPanel(model, months, desk.context, self._open_press, "Put it on the desk")
        self.sheet.changed.connect(self.changed)
        self.sheet.finished.connect(partial(self._amend, nation))
        back = button("Back to the desk", self._come_back, "chip")
        head = row(label(f"As {desk.static.the_nation(nation)} sees it", "strong"), STRETCH, back)
        head.setContentsMargins(12, 8, 12, 0)
        self._own.hide()
        replace_widgets(self._visit, [framed(head), self.sheet])
        self.changed.emit()

    def _amend(self, nation: str, sheet: Sheet) -> None:
        is_same = sheet == self._desk.session.game.state.sheets.get(nation)
        if is_same or self._desk.act(Amend(nation, sheet)):
            self._come_back()

    def _come_back(self) -> None:
        self.sheet = None
        replace_widgets(self._visit, [])
        self._own.show()
        self.turn_to("Sheets")

    def prompt(self) -> Prompt:
        if self.sheet:
            return self.sheet.prompt()._replace(status="Game master")
        board = self._desk.board
        month = self._desk.static.calendar.name(board.state.month)
        if isinstance(self.page, PreviewPage):
            return Prompt("Game master", f"{month} · Overrule what you like", "Publish the month")
        hint = f"{month} · {len(board.state.sheets)} of {len(board.seated)} sheets are in"
        return Prompt("Game master", hint, "Preview the month")

    def proceed(self) -> None:
        self.mail.finish()
        if self.sheet:
            self.sheet.proceed()
        elif isinstance(self.page, PreviewPage):
            self._desk.act(Publish(dict(self._desk.rulings)))
        elif isinstance(self.page, StateEditorPage) and self.page.value.hasFocus():
            self.page.set_chosen()
        else:
            self.turn_to("Preview")
            self._desk.context.input_guard.arm()
