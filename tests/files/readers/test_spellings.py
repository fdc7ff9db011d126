"""Ids and number names that differ only in how they are spelt."""

import pytest
from msgspec.structs import replace

from marchland.engine.game import Game
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.mapping.edits.region_edits import set_number
from tests.builders import SC, coasts

MAP = """format: marchland-map
zones: [{id: north, name: The North}]
regions:
  - {id: west, numbers: {oil: 1}, shape: [[0, 0], [9, 0], [9, 9]]}
  - {%s, shape: [[0, 0], [9, 9], [0, 9]]}
"""


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ("id: b, zones: [North]", "“North” and “north” are two zones"),
        ("id: b, zones: [south, South]", "“South” and “south” are two zones"),
        ("id: b, zones: [The North]", "write its id, “north”"),
        ("id: West", "“West” and “west” are two regions"),
        ("id: b, numbers: {Oil: 2}", "“Oil” and “oil” are two numbers"),
        ("id: b, numbers: {population: 2, Population: 3}", "are two numbers"),
    ],
)
def test_a_second_spelling_is_warned_of_on_its_line(keys, warning):
    (found,) = load_text(MAP % keys, "typed").warnings
    assert warning in found.message
    assert found.line == 5


def test_players_that_differ_by_case_are_warned_of():
    scenario = coasts()
    first, second, *rest = scenario.players
    players = (first, replace(second, id=first.id.upper()), *rest)
    (found,) = load_text(to_yaml(replace(scenario, players=players)), "typed").warnings
    assert "are two players" in found.message


def test_a_games_number_is_read_in_any_spelling():
    loaded = load_text(MAP % "id: b, zones: [north], numbers: {Population: 2, Port Trade: 3}", "a")
    assert loaded.content.by_id["b"].numbers == {"population": 2, "port_trade": 3}
    assert loaded.warnings == ()


def test_a_game_under_way_keeps_the_numbers_that_it_began_with():
    scenario = coasts()
    scenario = scenario.after(set_number(scenario.map, scenario.map.by_id, "Population", 2))
    assert load_text(to_yaml(Game.start(SC, scenario, 1)), "game").content.scenario == scenario
