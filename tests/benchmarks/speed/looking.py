"""Opens a file in the window, pans, zooms and exports it, and prints the seconds as JSON."""

import json
import os
import sys
from pathlib import Path
from statistics import median

from marchland.files.storage import load
from marchland.render.export.png import png_of
from tests.benchmarks.speed.editing import look_around
from tests.benchmarks.speed.window import Window, central_regions, clock, peak_memory


def first_drawings(user, centre):
    """At 2, 4, 8 and 16 times the scale, where nothing of a style is cached yet, and back."""
    canvas = user.canvas
    whole, times = canvas.viewport, []
    for factor in (2, 4, 8, 16):
        view = whole.zoomed(factor, whole.middle).centred_on(centre)
        times.append(user.timed(canvas.set_viewport, view))
        user.rest(0.2)
    user.timed(canvas.set_viewport, whole)
    return sum(times) / len(times)


def export(content):
    began = clock()
    png_of(content, 1600)
    return clock() - began


def main(path):
    user = Window()
    user.rest(0.5)
    user.timed(user.window.opener.open_path, Path(path))
    centre = central_regions(user.document.map)[0].anchor.point
    user.rest(2)
    figures = {"first": first_drawings(user, centre)} | look_around(user, centre)
    figures["memory"] = peak_memory()
    content = load(Path(path)).content
    figures["png"] = median(export(content) for _ in range(3))
    print(json.dumps(figures), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
