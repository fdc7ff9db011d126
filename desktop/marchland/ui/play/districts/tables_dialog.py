"""The dialog that edits the nations and numbers of a Districts scenario."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QGridLayout, QLineEdit, QWidget

from marchland.engine.scenario import Scenario
from marchland.mapping.palette import COLOURS
from marchland.render.styles.player_style import PlayerStyle
from marchland.rulesets.districts.setup.nation_edits import with_tables
from marchland.rulesets.districts.tables import (
    MAX_DIGIT,
    MAX_PENALTY,
    MAX_RESERVE,
    MAX_ROUNDS,
    WRITTEN_NATIONS,
    NationType,
    Tables,
)
from marchland.text import slug, unique_id
from marchland.ui.documents.document import Document
from marchland.ui.forms.tables_dialog_base import TablesDialogBase
from marchland.ui.widgets.emblems import emblem
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    icon_button,
    in_scroll_area,
    label,
    row,
)
from marchland.ui.widgets.inputs import Spin

_NUMBERS = {
    "crit_from": ("Least third digit for a crit", 0, MAX_DIGIT),
    "damage_rounds": ("Further rounds that damage lasts", 1, MAX_ROUNDS),
    "ceasefire_rounds": ("Rounds of a ceasefire", 1, MAX_ROUNDS),
    "ceasefire_bonus": ("Reserve that it adds", 0, MAX_RESERVE),
    "penalty": ("Resources lost for breaking it", 0, MAX_PENALTY),
    "penalty_rounds": ("Rounds of that penalty", 1, MAX_ROUNDS),
    "default_reserve": ("Reserve where the map gives none", 0, MAX_RESERVE),
    "calm_rounds": ("Rounds before the floor rises", 1, MAX_ROUNDS),
    "rise_every": ("Rounds between two rises", 1, MAX_ROUNDS),
}


class TablesDialog(TablesDialogBase):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(document, parent, "Nations and numbers")
        self._nations: list[NationType] = []
        self.cells: dict[tuple[str, str], QWidget] = {}
        self.numbers = {field: Spin(least, most) for field, (_, least, most) in _NUMBERS.items()}
        self._area = in_scroll_area(QWidget())
        numbers = column(label("Numbers", "heading"))
        for field, spin in self.numbers.items():
            spin.setAccessibleName(_NUMBERS[field][0])
            spin.setFixedWidth(72)
            numbers.addLayout(row(label(_NUMBERS[field][0]), STRETCH, spin))
        numbers.addStretch()
        self.ok = button("OK", self.accept, "primary")
        self.ok.setDefault(True)
        self.ok.setMinimumWidth(80)
        buttons = row(
            button("Add a nation", self._add),
            button("Restore the original", lambda: self._show(Tables())),
            STRETCH,
            button("Cancel", self.reject),
            self.ok,
        )
        rule = "A blow is one digit, capped at the nation’s attack points unless it is a crit."
        self.setLayout(
            column(
                label("Nations and numbers", "title"),
                label(rule, "muted", wrap=True),
                row(self._area, numbers, spacing=24),
                buttons,
                spacing=10,
                margin=18,
            )
        )
        self.resize(800, 500)
        self._show(document.scenario.tables)

    def edited(self) -> Scenario:
        figures = {field: spin.value() for field, spin in self.numbers.items()}
        tables = replace(self._document.scenario.tables, nations=self._named_nations(), **figures)
        return with_tables(self._document.scenario, tables)

    def _named_nations(self) -> tuple[NationType, ...]:
        """A new nation gets its id from its name, so that the file reads well."""
        old = {nation.id for nation in (*self._document.scenario.tables.nations, *WRITTEN_NATIONS)}
        taken, nations = set(old), []
        for nation in self._nations:
            id_ = nation.id if nation.id in old else unique_id(slug(nation.name, "nation"), taken)
            nations.append(replace(nation, id=id_))
            taken.add(id_)
        return tuple(nations)

    def _show(self, tables: Tables) -> None:
        self._nations = list(tables.nations)
        for field, spin in self.numbers.items():
            spin.setValue(getattr(tables, field))
        self._rebuild()

    def _rebuild(self) -> None:
        grid, self.cells = QGridLayout(), {}
        grid.setContentsMargins(0, 0, 4, 0)
        for number, heading in enumerate(("Colour", "Nation", "Attack")):
            grid.addWidget(label(heading, "heading"), 0, number)
        for index, nation in enumerate(self._nations):
            for number, (field, cell) in enumerate(self._cells(index, nation).items()):
                cell.setAccessibleName(f"{field} of {nation.title}")
                self.cells[nation.id, field] = cell
                grid.addWidget(cell, index + 1, number)
        grid.setRowStretch(len(self._nations) + 1, 1)
        grid.setColumnStretch(1, 1)
        self._area.takeWidget().deleteLater()
        self._area.setWidget(framed(grid))

    def _cells(self, index: int, nation: NationType) -> dict[str, QWidget]:
        colour = button("", partial(self._pick_colour, index))
        colour.setIcon(emblem(PlayerStyle(nation.colour, 0)))
        name = QLineEdit(nation.name, placeholderText=nation.id)
        name.textEdited.connect(partial(self._set, index, "name"))
        attack = Spin(0, MAX_DIGIT)
        attack.setFixedWidth(60)
        attack.setValue(nation.attack)
        attack.valueChanged.connect(partial(self._set, index, "attack"))
        remove = icon_button("close", "Remove this nation", partial(self._remove, index))
        return {"colour": colour, "name": name, "attack": attack, "remove": remove}

    def _set(self, index: int, field: str, value: Any) -> None:
        self._nations[index] = replace(self._nations[index], **{field: value})

    def _pick_colour(self, index: int) -> None:
        colour = QColorDialog.getColor(QColor(self._nations[index].colour), self)
        if colour.isValid():
            self._set(index, "colour", colour.name())
            self._rebuild()

    def _add(self) -> None:
        known = (*self._nations, *self._document.scenario.tables.nations)
        id_, colours = unique_id("new", {nation.id for nation in known}), list(COLOURS.values())
        colour = colours[len(self._nations) % len(colours)]
        self._nations.append(NationType(id=id_, name="New nation", colour=colour, attack=5))
        self._rebuild()
        name = self.cells[id_, "name"]
        assert isinstance(name, QLineEdit)
        name.setFocus()
        name.selectAll()
        self._area.ensureWidgetVisible(name)

    def _remove(self, index: int) -> None:
        del self._nations[index]
        self._rebuild()
