"""The `Rules` of World War X: the start, legal actions, and which rule each action goes to."""

from collections.abc import Sequence

from msgspec.structs import replace

from marchland.engine.dice import Dice
from marchland.engine.events import Event, Result
from marchland.engine.interface.map_position import Position
from marchland.engine.interface.rules import Gamble, Rules
from marchland.engine.interface.threats import Threat
from marchland.engine.scenario import Scenario
from marchland.problems import IllegalActionError
from marchland.rulesets.world_war_x.actions import (
    Action,
    Answer,
    Buy,
    EndTurn,
    Fight,
    Move,
    Nuke,
    OfferAlliance,
    OfferEnd,
    Place,
    Resign,
    RollToMove,
    Ruling,
    Terrorise,
)
from marchland.rulesets.world_war_x.reporter import WorldWarReporter
from marchland.rulesets.world_war_x.rules import (
    diplomacy,
    game_end,
    game_start,
    income,
    military_store,
    movement,
    referee,
    turns,
    war,
)
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.house_rules import WorldWarHost
from marchland.rulesets.world_war_x.rules.map_position import position_of
from marchland.rulesets.world_war_x.rules.state_check import why_impossible
from marchland.rulesets.world_war_x.rules.static_data import StaticData
from marchland.rulesets.world_war_x.rules.threats import threats_to
from marchland.rulesets.world_war_x.setup.from_position import as_scenario
from marchland.rulesets.world_war_x.state import State

_OUT_OF_PHASE = {
    "place": "Choose a starting square on the coast first.",
    "roll": "Roll the die first.",
    "move": "You have rolled, so move now.",
    "war": "Fight the war to its end first.",
    "act": "You have moved. Buy or use one item, or end your turn.",
}


class WorldWarRules(Rules[State, Action]):
    """The rules of one World War X scenario."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.static = StaticData(scenario)

    def board(self, state: State) -> Board:
        return Board(self.static, state)

    def start(self, dice: Dice) -> tuple[State, list[Event]]:
        order = list(self.static.names)
        if self.static.options["turn_order"] == "rolled":
            order = game_start.rolled_order(self.static, order, dice)
        board = game_start.starting_board(self.scenario, self.static, order)
        game_start.announce(board)
        turns.advance(board, dice)
        return board.state, board.events

    def to_act(self, state: State) -> tuple[str, ...]:
        if state.result:
            return ()
        offer = state.offer and self.board(state).due_offer
        return (offer.waiting[0] if offer else state.player,)

    def actions(self, state: State, player: str) -> list[Action]:
        """List the legal actions, but for resigning, rulings and offers that would end the game."""
        if player not in self.to_act(state):
            return []
        board = self.board(state)
        if board.due_offer:
            return [Answer(agrees=True), Answer(agrees=False)]
        match state.phase:
            case "place":
                return list(map(Place, game_start.free_coast(board)))
            case "roll":
                return [RollToMove()]
            case "move":
                return list(map(Move, movement.routes(board, player, state.roll)))
            case "war":
                return [Fight(), Fight(once=True)]
        rivals = [side[0] for side in board.sides if player not in side]
        may_offer = (
            len(rivals) > 1 and state.powers[player].offered < state.round and not state.offer
        )
        offers = [OfferAlliance(player, rival) for rival in rivals if may_offer]
        return [EndTurn(), *military_store.legal_actions(board, player), *offers]

    def apply(self, state: State, player: str, action: Action, dice: Dice) -> list[Event]:
        self._check_turn(state, player, action)
        board = self.board(state)
        match action:
            case Resign():
                game_end.eliminate(board, player, "resigned", "Its squares are empty again")
            case Answer() if offer := board.due_offer:
                diplomacy.answer_offer(board, offer, agrees=action.agrees)
            case Answer():
                raise IllegalActionError("There is no offer to answer.")
            case OfferAlliance():
                diplomacy.make_offer(board, player, [action.first, action.second])
            case OfferEnd():
                diplomacy.make_offer(board, player, [])
            case Ruling():
                referee.apply_ruling(board, player, action)
            case Place() if state.phase == "place":
                game_start.place(board, player, action.region)
            case RollToMove() if state.phase == "roll":
                movement.roll(board, player, dice)
            case Move() if state.phase == "move":
                movement.move(board, player, action.region)
            case Fight() if state.war:
                war.fight(board, state.war, dice, once=action.once)
            case Buy() if state.phase == "act":
                military_store.buy(board, player, action)
            case Terrorise() if state.phase == "act":
                military_store.terrorise(board, player, action.region)
            case Nuke() if state.phase == "act":
                military_store.nuke(board, player, action.region)
            case EndTurn() if state.phase == "act":
                pass
            case _:
                raise IllegalActionError(_OUT_OF_PHASE[state.phase])
        if isinstance(action, Buy | Terrorise | Nuke | EndTurn):
            turns.end_turn(board, dice)
        turns.advance(board, dice)
        return board.events

    def _check_turn(self, state: State, player: str, action: Action) -> None:
        if state.result:
            raise IllegalActionError("The game is over.")
        (actor,) = self.to_act(state)
        is_answer = player == actor and isinstance(action, Answer | Resign)
        if self.board(state).due_offer and not is_answer:
            raise IllegalActionError(f"{self.static.names[actor]} must answer the offer first.")
        if player != actor:
            raise IllegalActionError(f"It is the turn of {self.static.names[actor]}.")

    def view(self, state: State, player: str | None) -> State:
        if not any(state.mines.values()):
            return state
        board = self.board(state)
        # Nor may a player learn that a rival has hidden a mine on the same square.
        mines = {
            region: [player] if knowers and player else []
            for region, knowers in state.mines.items()
            if board.knows_of_mine(player, region)
        }
        return replace(state, mines=mines)

    def needs_host(self, view: State, player: str, action: Action) -> bool:
        """Only a war that has yet to muster can meet a mine of which the attacker does not know."""
        return isinstance(action, Fight) and bool(view.war and not view.war.defence)

    def round(self, state: State) -> int:
        return state.round

    def result(self, state: State) -> Result | None:
        return state.result

    def position(self, view: State) -> Position:
        return position_of(self.board(view))

    def threats(self, view: State, player: str) -> list[Threat]:
        return list(threats_to(self.board(view), player))

    def why_impossible(self, state: State) -> str:
        return why_impossible(self.board(state))

    def house_rule_host(self, state: State) -> WorldWarHost:
        return WorldWarHost(self.board(state))

    def measures(self, view: State) -> dict[str, dict[str, float]]:
        board = self.board(view)
        scores = {p: board.score(p) if p in view.powers else (0, 0, 0) for p in self.static.names}
        charts: dict[str, dict[str, float]] = {
            title: {player: score[column] for player, score in scores.items()}
            for column, title in enumerate(("Conquered squares", "Camps", "Cash"))
        }
        if self.static.house.effects.zones or self.static.house.effects.pays:
            charts["Income"] = {player: income.income_of(board, player) for player in scores}
        return charts

    def gambles(self, event: Event) -> Sequence[Gamble]:
        if event.kind not in ("war", "defeat") or not (event.player and "chance" in event.figures):
            return ()
        return [Gamble(event.player, event.figures["chance"] / war.MILLION, event.kind == "war")]

    def reporter(self) -> WorldWarReporter:
        return WorldWarReporter(self.static)

    def as_scenario(self, view: State) -> Scenario:
        return as_scenario(self.board(view))
