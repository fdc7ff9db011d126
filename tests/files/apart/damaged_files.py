"""Damaged turns. `turn` tries one, and says whether it was taken."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from marchland.engine.apart.receiving import (
    RefusedTurnError,
    corrections,
    join,
    receive,
    seats_on_offer,
)
from marchland.engine.apart.seats import remarks
from marchland.engine.apart.sending import is_sending_due
from marchland.engine.apart_model import new_code
from marchland.files.apart.turn_file import read_turn
from marchland.files.apart.turn_head import head_of
from tests.files import damaged_files
from tests.files.apart.computers import Computer, lines_of, short_scenario, start_apart, written

GAMES = ("sc", "districts", "hidden-mines", "great-war")


@cache
def _sendings(name):
    """The first three turns, each with the receiver's game before it came."""
    with TemporaryDirectory() as folder:
        game = start_apart(short_scenario(name), "blue", bots=["green"])
        red, blue = Computer(Path(folder, "a"), game=game), Computer(Path(folder, "b"), "blue")
        found = []
        for sender, receiver in ((red, blue), (blue, red), (red, blue)):
            sender.play()
            (path,) = sender.send()
            found.append((receiver.game and receiver.game.frozen_copy(), lines_of(path)))
            receiver.open(path)
    return found


def turn(name, folder, random):
    own, (head, body) = random.choice(_sendings(name))
    match random.randrange(4):
        case 0:
            head = head | {"apart": damaged_files.damaged_data(head["apart"], random)}
        case 1:
            game = damaged_files.damaged_data(damaged_files.data_of(body["game"]), random)
            body = body | {"game": damaged_files.text_of(game)}
        case _:
            kept = random.randrange(len(body["history"]))
            later = damaged_files.damaged_data(body["history"][kept:], random)
            body = body | {"history": body["history"][:kept] + later}
    path = written(folder / "f.turn", [head, body])
    if random.random() < 0.1:
        data = bytearray(path.read_bytes())
        data[random.randrange(len(data))] ^= 1
        path.write_bytes(data[: random.choice([len(data), random.randrange(len(data))])])
    head_of(path)
    try:
        read = read_turn(path)
        game = receive(own, read) if own else join(read, new_code(), seats_on_offer(read)[:1])
    except RefusedTurnError:
        return False
    if own:
        corrections(own, read)
    remarks(game)
    is_sending_due(game)
    computer = Computer(folder / "home", game=game)
    computer.play()
    if is_sending_due(game):
        computer.send()
    return True
