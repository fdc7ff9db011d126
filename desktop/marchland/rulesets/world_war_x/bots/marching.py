"""Where a bot starts, and where it moves."""

from random import Random

from marchland.mapping.graph import steps_from
from marchland.rulesets.world_war_x import movement, opening, war
from marchland.rulesets.world_war_x.bots.outlook import Outlook
from marchland.rulesets.world_war_x.paths import shortest_paths
from marchland.rulesets.world_war_x.state import Square

# How much the next turn counts beside this one.
_FORESIGHT = 0.35
_MOST_CONSIDERED = 8
_ELBOW_ROOM = 6


def starting_square(outlook: Outlook, random: Random) -> str:
    """Away from rivals, and with ways out."""
    board, graph = outlook.board, outlook.board.world.land.graph
    rivals = [region for region in board.state.squares if board.is_hostile(region, outlook.player)]
    steps = steps_from(graph, rivals)

    def merit(region: str) -> float:
        room = min(steps.get(region, _ELBOW_ROOM), _ELBOW_ROOM)
        return room + 0.5 * min(len(graph[region]), 3) + 1.5 * random.random()

    return max(opening.free_coast(board), key=merit)


def destination(outlook: Outlook, random: Random) -> str:
    board = outlook.board
    gains = {
        region: _gain(outlook, region) + 0.02 * random.random()
        for region in movement.routes(board, outlook.player, board.state.roll)
    }
    likely = sorted(gains, key=gains.__getitem__)[-_MOST_CONSIDERED:]
    foresight = _FORESIGHT if outlook.turns_left else 0
    return max(likely, key=lambda region: gains[region] + foresight * _prospect(outlook, region))


def _gain(outlook: Outlook, region: str) -> float:
    board, player = outlook.board, outlook.player
    if not (square := board.state.squares.get(region)):
        return outlook.change(region, Square(player))
    if not board.is_hostile(region, player):
        settles = square.owner == player and board.world.options["settle_camps"]
        return outlook.change(region, Square(player, True, square.base)) if settles else 0
    odds = war.odds_of_attack(board, player, region)
    taken = Square(player, square.conquered, square.base and square.conquered)
    held = Square(square.owner, True, square.base)
    chance = float(odds.win)
    # The price of a terrorist buys about half a square.
    money = (float(odds.gain) - float(odds.loss)) / (2 * board.world.prices["terrorist"])
    return (
        chance * outlook.change(region, taken)
        + (1 - chance) * outlook.change(region, held)
        + max(-0.3, min(money, 0.3))
    )


def _prospect(outlook: Outlook, region: str) -> float:
    """A rough worth of the next move from `region`: its best few goals, the nearer the likelier."""
    board, die = outlook.board, outlook.board.world.tables.move_die
    paths = shortest_paths(
        board.world.land.graph, region, die, lambda at: not board.is_hostile(at, outlook.player)
    )
    hopes = sorted(
        _gain(outlook, goal) * (die + 1 - len(path)) / die
        for goal, path in paths.items()
        if goal in board.state.squares or len(path) == 1
    )
    return sum(hope / 2**rank for rank, hope in enumerate(hopes[:-4:-1]))
