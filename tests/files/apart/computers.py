"""Computers that play a game apart, each with a user's folder of its own and no window."""

import gzip
import json
from random import Random

from msgspec.structs import replace

from marchland.engine.apart.receiving import RefusedTurnError, join, receive
from marchland.engine.apart.seats import give_to_friend, seats_elsewhere
from marchland.engine.apart_model import new_code
from marchland.engine.game import Game
from marchland.engine.random_bot import RandomBot
from marchland.engine.state_diff import to_plain
from marchland.files.apart.exchange import Exchange
from marchland.files.apart.local_record import LocalRecords
from marchland.files.apart.turn_file import read_turn
from marchland.rulesets import rulesets
from tests.builders import coasts, proposed
from tests.rulesets.great_war.small_game import three_powers
from tests.rulesets.secrecy import SEED


def with_options(scenario, **options):
    return replace(scenario, options=scenario.options | options)


def short_scenario(name):
    """Red, Blue and Green, for a few rounds."""
    if name == "sc":
        return with_options(coasts(), round_limit=2, buy_first_from=1, turn_order="seats")
    if name == "great-war":
        return three_powers({"months": 2})
    if name == "districts":
        return with_options(proposed(rulesets()[name]), turn_order="seats")
    scenario = proposed(rulesets()["world-war-x"])
    is_hidden = name == "hidden-mines"
    return with_options(
        scenario, round_limit=2, hidden_mines=is_hidden, offers_wait_from=1, turn_order="seats"
    )


def start_apart(scenario, *friends, bots=()):
    for seat in bots:
        scenario = scenario.with_player(replace(scenario.by_id[seat], bot="random"))
    game = Game.start(rulesets()[scenario.ruleset], scenario, SEED)
    for seat in friends:
        give_to_friend(game, seat)
    return game


class Computer:
    """It plays `seats` once it has opened a turn, or else goes on with `game`."""

    def __init__(self, home, *seats, game=None):
        self.home, self.seats, self.game = home, seats, None
        home.mkdir(exist_ok=True)
        self.random = Random(1)
        if game:
            self.go_on(game)

    def go_on(self, game):
        self.game = game
        self.exchange = Exchange(LocalRecords(self.home), game, self.home / "autosave")
        self.exchange.follow()

    def play(self, choose=None):
        """Play the people and bots here until the turn is somebody else's."""
        game = self.game
        while here := [it for it in game.to_act if it not in seats_elsewhere(game)]:
            player, view = here[0], game.view(here[0])
            action = choose and choose(game, player)
            action = action or RandomBot(game.rules).plan(view, player, self.random)[0]
            if game.apart.viewer and game.rules.needs_host(view, player, action):
                game.apart = replace(game.apart, pending=to_plain(action))
            else:
                game.play(player, action)
        self.exchange.follow()

    def send(self):
        """Return the files, in the synced folder if there is one."""
        outgoing, paths = self.exchange.prepare(self.game.frozen_copy()), []
        for file in outgoing.files:
            if self.exchange.record.folders:
                paths.append(self.exchange.write_to_folder(file))
            else:
                paths.append(self.home / file.name)
                paths[-1].write_bytes(file.data)
        self.exchange.note_sending()
        self.exchange.store()
        self.go_on(outgoing.game)
        return paths

    def open(self, path, *, is_forced=False):
        """Return the refusal, if there is one."""
        try:
            turn = read_turn(path)
            if self.game:
                self.go_on(receive(self.game, turn, is_forced=is_forced))
            else:
                record = LocalRecords(self.home).find(turn.apart)
                self.go_on(join(turn, record.computer if record else new_code(), self.seats))
        except RefusedTurnError as refusal:
            return refusal
        self.exchange.adopt_folder_of(path)
        self.exchange.pass_over_known_files()
        self.exchange.store()
        return None


def lines_of(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def written(path, lines):
    path.write_bytes(gzip.compress("\n".join(map(json.dumps, lines)).encode()))
    return path
