import argparse
import sys
from pathlib import Path

from marchland.engine.apart.receiving import RefusedTurnError
from marchland.engine.events import INTERVENTION
from marchland.engine.game import Game
from marchland.engine.verify import verify
from marchland.files.apart.turn_file import read_turn
from marchland.files.apart.turn_head import is_turn_file
from marchland.files.formats import kind_of
from marchland.files.readers.document import LoadedFile
from marchland.files.storage import load
from marchland.files.yaml.nodes import MappingNode
from marchland.problems import MarchlandError, ProblemsError, one_line
from marchland.text import pluralise

HELP = "replay a saved game against the rules and the dice"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")


def _load_turn(path: Path) -> LoadedFile:
    try:
        turn = read_turn(path)
    except RefusedTurnError as refusal:
        raise MarchlandError(f"{path} {refusal}") from None
    if turn.apart and turn.apart.viewer:
        raise MarchlandError(f"{path} has only one seat's view. Verify the host's saved game.")
    return LoadedFile(turn, (), str(path), MappingNode(0, []))


def run(arguments: argparse.Namespace) -> int:
    path = Path(arguments.game)
    loaded = _load_turn(path) if is_turn_file(path) else load(arguments.game)
    game = loaded.content
    if not isinstance(game, Game):
        raise MarchlandError(
            f"{arguments.game} is a {kind_of(game)}, and only a game has a history."
        )
    for warning in loaded.warnings:
        print(warning, file=sys.stderr)
    verdict = verify(game)
    if verdict.problems:
        raise ProblemsError(loaded.located(verdict.problems))
    steps, rolls = pluralise(len(game.history), "step"), pluralise(game.dice.rolled, "roll")
    print(f"{arguments.game}: verified {steps} and {rolls}.")
    if typed := sum(step.typed for step in game.history):
        print(f"{pluralise(typed, 'more roll')} of real dice had to be taken as typed in.")
    if verdict.other_revision:
        print(
            f"For {pluralise(verdict.other_revision, 'step')} played under another revision of the "
            "rules, only the dice and the recorded changes were checked."
        )
    for number, step in enumerate(game.history):
        for event in step.events:
            if event.kind == INTERVENTION:
                print(one_line(f"Step {number}, game master: {event.text}. {event.detail}").strip())
    return 0
