"""The battle calculator of World War X."""

from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QWidget

from marchland.engine.house_rules.region_effects import RegionEffects
from marchland.engine.house_rules.text import sentence_case
from marchland.engine.scenario import Scenario
from marchland.rulesets.world_war_x.house_rule_support import TROOPS_PER_POINT
from marchland.rulesets.world_war_x.rules.odds import SIDES, Odds, mustered_odds, war_odds
from marchland.rulesets.world_war_x.tables import Tables, dollars
from marchland.ui.widgets.factories import STRETCH, button, column, framed, label, row
from marchland.ui.widgets.inputs import Combo, Spin
from marchland.ui.widgets.segmented_control import Segmented


def _defended_ground(scenario: Scenario) -> list[tuple[int, str]]:
    """Return the extra troops of each kind of defended square on the map, with their causes."""
    effects = RegionEffects(scenario)
    return sorted({
        (points * TROOPS_PER_POINT, sentence_case(effects.why_defended(region, TROOPS_PER_POINT)))
        for region, points in effects.defence.items()
    })  # fmt: skip


class BattleCalculator(QDialog):
    """The exact odds of a war by the scenario's numbers, before or after the muster."""

    def __init__(self, scenario: Scenario, parent: QWidget) -> None:
        super().__init__(parent)
        self._tables: Tables = scenario.tables
        self.setWindowTitle("Battle calculator")
        self.moment = Segmented({"before": "Before the muster", "after": "Troops are known"})
        self.moment.chosen.connect(self._choose_moment)
        self.nations, self.troops = [Combo(), Combo()], [Spin(0, 0), Spin(0, 0)]
        self._nation_label, self._troops_label = label("Nation"), label()
        self._troops_label.setMinimumWidth(84)
        grid = QGridLayout()
        grid.addWidget(self._nation_label, 1, 0)
        grid.addWidget(self._troops_label, 2, 0)
        is_evened = bool(scenario.options.get("even_nations"))
        in_play = [it.in_play(is_evened=is_evened) for it in self._tables.nations]
        for side, name in enumerate(("Attacker", "Defender")):
            nation, troops = self.nations[side], self.troops[side]
            extras = ((it.troops if side else it.attack_troops, it.title) for it in in_play)
            nation.offer([(0, "Any"), *extras])
            nation.setAccessibleName(f"{name}’s nation")
            nation.activated.connect(lambda _, n=nation, t=troops: t.setValue(n.currentData()))
            troops.setAccessibleName(f"{name}’s troops")
            troops.setSingleStep(self._tables.troops_per_pip)
            troops.setGroupSeparatorShown(True)
            troops.valueChanged.connect(self._show_odds)
            for line, widget in enumerate((label(name, "heading"), nation, troops)):
                grid.addWidget(widget, line, side + 1)
            grid.setColumnStretch(side + 1, 1)
        self.ground = Combo([(0, "Open ground"), *_defended_ground(scenario)])
        self.ground.setAccessibleName("Defender’s ground")
        self.ground.currentIndexChanged.connect(self._show_odds)
        if self.ground.count() > 1:
            grid.addWidget(label("Ground"), 3, 0)
            grid.addWidget(self.ground, 3, 1, 1, 2)
        self.mine = QCheckBox(f"A mine takes {self._tables.mine_losses:,} of the attacker’s troops")
        self.mine.toggled.connect(self._show_odds)
        self.chance, self._money = label(role="banner"), label(role="muted")
        answer = column(
            label("The attacker wins", "heading"), self.chance, self._money, spacing=2, margin=14
        )
        self.setLayout(
            column(
                label("Battle calculator", "title"),
                row(self.moment, STRETCH),
                grid,
                self.mine,
                framed(answer, "card"),
                STRETCH,
                row(STRETCH, button("Close", self.close)),
                spacing=12,
                margin=18,
            )
        )
        self.setMinimumWidth(440)
        self._choose_moment("before")

    def _choose_moment(self, moment: str) -> None:
        if moment == self.moment.choice:
            return
        tables, is_before = self._tables, moment == "before"
        self.moment.show_choice(moment)
        self._troops_label.setText("Extra troops" if is_before else "Troops")
        self._nation_label.setEnabled(is_before)
        self.ground.setEnabled(is_before)
        usual = tables.muster_dice * (SIDES + 1) // 2 * tables.troops_per_pip
        for nation, troops in zip(self.nations, self.troops, strict=True):
            nation.setEnabled(is_before)
            troops.blockSignals(True)
            troops.setRange(*((0, tables.largest_bonus) if is_before else (1, tables.largest_army)))
            troops.setValue(nation.currentData() + (0 if is_before else usual))
            troops.blockSignals(False)
        self._show_odds()

    def _odds(self) -> Odds:
        attack, defence = (troops.value() for troops in self.troops)
        if self.moment.choice == "before":
            defence = min(defence + self.ground.currentData(), self._tables.largest_bonus)
            return war_odds(self._tables, attack, defence, mine=self.mine.isChecked())
        lost = self._tables.mine_losses * self.mine.isChecked()
        return mustered_odds(self._tables, attack - lost, defence)

    def _show_odds(self) -> None:
        odds = self._odds()
        is_near = 0 < odds.win < 1 and not 0.0001 <= odds.win <= 0.9999
        near = "over 99.99%" if odds.win > 0.5 else "under 0.01%"
        self.chance.setText(near if is_near else f"{float(odds.win):.2%}")
        self._money.setText(
            f"The winner earns {dollars(round(odds.earnings))} on average.\n"
            f"Over many such wars the attacker nets {dollars(round(odds.gain - odds.loss))} each."
        )
