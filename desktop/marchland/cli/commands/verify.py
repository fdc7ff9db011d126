import argparse
import sys

from marchland.engine.events import INTERVENTION
from marchland.engine.game import Game
from marchland.engine.verify import verify
from marchland.files.apart.turn_file import load_document_or_turn
from marchland.files.formats import kind_of
from marchland.problems import MarchlandError, ProblemsError, one_line
from marchland.text import pluralise

HELP = "replay a saved game against the rules and the dice"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")


def run(arguments: argparse.Namespace) -> int:
    loaded = load_document_or_turn(arguments.game)
    game = loaded.content
    if not isinstance(game, Game):
        raise MarchlandError(
            f"{arguments.game} is a {kind_of(game)}, and only a game has a history."
        )
    if game.is_view:
        raise MarchlandError(
            f"{arguments.game} has only one seat's view. Verify the host's saved game."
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
