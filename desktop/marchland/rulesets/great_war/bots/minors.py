"""What a minor nation at war does with its army."""

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.bots.aims import Aims
from marchland.rulesets.great_war.bots.army import Army
from marchland.rulesets.great_war.bots.fronts import Fronts
from marchland.rulesets.great_war.bots.style import MINOR
from marchland.rulesets.great_war.orders import Move
from marchland.rulesets.great_war.war.staff import Staff


def orders_for(board: Board, minor: str) -> list[Move]:
    if not board.nations[minor].forces:
        return []
    staff, moves = Staff(board, minor), list[Move]()

    def give(order: Move) -> bool:
        try:
            moves.append(staff.move(order).order)
        except IllegalActionError:
            return False
        return True

    fronts = Fronts(board, minor, Aims(), MINOR)
    if fronts.lines:
        army = Army(staff, fronts, give)
        army.fight()
        army.post_generals()
    return moves
