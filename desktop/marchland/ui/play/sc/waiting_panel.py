"""The panel shown while no region is selected."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.rulesets.sc.rules.board import Board
from marchland.ui.shell.key_names import shortcut_name
from marchland.ui.widgets.factories import button, column, framed, label, tooltip
from marchland.ui.widgets.flow_layout import FlowLayout

_MOST_SHOWN = 12


def waiting_panel(
    board: Board, waiting: Mapping[str, Sequence[int]] | None, go_to: Callable[[str], None]
) -> QWidget:
    """The stacks that can still move, and how the game is won. `waiting` is None while a bot plays."""
    parts = column()
    if waiting:
        chips = FlowLayout(4)
        for region, units in list(waiting.items())[:_MOST_SHOWN]:
            chip = button(
                f"{board.static.places[region]} · {len(units)}", partial(go_to, region), "chip"
            )
            chip.setToolTip(tooltip(board.describe_units(units)))
            chips.addWidget(chip)
        more = len(waiting) - _MOST_SHOWN
        parts.addWidget(label("Still to move", "heading"))
        parts.addWidget(framed(chips))
        keys = f"Press {shortcut_name('game.next')} for the next stack. Hollow counters are done."
        parts.addWidget(label(f"And {more} more. {keys}" if more > 0 else keys, "muted", wrap=True))
        parts.addSpacing(6)
    parts.addWidget(label("To win", "heading"))
    parts.addWidget(label(_goal(board), "muted", wrap=True))
    return framed(parts)


def _goal(board: Board) -> str:
    needed, limit = board.static.options["headquarters_to_win"], board.static.options["round_limit"]
    goal = f"Hold {needed if 0 < needed < len(board.state.homelands) else 'all the'} starred headquarters"
    return f"{goal}, or have the highest income after round {limit}." if limit else f"{goal}."
