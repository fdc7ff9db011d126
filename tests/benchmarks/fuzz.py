"""Feeds each reader damaged files, and draws, plays on from and verifies whatever it accepts.

python -m tests.benchmarks.fuzz SECONDS FOLDER [--seed N] [READER…]

Each reader whose name begins with a READER gets SECONDS of CPU time. The first file that gives
each fault is left in FOLDER with its traceback. It needs Linux or macOS.
"""

import argparse
import json
import resource
import shutil
import signal
import sys
import traceback
from functools import cache, partial
from itertools import count
from pathlib import Path
from random import Random
from time import process_time

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from marchland.engine.game import Game
from marchland.files.importers.build_map import build_map
from marchland.files.importers.detect_format import read_source
from marchland.files.importers.feature_groups import group_features
from marchland.files.importers.field_mapping import guess_field_choices
from marchland.files.spreadsheet import region_table
from marchland.files.storage import load
from marchland.files.text_decoding import decode_text
from marchland.problems import MarchlandError
from marchland.render.layers.background_picture import pixels_of
from marchland.rulesets import rulesets
from marchland.ui.play.great_war.turn_sheet.pages import PAGES
from marchland.ui.shell.main_window import MainWindow
from marchland.ui.user_profile import Profile
from tests.files import damaged_files
from tests.files.apart import damaged_files as apart
from tests.files.damaged_files import ODD_MARKUP
from tests.files.importers import test_domination, test_provinces
from tests.files.importers.gis.test_azgaar_json import EXPORT
from tests.files.importers.gis.test_geopackage import LAYERS
from tests.files.importers.gis.test_kml import MY_MAP
from tests.files.importers.sample_files import SAMPLES, write_geopackage, write_shapefile, zipped
from tests.files.importers.test_detect_format import TOPOLOGY, TWO
from tests.files.importers.test_triplea import FILES
from tests.files.mail import damaged_files as mail
from tests.render.export import test_shown_regions

LONGEST_CASE = 5
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200" width="30cm">
<style>svg { --ink: rgb(0 9 200) } g > .a:nth-child(1) { fill: var(--ink) !important }</style><defs>
<linearGradient id="fade"><stop offset="0.5" stop-color="#c00"/></linearGradient>
<rect id="box" width="40" height="40" rx="5"/></defs>
<g id="North" transform="translate(5 5) rotate(10 4 4) scale(1.5) skewX(3)">
<path id="West" class="a" d="M0 0 h50 v50 q-20 10 -30 0 a10 10 0 0 1 -20 0 z"/>
<polygon points="50,0 100,0 100,50 50,50" style="fill:blue"><title>East</title></polygon></g>
<use href="#box" x="200" y="100" transform="matrix(1 0 0 1 2 2)"/><circle cx="50" cy="150" r="30"/>
<path d="M100 120 C110 100 150 100 160 120 S150 180 100 180 Z"/><text x="50" y="150">Isle</text>
<g id="routes" fill="none" stroke="url(#fade)"><path id="way" d="M70 150 L110 150 210 120"/></g>
<g id="borders" fill="none" stroke="#000" stroke-width="2"><path d="M130 90 V190"/></g>
<g id="towns"><circle cx="40" cy="140" r="2"/></g><g display="none"><path d="M0 0 h90 v90 z"/></g>
<text font-size="1.5em"><textPath href="#way"><tspan dy="2">North Sea</tspan></textPath></text>
</svg>"""
TABLE = "id;name;kind;points;owner;zones;oil\na;Aa;land;3;Red;north;1,5\nn1;Sea;sea;;;;\n"


class TooSlowError(BaseException):
    """Not an `Exception`, so that no reader can catch it."""


def damaged_bytes(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(data))
        odd = random.choice([b"\0" * 4, b"\xff" * 4, b"\x7f\xf0", b"\xef\x7f", random.randbytes(1)])
        data[at : at + len(odd)] = odd
    return bytes(data[: random.randrange(len(data))] if random.random() < 0.1 else data)


def spoil(path, random):
    path.write_bytes(damaged_bytes(path.read_bytes(), random))
    return path


def written(path, text):
    path.write_text(text, "utf-8")
    return path


def imported(path):
    try:
        source = read_source(path, pixels_of)
        choices = guess_field_choices(source)
        map_ = build_map(group_features(source, choices), choices).map
    except MarchlandError:
        return False
    damaged_files.use(map_)
    return True


def document(kind, ruleset, folder, random):
    path = written(folder / "f.yaml", damaged_files.damaged_document(kind, ruleset, random))
    return damaged_files.use_document(decode_text(path.read_bytes()))


def autosave(ruleset, folder, random):
    return damaged_files.use_autosave(
        written(folder / "f", damaged_files.damaged_autosave(ruleset, random))
    )


@cache
def window_in(folder):
    window = MainWindow(Profile(folder))
    window.show()
    return window


def game_on_screen(ruleset, folder, random):
    return on_screen(
        written(folder / "f.yaml", damaged_files.damaged_document("game", ruleset, random))
    )


def packet_on_screen(folder, random):
    return on_screen(written(folder / "f.yaml", mail.damaged_packet(random)))


def on_screen(path):
    """The table, each page of a turn sheet, and the look back."""
    try:
        content = load(path).content
    except MarchlandError:
        return False
    window, errors = window_in(path.parent.parent / "profile"), []
    play = window.workspace.play
    # Qt hands the errors of its slots to the hook.
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    window.opener.open_path(path)
    if isinstance(content, Game) and content.ruleset.has_secret_orders and content.to_act:
        play.session.sit(content.to_act[0])
    if sheet := play.game_panel and getattr(play.game_panel.turn, "sheet", None):
        for section in (it for page in PAGES.values() for it in page):
            sheet.turn_to(section)
    for command in ("mode.review", "review.first", "review.last"):
        QApplication.processEvents()
        window.commands[command].trigger()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    sys.excepthook = sys.__excepthook__
    if errors:
        raise errors[0]
    return True


def geographic(sound, folder, random):
    if random.random() < 0.2:
        text = damaged_files.damaged_text(json.dumps(sound), random)
    else:
        text = json.dumps(damaged_files.damaged_data(sound, random)).replace('"nan"', "NaN")
    return imported(written(folder / "f.json", text))


def svg(folder, random):
    return imported(written(folder / "f.svg", damaged_files.damaged_text(SVG, random, ODD_MARKUP)))


def triplea(folder, random):
    hit = random.choice(list(FILES))
    for name, text in FILES.items():
        written(
            folder / name,
            damaged_files.damaged_text(text, random, ODD_MARKUP) if name == hit else text,
        )
    return imported(folder)


def shapefile(folder, random):
    rings = {it["properties"]["name"]: it["geometry"]["coordinates"] for it in TWO["features"]}
    path = write_shapefile(folder / "f", rings)
    written(folder / "f.cpg", "UTF-8")
    written(
        folder / "f.prj",
        'GEOGCS["WGS 84",DATUM["D",SPHEROID["S",6378137,298.257]],PRIMEM["G",0],UNIT["D",0.01745]]',
    )
    spoil(path.with_suffix(random.choice([".shp", ".shp", ".dbf", ".shx", ".prj", ".cpg"])), random)
    return imported(path)


def kml(folder, random):
    text = damaged_files.damaged_text(MY_MAP, random, ODD_MARKUP)
    return imported(written(folder / "f.kml", text))


def geopackage(folder, random):
    return imported(spoil(write_geopackage(folder / "f.gpkg", LAYERS), random))


def archive(folder, random):
    files = random.choice([FILES, {"f.geojson": json.dumps(TWO)}])
    return imported(spoil(zipped(folder / "f.zip", files), random))


def picture(folder, random):
    width, height = (random.choice([1, 2, 9, 40, 60]) for _ in range(2))
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    colours = [QColor.fromRgba(random.getrandbits(32) | 0xFF << 24) for _ in range(3)]
    colours += [QColor("black"), QColor("white"), QColor("transparent")]
    side = random.choice([1, 3, 10, 20])
    for x in range(width):
        for y in range(height):
            image.setPixelColor(x, y, Random(f"{x // side} {y // side}").choice(colours))
    path = folder / f"f.{random.choice(['png', 'bmp', 'jpg'])}"
    image.save(str(path))
    return imported(spoil(path, random) if random.random() < 0.6 else path)


def with_pictures(files, folder, random):
    hit = random.choice(list(files()))
    for name, data in files().items():
        if name == hit and name.endswith((".map", ".csv")):
            data = damaged_files.damaged_text(decode_text(data), random).encode()
        elif name == hit:
            data = damaged_bytes(data, random)
        (folder / name).write_bytes(data)
    return imported(folder)


@cache
def exported_png():
    return test_shown_regions.exported()


def own_picture(folder, random):
    data = damaged_bytes(test_shown_regions.stored(exported_png()), random)
    (folder / "f.png").write_bytes(test_shown_regions.with_stored(exported_png(), data))
    return imported(folder / "f.png")


def table(folder, random):
    text = damaged_files.damaged_text(TABLE, random, ODD_MARKUP).replace(";", random.choice(";,\t"))
    written(folder / "f.csv", text)
    scenario = damaged_files.sound_scenario("sc")
    try:
        rows = region_table.from_clipboard(text, region_table.region_columns(scenario))
        cells = region_table.cells_by_heading(scenario, rows)
        scenario = region_table.with_cells(scenario, cells or [])
    except MarchlandError:
        return False
    damaged_files.use(scenario, is_playable=False)
    return True


READERS = {
    "map": partial(document, "map", ""),
    **{f"scenario-{it}": partial(document, "scenario", it) for it in rulesets()},
    **{f"game-{it}": partial(document, "game", it) for it in rulesets()},
    **{f"autosave-{it}": partial(autosave, it) for it in rulesets()},
    **{f"window-{it}": partial(game_on_screen, it) for it in rulesets()},
    **{f"mail-{it.__name__}": it for it in (mail.packet, mail.orders, mail.workbook)},
    **{f"turn-{it}": partial(apart.turn, it) for it in apart.GAMES},
    "window-packet": packet_on_screen,
    "import-geojson": partial(geographic, TWO),
    "import-cells": partial(geographic, json.loads((SAMPLES / "cells.geojson").read_bytes())),
    "import-azgaar": partial(geographic, EXPORT),
    "import-kml": kml,
    "import-domination": partial(with_pictures, test_domination.files),
    "import-provinces": partial(with_pictures, test_provinces.files),
    "import-own-picture": own_picture,
    "import-geopackage": geopackage,
    "import-topojson": partial(geographic, TOPOLOGY),
    **{f"import-{it.__name__}": it for it in (svg, triplea, shapefile, archive, picture, table)},
}


def interrupt(*_):
    raise TooSlowError


def fuzz(name, seconds, folder, first_seed):
    """The number of different faults."""
    began, opened, faults = process_time(), 0, set()
    for tried, seed in enumerate(count(first_seed), 1):
        case = folder / f"{name}-{seed}"
        shutil.rmtree(case, ignore_errors=True)
        case.mkdir(parents=True)
        signal.setitimer(signal.ITIMER_PROF, LONGEST_CASE)
        try:
            opened += READERS[name](case, Random(seed))
        except (Exception, TooSlowError) as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            if (fault := (type(error), last.filename, last.lineno)) not in faults:
                faults.add(fault)
                written(case / "traceback.txt", traceback.format_exc())
                print(f"  {case.name}: {error!r:.200} in {Path(last.filename).name}:{last.lineno}")
        signal.setitimer(signal.ITIMER_PROF, 0)
        if not (case / "traceback.txt").exists():
            shutil.rmtree(case)
        if process_time() - began > seconds:
            print(f"{name}: {tried} files, {opened} opened, {len(faults)} faults", flush=True)
            return len(faults)
    return 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float)
    parser.add_argument("folder", type=Path)
    parser.add_argument("readers", nargs="*", default=[""])
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_intermixed_args()
    application = QApplication(["fuzz", "-platform", "offscreen"])
    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    signal.signal(signal.SIGPROF, interrupt)
    names = [name for name in READERS if name.startswith(tuple(given.readers))]
    sys.exit(any([fuzz(name, given.seconds, given.folder, given.seed) for name in names]))  # noqa: C419
