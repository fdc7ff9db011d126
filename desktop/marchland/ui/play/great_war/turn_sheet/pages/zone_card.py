"""The zone that is chosen on the map, and which of the forces there are to go."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.map_position import symbol_of
from marchland.rulesets.great_war.text.zone_text import force_lines, zone_summary
from marchland.text import pluralise
from marchland.ui.play.great_war.list_items import chips, split_row
from marchland.ui.play.great_war.turn_sheet.section import SheetServices
from marchland.ui.play.great_war.unit_selection import Way
from marchland.ui.shell.key_names import ESC
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import (
    column,
    escape_mnemonics,
    framed,
    icon_button,
    label,
    number_label,
    replace_widgets,
    row,
)
from marchland.ui.widgets.flow_layout import FlowLayout
from marchland.ui.widgets.segmented_control import Segmented
from marchland.ui.widgets.stepper import Stepper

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

    def __init__(self, services: SheetServices) -> None:
        super().__init__()
        self.setObjectName("card")
        self._services, self._selection, self._static = (
            services,
            services.selection,
            services.model.static,
        )
        self._parts = column(spacing=4, margin=10)
        self._built_for: object = None
        self.steppers: dict[str, Stepper] = {}
        self._boxes: dict[str, QCheckBox] = {}
        self.setLayout(self._parts)
        services.selection.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        selection = self._selection
        free = selection.able_units()
        # The steppers stay while only the counts change, so that one can be held down.
        if (
            subject := (selection.zone, selection.whose, selection.way, selection.allocator)
        ) != self._built_for:
            self._built_for, self.steppers, self._boxes = subject, {}, {}
            replace_widgets(self._parts, self._build(free))
        for unit, stepper in self.steppers.items():
            stepper.show_count(selection.units.get(unit, 0), free[unit])
        for name, box in self._boxes.items():
            box.setChecked(name in selection.leaders)

    def _build(self, free: dict[str, int]) -> Iterator[QWidget]:
        selection, static, board = self._selection, self._static, self._services.model.board
        if not (zone := selection.zone):
            yield label("Click your forces on the map, and then where they should go.", wrap=True)
            return
        close = icon_button("close", f"Let go ({ESC})", partial(selection.choose, ""))
        yield split_row(label(static.places[zone], "strong"), close)
        yield label(zone_summary(board, zone), "muted", wrap=True)
        for line in force_lines(board, zone, selection.whose):
            yield label(line, "muted", wrap=True)
        commanded = selection.commanded(zone)
        if len(commanded) > 1:
            others = (it for it in commanded if it != selection.whose)
            yield chips(
                {
                    f"Command {static.the_nation(it)}": partial(selection.choose, zone, it)
                    for it in others
                }
            )
        model = self._services.model
        leaving = [it for it in model.orders(o.Move) + model.orders(o.Sortie) if it.origin == zone]
        if leaving:
            yield chips(
                {
                    f"Strike out {pluralise(len(leaving), 'order')} from here": partial(
                        model.remove_orders, *leaving
                    )
                }
            )
        if commanded:
            yield from self._controls(free)

    def _controls(self, free: dict[str, int]) -> Iterator[QWidget]:
        selection, static = self._selection, self._static
        # A choice of one would look like a button that does nothing.
        if len(offered := selection.ways()) > 1:
            ways = Segmented({way: _WAYS[way] for way in offered})
            ways.show_choice(selection.way)
            ways.chosen.connect(lambda way: selection.go_by(cast(Way, way)))
            yield ways
        for unit, count in free.items():
            stepper = self.steppers[unit] = Stepper(static.unit_name(unit))
            stepper.spin.valueChanged.connect(partial(selection.set_count, unit))
            mark = emblem_label(
                self._services.player_styles[selection.whose], symbol_of(static, unit)
            )
            title = ElidedLabel(static.unit_name(unit))
            yield framed(row(mark, title, stepper, number_label(f"of {count}", 36, "muted")))
        if free:
            every, none = (partial(selection.set_all, it) for it in (True, False))
            yield chips({"All": every, "Half": selection.halve, "None": none})
        flow = FlowLayout(8)
        for name in selection.free_leaders() if selection.way not in ("scout", "bomb") else ():
            box = self._boxes[name] = QCheckBox(escape_mnemonics(name))
            box.clicked.connect(lambda goes, name=name: selection.set_leader(name, goes))
            flow.addWidget(box)
        if selection.allocator.plans_left > 0 and selection.way in ("march", "sea"):
            plan = QCheckBox("With a plan")
            plan.setChecked(selection.has_plan)
            plan.clicked.connect(selection.set_plan)
            flow.addWidget(plan)
        if flow.count():
            yield framed(flow)
