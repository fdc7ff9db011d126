"""Players differ to an eye that sees few colours or none."""

from itertools import combinations, product

import numpy as np
import pytest
import yaml
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from marchland.engine.interface.map_position import Position
from marchland.mapping.model import Map
from marchland.mapping.palette import COLOURS
from marchland.mapping.style import STYLE_NAMES, MapStyle
from marchland.render.scene import Scene
from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.region_style import RegionStyle, band_colour, fill_brush
from marchland.render.styles.theme import DARK, LIGHT
from marchland.resources import MAPS

pytestmark = pytest.mark.usefixtures("qapp")


def relief(theme, player_style, is_pale):
    """The greys of a player's land, less their mean, out of 255."""
    scene = Scene(Map(), theme, Position(), {"it": player_style}, is_hatched=True)
    brush = fill_brush(scene, RegionStyle("land", False, "it", is_pale, ""), 1)
    if not player_style.is_hatched:
        return np.zeros(100)
    tile = brush.textureImage().convertToFormat(QImage.Format_RGBX8888)
    greys = np.frombuffer(tile.constBits(), np.uint8).reshape(-1, 4) @ (0.299, 0.587, 0.114, 0)
    return greys - greys.mean()


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize("is_pale", [False, True])
def test_sixteen_seats_differ_by_hatching_in_any_colour(theme, is_pale):
    for colour in (*COLOURS.values(), "#ffffff", "#000000", "#f0cf1d"):
        seats = [relief(theme, PlayerStyle(colour, seat), is_pale) for seat in range(16)]
        assert min(np.ptp(first - second) for first, second in combinations(seats, 2)) > 18


# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
SIMULATIONS = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def seen_as(colour, simulation):
    """The colour in CIELAB, in which a distance of 2.3 is just noticeable."""
    rgb = np.array(QColor(colour).getRgbF()[:3])
    linear = np.where(rgb < 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    x, y, z = np.cbrt(TO_XYZ @ (SIMULATIONS[simulation] @ linear).clip(0, 1) / TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("simulation", SIMULATIONS)
def test_the_palette_tells_players_apart_for_the_colour_blind(simulation):
    for first, second in combinations(COLOURS, 2):
        difference = seen_as(COLOURS[first], simulation) - seen_as(COLOURS[second], simulation)
        assert np.linalg.norm(difference) > 15, (first, second)


def least_difference(colours):
    """Between any two of these colours, under the simulation that confuses them most."""
    seen = np.array([[seen_as(colour, it) for it in SIMULATIONS] for colour in colours])
    return min(np.linalg.norm(a - b, axis=1).min() for a, b in combinations(seen, 2))


def seat_colours(source):
    if source == "palette":
        return list(COLOURS.values())
    text = (MAPS / f"{source}.scenario.yaml").read_text("utf-8")
    # The map comes last, and takes long to read.
    players = yaml.load(text.split("\nmap:")[0], yaml.CSafeLoader)["players"]
    return [player["colour"] for player in players if not player.get("minor")]


@pytest.mark.parametrize(
    "source", ["palette", *sorted(it.name.split(".")[0] for it in MAPS.glob("*.scenario.yaml"))]
)
def test_counters_bands_and_land_tell_players_apart_for_the_colour_blind(source):
    colours = seat_colours(source)
    # Sixteen colours cannot be as far apart as eight.
    share = 1 if len(colours) <= 8 else 0.62
    assert least_difference(colours) > 15 * share
    assert least_difference(map(band_colour, colours)) > 12 * share
    styles = {colour: PlayerStyle(colour, 0) for colour in colours}
    for base, theme in product(STYLE_NAMES, (LIGHT, DARK)):
        scene = Scene(Map(style=MapStyle(base=base)), theme, Position(), styles)
        lands = [RegionStyle("land", False, owner, False, "") for owner in (*colours, "")]
        fills = [fill_brush(scene, it, 1).color() for it in lands]
        assert least_difference(fills) > 3.7 * share, base
        assert min(least_difference([it, scene.theme.sea]) for it in fills) > 3, base


def test_the_counters_of_eight_seats_differ_in_shape():
    def covered(seat):
        image = QImage(48, 24, QImage.Format_Grayscale8)
        image.fill(0)
        with QPainter(image) as painter:
            painter.fillPath(
                PlayerStyle("", seat).silhouette(QRectF(6, 3, 36, 18)), QColor("white")
            )
        return np.frombuffer(image.constBits(), np.uint8) > 0

    shapes = [covered(seat) for seat in range(8)]
    # By at least a column of pixels, in a counter that is 18 high.
    assert min((first != second).sum() for first, second in combinations(shapes, 2)) >= 18
