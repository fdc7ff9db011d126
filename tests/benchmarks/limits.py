"""How soon files past the limits are refused, with 500 MB of memory at most.

python -m tests.benchmarks.limits [CASE…]

Each case runs `marchland check` or `import` in a process of its own, forked once the modules are
loaded. It needs Linux.
"""

import io
import json
import os
import re
import resource
import struct
import sys
import zipfile
import zlib
from base64 import b64encode
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import marchland.files.importers.raster.painted.reader
import marchland.files.importers.svg.reader
import marchland.files.importers.triplea.reader  # noqa: F401
from marchland.cli import main
from marchland.files.saving.game_autosave import read_journal
from marchland.files.yaml.write import to_yaml
from marchland.problems import MarchlandError
from marchland.rulesets import rulesets
from tests.builders import THREE_FIELDS
from tests.files.damaged_files import data_of, sound_game, sound_scenario, text_of

SECONDS, BYTES = 2, 500 << 20
MAP, GAME = "format: marchland-map\n", "format: marchland-game\n"
KML = "<kml><Document>{}</Document></kml>"
PLACEMARK = (
    "<Placemark><Polygon><outerBoundaryIs><LinearRing><coordinates>{}</coordinates></LinearRing>"
    "</outerBoundaryIs></Polygon></Placemark>"
)
ALIASES = "- &a0 x\n" + "".join(f"- &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
MERGES = "- &a0 {k: x}\n" + "".join(
    f"- &a{n} {{<<: [{f'*a{n - 1}, ' * 9}]}}\n" for n in range(1, 12)
)
SVG = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'


def png(side):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    rows = zlib.compress(bytes(side * (1 + side // 8)), 1)
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def zipped(name, piece, times):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zip_:
        zip_.writestr(name, piece * times)
    return data.getvalue()


def polygon(points):
    return '{"type": "Polygon", "coordinates": [[' + points + "]]}"


def billion_units(ruleset):
    data = data_of(to_yaml(sound_scenario(ruleset)))
    data["players"][0]["forces"] = {data["map"]["regions"][0]["id"]: {"infantry": 10**9}}
    return text_of(data)


def with_state(ruleset, key, value):
    head, mark, state = to_yaml(sound_game(ruleset)).partition("\nstate:")
    return head + mark + re.sub(rf"\b{key}: [0-9]+", f"{key}: {value}", state, count=1)


def svg_uses():
    groups = (f'<g id="a{n}">' + f'<use href="#a{n - 1}"/>' * 9 + "</g>" for n in range(1, 12))
    return SVG.format('<rect id="a0" width="9" height="9"/>' + "".join(groups))


def svg_entities():
    entities = "".join(f'<!ENTITY a{n} "{f"&a{n - 1};" * 9}">' for n in range(1, 12))
    return f'<!DOCTYPE svg [<!ENTITY a0 "x">{entities}]>' + SVG.format("&a11;")


def shapefile_points():
    """One polygon of eight bytes, which claims to have two thousand million points."""
    record = struct.pack("<i4d3i", 5, 0, 0, 1, 1, 1, 2 * 10**9, 0) + bytes(8)
    head = struct.pack(">7i", 9994, 0, 0, 0, 0, 0, 0) + struct.pack("<2i8d", 1000, 5, *[0] * 8)
    return head + struct.pack(">2i", 1, len(record) // 2) + record


def topojson_arcs():
    shape = {"type": "Polygon", "arcs": [[0] * 100_000]}
    arcs = [[[n, n % 2] for n in range(10_000)]]
    return json.dumps({"type": "Topology", "arcs": arcs, "objects": {"a": shape}})


CASES = {
    "65-megabytes.yaml": lambda: MAP + "#" * (65 << 20),
    "aliases.yaml": lambda: f"{MAP}more:\n{ALIASES}",
    "aliases-in-history.yaml": lambda: f"{GAME}history:\n{ALIASES}",
    "aliases-in-drafts.yaml": lambda: f"{GAME}drafts:\n red:\n  " + ALIASES.replace("\n", "\n  "),
    "merges.yaml": lambda: f"{MAP}more:\n{MERGES}",
    "nested-brackets.yaml": lambda: f"{MAP}more: " + "[" * 10**7,
    "nested-dashes.yaml": lambda: f"{GAME}history:\n" + "- " * 10**7,
    "values.yaml": lambda: f"{MAP}more: [{'0, ' * 10**7}]",
    "values-in-lines.yaml": lambda: f"{MAP}more:\n" + "- []\n" * 10**7,
    "broken-after-blank-lines.yaml": lambda: MAP + "  \n" * 2 * 10**7 + "\ta: [",
    "regions.yaml": lambda: f"{MAP}regions:\n" + "- {id: a, shape: POINT (0 0)}\n" * 20_001,
    "vertices.yaml": lambda: f"{MAP}regions:\n- id: a\n  shape: POLYGON (({'1 2,' * 10**7}1 2))",
    "picture.yaml": lambda: (
        f"{THREE_FIELDS}background: {{width: 1e308, image: {b64encode(png(30_000)).decode()}}}"
    ),
    "nan.yaml": lambda: THREE_FIELDS.replace("100 0,", "NaN 0,"),
    "1e308.yaml": lambda: THREE_FIELDS.replace("100 0,", "1e308 0,"),
    **{f"billion-units-{it}.yaml": partial(billion_units, it) for it in rulesets()},
    "billion-units-in-a-game.yaml": partial(with_state, "great-war", "infantry", 10**9),
    "nan-in-a-game.yaml": partial(with_state, "districts", "round", ".nan"),
    "1e308-in-a-game.yaml": partial(with_state, "sc", "money", "1e308"),
    "nested.autosave": lambda: '{"type":"snapshot","history":[{"action":' + "[" * 10**7,
    "aliases.autosave": lambda: json.dumps(
        {"type": "snapshot", "version": 1, "game": f"{GAME}history:\n{ALIASES}", "history": []}
    ),
    "30000-pixels.png": lambda: png(30_000),
    "12000-pixels.png": lambda: png(12_000),
    "bomb.zip": lambda: zipped("a.geojson", b" ", 100 << 20),
    "lists.zip": lambda: zipped("a.geojson", b'{"features":[' + b"[]," * 2 * 10**7 + b"0]}", 1),
    "vertices.zip": lambda: zipped("polygons.txt", b"A < " + b"(1,2) " * 6 * 10**6 + b">", 1),
    "regions.zip": lambda: zipped("polygons.txt", b"A < (0,0) (0,1) (1,1) >\n", 10**6),
    "nested.geojson": lambda: "[" * 10**7,
    "vertices.geojson": lambda: polygon("[1.5,2.5]," * 6 * 10**6 + "[0,0]"),
    "regions.geojson": lambda: "\n".join([polygon("[0,0],[0,1],[1,1],[0,0]")] * 500_000),
    "nan.geojson": lambda: polygon("[0,0],[0,NaN],[1,1],[0,0]"),
    "1e308.geojson": lambda: polygon("[0,0],[0,1e308],[-1e308,1],[0,0]"),
    "arcs.topojson": topojson_arcs,
    "vertices.kml": lambda: KML.format(PLACEMARK.format("1,2,0 " * 6 * 10**6)),
    "regions.kml": lambda: KML.format(PLACEMARK.format("0,0 0,1 1,1") * 300_000),
    "nested.kml": lambda: KML.format("<Folder>" * 10**6),
    "entities.kml": lambda: svg_entities().replace("svg", "kml"),
    "bomb.kmz": lambda: zipped("doc.kml", b" ", 100 << 20),
    "vertices.shp": shapefile_points,
    "countries.map": lambda: "[countries]\n" + "1 A 0 1 1\n" * 6 * 10**6,
    "entities.svg": svg_entities,
    "uses.svg": svg_uses,
    "nested.svg": lambda: SVG.format("<g>" * 10**6),
    "elements.svg": lambda: SVG.format("<g/>" * 10**7),
    "vertices.svg": lambda: SVG.format(f'<path d="M0 0{"l1 2" * 6 * 10**6}z"/>'),
    "regions.svg": lambda: SVG.format('<rect width="9" height="9"/>' * 10**6),
}


def write(path):
    data = CASES[path.name]()
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return 0


def read(path):
    """0 if it is refused in words."""
    resource.setrlimit(resource.RLIMIT_DATA, (BYTES, BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (5 * SECONDS, 5 * SECONDS))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    said = io.StringIO()
    with redirect_stderr(said), redirect_stdout(said):
        if path.suffix == ".autosave":
            try:
                status = not read_journal(path)
            except MarchlandError as error:
                status = 1
                print(error)
        elif path.suffix == ".yaml":
            status = main(["check", str(path)])
        else:
            status = main(["import", str(path), "-o", f"{path}.yaml"])
    print(said.getvalue().replace(str(path.parent), "").partition("\n")[0][:150])
    return int(status != 1 or bool(re.search("memory|fault in March", said.getvalue())))


def apart(work, path):
    if not (child := os.fork()):
        status = 1
        try:
            status = work(path)
        except Exception as error:
            print(f"{path.name}: {error!r:.150}")
        finally:
            sys.stdout.flush()
            os._exit(status)
    return os.wait4(child, 0)[1:]


if __name__ == "__main__":
    failures = 0
    for name in sys.argv[1:] or CASES:
        with TemporaryDirectory() as folder:
            apart(write, Path(folder, name))
            status, used = apart(read, Path(folder, name))
        seconds = used.ru_utime + used.ru_stime
        failures += (has_failed := bool(status) or seconds > SECONDS)
        verdict = f"FAILED {name}" if has_failed else "ok"
        print(f"    {verdict}: {seconds:.2f} s, {used.ru_maxrss >> 10} MB", flush=True)
    sys.exit(bool(failures))
