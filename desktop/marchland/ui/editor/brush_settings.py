"""The player, unit and zone that the brushes paint with."""

from PySide6.QtCore import QObject, Signal

from marchland.engine.interface.map_position import Piece
from marchland.engine.scenario import Player
from marchland.mapping.edits.zone_sets import main_zone_set
from marchland.mapping.model import Zone
from marchland.ui.documents.document import Document


class BrushSettings(QObject):
    """The current choices, each falling back to the first that the document has."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._player = self._piece = self._zone = ""
        self._zone_set: str | None = None

    @property
    def player(self) -> Player | None:
        scenario = self._document.scenario
        return scenario.by_id.get(self._player) or next(iter(scenario.players), None)

    @property
    def pieces(self) -> list[Piece]:
        ruleset = self._document.ruleset
        return list(ruleset.pieces(self._document.scenario)) if ruleset else []

    @property
    def piece(self) -> Piece | None:
        pieces = self.pieces
        return next(
            (piece for piece in pieces if piece.id == self._piece), next(iter(pieces), None)
        )

    @property
    def zone_set(self) -> str:
        """The zone set on show, which new zones join: that of the chosen zone, while it exists."""
        map_ = self._document.map
        sets = {zone.id: zone.set for zone in map_.zones}
        if self._zone in sets:
            return sets[self._zone]
        last = self._zone_set
        return last if last is not None and last in sets.values() else main_zone_set(map_)

    @property
    def zones(self) -> list[Zone]:
        """The zones of the set on show."""
        name = self.zone_set
        return [zone for zone in self._document.map.zones if zone.set == name]

    @property
    def zone(self) -> Zone | None:
        zones = self.zones
        return next((zone for zone in zones if zone.id == self._zone), next(iter(zones), None))

    def choose_zone(self, zone: str) -> None:
        if zone != self._zone:
            self._zone = zone
            self._zone_set = self.zone_set
            self.changed.emit()

    def choose_zone_set(self, name: str) -> None:
        if name != self.zone_set:
            self.choose_zone(next(it.id for it in self._document.map.zones if it.set == name))

    def choose_player(self, player: str) -> None:
        if player != self._player:
            self._player = player
            self.changed.emit()

    def choose_piece(self, piece: str) -> None:
        self._piece = piece
        self.changed.emit()
