"""A game's story as a web page and as a GIF."""

import base64
import hashlib
import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImageReader

from marchland.engine.game import Game
from marchland.engine.story.rounds import rounds_of
from marchland.files.storage import load
from marchland.mapping.edits.region_edits import change_regions
from marchland.render.export.formats import ExportFormat, export_picture
from marchland.render.export.options import DrawingOptions
from marchland.render.export.story import gif, map_data, web_page
from marchland.render.styles.player_style import player_styles_of
from marchland.rulesets import rulesets
from marchland.rulesets.great_war.actions import Message, Sheet
from tests.builders import SC, coasts, play_at_random, proposed, random_game
from tests.rulesets.great_war.small_game import GREAT_WAR, three_powers
from tests.rulesets.secrecy import brief_in_secret, hide_a_mine, with_hidden_mines

pytestmark = pytest.mark.usefixtures("qapp")
STORED = Path(__file__).parents[2] / "files" / "version_1"


@pytest.fixture(autouse=True)
def _small_pictures(monkeypatch):
    monkeypatch.setattr(map_data, "_PICTURE_AREA", 50_000)
    monkeypatch.setattr(web_page, "_POSTER_SIDE", 300)
    monkeypatch.setattr(gif, "_AREA", 100_000)


def exported(game, ending, **options):
    return export_picture(game, ExportFormat(ending, 400, drawing=DrawingOptions(**options)))


def page_of(game):
    page = BeautifulSoup(exported(game, "html"), "html.parser")
    return page, json.loads(page.find(id="data").string)


def frames_of(data):
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer, b"gif")
    return [reader.read() for _ in range(reader.imageCount())]


def test_the_page_has_each_rounds_owners_and_events_and_needs_nothing_else():
    game = random_game(80)
    (page, data), rounds = page_of(game), rounds_of(game)
    assert int(page.find(id="slider")["max"]) == len(rounds) - 1 > 2
    regions, owners = game.scenario.map.regions, {}
    for index, (round_, changes) in enumerate(zip(rounds, data["owners"], strict=True)):
        owners |= dict(zip(changes[::2], changes[1::2], strict=True))
        shown = {regions[at].id: data["tints"][it]["name"] for at, it in owners.items() if it >= 0}
        assert shown == {id_: it.title() for id_, it in round_.position.owners.items()}
        told = [it.text for it in page.select(f"#round-{index} b")]
        assert told == [it.text for it in round_.headlines]
    titles = [it.text for it in page.select("figure:has(.plot) h3")]
    assert titles == list(game.rules.measures(game.state))
    addresses = [it.get("src") or it["href"] for it in page.select("[src], [href]")]
    assert all(it.startswith(("data:", "#")) for it in addresses)
    digest = base64.b64encode(hashlib.sha256(page.select("script")[-1].string.encode()).digest())
    assert digest.decode() in page.find("meta", {"http-equiv": True})["content"]


def test_users_text_stays_text():
    name = "</script><!--<b id=x>$last &amp; \"'</title></style> שלום 東京"
    scenario = coasts()
    map_ = change_regions(scenario.map, {it.id: {"name": name} for it in scenario.map.regions}).map
    players = tuple(replace(it, name=f"{name} {it.id}") for it in scenario.players)
    scenario = replace(
        scenario, map=map_, players=players, name=name, author=name, description=name
    )
    page, data = page_of(play_at_random(Game.start(SC, scenario, 1), 30))
    assert (len(page.select("script")), page.find(id="x")) == (2, None)
    assert page.h1.text == page.select_one("#round-0 li").text == data["regions"][0]["name"] == name
    assert {it.text for it in page.select(".player")} == {it.name for it in players}


def test_the_gif_has_a_frame_for_each_round_in_the_players_colours():
    game = random_game(80)
    frames = frames_of(exported(game, "gif"))
    assert len(frames) == len(rounds_of(game))
    assert frames[0] != frames[-1]
    red = player_styles_of(game.scenario.players)["red"].colour[1:]
    for frame in frames:
        bar = frame.pixelColor(2, frame.height() - 3).getRgb()[:3]
        assert bar == pytest.approx(tuple(bytes.fromhex(red)), abs=8)


def test_a_game_stored_by_the_release_has_a_page():
    game = load(STORED / "districts.game.yaml").content
    page, _ = page_of(game)
    assert {it.text for it in page.select("table .player")} == {
        it.title for it in game.scenario.seats
    }


def war(*, has_secrets):
    army = {"red": {"r2": {"infantry": 47, "artillery": 9}}} if has_secrets else None
    scenario = brief_in_secret(three_powers(forces=army)) if has_secrets else three_powers()
    game = Game.start(GREAT_WAR, scenario, 1)
    while (month := game.state.month) < 3:
        player = game.to_act[0]
        letters = [Message("Zanzibar", ("green",))] * (has_secrets and player == "red")
        game.play(player, Sheet.of(month, letters))
    return game


def mined(*, has_secrets):
    ruleset = rulesets()["world-war-x"]
    scenario = with_hidden_mines(proposed(ruleset))
    # In the sixth step the mine would go off, and be a secret no more.
    return play_at_random(
        Game.start(ruleset, hide_a_mine(scenario) if has_secrets else scenario, 1), 5
    )


@pytest.mark.parametrize("play", [war, mined])
def test_planted_secrets_change_no_byte_of_a_page_or_picture(play):
    plain, secret = play(has_secrets=False), play(has_secrets=True)
    assert plain.rules.position(plain.view("red")) != secret.rules.position(secret.view("red"))
    for ending in ("html", "gif", "png"):
        assert exported(plain, ending) == exported(secret, ending)
