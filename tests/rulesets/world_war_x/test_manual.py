"""The manual's page says what the game does."""

import re

import pytest
from msgspec import inspect

from marchland.cli import main
from marchland.files.storage import load_text
from tests.files.test_manual import game_reference, keys_of, section
from tests.rulesets.world_war_x.scripted_game import WWX

PAGE = game_reference("world-war-x", "World War X")
COMMANDS = section("reference/commands.md", "odds")
ODDS = re.findall(r"^\| (?:`(--.*)` )?\| ([\d.]+%) \| (\$[\d.]+) \|$", COMMANDS, re.MULTILINE)


def test_every_key_and_option_is_described():
    models = WWX.tables_type, WWX.state_type, WWX.action_type
    keys = {key for model in models for key in keys_of(inspect.type_info(model))}
    keys |= {option.key for option in WWX.options}
    assert [key for key in keys if f"`{key}`" not in PAGE] == []


def test_the_example_loads_without_a_finding():
    (example,) = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
    assert load_text(example, "example").findings() == []


@pytest.mark.parametrize("row", range(5))
def test_the_table_of_odds_is_what_the_command_prints(row, capsys):
    flags, win, earnings = ODDS[row]
    assert main(["odds", "world-war-x", *flags.split()]) == 0
    printed = capsys.readouterr().out
    assert (win in printed, earnings in printed) == (True, True)
