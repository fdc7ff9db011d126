"""The start of a game: the order of play, what each nation brings, and the first squares."""

from collections.abc import Sequence

from marchland.engine.dice import Dice
from marchland.engine.scenario import Player, Scenario
from marchland.rulesets.world_war_x.rules.board import Board, refuse_if
from marchland.rulesets.world_war_x.rules.pieces import (
    ARMY,
    BASE,
    CAMP,
    MINE,
    PAWN,
    claimed_squares,
    squares_with,
)
from marchland.rulesets.world_war_x.rules.static_data import StaticData
from marchland.rulesets.world_war_x.state import Power, Square, State
from marchland.rulesets.world_war_x.tables import dollars
from marchland.text import join_words


def rolled_order(static: StaticData, players: Sequence[str], dice: Dice) -> list[str]:
    """Roll for the order of play: the highest goes first, and those who tie roll again."""
    if len(players) < 2:
        return list(players)
    faces = {
        player: dice.roll(6, f"{static.names[player]} rolls for the order of play")
        for player in players
    }
    return [
        player
        for face in sorted(set(faces.values()), reverse=True)
        for player in rolled_order(static, [p for p in players if faces[p] == face], dice)
    ]


def given_land(static: StaticData, player: Player) -> list[str]:
    """Return what the scenario gives a player, with the square on which its pawn starts first."""
    land = [region for region in claimed_squares(player) if region in static.land.graph]
    return sorted(land, key=lambda region: region not in static.land.mainland)


def squares_to_choose(static: StaticData, player: Player) -> int:
    return max(0, static.nations[player.id].territories + 1 - len(given_land(static, player)))


def starting_sides(scenario: Scenario, static: StaticData) -> dict[str, str]:
    """Return each player's side, named after one of its players."""
    sides = {player.id: player.id for player in scenario.players}
    for player, nation in static.nations.items():
        allies = [other.id for other in scenario.players if other.nation == nation.ally != ""]
        for ally in (*allies[:1], static.house.teams.side(player)[0]):
            old, new = sides[player], sides[ally]
            sides = {id_: new if side == old else side for id_, side in sides.items()}
    return sides


def neutral_armies(scenario: Scenario, static: StaticData) -> dict[str, int]:
    """Return the neutral armies at the start, by square."""
    claimed = {region for player in scenario.players for region in claimed_squares(player)}
    return {
        region: min(units[ARMY.id], static.most_armies)
        for region, units in scenario.house_rules.neutral_forces.items()
        if units.get(ARMY.id) and region in static.land.graph and region not in claimed
    }


def starting_board(scenario: Scenario, static: StaticData, order: list[str]) -> Board:
    """Return the first state, with the cash, land and pieces that the scenario gives."""
    sides = starting_sides(scenario, static)
    owed = {player: squares_to_choose(static, scenario.by_id[player]) for player in order}
    state = State(
        round=1,
        phase="place",
        order=order,
        player=order[0] if order else "",
        powers={
            player: Power(sides[player], terrorists=nation.terrorists, ammunition=nation.ammunition)
            for player, nation in static.nations.items()
        },
        purses=dict.fromkeys(sides.values(), 0),
        squares={},
        mines={},
        armies=neutral_armies(scenario, static),
        to_place=[
            player
            for turn in range(max(owed.values(), default=0))
            for player in order
            if owed[player] > turn
        ],
    )
    board = Board(static, state)
    for seat in scenario.players:
        board.pay(seat.id, static.tables.starting_cash + static.nations[seat.id].cash + seat.money)
        for region in given_land(static, seat):
            _give_starting_square(board, seat.id, region)
        _lay_pieces(board, seat)
    return board


def _lay_pieces(board: Board, player: Player) -> None:
    state, camps = board.state, squares_with(player, CAMP)
    for region in given_land(board.static, player):
        square = state.squares[region]
        square.conquered = region in player.owned and region not in camps
        square.base = square.base or region in squares_with(player, BASE)
        if region in squares_with(player, MINE):
            state.mines[region] = [player.id] if board.static.options["hidden_mines"] else []
    state.powers[player.id].pawn = given_pawn(board.static, player)


def given_pawn(static: StaticData, player: Player) -> str:
    """Return where the scenario has the pawn start; empty if the player is to choose."""
    placed = [region for region in squares_with(player, PAWN) if region in static.land.graph]
    return next(iter((*placed, *given_land(static, player))), "")


def announce(board: Board) -> None:
    """Add the events that name the order of play and the starting alliances."""
    order, names = board.state.order, board.static.names
    later = join_words([names[player] for player in order[1:]])
    board.add_event("order", order[0], f"{names[order[0]]} goes first", f"Then {later}")
    for side in board.sides:
        if len(side) > 1:
            text = f"{join_words([names[player] for player in side])} start as allies"
            board.add_event("alliance", side[0], text, f"They share {dollars(board.cash(side[0]))}")


def free_coast(board: Board) -> list[str]:
    return [region for region in board.static.land.coast if board.is_empty(region)]


def why_not_start(board: Board, region: str) -> str:
    if reason := board.why_not_land(region):
        return reason
    place, land = board.static.places[region], board.static.land
    if region in board.state.squares:
        return f"{place} is already {board.describe_square(region)}."
    if board.is_neutral(region):
        return f"{place} has neutral forces, and must be won in a war."
    if region not in land.mainland:
        return f"{place} is cut off from the mainland, and pawns cannot cross the sea."
    return "" if region in land.coast else f"{place} is not on the coast."


def place(board: Board, player: str, region: str) -> None:
    refuse_if(why_not_start(board, region))
    _give_starting_square(board, player, region)
    board.state.to_place.pop(0)
    text = f"{board.static.names[player]} starts on {board.static.places[region]}"
    detail = "With a nuclear base" if board.state.squares[region].base else ""
    board.add_event("place", player, text, detail, regions=(region,))


def _give_starting_square(board: Board, player: str, region: str) -> None:
    """Give a player a starting square. A nation's own bases and mines go on its first ones."""
    state, nation, earlier = board.state, board.static.nations[player], sum(board.score(player)[:2])
    state.squares[region] = Square(player, conquered=True, base=earlier < nation.bases)
    if earlier < nation.mines:
        state.mines[region] = [player] if board.static.options["hidden_mines"] else []
    state.powers[player].pawn = state.powers[player].pawn or region
