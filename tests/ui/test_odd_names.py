"""Everything that has a name is given an awkward one, which every widget and export must keep."""

import csv
import json
import re
from xml.etree.ElementTree import fromstring

import pytest
from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QDialog, QLabel, QToolTip

from marchland.engine.events import GAME_MASTER
from marchland.engine.game import Game
from marchland.files.data_export import regions_to_csv, regions_to_geojson
from marchland.lab.results import html_report, json_csv
from marchland.lab.results.tally import Tally
from marchland.lab.simulation import Simulation
from marchland.mapping.model import Zone
from marchland.render.export.formats import ExportFormat, export_picture
from marchland.rulesets import rulesets
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.bots.departments import DEPARTMENTS
from marchland.rulesets.great_war.rules.game_master import Preside
from marchland.ui.play.great_war.press.issue_layout import html_file_of
from marchland.ui.play.great_war.turn_sheet.final_review import FinalReview
from marchland.ui.play.great_war.turn_sheet.pages import PAGES
from tests.builders import grid_map, play_at_random
from tests.files.damaged_files import sound_scenario
from tests.rulesets.great_war.small_game import ARMY, three_powers
from tests.ui.widget_texts import from_html, guessed, texts_in

NAME = 'Zq<i>&lt;R&D "o\'" 🙂 שלום'
TEXT_FIELDS = {"name", "author", "description", "briefing", "newspaper", "plural"}


def renamed(value, id_=""):
    if isinstance(value, tuple):
        return tuple(renamed(it, str(number)) for number, it in enumerate(value))
    if isinstance(value, dict):
        return {key: renamed(it, key) for key, it in value.items()}
    if not isinstance(value, Struct):
        return value
    fields = {it: getattr(value, it) for it in value.__struct_fields__}
    name = f"{NAME} {fields.get('id', id_)}".strip()
    return replace(
        value, **{key: name if key in TEXT_FIELDS else renamed(it) for key, it in fields.items()}
    )


def oddly_named(ruleset):
    scenario = sound_scenario(ruleset)
    if ruleset == "great-war":
        technology = next(iter(rulesets()[ruleset].rules(scenario).static.technologies))
        scenario = three_powers(units={"infantry": {}}, technologies={technology: {}})
    regions = tuple(replace(it, zones=("zone",)) for it in scenario.map.regions)
    map_ = replace(scenario.map, regions=regions, zones=(Zone(id="zone"),))
    return renamed(replace(scenario, map=map_))


def tally_of(scenario):
    bots = {seat.id: "steady" for seat in scenario.seats}
    tally = Tally(Simulation(scenario, bots, games=2, seed=1, max_rounds=2, records_activity=True))
    for number in range(2):
        tally.add(tally.simulation.play(number))
    return tally


def garbled(text):
    """A heading may be in capitals, and a long line may be cut short."""
    if "zq" not in text.casefold():
        return []
    text, name = " ".join(text.casefold().split()), NAME.casefold()
    rests = (text[found.start() :] for found in re.finditer("zq(?![\\w-])", text))
    return [
        rest[:40]
        for rest in rests
        if not rest.startswith(name) and not ("…" in rest and name.startswith(rest.split("…")[0]))
    ]


class Proofreader:
    def __init__(self, user):
        self.user, self.faults = user, {}

    def look(self, place, widget=None):
        texts = [*texts_in(widget or self.user.window), ("tooltip", guessed(QToolTip.text()))]
        assert widget or any(NAME in text for _, text in texts), place
        for kind, text in texts:
            if garbled(text):
                self.faults.setdefault((kind, garbled(text)[0]), place)

    def look_at_dialog(self, command):
        action = self.user.window.commands[command]
        if action.isEnabled():
            action.trigger()
            for dialog in self.user.window.findChildren(QDialog):
                self.look(command, dialog)
                dialog.reject()


def test_the_proofreader_sees_what_qt_would_swallow(user):
    QLabel(NAME, user.window)
    QCheckBox(NAME, user.window).setToolTip(NAME)
    assert sum(bool(garbled(text)) for _, text in texts_in(user.window)) == 3


@pytest.mark.parametrize("ruleset", sorted(rulesets()))
def test_the_editor_the_lab_and_a_game(ruleset, user, tmp_path):
    scenario, reader = oddly_named(ruleset), Proofreader(user)
    user.open(scenario, tmp_path)
    for command in ("mode.edit", "view.table"):
        user.window.commands[command].trigger()
    user.document.select([scenario.map.regions[0].id])
    for command in ("edit.tables", "game.rules", "game.calculator"):
        reader.look_at_dialog(command)

    tally = tally_of(scenario)
    user.editor.lab._tally = tally
    user.editor.lab.enter()
    reader.look("lab")
    user.editor.lab.leave()
    page = from_html(html_report.results_html(tally, None).decode())
    assert NAME in page
    assert not garbled(page)
    assert NAME in str(json.loads(json_csv.results_json(tally, None))).replace("\\'", "'")

    game = play_at_random(Game.start(rulesets()[ruleset], scenario, 1), 9)
    user.open(game, tmp_path)
    for region in scenario.by_id[game.to_act[0]].owned[:1]:
        user.play.game_panel.turn.go_to(region)
    reader.look("game")
    for command in ("game.seats", "game.briefing"):
        reader.look_at_dialog(command)
    user.window.commands["mode.review"].trigger()
    user.qtbot.waitUntil(lambda: not user.workspace.review.milestone_reader.is_reading)
    for page in ("charts", "luck"):
        user.workspace.review.panel.show_tab(page)
    reader.look("looking back")
    assert not [it for step in game.history for it in step.events if garbled(it.text + it.detail)]
    assert not reader.faults, reader.faults


def test_the_turn_sheet_the_desk_and_the_press(user, tmp_path):
    game, reader = (
        Game.start(rulesets()["great-war"], oddly_named("great-war"), 1),
        Proofreader(user),
    )
    orders = [o.DeclareWar("blue"), o.Move("r2", "b2", ARMY), o.Announce(NAME)]
    orders += [o.Message(NAME, ("blue",)), o.Build("infantry"), o.SendSpy("blue")]
    game.play("red", o.Sheet.of(1, orders))
    game.play("blue", o.Sheet(1))
    game.play(
        "green",
        o.Sheet.of(1, [o.Offer("red", "trade", gives={"money": 1}), o.Message(NAME, ("red",))]),
    )
    game.play(GAME_MASTER, Preside())
    user.open(game, tmp_path)
    user.turn.open_press()
    reader.look("press")
    page = from_html(html_file_of(user.turn.reader.issue).decode())
    assert NAME in page
    assert not garbled(page)

    user.play.session.sit("red")
    sheet = user.turn.sheet
    sheet.model.delegate(DEPARTMENTS, True)
    sheet.choose("r1")
    for section in (*(it for page in PAGES.values() for it in page), FinalReview):
        sheet.turn_to(section)
    reader.look("sheet")
    for kind in o.SHEET_FIELDS:
        sheet.open_form(kind)
        reader.look(kind.__name__, sheet.form)
    user.play.session.sit(GAME_MASTER)
    for page in user.turn.content.pages:
        user.turn.content.turn_to(page)
    reader.look("desk")
    assert not reader.faults, reader.faults


@pytest.mark.parametrize(
    ("name", "slants"), [("Ægean, Αιγαίο", True), ("بحر", False), ("海", False)]
)
def test_a_sea_is_in_italics_only_in_scripts_that_have_them(name, slants, qapp):
    map_ = grid_map("~sea")
    map_ = replace(map_, regions=(replace(map_.regions[0], name=name),))
    assert (b"italic" in export_picture(map_, ExportFormat("svg"))) == slants


@pytest.mark.parametrize("ruleset", sorted(rulesets()))
def test_drawings_and_data(ruleset, qapp):
    game = Game.start(rulesets()[ruleset], oddly_named(ruleset), 1)
    names = [region.name for region in game.scenario.map.regions]
    rows = csv.DictReader(regions_to_csv(game).decode("utf-8-sig").splitlines())
    assert [row["name"] for row in rows] == names
    assert [
        it["properties"]["name"] for it in json.loads(regions_to_geojson(game))["features"]
    ] == names
    picture = fromstring(export_picture(game, ExportFormat("svg")))
    # A halo repeats its line of a name, and is hidden from readers.
    drawn = " ".join(it.text for it in picture.iter() if it.text and not it.get("aria-hidden"))
    assert NAME in drawn
    assert not garbled(drawn)
