"""Rebuilds assets/geography: python maps/recipes/geography.py DATA_FOLDER"""

import argparse
import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import shapely
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QImageWriter, QPainter
from shapely.geometry import shape

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Shape
from marchland.mapping import landforms
from marchland.mapping.landforms import Landform
from marchland.render.nature import earth_data
from marchland.render.nature.earth_data import FLAT, FOLDER, SHADE_TILE, Greys, greys_of
from marchland.render.offscreen import start_offscreen
from marchland.render.qt_paths import path_of

LANDFORM_ROWS = 1350
MOST_RIVER_POINTS = 40
ROCK_SIDE = 512
# Natural Earth has no forests, and calls the wooded Canadian Shield tundra. These go by name.
TUNDRAS = ("Barren Grounds", "Bolshezemelskaya Tundra")
JUNGLES, JUNGLE_LATITUDE = ("Amazon basin", "Congo basin", "Selva"), 11
# Its deserts include farmland and scrub, and leave gaps in Arabia and Australia.
NOT_DESERTS = ("Punjab", "Caatinga")
DRY_LANDS = (
    "POLYGON ((36 31, 41 34, 45 31, 48 30, 57 24, 59 21, 53 17, 46 15, 42 20, 36 27, 36 31))",
    "POLYGON ((114 -23, 121 -19, 134 -18, 140 -22, 143 -28, 141 -32, 134 -31, 123 -31, 115 -27, 114 -23))",
)
# A rough line, north of which no trees grow.
TREE_LINE_EAST = (-180, -160, -135, -95, -60, -40, -15, 20, 60, 100, 160, 180)
TREE_LINE_NORTH = (62, 66, 68, 59, 57, 59, 64, 70, 67, 71, 68, 62)


def features(path: Path) -> Iterator[tuple[dict[str, str], Shape]]:
    for feature in json.loads(path.read_text(encoding="utf-8"))["features"]:
        if feature["geometry"]:
            yield feature["properties"], shape(feature["geometry"])


def encode(greys: Greys, kind: bytes, quality: int) -> bytes:
    height, width = greys.shape
    pixels, buffer = greys.tobytes(), QBuffer()
    writer = QImageWriter(buffer, kind)
    writer.setQuality(quality)
    writer.setOptimizedWrite(True)
    writer.write(QImage(pixels, width, height, width, QImage.Format.Format_Grayscale8))
    return bytes(buffer.data().data())


def to_greys(values: Floats) -> Greys:
    return np.asarray(np.rint(values + FLAT).clip(0, 255), np.uint8)


def shrink(values: Floats, factor: int) -> Floats:
    rows = len(values)
    return np.asarray(values.reshape(rows // factor, factor, -1, factor).mean(axis=(1, 3)))


def blur(values: Floats, times: int) -> Floats:
    for axis in (0, 1) * times:
        values = (np.roll(values, 1, axis) + 2 * values + np.roll(values, -1, axis)) / 4
    return values


def write_hill_shade(shade: Floats) -> None:
    # Rugged land is a little darker, so that a range reads as one mass.
    mass = 0.42 * (blur(np.abs(shade), 10) - 7).clip(0)
    with zipfile.ZipFile(FOLDER / "hill-shade.zip", "w") as tiles:
        for level in range(earth_data.SHADE_LEVELS):
            # Averaging takes contrast away, and ranges must still show from afar.
            shade, mass = (shrink(shade, 2) * 1.25, shrink(mass, 2)) if level else (shade, mass)
            greys = to_greys(shade + 0.6 * (shade - blur(shade, 1)) - mass)
            for row, band in enumerate(np.split(greys, len(greys) // SHADE_TILE)):
                for column, tile in enumerate(np.hsplit(band, band.shape[1] // SHADE_TILE)):
                    if np.ptp(tile) > 4:
                        name = zipfile.ZipInfo(f"{level}/{column}-{row}.jpg")
                        tiles.writestr(name, encode(tile, b"jpg", 80))


def mask_of(shapes: list[Shape]) -> Greys:
    image = QImage(2 * LANDFORM_ROWS, LANDFORM_ROWS, QImage.Format.Format_Grayscale8)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        painter.scale(LANDFORM_ROWS / 180, -LANDFORM_ROWS / 180)
        painter.translate(180, -90)
        for each in shapes:
            painter.fillPath(path_of(each), QColor("white"))
    return greys_of(image)


def write_landforms(folder: Path, shade: Floats) -> None:
    """Classify the land by how rugged it is, since the outlines of ranges are only rough."""
    outlines = [
        (row, outline)
        for row, outline in features(folder / "landforms-10m.geojson")
        if row["name"] not in NOT_DESERTS
    ]

    def within(*kinds: str) -> Greys:
        return mask_of([each for row, each in outlines if {row["type"], row["name"]} & {*kinds}])

    ruggedness = np.sqrt(blur(shrink(shade**2, len(shade) // LANDFORM_ROWS), 2))
    ruggedness *= np.where(within("Range/mtn"), 1.25, 0.8)
    land = mask_of([outline for _, outline in features(folder / "countries-50m.geojson")])
    longitudes, latitudes = np.meshgrid(
        np.linspace(-180, 180, 2 * LANDFORM_ROWS), np.linspace(90, -90, LANDFORM_ROWS)
    )
    tree_line = np.interp(longitudes, TREE_LINE_EAST, TREE_LINE_NORTH)
    classes = {
        Landform.SEA: land == 0,
        Landform.PEAKS: ruggedness > 62,
        Landform.MOUNTAINS: ruggedness > 37,
        Landform.HILLS: ruggedness > 23,
        Landform.MARSH: within("Wetlands") > 0,
        Landform.DESERT: (within("Desert") | mask_of(list(map(shapely.from_wkt, DRY_LANDS)))) > 0,
        Landform.TUNDRA: (within(*TUNDRAS) > 0) | (latitudes > tree_line),
        Landform.JUNGLE: (within(*JUNGLES) > 0) & (np.abs(latitudes) < JUNGLE_LATITUDE),
    }
    grid = np.select(list(classes.values()), list(classes), Landform.PLAIN).astype(np.uint8)
    print("landforms", np.bincount(grid.ravel()))
    np.savez_compressed(landforms.FILE, grid=grid)


def write_rock_texture() -> None:
    """Shade ridged noise. Noise that is made from a spectrum repeats seamlessly."""
    random, waves = np.random.default_rng(1), np.fft.fftfreq(ROCK_SIDE)
    frequency, heights = np.hypot(*np.meshgrid(waves, waves)), np.zeros((ROCK_SIDE, ROCK_SIDE))
    for length in (32, 16, 8):
        band = np.exp(-((frequency * length) ** 2)) * frequency
        field = np.fft.ifft2(np.fft.fft2(random.normal(size=heights.shape)) * band).real
        heights -= np.abs(field / field.std()) * length**0.9
    slopes = np.roll(heights, (-1, -1), (0, 1)) - heights
    (FOLDER / "rock.png").write_bytes(encode(to_greys(slopes / slopes.std() * 40), b"png", 0))


def write_rivers(folder: Path) -> None:
    stretches, ranks = [], []
    for row, river in features(folder / "rivers-10m.geojson"):
        for line in shapely.get_parts(shapely.line_merge(river)) if row["type"] != "Canal" else ():
            points = shapely.get_coordinates(line.simplify(0.008).segmentize(0.5))
            for start in range(0, len(points) - 1, MOST_RIVER_POINTS - 1):
                stretches.append(points[start : start + MOST_RIVER_POINTS])
                ranks.append(row["rank"])
    whole = np.rint(np.concatenate(stretches).T * earth_data.RIVER_STEPS_A_DEGREE)
    np.savez_compressed(
        FOLDER / "rivers.npz",
        steps=np.diff(whole, prepend=0).astype(np.int32),
        counts=np.array(list(map(len, stretches)), np.uint8),
        ranks=np.array(ranks, np.uint8),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="Natural Earth as GeoJSON, and relief.jpg")
    folder = parser.parse_args().data
    start_offscreen()
    QImageReader.setAllocationLimit(0)
    shade = greys_of(QImage(str(folder / "relief.jpg"))).astype(float) - FLAT
    FOLDER.mkdir(exist_ok=True)
    write_hill_shade(shade)
    write_landforms(folder, shade)
    write_rock_texture()
    write_rivers(folder)


if __name__ == "__main__":
    main()
