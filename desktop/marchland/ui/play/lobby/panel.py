"""The new-game screen, and the choices made on it."""

from collections.abc import Callable, Mapping
from functools import partial, reduce
from types import MappingProxyType
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from marchland.engine.apart.seats import with_short_waits
from marchland.engine.house_rule_model import HouseRules
from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.house_rules.rulebook import house_rule_summary
from marchland.engine.interface.options import house_rule_keys, with_defaults
from marchland.engine.scenario import Scenario
from marchland.engine.scenario_check import scenario_problems
from marchland.engine.table_edits import with_switches
from marchland.problems import Problem, errors_in
from marchland.rulesets import rulesets
from marchland.text import quote_text
from marchland.ui.forms.option_form import OptionForm
from marchland.ui.play.lobby.seat_row import ELSEWHERE, EMPTY, SeatRow, short_waits_box
from marchland.ui.play.lobby.team_choice import team_choices, teams_named_by_rules, with_teams
from marchland.ui.progress_dialog import run_with_progress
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
    """The settings of a new game. `scenario` still has the players whose seats are `empty`.

    Its tables are also as they were before the `switches`, so that turning one back loses nothing.
    """

    scenario: Scenario
    empty: frozenset[str] = frozenset()
    has_real_dice: bool = False
    seed: int | None = None
    switches: Mapping[str, bool] = MappingProxyType({})
    # The seats of friends elsewhere, and whether the house rule that saves sendings holds with them.
    friends: frozenset[str] = frozenset()
    has_short_waits: bool = True

    @property
    def seated_scenario(self) -> Scenario:
        """The scenario without the empty seats, and with the tables as they are switched."""
        ruleset = rulesets()[self.scenario.ruleset]
        scenario = with_switches(ruleset, self.scenario, self.switches)
        if self.friends and self.has_short_waits:
            scenario = with_short_waits(ruleset, scenario, 1)
        return reduce(ruleset.vacate_seat, sorted(self.empty), scenario)


def byline(scenario: Scenario) -> str:
    ruleset = rulesets()[scenario.ruleset].name
    return f"By {scenario.author} · {ruleset}" if scenario.author else ruleset


def briefing_of(scenario: Scenario) -> str:
    return (scenario.briefing or scenario.description).strip() or rulesets()[
        scenario.ruleset
    ].summary


class Lobby(QWidget):
    """The new-game screen: briefing, seats, teams, rules and dice. Changes hold for this game only."""

    changed = Signal()

    def __init__(
        self, origin: Scenario, choices: LobbyChoices, show_rules: Callable[[], object]
    ) -> None:
        super().__init__()
        self.choices, self.scenario, self.is_ready = choices, origin, False
        self._ruleset = ruleset = rulesets()[origin.ruleset]
        self._origin = origin
        self.rows: dict[str, SeatRow] = {}
        self._seats = column(spacing=0)
        self.more_seats = Combo()
        self.more_seats.setAccessibleName("Give another nation a seat")
        self.more_seats.activated.connect(self._seat_minor)
        waits = ruleset.short_waits
        self.short_waits = None
        if waits and not origin.options.get(waits.key):
            self.short_waits = short_waits_box(waits)
            self.short_waits.clicked.connect(
                lambda is_on: self._adopt(self.choices._replace(has_short_waits=is_on))
            )
        options_shown = [it for it in ruleset.options if not (self.short_waits and it is waits)]
        self.options = OptionForm([*options_shown, *(it.option for it in ruleset.table_switches)])
        self.options.edited.connect(self._set_option)
        self.preset = Segmented({"scenario": "The scenario’s rules", "written": "As written"})
        self.preset.chosen.connect(self._choose_preset)
        self.preset.buttons["scenario"].setVisible(
            bool(house_rule_keys(ruleset.options, origin.options) or self._summary_of(origin))
        )
        self.house_rules = label(wrap=True)
        self._house_rule_section = framed(
            column(4, label("In this game", "heading"), self.house_rules, spacing=4)
        )
        self.teams = button("Teams", self._show_seats, "chip")
        self.teams.setCheckable(True)
        self.teams.setChecked(any(seat.team for seat in choices.scenario.seats))
        self.against_bots = button("People against bots", self._team_up, "chip")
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
            self.teams,
            button("All people", partial(self._seat_all, ""), "chip"),
            all_bots,
            spacing=4,
        )
        seats = column(everyone, self._seats, self.more_seats, row(STRETCH, self.against_bots))
        if self.short_waits:
            seats.insertWidget(2, self.short_waits)
        settings = column(self.options, self.preset, 6, self._dice_form())
        # It goes under the shorter column, where it is seen without scrolling.
        is_long = len(origin.seats) > (3 if ruleset.nations(origin) else 6)
        (settings if is_long else seats).addWidget(self._house_rule_section)
        seats.addStretch()
        settings.addStretch()
        options = framed(settings)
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
        friends = self.choices.friends
        if field == "bot":
            friends = friends | {id_} if value == ELSEWHERE else friends - {id_}
            value = "" if value == ELSEWHERE else value
        if field == "nation":
            scenario = self._ruleset.with_nation(scenario, id_, value)
        elif (field, value) == ("bot", EMPTY):
            empty |= {id_}
        else:
            scenario = scenario.with_player(replace(scenario.by_id[id_], **{field: value}))
            empty -= {id_}
        self._adopt(self.choices._replace(scenario=scenario, empty=empty, friends=friends))

    def _seat_all(self, bot: str) -> None:
        scenario = self.choices.scenario
        players = tuple(it if it.minor else replace(it, bot=bot) for it in scenario.players)
        seated = replace(scenario, players=players)
        self._adopt(self.choices._replace(scenario=seated, friends=frozenset()))

    def _team_up(self) -> None:
        scenario = self.choices.scenario
        people, bots = (name for name, _ in team_choices(self._origin)[1:3])
        teams = {seat.id: bots if seat.bot else people for seat in scenario.seats}
        self._adopt(self.choices._replace(scenario=with_teams(scenario, teams)))

    def _seat_minor(self) -> None:
        scenario = self.choices.scenario
        if minor := scenario.by_id.get(self.more_seats.currentData()):
            seated = scenario.with_player(replace(minor, minor=False))
            self._adopt(self.choices._replace(scenario=seated))

    def _set_option(self, key: str, value: Any) -> None:
        choices, scenario = self.choices, self.choices.scenario
        if any(key == it.option.key for it in self._ruleset.table_switches):
            self._adopt(choices._replace(switches={**choices.switches, key: value}))
        else:
            self._adopt(
                choices._replace(
                    scenario=replace(scenario, options=scenario.options | {key: value})
                )
            )

    def _house_rules_of(self, preset: str) -> dict[str, object]:
        declared = [option for option in self._ruleset.options if option.is_house_rule]
        return with_defaults(declared, self._origin.options if preset == "scenario" else {})

    def _choose_preset(self, preset: str) -> None:
        choices = self.choices._replace(scenario=self._with_preset(preset))
        self._adopt(choices._replace(has_short_waits=not choices.friends))

    def _with_preset(self, preset: str) -> Scenario:
        """Return the chosen scenario with its own house rules and teams, or as written with none."""
        scenario, origin, is_own = self.choices.scenario, self._origin, preset == "scenario"
        return replace(
            with_teams(scenario, {it.id: it.team for it in origin.players if is_own}),
            options=scenario.options | self._house_rules_of(preset),
            house_rules=origin.house_rules if is_own else HouseRules(),
        )

    def _summary_of(self, scenario: Scenario) -> list[str]:
        return house_rule_summary(HouseRuleReferee(scenario, self._ruleset.house_rules))

    def _adopt(self, choices: LobbyChoices) -> None:
        self.choices, self.scenario = choices, choices.seated_scenario
        self._show_seats()
        if self.short_waits:
            self.short_waits.setVisible(bool(choices.friends))
            self.short_waits.setChecked(choices.has_short_waits)
        values = with_defaults(self._ruleset.options, self.scenario.options)
        switches = self._ruleset.table_switches
        self.options.show_values(
            values | {it.option.key: it.is_on(self.scenario.tables) for it in switches}
        )
        summary = self._summary_of(self.scenario)
        self.house_rules.setText("\n".join(summary))
        self._house_rule_section.setVisible(bool(summary))
        fitting = (
            name
            for name in ("written", "scenario")
            if values | self._house_rules_of(name) == values
            and self._summary_of(choices.scenario) == self._summary_of(self._with_preset(name))
        )
        self.preset.show_choice(next(fitting, None))
        check = partial(scenario_problems, self.scenario, self._ruleset)
        if (problems := run_with_progress("Checking the scenario", check)) is None:
            problems = [Problem("The check was cancelled. Change any choice to check again.")]
        teams = {seat.team for seat in self.scenario.seats}
        remarks = [
            f"The house rules name the team {quote_text(name)}, so it needs a player."
            for name in teams_named_by_rules(self.scenario)
            if name not in teams and any(seat.team == name for seat in self._origin.seats)
        ]
        remarks += [
            p.message
            for p in problems
            if p.severity == "error"
            or p.path[:1] == ("options",)
            or p.path[:2] == ("house_rules", "victory")
        ]
        self.is_ready = not errors_in(problems)
        self.problem_label.setText(remarks[0] if remarks else "")
        self.problem_label.setVisible(bool(remarks))
        self.changed.emit()

    def _show_seats(self) -> None:
        scenario = self.choices.scenario
        nations = self._ruleset.nations(scenario)
        if list(self.rows) != [player.id for player in scenario.seats]:
            bots, teams = self._ruleset.bots, team_choices(self._origin)
            self.rows = {
                player.id: SeatRow(bots, teams, has_nations=bool(nations))
                for player in scenario.seats
            }
            for id_, widget in self.rows.items():
                widget.edited.connect(partial(self._edit_player, id_))
            replace_widgets(self._seats, [widget.with_caption for widget in self.rows.values()])
            minors = sorted((p.title, p.id) for p in scenario.players if p.minor)
            self.more_seats.offer([("", "Give another nation a seat…"), *(m[::-1] for m in minors)])
            self.more_seats.setVisible(bool(minors))
        may_team = self._ruleset.house_rules.takes("teams") and len(scenario.seats) > 2
        shows_teams = may_team and self.teams.isChecked()
        self.teams.setVisible(may_team)
        self.against_bots.setVisible(shows_teams and not teams_named_by_rules(scenario))
        self.against_bots.setEnabled(len({bool(seat.bot) for seat in self.scenario.seats}) > 1)
        # Counter shapes follow the seats that are left.
        places = {player.id: place for place, player in enumerate(self.scenario.seats)}
        for player in scenario.seats:
            self.rows[player.id].team.setVisible(shows_teams)
            is_empty = player.id in self.choices.empty
            self.rows[player.id].show_seat(
                player,
                places.get(player.id, 0),
                nations,
                is_empty=is_empty,
                is_elsewhere=player.id in self.choices.friends,
            )
