"""The licences of all that a bundle holds, found from the files that went into it."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_ASSETS = _HERE.parents[1] / "assets"
_LICENCE_NAME = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_PREFACE = """\
Marchland's bundle holds the work of others, under the terms below.

Qt, Qt for Python and GEOS are used under the GNU Lesser General Public License, unchanged. Like
every library here, they are separate files, which you may replace with your own builds. Their source:

    https://download.qt.io/official_releases/qt/
    https://code.qt.io/cgit/pyside/pyside-setup.git/
    https://libgeos.org/

The work of others within Qt is listed, with its terms, at

    https://doc.qt.io/qt-6/licenses-used-in-qt.html

The source of a system library is that of the named package and version of its distribution."""

Notice = tuple[str, str]


def notices(sources: Iterable[str]) -> str:
    """Ends the build if a package comes without its licence."""
    files = {Path(source) for source in sources}
    found = [
        (
            "Data and typefaces",
            _read(
                _ASSETS / "CREDITS.txt",
                _ASSETS / "fonts" / "OFL.txt",
                _ASSETS / "geography" / "MIT.txt",
            ),
        ),
        (f"Python {platform.python_version()}", _python_licence()),
        *_packages(files),
        *_system_libraries(files),
        *((path.stem, _read(path)) for path in sorted((_HERE / "licences").iterdir())),
    ]
    rule = "=" * 79
    return "\n\n".join([_PREFACE, *(f"{rule}\n{title}\n{rule}\n\n{text}" for title, text in found)])


def _read(*paths: Path) -> str:
    return "\n\n".join(path.read_text("utf-8", errors="replace").strip() for path in paths)


def _python_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    # Conda's Python for Windows calls it LICENSE_PYTHON.txt.
    return _read(next(path for it in folders for path in it.glob("LICENSE*.txt")))


def _files_of(package: Distribution) -> list[Path]:
    return [Path(str(package.locate_file(file))) for file in package.files or ()]


def _packages(files: set[Path]) -> Iterator[Notice]:
    packages = {it.name: it for it in distributions() if not files.isdisjoint(_files_of(it))}
    # Its loader is in the executable.
    packages["pyinstaller"] = distribution("pyinstaller")
    for name in sorted(packages, key=str.casefold):
        package = packages[name]
        texts = [
            path
            for path in _files_of(package)
            if _LICENCE_NAME.search(path.name) and any(".dist-info" in it for it in path.parts)
        ]
        if texts:
            yield f"{name} {package.version}", _read(*texts)
        elif name.casefold().startswith(("pyside6", "shiboken6")):
            yield f"{name} {package.version}", "© The Qt Company Ltd. Under LGPL-3.0, given below."
        else:
            sys.exit(f"{name} would go into the bundle, but it has no licence file.")


def _system_libraries(files: set[Path]) -> Iterator[Notice]:
    libraries = sorted(
        path for path in files if path.parts[1:2] in (("lib",), ("lib64",), ("usr",))
    )
    libraries = [it for it in libraries if ".so" in it.suffixes and "-packages" not in str(it)]
    if not libraries:
        return
    if not shutil.which("dpkg-query"):
        sys.exit(
            "Build the Linux bundle on Debian or Ubuntu, which have their libraries' licences."
        )
    owners = _dpkg("--search", *(f"*/{path.resolve().name}" for path in libraries))
    shared = set()
    for name in sorted({line.partition(": ")[0] for line in owners.splitlines()}):
        text = _read(Path("/usr/share/doc", name.partition(":")[0], "copyright"))
        shared |= set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text))
        yield _dpkg("--show", "--showformat=${Package} ${Version}", name), text
    yield from ((str(path), _read(path)) for path in map(Path, sorted(shared)) if path.is_file())


def _dpkg(*arguments: str) -> str:
    command = ["dpkg-query", *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False).stdout
