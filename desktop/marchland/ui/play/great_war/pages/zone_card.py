"""The zone that is chosen on the map, and which of the forces there are to go."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from marchland.rulesets.great_war import orders as o
from marchland.rulesets.great_war.marks import symbol_of
from marchland.rulesets.great_war.zone_facts import forces_in, ground_of
from marchland.ui.keys import ESC
from marchland.ui.play.great_war.muster import Way
from marchland.ui.play.great_war.parts import chips, spread
from marchland.ui.play.great_war.section import Office
from marchland.ui.widgets.basic import (
    column,
    figure,
    framed,
    icon_button,
    label,
    literal,
    refill,
    row,
)
from marchland.ui.widgets.elided import ElidedLabel
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.flow import FlowLayout
from marchland.ui.widgets.segmented import Segmented
from marchland.ui.widgets.stepper import Stepper
from marchland.words import counted

_WAYS: dict[Way, str] = {
    "march": "Move",
    "rail": "Rail",
    "sea": "By sea",
    "scout": "Scout",
    "bomb": "Bomb",
    "deploy": "Redeploy",
}


class ZoneCard(QFrame):
    """Describes the selected zone, with controls to pick its units and how they travel."""

    def __init__(self, office: Office) -> None:
        super().__init__()
        self.setObjectName("card")
        self._office, self._muster, self._world = office, office.muster, office.paper.world
        self._parts = column(spacing=4, margin=10)
        self._built_for: object = None
        self.steppers: dict[str, Stepper] = {}
        self._boxes: dict[str, QCheckBox] = {}
        self.setLayout(self._parts)
        office.muster.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        muster = self._muster
        free = muster.able_units()
        # The steppers stay while only the counts change, so that one can be held down.
        if (subject := (muster.zone, muster.whose, muster.way, muster.staff)) != self._built_for:
            self._built_for, self.steppers, self._boxes = subject, {}, {}
            refill(self._parts, self._build(free))
        for unit, stepper in self.steppers.items():
            stepper.show_count(muster.units.get(unit, 0), free[unit])
        for name, box in self._boxes.items():
            box.setChecked(name in muster.leaders)

    def _build(self, free: dict[str, int]) -> Iterator[QWidget]:
        muster, world, board = self._muster, self._world, self._office.paper.board
        if not (zone := muster.zone):
            yield label("Click your forces on the map, and then where they should go.", wrap=True)
            return
        close = icon_button("close", f"Let go ({ESC})", partial(muster.choose, ""))
        yield spread(label(world.places[zone], "strong"), close)
        yield label(ground_of(board, zone), "muted", wrap=True)
        for line in forces_in(board, zone, muster.whose):
            yield label(line, "muted", wrap=True)
        commanded = muster.commanded(zone)
        if len(commanded) > 1:
            others = (it for it in commanded if it != muster.whose)
            yield chips(
                {f"Command {world.the(it)}": partial(muster.choose, zone, it) for it in others}
            )
        paper = self._office.paper
        leaving = [it for it in paper.orders(o.Move) + paper.orders(o.Sortie) if it.origin == zone]
        if leaving:
            yield chips(
                {
                    f"Strike out {counted(len(leaving), 'order')} from here": partial(
                        paper.strike, *leaving
                    )
                }
            )
        if commanded:
            yield from self._controls(free)

    def _controls(self, free: dict[str, int]) -> Iterator[QWidget]:
        muster, world = self._muster, self._world
        # A choice of one would look like a button that does nothing.
        if len(offered := muster.ways()) > 1:
            ways = Segmented({way: _WAYS[way] for way in offered})
            ways.show_choice(muster.way)
            ways.chosen.connect(lambda way: muster.go_by(cast(Way, way)))
            yield ways
        for unit, count in free.items():
            stepper = self.steppers[unit] = Stepper(world.unit_name(unit))
            stepper.spin.valueChanged.connect(partial(muster.set_count, unit))
            mark = emblem_label(self._office.liveries[muster.whose], symbol_of(world, unit))
            title = ElidedLabel(world.unit_name(unit))
            yield framed(row(mark, title, stepper, figure(f"of {count}", 36, "muted")))
        if free:
            every, none = (partial(muster.set_all, it) for it in (True, False))
            yield chips({"All": every, "Half": muster.halve, "None": none})
        flow = FlowLayout(8)
        for name in muster.free_leaders() if muster.way not in ("scout", "bomb") else ():
            box = self._boxes[name] = QCheckBox(literal(name))
            box.clicked.connect(lambda goes, name=name: muster.set_leader(name, goes))
            flow.addWidget(box)
        if muster.staff.plans_left > 0 and muster.way in ("march", "sea"):
            plan = QCheckBox("With a plan")
            plan.setChecked(muster.has_plan)
            plan.clicked.connect(muster.set_plan)
            flow.addWidget(plan)
        if flow.count():
            yield framed(flow)
