"""Windows' refusals are imitated here, so that these run on every system."""

import errno
import sys
from pathlib import Path

import pytest

from marchland.files.saving import disk
from marchland.files.saving.file_names import file_stem
from marchland.problems import ProblemsError


def denial(winerror=None):
    error = PermissionError(errno.EACCES, "Access is denied")
    error.winerror = winerror
    return error


@pytest.fixture
def file(tmp_path):
    (tmp_path / "orders.xlsx").write_bytes(b"old")
    return tmp_path / "orders.xlsx"


@pytest.fixture
def hold(monkeypatch, file):
    """Another program keeps the file open for so many of our pauses."""

    def hold(pauses, *, cause=32):
        waited = []
        monkeypatch.setattr(disk.time, "sleep", waited.append)
        for name, winerror in {"open": None, "replace": 5, "rename": cause}.items():
            real = getattr(Path, name)

            def guarded(*args, real=real, winerror=winerror):
                if file in args and len(waited) < pauses:
                    raise denial(winerror)
                return real(*args)

            monkeypatch.setattr(Path, name, guarded)

    return hold


def test_a_file_that_is_held_briefly_is_waited_for(file, hold):
    hold(3)
    disk.write_atomically(file, b"new")
    hold(3)
    disk.append_bytes(file, b" more")
    hold(3)
    assert disk.read_bytes(file) == b"new more"


@pytest.mark.parametrize(
    ("cause", "words"), [(32, "another program has it open"), (5, "permission was denied")]
)
def test_a_lasting_refusal_names_its_cause_and_loses_nothing(file, hold, monkeypatch, cause, words):
    hold(99, cause=cause)
    with pytest.raises(ProblemsError, match=f"Cannot save it: {words}"):
        disk.write_atomically(file, b"new")
    with pytest.raises(ProblemsError, match=f"Cannot read it: {words}"):
        disk.read_bytes(file)
    monkeypatch.undo()
    assert [it.read_bytes() for it in file.parent.iterdir()] == [b"old"]


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows locks open files.")
def test_saving_over_a_file_that_is_really_open(file):
    with file.open("rb"), pytest.raises(ProblemsError, match="another program has it open"):
        disk.write_atomically(file, b"new")


def test_a_folder_is_called_a_folder(file, hold):
    file.unlink()
    file.mkdir()
    hold(99, cause=5)
    with pytest.raises(ProblemsError, match="Cannot read it: it is a folder"):
        disk.read_bytes(file)
    with pytest.raises(ProblemsError, match="Cannot save it: it is a folder"):
        disk.write_atomically(file, b"new")


def test_a_name_that_windows_forbids_is_explained():
    error = disk.file_error(
        "save", Path("who wins?.yaml"), OSError(errno.EINVAL, "Invalid argument")
    )
    assert "name cannot have any of" in str(error)


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("Con", "con-map"),
        ("COM¹", "com1-map"),
        ("Congo", "congo"),
        ('Who wins: "A/B"?', "who-wins-a-b"),
        ("???", "map"),
    ],
)
def test_titles_give_names_that_every_system_allows(title, stem):
    assert file_stem(title, "map") == stem
