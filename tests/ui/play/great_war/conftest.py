import pytest
from msgspec.structs import replace

from marchland.engine.game import Game
from tests.rulesets.great_war.small_game import GREAT_WAR, three_powers


@pytest.fixture
def begin(user, tmp_path):
    """Opens a game of three powers. `prepare` may change it first."""

    def open_game(bots=("green",), prepare=None, **changes):
        scenario = three_powers(**changes)
        players = tuple(replace(it, bot="steady" * (it.id in bots)) for it in scenario.players)
        game = Game.start(GREAT_WAR, replace(scenario, players=players), 1)
        if prepare:
            prepare(game)
        user.open(game, tmp_path)
        user.qtbot.waitUntil(lambda: not user.play.session.waiting_bot, timeout=60_000)
        return user

    return open_game
