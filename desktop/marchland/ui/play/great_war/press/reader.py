"""The newspaper, laid over the map."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QTextBrowser

from marchland.files.saving.disk import write_atomically
from marchland.files.saving.file_names import file_stem
from marchland.problems import MarchlandError
from marchland.ui import dialogs
from marchland.ui.play.great_war.press.battle_map import WIDTH
from marchland.ui.play.great_war.press.issue_layout import INK, PAPER, html_file_of, html_of, pdf_of
from marchland.ui.play.great_war.press.issues import PressIssue
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import STRETCH, button, column, icon_button, row
from marchland.ui.widgets.inputs import Combo

_EXPORTS: dict[str, Callable[[PressIssue], bytes]] = {
    "html": html_file_of,
    "pdf": pdf_of,
}


class PressReader(QFrame):
    """Shows and exports issues, the last first. `issue_of` gives the issue of a month."""

    def __init__(
        self, context: ModeContext, titles: Sequence[str], issue_of: Callable[[int], PressIssue]
    ) -> None:
        super().__init__(context.canvas)
        self.setObjectName("reader")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._context, self._issue_of = context, issue_of
        self.issue: PressIssue | None = None
        self.months = Combo(enumerate(titles, 1))
        self.months.setAccessibleName("Issue")
        self.months.setFixedWidth(210)
        self.months.setCurrentIndex(len(titles) - 1)
        self.months.currentIndexChanged.connect(self._show_issue)
        self.page = QTextBrowser(openLinks=False)
        self.page.setAccessibleName("The newspaper")
        self.page.setStyleSheet(
            f"QTextBrowser {{ background: {PAPER}; color: {INK}; border: none; }}"
        )
        self.page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page.setMaximumWidth(WIDTH + 70)
        self.page.document().setDocumentMargin(18)
        controls = row(
            icon_button("step-back", "The issue before", partial(self._turn_page, -1)),
            self.months,
            icon_button("step-on", "The issue after", partial(self._turn_page, 1)),
            STRETCH,
            *(button(f"Save as {it.upper()}…", partial(self._export, it)) for it in _EXPORTS),
            button("Back to the map", self.hide),
        )
        sheet = row(STRETCH, self.page, STRETCH, spacing=0)
        sheet.setStretch(1, 100)
        self.setLayout(column(controls, sheet, margin=8))
        context.canvas.resized.connect(self._cover)
        self._cover()
        self._show_issue()
        self.show()
        self.page.setFocus()

    def _cover(self) -> None:
        self.setGeometry(self._context.canvas.rect())

    def _turn_page(self, direction: int) -> None:
        at = self.months.currentIndex() + direction
        self.months.setCurrentIndex(max(0, min(self.months.count() - 1, at)))

    def _show_issue(self) -> None:
        try:
            self.issue = self._issue_of(self.months.currentData())
        except MarchlandError as error:
            self._context.notice.warn(f"That issue cannot be shown. {error}")
        else:
            self.page.setHtml(html_of(self.issue))

    def _export(self, ending: str) -> None:
        if not self.issue:
            return
        suggested = (
            self._context.profile.dialog_folder(None)
            / f"{file_stem(self.issue.title, 'press')}.{ending}"
        )
        if path := dialogs.ask_where_to_save(self, "Save this issue", suggested):
            try:
                write_atomically(path, _EXPORTS[ending](self.issue))
            except MarchlandError as error:
                self._context.notice.warn(str(error))
            else:
                self._context.notice.tell(f"Saved {path.name}.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
            self._context.canvas.setFocus()
        event.accept()
