"""The reports of a nation's battles, each with its table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from marchland.engine.events import Event
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.text.battle_table import (
    DICE_NOTE,
    TableRow,
    battle_rows,
    side_names,
)
from marchland.ui.play.great_war.list_items import event_item, item
from marchland.ui.widgets.factories import button, column, framed, label, number_label, tooltip

_CELL_WIDTH = 58


def battle_items(
    static: StaticData, events: Sequence[Event], centre_on: Callable[[str], object]
) -> Iterator[QWidget]:
    """Yield a report for each battle among one month's events. An estimate follows its battle."""
    is_explained = False
    for event, following in zip(events, [*events[1:], None], strict=False):
        if event.kind != "note.battle":
            continue
        if not (rows := list(battle_rows(static, event.figures))):
            yield event_item(event, centre_on)
            continue
        show = button("Show", partial(centre_on, event.regions[-1]), "chip")
        sides = " against ".join(side_names(static, event.figures))
        parts = column(item(event.text, sides, show), _table(rows), spacing=4, margin=10)
        if not is_explained:
            parts.addWidget(label(DICE_NOTE, "muted", wrap=True))
            is_explained = True
        if following and following.kind == "note.estimate":
            parts.addWidget(item(following.text, following.detail))
        card = framed(parts, "card")
        card.setToolTip(tooltip(event.detail))
        yield card


def _table(rows: Sequence[TableRow]) -> QWidget:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(1)
    for line, (title, *cells, is_total) in enumerate([TableRow("", "Attack", "Defence"), *rows]):
        role = "total" if is_total else "muted"
        grid.addWidget(label(title, role, wrap=True), line, 0)
        for place, cell in enumerate(cells, 1):
            grid.addWidget(number_label(str(cell), _CELL_WIDTH, role), line, place)
    grid.setColumnStretch(0, 1)
    return framed(grid)
