"""The legend of the canvas's colours."""

from PySide6.QtWidgets import QWidget

from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.region_style import TINT_STRENGTH
from marchland.render.styles.theme import mix_colours
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    label,
    replace_widgets,
    row,
)
from marchland.ui.widgets.style import theme

_LONGEST_COLUMN, _MOST_LINES = 4, 10
_WIDEST_NAME = 130


def tint_mark(colour: str) -> PlayerStyle:
    """A tint as it looks on land."""
    return PlayerStyle(mix_colours(theme().land, colour, TINT_STRENGTH).name(), 0)


def _line(text: str, mark: PlayerStyle) -> QWidget:
    name = ElidedLabel(text)
    name.setMinimumWidth(min(_WIDEST_NAME, name.fontMetrics().horizontalAdvance(text) + 2))
    return framed(row(emblem_label(mark), name))


class LegendWidget(QWidget):
    """Colour swatches with names. Its owner places `switch`, which folds it away."""

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[tuple[str, PlayerStyle]] = []
        self._columns = row()
        self.setLayout(self._columns)
        self.switch = button("Legend", self._on_switch, "chip")
        self.switch.setCheckable(True)
        self.switch.setToolTip("Show or hide the legend")
        self.switch.hide()
        self._is_wanted: bool | None = None
        self._is_in_the_way = False

    def show_entries(self, entries: list[tuple[str, PlayerStyle]]) -> None:
        if entries == self._entries:
            return
        self._entries = entries
        named = entries if len(entries) <= _MOST_LINES else entries[: _MOST_LINES - 1]
        lines = [_line(text, mark) for text, mark in named]
        if more := len(entries) - len(named):
            lines.append(label(f" and {more} more", "muted"))
        half = len(lines) if len(lines) <= _LONGEST_COLUMN else (len(lines) + 1) // 2
        halves = filter(None, (lines[:half], lines[half:]))
        replace_widgets(
            self._columns, [framed(column(*part, STRETCH, spacing=1)) for part in halves]
        )
        self._fold()

    def set_in_the_way(self, is_so: bool) -> None:
        """Fold the legend while it hides something, unless the user has chosen."""
        self._is_in_the_way = is_so
        self._fold()

    def forget_choice(self) -> None:
        self._is_wanted = None
        self._fold()

    def _on_switch(self) -> None:
        self._is_wanted = self.switch.isChecked()
        self._fold()

    def _fold(self) -> None:
        is_open = not self._is_in_the_way if self._is_wanted is None else self._is_wanted
        self.switch.setChecked(is_open)
        self.switch.setVisible(bool(self._entries))
        self.setVisible(is_open and bool(self._entries))
