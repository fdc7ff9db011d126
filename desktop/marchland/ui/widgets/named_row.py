"""A button that picks a colour, and the base of the rows that edit a player or a zone."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtWidgets import QColorDialog, QFrame, QMenu, QToolButton

from marchland.mapping.palette import COLOURS
from marchland.render.styles.player_style import PlayerStyle
from marchland.ui.widgets.elided_text import ElidedEdit
from marchland.ui.widgets.emblems import EMBLEM_SIZE, emblem
from marchland.ui.widgets.factories import row


class ColourButton(QToolButton):
    """Shows a colour, and offers the palette or any other."""

    chosen = Signal(str)
    # Gives the menu before it opens, for more entries.
    menu_opening = Signal(QMenu)

    def __init__(self) -> None:
        super().__init__()
        self.player_style = PlayerStyle("", 0)
        self.setIconSize(EMBLEM_SIZE)
        self.setToolTip("Colour")
        self.setAccessibleName("Colour")
        self.clicked.connect(self._offer_colours)

    def show_style(self, player_style: PlayerStyle) -> None:
        if self.player_style != player_style:
            self.player_style = player_style
            self.setIcon(emblem(player_style))

    def _offer_colours(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name, colour in COLOURS.items():
            action = menu.addAction(
                emblem(self.player_style._replace(colour=colour, flag="")), name
            )
            action.triggered.connect(lambda _=False, colour=colour: self.chosen.emit(colour))
        menu.addAction("Other…").triggered.connect(self._pick_any_colour)
        self.menu_opening.emit(menu)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _pick_any_colour(self) -> None:
        colour = QColorDialog.getColor(QColor(self.player_style.colour), self)
        if colour.isValid():
            self.chosen.emit(colour.name())


class NamedRow(QFrame):
    """A colour and a name that can both be edited; subclasses add to `parts`."""

    # The name of a field, and its new value.
    edited = Signal(str, str)
    touched = Signal()

    def __init__(self, accessible_name: str) -> None:
        super().__init__()
        self.setObjectName("row")
        self.colour = ColourButton()
        self.colour.chosen.connect(lambda colour: self.edited.emit("colour", colour))
        self.name = ElidedEdit()
        self.name.setAccessibleName(accessible_name)
        self.name.setMinimumWidth(40)
        self.name.textEdited.connect(lambda text: self.edited.emit("name", text))
        self.parts = row(self.colour, self.name, spacing=3, margin=3)
        self.setLayout(self.parts)
        for field in (self.colour, self.name):
            field.installEventFilter(self)

    def show_named(self, name: str, id_: str, player_style: PlayerStyle) -> None:
        self.colour.show_style(player_style)
        if self.name.text() != name:
            self.name.setText(name)
            self.name.setCursorPosition(0)
        self.name.setPlaceholderText(id_)

    def begin_naming(self) -> None:
        """Give the keys to the name, so that what is typed replaces it."""
        self.name.setFocus()
        self.name.selectAll()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.MouseButtonPress):
            self.touched.emit()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()
