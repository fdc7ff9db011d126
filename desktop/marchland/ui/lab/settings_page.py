"""The lab's Settings tab."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from marchland.engine.scenario import Scenario
from marchland.lab.simulation import MAX_ROUNDS, USUAL_GAMES, USUAL_ROUNDS, Simulation
from marchland.rulesets import rulesets
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import STRETCH, column, framed, label, replace_widgets, row
from marchland.ui.widgets.inputs import Combo, Spin

_MOST_GAMES, _MOST_SEED = 100_000, 999_999_999
_FIELD_WIDTH = 124


class SettingsPage(QWidget):
    """The next run's number of games, round limit, seed and bots."""

    def __init__(self) -> None:
        super().__init__()
        self.games, self.rounds, self.seed = (
            Spin(1, _MOST_GAMES),
            Spin(1, MAX_ROUNDS),
            Spin(0, _MOST_SEED),
        )
        self.games.setValue(USUAL_GAMES)
        self.games.setSingleStep(100)
        self.rounds.setValue(USUAL_ROUNDS)
        self.seed.setValue(1)
        self.all_bots = Combo()
        self.all_bots.activated.connect(self._give_all)
        self.bots: dict[str, Combo] = {}
        self.rotate = QCheckBox("Move the bots on a seat each game")
        self.rotate.setChecked(True)
        self._seats = column()
        self._shown: object = None
        self.setLayout(
            column(
                _field("Games", self.games),
                _field("Stop a game after round", self.rounds),
                _field("Seed", self.seed),
                label("The same seed plays the same games.", "muted"),
                8,
                label("Bots", "heading"),
                _field("All seats", self.all_bots),
                self._seats,
                self.rotate,
                STRETCH,
                margin=14,
            )
        )

    def show_scenario(self, scenario: Scenario) -> None:
        shown = scenario.ruleset, [(seat.id, seat.title) for seat in scenario.seats]
        if shown == self._shown:
            return
        self._shown = shown
        choices = [(bot, bot.capitalize()) for bot in rulesets()[scenario.ruleset].bots]
        self.all_bots.offer([*choices, ("", "Mixed")])
        self.bots = {seat.id: Combo(choices) for seat in scenario.seats}
        for combo in self.bots.values():
            combo.activated.connect(self._follow_seats)
        replace_widgets(
            self._seats, [_field(seat.title, self.bots[seat.id]) for seat in scenario.seats]
        )
        self._give_all()

    def simulation(self, scenario: Scenario, failures: Path) -> Simulation:
        self.show_scenario(scenario)
        return Simulation(
            scenario,
            {seat: combo.currentData() for seat, combo in self.bots.items()},
            self.games.value(),
            self.seed.value(),
            self.rounds.value(),
            rotates=self.rotate.isEnabled() and self.rotate.isChecked(),
            records_activity=True,
            failures=failures,
        )

    def _give_all(self) -> None:
        if bot := self.all_bots.currentData():
            for combo in self.bots.values():
                combo.choose(bot)
        self._follow_seats()

    def _follow_seats(self) -> None:
        bots = {combo.currentData() for combo in self.bots.values()}
        self.rotate.setEnabled(len(bots) > 1)
        self.all_bots.choose(bots.pop() if len(bots) == 1 else "")


def _field(name: str, widget: QWidget) -> QWidget:
    widget.setFixedWidth(_FIELD_WIDTH)
    widget.setAccessibleName(name)
    return framed(row(ElidedLabel(name), widget))
