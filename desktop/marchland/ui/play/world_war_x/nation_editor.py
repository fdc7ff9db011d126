"""The editor of nations and their powers, within the tables dialog."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QListWidget, QListWidgetItem, QWidget

from marchland.mapping.palette import unused_colour
from marchland.render.styles.player_style import PlayerStyle
from marchland.rulesets.world_war_x.tables import (
    LONGEST_EFFECT,
    MOST_MONEY,
    MOST_NATIONS,
    MOST_OF_A_KIND,
    MOST_TROOPS,
    PLAIN_NATION,
    Nation,
    Tables,
    summary_of,
)
from marchland.text import unique_id
from marchland.ui.widgets.emblems import EMBLEM_SIZE, emblem
from marchland.ui.widgets.factories import STRETCH, button, column, framed, label, row
from marchland.ui.widgets.inputs import Combo, Spin
from marchland.ui.widgets.named_row import NamedRow

# Each with its label, its largest value and its step.
_POWERS = {
    "cash": ("Extra cash", MOST_MONEY, 500),
    "troops": ("Extra troops in a war", MOST_TROOPS, 500),
    "territories": ("Extra squares", MOST_OF_A_KIND, 1),
    "terrorists": ("Trained terrorists", MOST_OF_A_KIND, 1),
    "bases": ("Nuclear bases", MOST_OF_A_KIND, 1),
    "ammunition": ("Nukes", MOST_OF_A_KIND, 1),
    "mines": ("Mines", MOST_OF_A_KIND, 1),
}
_NO_COLOUR = "#808080"


class NationEditor(QWidget):
    """The list of nations, and the powers of the one that is selected. No id in `taken` is reused."""

    changed = Signal()

    def __init__(self, taken: set[str]) -> None:
        super().__init__()
        self.nations: list[Nation] = []
        self._taken = set(taken)
        self.list = QListWidget()
        self.list.setObjectName("plain-list")
        self.list.setAccessibleName("Nations")
        self.list.setIconSize(EMBLEM_SIZE)
        self.list.currentRowChanged.connect(self._show_nation)
        self._add_button, self._remove_button = (
            button("Add a nation", self._add),
            button("Remove", self._remove),
        )
        self.named = NamedRow("Nation’s name")
        self.named.edited.connect(self._set)
        self.powers: dict[str, Spin] = {}
        self.ally = Combo()
        self.ally.activated.connect(lambda: self._set("ally", self.ally.currentData()))
        self.effect = QLineEdit(maxLength=LONGEST_EFFECT)
        self.effect.setAccessibleName("Other effect")
        self.effect.setPlaceholderText(
            "Any other effect, which players apply with the Referee button"
        )
        self.effect.textEdited.connect(partial(self._set, "effect"))
        self._summary = label(role="muted", wrap=True)
        self._form = framed(
            column(self.named, self._grid(), self.effect, self._summary, STRETCH, spacing=10)
        )
        chooser = framed(column(self.list, row(self._add_button, self._remove_button)))
        chooser.setFixedWidth(200)
        self.setLayout(row(chooser, self._form, spacing=18))

    def _grid(self) -> QGridLayout:
        fields: list[tuple[str, QWidget]] = []
        for key, (text, most, step) in _POWERS.items():
            spin = self.powers[key] = Spin(0, most)
            spin.setSingleStep(step)
            spin.valueChanged.connect(partial(self._set, key))
            fields.append((text, spin))
        grid = QGridLayout()
        for place, (text, field) in enumerate((*fields, ("Must be allied with", self.ally))):
            line, half = divmod(place, 2)
            field.setAccessibleName(text)
            field.setFixedWidth(112)
            grid.addWidget(label(text), line, 3 * half)
            grid.addWidget(field, line, 3 * half + 1)
        grid.setColumnStretch(2, 1)
        return grid

    def show_nations(self, nations: list[Nation], selected: int = 0) -> None:
        self.nations = nations
        with QSignalBlocker(self.list):
            self.list.clear()
            for nation in nations:
                self.list.addItem(QListWidgetItem(emblem(_player_style(nation)), nation.title))
            self.list.setCurrentRow(min(selected, len(nations) - 1))
        self._add_button.setEnabled(len(nations) < MOST_NATIONS)
        self._show_nation()
        self.changed.emit()

    def _show_nation(self) -> None:
        nation = self.nations[self.list.currentRow()] if self.nations else PLAIN_NATION
        self._form.setEnabled(bool(self.nations))
        self._remove_button.setEnabled(bool(self.nations))
        self.named.show_named(nation.name, nation.id, _player_style(nation))
        for key, spin in self.powers.items():
            spin.show_value(getattr(nation, key))
        others = [(other.id, other.title) for other in self.nations if other is not nation]
        self.ally.offer([("", "Nobody"), *others])
        self.ally.choose(nation.ally)
        if self.effect.text() != nation.effect:
            self.effect.setText(nation.effect)
        self._summary.setText(summary_of(nation, Tables(nations=tuple(self.nations))))

    def _set(self, field: str, value: object) -> None:
        index = self.list.currentRow()
        self.nations[index] = replace(self.nations[index], **{field: value})
        self.show_nations(self.nations, index)

    def _add(self) -> None:
        self._taken.add(id_ := unique_id("new", self._taken))
        name = unique_id("New nation", {nation.title for nation in self.nations}, " ")
        colour = unused_colour(nation.colour for nation in self.nations)
        self.show_nations(
            [*self.nations, Nation(id=id_, name=name, colour=colour)], len(self.nations)
        )
        self.named.name.setFocus()
        self.named.name.selectAll()

    def _remove(self) -> None:
        gone = self.nations.pop(index := self.list.currentRow())
        self.show_nations(
            [replace(n, ally="") if n.ally == gone.id else n for n in self.nations], index
        )


def _player_style(nation: Nation) -> PlayerStyle:
    return PlayerStyle(nation.colour or _NO_COLOUR, 0)
