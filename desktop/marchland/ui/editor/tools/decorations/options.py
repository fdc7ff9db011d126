"""The Decorate tool's part of the option strip."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QPixmap
from PySide6.QtWidgets import QCheckBox, QColorDialog, QFrame, QLineEdit, QMenu, QToolButton

from marchland.geometry.shapes import GRID, MAX_COORDINATE
from marchland.mapping.palette import COLOURS
from marchland.mapping.style import MAX_TEXT_LENGTH, SYMBOL_NAMES, Decoration
from marchland.render.styles.map_look import look_of
from marchland.resources import ASSETS
from marchland.ui.documents.document import Document
from marchland.ui.editor.tools.decorations.choices import CHOICES, Choice
from marchland.ui.widgets.factories import button, framed, row
from marchland.ui.widgets.inputs import Combo, DecimalSpin
from marchland.ui.widgets.style import theme

# Those that are drawn as symbols.
_TERRAINS = ("mountains", "hills", "forest", "jungle", "marsh", "desert", "tundra")


class DecorationOptions(QFrame):
    """Chooses what to add next, and shows the selected decoration's fields."""

    # The name of a field, and its new value.
    edited = Signal(str, object)
    remove_wanted = Signal()
    # The keys can go back to the map.
    finished = Signal()
    focus_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._selected: Decoration | None = None
        self.kind = Combo((n, it.name.capitalize()) for n, it in enumerate(CHOICES))
        self.terrain = Combo((name, name.capitalize()) for name in _TERRAINS)
        self.symbol = Combo((name, name.replace("-", " ").capitalize()) for name in SYMBOL_NAMES)
        for index, name in enumerate(SYMBOL_NAMES):
            self.symbol.setItemIcon(index, QIcon(str(ASSETS / "decorations" / f"{name}.svg")))
        self.symbol.view().setIconSize(QSize(26, 26))
        self.text = QLineEdit(placeholderText="Text")
        self.second_line = QLineEdit(placeholderText="Second line")
        self.size_field = DecimalSpin(GRID, MAX_COORDINATE, 2)
        self.size_field.setPrefix("Size ")
        self.size_field.setKeyboardTracking(False)
        self.size_field.setStepType(DecimalSpin.StepType.AdaptiveDecimalStepType)
        self.colour = QToolButton()
        self.colour.setToolTip("Colour")
        self.colour.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.frame = QCheckBox("Frame")
        self.frame.setToolTip("Draw a frame around the map")
        self.frame.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for field, title, width in (
            (self.kind, "What to add", 132),
            (self.terrain, "Terrain", 116),
            (self.symbol, "Symbol", 140),
            (self.text, "Text", 190),
            (self.second_line, "Second line", 170),
            (self.size_field, "Size", 100),
            (self.colour, "Colour", 30),
        ):
            field.setAccessibleName(title)
            field.setFixedWidth(width)
            field.installEventFilter(self)
        self._editor = framed(
            row(self.size_field, self.colour, button("Remove", self.remove_wanted.emit))
        )
        fields = self.kind, self.terrain, self.symbol, self.text, self.second_line
        self.setLayout(row(*fields, self._editor, self.frame))
        self._connect()

    def _connect(self) -> None:
        for combo in (self.kind, self.terrain, self.symbol):
            combo.setMaxVisibleItems(combo.count())
        self.terrain.activated.connect(
            lambda: self.edited.emit("terrain", self.terrain.currentData())
        )
        self.symbol.activated.connect(lambda: self.edited.emit("symbol", self.symbol.currentData()))
        for line in (self.text, self.second_line):
            line.textEdited.connect(lambda: self.edited.emit("text", self._typed))
            line.editingFinished.connect(self._remove_if_blank)
        self.size_field.valueChanged.connect(lambda size: self.edited.emit("size", size))
        self.colour.clicked.connect(self._offer_colours)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.focus_changed.emit()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            # A field would pass Enter on to the map, where it starts the typing again.
            is_enter = self.is_typing and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            if is_enter or event.key() == Qt.Key.Key_Escape:
                self.finished.emit()
                return True
        return False

    @property
    def is_typing(self) -> bool:
        return any(it.hasFocus() for it in (self.text, self.second_line, self.size_field))

    @property
    def choice(self) -> Choice:
        return CHOICES[self.kind.currentIndex()]

    @property
    def _typed(self) -> str:
        """The text of both fields. The second also holds any further lines that a file has."""
        return f"{self.text.text()}\n{self.second_line.text()}".removesuffix("\n")[:MAX_TEXT_LENGTH]

    def show_decoration(self, selected: Decoration | None) -> None:
        """Show a decoration's fields, or with None only what the next one needs."""
        self._selected, map_ = selected, self._document.map
        kind = selected.kind if selected else self.choice.kind
        text = selected.text if selected else ""
        if text != self._typed:
            first, _, second = text.partition("\n")
            for field, line in ((self.text, first), (self.second_line, second)):
                field.setText(line)
                field.setCursorPosition(0)
        has_text = kind in ("text", "title") or (kind == "scale" and not map_.projection)
        self.text.setVisible(bool(selected) and has_text)
        self.second_line.setVisible(
            bool(selected) and (kind == "title" or (has_text and bool(self.second_line.text())))
        )
        self.terrain.setVisible(kind == "terrain")
        self.symbol.setVisible(kind == "symbol")
        self._editor.setVisible(bool(selected))
        self.frame.setVisible(not selected)
        self.frame.setChecked(look_of(map_, theme()).has_frame)
        if selected:
            self.size_field.show_value(selected.size)
            self.colour.setIcon(_swatch(selected.colour or theme().muted))
        if selected and kind == "symbol":
            self.symbol.choose(selected.symbol)
        if selected and kind == "terrain":
            self.terrain.offer(
                (it, it.capitalize()) for it in dict.fromkeys([*_TERRAINS, selected.terrain])
            )
            self.terrain.choose(selected.terrain)

    def start_typing(self) -> None:
        field = self.text if self.text.isVisible() else self.size_field
        field.setFocus()
        field.selectAll()

    def _remove_if_blank(self) -> None:
        """A text without letters could be neither seen nor found again."""
        if (it := self._selected) and it.kind == "text" and not it.text.strip():
            self.remove_wanted.emit()

    def _offer_colours(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("The style's own").triggered.connect(
            lambda: self.edited.emit("colour", None)
        )
        for name, colour in COLOURS.items():
            action = menu.addAction(_swatch(colour), name)
            action.triggered.connect(lambda _=False, it=colour: self.edited.emit("colour", it))
        menu.addAction("Other…").triggered.connect(self._pick_any_colour)
        menu.popup(self.colour.mapToGlobal(self.colour.rect().bottomLeft()))

    def _pick_any_colour(self) -> None:
        present = (self._selected and self._selected.colour) or theme().ink
        if (colour := QColorDialog.getColor(QColor(present), self)).isValid():
            self.edited.emit("colour", colour.name())


def _swatch(colour: str) -> QIcon:
    square = QPixmap(14, 14)
    square.fill(QColor(colour))
    return QIcon(square)
