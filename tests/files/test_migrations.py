"""A later release is acted out by lengthening a chain."""

import pytest

from marchland.engine.interface.migration import Migration
from marchland.engine.state_diff import to_plain
from marchland.engine.verify import verify
from marchland.files import migrations
from marchland.files.saving.game_autosave import Journal, read_journal
from marchland.files.storage import load_text
from marchland.files.yaml.nodes import MappingNode, ScalarNode
from marchland.files.yaml.write import to_yaml
from marchland.problems import ProblemsError
from tests.builders import SC, THREE_FIELDS, coasts, play_at_random, random_game


def renaming(old, new):
    def migrate(body):
        def key_of(key):
            return ScalarNode(key.line, new, True) if key.text == old else key

        return MappingNode(body.line, [(key_of(key), value) for key, value in body.pairs])

    return migrate


def moving(old, new):
    return lambda data: {new if key == old else key: value for key, value in data.items()}


@pytest.fixture
def third_map_version(monkeypatch):
    chain = (renaming("areas", "parts"), renaming("parts", "regions"))
    monkeypatch.setitem(migrations.CHAINS, "map", chain)


@pytest.mark.usefixtures("third_map_version")
@pytest.mark.parametrize(("version", "key"), [(1, "areas"), (2, "parts"), (3, "regions")])
def test_a_map_goes_through_what_is_left_of_its_chain(version, key):
    text = THREE_FIELDS.replace("version: 1", f"version: {version}").replace("regions:", f"{key}:")
    loaded = load_text(text, "old.yaml")
    assert (len(loaded.content.regions), loaded.warnings) == (3, ())
    assert "\nversion: 3\n" in to_yaml(loaded.content)


def test_an_embedded_map_has_a_version_of_its_own(request):
    scenario = coasts()
    old = to_yaml(scenario).replace("\n  regions:\n", "\n  areas:\n")
    request.getfixturevalue("third_map_version")
    assert load_text(old, "old.yaml").content == scenario
    assert "\nmap:\n  version: 3\n" in to_yaml(scenario)
    assert load_text(to_yaml(scenario), "new.yaml").content == scenario


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("version: 4", "This file is version 4, and this Marchland reads version 2. Update"),
        ("ruleset_version: 2", "in version 2, and this Marchland reads version 1. Update"),
        ("ruleset_version: 0", "in version 0, and this Marchland reads version 1."),
    ],
)
def test_a_newer_file_is_refused_naming_both_versions(line, message):
    with pytest.raises(ProblemsError, match=message):
        load_text(to_yaml(coasts()).replace("version: 1", line), "new.yaml")


def to_second_layout(monkeypatch):
    """In the first layout, say, a state had `turn` for `round` and a scenario `sides` for `players`."""
    migration = Migration(scenario=moving("sides", "players"), state=moving("turn_number", "round"))
    monkeypatch.setattr(SC, "migrations", [migration])


def test_a_rulesets_migration_reaches_every_past_state(monkeypatch):
    game = random_game(120)
    assert game.state.round > 1
    old = to_yaml(game).replace("\n  players:\n", "\n  sides:\n")
    old = old.replace("[[round],", "[[turn_number],").replace("\n  round:", "\n  turn_number:")
    assert old.count("turn_number") > 2
    to_second_layout(monkeypatch)
    opened = load_text(old, "old.yaml").content
    assert opened.history == game.history
    assert to_plain(opened.state) == to_plain(game.state)
    assert verify(opened) == verify(game)
    assert "\n  ruleset_version: 2\n" in to_yaml(opened)
    assert load_text(to_yaml(opened), "new.yaml").content.history == game.history


def test_an_autosave_is_migrated_too(monkeypatch, tmp_path):
    game, path = random_game(10), tmp_path / "game.journal"
    journal = Journal(path, game)
    journal.update()
    play_at_random(game, 110)
    journal.update()
    text = path.read_text("utf-8").replace('[["round"],', '[["turn_number"],')
    text = text.replace("[[round],", "[[turn_number],").replace("\\n  round:", "\\n  turn_number:")
    path.write_text(text, "utf-8")
    to_second_layout(monkeypatch)
    assert to_yaml(read_journal(path)) == to_yaml(game)


def test_data_that_does_not_fit_its_version_is_an_error(monkeypatch):
    text = to_yaml(coasts())
    monkeypatch.setattr(SC, "migrations", [Migration(scenario=lambda data: data["missing"])])
    with pytest.raises(ProblemsError, match="layout of the version"):
        load_text(text, "old.yaml")
