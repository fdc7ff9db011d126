"""The manual's examples work, and it names every key."""

import re
from pathlib import Path

import pytest
from msgspec import inspect

from marchland.engine.game import Game
from marchland.files.formats import SavedGame
from marchland.files.mail.returned_sheets import read_returned_sheet
from marchland.files.mail.seat_codes import seat_code
from marchland.files.storage import load, load_text
from marchland.rulesets import rulesets

DOCS = Path(__file__).parents[2] / "docs"
FORMATS = (DOCS / "reference/file-formats.md").read_text(encoding="utf-8")
HOUSE_RULES = (DOCS / "reference/house-rules.md").read_text(encoding="utf-8")
STYLES = (DOCS / "reference/map-styles.md").read_text(encoding="utf-8")
*EXAMPLES, ORDERS = re.findall(r"```yaml\n(.*?)```", FORMATS, re.DOTALL)


def section(page, title):
    """The text under one second-level heading."""
    text = (DOCS / page).read_text(encoding="utf-8")
    return text.split(f"\n## {title}\n")[1].partition("\n## ")[0]


def game_reference(id_, title):
    """A game's options and tables, and then its state and actions."""
    generated = (DOCS / f"reference/{id_}.md").read_text(encoding="utf-8")
    return generated + section("reference/game-files.md", title)


@pytest.mark.parametrize("number", range(4))
def test_examples_load_without_a_finding(number):
    assert len(EXAMPLES) == 4
    assert load_text(EXAMPLES[number], "example").findings() == []


def test_the_example_of_house_rules_can_be_played():
    (example,) = re.findall(r"```yaml\n(.*?)```", HOUSE_RULES, re.DOTALL)
    loaded = load_text(example, "example")
    assert loaded.warnings == ()
    assert Game.start(rulesets()["sc"], loaded.content, 1).to_act


def test_the_example_of_orders_is_accepted(tmp_path):
    game = Game.start(rulesets()["great-war"], load("great-war-europe").content, 1)
    path = tmp_path / "orders.yaml"
    path.write_text(ORDERS.replace("G3F9A21-C077B1", str(seat_code(game, "germany"))), "utf-8")
    returned = read_returned_sheet(game, path)
    assert (returned.refused, len(returned.kept)) == ([], 2)


def keys_of(kind):
    for field in getattr(kind, "fields", ()):
        if not kind.array_like and field.name != "extra":
            yield field.encode_name
            yield from keys_of(field.type)
    inner = [getattr(kind, name, None) for name in ("type", "item_type", "value_type")]
    for part in filter(None, [*inner, *getattr(kind, "types", ())]):
        yield from keys_of(part)


def test_every_key_is_described():
    sc = rulesets()["sc"]
    models = SavedGame, sc.tables_type, sc.state_type, sc.action_type
    keys = {key for model in models for key in keys_of(inspect.type_info(model))}
    assert {"crs", "carries", "aboard", "defender"} < keys
    rules = game_reference("sc", "The SC game")
    assert [key for key in keys if f"`{key}`" not in FORMATS + HOUSE_RULES + STYLES + rules] == []
    assert [option.key for option in sc.options if f"`{option.key}`" not in rules] == []
