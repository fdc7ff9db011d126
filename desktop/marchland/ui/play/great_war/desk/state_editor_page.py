"""Any value of the game's state, as a tree that can be typed into."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, structs
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from marchland.engine.state_diff import to_plain
from marchland.files.yaml.nodes import to_data
from marchland.files.yaml.parse import parse_yaml
from marchland.problems import ProblemsError
from marchland.rulesets.great_war.rules.game_master import SetValue
from marchland.ui.play.great_war.desk.base_page import DeskPage
from marchland.ui.widgets.factories import button, framed, label, row

Path = tuple[str, ...]
_PATH = Qt.ItemDataRole.UserRole
# Sheets are changed by opening them, and the rest by playing.
_NOT_HERE = {("sheets",), ("month",), ("is_presided",), ("result",)}


def _parts(value: object) -> Iterator[tuple[str, Any]]:
    if isinstance(value, Struct):
        yield from structs.asdict(value).items()
    elif isinstance(value, dict):
        yield from ((str(key), part) for key, part in value.items())


def _written(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(to_plain(value), ensure_ascii=False)


class StateEditorPage(DeskPage):
    """Lets the game master set any value of the state."""

    def controls(self) -> Iterable[QWidget]:
        self._open: set[Path] = {("nations",)}
        self._chosen: Path = ()
        self.tree = QTreeWidget()
        self.tree.setAccessibleName("Values")
        self.tree.setHeaderLabels(["Name", "Value"])
        self.tree.setColumnWidth(0, 220)
        self.tree.setIndentation(14)
        self.tree.setMinimumHeight(400)
        self.tree.itemExpanded.connect(self._fill)
        self.tree.itemCollapsed.connect(lambda item: self._open.discard(_path_of(item)))
        self.tree.currentItemChanged.connect(self._choose)
        self.key = QLineEdit(placeholderText="New entry")
        self.key.setAccessibleName("Name of a new entry")
        self.value = QLineEdit(placeholderText="Value; empty removes it")
        self.value.setAccessibleName("Value")
        self._set = button("Set", self.set_chosen)
        yield label(
            "Choose a value and type another. Impossible ones are refused.", "muted", wrap=True
        )
        yield self.tree
        yield framed(row(self.key, self.value, self._set))

    def _at(self, path: Path) -> Any:
        value = self.desk.session.game.state
        for key in path:
            value = dict(_parts(value)).get(key)
        return value

    def _title(self, key: str) -> str:
        static = self.static
        return static.names.get(key) or static.places.get(key) or key.replace("_", " ").capitalize()

    def refresh(self) -> None:
        chosen, scrolled = self._chosen, self.tree.verticalScrollBar().value()
        self.tree.clear()
        self._chosen = chosen
        self._fill(self.tree.invisibleRootItem())
        self._choose(self.tree.currentItem())
        QTimer.singleShot(0, self, lambda: self.tree.verticalScrollBar().setValue(scrolled))

    def _fill(self, parent: QTreeWidgetItem) -> None:
        above = _path_of(parent)
        self._open.add(above)
        for key, value in () if parent.childCount() else _parts(self._at(above)):
            if (path := (*above, key)) in _NOT_HERE:
                continue
            has_parts = any(True for _ in _parts(value))
            item = QTreeWidgetItem(parent, [self._title(key), "" if has_parts else _written(value)])
            item.setData(0, _PATH, path)
            if has_parts:
                item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
                item.setExpanded(path in self._open)
            if path == self._chosen:
                self.tree.setCurrentItem(item)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        self._chosen = _path_of(item) if item else ()
        value = self._at(self._chosen)
        self.key.clear()
        self.key.setVisible(isinstance(value, dict))
        self.value.setText(item.text(1) if item and not isinstance(value, dict) else "")
        for control in (self.value, self._set):
            control.setEnabled(bool(item) and not isinstance(value, Struct))

    def set_chosen(self) -> None:
        path, text, old = self._chosen, self.value.text().strip(), self._at(self._chosen)
        if isinstance(old, dict):
            if not (key := self.key.text().strip()):
                self.desk.context.notice.warn("Name the new entry.")
                return
            path, old = (*path, self._id_of(key)), None
        try:
            value = (
                None if not text else text if isinstance(old, str) else to_data(parse_yaml(text)[0])
            )
        except ProblemsError as error:
            self.desk.context.notice.warn(error.problems[0].message)
            return
        if self.desk.act(SetValue(path, self._id_of(value) if isinstance(value, str) else value)):
            self.desk.context.notice.tell("Changed, and noted in the history.")

    def _id_of(self, word: str) -> str:
        """Return the id of a nation or zone typed by name. An id, or any other word, is unchanged."""
        static = self.static
        if word in static.names or word in static.places:
            return word
        named = (*static.names.items(), *static.places.items())
        return next((id_ for id_, name in named if name.casefold() == word.casefold()), word)


def _path_of(item: QTreeWidgetItem) -> Path:
    return tuple(item.data(0, _PATH) or ())
