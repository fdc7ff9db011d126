"""The Great War's `Rules`: sheets come in, in any order, and then the month is resolved."""

from collections.abc import Sequence
from random import Random

from marchland.engine.dice import Dice, ScriptedDice
from marchland.engine.events import GAME_MASTER, Event, Result
from marchland.engine.interface.map_position import Position
from marchland.engine.interface.rules import Gamble, Rules
from marchland.engine.scenario import Scenario
from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.actions import Resign, Sheet
from marchland.rulesets.great_war.bots.random_orders import random_sheet
from marchland.rulesets.great_war.reporter import GreatWarReporter
from marchland.rulesets.great_war.rules import game_master
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.chart_measures import measures
from marchland.rulesets.great_war.rules.map_position import position_of
from marchland.rulesets.great_war.rules.nation_knowledge import view_of
from marchland.rulesets.great_war.rules.politics import goals, resignation
from marchland.rulesets.great_war.rules.state_check import why_impossible
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.month_dice import MonthDice
from marchland.rulesets.great_war.rules.turns.order_handler import require
from marchland.rulesets.great_war.rules.war.leaders import draw_ratings
from marchland.rulesets.great_war.setup.from_position import as_scenario
from marchland.rulesets.great_war.setup.initial_state import initial_state
from marchland.rulesets.great_war.state import State
from marchland.rulesets.great_war.turn_sheet.validation import validate_sheet

Action = Sheet | Resign | game_master.Intervention


class GreatWarRules(Rules[State, Action]):
    """Takes sheets, resignations and the game master's actions for one scenario."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.static = StaticData(scenario)

    def start(self, dice: Dice) -> tuple[State, list[Event]]:
        state, talents = initial_state(self.static), MonthDice(dice, "The leaders’ talents")
        board = Board(self.static, state)
        for id_, nation in state.nations.items():
            for name, leader in nation.leaders.items():
                draw_ratings(board, talents, leader, f"talent {id_} {name}")
        return state, [Event("month.start", "", f"It is {self.round_name(1)}")]

    def to_act(self, state: State) -> tuple[str, ...]:
        """Return the nations that have not handed in, or the game master if the month waits for him.

        He may act at any time, whether he is named or not.
        """
        if state.result:
            return ()
        waiting = (it for it in Board(self.static, state).seated if it not in state.sheets)
        return tuple(waiting) or (GAME_MASTER,)

    def actions(self, state: State, player: str) -> list[Action]:
        if player not in self.to_act(state):
            return []
        if player == GAME_MASTER:
            return [game_master.Publish()]
        view = view_of(self.static, state, player)
        random = Random(f"{state.month} {player}")
        return [Sheet(state.month), random_sheet(self.static, view, random)]

    def apply(self, state: State, player: str, action: Action, dice: Dice) -> list[Event]:
        if not isinstance(action, Sheet | Resign):
            require(player == GAME_MASTER, "Only the game master may do that.")
            return game_master.apply_intervention(self.static, state, action, dice)
        require(not state.result, "The game is over.")
        if player not in Board(self.static, state).seated:
            raise IllegalActionError("Only a seated nation hands in orders.")
        require(
            player not in state.sheets, f"{self.static.the_nation(player)} has already handed in."
        )
        if isinstance(action, Resign):
            events = self._resign(state, player)
        else:
            validate_sheet(self.static, view_of(self.static, state, player), action)
            state.sheets[player] = action
            events = []
        return (
            events
            if state.result
            else events + game_master.resolve_if_due(self.static, state, dice)
        )

    def _resign(self, state: State, nation: str) -> list[Event]:
        month = Month(self.static, state, ScriptedDice(()))
        resignation.resign(month, nation)
        if len(month.seated) < 2:
            goals.end_game_if_due(month)
        return month.events

    def view(self, state: State, player: str | None) -> State:
        return state if player == GAME_MASTER else view_of(self.static, state, player)

    def round(self, state: State) -> int:
        return state.month

    def round_name(self, number: int) -> str:
        return self.static.calendar.name(number)

    def result(self, state: State) -> Result | None:
        return state.result

    def position(self, view: State) -> Position:
        return position_of(Board(self.static, view))

    def why_impossible(self, state: State) -> str:
        return why_impossible(self.static, state)

    def measures(self, view: State) -> dict[str, dict[str, float]]:
        return measures(Board(self.static, view))

    def gambles(self, event: Event) -> Sequence[Gamble]:
        if "chance" not in event.figures or "won" not in event.figures:
            return ()
        return [Gamble(event.player, event.figures["chance"] / 100, bool(event.figures["won"]))]

    def reporter(self) -> GreatWarReporter:
        return GreatWarReporter(self.static)

    def as_scenario(self, view: State) -> Scenario:
        return as_scenario(Board(self.static, view))
