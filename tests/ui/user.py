"""Works the app as a person does: events go to the window, and Qt finds the widget under them."""

from contextlib import contextmanager
from itertools import pairwise
from unittest import mock

from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QWheelEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollArea,
)

from marchland.files.storage import save
from marchland.ui.canvas.overlay import Overlay

LEFT, RIGHT, MIDDLE = Qt.LeftButton, Qt.RightButton, Qt.MiddleButton
NONE, SHIFT, CONTROL = Qt.NoModifier, Qt.ShiftModifier, Qt.ControlModifier


class Pace(QObject):
    """Stamps each click and key `gap_ms` after the last, however fast the test really runs."""

    def __init__(self, handle):
        super().__init__(handle)
        self.now, self.gap_ms = 0, 5000
        self.follow(handle)

    def follow(self, handle):
        handle.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() in (QEvent.MouseButtonPress, QEvent.ShortcutOverride):
            self.now += self.gap_ms
        if isinstance(event, QKeyEvent | QMouseEvent):
            event.setTimestamp(self.now)
        return False


class User:
    """A place on the map is a region's id or a map point."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.workspace = window.workspace
        self.pace = Pace(window.windowHandle())
        # Whether the next person begins their turn at once. If not, call `begin_turn`.
        self.passes_hand_overs = True
        # A tip's card could lie on the region that a test clicks.
        window.commands["game.tips"].setChecked(False)
        self.canvas, self.bar = self.workspace.canvas, self.workspace.bar
        self.document, self.editor, self.play = (
            self.workspace.document,
            self.workspace.editor,
            self.workspace.play,
        )

    @property
    def map(self):
        return self.document.map

    @property
    def state(self):
        return self.play.session.game.state

    @property
    def turn(self):
        return self.play.game_panel.turn

    @property
    def notice(self):
        return self.window.notice.message.text() if self.window.notice.isVisible() else ""

    @property
    def front(self):
        """The window that has the keys."""
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def settle(self):
        for _ in range(3):
            self.window.opener.saver.write_task.wait()
            QApplication.processEvents()
            if self.canvas.isVisible():
                self.canvas.finish_drawing()
        if self.window.isVisible() and QApplication.activeWindow() is None:
            self.front.activateWindow()
            QApplication.processEvents()
        if self.passes_hand_overs and self.is_at_hand_over and self.front is self.window:
            self.begin_turn()

    @property
    def is_at_hand_over(self):
        hand_over = self.play.hand_over
        return bool(hand_over and hand_over.is_between_people and hand_over.panel.isVisible())

    def begin_turn(self):
        """Dismiss the hand-over, as the next person does after a look at it. No die is rolled."""
        assert self.is_at_hand_over
        self.look()
        if self.turn.prompt().opening:
            self.play.hand_over.dismiss()
        else:
            with self.hastily(5000):
                at = self.bar.primary.mapTo(self.window, self.bar.primary.rect().center())
                QTest.mouseClick(self.window.windowHandle(), LEFT, NONE, at)
        assert not self.is_at_hand_over
        self.settle()

    def open(self, content, folder):
        path = folder / "opened.yaml"
        save(content, path)
        self.drop(path)
        return path

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        handle, at = self.window.windowHandle(), QPoint(500, 400)
        QApplication.sendEvent(
            handle, QDragEnterEvent(QPointF(at), Qt.CopyAction, data, LEFT, NONE)
        )
        QApplication.sendEvent(handle, QDropEvent(QPointF(at), Qt.CopyAction, data, LEFT, NONE))
        self.settle()

    def press(self, target, at=None):
        """Click a widget, or the one visible button that has this text."""
        widget = self.button(target) if isinstance(target, str) else target
        self.settle()
        assert widget.isVisible()
        parent = widget.parentWidget()
        while parent and not isinstance(parent, QScrollArea):
            parent = parent.parentWidget()
        if parent:
            parent.ensureWidgetVisible(widget, 0, 0)
        if isinstance(widget, QCheckBox):
            at = at or QPoint(8, widget.height() // 2)
        top = widget.window()
        QTest.mouseClick(
            top.windowHandle(), LEFT, NONE, widget.mapTo(top, at or widget.rect().center())
        )
        self.settle()

    def button(self, text, within=None):
        self.settle()
        found = [
            button
            for button in (within or self.front).findChildren(QAbstractButton)
            if button.isVisible()
            and (button.text().strip() or button.accessibleName()).startswith(text)
        ]
        assert len(found) == 1, f"{len(found)} buttons are called {text!r}"
        return found[0]

    def menu(self, *texts):
        """Go through the menu bar, each text the start of an entry."""
        holder = self.window.menuBar()
        for text in texts:
            action = next(a for a in holder.actions() if a.text().replace("&", "").startswith(text))
            assert action.isEnabled(), f"{text} is disabled"
            holder.setActiveAction(action)
            if not any(menu.menuAction() is action for menu in self.window.findChildren(QMenu)):
                QTest.keyClick(holder, Qt.Key_Return)
            self.settle()
            holder = next(
                (m for m in self.window.findChildren(QMenu) if m.menuAction() is action), None
            )

    def choose(self, combo, text):
        self.press(combo)
        index = combo.findText(text, Qt.MatchStartsWith)
        assert index >= 0, f"{text} is not on offer"
        for key in (Qt.Key_Home, *[Qt.Key_Down] * index, Qt.Key_Return):
            QTest.keyClick(combo.view(), key)
        self.settle()

    def look(self):
        """Let the event loop run before an input, which would otherwise count as queued."""
        for _ in range(2):
            QApplication.processEvents()

    def keys(self, *sequences):
        self.look()
        for sequence in sequences:
            combination = QKeySequence(sequence)[0]
            QTest.keyClick(
                self.front.windowHandle(), combination.key(), combination.keyboardModifiers()
            )
            self.settle()

    def end_turns(self, count):
        """Press Enter for so many turns, and again wherever it asks first."""
        history = self.play.session.game.history
        for _ in range(count):
            steps = len(history)
            self.keys("Return")
            if len(history) == steps:
                self.keys("Return")
            assert len(history) > steps

    def type(self, text):
        self.look()
        for letter in text:
            QTest.keyClick(self.front.windowHandle(), letter)
        self.settle()

    def fill(self, field, text):
        self.press(field)
        self.keys("Ctrl+A")
        self.type(text)

    def pixel(self, place):
        point = self.canvas.scene.map.by_id[place].anchor.point if isinstance(place, str) else place
        at = self.canvas.to_screen(point).toPoint()
        assert self.canvas.rect().contains(at), f"{place} is out of sight"
        return self.canvas.mapTo(self.window, at)

    def hover(self, place):
        QTest.mouseMove(self.window.windowHandle(), self.pixel(place))
        self.settle()

    def click(self, *places, button=LEFT, modifier=NONE):
        for place in places:
            self.hover(place)
            QTest.mouseClick(self.window.windowHandle(), button, modifier, self.pixel(place))
            self.settle()

    def double_click(self, place):
        self.double_click_at(self.pixel(place))

    @contextmanager
    def hastily(self, gap_ms=150):
        """Inside this block, each click or key follows the one before it within `gap_ms`."""
        usual, self.pace.gap_ms = self.pace.gap_ms, gap_ms
        try:
            yield
        finally:
            self.pace.gap_ms = usual

    def double_press(self, target):
        """Double-click a button. The second click lands on whatever is there by then."""
        widget = self.button(target) if isinstance(target, str) else target
        self.double_click_at(widget.mapTo(self.window, widget.rect().center()))

    def click_at(self, pixel):
        self.look()
        QTest.mouseClick(self.window.windowHandle(), LEFT, NONE, pixel)
        self.settle()

    def double_click_at(self, pixel):
        self.look()
        QTest.mouseDClick(self.window.windowHandle(), LEFT, NONE, pixel)
        self.settle()

    def hold(self, sequence, repeats=4, *, is_flagged=True):
        """Keep a key down, so that it auto-repeats. On X11 Qt may fail to flag the repeats."""
        self.look()
        combination = QKeySequence(sequence)[0]
        key, held = combination.key(), combination.keyboardModifiers()
        text = sequence if len(sequence) == 1 else ""
        QTest.keyPress(self.front.windowHandle(), key, held)
        for _ in range(repeats):
            self.settle()
            handle = self.front.windowHandle()
            if is_flagged:
                for kind in (QEvent.KeyRelease, QEvent.KeyPress):
                    QApplication.sendEvent(handle, QKeyEvent(kind, key, held, text, autorep=True))
            else:
                self.pace.now += 660
                with self.hastily(0):
                    QTest.keyRelease(handle, key, held)
                    QTest.keyPress(handle, key, held)
        QTest.keyRelease(self.front.windowHandle(), key, held)
        self.settle()

    def drag(self, *places, button=LEFT, modifier=NONE, release=True):
        handle, pixels = self.window.windowHandle(), [self.pixel(place) for place in places]
        QTest.mouseMove(handle, pixels[0])
        QTest.mousePress(handle, button, modifier, pixels[0])
        for start, end in pairwise(pixels):
            for step in range(1, 6):
                self._move(start + (end - start) * (step / 5), button, modifier)
        self.settle()
        if release:
            self.release(pixels[-1], button, modifier)

    def _move(self, pixel, button, modifier):
        """QTest's own mouse moves cannot hold a key down."""
        at = QPointF(pixel)
        event = QMouseEvent(
            QEvent.MouseMove, at, self.window.mapToGlobal(at), Qt.NoButton, button, modifier
        )
        QApplication.sendEvent(self.window.windowHandle(), event)

    def release(self, pixel, button=LEFT, modifier=NONE):
        QTest.mouseRelease(self.window.windowHandle(), button, modifier, pixel)
        self.settle()

    def scroll(self, place, angle, pixels=(0, 0), phase=Qt.NoScrollPhase):
        at = QPointF(self.canvas.mapFrom(self.window, self.pixel(place)))
        event = QWheelEvent(
            at, at, QPoint(*pixels), QPoint(*angle), Qt.NoButton, NONE, phase, False
        )
        QApplication.sendEvent(self.canvas, event)
        self.settle()

    @contextmanager
    def answering(self, *answers):
        """Give each answer in turn to a modal dialog: a path for a file dialog, else a button's text."""
        waiting = list(answers)

        def answer():
            dialog = QApplication.activeModalWidget()
            if not waiting or not (isinstance(waiting[0], str) or isinstance(dialog, QFileDialog)):
                return
            if not dialog:
                return
            reply = waiting.pop(0)
            if isinstance(reply, str):
                buttons = dialog.findChildren(QAbstractButton)
                QTest.mouseClick(
                    next(b for b in buttons if reply in b.text().replace("&", "")), LEFT
                )
            else:
                field = dialog.findChild(QLineEdit, "fileNameEdit")
                field.setText(str(reply))
                QTest.mouseClick(dialog.findChild(QDialogButtonBox).buttons()[0], LEFT)

        timer = QTimer(interval=20)
        timer.timeout.connect(answer)
        timer.start()
        try:
            yield
        finally:
            timer.stop()
        self.settle()
        assert not waiting

    def callouts(self):
        """The titles of the dark cards on the map."""
        with mock.patch.object(Overlay, "callout") as callout:
            self.canvas.grab()
        return [call.args[1] for call in callout.call_args_list]

    def reads(self, widget=None):
        """All the text that is on show."""
        self.settle()
        widget = widget or self.front
        texts = [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]
        texts += [
            box.toPlainText() for box in widget.findChildren(QPlainTextEdit) if box.isVisible()
        ]
        return "\n".join(texts)

    def problems(self):
        self.qtbot.wait(200)
        return {row.message.text(): row for row in self.editor.panel.problems.rows}

    def problem(self, words):
        return next(row for text, row in self.problems().items() if words in text)
