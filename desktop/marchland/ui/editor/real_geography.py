"""Loads the real provinces and rivers under the open map, when something needs them."""

import numpy as np
import shapely
from PySide6.QtCore import QObject, Signal

from marchland.geometry.shapes import as_array
from marchland.geometry.topology.line_network import LineNetwork, with_gaps_bridged
from marchland.mapping.atlas.data import Year
from marchland.mapping.atlas.real_provinces import Place, RealProvinces, place_of, real_provinces
from marchland.mapping.model import Map, Projection
from marchland.render.nature.georeference import georeference_of, projected_rivers
from marchland.render.nature.river_layer import last_rank_at
from marchland.render.scene import RealBorders
from marchland.ui.documents.document import Document
from marchland.ui.progress_dialog import wait_with_progress
from marchland.ui.tasks import Task

# Only the rivers that show when the whole map is this many pixels wide are snapped to.
_WHOLE_MAP_PIXELS = 1200
# In metres. The stretches of one river do not always quite meet.
_WIDEST_GAP = 4000


def _load(map_: Map, place: Place) -> tuple[RealProvinces, RealBorders]:
    real, rivers = real_provinces(place), as_array([])
    if georeference := georeference_of(map_):
        left, _, right, _ = place.bounds
        lines, ranks, boxes = projected_rivers(georeference, map_.seam)
        near = np.flatnonzero(
            shapely.intersects(shapely.box(*boxes.rows.T), shapely.box(*place.bounds))
        )
        shown = near[ranks[near] < last_rank_at(place.scale * (right - left) / _WHOLE_MAP_PIXELS)]
        joined = shapely.line_merge(shapely.MultiLineString([lines[index] for index in shown]))
        parts = as_array(shapely.get_parts(shapely.clip_by_rect(joined, *place.bounds)))
        rivers = with_gaps_bridged(parts, _WIDEST_GAP / place.scale)
    return real, RealBorders(real.country_borders, LineNetwork(rivers), real.province_borders)


class RealGeography(QObject):
    """The real geography of the document's map. Nothing is loaded until it is wanted."""

    changed = Signal()

    def __init__(self, parent: QObject, document: Document) -> None:
        super().__init__(parent)
        self._document = document
        self._is_wanted = False
        self.year: Year = None
        self._projection: Projection | None = None
        self._place: Place | None = None
        self._borders: RealBorders | None = None
        self.provinces: RealProvinces | None = None
        # Why they could not be loaded.
        self.error = ""
        self._task = Task(self)
        self._task.succeeded.connect(self._keep)
        self._task.failed.connect(self._keep_error)
        document.changed.connect(self._follow_map)

    @property
    def borders(self) -> RealBorders | None:
        """The lines to show and snap to, or None while they are not wanted or not ready."""
        return self._borders if self._is_wanted else None

    def set_wanted(self, is_wanted: bool) -> None:
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            self._follow_map()
            self.changed.emit()

    def set_year(self, year: Year) -> None:
        self.year = year
        self._follow_map()
        self.changed.emit()

    def wait(self) -> RealProvinces | None:
        """Return the provinces once they are loaded, or None if that fails or the user cancels."""
        if not wait_with_progress("Reading the atlas", self._task):
            self._place = None
            self._follow_map()
            return None
        return self.provinces

    def _follow_map(self) -> None:
        map_ = self._document.map
        if map_.projection != self._projection:
            # A file does not say whose borders it has, but its name mostly does.
            self._projection = map_.projection
            self.year = 1914 if "1914" in map_.name or "Great War" in map_.name else None
        if (place := place_of(map_, self.year)) == self._place:
            return
        self._task.cancel()
        # If only the bounds have changed, the old lines still lie in the right place meanwhile.
        if not (
            place
            and self._place
            and place._replace(bounds=self._place.bounds) == self._place
            and self._is_wanted
        ):
            had_any, self.provinces, self._borders = bool(self._borders), None, None
            if had_any:
                self.changed.emit()
        self._place, self.error = place if self._is_wanted else None, ""
        if self._place:
            self._task.run(_load, map_, self._place)

    def _keep(self, loaded: tuple[RealProvinces, RealBorders]) -> None:
        self.provinces, self._borders = loaded
        self.changed.emit()

    def _keep_error(self, error: str) -> None:
        self.provinces, self._borders, self.error = None, None, error
        self.changed.emit()
