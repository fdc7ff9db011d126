from PySide6.QtCore import QObject, Signal

from marchland.engine.position import Piece
from marchland.engine.scenario import Player
from marchland.ui.document import Document


class Brush(QObject):
    """For which player, and with which unit, the setup tools paint."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._player = self._piece = ""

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

    def choose_player(self, player: str) -> None:
        if player != self._player:
            self._player = player
            self.changed.emit()

    def choose_piece(self, piece: str) -> None:
        self._piece = piece
        self.changed.emit()
