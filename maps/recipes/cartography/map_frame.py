"""The rectangle that a map is drawn on, and where the Earth falls on it."""

import numpy as np
import pyproj
import shapely
from numpy.typing import NDArray

from marchland.geometry.shapes import Point, Shape, to_grid
from marchland.mapping.model import Projection


class MapFrame:
    def __init__(self, projection: Projection, size: tuple[float, float]) -> None:
        self.width, self.height = size
        self.rectangle = shapely.box(0, 0, *size)
        self._projection = projection
        self._transformer = pyproj.Transformer.from_crs("EPSG:4326", projection.crs, always_xy=True)

    def projected(self, shape: Shape) -> Shape:
        return shapely.transform(shape, self._coordinates)

    def point(self, place: Point) -> Point:
        x, y = self._coordinates(np.array([place]))[0].tolist()
        return to_grid((x, y))

    def _coordinates(self, places: NDArray[np.float64]) -> NDArray[np.float64]:
        east, north = self._transformer.transform(places[:, 0].tolist(), places[:, 1].tolist())
        (left, top), scale = self._projection.origin, self._projection.scale
        return np.column_stack([np.subtract(east, left) / scale, np.subtract(top, north) / scale])
