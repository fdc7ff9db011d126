"""The detail layers that the base layer paints, and what each must provide."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol

from PySide6.QtGui import QPainter

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds
from marchland.render.decorations.layer import DecorationLayer
from marchland.render.layers.fog import FogLayer
from marchland.render.layers.real_borders import RealBordersLayer
from marchland.render.nature.relief_layer import ReliefLayer
from marchland.render.nature.river_layer import RiverLayer
from marchland.render.nature.terrain_layer import TerrainLayer
from marchland.render.scene import Scene
from marchland.render.viewport import Viewport


class DetailLayer(Protocol):
    """Something drawn with the regions, such as relief or decorations.

    It is made anew for every scene as `Layer(scene, earlier)`, which must be quick. `earlier` is its
    predecessor, or None. A change of `Scene.look` or `Scene.hidden` redraws everything anyway.
    """

    @property
    def damage(self) -> Floats | None:
        """Rows of left, top, right, bottom in map units where it differs from `earlier`.

        None means everywhere. Drawing may reach `PAINT_MARGIN` pixels beyond a box.
        """

    @property
    def is_blank(self) -> bool:
        """Whether it has nothing to paint anywhere."""

    def paint_in_steps(
        self, painter: QPainter, viewport: Viewport, bounds: Bounds
    ) -> Iterator[None]:
        """Paint at least `bounds`, yielding every millisecond or so.

        The painter is in map coordinates, and is restored afterwards. On a map that wraps this is
        called for each repetition in or next to the view, so `bounds` may miss the map.
        """


DetailLayerClass = Callable[[Scene, Any], DetailLayer]

# Each from the bottom up. The first lie on the land's fill, under owners' bands and borders.
OVER_FILL: list[DetailLayerClass] = [ReliefLayer, RiverLayer, TerrainLayer, RealBordersLayer]

# These lie over borders and links, under the frame.
OVER_BORDERS: list[DetailLayerClass] = [DecorationLayer, FogLayer]
