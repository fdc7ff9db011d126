import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from marchland.ui.widgets.inputs import DecimalSpin, Spin
from tests.builders import SC, proposed


def typed_into(spin, text, qtbot):
    qtbot.addWidget(spin)
    spin.show()
    spin.selectAll()
    qtbot.keyClicks(spin, text)
    qtbot.keyClick(spin, Qt.Key_Return)
    return spin.value()


@pytest.mark.parametrize(("text", "value"), [("1,5", 1.5), ("1.5", 1.5), ("15", 15)])
def test_a_decimal_comma_is_a_decimal_point(qtbot, text, value):
    assert typed_into(DecimalSpin(0, 1000, 2), text, qtbot) == value


@pytest.mark.parametrize(
    ("text", "value"), [("1,5", 1), ("2.5", 2), ("1,200", 1200), ("1.200", 1200), ("15", 15)]
)
def test_a_fraction_in_a_whole_number_is_not_run_together(qtbot, text, value):
    assert typed_into(Spin(0, 9999), text, qtbot) == value


def test_a_double_click_removes_one_player(user, tmp_path):
    user.open(proposed(SC, 4), tmp_path)
    user.press("Edit")
    user.press("Setup")
    crosses = [it for it in user.window.findChildren(QToolButton) if it.isVisible()]
    user.double_press(next(it for it in crosses if it.accessibleName() == "Remove this player"))
    assert len(user.document.scenario.players) == 3
