"""What is compared with what, and the ratio that Marchland must not exceed."""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from tests.benchmarks.speed.bench import MARCHLAND

SYSTEM_PYTHON = "/usr/bin/python3"
# Marchland's figure, its title, the figure of QGIS, and the most that their ratio may be.
CANVAS = (
    ("open", "Open the file and draw it", "open", 0.8),
    ("pan", "A frame while panning, 95th percentile", "redraw", 0.1),
    ("zoom", "A frame while zooming, 95th percentile", "redraw", 0.1),
    ("redraw", "A sharp redraw with labels, whole map", "labelled", 0.8),
    ("redraw_close", "A sharp redraw with labels, 8 times closer", "labelled_close", 0.8),
    ("redraw_bare", "A sharp redraw without labels, whole map", "redraw", 0.8),
    ("blocked", "  the longest that input waits meanwhile", "redraw", None),
    ("hover", "Hover", "redraw", 0.1),
    ("select", "Select", "redraw", 0.1),
    ("brush", "A step of a brush", "redraw", 0.08),
    ("vertex", "A step of a vertex drag", "redraw", 0.1),
    ("draw", "Draw", "redraw", 0.3),
    ("cut", "Cut", "redraw", 0.3),
    ("merge", "Merge", "redraw", 0.3),
    ("undo", "Undo", "redraw", 0.4),
)
# A figure, its title, and the most that it may be in another style, against the same in plain.
AGAINST_PLAIN = (
    ("pan", "A frame while panning, 95th percentile", 1.1),
    ("zoom", "A frame while zooming, 95th percentile", 1.1),
    ("redraw", "A sharp redraw with labels, whole map", 1.5),
    ("redraw_close", "A sharp redraw with labels, 8 times closer", 1.5),
    ("first", "The first drawing at a new scale", 1.5),
    ("seconds", "Export a PNG, whole process", 1.5),
    ("png", "  drawing and encoding alone", 1.5),
)
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application, window = QApplication([]), QMainWindow()
window.resize(1366, 768)
window.show()
application.processEvents()
import os; os._exit(0)
"""
FIRST_SCREEN = """
import os
from PySide6.QtWidgets import QApplication
QApplication.exec = lambda *_: (QApplication.processEvents(), os._exit(0))
from marchland.cli import main
main([])
"""
# Runs a command, and prints its peak memory in MB, on Linux.
PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 1e6)
"""


def report(title, own, peer, most):
    line = f"  {title:46}{own * 1000:8.1f} ms"
    if peer:
        verdict = "" if most is None else f"  {'within' if own <= most * peer else 'MISSES'} {most}"
        line += f"  peer {peer * 1000:7.1f} ms  ratio {own / peer:5.2f}{verdict}"
    print(line)


def if_installed(name, is_there, measure):
    if not is_there:
        print(f"  SKIPPED: {name} is not installed, so there is no ratio.")
    return measure if is_there else None


def canvas(bench):
    has_qgis = Path(SYSTEM_PYTHON).exists() and not subprocess.call(
        [SYSTEM_PYTHON, "-I", "-c", "import qgis"], stderr=subprocess.DEVNULL
    )
    script = Path(__file__).with_name("qgis_peer.py")
    qgis, own, tenth = bench.in_turn(
        if_installed(
            "python3-qgis",
            has_qgis,
            lambda: bench.figures(
                SYSTEM_PYTHON, "-I", script, bench.flat_geojson, *bench.centre.coords[0]
            ),
        ),
        lambda: bench.in_window("editing", bench.map_file),
        lambda: bench.in_window("editing", bench.tenth_file),
    )
    for key, title, theirs, most in CANVAS:
        report(title, own[key], qgis and qgis[theirs], most)
    if qgis:
        print(
            f"  With outlines of over a pixel, QGIS redraws in {qgis['redraw_wide'] * 1000:.1f} ms"
        )
    growth = (f"{key} {own[key] / tenth[key]:.1f}" for key in ("vertices", "open", "brush", "cut"))
    print(f"  From a tenth of the regions to all, times: {', '.join(growth)}")
    print(f"  Peak memory {own['memory']:.0f} MB")


def compare(bench, title, own, name, peer, most):
    theirs, ours = bench.in_turn(
        if_installed(name, shutil.which(peer[0]), lambda: bench.seconds(*peer)),
        lambda: bench.seconds(*own),
    )
    report(title, ours["seconds"], theirs and theirs["seconds"], most)


def export(bench):
    own = (*MARCHLAND, "export", bench.map_file, "-o", bench.folder / "own.png")
    peer = ("tmxrasterizer", bench.tmx, bench.folder / "peer.png")
    compare(bench, "Export a PNG, whole process", own, "tiled", peer, 0.7)
    start = (*MARCHLAND, "export", bench.hex_file, "-o")
    commands = [(*start, bench.folder / name) for name in ("hexes.png", "hexes.svg")]
    png, svg = bench.in_turn(*(partial(bench.seconds, *command) for command in commands))
    report("An SVG of 19,600 hexes, with their PNG as peer", svg["seconds"], png["seconds"], 3)
    memory = float(bench.run(sys.executable, "-c", PEAK_MEMORY, *commands[1]))
    print(f"  Its peak memory {memory:.0f} MB  {'MISSES' if memory > 500 else 'within'} 500")


def styles(bench):
    style = "relief" if bench.style == "plain" else bench.style

    def measure(path):
        export = (*MARCHLAND, "export", path, "-o", bench.folder / "own.png")
        return bench.in_window("looking", path) | bench.seconds(*export)

    for title, file_in in (("The test map", bench.test_map_in), ("sc-europe", bench.europe_in)):
        plain, own = bench.in_turn(*(partial(measure, file_in(it)) for it in ("plain", style)))
        print(f"  {title} in {style}, with plain as the peer:")
        for key, work, most in AGAINST_PLAIN:
            report(work, own[key], plain[key], most)
        print(f"  Peak memory {own['memory']:.0f} MB, in plain {plain['memory']:.0f} MB")


def import_(bench):
    own = (*MARCHLAND, "import", bench.source, "-o", bench.folder / "own.map.yaml")
    steps = ("-proj", "robin", "-clean", "-o", "force", bench.folder / "peer.geojson")
    peer = ("mapshaper", bench.source, *steps)
    compare(bench, "Import, whole process", own, "mapshaper", peer, 1.5)


def start(bench):
    own, peer = ((sys.executable, "-c", script) for script in (FIRST_SCREEN, EMPTY_WINDOW))
    bench.run(*own)
    compare(bench, "Start to the first screen", own, "PySide6", peer, 3)


def long_work(bench):
    for title, path in (("The test map", bench.map_file), ("19,600 hexes", bench.hex_file)):
        print(f"  {title}: the time taken, and the longest stall of the window (under 1 s)")
        for work, (seconds, stall) in bench.in_window("long_work", path).items():
            print(f"    {work:44}{seconds:8.1f} s{stall:8.2f} s{'  MISSES' * (stall >= 1)}")


def upkeep(bench):
    figures = bench.in_window("upkeep", "map", bench.map_file) | bench.in_window("upkeep", "play")
    if bench.game:
        figures |= bench.in_window("upkeep", "game", bench.game)
    else:
        print("  SKIPPED: saving a long game, since --game names none.")
    for title, figure in figures.items():
        print(f"  {title:60}{figure:8.0f}")
