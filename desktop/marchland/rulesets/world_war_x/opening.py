"""The start of a game: the order of play, what each nation brings, and the first squares."""

from collections.abc import Sequence

from marchland.engine.dice import Dice
from marchland.engine.scenario import Player, Scenario
from marchland.rulesets.world_war_x.board import Board, World, refuse_if
from marchland.rulesets.world_war_x.pieces import BASE, CAMP, MINE, PAWN, claims, squares_with
from marchland.rulesets.world_war_x.state import Power, Square, State
from marchland.rulesets.world_war_x.tables import dollars
from marchland.words import listed


def rolled_order(world: World, players: Sequence[str], dice: Dice) -> list[str]:
    """Roll for the order of play: the highest goes first, and those who tie roll again."""
    if len(players) < 2:
        return list(players)
    faces = {
        player: dice.roll(6, f"{world.names[player]} rolls for the order of play")
        for player in players
    }
    return [
        player
        for face in sorted(set(faces.values()), reverse=True)
        for player in rolled_order(world, [p for p in players if faces[p] == face], dice)
    ]


def given_land(world: World, player: Player) -> list[str]:
    """Return what the scenario gives a player, with the square on which its pawn starts first."""
    land = [region for region in claims(player) if region in world.land.graph]
    return sorted(land, key=lambda region: region not in world.land.mainland)


def squares_to_choose(world: World, player: Player) -> int:
    return max(0, world.nations[player.id].territories + 1 - len(given_land(world, player)))


def starting_sides(scenario: Scenario, world: World) -> dict[str, str]:
    """Return each player's side, named after one of its players."""
    sides = {player.id: player.id for player in scenario.players}
    for player, nation in world.nations.items():
        if allies := [other.id for other in scenario.players if other.nation == nation.ally != ""]:
            old, new = sides[player], sides[allies[0]]
            sides = {id_: new if side == old else side for id_, side in sides.items()}
    return sides


def set_out(scenario: Scenario, world: World, order: list[str]) -> Board:
    """Return the first state, with the cash, land and pieces that the scenario gives."""
    sides = starting_sides(scenario, world)
    owed = {player: squares_to_choose(world, scenario.by_id[player]) for player in order}
    state = State(
        round=1,
        phase="place",
        order=order,
        player=order[0] if order else "",
        powers={
            player: Power(sides[player], terrorists=nation.terrorists, ammunition=nation.ammunition)
            for player, nation in world.nations.items()
        },
        purses=dict.fromkeys(sides.values(), 0),
        squares={},
        mines={},
        to_place=[
            player
            for turn in range(max(owed.values(), default=0))
            for player in order
            if owed[player] > turn
        ],
    )
    board = Board(world, state)
    for seat in scenario.players:
        board.pay(seat.id, world.tables.starting_cash + world.nations[seat.id].cash + seat.money)
        for region in given_land(world, seat):
            _found(board, seat.id, region)
        _lay_pieces(board, seat)
    return board


def _lay_pieces(board: Board, player: Player) -> None:
    state, camps = board.state, squares_with(player, CAMP)
    for region in given_land(board.world, player):
        square = state.squares[region]
        square.conquered = region in player.owned and region not in camps
        square.base = square.base or region in squares_with(player, BASE)
        if region in squares_with(player, MINE):
            state.mines[region] = [player.id] if board.world.options["hidden_mines"] else []
    state.powers[player.id].pawn = given_pawn(board.world, player)


def given_pawn(world: World, player: Player) -> str:
    """Return where the scenario has the pawn start; empty if the player is to choose."""
    placed = [region for region in squares_with(player, PAWN) if region in world.land.graph]
    return next(iter((*placed, *given_land(world, player))), "")


def announce(board: Board) -> None:
    """Add the events that name the order of play and the starting alliances."""
    order, names = board.state.order, board.world.names
    later = listed([names[player] for player in order[1:]])
    board.tell("order", order[0], f"{names[order[0]]} goes first", f"Then {later}")
    for side in board.sides:
        if len(side) > 1:
            text = f"{listed([names[player] for player in side])} start as allies"
            board.tell("alliance", side[0], text, f"They share {dollars(board.cash(side[0]))}")


def free_coast(board: Board) -> list[str]:
    return [region for region in board.world.land.coast if region not in board.state.squares]


def why_not_start(board: Board, region: str) -> str:
    if reason := board.why_not_land(region):
        return reason
    place, land = board.world.places[region], board.world.land
    if region in board.state.squares:
        return f"{place} is already {board.holding(region)}."
    if region not in land.mainland:
        return f"{place} is cut off from the mainland, and pawns cannot cross the sea."
    return "" if region in land.coast else f"{place} is not on the coast."


def place(board: Board, player: str, region: str) -> None:
    refuse_if(why_not_start(board, region))
    _found(board, player, region)
    board.state.to_place.pop(0)
    text = f"{board.world.names[player]} starts on {board.world.places[region]}"
    detail = "With a nuclear base" if board.state.squares[region].base else ""
    board.tell("place", player, text, detail, regions=(region,))


def _found(board: Board, player: str, region: str) -> None:
    """Give a player a starting square. A nation's own bases and mines go on its first ones."""
    state, nation, earlier = board.state, board.world.nations[player], sum(board.score(player)[:2])
    state.squares[region] = Square(player, conquered=True, base=earlier < nation.bases)
    if earlier < nation.mines:
        state.mines[region] = [player] if board.world.options["hidden_mines"] else []
    state.powers[player].pawn = state.powers[player].pawn or region
