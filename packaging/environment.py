"""Makes, fills and repairs the virtual environment in which the launcher runs Marchland."""

from __future__ import annotations

import csv
import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import supported_systems

_DESCRIPTIONS = {
    "app": "the app's packages (about 130 MB to download)",
    "test": "the test tools",
    "bundle": "PyInstaller",
}
# This replaces the .pth file of pip's editable install. Python 3.11 on Windows reads a .pth file in
# the wrong encoding, and Python skips one that macOS has hidden, as it does under iCloud Drive.
_REDIRECT = '''\
"""Imports Marchland from the checkout in place of this package. The launcher wrote this file."""

import importlib.util
import os
import sys

spec = importlib.util.spec_from_file_location(__name__, os.fsdecode({source!r}))
sys.modules[__name__] = module = importlib.util.module_from_spec(spec)
spec.loader.exec_module(module)
'''
# What pip's output holds when it fails, and the cause. The first that matches is taken.
_PIP_FAILURES = {
    "No space left|not enough space": "The disk is full. Free 1 GB and try again.",
    "Long Path": "The folder's path is too long for Windows. Move it, such as to C:\\Marchland.",
    r"WinError (5|32)\]": "A file is in use. Close Marchland's other windows and try again.",
    "Retrying|Could not fetch|timed out|Connection broken": (
        "The packages could not be downloaded. Check the network and try again."
    ),
    "No matching distribution": (
        "The package index that pip uses has no build of that package for this Python and system. "
        "docs/installing.md lists those that are supported."
    ),
}


class InstallError(Exception):
    """A failure whose message tells the user what to do."""


def say(text: str) -> None:
    """Print on standard error, which leaves a command's own output clean."""
    print(text, file=sys.stderr, flush=True)


def _run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [str(part) for part in command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )


def explain_pip_failure(output: str) -> str:
    causes = (cause for pattern, cause in _PIP_FAILURES.items() if re.search(pattern, output))
    return f"Installing failed. {next(causes, 'The lines above say why.')}"


def is_damaged(dist_info: Path) -> bool:
    """Return whether an installed package has lost any of its files."""
    try:
        with (dist_info / "RECORD").open(encoding="utf-8", newline="") as record:
            paths = [row[0] for row in csv.reader(record) if row]
        folders: dict[str, set[str]] = {}
        for path in paths:
            # Nothing needs these, and virus scanners like to remove the small .exe files.
            if not path.endswith((".pyc", ".pth", ".exe")):
                folder, _, name = path.rpartition("/")
                folders.setdefault(folder, set()).add(name)
        # This runs at every start, and one listing is much quicker than a stat for each file.
        return not paths or any(
            names.difference(os.listdir(dist_info.parent / folder))  # noqa: PTH208
            for folder, names in folders.items()
        )
    except (OSError, ValueError, csv.Error):
        return True


class Environment:
    """The `.venv` of a checkout."""

    def __init__(self, checkout: Path) -> None:
        self.checkout = checkout
        self.folder = checkout / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def provide(self, group: str) -> None:
        """Install a group of pinned packages, unless all of it is there and whole."""
        stamp = self.folder / f"{group}.installed"
        site_packages = self._site_packages()
        if site_packages:
            for dist_info in filter(is_damaged, self._dist_infos(site_packages, group)):
                say(f"Repairing {dist_info.stem}, which has lost some of its files.")
                # Without its metadata, pip takes the package for missing and writes it again.
                shutil.rmtree(dist_info)
            if stamp.exists() and stamp.read_bytes() == self._fingerprint(site_packages, group):
                self._write_redirect(site_packages)
                return
        if not site_packages or not self._can_install():
            site_packages = self._create()
            if group != "app":
                self.provide("app")
        say(f"Installing {_DESCRIPTIONS[group]}.")
        self._pip_install("--only-binary", ":all:", "--requirement", str(self._pins(group)))
        if group == "app":
            self._pip_install("--no-build-isolation", "--editable", str(self.checkout))
        self._write_redirect(site_packages)
        stamp.write_bytes(self._fingerprint(site_packages, group))
        say("Ready.")

    def _pins(self, group: str) -> Path:
        return self.checkout / "packaging" / "pins" / f"{group}.txt"

    def _site_packages(self) -> Path | None:
        """Ask the environment's Python for its packages' folder. Return None if it cannot start."""
        # Without this file it would be the system's Python, and pip would install there.
        if not (self.folder / "pyvenv.cfg").exists():
            return None
        # A relative path is ASCII, whatever the checkout is called.
        code = "import sysconfig; print(sysconfig.get_path('purelib', 'venv', {'base': '.'}))"
        try:
            asked = _run(self.python, "-I", "-c", code)
        except OSError:
            return None
        return None if asked.returncode else self.folder / asked.stdout.splitlines()[-1]

    def _dist_infos(self, site_packages: Path, group: str) -> list[Path]:
        """Return the metadata folders of the group's packages that are installed."""
        pins = self._pins(group).read_text("utf-8").lower().replace("-", "_")
        names = re.findall(r"^\w+", pins, re.MULTILINE) + ["marchland"] * (group == "app")
        found = sorted(site_packages.glob("*.dist-info"))
        return [path for path in found if path.name.lower().partition("-")[0] in names]

    def _fingerprint(self, site_packages: Path, group: str) -> bytes:
        """Return a hash of what should be installed, for which folder, and of what is installed."""
        wanted = self._pins(group).read_bytes() + (self.checkout / "pyproject.toml").read_bytes()
        installed = b"".join(map(os.fsencode, self._dist_infos(site_packages, group)))
        return hashlib.sha256(wanted + os.fsencode(self.checkout) + installed).hexdigest().encode()

    def _can_install(self) -> bool:
        return not (
            _run(self.python, supported_systems.__file__).returncode
            or _run(self.python, "-I", "-m", "pip", "install", "--help").returncode
        )

    def _create(self) -> Path:
        """Make the environment afresh, and return its packages' folder."""
        reason = supported_systems.why_this_python_is_unsupported()
        if reason:
            raise InstallError(reason)
        marks = ("pyvenv.cfg", "app.installed")
        if any(self.folder.glob("*")) and not any((self.folder / it).exists() for it in marks):
            raise InstallError(f"{self.folder} holds something else. Move it away and try again.")
        say(f"Making a private Python environment in {self.folder}. This happens once.")
        made = _run(sys.executable, "-m", "venv", "--clear", self.folder)
        site_packages = None if made.returncode else self._site_packages()
        if site_packages:
            return site_packages
        shutil.rmtree(self.folder, ignore_errors=True)
        if "python3-venv" in made.stdout or "ensurepip is not" in made.stdout:
            raise InstallError(
                "This Python lacks its venv module. On Debian or Ubuntu:\n"
                "    sudo apt-get install python3-venv"
            )
        raise InstallError(f"The environment could not be made:\n{made.stdout.strip()}")

    def _pip_install(self, *arguments: str) -> None:
        pip_install = "-P", "-m", "pip", "install", "--disable-pip-version-check", "--no-deps"
        with subprocess.Popen(
            [str(self.python), *pip_install, *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            # Packages on PYTHONPATH would count as installed.
            env={**os.environ, "PYTHONPATH": "", "PYTHONIOENCODING": "utf-8"},
            encoding="utf-8",
            errors="replace",
        ) as pip:
            log = []
            for line in pip.stdout or ():
                log.append(line)
                if line.startswith(("Collecting", "Installing")):
                    say(f"  {line.split(' (from')[0].split(':')[0].strip()}")
        if pip.returncode:
            raise InstallError(f"{''.join(log[-15:])}\n{explain_pip_failure(''.join(log))}")

    def _write_redirect(self, site_packages: Path) -> None:
        """Make `import marchland` find the checkout, with no .pth file."""
        for pth in site_packages.glob("_*marchland.pth"):
            pth.unlink()
        redirect = site_packages / "marchland" / "__init__.py"
        source = self.checkout / "desktop" / "marchland" / "__init__.py"
        # As bytes, the path is right in every locale.
        text = _REDIRECT.format(source=os.fsencode(source)).encode("ascii")
        if not redirect.exists() or redirect.read_bytes() != text:
            redirect.parent.mkdir(exist_ok=True)
            redirect.write_bytes(text)
