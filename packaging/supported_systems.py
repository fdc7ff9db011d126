"""The systems and Python versions on which every pinned package has a wheel.

`check_pins.py` checks this table against the package index. Run as a script, this exits with
status 1 and the reason if the running Python is not supported.
"""

from __future__ import annotations

import platform
import sys
import sysconfig
from typing import NamedTuple

PYTHONS = ((3, 11), (3, 12), (3, 13), (3, 14), (3, 15))
GET_PYTHON = "https://www.python.org/downloads/"


class System(NamedTuple):
    """A kind of computer. `version` is that of macOS or of Linux's glibc, and empty if unknown."""

    name: str
    machine: str
    version: tuple[int, ...] = ()


# The oldest version of each system, and the Pythons that have wheels from that version on.
SUPPORTED = {
    System("Windows", "amd64"): PYTHONS,
    System("Windows", "arm64"): PYTHONS[1:],
    System("macOS", "arm64", (14, 0)): PYTHONS,
    System("macOS", "x86_64", (14, 0)): PYTHONS[:-1],
    System("macOS", "x86_64", (15, 0)): PYTHONS[-1:],
    System("Linux", "x86_64", (2, 34)): PYTHONS,
    System("Linux", "aarch64", (2, 39)): PYTHONS,
}


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def _parse_version(text: str) -> tuple[int, ...]:
    return (*(int(part) for part in text.split(".")[:2]), 0)[:2] if text else ()


def this_system() -> System:
    """Return the system as this Python sees it: a 32-bit Python is on a 32-bit machine."""
    machine = platform.machine() if sys.maxsize > 2**32 else "32-bit"
    if platform.system() == "Windows":
        # On Arm, an amd64 Python runs emulated and takes amd64 wheels.
        return System("Windows", sysconfig.get_platform().partition("-")[2] or "32-bit")
    if platform.system() == "Darwin":
        version = _parse_version(platform.mac_ver()[0])
        # Every macOS from 11 on calls itself 10.16 to a Python that was built before it.
        return System("macOS", machine, () if version == (10, 16) else version)
    library, release = platform.libc_ver()
    if library != "glibc":
        return System(f"{platform.system()} without glibc", machine)
    return System(platform.system(), machine, _parse_version(release))


def why_unsupported(system: System, python: tuple[int, ...]) -> str:
    """Return why Marchland cannot be installed and what to do, or "" if it can be."""
    rows = [row for row in SUPPORTED if row[:2] == system[:2]]
    if system.machine == "32-bit":
        return f"Marchland needs a 64-bit Python, and this one is 32-bit. Get one from {GET_PYTHON}"
    if not rows:
        return (
            f"The packages that Marchland needs are not built for {system.name} on {system.machine}. "
            "Use Windows, macOS or a Linux such as Ubuntu, on an Intel, AMD or Arm processor."
        )
    usable = [row for row in rows if not system.version or system.version >= row.version]
    if not usable:
        needed, found = rows[0].version, system.version
        if system.name == "macOS":
            return (
                f"Marchland needs macOS {needed[0]} or later, and this is {dotted(found)}. "
                "Update macOS with Software Update, or use another computer."
            )
        return (
            f"Marchland needs glibc {dotted(needed)} or later, and this Linux has {dotted(found)}. "
            "Upgrade to a newer release of your distribution."
        )
    pythons = [version for row in usable for version in SUPPORTED[row]]
    if python in pythons:
        return ""
    return (
        f"On this computer Marchland needs Python {dotted(pythons[0])} to {dotted(pythons[-1])}, "
        f"and this is {dotted(python)}. Install {dotted(pythons[-1])} from {GET_PYTHON} "
        "and start Marchland with that."
    )


def why_this_python_is_unsupported() -> str:
    if sys.implementation.name != "cpython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return (
            "The packages that Marchland needs are not built for PyPy or a free-threaded Python. "
            f"Get the standard Python from {GET_PYTHON}"
        )
    return why_unsupported(this_system(), sys.version_info[:2])


if __name__ == "__main__":
    sys.exit(why_this_python_is_unsupported() or 0)
