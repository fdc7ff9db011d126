"""Checks that an installed Marchland works away from the checkout.

    python packaging/check_install.py wheel      builds the wheel, installs it and checks that
    python packaging/check_install.py PROGRAM    checks an installed `marchland`, or a bundle's

It runs in a folder whose name has a space and letters beyond ASCII, under an ASCII locale.
"""

import json
import os
import site
import subprocess
import sys
import sysconfig
import tempfile
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHIPPED = ("assets/**/*", "docs/**/*", "maps/*.yaml", "README.md")
HARSH = {
    "LC_ALL": "C",
    "PYTHONCOERCECLOCALE": "0",
    "PYTHONUTF8": "0",
    "PYTHONWARNDEFAULTENCODING": "1",
    "PYTHONWARNINGS": "error::EncodingWarning",
    "PYTHONPATH": "",
}


def run(*command: str | Path, folder: Path, settings: dict[str, str] | None = None) -> str:
    environment = os.environ | (settings or {"PYTHONPATH": ""})
    ran = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)
    if ran.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{ran.stderr.decode(errors='replace')}")
    return ran.stdout.decode(errors="replace")


def missing_from(wheel: Path) -> list[str]:
    def files(base: Path, *patterns: str) -> list[str]:
        found = (path for pattern in patterns for path in base.glob(pattern) if path.is_file())
        return [path.relative_to(base).as_posix() for path in found]

    wanted = files(ROOT / "desktop", "marchland/**/*.py")
    wanted += [f"marchland/_data/{name}" for name in files(ROOT, *SHIPPED)]
    with zipfile.ZipFile(wheel) as archive:
        return sorted(set(wanted) - set(archive.namelist()))


def install_wheel(folder: Path) -> Path:
    """Into an environment that borrows this one's libraries, and so downloads nothing."""
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, folder=ROOT)
    (wheel,) = folder.glob("*.whl")
    if missing := missing_from(wheel):
        sys.exit(f"The wheel lacks {', '.join(missing)}.")
    venv.create(home := folder / "environment", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": str(home), "platbase": str(home)})
    python = Path(paths["scripts"], Path(sys.executable).name)
    # Python 3.11 reads a .pth file in the locale's encoding.
    borrowed = [os.fsencode(it) for it in site.getsitepackages()]
    borrow = f"import os, sys; sys.path += map(os.fsdecode, {borrowed})"
    Path(paths["purelib"], "borrowed.pth").write_text(borrow, "ascii")
    quickly = "--no-deps", "--no-index", "--no-compile", "--ignore-installed"
    run(python, "-m", "pip", "install", *quickly, wheel, folder=folder)
    return python.with_stem("marchland")


def check(program: Path, folder: Path) -> None:
    def marchland(*arguments: str) -> str:
        settings = HARSH | {"MARCHLAND_HOME": str(folder / "home")}
        return run(program, *arguments, folder=folder, settings=settings)

    marchland("atlas", "Switzerland", "--regions", "6", "-o", "Zürich.map.yaml")
    if "name: Switzerland" not in (folder / "Zürich.map.yaml").read_text("utf-8"):
        sys.exit("The atlas made no map.")
    marchland("export", "world-war-x", "-o", "世界.png", "--width", "400")
    if not (folder / "世界.png").read_bytes().startswith(b"\x89PNG"):
        sys.exit("The export is no picture.")
    games = "--games", "2", "--jobs", "2", "--max-rounds", "2", "--seed", "1", "--save", "games"
    figures = json.loads(marchland("simulate", "world-war-x", *games, "--json"))
    if (figures["games"], figures["median_rounds"]) != (2, 2):
        sys.exit(f"The worker processes did not play their games: {figures}")
    for ending, mark in (("html", b"data:image/webp"), ("gif", b"GIF89a")):
        marchland("export", str(min((folder / "games").iterdir())), "-o", f"story.{ending}")
        if mark not in (folder / f"story.{ending}").read_bytes():
            sys.exit(f"The story as .{ending} has no picture.")


def main(target: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name, "Mes cartes é")).mkdir()
        check(install_wheel(Path(name)) if target == "wheel" else Path(target).absolute(), folder)
    print(f"Installed and working: {target}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
