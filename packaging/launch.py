"""Runs Marchland from this checkout, in a private environment that it makes on first use.

    python3 packaging/launch.py [ARGUMENTS]         the same as `marchland [ARGUMENTS]`
    python3 packaging/launch.py test [ARGUMENTS]    runs pytest, with no display
    python3 packaging/launch.py bundle              builds the app that needs no Python, in dist/

It uses the standard library alone, and parses on old Pythons so that it can say they are too old.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "packaging" / "pins"
SIZES = {
    "app": "the app's packages (about 130 MB to download)",
    "test": "the test tools",
    "bundle": "PyInstaller",
}


def say(text: str) -> None:
    """On standard error, which leaves a command's own output clean."""
    print(text, file=sys.stderr, flush=True)


def fail(text: str) -> NoReturn:
    say(text)
    sys.exit(1)


def make_environment() -> None:
    say(f"Making a private Python environment in {ENVIRONMENT}. This happens once.")
    if (
        ENVIRONMENT.exists()
        and not (ENVIRONMENT / "pyvenv.cfg").exists()
        and any(ENVIRONMENT.iterdir())
    ):
        fail(f"{ENVIRONMENT} holds something else. Move it away and try again.")
    made = subprocess.run(
        [sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
    if made.returncode:
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        if "ensurepip" in made.stdout:
            fail(
                "This Python lacks its venv module. On Debian or Ubuntu:\n"
                "    sudo apt-get install python3-venv"
            )
        fail(f"The environment could not be made:\n{made.stdout.strip()}")


def has_working_pip() -> bool:
    probe = [str(PYTHON), "-c", f"import pip, sys; assert sys.version_info >= {OLDEST_PYTHON}"]
    return (
        PYTHON.exists() and not subprocess.run(probe, capture_output=True, check=False).returncode
    )


def pip_install(*arguments: str) -> None:
    command = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--disable-pip-version-check",
        "--no-deps",
        *arguments,
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as pip:
        log = []
        for line in pip.stdout or ():
            log.append(line)
            if line.startswith(("Collecting", "Installing")):
                say(f"  {line.split(' (from')[0].split(':')[0].strip()}")
    if pip.returncode:
        fail(f"{''.join(log[-15:])}\nInstalling failed. Check the network and the free disk space.")


def provide(group: str) -> None:
    """Install a group of pinned packages, unless these very pins are installed for this very folder."""
    pins, stamp = PINS / f"{group}.txt", ENVIRONMENT / f"{group}.installed"
    inputs = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    fingerprint = hashlib.sha256(inputs).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text("ascii") == fingerprint:
        return
    if not has_working_pip():
        make_environment()
    say(f"Installing {SIZES[group]}.")
    pip_install("--only-binary", ":all:", "--requirement", str(pins))
    if group == "app":
        pip_install("--no-build-isolation", "--editable", str(ROOT))
    stamp.write_text(fingerprint, "ascii")
    say("Ready.")


def hand_over(*arguments: str) -> NoReturn:
    # -P keeps files in the current folder from being imported in place of real modules.
    command = [str(PYTHON), "-P", "-m", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(arguments: list[str]) -> NoReturn:
    if sys.version_info < OLDEST_PYTHON:
        found, needed = (
            ".".join(map(str, version[:2])) for version in (sys.version_info, OLDEST_PYTHON)
        )
        fail(
            f"Marchland needs Python {needed} or later, and this is {found}. Get one from python.org."
        )
    provide("app")
    if arguments[:1] == ["bundle"]:
        provide("bundle")
        sys.exit(subprocess.call([PYTHON, ROOT / "packaging" / "bundle" / "build.py"]))
    if arguments[:1] != ["test"]:
        hand_over("marchland", *arguments)
    provide("test")
    if subprocess.call([str(PYTHON), "-P", "-m", "marchland.system"]):
        sys.exit(1)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # Many tests start processes, each of which would compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.chdir(ROOT)
    # The whole suite is spread over the cores; a chosen part runs in one process, for debugging.
    hand_over(
        "pytest",
        *(arguments[1:] or ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]),
    )


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        fail(f"Marchland could not start: {error}")
