from PySide6.QtWidgets import QWidget

from marchland.render.livery import Livery
from marchland.rulesets.sc.units import UnitType, symbol_of
from marchland.ui.widgets.basic import column, framed, label, row
from marchland.ui.widgets.elided import ElidedLabel
from marchland.ui.widgets.emblems import emblem_label


def unit_row(kind: UnitType, livery: Livery, title: str, note: str, end: QWidget | None) -> QWidget:
    """A unit's symbol, a title and its figures, with a control at the end."""
    figures = f"att {kind.attack} · def {kind.defence} · move {kind.move}"
    texts = column(ElidedLabel(title, "strong"), ElidedLabel(figures, "muted"), spacing=0)
    if note:
        texts.addWidget(label(note[0].upper() + note[1:], "muted", wrap=True))
    return framed(
        row(emblem_label(livery, symbol_of(kind)), texts, *([end] if end else []), spacing=8)
    )
