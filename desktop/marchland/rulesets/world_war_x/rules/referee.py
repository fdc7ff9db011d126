"""Rulings: the referee's logged edits, by which players apply effects that they have made up."""

from copy import copy

from marchland.rulesets.world_war_x.actions import Ruling
from marchland.rulesets.world_war_x.rules.board import Board, refuse_if
from marchland.rulesets.world_war_x.tables import MOST_ITEMS, MOST_MONEY, dollars
from marchland.text import join_words, pluralise

LONGEST_REASON = 200


def why_invalid_ruling(board: Board, ruling: Ruling) -> str:
    if board.state.phase == "place":
        return "The referee can step in once every nation has its starting squares."
    if len(ruling.reason) > LONGEST_REASON:
        return f"The reason can be at most {LONGEST_REASON} characters long."
    if reason := _why_not_give(board, ruling) or _why_not_redraw(board, ruling):
        return reason
    return "" if describe_ruling(board, ruling) else "This ruling changes nothing."


def _why_not_give(board: Board, ruling: Ruling) -> str:
    if not (ruling.cash or ruling.terrorists or ruling.ammunition):
        return ""
    if reason := board.why_not_playing(ruling.nation):
        return reason
    power, name = board.state.powers[ruling.nation], board.static.names[ruling.nation]
    if abs(ruling.cash) > MOST_MONEY or max(ruling.terrorists, ruling.ammunition) > MOST_ITEMS:
        return f"One ruling can move at most {dollars(MOST_MONEY)} and {MOST_ITEMS} of an item."
    if power.terrorists + ruling.terrorists < 0:
        return f"{name} has {pluralise(power.terrorists, 'trained terrorist')} to lose."
    if power.ammunition + ruling.ammunition < 0:
        return f"{name} has {pluralise(power.ammunition, 'nuke')} to lose."
    return ""


def _why_not_redraw(board: Board, ruling: Ruling) -> str:
    if not ruling.region:
        return ""
    if reason := board.why_not_land(ruling.region):
        return reason
    if ruling.square:
        return board.why_not_playing(ruling.square.owner)
    return "An empty square cannot have a mine." if ruling.mine else ""


def describe_ruling(board: Board, ruling: Ruling) -> list[str]:
    """Return what the ruling does, a sentence for the nation and one for the square."""
    names, sentences = board.static.names, []
    amounts = [
        (ruling.cash, dollars(abs(ruling.cash))),
        (ruling.terrorists, pluralise(abs(ruling.terrorists), "terrorist")),
        (ruling.ammunition, pluralise(abs(ruling.ammunition), "nuke")),
    ]
    for verb, sign in (("gets", 1), ("loses", -1)):
        if things := [text for amount, text in amounts if amount * sign > 0]:
            sentences.append(f"{names[ruling.nation]} {verb} {join_words(things)}")
    if not ruling.region:
        return sentences
    place, square = board.static.places[ruling.region], ruling.square
    if square != board.state.squares.get(ruling.region) or board.is_neutral(ruling.region):
        becomes = "empty"
        if square:
            kind = "conquered by" if square.conquered else "a camp of"
            becomes = f"{kind} {names[square.owner]}{', with a base' * square.base}"
        sentences.append(f"{place} becomes {becomes}")
    if square and ruling.mine is not None:
        sentences.append(f"{place} has {'a' if ruling.mine else 'no'} mine")
    return sentences


def apply_ruling(board: Board, player: str, ruling: Ruling) -> None:
    refuse_if(why_invalid_ruling(board, ruling))
    state, region, reason = board.state, ruling.region, " ".join(ruling.reason.split())
    board.add_event(
        "ruling",
        player,
        f"Referee: {'. '.join(describe_ruling(board, ruling))}",
        f"Entered by {board.static.names[player]}{': ' * bool(reason)}{reason}",
        regions=(region,) if region else (),
    )
    if power := state.powers.get(ruling.nation):
        board.pay(ruling.nation, ruling.cash)
        power.terrorists += ruling.terrorists
        power.ammunition += ruling.ammunition
    if region and ruling.square:
        if ruling.square.owner != board.defender(region):
            state.armies.pop(region, None)
        state.squares[region] = copy(ruling.square)
        if ruling.mine:
            state.mines[region] = []
        elif ruling.mine is not None:
            state.mines.pop(region, None)
    elif region:
        board.clear(region)
