"""Draws the pictures of docs/map-styles.md into docs/images."""

from pathlib import Path

import numpy as np
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage

from marchland import api
from marchland.files.formats import Content
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds, Point
from marchland.lab.playout import Playout
from marchland.mapping.generators import random_continent
from marchland.mapping.model import Background, Map
from marchland.mapping.style import Decoration, MapStyle, StyleName
from marchland.render.export.options import DrawingOptions
from marchland.render.export.png import png_of
from marchland.render.export.png_encoder import png_bytes
from marchland.render.offscreen import start_offscreen

IMAGES = Path(__file__).parents[2] / "docs" / "images"
WIDTH, JPEG_QUALITY = 1280, 66
EUROPE_CROP = (10, 75, 2300, 1517)
# The painted board's colours by height. The coast is at 0.
HEIGHT_COLOURS = {
    -1: (92, 148, 178),
    -0.4: (112, 176, 194),
    -0.001: (190, 228, 216),
    0: (240, 226, 176),
    0.2: (186, 206, 130),
    0.55: (134, 176, 110),
    0.9: (188, 184, 124),
    1.3: (178, 152, 124),
    1.75: (252, 250, 246),
}


def after_rounds(id_: str, rounds: int, seed: int, *decorations: Decoration) -> api.Game:
    """Return a shipped scenario as bots have played it."""
    scenario = api.load(id_)
    assert isinstance(scenario, api.Scenario)
    scenario = replace(scenario, map=replace(scenario.map, decorations=decorations))
    playout = Playout(scenario, {player.id: "steady" for player in scenario.seats}, seed)
    playout.play(rounds, recorded=True)
    assert playout.game
    return playout.game


def title(text: str, size: float, at: Point) -> Decoration:
    return Decoration(kind="title", text=text, size=size, path=(at,))


def compass(size: float, at: Point) -> Decoration:
    return Decoration(kind="compass", size=size, path=(at,))


def europe() -> api.Game:
    heading = title("Europe\nafter the fourth round", 40, (225, 190))
    return after_rounds("sc-europe", 4, 1, heading, compass(150, (150, 1110)))


def continent() -> Map:
    """Return the first random continent, decorated."""
    map_ = random_continent(30, 1)
    added = (
        title(map_.name, 30, (45, 560)),
        compass(95, (820, -20)),
        Decoration(kind="symbol", symbol="ship", size=46, path=((40, 330),)),
        Decoration(kind="symbol", symbol="sea-serpent", size=46, path=((170, -40),)),
    )
    return replace(map_, decorations=(*map_.decorations, *added))


def with_painted_board(map_: Map) -> Map:
    """Return the map on a picture of its land and ranges, such as an artist might paint."""
    assert map_.bounds
    left, top, right, bottom = map_.bounds
    step = (right - left) / WIDTH
    x, y = np.meshgrid(left + step * np.arange(WIDTH), np.arange(top, bottom, step))
    frequency = np.hypot(*np.meshgrid(*map(np.fft.fftfreq, x.shape[::-1])))

    def filtered(values: Floats, gain: Floats) -> Floats:
        return np.asarray(np.fft.ifft2(np.fft.fft2(values) * gain).real)

    def blurred(shape: shapely.Geometry, pixels: float) -> Floats:
        inside = np.asarray(shapely.contains_xy(shape, x, y), float)
        return filtered(inside, np.exp(-20 * (pixels * frequency) ** 2))

    land = shapely.union_all([it.shape for it in map_.regions if not it.is_water])
    strokes = [it for it in map_.decorations if it.kind == "terrain"]
    ranges = shapely.MultiLineString([it.path for it in strokes]).buffer(18)
    noise = filtered(np.random.default_rng(1).normal(size=x.shape), (frequency + 0.008) ** -2)
    noise /= noise.std()
    inland, peaks = blurred(land, 28), blurred(ranges, 16)
    above = (0.75 * inland - 0.2 + 0.09 * noise + peaks * (1.4 - 0.45 * np.abs(noise))).clip(0)
    below = (2 * inland - 0.9 + 0.04 * noise).clip(-1, -0.001)
    is_land = shapely.contains_xy(land, x, y)
    height = np.where(is_land, above, below)
    light = 1 + (1.6 * np.add(*np.gradient(above)) * is_land).clip(-0.3, 0.2)
    channels = [
        np.interp(height, list(HEIGHT_COLOURS), channel) * light
        for channel in zip(*HEIGHT_COLOURS.values(), strict=True)
    ]
    pixels = np.dstack(channels).clip(0, 255).astype(np.uint8)
    picture = QImage(pixels.data, WIDTH, len(pixels), QImage.Format.Format_RGB888)
    encoded = bytes(QByteArray(png_bytes(picture)).toBase64().data()).decode()
    return replace(
        map_,
        style=MapStyle(base="relief", typeface="serif"),
        background=Background(
            at=(left, top), width=right - left, opacity=1, board=True, image=encoded
        ),
        decorations=tuple(it for it in map_.decorations if it not in strokes),
    )


def draw(name: str, content: Content, style: StyleName, crop: Bounds | None = None) -> None:
    options = DrawingOptions(style=style, hidden=frozenset(["legend"]), crop=crop)
    image = QImage.fromData(png_of(content, WIDTH, options))
    image.save(str(IMAGES / f"{name}-{style}.jpg"), quality=JPEG_QUALITY)


if __name__ == "__main__":
    start_offscreen()
    game, world, island = europe(), after_rounds("sc-world", 4, 1), continent()
    styles: tuple[StyleName, ...] = ("relief", "antique")
    for style in styles:
        draw("europe", game, style, EUROPE_CROP)
        draw("world", world, style)
        draw("continent", island, style)
    draw("europe", game, "pencil", EUROPE_CROP)
    draw("painted-board", with_painted_board(island), "relief")
