"""The `Rules` of the SC game: the start, legal actions, and which rule each action goes to."""

from collections.abc import Iterator

from marchland.engine.dice import Dice, draw_lots
from marchland.engine.events import Event, Result
from marchland.engine.house_rule_model import MAX_STACK
from marchland.engine.interface.map_position import Position
from marchland.engine.interface.rules import Gamble, Rules
from marchland.engine.interface.threats import Threat
from marchland.engine.scenario import Scenario
from marchland.problems import IllegalActionError
from marchland.rulesets.sc.actions import (
    Action,
    Buy,
    ChooseHomeland,
    Duel,
    EndTurn,
    FightAll,
    Fire,
    Move,
    MoveHeadquarters,
    Place,
    Resign,
)
from marchland.rulesets.sc.reporter import ScReporter
from marchland.rulesets.sc.rules import (
    chart_figures,
    combat,
    conquest,
    economy,
    flight,
    game_start,
    movement,
    ranged_fire,
    turns,
)
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.house_rules import ScHouseRuleHost
from marchland.rulesets.sc.rules.map_position import position_of
from marchland.rulesets.sc.rules.state_check import why_impossible
from marchland.rulesets.sc.rules.static_data import StaticData
from marchland.rulesets.sc.rules.threats.summary import threats_to
from marchland.rulesets.sc.setup.from_position import as_scenario
from marchland.rulesets.sc.state import Power, State
from marchland.text import join_words

_SITES_LISTED = 4
# The actions of each phase, and what to say of any other. Resigning is always allowed.
_PHASES: dict[str, tuple[tuple[type, ...], str]] = {
    "homeland": ((ChooseHomeland,), "The homelands are still being chosen."),
    "place": ((Place, EndTurn), "The starting units are still being placed."),
    "move": ((Move, Duel, FightAll, Fire, EndTurn), "Buying comes when everyone has moved."),
    "buy": ((Buy, MoveHeadquarters), "It is time to buy; units move again next round."),
}


class ScRules(Rules[State, Action]):
    """The rules of one SC scenario."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.static = StaticData(scenario)

    def board(self, state: State) -> Board:
        return Board(self.static, state)

    def start(self, dice: Dice) -> tuple[State, list[Event]]:
        players = self.scenario.players
        order = [player.id for player in players]
        if self.static.options["turn_order"] == "drawn":
            order = draw_lots(order, dice, self.static.names.__getitem__)
        state = State(
            round=1,
            phase="move",
            order=order,
            player=order[0],
            powers={player.id: Power("", player.money) for player in players},
            homelands={},
            owners={},
            units={},
            next_unit=1,
        )
        board, names = self.board(state), [self.static.names[player] for player in order]
        board.events.append(
            Event("order", order[0], f"{names[0]} goes first", f"Then {join_words(names[1:])}")
        )
        game_start.apply_scenario(board, dice)
        return state, board.events

    def to_act(self, state: State) -> tuple[str, ...]:
        return () if state.result else (state.player,)

    def actions(self, state: State, player: str) -> list[Action]:
        if player not in self.to_act(state):
            return []
        board = self.board(state)
        if state.phase == "homeland":
            return [ChooseHomeland(region) for region in game_start.homeland_choices(board, player)]
        listings = {"place": self._placements, "move": self._manoeuvres, "buy": self._purchases}
        return list(listings[state.phase](board, player))

    def _placements(self, board: Board, player: str) -> Iterator[Action]:
        reserve = board.state.powers[player].reserve
        for kind in (kind for kind in self.static.types.values() if kind.id in reserve):
            for region in game_start.places_for(board, player, kind):
                for count in dict.fromkeys((1, reserve[kind.id])):
                    yield Place(region, {kind.id: count})
        yield EndTurn()

    def _manoeuvres(self, board: Board, player: str) -> Iterator[Action]:
        """Yield moves and attacks. Of like units one or all move, and one stands for all in a duel."""
        for group in board.group_alike(board.units_of(player)):
            for units in dict.fromkeys((group[:1], group)):
                for path in movement.routes(board, units).values():
                    yield Move(units, path)
                if not ranged_fire.why_cannot_fire(board, units[0]):
                    yield from ranged_fire.fire_orders(board, units)
        for region in filter(board.is_contested, sorted(board.stacks)):
            for attackers in board.group_alike(combat.ready_attackers(board, region, player)):
                for defenders in board.group_alike(board.enemies(region, player)):
                    yield Duel(attackers[0], defenders[0])
        due = combat.battles_due(board, player)
        yield from map(FightAll, due)
        if not due:
            yield EndTurn()

    def _purchases(self, board: Board, player: str) -> Iterator[Action]:
        power = board.state.powers[player]
        yield Buy()
        for kind in self.static.types.values():
            most = min(power.money // kind.price, MAX_STACK)
            if most and kind.emplaced:
                for site in economy.sites_for(board, player, kind)[:_SITES_LISTED]:
                    yield Buy({kind.id: 1}, sites={kind.id: (site,)})
            elif most:
                for sea in economy.harbours(board, player) if kind.kind == "sea" else [""]:
                    yield Buy({kind.id: most}, sea)
                if economy.takes_a_site(board, kind):
                    for factory in economy.sites_for(board, player, kind)[1:]:
                        yield Buy({kind.id: most}, sites={kind.id: (factory,) * most})
        for region in board.held_homelands(player):
            if region != power.headquarters:
                yield MoveHeadquarters(region)

    def apply(self, state: State, player: str, action: Action, dice: Dice) -> list[Event]:
        self._check_turn(state, player, action)
        board = self.board(state)
        match action:
            case ChooseHomeland():
                game_start.choose_homeland(board, player, action.region, dice)
            case Place():
                game_start.place(board, player, action)
            case EndTurn() if state.phase == "place":
                game_start.place_the_rest(board, player)
            case Move():
                movement.move_units(board, player, action, dice)
            case Fire():
                ranged_fire.fire(board, player, action, dice)
            case Duel():
                combat.duel(board, player, action, dice)
            case FightAll():
                combat.fight_all(board, player, action.region, dice)
            case EndTurn():
                if due := combat.battles_due(board, player):
                    places = join_words([self.static.places[region] for region in due])
                    raise IllegalActionError(f"Fight in {places} before you end the turn.")
            case MoveHeadquarters():
                economy.relocate_headquarters(board, player, action.region)
            case Buy():
                economy.buy(board, player, action)
            case Resign():
                conquest.resign(board, player)
        if self.static.has_flyers:
            flight.return_to_base(board)
        is_done = isinstance(action, EndTurn | Buy) or state.player not in state.powers
        is_setup = state.phase in ("homeland", "place")
        if is_done and not state.result:
            (game_start.advance_setup if is_setup else turns.next_turn)(board, dice)
        return board.events

    def _check_turn(self, state: State, player: str, action: Action) -> None:
        if state.result:
            raise IllegalActionError("The game is over.")
        if player != state.player:
            raise IllegalActionError(f"It is the turn of {self.static.names[state.player]}.")
        if not isinstance(action, Action):
            raise IllegalActionError("That is not an action of this game.")
        allowed, refusal = _PHASES[state.phase]
        if isinstance(action, (*allowed, Resign)):
            return
        if state.phase in ("move", "buy") and self.board(state).buys_first():
            refusal = "In this game you buy first, and then move."
        if isinstance(action, ChooseHomeland) or (
            isinstance(action, Place) and state.phase != "homeland"
        ):
            refusal = "That part of the setup is over."
        raise IllegalActionError(refusal)

    def view(self, state: State, player: str | None) -> State:
        return state

    def round(self, state: State) -> int:
        return state.round

    def result(self, state: State) -> Result | None:
        return state.result

    def position(self, view: State) -> Position:
        return position_of(self.board(view))

    def house_rule_host(self, state: State) -> ScHouseRuleHost:
        return ScHouseRuleHost(self.board(state))

    def measures(self, view: State) -> dict[str, dict[str, float]]:
        return chart_figures.measures(self.board(view))

    def gambles(self, event: Event) -> list[Gamble]:
        return chart_figures.gambles(event)

    def reporter(self) -> ScReporter:
        return ScReporter(self.static)

    def as_scenario(self, view: State) -> Scenario:
        return as_scenario(self.board(view))

    def threats(self, view: State, player: str) -> list[Threat]:
        return list(threats_to(self.board(view), player))

    def why_impossible(self, state: State) -> str:
        return why_impossible(self.static, state)
