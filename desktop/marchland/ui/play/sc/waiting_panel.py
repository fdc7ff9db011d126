"""The panel shown while no region is selected."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from marchland.rulesets.sc.rules.board import Board
from marchland.text import pluralise
from marchland.ui.play.sc.marches import March
from marchland.ui.shell.key_names import shortcut_name
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import button, column, framed, icon_button, label, row, tooltip
from marchland.ui.widgets.flow_layout import FlowLayout

_MOST_SHOWN = 12


def waiting_panel(
    board: Board,
    waiting: Mapping[str, Sequence[int]] | None,
    go_to: Callable[[str], None],
    marches: Sequence[March],
    call_off: Callable[[March], None],
    *,
    is_brief: bool,
) -> QWidget:
    """The stacks to move, the marches and, unless it `is_brief`, the keys and how the game is won.

    `waiting` is None while a bot plays.
    """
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
        if notes := [f"And {more} more."] * (more > 0) + [keys] * (not is_brief):
            parts.addWidget(label(" ".join(notes), "muted", wrap=True))
        parts.addSpacing(6)
    if marches:
        parts.addWidget(label("Marching as you end each turn", "heading"))
        for march in marches:
            parts.addLayout(_march_row(board, march, call_off))
        parts.addSpacing(6)
    if not is_brief:
        parts.addWidget(label("To win", "heading"))
        parts.addWidget(label(_goal(board), "muted", wrap=True))
    return framed(parts)


def _march_row(board: Board, march: March, call_off: Callable[[March], None]) -> QLayout:
    text = f"{board.describe_units(march.units)} to {board.static.places[march.goal]}"
    left = pluralise(sum(map(bool, march.legs)), "more move") if march.legs else "way barred"
    stop = icon_button("close", f"Call off: {text}", partial(call_off, march))
    return row(ElidedLabel(text), label(left, "muted"), stop, spacing=4)


def _goal(board: Board) -> str:
    needed, limit = board.static.options["headquarters_to_win"], board.static.options["round_limit"]
    goal = f"Hold {needed if 0 < needed < len(board.state.homelands) else 'all the'} starred headquarters"
    return f"{goal}, or have the highest income after round {limit}." if limit else f"{goal}."
