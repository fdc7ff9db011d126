"""The panel of the selected region's units."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from marchland.render.styles.player_style import NEUTRAL_STYLE, player_styles_of
from marchland.text import pluralise
from marchland.ui.play.sc.unit_row import unit_row
from marchland.ui.play.sc.unit_selection import UnitSelection
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import button, column, framed, label, row, tooltip
from marchland.ui.widgets.flow_layout import FlowLayout
from marchland.ui.widgets.inputs import Combo
from marchland.ui.widgets.stepper import Stepper


class StackPanel(QWidget):
    """The selected region and its units, with a count picker for those that can move."""

    picked = Signal()

    def __init__(self, selection: UnitSelection) -> None:
        super().__init__()
        self._selection = selection
        self.steppers: dict[int, Stepper] = {}
        static = selection.board.static
        player_styles = player_styles_of(static.scenario.players)
        parts = column(
            column(
                label("Selected", "heading"),
                ElidedLabel(static.places[selection.region], "title"),
                label(self._facts(), "muted", wrap=True),
                spacing=2,
            ),
            spacing=8,
        )
        self._shortcuts: list[tuple[QPushButton, list[int]]] = []
        if sum(len(group.units) for group in selection.groups if group.can_act) > 1:
            parts.addWidget(self._shortcut_chips())
        self.guns = Combo()
        if target_types := selection.target_types:
            aims = [
                ((True, kind.id), f"Fire only at {kind.nouns}")
                for kind in target_types
                if len(target_types) > 1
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
        for index, group in enumerate(selection.groups):
            title = group.kind.counted(len(group.units))
            stepper = None
            if group.can_act:
                stepper = self.steppers[index] = Stepper(f"{group.kind.titles} to move")
                stepper.spin.valueChanged.connect(partial(self._pick, index))
            parts.addWidget(
                unit_row(
                    group.kind,
                    static.types,
                    player_styles.get(group.owner, NEUTRAL_STYLE),
                    title,
                    stepper,
                    group.note,
                )
            )
        self.setLayout(parts)
        self.show_picks()

    def _shortcut_chips(self) -> QWidget:
        """Return buttons that pick all, half, none or one type."""
        selection, chips = self._selection, FlowLayout(4)
        choices = [
            ("All", "Pick every unit that can act", selection.counts_of(lambda kind: True)),
            ("Half", "Pick half of each type", selection.half_counts()),
            ("None", "Pick none", selection.counts_of(lambda kind: False)),
        ]
        kinds = {group.kind.id: group.kind for group in selection.groups if group.can_act}
        for kind in kinds.values() if len(kinds) > 1 else ():
            counts = selection.counts_of(kind.__eq__)
            choices.append((kind.titles, f"Pick only the {kind.nouns}", counts))
        for text, tip, counts in choices:
            chip = button(text, partial(self._pick_counts, counts), "chip")
            chip.setCheckable(True)
            chip.setMaximumWidth(160)
            chip.setToolTip(tooltip(tip))
            chips.addWidget(chip)
            self._shortcuts.append((chip, counts))
        return framed(chips)

    def show_picks(self) -> None:
        selection = self._selection
        for index, stepper in self.steppers.items():
            stepper.show_count(selection.counts[index], len(selection.groups[index].units))
        for chip, counts in self._shortcuts:
            chip.setChecked(counts == selection.counts)

    def _pick_counts(self, counts: list[int]) -> None:
        self._selection.pick_counts(counts)
        self.show_picks()
        self.picked.emit()

    def _facts(self) -> str:
        board, region = self._selection.board, self._selection.region
        if region not in board.static.land:
            return "Sea" if region in board.static.sea else "Impassable"
        owner = board.state.owners.get(region)
        facts = [
            board.static.names[owner] if owner else "Neutral",
            pluralise(board.static.points[region], "point"),
        ]
        if region in board.state.homelands:
            facts.insert(1, "Headquarters")
        if cover := board.static.effects.why_defended(region):
            facts.append(f"defence: {cover}")
        if board.is_contested(region):
            facts.append("contested, so it yields nothing")
        return " · ".join(facts)

    def pick_strongest(self, count: int) -> None:
        groups = self._selection.groups
        for index in sorted(self.steppers, key=lambda index: -groups[index].kind.attack):
            self.steppers[index].spin.setValue(min(count, len(groups[index].units)))
            count -= self._selection.counts[index]

    def _order_guns(self, index: int) -> None:
        (fire, aim), _ = self._gun_orders[index]
        self._selection.set_guns(fire=fire, aim=aim)
        self.picked.emit()

    def _pick(self, group: int, count: int) -> None:
        self._selection.pick(group, count)
        self.show_picks()
        self.picked.emit()
