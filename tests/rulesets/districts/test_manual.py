import re
import shlex

from msgspec import inspect

from marchland.cli import main
from marchland.rulesets.districts.rules.odds import chance_to_take
from tests.files.test_manual import DOCS, game_reference, keys_of, section
from tests.rulesets.districts.scripted_game import DISTRICTS

PAGE = (DOCS / "districts.md").read_text(encoding="utf-8")
REFERENCE = game_reference("districts", "Districts")


def test_the_page_names_every_key():
    models = DISTRICTS.tables_type, DISTRICTS.state_type, DISTRICTS.action_type
    keys = {key for model in models for key in keys_of(inspect.type_info(model))}
    keys |= {option.key for option in DISTRICTS.options}
    assert [key for key in keys if f"`{key}`" not in REFERENCE] == []


def test_its_odds_are_right_and_its_odds_commands_run():
    for attack in {nation.attack for nation in DISTRICTS.tables_type().nations}:
        cells = [attack, *(100 * chance_to_take(attack, reserve) for reserve in range(1, 10))]
        assert f"| {' | '.join(map(str, cells))} |" in PAGE
    commands = section("reference/commands.md", "odds")
    examples = re.findall(r"^marchland (odds districts .*)$", commands, re.MULTILINE)
    assert [main(shlex.split(example)) for example in examples] == [0, 0]
