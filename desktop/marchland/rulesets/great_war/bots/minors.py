"""The moves that a minor nation at war makes with its army."""

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.bots.aims import Aims
from marchland.rulesets.great_war.bots.army import ArmyPlanner
from marchland.rulesets.great_war.bots.fronts import Fronts
from marchland.rulesets.great_war.bots.style import MINOR
from marchland.rulesets.great_war.orders import Move
from marchland.rulesets.great_war.war.staff import OrderAllocator


def orders_for(board: Board, minor: str) -> list[Move]:
    overland, home = board.static.overland, board.static.homelands[minor]
    near = {zone for own in (*home, *board.lands[minor]) for zone in overland[own]}
    near.update(*(overland[zone] for zone in near))
    if not board.nations[minor].forces or not any(board.is_hostile(it, minor) for it in near):
        return []
    allocator, moves = OrderAllocator(board, minor), list[Move]()

    def give(order: Move) -> bool:
        try:
            moves.append(allocator.move(order).order)
        except IllegalActionError:
            return False
        return True

    fronts = Fronts(board, minor, Aims(), MINOR)
    if fronts.lines:
        army = ArmyPlanner(allocator, fronts, give)
        army.fight()
        army.post_generals()
    return moves
