"""The panel of the selected region's units."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from marchland.render.livery import liveries_of
from marchland.ui.play.sc.orders import Orders
from marchland.ui.play.sc.unit_row import unit_row
from marchland.ui.widgets.basic import column, label, row
from marchland.ui.widgets.elided import ElidedLabel
from marchland.ui.widgets.inputs import Combo
from marchland.ui.widgets.stepper import Stepper
from marchland.words import counted


class StackPanel(QWidget):
    """The selected region and its units, with a count picker for those that can move."""

    picked = Signal()

    def __init__(self, orders: Orders) -> None:
        super().__init__()
        self._orders = orders
        self.steppers: dict[int, Stepper] = {}
        world = orders.board.world
        liveries = liveries_of(world.scenario.players)
        parts = column(
            column(
                label("Selected", "heading"),
                ElidedLabel(world.places[orders.region], "title"),
                label(self._facts(), "muted", wrap=True),
                spacing=2,
            ),
            spacing=8,
        )
        self.guns = Combo()
        if prey := orders.prey:
            aims = [
                ((True, kind.id), f"Fire only at {kind.nouns}") for kind in prey if len(prey) > 1
            ]
            self._gun_orders = [
                ((True, ""), "Fire from here"),
                *aims,
                ((False, ""), "Move in and attack"),
            ]
            self.guns.offer(enumerate(text for _, text in self._gun_orders))
            self.guns.setAccessibleName("What the guns do")
            self.guns.currentIndexChanged.connect(self._order_guns)
            parts.addLayout(row(label("Guns"), self.guns))
        for index, group in enumerate(orders.groups):
            title = group.kind.counted(len(group.units))
            stepper = None
            if group.can_act:
                stepper = self.steppers[index] = Stepper(f"{group.kind.titles} to move")
                stepper.show_count(orders.counts[index], len(group.units))
                stepper.spin.valueChanged.connect(partial(self._pick, index))
            parts.addWidget(
                unit_row(group.kind, world.types, liveries[group.owner], title, stepper, group.note)
            )
        self.setLayout(parts)

    def _facts(self) -> str:
        board, region = self._orders.board, self._orders.region
        if region not in board.world.land:
            return "Sea" if region in board.world.sea else "Impassable"
        owner = board.state.owners.get(region)
        facts = [
            board.world.names[owner] if owner else "Neutral",
            counted(board.world.points[region], "point"),
        ]
        if region in board.state.homelands:
            facts.insert(1, "Headquarters")
        if board.is_contested(region):
            facts.append("contested, so it yields nothing")
        return " · ".join(facts)

    def pick_strongest(self, count: int) -> None:
        groups = self._orders.groups
        for index in sorted(self.steppers, key=lambda index: -groups[index].kind.attack):
            self.steppers[index].spin.setValue(min(count, len(groups[index].units)))
            count -= self._orders.counts[index]

    def _order_guns(self, index: int) -> None:
        (fire, aim), _ = self._gun_orders[index]
        self._orders.set_guns(fire=fire, aim=aim)
        self.picked.emit()

    def _pick(self, group: int, count: int) -> None:
        self._orders.pick(group, count)
        self.steppers[group].show_count(count, len(self._orders.groups[group].units))
        self.picked.emit()
