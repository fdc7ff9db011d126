"""Finds the game that an opened turn belongs to, or joins it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from marchland.engine.apart.receiving import RefusedTurnError, join, seats_on_offer
from marchland.engine.apart.seats import seat_names
from marchland.engine.apart_model import FRIEND, new_code
from marchland.engine.game import Game
from marchland.files.apart.local_record import LocalRecords
from marchland.files.apart.turn_file import read_turn
from marchland.render.layers.base_layer import precompute
from marchland.ui.play.apart.panel import ask_which_seats
from marchland.ui.progress_dialog import run_with_progress


def read_turn_with_progress(path: Path) -> Game | None:
    """Return the turn, or None if the user cancels. Raise `RefusedTurnError`."""
    return run_with_progress(f"Opening {path.name}", partial(read_turn, path))


def join_game(window: QWidget, turn: Game, records: LocalRecords) -> Game | None:
    """Return this computer's copy of a game that it does not have, or None if the user cancels.

    Raise `RefusedTurnError`.
    """
    assert turn.apart
    # What is remembered of a copy that has been deleted.
    record = records.find(turn.apart)
    if record and record.is_host:
        message = "is of a game that this computer hosted, and that game has been deleted."
        raise RefusedTurnError("misdirected", message)
    computer, holders = record.computer if record else new_code(), turn.apart.seats
    seats = [
        it for it in (record.own_seats if record else ()) if holders.get(it) in (computer, FRIEND)
    ]
    if not (seats := seats or _choose_seats(window, turn, records)):
        return None

    def check() -> Game:
        precompute(turn.scenario.map)
        return join(turn, computer, seats)

    return run_with_progress("Checking the game", check)


def _choose_seats(window: QWidget, turn: Game, records: LocalRecords) -> list[str]:
    """Return the seats to join with. Ask if there is a choice, or a reason to think twice."""
    assert turn.apart
    apart, offered, caution, is_doubtful = turn.apart, seats_on_offer(turn), "", False
    if apart.viewer:
        name = seat_names(turn.scenario, offered)
        caution = f"This turn is for {name} alone, and shows its secrets."
        own = [it.viewer for it in records.all() if it.id == apart.id and it.own_seats]
        if names := seat_names(turn.scenario, [it for it in own if it in apart.seats]):
            caution, is_doubtful = f"You play {names} in this game. {caution}", True
    elif is_doubtful := records.has_game_behind(turn.history):
        caution = (
            "This is not the game that you have been playing, but a branch of it, made from "
            "a saved copy or from Look back. Its sender may have played a turn again, with new "
            "dice. If you join it, your own game stays as it is."
        )
    if len(offered) == 1 and not caution:
        return offered
    likely = [it for it in apart.sendings[-1].to if it in apart.free_seats][:1]
    return ask_which_seats(window, turn.scenario, offered, likely, caution, is_doubtful=is_doubtful)
