"""The battle calculator: the exact odds of any two forces, with the scenario's units."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QWidget

from marchland.engine.house_rules.region_effects import RegionEffects
from marchland.engine.house_rules.text import sentence_case
from marchland.engine.scenario import Scenario
from marchland.rulesets.sc.rules.battle_order import hypothetical_odds
from marchland.rulesets.sc.rules.odds import Odds
from marchland.rulesets.sc.tables import UnitType, describe_units, symbol_of
from marchland.text import percent, pluralise
from marchland.ui.play.sc.unit_row import NEUTRAL, figures_of, tooltip_of
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    in_scroll_area,
    label,
    row,
)
from marchland.ui.widgets.inputs import Combo
from marchland.ui.widgets.stepper import Stepper

_MOST_OF_A_TYPE = 60
_MOST_OVERFLOWN = 9


class BattleCalculator(QDialog):
    """A dialog for choosing two forces and reading their odds."""

    def __init__(self, scenario: Scenario, parent: QWidget) -> None:
        super().__init__(parent)
        self._types: dict[str, UnitType] = {unit.id: unit for unit in scenario.tables.units}
        self._battery = next((unit for unit in self._types.values() if unit.anti_air), None)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Battle calculator")
        self.attackers: dict[str, Stepper] = {}
        self.defenders: dict[str, Stepper] = {}
        self.guns_fire = QCheckBox("Guns fire from next door")
        self.guns_fire.toggled.connect(self._refresh)
        self.overflown = Stepper("Batteries on the way")
        self.overflown.spin.valueChanged.connect(self._refresh)
        on_the_way = f"{self._battery.titles} on the way" if self._battery else ""
        self._overflown_row = framed(row(label(on_the_way, wrap=True), self.overflown))
        effects = RegionEffects(scenario)
        covers = {(bonus, effects.why_defended(it)) for it, bonus in effects.defence.items()}
        self.cover = Combo(
            [(0, "Open ground"), *((n, sentence_case(why)) for n, why in sorted(covers))]
        )
        self.cover.setAccessibleName("Where the defenders stand")
        self.cover.currentIndexChanged.connect(self._refresh)
        self.chance, self.verdict = label(role="title", wrap=True), label(wrap=True)
        self._caution = label(role="muted", wrap=True)
        answer = framed(
            column(
                label("Exact odds of “Fight all”", "heading"),
                self.chance,
                self.verdict,
                self._caution,
                self.cover,
                self.guns_fire,
                self._overflown_row,
                STRETCH,
                spacing=10,
                margin=14,
            ),
            "card",
        )
        answer.setFixedWidth(270)
        self.cover.setVisible(bool(covers))
        buttons = row(
            button("Swap sides", self._swap),
            button("Clear", self._clear),
            STRETCH,
            button("Close", self.accept),
        )
        self.setLayout(
            column(
                row(in_scroll_area(framed(self._table())), answer, spacing=12),
                buttons,
                spacing=10,
                margin=16,
            )
        )
        self.resize(840, min(max(380, 110 + 35 * len(self._types)), parent.window().height() - 60))
        self._refresh()

    def _table(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 6, 0)
        grid.setVerticalSpacing(4)
        for number, heading in ((1, "Unit"), (3, "Attacking"), (4, "Defending")):
            grid.addWidget(label(heading, "heading"), 0, number)
        for line, kind in enumerate(self._types.values(), 1):
            self.attackers[kind.id] = Stepper(f"{kind.titles} attacking")
            self.defenders[kind.id] = Stepper(f"{kind.titles} defending")
            texts = (
                emblem_label(NEUTRAL, symbol_of(kind)),
                ElidedLabel(kind.title, "strong"),
                label(figures_of(kind), "muted"),
            )
            for number, cell in enumerate(texts):
                cell.setToolTip(tooltip_of(kind, self._types))
                grid.addWidget(cell, line, number)
            for number, side in enumerate((self.attackers, self.defenders), len(texts)):
                side[kind.id].spin.valueChanged.connect(self._refresh)
                grid.addWidget(side[kind.id], line, number)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(len(self._types) + 1, 1)
        return grid

    def _force(self, side: dict[str, Stepper]) -> list[UnitType]:
        return [self._types[id_] for id_, count in side.items() for _ in range(count.spin.value())]

    def _swap(self) -> None:
        for id_, attacking in self.attackers.items():
            defending = self.defenders[id_]
            counts = defending.spin.value(), attacking.spin.value()
            attacking.spin.show_value(counts[0])
            defending.spin.show_value(counts[1])
        self._refresh()

    def _clear(self) -> None:
        for stepper in (*self.attackers.values(), *self.defenders.values(), self.overflown):
            stepper.spin.show_value(0)
        self._refresh()

    def _refresh(self) -> None:
        for id_, kind in self._types.items():
            for side, most in ((self.attackers, not kind.mine), (self.defenders, True)):
                side[id_].show_count(side[id_].spin.value(), _MOST_OF_A_TYPE * most)
        self.overflown.show_count(self.overflown.spin.value(), _MOST_OVERFLOWN)
        attackers, defenders = self._force(self.attackers), self._force(self.defenders)
        self.guns_fire.setVisible(any(kind.fires for kind in attackers))
        self._overflown_row.setVisible(
            bool(self._battery) and any(k.kind == "air" for k in attackers)
        )
        guns_fire = self.guns_fire.isChecked()
        meeting = [k for k in attackers if k.kind != "air" and not (guns_fire and k.fires)]
        is_amphibious = len({kind.stands_on for kind in meeting + defenders}) > 1
        self._caution.setText("On the map, ships and land units never meet in one battle.")
        self._caution.setVisible(is_amphibious)
        if not (attackers and defenders):
            self.chance.setText("")
            self.verdict.setText("Choose some units for each side.")
            return
        overflown = [self._battery] * self.overflown.spin.value() if self._battery else []
        odds = hypothetical_odds(
            attackers,
            defenders,
            guns_fire=guns_fire,
            overflown=overflown,
            cover=self.cover.currentData(),
        )
        self.chance.setText(f"{percent(odds.win)} to win".capitalize() if odds else "")
        self.verdict.setText("\n\n".join(_verdict(attackers, defenders, odds)))


def _verdict(attackers: list[UnitType], defenders: list[UnitType], odds: Odds | None) -> list[str]:
    lines = [f"{describe_units(attackers)} against {describe_units(defenders)}."]
    if odds is None:
        return [*lines, "This battle is too large to work out exactly."]
    exact = f" ({odds.win})" if 1 < odds.win.denominator < 10**7 else ""
    chances = f"Every defender falls: {float(odds.win):.2%}{exact}"
    if odds.takes != odds.win and all(kind.stands_on == "land" for kind in defenders):
        chances += f"\nThe region is taken: {float(odds.takes):.2%}"
    losses = (
        f"On average the attack loses {float(odds.attackers_lost):.2f} of {len(attackers)} "
        f"and destroys {float(odds.defenders_lost):.2f} of {len(defenders)}."
    )
    lines += [chances, losses]
    if (short := len(defenders) - len(attackers)) > 0:
        lines.append(
            f"Each unit attacks once, so a win needs {pluralise(short, 'more unit')} at least."
        )
    return lines
