"""The choice of map mode with its key, floating over the map."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from marchland.render.layers.fog import FOG
from marchland.render.styles.region_style import TINT_STRENGTH
from marchland.render.styles.theme import mix_colours
from marchland.ui.play.great_war.map_modes import MODES
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    label,
    replace_widgets,
    row,
)
from marchland.ui.widgets.inputs import Combo
from marchland.ui.widgets.style import theme

_MOST_IN_KEY = 8


class MapModeBar(QFrame):
    """The map mode selector and its legend, with buttons for the press and the curtain."""

    def __init__(
        self, canvas: QWidget, open_press: Callable[[], object], leave: Callable[[], object]
    ) -> None:
        super().__init__(canvas)
        self.setObjectName("floating")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.mode = Combo([(name, name) for name in MODES])
        self.mode.setAccessibleName("Kind of map")
        self.mode.setFixedWidth(168)
        self.leave = button("Curtain", leave)
        self._key = column(spacing=2)
        self._shown: object = None
        controls = row(self.mode, button("Press", open_press), self.leave, STRETCH, spacing=4)
        layout = column(controls, self._key, spacing=4, margin=5)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.move(8, 8)

    def show_key(self, key: dict[str, str], *, has_fog: bool) -> None:
        if self._shown != (shown := (key, has_fog, theme())):
            self._shown = shown
            entries = [_entry(*it) for it in list(key.items())[:_MOST_IN_KEY]]
            if has_fog:
                entries.append(_entry("Out of sight   ~ Estimate   ★ Leader", FOG.name()))
            replace_widgets(self._key, entries)


def _entry(meaning: str, colour: str) -> QWidget:
    swatch, patch = QLabel(), QPixmap(18, 12)
    patch.fill(QColor(mix_colours(theme().land, colour, TINT_STRENGTH)))
    swatch.setPixmap(patch)
    return framed(row(4, swatch, label(meaning, "muted"), STRETCH))
