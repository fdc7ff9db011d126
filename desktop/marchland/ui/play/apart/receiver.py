"""Takes a received turn into the session, and says on the card what its senders did besides playing."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from marchland.engine.apart.receiving import RefusedTurnError, corrections, receive
from marchland.engine.apart.seats import borrowed_seats, remarks, seat_names
from marchland.engine.apart.sending import copy_for_the_table
from marchland.engine.game import Game
from marchland.files.apart.turn_file import read_turn
from marchland.files.saving.game_autosave import Journal
from marchland.problems import MarchlandError
from marchland.ui.play.apart.context import ApartContext, cause_of
from marchland.ui.play.apart.panel import Note, ask_which_seats
from marchland.ui.progress_dialog import run_with_progress


class TurnReceiver(QObject):
    received = Signal()
    # The player has gone on from this file, although it conflicted.
    forced = Signal(Path)

    def __init__(self, context: ApartContext) -> None:
        super().__init__(context)
        self._context = context
        self._news: list[str] = []

    def forget_news(self) -> None:
        self._news = []

    def notes(self) -> Iterator[Note]:
        context = self._context
        game, read = context.game, context.exchange.record.read
        unread = (text for id_, text in remarks(game).items() if id_ not in read)
        if texts := [*self._news, *dict.fromkeys(unread)]:
            yield Note(" ".join(texts), "warning", {"OK": self._dismiss_remarks})
        if context.exchange.plays > 1 and not context.apart.has_sent_last:
            yield Note("You have played this turn before. The others will be told.", "warning")
        if names := seat_names(game.scenario, borrowed_seats(game)):
            yield Note(f"The others will be told that you had the seat of {names}.", "warning")

    def _dismiss_remarks(self) -> None:
        context = self._context
        self._news, context.exchange.record.read = [], list(remarks(context.game))
        context.store_record()
        context.changed.emit()

    def choices(self, path: Path, refusal: RefusedTurnError) -> dict[str, Callable[[], object]]:
        if not refusal.can_be_forced:
            return {}
        return {"Go on from that file": partial(self._force, path)}

    def open_turn(self, path: Path, turn: Game | None) -> None:
        """Take a turn that the player has opened, or with None note the file that began this copy."""
        context = self._context
        context.exchange.adopt_folder_of(path)
        if not context.folders:
            context.mode.profile.remember_folder(path)
        if not turn:
            self._welcome()
        elif refusal := self.take(turn):
            choices = self.choices(path, refusal) or {"OK": lambda: None}
            context.tell(f"{path.name} {refusal} Your game is as it was.", choices, warns=True)
        context.exchange.pass_over_known_files()
        context.store_record()
        context.changed.emit()

    def _welcome(self) -> None:
        context = self._context
        own = seat_names(context.game.scenario, context.apart.own_seats)
        way = (
            "Turns go through the folder that this one is in."
            if context.folders
            else "After your turn you get a file to send on."
        )
        briefing = context.mode.commands["game.briefing"].trigger
        context.tell(f"You play {own}. {way}", {"Briefing": briefing})

    def take(self, turn: Game, *, is_forced: bool = False) -> RefusedTurnError | None:
        """Go on with the turn, or return why not."""
        context, game = self._context, self._context.game
        with context.busy():
            while True:
                before = game.frozen_copy()
                # With rules of its own, whose caches the screens do not share.
                check = partial(_check, game.with_scenario(game.scenario), turn, is_forced)
                try:
                    checked = run_with_progress("Checking the turn", check)
                except RefusedTurnError as refusal:
                    return refusal
                if not checked:
                    return RefusedTurnError("incomplete", "was not taken, since you cancelled.")
                # A bot may have played meanwhile.
                if game.state is before.state:
                    break
            taken, self._news = checked
            context.mode.input_guard.arm()
            context.withdraw_notice()
            context.session.go_on_from(taken)
            self.received.emit()
            # Last, since a change of the game hides the notice.
            if turn.apart and context.apart.is_host and game.ruleset.has_secret_orders:
                name = seat_names(game.scenario, [turn.apart.viewer])
                context.mode.notice.tell(f"The orders of {name} have come.")
        return None

    def _force(self, path: Path) -> None:
        context, game, profile = self._context, self._context.game, self._context.mode.profile
        own, kept = copy_for_the_table(game), profile.new_autosave()
        try:
            if not (turn := run_with_progress(f"Opening {path.name}", partial(read_turn, path))):
                return
            is_kept = not game.is_view and own.history != turn.history[: len(own.history)]
            if is_kept:
                Journal(kept, own).update()
            if refusal := self.take(turn, is_forced=True):
                raise refusal
        except MarchlandError as error:
            profile.delete(kept)
            is_refusal = isinstance(error, RefusedTurnError)
            context.mode.notice.warn(f"{path.name} {error}" if is_refusal else cause_of(error))
            return
        self.forced.emit(path)
        self._offer_free_seats()
        if is_kept:
            text = "Your own version is kept under Continue, as a game at this computer."
            context.mode.notice.tell(text)

    def _offer_free_seats(self) -> None:
        """Ask again which seats are played here, if the player had joined with somebody else's."""
        context, apart = self._context, self._context.apart
        if apart.own_seats or not (free := apart.free_seats):
            return
        likely = [it for it in free if it in context.game.to_act][:1]
        caution = "Your seat has gone to another player."
        with context.busy():
            for seat in ask_which_seats(
                context.widget, context.game.scenario, free, likely, caution
            ):
                context.session.assign_seat(seat, "")


def _check(own: Game, turn: Game, is_forced: bool) -> tuple[Game, list[str]]:
    """Return the game that has taken the turn, and what to say of it on the card."""
    taken = receive(own, turn, is_forced=is_forced)
    return taken, [*_outcome_of_pending(own, taken), *corrections(own, turn)]


def _outcome_of_pending(before: Game, after: Game) -> Iterator[str]:
    """Yield how a fight that the host has played for this seat went. The recap begins after it."""
    if before.apart and before.apart.pending is not None:
        for step in after.history[len(before.history) :][:1]:
            fights = [it for it in step.events if it.kind in after.ruleset.fight_kinds]
            yield from (f"{it.text}." for it in fights[-1:] if step.player == before.apart.viewer)
