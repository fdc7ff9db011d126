"""What a user does at the turn sheet."""

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QTextEdit, QWidget

from marchland.engine.events import GAME_MASTER
from marchland.rulesets.great_war.rules.game_master import Preside, SetValue
from marchland.ui.play.great_war.turn_sheet.pages import PAGES


def sit(user, name):
    user.press(named(user, f"Sit down as {name}"))


def named(user, name):
    user.settle()
    widgets = user.window.findChildren(QWidget)
    (found,) = (it for it in widgets if it.isVisible() and it.accessibleName() == name)
    return found


def press_exactly(user, text):
    user.settle()
    buttons = user.play.panel.findChildren(QAbstractButton)
    user.press(next(it for it in buttons if it.isVisible() and it.text() == text))


def turn_to(user, page, tab=""):
    press_exactly(user, page)
    if tab:
        press_exactly(user, tab)


def every_section(user):
    for page, sections in PAGES.items():
        for section in sections:
            turn_to(user, page, section.title)
            yield user.turn.sheet.section


def hand_in(user):
    user.press("Finish the sheet")
    user.press("Hand in")
    user.qtbot.waitUntil(lambda: not user.play.session.waiting_bot, timeout=60_000)


def orders(user):
    return user.turn.sheet.model.draft.orders


def planting(**values):
    """Sets values of the state, each named by its path with `__` between the keys."""

    def prepare(game):
        game.play(GAME_MASTER, Preside())
        for path, value in values.items():
            game.play(GAME_MASTER, SetValue(tuple(path.split("__")), value))
        game.play(GAME_MASTER, Preside(on=False))

    return prepare


def everything_on_screen(user):
    """Hidden widgets count too, and so do tooltips and the entries of lists."""
    user.settle()
    user.qtbot.wait(1)
    texts = [repr(user.canvas.scene.position)]
    for widget in user.window.findChildren(QWidget):
        texts += [widget.toolTip(), widget.accessibleName()]
        if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
            texts.append(widget.text())
        elif isinstance(widget, QComboBox):
            texts += map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QTextEdit):
            texts.append(widget.toPlainText())
    lines = (
        user.workspace.review.panel.history.log.events
        if user.workspace.review.panel.isVisible()
        else []
    )
    return "\n".join([*texts, *(f"{it.text} {it.detail}" for it in lines)])
