import os

import pytest
from msgspec.structs import replace

from marchland.files.saving.backups import has_comments
from marchland.files.storage import load, save
from tests.builders import THREE_FIELDS, grid_map


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# Mine\nname: a\n", True),
        ("name: Žilina € 😀 # the best\n", True),
        ("name: a\n# the end", True),
        ("name: [a, # first\n  b]\n", True),
        ("briefing: | # long\n  text\n", True),
        ("briefing: |\n  # a heading\n# a comment\nname: a\n", True),
        ("briefing: |\n  # a heading\nname: a\n", False),
        ('name: "😀😀😀 € Team #1"\n', False),
        ("name: Team#1\ncolour: #ff0000\n", False),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_comments_are_told_from_texts_and_colours(tmp_path, text, expected, encoding):
    (tmp_path / "a.yaml").write_text(text, encoding)
    assert has_comments(tmp_path / "a.yaml") == expected


def test_a_file_with_comments_is_kept_each_time_and_our_own_is_not(tmp_path):
    path = tmp_path / "mine.map.yaml"
    for name in ("mine (backup).map.yaml", "mine (backup 2).map.yaml"):
        path.write_text(text := f"# Before {name}\n{THREE_FIELDS}", "utf-8")
        map_ = replace(load(path).content, description="Team #1")
        assert save(map_, path).backup == tmp_path / name
        assert (tmp_path / name).read_text("utf-8") == text
        assert save(map_, path).backup is None
    assert len(list(tmp_path.iterdir())) == 3


def test_a_file_as_we_write_it_is_not_decoded_to_look_for_comments(tmp_path, monkeypatch):
    save(load("sc-europe").content, path := tmp_path / "a.yaml")
    assert "'#" in path.read_text("utf-8")
    monkeypatch.delattr("marchland.files.saving.backups.decode_text")
    assert not has_comments(path)


def test_only_old_drafts_are_swept_away(tmp_path):
    old, fresh = (tmp_path / f".marchland-{digit * 12}.tmp" for digit in "01")
    old.touch()
    fresh.touch()
    os.utime(old, (0, 0))
    save(grid_map("a b"), tmp_path / "mine.yaml")
    assert (old.exists(), fresh.exists()) == (False, True)
