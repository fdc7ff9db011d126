"""Packets and workbooks go out, and what comes back is handed in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from marchland.files.mail.outgoing_files import write_player_files
from marchland.files.mail.packets import mail_of
from marchland.files.mail.refusal_notes import refusal_notes
from marchland.files.mail.returned_sheets import (
    ReturnedSheet,
    one_for_each_seat,
    read_returned_sheet,
)
from marchland.problems import MarchlandError
from marchland.render.export.turn_sheet_map import turn_sheet_map
from marchland.text import join_words, pluralise
from marchland.ui import dialogs
from marchland.ui.play.great_war.desk.base_page import DeskPage
from marchland.ui.play.great_war.list_items import chips, item, with_heading
from marchland.ui.tasks import Task
from marchland.ui.widgets.factories import STRETCH, button, column, framed, label, row

_MOST_SHOWN = 60


class MailPage(DeskPage):
    """Exports packets and workbooks, and imports the files that players return."""

    def controls(self) -> Iterable[QWidget]:
        self._files, self._cancelled = Task(self, "file_thread"), Event()
        self.desk.session.leaving.connect(self.finish)
        self.returns: list[ReturnedSheet] = []
        self._unfolded: set[Path] = set()
        seats = self.desk.session.game.scenario.seats
        self.bots_too = QCheckBox("For the seats of bots too")
        self.bots_too.setChecked(all(seat.bot for seat in seats))
        self._buttons = (
            button("Export packets…", self._ask_where),
            button("Take returned files…", self._ask_which),
        )
        self.progress, self._cancel = label(wrap=True), button("Stop", self._stop, "chip")
        self._cancel.hide()
        out = "Each nation gets a packet for Marchland and a workbook for Excel, with only its own view."
        yield from with_heading("Out", [label(out, "muted", wrap=True)])
        yield framed(row(self._buttons[0], self.bots_too, STRETCH, spacing=12))
        back = (
            "Drop orders files and workbooks anywhere on the window. The good orders are handed in."
        )
        yield from with_heading("In", [label(back, "muted", wrap=True)])
        yield framed(row(self._buttons[1], STRETCH))
        status = row(self.progress, self._cancel)
        status.setStretch(0, 1)
        yield framed(status)

    def finish(self) -> None:
        """Wait for the files that are being written or read."""
        self._files.wait()

    def _stop(self) -> None:
        self._cancelled.set()

    def _work(
        self, doing: str, tasks: Sequence[Callable[[], Any]], then: Callable[[list[Any]], str]
    ) -> None:
        """`then` gets the results of those that ran, and says how it ended."""
        self.finish()
        cancelled = self._cancelled = Event()
        futures: list[Future[Any]] = []

        def show(text: str, *, is_busy: bool) -> None:
            self.progress.setText(text)
            self._cancel.setVisible(is_busy)
            for it in self._buttons:
                it.setEnabled(not is_busy)

        def note(future: Future[Any]) -> None:
            futures.append(future)
            if len(futures) < len(tasks):
                show(f"{doing} {len(futures) + 1} of {len(tasks)}…", is_busy=True)
                return
            show("", is_busy=False)
            try:
                show(then([found for it in futures if (found := it.result())]), is_busy=False)
            except MarchlandError as error:
                show(str(error), is_busy=False)
                self.desk.context.notice.warn(str(error))

        def run(task: Callable[[], Any]) -> Any:
            return None if cancelled.is_set() else task()

        show(f"{doing} 1 of {len(tasks)}…", is_busy=True)
        for task in tasks:
            self._files.run(run, task, then=note)

    @property
    def _folder(self) -> Path:
        profile = self.desk.context.profile
        last = Path(profile.choice("mail_folder", ""))
        return last if last.is_absolute() else profile.dialog_folder(self.desk.session.path)

    def _ask_where(self) -> None:
        game = self.desk.session.game.frozen_copy()
        seats = self.desk.board.seated
        seats = [it for it in seats if self.bots_too.isChecked() or not game.scenario.by_id[it].bot]
        if not seats:
            self.desk.context.notice.warn("Bots have every seat. Tick the box to export theirs.")
        elif folder := dialogs.ask_for_folder(self, self._folder, "Export the packets into"):
            self.desk.context.profile.settings.setValue("mail_folder", str(folder))
            tasks = [
                partial(write_player_files, game, seat, folder, draw=turn_sheet_map)
                for seat in seats
            ]
            self._work("Writing", tasks, partial(_exported, folder))

    def _ask_which(self) -> None:
        if paths := dialogs.ask_for_returns(self, self._folder):
            self.take(paths)

    def take(self, paths: Sequence[Path]) -> None:
        game = self.desk.session.game.frozen_copy()
        self._work(
            "Reading", [partial(read_returned_sheet, game, path) for path in paths], self._hand_in
        )

    def _hand_in(self, returns: list[ReturnedSheet]) -> str:
        session = self.desk.session
        mail, taken = mail_of(session.game.rules), []
        returns = one_for_each_seat(session.game, returns)
        for move in refusal_notes(session.game, returns):
            session.play_for(*move)
        for it in returns:
            moves = (
                mail.submit_actions(session.game.state, it.player, it.sheet, hold=True)
                if it.player
                else ()
            )
            if it.player and all(session.play_for(*move) for move in moves):
                taken.append(self.static.the_nation(it.player))
        fresh = {it.player or it.path for it in returns} | {it.path for it in returns}
        self.returns = [
            *returns,
            *(it for it in self.returns if fresh.isdisjoint((it.player, it.path))),
        ]
        self.refresh()
        return f"Handed in for {join_words(taken)}." if taken else "Nothing was handed in."

    def details(self) -> Iterable[QWidget]:
        game, names = self.desk.session.game, self.static.names
        late = [names[it] for it in game.to_act if it in names and not game.scenario.by_id[it].bot]
        yield label(
            f"Still to come: {join_words(late)}." if late else "Every person's sheet is in.",
            "strong",
            wrap=True,
        )
        for it in self.returns:
            yield framed(column(*self._lines(it), margin=10), "card")

    def _lines(self, returned: ReturnedSheet) -> Iterator[QWidget]:
        path, refused, nation, _, kept, sender = returned
        actions: dict[str, Callable[[], object]] = {}
        if kept:
            word = "Hide" if path in self._unfolded else "Show"
            actions[f"{word} what was kept"] = partial(self._fold, path)
        if nation:
            title = f"{self.static.names[nation]}: {pluralise(len(kept), 'order')} kept"
            title += f", {pluralise(len(refused), 'problem')}" * bool(refused)
            yield item(title, path.name, tone="doubtful" if refused else "good")
        else:
            yield item("Not taken", path.name, tone="bad")
        yield from (item(it.text, str(it.place)) for it in refused[:_MOST_SHOWN])
        if len(refused) > _MOST_SHOWN:
            yield label(f"And {len(refused) - _MOST_SHOWN} more.", "muted")
        if sender and refused:
            told = f"{self.static.names[sender]} will read this in its next packet and workbook."
            yield label(told, "muted", wrap=True)
        if actions:
            yield chips(actions)
        if path in self._unfolded:
            yield from with_heading("Kept", (item(it.text, str(it.place)) for it in kept))

    def _fold(self, path: Path) -> None:
        self._unfolded ^= {path}
        self.refresh()


def _exported(folder: Path, written: list[list[Path]]) -> str:
    backups = [it.name for paths in written for it in paths[2:]]
    kept = f" What had been filled in is kept as {join_words(backups, most=2)}." * bool(backups)
    return f"Wrote the files of {pluralise(len(written), 'nation')} into {folder.name or folder}.{kept}"
