from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from marchland.engine.scenario import MAX_STACK
from marchland.render.livery import liveries_of
from marchland.rulesets.sc import economy
from marchland.rulesets.sc.board import Board
from marchland.rulesets.sc.state import Action, Buy, MoveHeadquarters
from marchland.rulesets.sc.units import described
from marchland.ui.play.sc.unit_row import unit_row
from marchland.ui.widgets.basic import STRETCH, Combo, button, column, framed, label, row, tooltip
from marchland.ui.widgets.stepper import Stepper
from marchland.words import counted


class BuyPanel(QWidget):
    """The one buying screen. `basket` is changed in place, to outlast a move of the headquarters."""

    changed = Signal()

    def __init__(
        self, board: Board, player: str, basket: dict[str, int], play: Callable[[Action], object]
    ) -> None:
        super().__init__()
        self._board, self._basket, self._power = board, basket, board.state.powers[player]
        places, seas = board.world.places, economy.harbours(board, player)
        livery = liveries_of(board.world.scenario.players)[player]
        self._left = label(role="title")
        self.again = button("Same as last round", self._repeat)
        self._offer_repeat()
        parts = column(
            label("Buy units", "heading"), row(self._left, STRETCH, self.again), spacing=7
        )
        self.steppers: dict[str, Stepper] = {}
        for kind in board.world.types.values():
            if seas or kind.kind == "land":
                stepper = self.steppers[kind.id] = Stepper(f"{kind.titles} to buy")
                stepper.spin.valueChanged.connect(partial(self._order, kind.id))
                parts.addWidget(
                    unit_row(
                        kind, livery, f"{kind.title} · {counted(kind.price, 'point')}", "", stepper
                    )
                )
        self.sea = Combo(
            (sea, places[sea] + (" (enemy ships)" if board.enemies(sea, player) else ""))
            for sea in seas
        )
        self.sea.setAccessibleName("Where ships appear")
        self.sea.currentIndexChanged.connect(lambda: self.changed.emit())
        self._sea_row = framed(row(label("Ships appear in"), self.sea))
        self.headquarters = Combo(
            (region, places[region]) for region in board.held_homelands(player)
        )
        self.headquarters.setAccessibleName("Headquarters")
        self.headquarters.choose(self._power.headquarters)
        self.headquarters.activated.connect(
            lambda: (
                self.headquarters.currentData() == self._power.headquarters
                or play(MoveHeadquarters(self.headquarters.currentData()))
            )
        )
        if self.headquarters.count() > 1:
            parts.addLayout(row(label("Headquarters in"), self.headquarters))
        else:
            parts.addWidget(
                label(
                    f"Land units appear in {places[self._power.headquarters]}.", "muted", wrap=True
                )
            )
        parts.addWidget(self._sea_row)
        self.setLayout(parts)
        self._refresh()

    @property
    def purchase(self) -> Buy:
        units = {kind: count for kind, count in self._basket.items() if count}
        return Buy(units, self.sea.currentData() if self._has_ships() else "")

    @property
    def cost(self) -> int:
        return economy.cost_of(self._board, self._basket)

    @property
    def places(self) -> list[str]:
        """Where the purchase would appear."""
        return [self._power.headquarters, *([self.sea.currentData()] if self._has_ships() else [])]

    @property
    def can_afford_something(self) -> bool:
        return any(stepper.spin.maximum() for stepper in self.steppers.values())

    @property
    def offers_a_choice(self) -> bool:
        return self.can_afford_something or self.headquarters.count() > 1

    @property
    def other_seas(self) -> list[str]:
        """Where else the ships in the basket could appear."""
        seas = (self.sea.itemData(index) for index in range(self.sea.count()))
        return [sea for sea in seas if self._has_ships() and sea != self.sea.currentData()]

    def _has_ships(self) -> bool:
        return any(
            count and self._board.world.types[kind].kind == "sea"
            for kind, count in self._basket.items()
        )

    def _offer_repeat(self) -> None:
        last, types = self._power.bought, self._board.world.types
        cost = economy.cost_of(self._board, last)
        units = described(kind for kind in types.values() for _ in range(last.get(kind.id, 0)))
        self.again.setEnabled(0 < cost <= self._power.money)
        self.again.setToolTip(
            tooltip(f"Last round you bought {units}" + (f", for {cost}" if cost else ""))
        )

    def _repeat(self) -> None:
        self._basket.clear()
        self._basket.update(self._power.bought)
        self._refresh()

    def _order(self, kind: str, count: int) -> None:
        self._basket[kind] = count
        self._refresh()

    def _refresh(self) -> None:
        left = self._power.money - self.cost
        self._left.setText(f"{left} of {self._power.money} left")
        for kind, stepper in self.steppers.items():
            count = self._basket.get(kind, 0)
            stepper.show_count(
                count, min(MAX_STACK, count + left // self._board.world.types[kind].price)
            )
        self._sea_row.setVisible(self._has_ships())
        self.changed.emit()
