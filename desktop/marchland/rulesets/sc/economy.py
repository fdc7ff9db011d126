"""Income, buying, and where the headquarters builds."""

from collections.abc import Mapping

from marchland.engine.events import Event
from marchland.engine.scenario import MAX_STACK
from marchland.problems import IllegalActionError
from marchland.rulesets.sc.board import Board
from marchland.rulesets.sc.conquest import move_headquarters
from marchland.rulesets.sc.state import Buy
from marchland.rulesets.sc.units import described
from marchland.words import counted, listed, quoted


def collect_income(board: Board) -> None:
    state = board.state
    for player in state.order:
        if power := state.powers.get(player):
            income = board.income(player)
            power.money += income
            text = f"{board.world.names[player]} collected {counted(income, 'point')}"
            figures = {"income": income, "money": power.money}
            board.events.append(
                Event("income", player, text, f"{power.money} to spend", figures=figures)
            )


def harbours(board: Board, player: str) -> list[str]:
    """The seas in which the player's new ships may appear, those free of enemies first."""
    seas = board.world.harbours[board.state.powers[player].headquarters]
    return sorted(seas, key=lambda sea: bool(board.enemies(sea, player)))


def cost_of(board: Board, units: Mapping[str, int]) -> int:
    return sum(board.world.types[kind].price * count for kind, count in units.items())


def buy(board: Board, player: str, action: Buy) -> None:
    world, power = board.world, board.state.powers[player]
    for kind, count in action.units.items():
        if kind not in world.types:
            raise IllegalActionError(f"There is no unit {quoted(kind)}.")
        if not 0 <= count <= MAX_STACK:
            raise IllegalActionError(f"Buy from 0 to {MAX_STACK} of a unit.")
    cost = cost_of(board, action.units)
    if cost > power.money:
        raise IllegalActionError(f"That costs {cost}, and you have {power.money}.")
    bought = [kind for kind in world.types.values() for _ in range(action.units.get(kind.id, 0))]
    places = {"land": power.headquarters}
    if any(kind.kind == "sea" for kind in bought):
        places["sea"] = _harbour(board, player, action.sea)
    for unit in bought:
        board.add(unit.id, player, places[unit.kind])
    power.money -= cost
    power.bought = {kind: count for kind, count in action.units.items() if count}
    board.events.append(
        Event(
            "buy",
            player,
            f"{world.names[player]} bought {described(bought)}",
            f"{counted(cost, 'point')} spent, {power.money} saved",
            tuple(dict.fromkeys(places[unit.kind] for unit in bought)),
            figures={"cost": cost, "money": power.money},
        )
    )


def _harbour(board: Board, player: str, wanted: str) -> str:
    seas = harbours(board, player)
    if not seas:
        raise IllegalActionError("This map has no sea, so there are no ships.")
    if wanted and wanted not in seas:
        names = listed([board.world.places[sea] for sea in seas], "or")
        raise IllegalActionError(f"Your ships can appear only in {names}.")
    return wanted or seas[0]


def relocate(board: Board, player: str, region: str) -> None:
    if region not in board.held_homelands(player):
        raise IllegalActionError("The headquarters can move only to a homeland that you hold.")
    if region == board.state.powers[player].headquarters:
        raise IllegalActionError("The headquarters is there already.")
    move_headquarters(board, player, region)
