"""The lab's controller: runs simulations in the background and shows their results."""

import secrets
import time
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from marchland.engine.auto_setup import DealtStarts
from marchland.engine.game import Game
from marchland.files.saving.disk import write_atomically
from marchland.files.saving.file_names import file_stem
from marchland.lab.fix_search import (
    Fix,
    FixProgress,
    NoFixError,
    describe_search,
    suggest_fix,
    why_no_fix,
)
from marchland.lab.playout import Outcome
from marchland.lab.results.exports import export_bytes
from marchland.lab.results.tally import Tally
from marchland.lab.results.verdict import verdict_of
from marchland.lab.simulation import Simulation, record_of
from marchland.lab.time_estimate import TimeEstimate
from marchland.lab.worker_pool import WorkerPool, usable_cores
from marchland.problems import MarchlandError
from marchland.progress import report_progress
from marchland.rulesets import rulesets
from marchland.text import join_words, pluralise
from marchland.ui import dialogs
from marchland.ui.documents.document import Document
from marchland.ui.lab.panel import LabPanel
from marchland.ui.lab.results_map import ResultsMap
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.tasks import Task

# Drawing the map anew takes far longer than the charts do.
_SECONDS_BETWEEN_MAPS = 2
_STALE = "These results are from before your last changes. Run again to see what they did."


class LabController(QObject):
    """Simulates the document's scenario, and controls the canvas between `enter` and `leave`."""

    replay_wanted = Signal(object)
    close_wanted = Signal()
    # The user wants a run; the editor first sees to it that the scenario is playable.
    run_wanted = Signal()

    def __init__(self, context: ModeContext, document: Document) -> None:
        super().__init__(context.canvas)
        self._context, self._document = context, document
        self.results_map = ResultsMap(context.canvas)
        self._tally: Tally | None = None
        self.fix: Fix | None = None
        self._search: FixProgress | None = None
        self._is_shown = False
        # The homelands that Set up for me chose, which may be moved.
        self.dealt: DealtStarts | None = None
        # The scenario of the game that is being played again.
        self._watched = document.scenario
        self._pace, self._mapped = TimeEstimate(), 0.0
        # A thread directs the pool's processes and mostly waits, so the window stays live.
        self._games, self._pool = Task(self), WorkerPool(0)
        self._replay = Task(self, "process")
        self._connect()

    @cached_property
    def panel(self) -> LabPanel:
        """The side panel, built on first use."""
        panel = LabPanel()
        panel.run.clicked.connect(
            lambda: self.stop() if self.is_running else self.run_wanted.emit()
        )
        panel.done.clicked.connect(self.close_wanted)
        panel.verdict.suggest.clicked.connect(self.make_fair)
        panel.games.replay_wanted.connect(self._watch)
        for ending, button in panel.exports.items():
            button.clicked.connect(partial(self._export, ending))
        return panel

    def _connect(self) -> None:
        self.results_map.tool.escaped.connect(self.close_wanted)
        self._games.progressed.connect(self._take_posts)
        self._games.cancelled.connect(lambda: self._pool.cancel())
        self._games.succeeded.connect(self._finish)
        self._replay.succeeded.connect(self._hand_over)
        for work in (self._games, self._replay):
            work.failed.connect(self._report)
        self._document.changed.connect(self._show)

    @property
    def is_running(self) -> bool:
        return self._games.is_running

    @property
    def tally(self) -> Tally | None:
        """The results to show. Once a fix is applied, those of the games that checked it."""
        is_fixed = self.fix and self.fix.scenario == self._document.scenario
        return self.fix.after if self.fix and is_fixed else self._tally

    @property
    def _fix_to_show(self) -> Fix | None:
        """The fix that the scenario has now, or one that was tried on it in vain."""
        fix = self.fix if self.is_current else None
        return fix if fix and (self.tally is fix.after or not fix.holds) else None

    @property
    def is_current(self) -> bool:
        """Whether there are games of the scenario as it is now."""
        tally = self.tally
        has_games = bool(tally and (tally.games or self.is_running))
        return (
            has_games and tally is not None and tally.simulation.scenario == self._document.scenario
        )

    def enter(self) -> None:
        self._is_shown = True
        self._context.canvas.set_tool(self.results_map.tool)
        self._context.canvas.setFocus()
        self._show()

    def leave(self) -> None:
        self._is_shown = False
        self._replay.cancel()
        self.results_map.hide()
        self._context.canvas.set_tool(None)

    def forget(self) -> None:
        self.stop()
        self._tally = self.fix = None

    def stop(self) -> None:
        """Stop the run, keeping the games that were played."""
        self._games.cancel()
        self._replay.cancel()
        self._search = None
        self._show()

    def run(self) -> None:
        self.forget()
        self._tally, self._pace = self._empty_tally(), TimeEstimate()
        self._begin(partial(_play, self._tally.simulation))

    def make_fair(self) -> None:
        """Search for changes that even out the wins, and make them if they hold."""
        self.stop()
        tally = self.tally
        if not (tally and self.is_current and not why_no_fix(tally)):
            tally = self._empty_tally()
        self._tally, self.fix, self._search = tally, None, FixProgress("Making it fair…", 0)
        self._begin(partial(_search, tally, self.dealt))

    def _empty_tally(self) -> Tally:
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"
        failures = self._context.profile.folder / "failed-games" / name
        return Tally(self.panel.settings.simulation(self._document.scenario, failures))

    def _begin(self, work: Callable[..., object]) -> None:
        self._games.cancel()
        self._pool = WorkerPool(usable_cores())
        self._games.run(_run_with_pool, self._pool, work)
        self.panel.show_tab("results")
        self._show()

    def _take_posts(self, posts: list[Outcome | FixProgress]) -> None:
        for post in posts:
            if isinstance(post, FixProgress):
                self._search = post
            elif self._tally:
                self._tally.add(post)
                self._pace.note_game()
        if self._search:
            self._show_progress()
        else:
            self._show(with_map=time.monotonic() - self._mapped > _SECONDS_BETWEEN_MAPS)

    def _finish(self, found: Fix | NoFixError | None) -> None:
        self._search = None
        if isinstance(found, NoFixError):
            self._tally = found.tally
            self._context.notice.tell(str(found), {"OK": lambda: None})
        elif found:
            self._tally, self.fix = found.before, found
            self.panel.show_tab("results")
            self._apply(found)
        self._show()

    def _report(self, message: str) -> None:
        if not self.is_running:
            self._search = None
        self._show()
        self._context.notice.warn(message, {"OK": lambda: None})

    def _apply(self, fix: Fix) -> None:
        document = self._document
        is_unedited = document.scenario == fix.before.simulation.scenario
        if fix.holds and is_unedited and document.change("Make it fair", lambda _: fix.scenario):
            done = f"{fix.headline}, with {pluralise(len(fix.changes), 'change')}."
            self._context.notice.tell(done, {"Undo": document.history.undo})

    def _watch(self, number: int) -> None:
        if tally := self.tally:
            self._watched = tally.simulation.scenario
            self._replay.restart(record_of, tally.simulation, number)
            self._context.notice.tell(f"Playing game {number + 1} again…")

    def _hand_over(self, record: tuple[Any, ...]) -> None:
        self._replay.cancel()
        self._context.notice.hide()
        self.replay_wanted.emit(Game(rulesets()[self._watched.ruleset], self._watched, *record))

    def _export(self, ending: str) -> None:
        if not (tally := self.tally):
            return
        fix = self._fix_to_show
        folder = self._context.profile.dialog_folder(self._document.path)
        name = f"{file_stem(tally.simulation.scenario.title, 'scenario')}-balance{ending}"
        if path := dialogs.ask_where_to_save(self.panel, "Export the results", folder / name):
            try:
                write_atomically(path, export_bytes(tally, fix, ending))
            except MarchlandError as error:
                self._context.notice.warn(str(error))
            else:
                self._context.notice.tell(f"Exported {path.name}.")

    def _show(self, *, with_map: bool = True) -> None:
        if not self._is_shown:
            return
        panel, tally, is_current = self.panel, self.tally, self.is_current
        is_playing = self.is_running and not self._search
        if self._document.ruleset:
            panel.settings.show_scenario(self._document.scenario)
        panel.warning.setText(_STALE)
        panel.warning.setVisible(bool(tally and tally.games) and not is_current)
        fix = self._fix_to_show
        panel.fix.show_fix(fix)
        panel.verdict.setVisible(bool(tally and (tally.games or is_playing)))
        if tally:
            panel.verdict.show_verdict(verdict_of(tally), is_final=not is_playing)
            can_fix = is_current and not (self.is_running or why_no_fix(tally))
            panel.verdict.offer_fix(describe_search(tally, self._pace) if can_fix else "")
        panel.results.show_tally(tally)
        panel.games.show_tally(tally)
        for button in panel.exports.values():
            button.setEnabled(bool(tally and tally.games))
        self._show_progress()
        if with_map:
            self._mapped = time.monotonic()
            self.results_map.show_findings(self._document.scenario, tally if is_current else None)

    def _show_progress(self) -> None:
        tally = self.tally
        self.panel.search.show_search(self._search)
        if self._search:
            self.panel.show_progress(self._search.doing, self._search.done)
        elif tally and self.is_running:
            total = tally.simulation.games
            left = self._pace.time_for(total - tally.games)
            left = left and f" · {left} left"
            self.panel.show_progress(
                f"{tally.games} of {pluralise(total, 'game')}{left}", tally.games / total
            )
        elif tally:
            bots = join_words([share.name for share in tally.by_bot()])
            self.panel.show_progress(f"{pluralise(tally.games, 'game')} between {bots} bots", None)


def _run_with_pool(pool: WorkerPool, work: Callable[..., object]) -> object:
    with pool:
        return work(pool, report_progress)


def _search(
    tally: Tally, dealt: DealtStarts | None, pool: WorkerPool, post: Callable[[FixProgress], None]
) -> Fix | NoFixError:
    scenario = tally.simulation.scenario
    others = dealt.other_starts(scenario, rulesets()[scenario.ruleset]) if dealt else ()
    try:
        return suggest_fix(tally, pool, post, others)
    except NoFixError as error:
        return error


def _play(simulation: Simulation, pool: WorkerPool, post: Callable[[Outcome], None]) -> None:
    for outcome in pool.play(simulation):
        post(outcome)
