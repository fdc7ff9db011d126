"""Firing into a neighbouring region instead of moving."""

from collections.abc import Sequence

from marchland.engine.dice import Dice
from marchland.problems import IllegalActionError
from marchland.rulesets.sc.actions import Fire
from marchland.rulesets.sc.rules import battle_order, combat
from marchland.rulesets.sc.rules.board import Board


def why_cannot_fire(board: Board, number: int) -> str:
    """Return why a unit cannot fire at all now; empty if it can."""
    unit, kind = board.state.units[number], board.type_of(number)
    if not kind.fires:
        return f"The {kind.noun} cannot fire into another region."
    if unit.attacked:
        return "A unit attacks only once a turn."
    if unit.aboard is not None:
        return "Passengers do not fight at sea."
    if unit.steps or unit.stopped:
        return f"The {kind.noun} has moved, and fires only instead of moving."
    if board.enemies(unit.region, unit.owner):
        return f"The {kind.noun} cannot fire out while the enemy is in its own region."
    return ""


def volley(board: Board, order: Fire) -> combat.Battle:
    """Return the battle that an order to fire makes."""
    player = board.state.units[order.units[0]].owner
    enemies = board.enemies(order.region, player)
    aimed_at = (number for number in enemies if order.at in ("", board.type_of(number).id))
    return combat.ordered_battle(board, order.units, aimed_at)


def why_no_shot(board: Board, order: Fire) -> str:
    """Return why guns that are ready cannot fire at this target; empty if they can."""
    static, units = board.static, board.state.units
    place = static.places[order.region]
    for origin in (units[number].region for number in order.units):
        if order.region not in static.land_and_sea[origin]:
            return f"{place} is not next to {static.places[origin]}, so it is out of range."
    kinds = board.defenders_among(volley(board, order).defenders)
    if not kinds:
        return f"There is no {'such ' * bool(order.at)}enemy in {place} to fire at."
    guns = board.types_among(order.units)
    if not any(battle_order.hit_faces(gun, kind, is_firing=True) for gun in guns for kind in kinds):
        return f"No roll could hit {'them' if order.at else 'anything'} in {place} from next door."
    return ""


def fire_orders(board: Board, guns: Sequence[int], at: str = "") -> list[Fire]:
    """Return an order for each region that these guns can fire at. All must be ready, in one region."""
    regions = board.static.land_and_sea[board.state.units[guns[0]].region] if guns else ()
    orders = (Fire(tuple(guns), region, at) for region in regions if board.stacks.get(region))
    return [order for order in orders if not why_no_shot(board, order)]


def fire(board: Board, player: str, order: Fire, dice: Dice) -> None:
    units = board.state.units
    if not order.units or len(set(order.units)) < len(order.units):
        raise IllegalActionError("Choose some units and where they fire.")
    if any(n not in units or units[n].owner != player for n in order.units):
        raise IllegalActionError("You can attack only with your own units.")
    if order.region not in board.static.places:
        raise IllegalActionError("There is no such region.")
    silent = next(filter(None, (why_cannot_fire(board, number) for number in order.units)), "")
    if reason := silent or why_no_shot(board, order):
        raise IllegalActionError(reason)
    combat.fight(board, volley(board, order), dice, "fire")
