"""Makes the copy of a game with secrets that a guest is sent."""

import hashlib

from msgspec.structs import replace

from marchland.engine.apart_model import Apart
from marchland.engine.client import GameClient, step_as_seen
from marchland.engine.dice import SeededDice
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.state_diff import Plain, changes_between, to_plain
from marchland.engine.timeline import Timeline
from marchland.progress import report_progress


def seat_key(host: Apart, seat: str) -> str:
    return hashlib.sha256(f"{host.key}:{seat}".encode(errors="replace")).hexdigest()[:12]


def game_seen_by(game: Game, seat: str) -> Game:
    """Return a game whose state is the seat's view, and whose history leads from view to view.

    It holds what a `PlayerClient` gives that seat, and no seed.
    """
    assert game.apart
    ruleset, timeline, steps = game.ruleset, Timeline(game), []
    known: Plain = {}
    for number, step in enumerate(game.history):
        report_progress(number / len(game.history))
        seen, earlier = step_as_seen(ruleset, step, seat), known
        # Views take long to make, and screens look only at those after something happened.
        if seen.events or number in (0, timeline.last):
            timeline.seek(number)
            known = to_plain(game.rules.view(timeline.state, seat))
        steps.append(
            Step(
                player=step.player,
                action=seen.action,
                revision=step.revision,
                events=seen.events,
                changes=() if known is earlier else tuple(changes_between(earlier, known)),
            )
        )
    scenario = GameClient(game, seat).scenario
    # A guest rolls on from the host's count. With secret orders it never rolls, and the count tells.
    dice = SeededDice(0, 0 if ruleset.has_secret_orders else game.dice.rolled)
    view = Game(ruleset, scenario, game.view(seat), dice, steps)
    view.has_real_dice = game.has_real_dice
    view.apart = replace(game.apart, viewer=seat, key=seat_key(game.apart, seat))
    return view
