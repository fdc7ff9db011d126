"""The SC game behind the engine's interface."""

from collections.abc import Iterator

from marchland.engine.dice import Dice, shuffled
from marchland.engine.events import Event, Result
from marchland.engine.position import Counter, Position, gathered
from marchland.engine.ruleset import Rules
from marchland.engine.scenario import MAX_STACK, Scenario
from marchland.problems import IllegalActionError
from marchland.rulesets.sc import combat, conquest, economy, movement, turns
from marchland.rulesets.sc.board import Board
from marchland.rulesets.sc.soundness import why_impossible
from marchland.rulesets.sc.state import (
    Action,
    Buy,
    Duel,
    EndTurn,
    FightAll,
    Move,
    MoveHeadquarters,
    Power,
    Resign,
    State,
)
from marchland.rulesets.sc.units import symbol_of
from marchland.rulesets.sc.world import World
from marchland.words import listed


class ScRules(Rules[State, Action]):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.world = World(scenario)

    def board(self, state: State) -> Board:
        return Board(self.world, state)

    def start(self, dice: Dice) -> tuple[State, list[Event]]:
        players = self.scenario.players
        order = [player.id for player in players]
        if self.world.options["turn_order"] == "drawn":
            order = shuffled(order, dice, self.world.names.__getitem__)
        state = State(
            round=1,
            phase="move",
            order=order,
            player=order[0],
            powers={player.id: Power(player.headquarters, player.money) for player in players},
            homelands={player.headquarters: player.id for player in players},
            owners={region: player.id for player in players for region in player.owned},
            units={},
            next_unit=1,
        )
        board = self.board(state)
        for player in players:
            for region in sorted(player.forces):
                for kind in self.world.types:
                    for _ in range(player.forces[region].get(kind, 0)):
                        board.add(kind, player.id, region)
                if region in self.world.land and board.own(region, player.id):
                    state.owners[region] = player.id
        names = [self.world.names[player] for player in order]
        opening = Event("order", order[0], f"{names[0]} goes first", f"Then {listed(names[1:])}")
        return state, [opening, turns.round_event(1)]

    def to_act(self, state: State) -> tuple[str, ...]:
        return () if state.result else (state.player,)

    def actions(self, state: State, player: str) -> list[Action]:
        if player not in self.to_act(state):
            return []
        board = self.board(state)
        listing = self._purchases if state.phase == "buy" else self._manoeuvres
        return list(listing(board, player))

    def _manoeuvres(self, board: Board, player: str) -> Iterator[Action]:
        """Of units that are alike, one or all move, and one stands for the rest in a duel."""
        for group in board.alike(board.units_of(player)):
            for units in dict.fromkeys((group[:1], group)):
                for path in movement.routes(board, units).values():
                    yield Move(units, path)
        for region in filter(board.is_contested, sorted(board.stacks)):
            for attackers in board.alike(combat.may_attack(board, region, player)):
                for defenders in board.alike(board.enemies(region, player)):
                    yield Duel(attackers[0], defenders[0])
        due = combat.battles_due(board, player)
        yield from map(FightAll, due)
        if not due:
            yield EndTurn()

    def _purchases(self, board: Board, player: str) -> Iterator[Action]:
        power = board.state.powers[player]
        yield Buy()
        for kind in self.world.types.values():
            if most := min(power.money // kind.price, MAX_STACK):
                for sea in economy.harbours(board, player) if kind.kind == "sea" else [""]:
                    yield Buy({kind.id: most}, sea)
        for region in board.held_homelands(player):
            if region != power.headquarters:
                yield MoveHeadquarters(region)

    def apply(self, state: State, player: str, action: Action, dice: Dice) -> list[Event]:
        self._check_turn(state, player, action)
        board = self.board(state)
        match action:
            case Move():
                movement.move_units(board, player, action)
            case Duel():
                combat.duel(board, player, action, dice)
            case FightAll():
                combat.fight_all(board, player, action.region, dice)
            case EndTurn():
                if due := combat.battles_due(board, player):
                    places = listed([self.world.places[region] for region in due])
                    raise IllegalActionError(f"Fight in {places} before you end the turn.")
            case MoveHeadquarters():
                economy.relocate(board, player, action.region)
            case Buy():
                economy.buy(board, player, action)
            case Resign():
                conquest.resign(board, player)
            case _:
                raise IllegalActionError("That is not an action of this game.")
        is_done = isinstance(action, EndTurn | Buy) or state.player not in state.powers
        if is_done and not state.result:
            turns.pass_on(board)
        return board.events

    def _check_turn(self, state: State, player: str, action: Action) -> None:
        if state.result:
            raise IllegalActionError("The game is over.")
        if player != state.player:
            raise IllegalActionError(f"It is the turn of {self.world.names[state.player]}.")
        is_buying = isinstance(action, Buy | MoveHeadquarters)
        if is_buying and state.phase != "buy":
            raise IllegalActionError("Buying comes when everyone has moved.")
        if not is_buying and state.phase == "buy" and not isinstance(action, Resign):
            raise IllegalActionError("It is time to buy; units move again next round.")

    def view(self, state: State, player: str | None) -> State:
        return state

    def round(self, state: State) -> int:
        return state.round

    def result(self, state: State) -> Result | None:
        return state.result

    def position(self, view: State) -> Position:
        board = self.board(view)
        players, kinds = list(self.world.names), list(self.world.types)
        mover = view.player if view.phase == "move" else None
        armed = {
            number
            for region in board.stacks
            for number in combat.may_attack(board, region, view.player)
        }

        def counter(number: int) -> Counter:
            unit = view.units[number]
            spent = (
                unit.owner == mover and number not in armed and movement.why_stuck(board, number)
            )
            return Counter(unit.owner, symbol_of(board.type_of(number)), 1, bool(spent))

        def rank(number: int) -> tuple[int, bool, int]:
            unit = view.units[number]
            return players.index(unit.owner), unit.aboard is not None, kinds.index(unit.type)

        return Position(
            owners=dict(view.owners),
            counters={
                region: gathered(map(counter, sorted(stack, key=rank)))
                for region, stack in board.stacks.items()
            },
            headquarters=frozenset(power.headquarters for power in view.powers.values()),
            homelands=frozenset(view.homelands),
            contested=frozenset(filter(board.is_contested, board.stacks)),
        )

    def why_impossible(self, state: State) -> str:
        return why_impossible(self.world, state)
