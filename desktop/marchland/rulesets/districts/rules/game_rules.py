"""The `Rules` of Districts: the start, legal actions, and which rule each action goes to."""

from collections.abc import Sequence

from marchland.engine.dice import Dice, draw_lots
from marchland.engine.events import Event, Result
from marchland.engine.interface.map_position import Position
from marchland.engine.interface.rules import Gamble, Rules
from marchland.engine.interface.threats import Threat
from marchland.engine.scenario import Scenario
from marchland.problems import IllegalActionError
from marchland.rulesets.districts.actions import (
    Accept,
    Action,
    Attack,
    Decision,
    Offer,
    Pass,
    Post,
    Resign,
)
from marchland.rulesets.districts.reporter import DistrictsReporter
from marchland.rulesets.districts.rules import combat, crowd_mode, diplomacy, forum_post_dice, turns
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.house_rules import DistrictsHost
from marchland.rulesets.districts.rules.map_position import position_of
from marchland.rulesets.districts.rules.ownership import eliminate, payment_events
from marchland.rulesets.districts.rules.state_check import why_impossible
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.rules.threats import threats_to
from marchland.rulesets.districts.setup.from_position import as_scenario
from marchland.rulesets.districts.state import State
from marchland.text import join_words


class DistrictsRules(Rules[State, Action]):
    """The rules of one Districts scenario."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.static = StaticData(scenario)

    def board(self, state: State) -> Board:
        return Board(self.static, state)

    def start(self, dice: Dice) -> tuple[State, list[Event]]:
        static, order = self.static, list(self.static.names)
        if static.options["turn_order"] == "drawn":
            order = draw_lots(order, dice, static.names.__getitem__)
        state, names = (
            turns.initial_state(static, order),
            [static.names[player] for player in order],
        )
        opening = Event(
            "order", order[0], f"{names[0]} goes first", f"Then {join_words(names[1:])}"
        )
        payments = payment_events(static, state)
        return state, [opening, *payments, *turns.begin_round(static, state, dice)]

    def to_act(self, state: State) -> tuple[str, ...]:
        return () if state.result else (state.player,)

    def actions(self, state: State, player: str) -> list[Action]:
        if player not in self.to_act(state):
            return []
        board = self.board(state)
        decisions: list[Decision] = [
            *map(Attack, board.targets(player)),
            *(Offer(to) for to in state.alive if not diplomacy.why_not_offer(board, player, to)),
            Pass(),
        ]
        acceptable = [
            Accept(by) for by in state.alive if not diplomacy.why_not_accept(board, player, by)
        ]
        if self.static.is_crowd:
            return [*acceptable, *(Post(decision, repeat=True) for decision in decisions)]
        return [*acceptable, *decisions]

    def why_illegal(self, state: State, player: str, action: Action) -> str:
        if state.result:
            return "The game is over."
        if player != state.player:
            return f"It is the turn of {self.static.names[state.player]}."
        board, is_crowd = self.board(state), self.static.is_crowd
        if isinstance(action, Post) and not is_crowd:
            return "Posts are for crowd mode. Here each nation’s player decides."
        if isinstance(action, Decision) and is_crowd:
            return "The crowd decides in this game, so post that as a proposal."
        match action.proposal if isinstance(action, Post) else action:
            case Attack(district):
                return combat.why_not_attack(board, player, district)
            case Offer(other):
                return diplomacy.why_not_offer(board, player, other)
            case Accept(other):
                return diplomacy.why_not_accept(board, player, other)
            case Pass() | Resign():
                return ""
        return "That is not an action of this game."

    def apply(self, state: State, player: str, action: Action, dice: Dice) -> list[Event]:
        if reason := self.why_illegal(state, player, action):
            raise IllegalActionError(reason)
        static, name = self.static, self.static.names[player]
        match action:
            case Accept():
                return [diplomacy.accept(static, state, action.offer_of)]
            case Resign():
                events = eliminate(static, state, player, f"{name} resigned", "")
            case Post():
                posted, number = crowd_mode.submit_post(static, state, action, dice)
                if number is None:
                    return [posted]
                events = [posted, *self._carry_out(state, action.proposal, number)]
            case Attack():
                drawn = forum_post_dice.draw_number(
                    dice, f"{name} attacks {static.places[action.district]}"
                )
                events = self._carry_out(state, action, drawn)
            case _:
                events = self._carry_out(state, action)
        return events + turns.end_turn(static, state, dice)

    def _carry_out(self, state: State, decision: Decision, number: int = 0) -> list[Event]:
        match decision:
            case Attack():
                return combat.attack(self.static, state, decision.district, number)
            case Offer():
                return [diplomacy.offer(self.static, state, decision.to)]
        return [Event("pass", state.player, f"{self.static.names[state.player]} passed")]

    def view(self, state: State, player: str | None) -> State:
        return state

    def round(self, state: State) -> int:
        return state.round

    def result(self, state: State) -> Result | None:
        return state.result

    def position(self, view: State) -> Position:
        return position_of(self.board(view))

    def threats(self, view: State, player: str) -> list[Threat]:
        return list(threats_to(self.board(view), player))

    def why_impossible(self, state: State) -> str:
        return why_impossible(self.static, state)

    def house_rule_host(self, state: State) -> DistrictsHost:
        return DistrictsHost(self.static, state)

    def measures(self, view: State) -> dict[str, dict[str, float]]:
        board, nobody = self.board(view), dict.fromkeys(self.static.names, 0.0)
        return {
            "Territory": nobody | {player: len(held) for player, held in board.holdings.items()},
            "Resources": nobody | board.resources,
            "Reserve": nobody
            | {player: board.reserve_gauge(player).total for player in view.alive},
        }

    def gambles(self, event: Event) -> Sequence[Gamble]:
        figures, static = event.figures, self.static
        if (
            event.kind not in combat.ATTACK_EVENT_KINDS
            or not {"round", "reserve"} <= figures.keys()
        ):
            return ()
        if event.player not in static.attack:
            return ()
        chance = static.chance(event.player, figures["reserve"], figures["round"])
        return [Gamble(event.player, float(chance), event.kind == "capture")]

    def reporter(self) -> DistrictsReporter:
        return DistrictsReporter(self.static)

    def as_scenario(self, view: State) -> Scenario:
        return as_scenario(self.board(view))
