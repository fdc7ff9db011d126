"""The controls that say where bought ships and emplaced units appear."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from marchland.rulesets.sc.rules import economy
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.tables import UnitType
from marchland.ui.widgets.factories import column, framed, label, row
from marchland.ui.widgets.inputs import Combo


class _Slot(NamedTuple):
    """The place of one unit that is placed when bought, or else of all new troops of its `kind`.

    With no `kind` it is that of all new ships.
    """

    kind: UnitType | None
    combo: Combo
    row: QWidget


class PurchasePlacement(QWidget):
    """Where a purchase will appear. A click on the map sets the place that was asked for last."""

    changed = Signal()

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board, self._player = board, board.state.player
        self._slots: dict[tuple[str, int], _Slot] = {}
        # The slots that the next clicks go to. The last one stays, so that a click can be corrected.
        self._queue: list[_Slot] = []
        self._basket: Mapping[str, int] = {}
        self._rows = column(spacing=4)
        self.setLayout(self._rows)

    def _choices(self, kind: UnitType | None) -> Sequence[str]:
        """Return the regions in which a unit, or with None a ship, may appear, the default first."""
        board = self._board
        if kind is None:
            return economy.harbours(board, self._player)
        sites = set(economy.sites_for(board, self._player, kind))
        near = board.static.nearest_first(board.state.powers[self._player].headquarters)
        return list(dict.fromkeys([*filter(sites.__contains__, near), *sorted(sites)]))

    def has_room_for(self, kind: UnitType) -> bool:
        if kind.emplaced:
            return bool(self._choices(kind))
        return kind.kind != "sea" or bool(self._choices(None))

    def follow(self, basket: Mapping[str, int]) -> None:
        self._basket = basket
        wanted: dict[tuple[str, int], UnitType | None] = {}
        for id_, count in basket.items():
            kind = self._board.static.types[id_]
            if kind.emplaced:
                wanted |= {(id_, number): kind for number in range(count)}
            elif count and kind.kind == "sea":
                wanted["", 0] = None
            elif count and len(self._choices(kind)) > 1:
                wanted[id_, 0] = kind
        for key in self._slots.keys() - wanted.keys():
            gone = self._slots.pop(key).row
            gone.hide()
            gone.deleteLater()
        queue = [slot for slot in self._queue if slot in self._slots.values()]
        if fresh := [
            self._add(key, kind) for key, kind in wanted.items() if key not in self._slots
        ]:
            queue = [
                s for s in queue if s.kind is fresh[0].kind and not s.combo.currentIndex()
            ] + fresh
        self._queue = queue or list(self._slots.values())[-1:]
        self.setVisible(bool(self._slots))
        self.changed.emit()

    def _add(self, key: tuple[str, int], kind: UnitType | None) -> _Slot:
        board, text = self._board, "Ships appear in"
        if kind:
            text = f"{kind.title if kind.emplaced else kind.titles} in"
        combo = Combo(
            (
                place,
                board.static.places[place]
                + " (enemy there)" * bool(board.enemies(place, self._player)),
            )
            for place in self._choices(kind)
        )
        combo.setAccessibleName(text)
        combo.currentIndexChanged.connect(lambda: self.changed.emit())
        self._slots[key] = slot = _Slot(kind, combo, framed(row(label(text), combo)))
        self._rows.addWidget(slot.row)
        return slot

    @property
    def harbour(self) -> str:
        return next((s.combo.currentData() for s in self._slots.values() if not s.kind), "")

    @property
    def sites(self) -> dict[str, tuple[str, ...]]:
        sites: dict[str, tuple[str, ...]] = {}
        for kind, combo, _ in self._slots.values():
            if kind:
                count = 1 if kind.emplaced else self._basket[kind.id]
                sites[kind.id] = sites.get(kind.id, ()) + (combo.currentData(),) * count
        return sites

    @property
    def chosen(self) -> list[str]:
        return [slot.combo.currentData() for slot in self._slots.values()]

    @property
    def offered(self) -> list[str]:
        if not self._queue or (combo := self._queue[0].combo).count() == 1:
            return []
        return [combo.itemData(index) for index in range(combo.count())]

    @property
    def hint(self) -> str:
        if not self.offered:
            return ""
        if kind := self._queue[0].kind:
            what = f"put the {kind.noun}" if kind.emplaced else f"build the {kind.nouns}"
            return f"Click a lit region to {what} there"
        return "Click a lit sea to launch the ships there"

    def choose(self, region: str) -> None:
        slot = self._queue.pop(0) if len(self._queue) > 1 else self._queue[0]
        slot.combo.choose(region)
        self.changed.emit()

    def why_not(self, region: str) -> str:
        kind = self._queue[0].kind if self._queue else None
        return economy.why_no_site(self._board, self._player, kind, region) if kind else ""
