"""The card on which a player enters the faces of real dice."""

from functools import partial

from PySide6.QtCore import QEvent, QRectF, QRegularExpression, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPixmap, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QToolButton

from marchland.render.labels.marks import paint_die
from marchland.ui.canvas.widget import Canvas
from marchland.ui.play.dice.real_dice_input import RealDiceInput
from marchland.ui.play.display.floating_card import FloatingCard
from marchland.ui.shell.repeated_input_guard import AutoRepeatDetector
from marchland.ui.widgets.factories import STRETCH, button, column, framed, label, row
from marchland.ui.widgets.style import theme

_WIDTH, _DIE, _DENSITY = 440, 36, 3
_MOST_BUTTONS, _MOST_SHOWN = 8, 12


class RollPrompt(FloatingCard):
    """Asks, over the map, what a real die shows."""

    def __init__(self, canvas: Canvas, dice_input: RealDiceInput) -> None:
        super().__init__(canvas, _WIDTH, depth=1)
        self._dice_input = dice_input
        self._auto_repeat = AutoRepeatDetector()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._title, self._purpose = label(role="title"), label(wrap=True)
        self._so_far = label(role="muted")
        self._dice = [self._die(face) for face in range(1, _MOST_BUTTONS + 1)]
        self.number = QLineEdit()
        self.number.setAccessibleName("The number rolled")
        self.number.setValidator(QRegularExpressionValidator(QRegularExpression(r"\d{0,18}"), self))
        self._entry = framed(row(self.number, button("Enter the number", self._enter_number)))
        self._back = button("", dice_input.take_back)
        self.setLayout(
            column(
                self._title,
                self._purpose,
                row(*self._dice, STRETCH, spacing=4),
                self._entry,
                row(
                    self._so_far,
                    STRETCH,
                    self._back,
                    button("Roll for me", dice_input.roll_the_rest),
                ),
                spacing=8,
                margin=14,
            )
        )
        self.hide()

    def refresh(self) -> None:
        wanted, faces = self._dice_input.wanted, self._dice_input.faces
        if not wanted:
            if self.isVisible():
                self.canvas.setFocus()
            self.hide()
            return
        has_buttons = wanted.sides <= _MOST_BUTTONS
        self._title.setText(_title_for(wanted.sides))
        self._purpose.setText(wanted.purpose)
        self._so_far.setText(
            f"So far: {' '.join(map(str, faces[-_MOST_SHOWN:]))}" if faces else "Click or type it"
        )
        self._back.setText("Take back" if faces else "Cancel")
        for face, die in enumerate(self._dice, 1):
            die.setVisible(has_buttons and face <= wanted.sides)
            die.setIcon(_picture_of(face))
        self._entry.setVisible(not has_buttons)
        self.number.clear()
        self.show()
        self.raise_()
        (self if has_buttons else self.number).setFocus()

    def _die(self, face: int) -> QToolButton:
        die = QToolButton()
        die.setIconSize(QSize(_DIE, _DIE))
        die.setAccessibleName(f"Face {face}")
        die.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        die.clicked.connect(partial(self._dice_input.enter_face, face))
        return die

    def _enter_number(self) -> None:
        if wanted := self._dice_input.wanted:
            # A ten-sided die shows its ten as 0, and two of them their hundred as 00.
            face = int(self.number.text() or -1) or wanted.sides
            if 1 <= face <= wanted.sides:
                self._dice_input.enter_face(face)
            else:
                self._so_far.setText(f"Type 1 to {wanted.sides:,}")
                self.number.selectAll()

    def event(self, event: QEvent) -> bool:
        # Enter belongs to the number here, and not to the main button.
        if event.type() == QEvent.Type.ShortcutOverride and _is_enter(event):
            event.accept()
            return True
        return super().event(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._auto_repeat.note_release(event)
        super().keyReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._auto_repeat.is_repeat(event):
            return
        if event.text().isdecimal():
            self._dice_input.enter_face(int(event.text()))
        elif _is_enter(event) and self._entry.isVisible():
            self._enter_number()
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape):
            self._dice_input.take_back()


def _picture_of(face: int) -> QIcon:
    picture = QPixmap(_DIE * _DENSITY, _DIE * _DENSITY)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_die(painter, QRectF(picture.rect()), face, theme().ink)
    return QIcon(picture)


def _title_for(sides: int) -> str:
    if sides < 6:
        return f"Roll a die until it shows {sides} or less"
    return "Roll a die" if sides == 6 else f"Roll a number from 1 to {sides:,}"


def _is_enter(event: QEvent) -> bool:
    return isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
