"""Text for the attacks and defences that a nation has agreed with others."""

from collections.abc import Iterator

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy.requests import open_promises


def promise_lines(board: Board, nation: str) -> Iterator[tuple[str, str]]:
    """Yield a title and a detail for each promise that is still to be kept."""
    static = board.static
    for it in open_promises(board, nation):
        place, month = static.the_zone(it.zone), static.calendar.name(it.due)
        other = it.to if it.by == nation else it.by
        if it.kind == "attack":
            when = "this month" if it.due == board.state.month else f"in {month}"
            text = f"Attack {place} with {static.the_nation(other)} {when}"
            yield (
                text,
                "Order the attack yourself. A friend who is left to attack alone remembers it.",
            )
        elif it.by == nation:
            yield f"Hold {place} for {static.the_nation(other)}", f"Until the end of {month}."
        else:
            yield (
                static.sentence(f"{static.the_nation(other)} is to hold {place}"),
                f"Until the end of {month}.",
            )
