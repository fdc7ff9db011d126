import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import marchland
from marchland.cli import main
from marchland.cli.file_arguments import expand_files
from marchland.files.mail.outgoing_files import write_player_files
from marchland.files.storage import save
from tests.builders import THREE_FIELDS
from tests.files.mail.helpers import new_game


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_patterns_expand_and_brackets_are_plain_letters():
    for name in ("b.yaml", "a.yaml", "a [1].yaml", "a 1.yaml", "notes.txt"):
        Path(name).touch()
    assert expand_files(["?.yaml", "europe"]) == ["a.yaml", "b.yaml", "europe"]
    assert expand_files(["a [1]*"]) == ["a [1].yaml"]
    assert expand_files(["*.xlsx"]) == ["*.xlsx"]


def test_check_takes_a_pattern_and_fails_if_nothing_matches(capsys):
    Path("map.yaml").write_text(THREE_FIELDS)
    assert main(["check", "*.yaml"]) == 0
    assert capsys.readouterr().out.startswith("map.yaml: ok")
    assert main(["check", "*.yml"]) == 1
    assert capsys.readouterr().err.startswith("*.yml")


@pytest.mark.parametrize("has_shell", [False, True])
def test_mail_in_takes_a_whole_folder_with_its_lock_files(capsys, has_shell):
    game, folder = new_game(), Path("returned")
    save(game, Path("game.yaml"))
    for nation in ("blue", "green", "red"):
        write_player_files(game, nation, folder)[0].unlink()
    for name in ("~$blue.xlsx", ".~lock.blue.xlsx#", "._red.xlsx", "Thumbs.db", "desktop.ini"):
        (folder / name).write_bytes(b"\x05Alice")
    sheets = map(str, folder.iterdir()) if has_shell else ["returned/*"]
    assert main(["mail", "in", "game.yaml", *sheets, "-o", "next.yaml", "--json"]) == 0
    printed = capsys.readouterr()
    facts = json.loads(printed.out)
    assert facts["resolved"]
    assert sorted(it["player"] for it in facts["sheets"]) == ["blue", "green", "red"]
    assert "~$blue.xlsx: skipped" in printed.err


def test_piped_output_is_utf8_whatever_the_code_page():
    Path("map.yaml").write_text(THREE_FIELDS.replace("Three fields", "Łódź"), "utf-8")
    env = os.environ | {"PYTHONPATH": str(Path(marchland.__file__).parents[1])}
    env |= {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    command = [sys.executable, "-m", "marchland", "info", "map.yaml"]
    assert (
        "Łódź".encode() in subprocess.run(command, env=env, capture_output=True, check=True).stdout
    )
