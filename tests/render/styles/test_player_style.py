"""Players differ to an eye that sees no colour."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtGui import QImage

from marchland.engine.interface.map_position import Position
from marchland.mapping.model import Map
from marchland.mapping.palette import COLOURS
from marchland.render.scene import Scene
from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.region_style import RegionStyle, fill_brush
from marchland.render.styles.theme import DARK, LIGHT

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
