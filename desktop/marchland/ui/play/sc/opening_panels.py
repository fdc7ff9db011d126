"""Before the first round: choosing a homeland, and placing the starting units."""

from collections.abc import Callable
from functools import partial
from random import Random

from marchland.render.styles.player_style import player_styles_of
from marchland.rulesets.sc.actions import Action, ChooseHomeland, EndTurn, Place
from marchland.rulesets.sc.bots.steady import SteadyBot
from marchland.rulesets.sc.rules import game_start
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.game_rules import ScRules
from marchland.rulesets.sc.tables import UnitType, describe_units
from marchland.text import join_words, pluralise
from marchland.ui.play.sc.action_preview import ActionPreview
from marchland.ui.play.sc.phase_panel import PhasePanel
from marchland.ui.play.sc.unit_row import unit_row
from marchland.ui.play.turn_screen import Prompt
from marchland.ui.shell.key_names import SHIFT_CLICK
from marchland.ui.widgets.factories import column, label
from marchland.ui.widgets.stepper import Stepper


class HomelandPanel(PhasePanel):
    """The panel for choosing a headquarters and a homeland, region by region."""

    def __init__(self, rules: ScRules, board: Board, play: Callable[[Action], object]) -> None:
        super().__init__()
        self._rules, self._board, self._play = rules, board, play
        static, player = board.static, board.state.player
        self._home = game_start.homeland_of(board, player)
        self._offered = game_start.homeland_choices(board, player)
        title = "Your headquarters"
        text = "New units appear there, and you are out if it falls. Look for rich land nearby."
        if self._home:
            title = f"Region {len(self._home) + 1} of {static.options['homeland_size']}"
            names = join_words([static.places[region] for region in self._home])
            text = f"So far {names}, for an income of {board.income(player)}."
        self.setLayout(
            column(
                label("Choose a homeland", "heading"),
                label(title, "title"),
                label(text, "muted", wrap=True),
            )
        )

    @property
    def offered(self) -> list[str]:
        return self._offered

    @property
    def marked(self) -> list[str]:
        return self._home

    def choose(self, region: str, *, just_one: bool) -> None:
        self._play(ChooseHomeland(region))

    def why_not(self, region: str) -> str:
        return game_start.why_no_homeland(self._board, self._board.state.player, region)

    def preview(self, region: str) -> ActionPreview:
        static, owners = self._board.static, self._board.state.owners
        around = sum(static.points[other] for other in static.land[region] if other not in owners)
        lines = [f"Income +{static.points[region]}", f"{pluralise(around, 'point')} free next door"]
        place = static.places[region]
        return ActionPreview(
            f"Add {place}" if self._home else f"Headquarters in {place}", lines, []
        )

    def prompt(self) -> Prompt:
        what = "to add it to your homeland" if self._home else "for your headquarters"
        return Prompt("to choose", f"Click a lit region {what}", "Choose for me")

    def proceed(self) -> None:
        state = self._board.state
        self._play(SteadyBot(self._rules).plan(state, state.player, Random(0))[0])


class PlacePanel(PhasePanel):
    """The panel for placing starting units. `picks` is changed in place, to outlast the panel."""

    def __init__(
        self, board: Board, picks: dict[str, int], play: Callable[[Action], object]
    ) -> None:
        super().__init__()
        self._board, self._picks, self._play = board, picks, play
        static, self._player = board.static, board.state.player
        self._reserve = board.state.powers[self._player].reserve
        self._kinds = [kind for kind in static.types.values() if kind.id in self._reserve]
        self._places = {k.id: game_start.places_for(board, self._player, k) for k in self._kinds}
        player_style = player_styles_of(static.scenario.players)[self._player]
        parts = column(label("Place your units", "heading"), spacing=7)
        self.steppers: dict[str, Stepper] = {}
        for kind in self._kinds:
            stepper = self.steppers[kind.id] = Stepper(f"{kind.titles} to place")
            stepper.show_count(self._count(kind), self._reserve[kind.id])
            stepper.spin.valueChanged.connect(partial(self._pick, kind.id))
            title = f"{kind.counted(self._reserve[kind.id])} left"
            parts.addWidget(unit_row(kind, static.types, player_style, title, stepper))
        home = static.places[board.state.powers[self._player].headquarters]
        rest = f"Any that you leave go to {home}, and ships to its harbour."
        done = "All are placed. Undo takes them back."
        parts.addWidget(label(rest if self._kinds else done, "muted", wrap=True))
        self.setLayout(parts)

    def _count(self, kind: UnitType) -> int:
        return min(self._picks.get(kind.id, self._reserve[kind.id]), self._reserve[kind.id])

    def _pick(self, kind: str, count: int) -> None:
        self._picks[kind] = count
        self.steppers[kind].show_count(count, self._reserve[kind])
        self.changed.emit()

    def _going_to(self, region: str) -> list[UnitType]:
        fitting = (kind for kind in self._kinds if region in self._places[kind.id])
        return [kind for kind in fitting for _ in range(self._count(kind))]

    @property
    def offered(self) -> list[str]:
        picked = filter(self._count, self._kinds)
        return list(dict.fromkeys(region for kind in picked for region in self._places[kind.id]))

    def choose(self, region: str, *, just_one: bool) -> None:
        going = [kind.id for kind in self._going_to(region)][: 1 if just_one else None]
        self._play(Place(region, {id_: going.count(id_) for id_ in dict.fromkeys(going)}))

    def why_not(self, region: str) -> str:
        element = "sea" if region in self._board.static.sea else "land"
        picked = sorted(filter(self._count, self._kinds), key=lambda k: k.stands_on != element)
        return (
            game_start.why_no_place(self._board, self._player, picked[0], region) if picked else ""
        )

    def preview(self, region: str) -> ActionPreview:
        title = f"Place in {self._board.static.places[region]}"
        return ActionPreview(title, [describe_units(self._going_to(region))], [])

    def prompt(self) -> Prompt:
        if not self._kinds:
            return Prompt("to place", "Everything is placed", "Done")
        hint = f"Click a lit region to put the picked units there. {SHIFT_CLICK} puts one"
        return Prompt(
            "to place", hint if self.offered else "Pick some units on the right", "Place the rest"
        )

    def proceed(self) -> None:
        self._play(EndTurn())
