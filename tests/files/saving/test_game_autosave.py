import errno
import os

import pytest
from msgspec.structs import replace

from marchland.files.saving.game_autosave import Journal, read_journal
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.problems import ProblemsError
from tests.builders import play_at_random, random_game


@pytest.fixture
def path(tmp_path):
    return tmp_path / "autosaves" / "game.journal"


def kept_up(path, steps):
    game = random_game(0)
    journal = Journal(path, game)
    journal.update()
    for _ in range(steps):
        play_at_random(game, 1)
        journal.update()
    return game, journal


def test_each_action_appends_one_line_and_the_game_resumes(path):
    game, _ = kept_up(path, 40)
    assert path.read_bytes().count(b"\n") == 41
    resumed = read_journal(path)
    assert to_yaml(resumed) == to_yaml(game)
    assert play_at_random(resumed, 20).history == random_game(60).history


def test_undo_is_recorded_also_past_the_snapshot(path):
    game = random_game(2)
    journal = Journal(path, game)
    journal.update()
    game.undo()
    journal.update()
    assert to_yaml(read_journal(path)) == to_yaml(random_game(1))
    game.undo()
    play_at_random(game, 1)
    journal.update()
    assert to_yaml(read_journal(path)) == to_yaml(game)


@pytest.mark.parametrize("tail", [b"", b"\0\0\0", b"\0\0\n", b"\xff"])
def test_a_torn_last_line_loses_only_its_action(path, tail):
    kept_up(path, 10)
    path.write_bytes(path.read_bytes()[:-20] + tail)
    resumed = read_journal(path)
    assert resumed.history == random_game(9).history
    Journal(path, play_at_random(resumed, 3)).update()
    assert read_journal(path).history == random_game(12).history


def test_after_a_failed_write_the_next_one_catches_up(path, monkeypatch):
    def fail(_):
        path.write_bytes(path.read_bytes()[:-9])
        raise OSError(errno.ENOSPC, "No space left on device")

    game, journal = kept_up(path, 5)
    play_at_random(game, 1)
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", fail)
        with pytest.raises(ProblemsError, match="Cannot autosave it: the disk is full"):
            journal.update()
    assert len(read_journal(path).history) == 6
    play_at_random(game, 1)
    journal.update()
    assert to_yaml(read_journal(path)) == to_yaml(game)


def test_a_deleted_journal_is_written_again(path):
    game, journal = kept_up(path, 3)
    path.unlink()
    journal.update()
    assert to_yaml(read_journal(path)) == to_yaml(game)


def test_a_seat_handed_to_a_bot_is_recorded(path):
    game, journal = kept_up(path, 3)
    game.scenario = game.scenario.with_player(replace(game.scenario.by_id["red"], bot="random"))
    journal.update()
    assert read_journal(path).scenario.by_id["red"].bot == "random"


def test_unknown_keys_survive(path):
    text = to_yaml(random_game(3)).replace("\n  action:", "\n  note: 5\n  action:") + "club: 010\n"
    game = load_text(text, "f").content
    Journal(path, game).update()
    assert to_yaml(read_journal(path)) == to_yaml(game)
    assert "\nclub: 010\n" in to_yaml(game)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:100],
        lambda data: data.replace(b'"version":1', b'"version":2'),
        lambda data: data.replace(b'{"type":"played"', b"{", 1),
        lambda data: data + b'{"type":"undone"}\n' * 9,
        lambda data: (
            data + b'{"type":"played","step":{"revision":1,"changes":[[["round"],1,-1]]}}\n'
        ),
    ],
)
def test_a_damaged_journal_is_refused_in_words(path, damage):
    kept_up(path, 3)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(ProblemsError, match="This autosave cannot be resumed"):
        read_journal(path)
