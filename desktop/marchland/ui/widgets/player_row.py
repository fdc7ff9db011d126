from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtWidgets import QColorDialog, QFrame, QLineEdit, QMenu, QToolButton

from marchland.engine.scenario import Player
from marchland.mapping.palette import COLOURS
from marchland.render.livery import Livery
from marchland.ui.widgets.basic import Combo, row
from marchland.ui.widgets.emblems import EMBLEM_SIZE, emblem


class PlayerRow(QFrame):
    """A seat: its colour, its name, and whether a person or a bot has it."""

    # The name of a field of `Player`, and its new value.
    edited = Signal(str, str)
    touched = Signal()

    def __init__(self, bots: Iterable[str]) -> None:
        super().__init__()
        self.setObjectName("row")
        self._livery = Livery("", 0)
        self.colour = QToolButton()
        self.colour.setIconSize(EMBLEM_SIZE)
        self.colour.setToolTip("Colour")
        self.colour.setAccessibleName("Colour")
        self.colour.clicked.connect(self._offer_colours)
        self.name = QLineEdit()
        self.name.setAccessibleName("Player's name")
        self.name.setMinimumWidth(40)
        self.name.textEdited.connect(lambda text: self.edited.emit("name", text))
        self.seat = Combo([("", "Person"), *((bot, f"{bot.capitalize()} bot") for bot in bots)])
        self.seat.setAccessibleName("Who plays")
        self.seat.setFixedWidth(104)
        self.seat.activated.connect(lambda: self.edited.emit("bot", self.seat.currentData()))
        self.parts = row(self.colour, self.name, self.seat, spacing=3, margin=3)
        self.setLayout(self.parts)
        for field in (self.colour, self.name, self.seat):
            field.installEventFilter(self)

    def show_player(self, player: Player, seat: int) -> None:
        if self._livery != (player.colour, seat):
            self._livery = Livery(player.colour, seat)
            self.colour.setIcon(emblem(self._livery))
        if self.name.text() != player.name:
            self.name.setText(player.name)
            self.name.setCursorPosition(0)
        self.name.setPlaceholderText(player.id)
        self.seat.choose(player.bot)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.MouseButtonPress):
            self.touched.emit()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()

    def _offer_colours(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name, colour in COLOURS.items():
            action = menu.addAction(emblem(self._livery._replace(colour=colour)), name)
            action.triggered.connect(
                lambda _=False, colour=colour: self.edited.emit("colour", colour)
            )
        menu.addAction("Other…").triggered.connect(self._pick_any_colour)
        menu.popup(self.colour.mapToGlobal(self.colour.rect().bottomLeft()))

    def _pick_any_colour(self) -> None:
        colour = QColorDialog.getColor(QColor(self._livery.colour), self)
        if colour.isValid():
            self.edited.emit("colour", colour.name())
