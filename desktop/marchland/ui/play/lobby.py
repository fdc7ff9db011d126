from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from marchland.engine.checks import scenario_problems
from marchland.engine.scenario import Scenario
from marchland.problems import errors_in
from marchland.rulesets import rulesets
from marchland.ui.widgets.basic import STRETCH, column, framed, label, scrolling
from marchland.ui.widgets.option_form import OptionForm
from marchland.ui.widgets.player_row import PlayerRow


def byline(scenario: Scenario) -> str:
    ruleset = rulesets()[scenario.ruleset].name
    return f"By {scenario.author} · {ruleset}" if scenario.author else ruleset


def briefing_of(scenario: Scenario) -> str:
    return (scenario.briefing or scenario.description).strip() or rulesets()[
        scenario.ruleset
    ].summary


class Lobby(QWidget):
    """Before a game: the briefing, who sits where, and the options. Changes hold for this game only."""

    changed = Signal()

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario
        self._ruleset = rulesets()[scenario.ruleset]
        self.rows = {player.id: PlayerRow(self._ruleset.bots) for player in scenario.players}
        for player, widget in self.rows.items():
            widget.edited.connect(partial(self._edit_player, player))
        self.options = OptionForm(self._ruleset.options)
        self.options.edited.connect(
            lambda key, value: self._adopt(
                replace(self.scenario, options=self.scenario.options | {key: value})
            )
        )
        self.objection = label(role="warning", wrap=True)
        story = column(
            label(scenario.title, "title", wrap=True),
            label(byline(scenario), "muted", wrap=True),
            4,
            label(briefing_of(scenario), wrap=True),
            STRETCH,
            margin=16,
        )
        choices = column(
            self.objection,
            label("Who plays", "heading"),
            column(*self.rows.values(), spacing=0),
            6,
            label("Options", "heading"),
            self.options,
            margin=14,
        )
        self.setLayout(column(scrolling(framed(story)), framed(choices, "footer"), spacing=0))
        self._adopt(scenario)

    @property
    def is_ready(self) -> bool:
        return not self.objection.text()

    def _edit_player(self, player: str, field: str, value: str) -> None:
        self._adopt(
            self.scenario.with_player(replace(self.scenario.by_id[player], **{field: value}))
        )

    def _adopt(self, scenario: Scenario) -> None:
        self.scenario = scenario
        for seat, player in enumerate(scenario.players):
            self.rows[player.id].show_player(player, seat)
        self.options.show_values(scenario.options)
        errors = errors_in(scenario_problems(scenario, self._ruleset))
        self.objection.setText(errors[0].message if errors else "")
        self.objection.setVisible(bool(errors))
        self.changed.emit()
