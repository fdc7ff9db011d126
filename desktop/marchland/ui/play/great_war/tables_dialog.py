"""The dialog that edits the nations and tables of a Great War scenario."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QLayout,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QScrollArea,
    QWidget,
)

from marchland.engine.scenario import Scenario
from marchland.problems import KeyPath, Problem
from marchland.record_types import Record
from marchland.text import join_words, pluralise, quote_text
from marchland.ui.documents.document import Document
from marchland.ui.forms.tables_dialog_base import TablesDialogBase
from marchland.ui.play.great_war.tables_editor.draft import TablesDraft
from marchland.ui.play.great_war.tables_editor.labels import TableLabels
from marchland.ui.play.great_war.tables_editor.page_tree import PageTree, pages_under
from marchland.ui.play.great_war.tables_editor.record_form import RecordForm
from marchland.ui.play.great_war.tables_editor.table_overview import TableOverview, can_add_to
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import (
    button,
    column,
    escape_mnemonics,
    in_scroll_area,
    label,
    replace_widgets,
    row,
)
from marchland.ui.widgets.flow_layout import FlowLayout
from marchland.ui.widgets.style import icon

TITLE = "Nations and tables"
_CHECK_DELAY_MS = 500


def _in_reading_order(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QScrollArea):
        yield from _in_reading_order(part.widget())
    elif isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _in_reading_order(item.widget() or item.layout())
    elif part and part.layout():
        yield from _in_reading_order(part.layout())
    elif part and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part


class TablesDialog(TablesDialogBase):
    """Edits a copy of the tables, which OK makes one step of undo."""

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(document, parent, TITLE)
        self.draft = TablesDraft(document.scenario)
        self._labels = TableLabels(self.draft)
        self.path: KeyPath = ()
        self.page: QWidget = QWidget()
        self.problems: list[Problem] = []
        self.contents = PageTree(self._labels)
        self.contents.chosen.connect(self._show_found)
        self._title, self._remark = ElidedLabel(role="title"), label(role="muted", wrap=True)
        self._trail = button("", lambda: self.go_to(self.path[:-1]), "chip")
        self._actions, self._links, self._area = row(), FlowLayout(4), in_scroll_area(QWidget())
        self.faults = QListWidget()
        self.faults.setWordWrap(True)
        self.faults.setMaximumHeight(76)
        self.faults.setAccessibleName("Faults")
        self.faults.itemClicked.connect(self._go_to_fault)
        self.faults.itemActivated.connect(self._go_to_fault)
        self.news = ElidedLabel(role="muted")
        self.undo = button("Undo", self._undo)
        self.ok = button("OK", self.accept, "primary")
        self.ok.setMinimumWidth(80)
        self._checker = QTimer(self, singleShot=True, interval=_CHECK_DELAY_MS)
        self._checker.timeout.connect(self.check)
        QShortcut(QKeySequence.StandardKey.Undo, self, self.undo.click)
        QShortcut(QKeySequence.StandardKey.Find, self, self.contents.search.setFocus)
        head = row(self._trail, self._title, self._actions)
        right = column(head, self._remark, self._links, self._area, self.faults, spacing=8)
        foot = row(self.undo, self.news, button("Cancel", self.reject), self.ok)
        self.setLayout(column(row(self.contents, right, spacing=18), foot, spacing=10, margin=16))
        self.faults.hide()
        self.resize(1120, 660)
        self.go_to(())
        self._follow()

    def go_to(self, path: KeyPath) -> None:
        """Show the page of a path into the tables, with the keys in its field if it names one."""
        page = self.path = self.contents.nearest(path)
        self.contents.point_at(page)
        if isinstance(self.draft.at(page), Record):
            self.page = form = RecordForm(self._labels, page)
            form.edited.connect(self._follow)
        else:
            self.page = overview = TableOverview(self._labels, page)
            overview.opened.connect(self.go_to)
            overview.reshaped.connect(self._reshape)
        self._area.takeWidget().deleteLater()
        self._area.setWidget(self.page)
        self._show_head()
        if field := self._field(str(path[len(page)]) if path != page else ""):
            field.setFocus()

    def _field(self, name: str) -> QWidget | None:
        """Return a field of the page, and scroll to it once the page is laid out."""
        field = self.page.fields.get(name) if isinstance(self.page, RecordForm) else None
        if field:
            QTimer.singleShot(0, field, partial(self._area.ensureWidgetVisible, field, 0, 120))
        return field

    def _show_found(self, path: KeyPath) -> None:
        self.go_to(path)
        if (
            field := self._field(self.contents.found_field(path))
        ) and self.contents.search.hasFocus():
            field.setFocus()

    def _show_head(self) -> None:
        path, draft = self.path, self.draft
        holder = draft.at(path[:-1])
        is_row = not isinstance(holder, Record)
        remark = draft.setting(path).help if path and not is_row else ""
        self._title.setText(self._labels.title(path))
        self._remark.setText(remark)
        self._remark.setVisible(bool(remark))
        self._trail.setVisible(len(path) > 1)
        self._trail.setText(escape_mnemonics(self._labels.trail(path[:-1])))
        actions = []
        if is_row and path[-2] == "later_leaders" and path[-1]:
            actions.append(button("Recruit earlier", self._move_up))
        if is_row and can_add_to(path[:-1]):
            actions.append(button("Duplicate", self._duplicate))
        if is_row and draft.may_remove(path):
            actions.append(button("Remove", self._remove))
        self.reset = button("Reset all", self._reset)
        self.reset.setToolTip("Give everything on this page its standard value")
        self.reset.setEnabled(draft.differs(path))
        replace_widgets(
            self._actions, [*actions, *[self.reset] * bool(path and draft.standard(path))]
        )
        replace_widgets(self._links, self._related() if path[:-1] == ("nations",) else ())

    def _related(self) -> Iterator[QWidget]:
        """A nation's goals, leaders, treaties and wars."""
        nation, tables, title = self.path[1], self.draft.tables, self._labels.title
        for page in pages_under(self._labels, self.path):
            yield button(f"{title(page)}: {len(self.draft.at(page))}", partial(self.go_to, page))
        for key, parties in (
            ("treaties", [it.between for it in tables.treaties]),
            ("wars", [(it.attacker, it.defender) for it in tables.wars]),
        ):
            own = [(key, at) for at, them in enumerate(parties) if nation in them]
            opener = button(f"{title((key,))}: {len(own)}")
            menu = QMenu(opener)
            for path in own:
                menu.addAction(escape_mnemonics(title(path)), partial(self.go_to, path))
            menu.addAction(f"All {key}…", partial(self.go_to, (key,)))
            opener.setMenu(menu)
            yield opener

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        """Controls come and go, and Qt would visit them in the order in which they were made."""
        for first, second in pairwise(_in_reading_order(self)):
            QWidget.setTabOrder(first, second)
        return super().focusNextPrevChild(is_forward)

    def _follow(self) -> None:
        self.contents.relabel(self.path)
        self._title.setText(self._labels.title(self.path))
        self.reset.setEnabled(self.draft.differs(self.path))
        self.undo.setEnabled(self.draft.can_undo)
        self.ok.setEnabled(True)
        self.news.setText("What differs from the standard is bold.")
        self._checker.start()

    def _reshape(self, path: KeyPath) -> None:
        self.contents.rebuild()
        self.go_to(path)
        self._follow()

    def _duplicate(self) -> None:
        name = f"{self._labels.title(self.path)[:90]} 2"
        self._reshape(self.draft.add(self.path[:-1], name, self.draft.at(self.path)))

    def _move_up(self) -> None:
        rows, at = list(self.draft.at(self.path[:-1])), int(self.path[-1])
        rows.insert(at - 1, rows.pop(at))
        self.draft.put(self.path[:-1], tuple(rows))
        self._reshape((*self.path[:-1], at - 1))

    def _reset(self) -> None:
        self.draft.put(self.path, self.draft.standard(self.path))
        self._reshape(self.path)

    def _remove(self) -> None:
        path, title, before = self.path, self._labels.title(self.path), self._tally()
        self.draft.remove(path)
        lost = {what: count - self._tally()[what] for what, count in before.items()}
        if isinstance(path[-1], int):
            lost = {}
        elif path[0] == "events":
            lost["event"] -= 1
        also = join_words([pluralise(count, what) for what, count in lost.items() if count])
        self._reshape(path[:-1])
        self.news.setText(f"Removed {quote_text(title)}{f', and with it {also}' * bool(also)}.")

    def _tally(self) -> dict[str, int]:
        tables = self.draft.tables
        stacks = (it for player in self.draft.scenario.players for it in player.forces.values())
        return {
            "placed unit": sum(
                n for it in stacks for unit, n in it.items() if unit in tables.units
            ),
            "goal": len(tables.common_goals) + sum(len(it.goals) for it in tables.nations.values()),
            "event": len(tables.events),
        }

    def _undo(self) -> None:
        self._reshape(self.draft.undo())

    def check(self) -> None:
        self._checker.stop()
        self.problems = sorted(self.draft.problems(), key=lambda it: it.severity != "error")
        self.faults.clear()
        for problem in self.problems:
            is_here = problem.path[:1] == ("tables",)
            place = self._labels.trail(self.contents.nearest(problem.path[1:])) if is_here else ""
            mark = (
                icon("error", "danger")
                if problem.severity == "error"
                else icon("warning", "caution")
            )
            QListWidgetItem(mark, f"{place}: " * bool(place) + problem.message, self.faults)
        self.faults.setVisible(bool(self.problems))
        self.ok.setEnabled(not (self.problems and self.draft.blockers()))
        if not self.ok.isEnabled():
            self.news.setText("Mend the faults above before OK. Click one to go to it.")

    def _go_to_fault(self, item: QListWidgetItem) -> None:
        path = self.problems[self.faults.row(item)].path
        self.go_to(path[1:] if path[:1] == ("tables",) else ("units",))

    def accept(self) -> None:
        """A fault that has not been on show yet holds the dialog open once."""
        known = self.problems
        self.check()
        is_new = any(it.severity == "error" and it not in known for it in self.problems)
        if self.ok.isEnabled() and not (is_new and self.draft.is_changed):
            super().accept()

    def edited(self) -> Scenario:
        return self.draft.result()

    def is_valid(self) -> bool:
        return not self.draft.blockers()
