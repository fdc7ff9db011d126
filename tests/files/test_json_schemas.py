import json
import re
from random import Random

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from marchland.engine.game import Game
from marchland.files.json_schemas import schema_files
from marchland.files.mail.orders_file import orders_yaml
from marchland.files.mail.packets import packet_for
from marchland.files.shipped_files import shipped_files
from marchland.files.storage import load
from marchland.files.yaml.write import to_yaml
from marchland.resources import DOCS
from marchland.rulesets import rulesets
from tests.builders import play_out

FILES = schema_files(rulesets().values())
SCHEMAS = {name: json.loads(data) for name, data in FILES.items()}
REGISTRY = Registry().with_resources((n, Resource.from_contents(s)) for n, s in SCHEMAS.items())
SCENARIO = "format: marchland-scenario\nruleset: sc\nmap: europe\n"
MAP = "format: marchland-map\nregions:\n- {id: 1914, shape: [[0, 0], [9, 0], [0, 9]], %s}\n"


def faults(text):
    # Through JSON, whose keys are text, as in an editor.
    data = json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader)))
    schema = SCHEMAS[f"{data['format'].removeprefix('marchland-')}.schema.json"]
    errors = Draft202012Validator(schema, registry=REGISTRY).iter_errors(data)
    return [f"{error.json_path}: {error.message[-200:]}" for error in errors]


def test_the_published_schemas_are_current():
    published = {path.name: path.read_bytes() for path in (DOCS / "schemas").iterdir()}
    stale = [name for name in {*FILES, *published} if FILES.get(name) != published.get(name)]
    assert not stale, "Run: python3 packaging/launch.py schemas -o docs/schemas"
    # Checking the larger ones takes seconds, and they are made in the same way.
    Draft202012Validator.check_schema(SCHEMAS["map.schema.json"])


@pytest.mark.parametrize("name", shipped_files())
def test_shipped_files_are_valid(name):
    assert faults(shipped_files()[name].read_text("utf-8")) == []


@pytest.mark.parametrize("name", ["sc-europe", "world-war-x", "districts", "great-war-europe"])
def test_saved_games_are_valid(name, tmp_path):
    scenario = load(name).content
    play_out(scenario, {seat.id: "random" for seat in scenario.seats}, 1, 1, tmp_path / "game")
    assert faults((tmp_path / "game").read_text("utf-8")) == []


def test_a_packet_and_a_bots_orders_are_valid():
    ruleset = rulesets()["great-war"]
    game = Game.start(ruleset, load("great-war-europe").content, 1)
    packet = packet_for(game, player := game.to_act[0])
    assert faults(to_yaml(packet)) == []
    sheet = ruleset.bots["steady"](game.rules).plan(packet.view, player, Random(1))[0]
    orders = orders_yaml(packet, sheet)
    assert faults(orders) == []
    assert "'biulds' was unexpected" in faults(orders.replace("  builds:", "  biulds:"))[0]


def test_the_manuals_examples_are_valid():
    manual = (DOCS / "reference/file-formats.md").read_text("utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual.replace("id: NO", "id: 'NO'"), re.DOTALL)
    assert [faults(example) for example in examples] == [[]] * 5


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (MAP % "pionts: 1", "'pionts' was unexpected"),
        (MAP % "points: -1", "minimum"),
        (MAP % "kind: swamp", "is not one of"),
        (MAP % "kind: sea" + "version: 99", "maximum"),
        (SCENARIO + "options: {round_limit: soon}", "integer"),
        (SCENARIO + "options: {rounds: 3}", "'rounds' was unexpected"),
        (SCENARIO + "players: [{id: a, bot: clever}]", "'steady'"),
        (SCENARIO + "tables: {units: [{id: a, attack: 1, defence: 1, move: 1}]}", "'price'"),
    ],
)
def test_mistakes_are_found(text, fault):
    (found,) = faults(text)
    assert fault in found
