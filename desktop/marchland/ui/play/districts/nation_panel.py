"""The panel of one nation: its totals against the floors, and its timed effects."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from marchland.render.qt_paths import pen
from marchland.render.styles.player_style import player_styles_of
from marchland.rulesets.districts.rules.board import Board, Gauge
from marchland.rulesets.districts.rules.combat import causes_text
from marchland.text import pluralise
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import STRETCH, column, framed, label, row
from marchland.ui.widgets.style import theme


class GaugeBar(QWidget):
    """A total, with a tick at the floor. It is amber if losing `risk` would put it below."""

    def __init__(self, gauge: Gauge, most: int, risk: float) -> None:
        super().__init__()
        self.gauge, self._most = gauge, max(1, most, gauge.floor) * 1.04
        is_near = gauge.total - risk < gauge.floor
        self.tone = "danger" if gauge.lack else "target" if is_near else "success"
        self.setFixedHeight(12)
        self.setAccessibleName(f"{gauge.unit}: {gauge.total}, floor {gauge.floor}")

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, colours = self.width() / self._most, theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for length, colour in (
                (self._most, colours.rule),
                (self.gauge.total, getattr(colours, self.tone)),
            ):
                painter.setPen(QColor(0, 0, 0, 0))
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(QRectF(0, 3, length * scale, 6), 3, 3)
            if floor := self.gauge.floor * scale:
                painter.setPen(pen(colours.ink, 2))
                painter.drawLine(QLineF(floor, 1, floor, 11))


def nation_panel(board: Board, player: str) -> QWidget:
    static, alive = board.static, board.state.alive
    resources, reserve = board.resource_gauge(player), board.reserve_gauge(player)
    richest = max(board.resources.values())
    strongest = max(board.reserve_gauge(other).total for other in alive)
    held = board.holdings[player]
    heading = row(
        ElidedLabel(static.names[player], "strong"),
        label(f"attack {static.attack[player]} · {pluralise(len(held), 'district')}", "muted"),
    )
    bars = row(spacing=14)
    for title, gauge, most, risks in (
        ("Resources", resources, richest, [board.points_at_stake(it, player) for it in held]),
        ("Reserve", reserve, strongest, [board.full_reserves[it] for it in held]),
    ):
        floor = label(f"floor {gauge.floor}" if gauge.floor else "", "muted")
        text = row(
            label(title, "muted"), label(str(gauge.total), "strong"), STRETCH, floor, spacing=3
        )
        bar = GaugeBar(gauge, most, max(risks))
        bars.addLayout(column(text, bar, spacing=0), 5 if gauge is resources else 4)
    lines = timed_effects(board, player)
    if extras := board.resource_causes(player):
        lines.insert(0, f"Resources count {causes_text(extras)}")
    notes = [label(line, "muted", wrap=True) for line in lines]
    return framed(column(heading, bars, *notes, *_others_ceasefires(board, player), spacing=3))


def _others_ceasefires(board: Board, player: str) -> Iterator[QWidget]:
    """Yield a line for each ceasefire of other nations, with their marks."""
    styles, names = player_styles_of(board.static.house.scenario.players), board.static.names
    for pact in board.state.ceasefires:
        if player not in pact.between:
            first, second = pact.between
            text = f"{names[first]} and {names[second]}: ceasefire, {_time_left(board, pact.until)}"
            marks = (emblem_label(styles[nation]) for nation in pact.between)
            line = row(*marks, label(text, "muted", wrap=True), spacing=2)
            line.setStretch(2, 1)
            yield framed(line)


def _time_left(board: Board, until: int) -> str:
    rounds = board.rounds_left(until)
    return "last round" if rounds == 1 else f"{rounds} rounds left"


def timed_effects(board: Board, player: str) -> list[str]:
    """Return a line for each timed effect: the floor's next rise, ceasefires, offers, penalties."""
    static, state = board.static, board.state
    left = partial(_time_left, board)
    lines = []
    if static.rise:
        rise = static.next_rise(state.round)
        when = "Next round" if rise == state.round + 1 else f"In round {rise}"
        spared = (
            ", but it spares the richest"
            if all(board.resources[it] <= board.resources[player] for it in board.rivals(player))
            and rise > static.tables.calm_rounds + 1
            else ""
        )
        lines.append(f"{when} the floor rises to {static.floor_in(rise)}{spared}")
    if pact := board.ceasefire_of(player):
        bonus = f", +{static.tables.ceasefire_bonus} reserve" if player in board.fortified else ""
        lines.append(
            f"Ceasefire with {static.names[board.partners[player]]}{bonus}: {left(pact.until)}"
        )
    if asked := state.offers.get(player):
        lines.append(f"Waiting for {static.names[asked]} to answer")
    lines += [
        f"Penalty of {pluralise(static.tables.penalty, 'resource point')}: {left(until)}"
        for until in state.penalties.get(player, ())
    ]
    return lines
