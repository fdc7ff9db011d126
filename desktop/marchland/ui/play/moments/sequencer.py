"""Plays a step's battles and big moments one after another, and says when they have been seen."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from marchland.engine.client import PlayerClient, SeenStep
from marchland.engine.interface.reporter import BattleReport
from marchland.engine.story.battles import battles_of, continued
from marchland.engine.story.moments import Moment, moments_of
from marchland.ui.play.display.step_animation import animate_step
from marchland.ui.play.moments.banner import Banner
from marchland.ui.play.moments.battle_card import BattleCard
from marchland.ui.play.moments.map_effects import play_effect
from marchland.ui.shell.mode_context import ModeContext

# By bot speed, what all times are multiplied by. At 0 nothing waits for a moment to be seen.
PACES = {"slow": 1.4, "normal": 1.0, "instant": 0.0}
_FRAME_MS, _HURRY = 16, 3
_BANNER_MS, _ARRIVAL_MS, _CAPTURE_MS, _LINGER_MS = 2300, 320, 600, 4000
_MODIFIERS = frozenset({Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta})


class _Timing(NamedTuple):
    """A battle's times in milliseconds: before the dice, for each roll, for all, and after them."""

    opening: int
    roll: int
    most: int
    closing: int


# For a battle that a person is in, and for one between bots.
_FULL, _BRIEF = _Timing(450, 620, 7000, 900), _Timing(150, 200, 1200, 250)


class _Cue(NamedTuple):
    """One thing to show. `advance` gets the milliseconds since `begin`, and `end` always follows."""

    duration: float
    begin: Callable[[], None]
    advance: Callable[[float], None] = lambda ms: None
    end: Callable[[], None] = lambda: None


class MomentSequencer(QObject):
    """Shows each step of a game: its battles, then the map's change, then each big moment.

    While it `is_holding`, bots and whatever comes next wait, and the screens keep a battle's outcome
    back. Esc skips, Space hurries, and any other key or a click on the map or `panel` ends it all.
    """

    # It was holding, and no longer is.
    finished = Signal()

    def __init__(self, context: ModeContext, client: PlayerClient, panel: QWidget) -> None:
        super().__init__(context.canvas)
        self._panel = panel
        self._context, self._client, self._canvas = context, client, context.canvas
        self.speed = "normal"
        self.is_holding = False
        self.battle_card, self.banner = BattleCard(self._canvas), Banner(self._canvas)
        self.battle_card.hurried.connect(self.hurry)
        self.battle_card.skipped.connect(self.skip)
        self.banner.clicked.connect(self.skip)
        self._reporter = client.rules.reporter()
        self._view: object = None
        self.note_view()
        self._battle: BattleReport | None = None
        self._cues: deque[_Cue] = deque()
        self._elapsed, self._rate = 0.0, 1.0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(lambda: self.advance(self._clock.restart()))
        self._canvas.installEventFilter(self)
        panel.installEventFilter(self)

    def close(self) -> None:
        self.clear()
        self._canvas.removeEventFilter(self)
        self._panel.removeEventFilter(self)
        for part in (self.battle_card, self.banner, self):
            part.deleteLater()

    def clear(self) -> None:
        """Drop all that is shown or still to come, without a signal. The map must be shown anew."""
        self._cues.clear()
        self._timer.stop()
        self.is_holding = False
        self._shield_panel(False)
        self.battle_card.hide()
        self.banner.hide()

    def play(self, step: SeenStep | None, refresh: Callable[[], None]) -> None:
        """Show a step, or with None take in an undo. `refresh` shows the game as it now stands."""
        self.is_holding = False
        self.finish()
        client, earlier, before = self._client, self._view, self._canvas.scene.position
        self.note_view()
        is_bots = bool(step and self._is_bot(step.player))
        actor, is_moving, pace = client.actor, self._canvas.is_animated, PACES[self.speed]
        # A bot's earlier battle would cover the map of the person whose turn begins.
        if not is_bots or (actor and not actor.bot):
            self.battle_card.hide()
        if not step or earlier is None or self._view is None:
            self._battle = None
            self.banner.hide()
            refresh()
            if step:
                animate_step(self._context, step.events, before, client.player)
                # Behind a curtain the map may be hidden, and bots play unseen.
                for event in (it for it in step.events if it.kind == "out"):
                    self._context.notice.tell(f"{event.text}. {event.detail}.")
            return
        # A bot or the end screen would replace what is shown before anybody had read it.
        is_hurried = not actor or bool(actor.bot)
        is_timed = bool(pace and is_hurried) or (is_moving and bool(pace or not is_bots))
        self._cues.extend(self._cues_of(step, earlier, refresh))
        self.is_holding = bool(pace) and is_timed and any(cue.duration for cue in self._cues)
        self._begin()
        if is_timed:
            self._clock.start()
            self._timer.start()
            self.advance(0)
        else:
            self.finish()

    def _cues_of(self, step: SeenStep, earlier: object, refresh: Callable[[], None]) -> list[_Cue]:
        """Return a step's cues: what leads up to its outcome, the outcome, and what follows."""
        client, before, is_bots = (
            self._client,
            self._canvas.scene.position,
            self._is_bot(step.player),
        )
        moments = moments_of(
            client.scenario, step.events, before, client.rules.position(self._view)
        )
        captures = [moment for moment in moments if moment.kind == "capture"]
        big = [moment for moment in moments if moment.kind != "capture"]
        # A person who goes on after their own battle may read it at leisure.
        is_followed = is_bots or bool(big) or not client.actor or client.actor.id != step.player
        parts = list(
            filter(self._shows, battles_of(self._reporter, step.events, earlier, self._view))
        )
        self._battle = self._battle if parts else None
        # A last headquarters falls while its player's land is still on the map.
        is_fatal = any(moment.kind == "out" for moment in big)
        causes = [
            *(self._banner_cue(it) for it in big if it.kind == "breach"),
            *(self._battle_cue(it, is_followed=is_followed) for it in parts),
            *(self._banner_cue(it) for it in big if it.kind == "headquarters" and is_fatal),
        ]
        later = ("nuke", "out") if is_fatal else ("nuke", "headquarters")
        effects = [self._banner_cue(it) for it in big if it.kind in later]

        def show_outcome() -> None:
            self._shield_panel(False)
            refresh()
            taken = {region for it in moments if it.kind != "breach" for region in it.regions}
            animate_step(self._context, step.events, before, client.player, taken)
            for moment in captures:
                play_effect(self._context.animator, moment)

        is_felt = is_bots and not big and not all(self._is_bot(it.victim) for it in captures)
        outcome = _Cue(_CAPTURE_MS * is_felt, show_outcome)
        if not (causes and self._canvas.is_animated and PACES[self.speed]):
            return [outcome, *causes, *effects]
        self._shield_panel(True)
        if not is_bots and all(part.is_over for part in parts):
            # A double click on the button that fought must not skip the battle.
            self._context.input_guard.arm()
        return [*causes, outcome, *effects]

    def _shield_panel(self, is_stale: bool) -> None:
        """Keep clicks from the side panel's controls while they are of the game before the battle."""
        for part in self._panel.findChildren(
            QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly
        ):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, is_stale)

    def note_view(self) -> None:
        """Keep the present view, against which the next step's battles are read."""
        self._view = None if self._client.has_curtain else self._client.view

    def advance(self, ms: float) -> None:
        """Let time pass."""
        self._elapsed += ms * self._rate / (PACES[self.speed] or 1)
        while self._cues and self._elapsed >= self._cues[0].duration:
            self._next()
        if self._cues:
            self._cues[0].advance(self._elapsed)

    def hurry(self) -> None:
        self._rate *= _HURRY

    def skip(self) -> None:
        """End the battle or banner that is being shown."""
        if self._cues:
            # The same click or key, repeated, must not end the turn.
            self._context.input_guard.arm()
            self._next()
            self.advance(0)

    def _begin(self) -> None:
        self._elapsed, self._rate = 0, 1
        self._cues[0].begin()

    def _next(self) -> None:
        self._cues.popleft().end()
        if self._cues:
            self._begin()
            return
        self._timer.stop()
        if self.is_holding:
            self.is_holding = False
            self.finished.emit()

    def finish(self) -> None:
        """End all that is being shown or is still to come."""
        while self._cues:
            self._next()

    def _is_bot(self, player: str) -> bool:
        """Return whether nobody sits in a player's seat, as for neutral forces."""
        found = self._client.scenario.by_id.get(player)
        return not found or bool(found.bot)

    def _is_between_bots(self, report: BattleReport) -> bool:
        return all(self._is_bot(army.player) for army in report.armies)

    def _shows(self, report: BattleReport) -> bool:
        """Return whether a battle gets the card. Without dice it has only its suspense to offer."""
        is_watched = self._canvas.is_animated and PACES[self.speed] and report.exchanges
        return report.has_dice or bool(is_watched and not self._is_between_bots(report))

    def _battle_cue(self, part: BattleReport, *, is_followed: bool) -> _Cue:
        card, is_moving = self.battle_card, self._canvas.is_animated
        self._battle = report = continued(self._reporter, self._battle, part)
        total, fresh = len(report.exchanges), len(part.exchanges)
        timing = _BRIEF if self._is_between_bots(report) else _FULL
        opening = timing.opening * (fresh == total) * is_moving
        rolling = min(timing.roll * fresh, timing.most) * is_moving

        def begin() -> None:
            self._canvas.reveal([report.region])
            card.open(report, self._reporter.summary(report.events), total - fresh)
            card.offer_controls(self.is_holding and is_moving)
            if card.geometry().intersects(self.banner.geometry()):
                self.banner.hide()

        def advance(ms: float) -> None:
            share = max(0, min(1, (ms - opening) / rolling)) if rolling else 1
            card.show_time(total - fresh * (1 - share))

        def end() -> None:
            card.show_time(total)
            card.offer_controls(False)
            if not report.has_dice:
                card.hide()
            elif report.is_over or is_followed:
                card.hide_after(_LINGER_MS if timing is _FULL else _LINGER_MS // 3)

        closing = timing.closing * ((is_followed and report.is_over) or not report.has_dice)
        return _Cue(opening + rolling + closing, begin, advance, end)

    def _banner_cue(self, moment: Moment) -> _Cue:
        banner, is_moving = self.banner, self._canvas.is_animated

        def begin() -> None:
            if moment.kind != "out":
                self._canvas.reveal(moment.regions[-1:])
            banner.open(moment)
            banner.take_clicks(self.is_holding)
            if self.is_holding or banner.geometry().intersects(self.battle_card.geometry()):
                self.battle_card.hide()
            play_effect(self._context.animator, moment)

        def advance(ms: float) -> None:
            banner.show_arrival(ms / _ARRIVAL_MS if is_moving else 1)

        def end() -> None:
            banner.show_arrival(1)
            banner.take_clicks(False)
            banner.hide_after(_LINGER_MS // 4 if self.is_holding else _LINGER_MS)

        return _Cue(_BANNER_MS, begin, advance, end)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.finish()
            if watched is self._canvas:
                self.battle_card.hide()
                self.banner.hide()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            keys: dict[int, Callable[[], None]] = {
                Qt.Key.Key_Escape: self.skip,
                Qt.Key.Key_Space: self.hurry,
            }
            if self.is_holding and (act := keys.get(event.key())):
                act()
                return True
            if event.key() not in _MODIFIERS:
                self.finish()
        return False
