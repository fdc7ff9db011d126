"""Posters, and print and play."""

from collections import Counter

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage, QPainter

from marchland.engine.game import Game
from marchland.engine.house_rule_model import HouseRules
from marchland.engine.timeline import Timeline
from marchland.files.storage import load
from marchland.problems import MarchlandError
from marchland.render.export.pdf import Paper
from marchland.render.export.poster import OVERLAP, Poster
from marchland.render.export.print_and_play.booklet import booklet_html, booklet_pages
from marchland.render.export.print_and_play.counter_mix import counter_mix
from marchland.render.export.print_and_play.game_set import game_set_of
from marchland.rulesets import rulesets
from tests.builders import SC, coasts, grid_map

pytestmark = pytest.mark.usefixtures("qapp")


def printed(page, shift=(0, 0)):
    image = QImage(page.paper.size.toSize(), QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        painter.translate(*shift)
        page.paint(painter)
    return image


def test_neighbouring_sheets_print_the_same_strip_and_mark_where_to_glue():
    poster = Poster(coasts(), "a4", 2)
    area, step = poster.paper.area, poster.part_on(0, 1).left()
    assert step == pytest.approx(area.width() - OVERLAP)
    first, second = printed(poster.pages()[0], (-step, 0)), printed(poster.pages()[1])
    strip = area.adjusted(2, 2, -step - 2, -2).toRect()
    assert first.copy(strip) == second.copy(strip)
    assert first.pixelColor(strip.center()).name() != "#ffffff"
    # The first one's mark for gluing meets the second one's for cutting.
    x, top = area.topLeft().toPoint().toTuple()
    margin = [(x + dx, top - dy) for dx in (-1, 0, 1) for dy in range(6, 20)]
    for image in (first, second):
        assert any(image.pixelColor(*at).lightness() < 200 for at in margin)


def test_there_are_counters_for_every_stack_and_spares_of_every_unit():
    scenario = coasts()
    red = replace(scenario.players[0], forces={"d": {"tank": 127}})
    scenario = replace(
        scenario.with_player(red), house_rules=HouseRules(neutral_forces={"b": {"infantry": 6}})
    )
    mix = Counter()
    for counter, count in counter_mix(scenario, SC).items():
        mix[counter.player, counter.piece and counter.piece.id, counter.value] = count
    assert (mix[red.id, "tank", 100], mix[red.id, "tank", 20]) == (1, 1)
    assert mix[red.id, "tank", 5] > 1
    assert mix[red.id, "tank", 1] > 2
    assert {key: n for key, n in mix.items() if not key[0]} == {
        ("", "infantry", 1): 1,
        ("", "infantry", 5): 1,
    }
    for seat in scenario.seats:
        assert mix[seat.id, None, 0]
        assert all(mix[seat.id, it.id, 1] for it in SC.pieces(scenario))


def test_the_rules_have_the_scenarios_numbers_house_rules_and_start_and_keep_text_as_text():
    scenario = coasts()
    units = tuple(replace(it, price=77) for it in scenario.tables.units)
    scenario = replace(
        scenario.with_player(replace(scenario.players[0], name="<i>Red</i>", money=41)),
        tables=replace(scenario.tables, units=units),
        house_rules=HouseRules(neutral_forces={"b": {"infantry": 6}}),
    )
    document = booklet_pages(scenario, SC, Paper("a4"), [])[0].paint_content.args[0]
    text = document.toPlainText()
    for words in ("\n77\n", "house rules", "<i>Red</i>", "Savings: 41", "Infantry 6"):
        assert words in text
    block = document.find("The starting position").block()
    while block.isValid():
        assert block.layout().lineCount() or not block.text(), block.text()
        block = block.next()


@pytest.mark.parametrize("name", ["districts", "world-war-x", "great-war-europe"])
def test_each_game_has_a_start_and_counters_for_all_its_seats(name):
    scenario = load(name).content
    ruleset = rulesets()[scenario.ruleset]
    html, mix = booklet_html(scenario, ruleset, []), counter_mix(scenario, ruleset)
    assert {it.id for it in scenario.seats} <= {counter.player for counter in mix}
    public, *secret = html.partition("The starting position")[2].split("Secret: the start of ")
    assert len(secret) == len(scenario.seats) * ruleset.has_secret_orders
    assert ("Nation:" in public, "Units" in public) == (not secret, False)


def test_hidden_mines_are_in_no_picture_and_a_game_with_them_is_not_printed():
    scenario = load("world-war-x").content
    square = next(it.id for it in scenario.map.regions if it.kind == "land")
    miner = replace(scenario.players[0], regions=(square,), forces={square: {"mine": 1}})
    scenario = replace(scenario.with_player(miner), options={"hidden_mines": True})
    assert not game_set_of(scenario, across=1).board.drawing.scene.position.badges
    html = booklet_html(scenario, rulesets()["world-war-x"], [])
    assert html.index("Mine 1") > html.index("Secret: the start of")
    game = Game.start(rulesets()["world-war-x"], scenario, 1)
    assert game.rules.position(game.view(miner.id)).badges
    assert not Poster(Timeline(game).snapshot()).drawing.scene.position.badges
    with pytest.raises(MarchlandError, match="secret"):
        game_set_of(game)


def test_a_bare_map_has_nothing_to_play():
    with pytest.raises(MarchlandError, match="needs a scenario"):
        game_set_of(grid_map("a b"))
