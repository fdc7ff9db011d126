"""The moves that a minor nation at war makes with its army."""

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.actions import Move
from marchland.rulesets.great_war.bots.military.army_planner import ArmyPlanner
from marchland.rulesets.great_war.bots.military.fronts import Fronts
from marchland.rulesets.great_war.bots.profiles import MINOR
from marchland.rulesets.great_war.bots.war_aims import Aims
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.war.movement.order_allocator import OrderAllocator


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
