"""The time-lapse of the end screen: the map round by round, over a chart that is its slider."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, zip_longest

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QAbstractSlider, QWidget

from marchland.engine.story.highlights import Story
from marchland.render.qt_paths import pen
from marchland.render.scene import Scene
from marchland.render.styles.theme import with_opacity
from marchland.render.time_lapse import TimeLapseFrames
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import column, framed, icon_button, label, row
from marchland.ui.widgets.style import icon, theme

# In milliseconds: the time of a round, and of all rounds together at most.
_ROUND_MS, _MOST_MS = 650, 14000
_CHART_HEIGHT, _MOST_RINGS, _MOST_HEADLINES = 34, 4, 3


def _rounded(box: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, 7, 7)
    return path


class _MapFrames(QWidget):
    """The map at a `time` between two rounds, with rings round the `marked` regions."""

    def __init__(self, scene: Scene, story: Story, width: int, height: int) -> None:
        super().__init__()
        self.setFixedSize(width, height)
        self.time = 0.0
        self.marked: Sequence[str] = ()
        self._frames = frames = TimeLapseFrames(scene, width, height, self.devicePixelRatioF())
        self._frame = lru_cache(4)(lambda index: frames.frame(story.rounds[index].position))

    def paintEvent(self, event: QPaintEvent) -> None:
        outline = _rounded(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            painter.drawImage(0, 0, self._frame(math.floor(self.time)))
            painter.setOpacity(self.time % 1)
            painter.drawImage(0, 0, self._frame(math.ceil(self.time)))
            painter.setOpacity(1)
            if len(self.marked) <= _MOST_RINGS:
                for at in filter(None, map(self._frames.place_of, self.marked)):
                    for ink, width in (("#1c1d20", 5), ("#ffffff", 2.5)):
                        painter.setPen(pen(ink, width))
                        painter.drawEllipse(at, 15, 15)
            painter.setClipping(False)
            painter.strokePath(outline, pen(theme().rule, 1))


class _LandChart(QAbstractSlider):
    """A slider through the rounds, drawn as each player's share of the land."""

    def __init__(self, scene: Scene, story: Story) -> None:
        super().__init__()
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setRange(0, len(story.rounds) - 1)
        self.setFixedHeight(_CHART_HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Round")
        self.setToolTip("Each player’s land, round by round. Drag to see any round")
        self.time = 0.0
        players = [placing.player for placing in story.placings]
        lands = [Counter(it.position.owners.values()) for it in story.rounds]
        stacks = [list(accumulate((land[id_] for id_ in players), initial=0)) for land in lands]
        most = max(1, *(stack[-1] for stack in stacks))

        def edge(index: int) -> list[QPointF]:
            last = max(1, self.maximum())
            return [QPointF(at / last, 1 - it[index] / most) for at, it in enumerate(stacks)]

        # In a unit square, the winner's lowest.
        self._bands = [
            (scene.player_styles[id_].colour, QPolygonF(edge(index) + edge(index + 1)[::-1]))
            for index, id_ in enumerate(players)
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setSliderPosition(round(event.position().x() / self.width() * self.maximum()))
        self.triggerAction(QAbstractSlider.SliderAction.SliderMove)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme(), QRectF(self.rect())
        now = 2 + (box.width() - 4) * self.time / max(1, self.maximum())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(_rounded(box))
            painter.fillRect(box, QColor(colours.sunken))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.scale(box.width(), box.height())
            for colour, band in self._bands:
                painter.setBrush(QColor(colour))
                painter.drawPolygon(band)
            painter.resetTransform()
            painter.fillRect(box.adjusted(now, 0, 0, 0), with_opacity(colours.raised, 0.55))
            painter.setPen(pen(colours.accent if self.hasFocus() else colours.ink, 3))
            painter.drawLine(QPointF(now, 0), QPointF(now, box.height()))


class TimeLapseView(QWidget):
    """Plays the rounds of a story, each with its main event. Without animation they do not blend."""

    def __init__(
        self, scene: Scene, story: Story, width: int, height: int, *, is_animated: bool
    ) -> None:
        super().__init__()
        self._rounds, self._is_animated = story.rounds, is_animated
        self._map, self.slider = _MapFrames(scene, story, width, height), _LandChart(scene, story)
        self.slider.actionTriggered.connect(lambda: self.show_round(self.slider.sliderPosition()))
        self._run = icon_button("run", "Watch or pause", self._toggle)
        self.round_name = label(role="heading")
        self.headlines = [ElidedLabel() for _ in range(_MOST_HEADLINES)]
        # The round that is shown, in words. The owner of the view places it.
        self.caption = framed(
            column(self.round_name, *self.headlines, spacing=3, margin=10), "card"
        )
        self._clock = QVariantAnimation(self)
        self._clock.valueChanged.connect(self._show_time)
        self._clock.stateChanged.connect(
            lambda: self._run.setIcon(icon("pause" if self.is_running else "run"))
        )
        self.setFixedWidth(width)
        self.setLayout(column(self._map, row(self._run, self.slider)))
        self.show_round(self.slider.maximum())

    @property
    def is_running(self) -> bool:
        return self._clock.state() == QVariantAnimation.State.Running

    def run(self) -> None:
        """Play from the round that is shown, or from the start if that is the last."""
        last = self.slider.maximum()
        start = self._map.time % last if last else 0.0
        self._map.marked = ()
        self._clock.setStartValue(float(start))
        self._clock.setEndValue(float(last))
        self._clock.setDuration(round((last - start) * min(_ROUND_MS, _MOST_MS / max(1, last))))
        self._clock.start()
        self._show_time(start)

    def stop(self) -> None:
        self._clock.stop()

    def show_round(self, index: int, marked: Sequence[str] = ()) -> None:
        self.stop()
        self._map.marked = marked
        self._show_time(index)

    def _toggle(self) -> None:
        if self.is_running:
            self.show_round(self.slider.value())
        else:
            self.run()

    def _show_time(self, time: float) -> None:
        index = math.ceil(time)
        self._map.time = self.slider.time = time if self._is_animated else index
        self.slider.setValue(index)
        shown = self._rounds[index]
        self.round_name.setText(shown.name.upper())
        for line, headline in zip_longest(self.headlines, shown.headlines[:_MOST_HEADLINES]):
            line.setText(headline.text if headline else "")
        self._map.update()
        self.slider.update()
