"""The launcher's virtual environment. It is a real one, with a stand-in for pip."""

import os
import shutil
import subprocess
import sys
from itertools import pairwise

import environment
import pytest
import supported_systems
from check_pins import GROUPS, pins_for
from environment import Environment, InstallError, explain_pip_failure
from supported_systems import SUPPORTED, System, why_unsupported


class OfflineEnvironment(Environment):
    installs = 0

    def _can_install(self):
        return True

    def _pip_install(self, *arguments):
        packages = self._site_packages()
        if "--editable" in arguments:
            (packages / "_marchland.pth").write_text(str(self.checkout / "desktop"), "utf-8")
            return
        self.installs += 1
        # Like pip, it leaves alone a package whose metadata is there.
        if not (info := packages / "shapes-1.dist-info").exists():
            info.mkdir()
            (info / "RECORD").write_text("shapes.py,,\n")
            (packages / "shapes.py").touch()

    def imported(self):
        code = "import shapes, marchland.part; print(ascii(marchland.part.__file__))"
        return subprocess.check_output([self.python, "-I", "-c", code], text=True).strip()

    def source(self):
        return ascii(str(self.checkout / "desktop/marchland/part.py"))


@pytest.fixture
def installed(tmp_path, monkeypatch):
    run = environment._run
    monkeypatch.setattr(
        environment, "_run", lambda *words: run(*words, *["--without-pip"] * ("venv" in words))
    )
    checkout = tmp_path / "Jürgen's Łódź"
    for name in ("desktop/marchland/__init__.py", "desktop/marchland/part.py", "pyproject.toml"):
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).touch()
    (checkout / "packaging/pins").mkdir(parents=True)
    (checkout / "packaging/pins/app.txt").write_text("shapes==1\n")
    made = OfflineEnvironment(checkout)
    made.provide("app")
    return made


def test_the_checkout_is_imported_without_a_pth_file(installed):
    assert not list(installed.folder.rglob("*.pth"))
    assert installed.imported() == installed.source()


def test_the_checkout_is_imported_under_an_ascii_locale(installed):
    command = [installed.python, "-I", "-X", "utf8=0", "-c", "import marchland.part"]
    assert subprocess.call(command, env=os.environ | {"LC_ALL": "C"}) == 0


def test_packages_are_installed_once_and_again_when_the_pins_change(installed, capsys):
    capsys.readouterr()
    installed.provide("app")
    assert (installed.installs, capsys.readouterr().err) == (1, "")
    (installed.checkout / "packaging/pins/app.txt").write_text("shapes==2\n")
    installed.provide("app")
    assert installed.installs == 2


@pytest.mark.parametrize("lost", ["shapes.py", "shapes-1.dist-info", "marchland", "pyvenv.cfg"])
def test_a_damaged_environment_is_repaired(installed, lost):
    (path,) = installed.folder.rglob(lost)
    shutil.rmtree(path) if path.is_dir() else path.unlink()
    installed.provide("app")
    assert installed.imported() == installed.source()


def test_an_environment_whose_python_is_gone_is_made_again(installed):
    installed.python.unlink()
    installed.provide("app")
    assert installed.imported() == installed.source()


def test_a_moved_checkout_imports_from_its_new_place(installed, tmp_path):
    moved = OfflineEnvironment(installed.checkout.rename(tmp_path / "moved"))
    moved.provide("app")
    assert moved.imported() == moved.source()


def test_a_folder_that_is_no_environment_is_left_alone(tmp_path):
    (tmp_path / ".venv").mkdir()
    (tmp_path / ".venv/notes.txt").touch()
    with pytest.raises(InstallError, match="holds something else"):
        Environment(tmp_path).provide("app")
    assert (tmp_path / ".venv/notes.txt").exists()


def test_an_unsupported_system_is_told_so_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(supported_systems, "this_system", lambda: System("macOS", "arm64", (13, 6)))
    with pytest.raises(InstallError, match=r"needs macOS 14 or later, and this is 13\.6"):
        Environment(tmp_path).provide("app")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("system", "python", "words"),
    [
        (System("macOS", "arm64", (14, 0)), (3, 9), "Python 3.11 to 3.15, and this is 3.9"),
        (System("macOS", "x86_64", (14, 5)), (3, 15), "Install 3.14"),
        (System("Windows", "amd64"), (3, 16), "Install 3.15"),
        (System("Windows", "arm64"), (3, 11), "Python 3.12 to 3.15"),
        (System("Windows", "32-bit"), (3, 13), "64-bit Python"),
        (System("Linux", "x86_64", (2, 31)), (3, 11), "glibc 2.34"),
        (System("Linux without glibc", "x86_64"), (3, 11), "not built for Linux without glibc"),
    ],
)
def test_where_there_are_no_wheels_the_message_says_what_to_do(system, python, words):
    assert words in why_unsupported(system, python)


def test_each_supported_python_is_accepted_and_gets_one_pin_of_a_package():
    for system, pythons in SUPPORTED.items():
        for python in pythons:
            assert why_unsupported(system, python) == ""
            names = sorted(pin.name for pin in pins_for(system, python, *GROUPS))
            assert {"numpy", "pyproj"} <= set(names)
            assert all(a != b for a, b in pairwise(names))


def test_the_network_is_blamed_only_when_it_failed():
    no_wheel = "ERROR: No matching distribution found for numpy"
    assert "no build" in explain_pip_failure(no_wheel)
    assert "network" in explain_pip_failure(f"WARNING: Retrying (Retry(total=4))\n{no_wheel}")
    assert "disk is full" in explain_pip_failure("[Errno 28] No space left on device")


@pytest.mark.skipif(sys.platform == "win32", reason="It is a shell script.")
def test_the_macs_file_runs_the_launcher_from_any_folder(tmp_path, pytestconfig):
    folder = shutil.copytree(pytestconfig.rootpath / "packaging", tmp_path / "Jürgen Groß")
    (folder / "launch.py").write_text("import sys; print(sys.argv[1:])")
    ran = subprocess.check_output([folder / "Start Marchland on Mac.command", "a b"], cwd="/")
    assert ran == b"['a b']\n"
