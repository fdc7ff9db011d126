from pathlib import Path
from typing import NamedTuple

import pytest

from marchland.cli import main
from marchland.files.storage import save
from tests.builders import THREE_FIELDS, TWO_BANKS, coasts, random_game


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that has a map, a scenario, a game and a broken map."""
    monkeypatch.chdir(tmp_path)
    Path("map.yaml").write_text(THREE_FIELDS)
    Path("bad.yaml").write_text(THREE_FIELDS.replace("points: 3", "points: x"))
    Path("banks.yaml").write_text(TWO_BANKS)
    save(coasts(), Path("coasts.yaml"))
    save(random_game(20), Path("game.yaml"))

    def run(line, *more):
        try:
            status = main([*line.split(), *more])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run
