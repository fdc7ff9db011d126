"""Checks that every pin has a wheel for every supported Python and system.

    .venv/bin/python packaging/check_pins.py

It also checks that the pins hold all that those wheels depend on. It needs the network, and
downloads about 1 GB into a temporary folder.
"""

import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from importlib.metadata import PathDistribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from supported_systems import SUPPORTED, System, dotted

PINS = Path(__file__).resolve().parent / "pins"
# The checkers in lint.txt run on Linux only.
GROUPS = ("app", "test", "bundle")
_MARKER_NAMES = {
    "Windows": {"os_name": "nt", "sys_platform": "win32", "platform_system": "Windows"},
    "macOS": {"os_name": "posix", "sys_platform": "darwin", "platform_system": "Darwin"},
    "Linux": {"os_name": "posix", "sys_platform": "linux", "platform_system": "Linux"},
}


def applies(requirement: Requirement, system: System, python: tuple[int, ...]) -> bool:
    """Evaluate a requirement's marker for another system, which pip cannot do."""
    environment = _MARKER_NAMES[system.name] | {
        "platform_machine": system.machine.upper() if system.name == "Windows" else system.machine,
        "python_version": dotted(python),
        "python_full_version": dotted((*python, 0)),
        "extra": "",
    }
    return requirement.marker is None or requirement.marker.evaluate(environment)


def pins_for(system: System, python: tuple[int, ...], *groups: str) -> list[Requirement]:
    lines = (line for it in groups for line in (PINS / f"{it}.txt").read_text("utf-8").splitlines())
    pins = (Requirement(line) for line in lines if not line.startswith("#"))
    return [pin for pin in pins if applies(pin, system, python)]


def is_pinned(requirement: Requirement, pins: list[Requirement]) -> bool:
    """Return whether exactly one pin names this requirement, at a version that it accepts."""
    name = canonicalize_name(requirement.name)
    versions = [
        it.version for pin in pins if canonicalize_name(pin.name) == name for it in pin.specifier
    ]
    return len(versions) == 1 and versions[0] in requirement.specifier


def _platform_tags(system: System) -> list[str]:
    if system.name == "Windows":
        return [f"win_{system.machine}"]
    major, minor = system.version
    if system.name == "macOS":
        return [f"macosx_{major}_{minor}_{system.machine}"]
    tags = [f"manylinux_{major}_{older}" for older in range(minor, 16, -1)] + ["manylinux2014"]
    return [f"{tag}_{system.machine}" for tag in tags]


def problems(system: System, python: tuple[int, ...]) -> Iterator[str]:
    pins = pins_for(system, python, *GROUPS)
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        command += ["--dest", folder, "--python-version", dotted(python)]
        command += [f"--platform={tag}" for tag in _platform_tags(system)]
        command += [f"{pin.name}{pin.specifier}" for pin in pins]
        pip = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        if pip.returncode:
            yield pip.stderr.strip().splitlines()[-1]
        for wheel in Path(folder).glob("*.whl"):
            with zipfile.ZipFile(wheel) as archive:
                (info,) = (
                    it for it in zipfile.Path(archive).iterdir() if it.suffix == ".dist-info"
                )
                needs = map(Requirement, PathDistribution(info).requires or ())
            for need in needs:
                if applies(need, system, python) and not is_pinned(need, pins):
                    yield f"{wheel.name} needs {need}, which is not pinned."


def main() -> int:
    failed = False
    for system, pythons in SUPPORTED.items():
        for python in pythons:
            found = list(problems(system, python))
            failed |= bool(found)
            result = "\n    ".join(["FAILED", *found]) if found else "ok"
            print(f"{_platform_tags(system)[0]}, Python {dotted(python)}: {result}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
