import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from marchland.render.styles.player_style import PlayerStyle
from marchland.ui.widgets.charts.bars import Bar, BarChart, ColumnChart
from marchland.ui.widgets.charts.chart import ticks
from marchland.ui.widgets.charts.lines import LineChart, Series

RED, ALSO_RED = PlayerStyle("#cf4f32", 0), PlayerStyle("#cf4f32", 1)


def shown(qtbot, chart):
    qtbot.addWidget(chart)
    chart.setFixedWidth(290)
    with qtbot.waitExposed(chart):
        chart.show()
    return chart


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [(0, 17, [0, 5, 10, 15, 20]), (0, 0, [0, 1]), (-3, 4, [-4, -2, 0, 2, 4]), (0, 2, [0, 1, 2])],
)
def test_a_scale_has_round_numbers_around_the_values(low, high, expected):
    assert ticks(low, high, 4, whole=True) == expected


def test_a_round_is_chosen_by_click_drag_and_keys(qtbot):
    chart, chosen = shown(qtbot, LineChart("Income")), []
    chart.show_series([Series("Red", [1, 2, 3, 4], RED), Series("Blue", [2, 5], ALSO_RED)], first=3)
    chart.chosen.connect(chosen.append)
    QTest.mousePress(chart, Qt.LeftButton, pos=chart.place_of(1).toPoint())
    QTest.mouseMove(chart, QPoint(900, 20))
    QTest.mouseRelease(chart, Qt.LeftButton)
    QTest.keyClick(chart, Qt.Key_Left)
    QTest.keyClick(chart, Qt.Key_Return)
    assert chosen == [4, 6, 5]
    assert chart.describe(1) == "Round 4\nBlue: 5\nRed: 2"
    assert chart.describe(3) == "Round 6\nRed: 4"


@pytest.mark.parametrize("kind", [BarChart, ColumnChart])
def test_the_hover_text_gives_the_figures_and_keeps_names_as_text(qtbot, kind):
    chart = shown(qtbot, kind("Wins"))
    chart.show_bars([Bar("A", 0), Bar("<b>B", 3, expected=2.5, interval=(1, 4))])
    QTest.keyClick(chart, Qt.Key_Right)
    assert chart.accessibleDescription() == "<b>B: 3\nLikely between 1 and 4\nExpected: 2.5"
    assert "&lt;b&gt;B" in QToolTip.text()
    assert chart.item_at(chart.place_of(1)) == 1
    chart.show_bars([Bar("A", 0)])
    assert chart.hovered is None
    assert not chart.grab().isNull()


def test_players_of_one_colour_still_look_different(qtbot):
    bars, lines = shown(qtbot, BarChart("Wins")), shown(qtbot, LineChart("Land"))
    pictures = []
    for player_style in (RED, ALSO_RED):
        bars.show_bars([Bar("A", 3, player_style=player_style)])
        lines.show_series([Series("A", [1, 3], player_style)])
        pictures.append((bars.grab().toImage(), lines.grab().toImage()))
    assert all(one != other for one, other in zip(*pictures, strict=True))
