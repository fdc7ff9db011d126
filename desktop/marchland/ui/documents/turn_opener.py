"""Finds the game that an opened turn belongs to, or joins it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from marchland.engine.apart.receiving import RefusedTurnError, join, seats_on_offer
from marchland.engine.apart_model import FRIEND, new_code
from marchland.engine.game import Game
from marchland.files.apart.local_record import LocalRecord
from marchland.files.apart.turn_file import read_turn
from marchland.render.layers.base_layer import precompute
from marchland.ui.play.apart.panel import ask_which_seats
from marchland.ui.progress_dialog import run_with_progress


def read_turn_with_progress(path: Path) -> Game | None:
    """Return the turn, or None if the user cancels. Raise `RefusedTurnError`."""
    return run_with_progress(f"Opening {path.name}", partial(read_turn, path))


def join_game(window: QWidget, turn: Game, record: LocalRecord | None) -> Game | None:
    """Return this computer's copy of a game that it does not have, or None if the user cancels.

    `record` is what it remembers of a copy that has been deleted. Raise `RefusedTurnError`.
    """
    assert turn.apart
    if record and record.is_host:
        message = "is of a game that this computer hosted, and that game has been deleted."
        raise RefusedTurnError("misdirected", message)
    computer, holders = record.computer if record else new_code(), turn.apart.seats
    seats = [
        it for it in (record.own_seats if record else ()) if holders.get(it) in (computer, FRIEND)
    ]
    if not seats and len(seats := seats_on_offer(turn)) > 1:
        free = [it for it in turn.apart.sendings[-1].to if holders[it] == FRIEND]
        if not (seats := ask_which_seats(window, turn.scenario, seats, free[:1])):
            return None

    def check() -> Game:
        precompute(turn.scenario.map)
        return join(turn, computer, seats)

    return run_with_progress("Checking the game", check)
