"""Runs Marchland from this checkout, in a private environment that it makes on first use.

    python3 packaging/launch.py [ARGUMENTS]         the same as `marchland [ARGUMENTS]`
    python3 packaging/launch.py test [ARGUMENTS]    runs pytest, with no display
    python3 packaging/launch.py bundle              builds the app that needs no Python, in dist/

It and its modules use the standard library alone, and run on Python 3.7 so that they can say that
it is too old.
"""

from __future__ import annotations

import io
import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from environment import Environment, InstallError

ROOT = Path(__file__).resolve().parent.parent


def run_module(python: Path, *arguments: str) -> NoReturn:
    # -P keeps files in the current folder from being imported in place of real modules.
    command = [str(python), "-P", "-m", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(arguments: list[str]) -> NoReturn:
    environment = Environment(ROOT)
    python = environment.python
    environment.provide("app")
    if arguments[:1] == ["bundle"]:
        environment.provide("bundle")
        sys.exit(subprocess.call([python, ROOT / "packaging" / "bundle" / "build.py"]))
    if arguments[:1] != ["test"]:
        run_module(python, "marchland", *arguments)
    environment.provide("test")
    if subprocess.call([str(python), "-P", "-m", "marchland.system_checks"]):
        sys.exit(1)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # Many tests start processes, each of which would compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.chdir(ROOT)
    # The whole suite is spread over the cores; a chosen part runs in one process, for debugging.
    whole_suite = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    run_module(python, "pytest", *(arguments[1:] or whole_suite))


if __name__ == "__main__":
    if isinstance(sys.stderr, io.TextIOWrapper) and not sys.stderr.isatty():
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except InstallError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Marchland could not start: {error}")
