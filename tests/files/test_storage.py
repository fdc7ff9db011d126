import errno
import os

import pytest

from marchland.files.storage import load, load_text, save
from marchland.problems import ProblemsError
from tests.builders import THREE_FIELDS, grid_map


def naming(reference):
    return f"format: marchland-scenario\nruleset: sc\nmap: {reference}\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine" / "maps").mkdir(parents=True)
    for name in ("private.yaml", "mine/fields.yaml", "mine/maps/fields.yaml"):
        (tmp_path / name).write_text(THREE_FIELDS)
    return tmp_path / "mine"


def load_naming(folder, reference):
    (folder / "s.yaml").write_text(naming(reference))
    return load(folder / "s.yaml")


@pytest.mark.parametrize("reference", ["fields.yaml", "./maps/fields.yaml", r"maps\fields.yaml"])
def test_a_scenario_names_a_map_in_or_below_its_folder_and_embeds_it_when_saved(folder, reference):
    save(load_naming(folder, reference).content, folder / "out.yaml")
    assert load_text((folder / "out.yaml").read_text(), "f").content.map.name == "Three fields"


def test_a_scenario_names_a_shipped_map(folder):
    assert load_naming(folder, "Europe").content.map.name == "Europe"


@pytest.mark.parametrize(
    "reference",
    ["../private.yaml", "maps/../../private.yaml", r"..\private.yaml", "{}", "link.yaml"],
)
def test_a_map_outside_the_folder_is_not_read(folder, reference, symlink):
    private = folder.parent / "private.yaml"
    if reference == "link.yaml":
        symlink(folder / reference, private)
    with pytest.raises(ProblemsError, match=r"s\.yaml:3: error: The map .* in or below"):
        load_naming(folder, reference.format(private))


@pytest.mark.parametrize("reference", ["maps", "gone.yaml", '""', '"a\\0b"', "x" * 5000])
def test_a_map_that_is_not_there(folder, reference):
    with pytest.raises(ProblemsError, match="There is no shipped map"):
        load_naming(folder, reference)


def test_a_scenario_cannot_be_its_own_map(folder):
    with pytest.raises(ProblemsError, match="The format must be marchland-map"):
        load_naming(folder, "s.yaml")


def test_text_with_no_folder_names_no_file(folder, monkeypatch):
    monkeypatch.chdir(folder)
    with pytest.raises(ProblemsError, match="There is no shipped map"):
        load_text(naming("fields.yaml"), "f")


def test_a_named_maps_problems_are_in_its_own_file(folder):
    (folder / "fields.yaml").write_text(THREE_FIELDS.replace("points: 3", "points: x"))
    with pytest.raises(ProblemsError) as refused:
        load_naming(folder, "fields.yaml")
    assert [(problem.file, problem.line) for problem in refused.value.problems] == [
        (str(folder / "s.yaml"), 3),
        (str(folder / "fields.yaml"), 8),
    ]


def test_a_mistyped_id_gets_the_nearest():
    with pytest.raises(ProblemsError, match="Did you mean “sc-europe”"):
        load("sc-eruope")


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_failed_save_leaves_the_old_file_whole_and_nothing_else(tmp_path, monkeypatch, call):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "f.yaml"
    path.write_text("old")
    monkeypatch.setattr(os, call, fail)
    with pytest.raises(ProblemsError, match="Cannot save it: the disk is full"):
        save(grid_map("a"), path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.parametrize(
    ("name", "cause"), [("gone/f.yaml", "no such file or folder"), ("maps", "it is a folder")]
)
def test_saving_where_no_file_can_be(folder, name, cause):
    with pytest.raises(ProblemsError, match=cause):
        save(grid_map("a"), folder / name)


def test_saving_keeps_a_link_and_the_files_permissions(folder, symlink):
    (folder / "fields.yaml").chmod(0o640)
    symlink(folder / "link.yaml", "fields.yaml")
    save(grid_map("a"), folder / "link.yaml")
    assert load(folder / "fields.yaml").content == grid_map("a")
    assert (folder / "fields.yaml").stat().st_mode & 0o777 == (0o666 if os.name == "nt" else 0o640)
