"""The new-game screen, and the choices made on it."""

from collections.abc import Callable
from functools import partial, reduce
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from marchland.engine.interface.options import house_rule_keys, with_defaults
from marchland.engine.scenario import Scenario
from marchland.engine.scenario_check import scenario_problems
from marchland.problems import errors_in
from marchland.rulesets import rulesets
from marchland.ui.forms.option_form import OptionForm
from marchland.ui.play.lobby.seat_row import EMPTY, SeatRow
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    in_scroll_area,
    label,
    replace_widgets,
    row,
    tooltip,
)
from marchland.ui.widgets.inputs import Combo
from marchland.ui.widgets.segmented_control import Segmented

LOBBY_WIDTH = 720
_OPTIONS_WIDTH = 286


class LobbyChoices(NamedTuple):
    """The settings of a new game. `scenario` still has the players whose seats are `empty`."""

    scenario: Scenario
    empty: frozenset[str] = frozenset()
    has_real_dice: bool = False
    seed: int | None = None

    @property
    def seated_scenario(self) -> Scenario:
        """The scenario without the empty seats."""
        vacate_seat = rulesets()[self.scenario.ruleset].vacate_seat
        return reduce(vacate_seat, sorted(self.empty), self.scenario)


def byline(scenario: Scenario) -> str:
    ruleset = rulesets()[scenario.ruleset].name
    return f"By {scenario.author} · {ruleset}" if scenario.author else ruleset


def briefing_of(scenario: Scenario) -> str:
    return (scenario.briefing or scenario.description).strip() or rulesets()[
        scenario.ruleset
    ].summary


class Lobby(QWidget):
    """The new-game screen: briefing, seats, options and dice. Changes hold for this game only."""

    changed = Signal()

    def __init__(
        self, origin: Scenario, choices: LobbyChoices, show_rules: Callable[[], object]
    ) -> None:
        super().__init__()
        self.choices, self.scenario, self.is_ready = choices, origin, False
        self._ruleset = ruleset = rulesets()[origin.ruleset]
        self._own_options = origin.options
        self.rows: dict[str, SeatRow] = {}
        self._seats = column(spacing=0)
        self.more_seats = Combo()
        self.more_seats.setAccessibleName("Give another nation a seat")
        self.more_seats.activated.connect(self._seat_minor)
        self.options = OptionForm(ruleset.options)
        self.options.edited.connect(lambda key, value: self._set_options({key: value}))
        self.preset = Segmented({"scenario": "The scenario’s rules", "written": "As written"})
        self.preset.chosen.connect(self._choose_preset)
        self.preset.buttons["scenario"].setVisible(
            bool(house_rule_keys(ruleset.options, origin.options))
        )
        self.problem_label = label(role="warning", wrap=True)
        self.dice = Combo([(False, "By Marchland"), (True, "Real, typed in")])
        self.seed = QLineEdit(placeholderText="Random")
        heading = row(label(origin.title, "title", wrap=True), button("Rules", show_rules))
        heading.setStretch(0, 1)
        story = column(
            heading,
            label(byline(origin), "muted", wrap=True),
            label(briefing_of(origin), wrap=True),
            spacing=4,
        )
        bot = next(iter(ruleset.bots), "")
        all_bots = button("All bots", partial(self._seat_all, bot), "chip")
        all_bots.setEnabled(bool(bot))
        everyone = row(
            label("Who plays", "heading"),
            STRETCH,
            button("All people", partial(self._seat_all, ""), "chip"),
            all_bots,
            spacing=4,
        )
        seats = column(everyone, self._seats, self.more_seats, STRETCH)
        options = framed(column(self.options, self.preset, 6, self._dice_form(), STRETCH))
        options.setFixedWidth(_OPTIONS_WIDTH)
        page = column(story, row(seats, options, spacing=20), spacing=12, margin=16)
        page.setStretch(1, 1)
        # Below the form, which would otherwise jump under the pointer as it comes and goes.
        self.problem_label.setContentsMargins(16, 8, 16, 16)
        self.setLayout(column(in_scroll_area(framed(page)), self.problem_label))
        self._adopt(choices)

    def _dice_form(self) -> QWidget:
        self.dice.choose(self.choices.has_real_dice)
        self.dice.setToolTip(
            tooltip("With real dice, people type in their rolls. Bots roll their own.")
        )
        self.dice.activated.connect(
            lambda: self._adopt(self.choices._replace(has_real_dice=self.dice.currentData()))
        )
        self.seed.setToolTip(tooltip("The same seed and the same moves give the same game."))
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), self))
        self.seed.textEdited.connect(
            lambda text: self._adopt(self.choices._replace(seed=int(text) if text else None))
        )
        lines = column(label("Dice", "heading"), spacing=4)
        for name, field in (("Rolled", self.dice), ("Seed", self.seed)):
            field.setAccessibleName(name)
            field.setFixedWidth(132)
            lines.addLayout(row(label(name), STRETCH, field))
        return framed(lines)

    def _edit_player(self, id_: str, field: str, value: str) -> None:
        scenario, empty = self.choices.scenario, self.choices.empty
        if field == "nation":
            scenario = self._ruleset.with_nation(scenario, id_, value)
        elif (field, value) == ("bot", EMPTY):
            empty |= {id_}
        else:
            scenario = scenario.with_player(replace(scenario.by_id[id_], **{field: value}))
            empty -= {id_}
        self._adopt(self.choices._replace(scenario=scenario, empty=empty))

    def _seat_all(self, bot: str) -> None:
        scenario = self.choices.scenario
        players = tuple(it if it.minor else replace(it, bot=bot) for it in scenario.players)
        self._adopt(self.choices._replace(scenario=replace(scenario, players=players)))

    def _seat_minor(self) -> None:
        scenario = self.choices.scenario
        if minor := scenario.by_id.get(self.more_seats.currentData()):
            seated = scenario.with_player(replace(minor, minor=False))
            self._adopt(self.choices._replace(scenario=seated))

    def _set_options(self, changed: dict[str, object]) -> None:
        scenario = self.choices.scenario
        self._adopt(
            self.choices._replace(scenario=replace(scenario, options=scenario.options | changed))
        )

    def _house_rules_of(self, preset: str) -> dict[str, object]:
        declared = [option for option in self._ruleset.options if option.is_house_rule]
        return with_defaults(declared, self._own_options if preset == "scenario" else {})

    def _choose_preset(self, preset: str) -> None:
        self._set_options(self._house_rules_of(preset))

    def _adopt(self, choices: LobbyChoices) -> None:
        self.choices, self.scenario = choices, choices.seated_scenario
        self._show_seats()
        values = with_defaults(self._ruleset.options, self.scenario.options)
        self.options.show_values(values)
        fitting = (
            name
            for name in ("written", "scenario")
            if values | self._house_rules_of(name) == values
        )
        self.preset.show_choice(next(fitting, None))
        problems = scenario_problems(self.scenario, self._ruleset)
        remarks = [
            p.message for p in problems if p.severity == "error" or p.path[:1] == ("options",)
        ]
        self.is_ready = not errors_in(problems)
        self.problem_label.setText(remarks[0] if remarks else "")
        self.problem_label.setVisible(bool(remarks))
        self.changed.emit()

    def _show_seats(self) -> None:
        scenario = self.choices.scenario
        if list(self.rows) != [player.id for player in scenario.seats]:
            self.rows = {player.id: SeatRow(self._ruleset.bots) for player in scenario.seats}
            for id_, widget in self.rows.items():
                widget.edited.connect(partial(self._edit_player, id_))
            replace_widgets(self._seats, [widget.with_caption for widget in self.rows.values()])
            minors = sorted((p.title, p.id) for p in scenario.players if p.minor)
            self.more_seats.offer([("", "Give another nation a seat…"), *(m[::-1] for m in minors)])
            self.more_seats.setVisible(bool(minors))
        nations = self._ruleset.nations(scenario)
        # Counter shapes follow the seats that are left.
        places = {player.id: place for place, player in enumerate(self.scenario.seats)}
        for player in scenario.seats:
            is_empty = player.id in self.choices.empty
            self.rows[player.id].show_seat(
                player, places.get(player.id, 0), nations, is_empty=is_empty
            )
