"""Runs and times processes, and makes the test map in the forms that each program reads."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median
from time import perf_counter

import shapely
from msgspec.structs import replace

from marchland import api
from marchland.files.storage import load, save
from marchland.geometry.shape_generators import hexagons
from marchland.geometry.shapes import polygons_of
from marchland.lab.playout import Playout
from marchland.mapping.model import Map, Region
from marchland.mapping.style import MapStyle

MARCHLAND = (sys.executable, "-m", "marchland")


@dataclass
class Bench:
    source: Path
    folder: Path
    runs: int
    is_cpu: bool
    game: Path | None
    style: str

    def run(self, *command):
        """What it prints. Python may keep its bytecode, as it does once installed."""
        environment = os.environ | {
            "QT_QPA_PLATFORM": "offscreen",
            "MARCHLAND_HOME": str(self.folder / "home"),
            "PYTHONDONTWRITEBYTECODE": "",
            "BENCH_CLOCK": "process_time" if self.is_cpu else "perf_counter",
        }
        done = subprocess.run(
            list(map(str, command)), env=environment, capture_output=True, text=True
        )
        if done.returncode:
            sys.exit(f"{command[0]} failed:\n{done.stderr[-2000:]}")
        return done.stdout

    def seconds(self, *command):
        def now():
            return sum(os.times()[2:4]) if self.is_cpu else perf_counter()

        began = now()
        self.run(*command)
        return {"seconds": now() - began}

    def figures(self, *command):
        return json.loads(self.run(*command).splitlines()[-1])

    def in_window(self, script, *arguments):
        return self.figures(sys.executable, "-m", f"{__package__}.{script}", *arguments)

    def in_turn(self, *measures):
        """The median figures of each. A measure that is None gives None."""
        rounds = [[each and each() for each in measures] for _ in range(self.runs)]
        return [
            results[0] and {key: median(result[key] for result in results) for key in results[0]}
            for results in zip(*rounds, strict=True)
        ]

    @cached_property
    def map(self):
        self.run(*MARCHLAND, "import", self.source, "-o", self.folder / "test.map.yaml")
        return replace(load(self.folder / "test.map.yaml").content, style=MapStyle(base=self.style))

    @cached_property
    def map_file(self):
        save(self.map, self.folder / "styled.map.yaml")
        return self.folder / "styled.map.yaml"

    def test_map_in(self, style):
        save(
            replace(self.map, style=MapStyle(base=style)), path := self.folder / f"{style}.map.yaml"
        )
        return path

    def europe_in(self, style):
        """The SC game after four rounds of bots, with its owners and counters."""
        scenario = api.load("sc-europe")
        scenario = replace(scenario, map=replace(scenario.map, style=MapStyle(base=style)))
        playout = Playout(scenario, {player.id: "steady" for player in scenario.seats}, 1)
        playout.play(4, recorded=True)
        save(playout.game, path := self.folder / f"{style}.game.yaml")
        return path

    @cached_property
    def centre(self):
        """The point where the benchmark zooms in and makes its edits."""
        from tests.benchmarks.speed.window import central_regions

        return central_regions(self.map)[0].shape.centroid

    @cached_property
    def tenth_file(self):
        """The tenth of the regions that are nearest to the centre."""
        near = sorted(self.map.regions, key=lambda it: it.shape.envelope.distance(self.centre))
        ids = {region.id for region in near[: len(near) // 10]}
        regions = tuple(region for region in self.map.regions if region.id in ids)
        save(replace(self.map, regions=regions, wrap=None), self.folder / "tenth.map.yaml")
        return self.folder / "tenth.map.yaml"

    @cached_property
    def hex_file(self):
        """Nearly as many regions as a map may have."""
        cells = enumerate(hexagons(140, 140, 3000))
        regions = tuple(Region(id=f"h{number}", points=1, shape=cell) for number, cell in cells)
        save(Map(regions=regions), self.folder / "hexes.map.yaml")
        return self.folder / "hexes.map.yaml"

    @cached_property
    def flat_geojson(self):
        """Already projected, so that QGIS too has only to read and draw."""
        features = [
            {
                "type": "Feature",
                "properties": {"name": region.name},
                "geometry": shapely.transform(
                    region.shape, lambda p: p * (1, -1)
                ).__geo_interface__,
            }
            for region in self.map.regions
        ]
        path = self.folder / "flat.geojson"
        path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
        return path

    @cached_property
    def tmx(self):
        """A polygon object for each part, on a map 1600 pixels wide."""
        left, top, right, bottom = self.map.bounds
        scale, objects = 1600 / (right - left), []
        for shape in self.map.shapes:
            for part in polygons_of(shape):
                ring = (shapely.get_coordinates(part.exterior)[:-1] - (left, top)) * scale
                points = " ".join(f"{x:.3f},{y:.3f}" for x, y in ring.tolist())
                objects.append(
                    f'<object id="{len(objects) + 1}" x="0" y="0"><polygon points="{points}"/></object>'
                )
        path = self.folder / "test.tmx"
        path.write_text(
            f'<map version="1.8" orientation="orthogonal" width="100" tilewidth="16" tileheight="16"'
            f' height="{round((bottom - top) * scale / 16)}"><objectgroup id="1" name="regions">'
            f"{''.join(objects)}</objectgroup></map>"
        )
        return path
