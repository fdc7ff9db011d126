"""Marchland against QGIS, Tiled and mapshaper, each in turn on the same polygons.

    python -m tests.benchmarks.speed PROVINCES.geojson [PART ...]

With --style the test map is drawn in that style. The part styles compares that one, or relief, with plain.
With --cpu the clock is CPU time, which a busy machine disturbs less. docs/dev/benchmarks.md says what
each line measures.
"""

import argparse
import os
import tempfile
from pathlib import Path

from marchland.mapping.style import STYLE_NAMES
from tests.benchmarks.speed import comparisons
from tests.benchmarks.speed.bench import Bench

PARTS = {
    "canvas": comparisons.canvas,
    "export": comparisons.export,
    "styles": comparisons.styles,
    "import": comparisons.import_,
    "start": comparisons.start,
    "upkeep": comparisons.upkeep,
    "long": comparisons.long_work,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("source", type=Path, help="GeoJSON in degrees")
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)} (all)")
    parser.add_argument("--cpu", action="store_true", help="measure CPU time")
    parser.add_argument("--runs", type=int, default=3, help="of which the median counts (3)")
    parser.add_argument("--game", type=Path, help="a long saved game, for upkeep")
    parser.add_argument("--style", choices=STYLE_NAMES, default="plain", help="of the map (plain)")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(
            arguments.source,
            Path(folder),
            arguments.runs,
            arguments.cpu,
            arguments.game,
            arguments.style,
        )
        for part in arguments.parts or PARTS:
            load = f", load average {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
            print(f"{part}{load}")
            PARTS[part](bench)


if __name__ == "__main__":
    main()
