"""The Great War's `Rules`: sheets come in, in any order, and then the month is resolved."""

from collections.abc import Sequence
from random import Random

from marchland.engine.dice import Dice, ScriptedDice
from marchland.engine.events import MASTER, Event, Result
from marchland.engine.position import Position
from marchland.engine.ruleset import Gamble, Rules
from marchland.engine.scenario import Scenario
from marchland.problems import IllegalActionError
from marchland.rulesets.great_war import desk
from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.marks import position_of
from marchland.rulesets.great_war.month import Month
from marchland.rulesets.great_war.opening import opening
from marchland.rulesets.great_war.orders import Resign, Sheet
from marchland.rulesets.great_war.politics import goals
from marchland.rulesets.great_war.procedure import require
from marchland.rulesets.great_war.sheet.checking import require_good
from marchland.rulesets.great_war.sheet.samples import random_sheet
from marchland.rulesets.great_war.soundness import why_impossible
from marchland.rulesets.great_war.state import State
from marchland.rulesets.great_war.stocktaking import as_scenario, measures
from marchland.rulesets.great_war.views import view_of
from marchland.rulesets.great_war.world import World

Action = Sheet | Resign | desk.Intervention


class GreatWarRules(Rules[State, Action]):
    """Takes sheets, resignations and the game master's actions for one scenario."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.world = World(scenario)

    def start(self, dice: Dice) -> tuple[State, list[Event]]:
        return opening(self.world), [Event("month.start", "", f"It is {self.round_name(1)}")]

    def to_act(self, state: State) -> tuple[str, ...]:
        """Return the nations that have not handed in, or the game master if the month waits for him.

        He may act at any time, whether he is named or not.
        """
        if state.result:
            return ()
        waiting = (it for it in Board(self.world, state).seated if it not in state.sheets)
        return tuple(waiting) or (MASTER,)

    def actions(self, state: State, player: str) -> list[Action]:
        if player not in self.to_act(state):
            return []
        if player == MASTER:
            return [desk.Publish()]
        view = view_of(self.world, state, player)
        random = Random(f"{state.month} {player}")
        return [Sheet(state.month), random_sheet(self.world, view, random)]

    def apply(self, state: State, player: str, action: Action, dice: Dice) -> list[Event]:
        if not isinstance(action, Sheet | Resign):
            require(player == MASTER, "Only the game master may do that.")
            return desk.intervene(self.world, state, action, dice)
        require(not state.result, "The game is over.")
        if player not in Board(self.world, state).seated:
            raise IllegalActionError("Only a seated nation hands in orders.")
        require(player not in state.sheets, f"{self.world.the(player)} has already handed in.")
        if isinstance(action, Resign):
            events = self._resign(state, player)
        else:
            require_good(self.world, view_of(self.world, state, player), action)
            state.sheets[player] = action
            events = []
        return events if state.result else events + desk.resolve_if_due(self.world, state, dice)

    def _resign(self, state: State, nation: str) -> list[Event]:
        month, own = Month(self.world, state, ScriptedDice(())), state.nations[nation]
        own.has_resigned, own.offers, own.routine = True, {}, None
        headline = f"Government of {self.world.the(nation)} resigns"
        month.press("general", "resignation", nation, headline, "It goes on as a minor nation.")
        if len(month.seated) < 2:
            goals.conclude(month)
        return month.events

    def view(self, state: State, player: str | None) -> State:
        return state if player == MASTER else view_of(self.world, state, player)

    def round(self, state: State) -> int:
        return state.month

    def round_name(self, number: int) -> str:
        return self.world.calendar.name(number)

    def result(self, state: State) -> Result | None:
        return state.result

    def position(self, view: State) -> Position:
        return position_of(Board(self.world, view))

    def why_impossible(self, state: State) -> str:
        return why_impossible(self.world, state)

    def measures(self, view: State) -> dict[str, dict[str, float]]:
        return measures(Board(self.world, view))

    def gambles(self, event: Event) -> Sequence[Gamble]:
        if "chance" not in event.figures or "won" not in event.figures:
            return ()
        return [Gamble(event.player, event.figures["chance"] / 100, bool(event.figures["won"]))]

    def as_scenario(self, view: State) -> Scenario:
        return as_scenario(Board(self.world, view))
