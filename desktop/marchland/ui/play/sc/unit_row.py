"""The row and the texts that describe a unit type."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from marchland.render.styles.player_style import PlayerStyle
from marchland.rulesets.sc.tables import UnitType, symbol_of
from marchland.rulesets.sc.unit_traits import traits_of
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import column, framed, label, row, tooltip

# For the emblem of a unit that is nobody's.
NEUTRAL = PlayerStyle("#5a688a", 0)


def figures_of(kind: UnitType) -> str:
    return f"att {kind.attack} · def {kind.defence} · move {kind.move}"


def tags_of(kind: UnitType, types: Mapping[str, UnitType]) -> str:
    return ", ".join(trait.tag for trait in traits_of(kind, types))


def tooltip_of(kind: UnitType, types: Mapping[str, UnitType]) -> str:
    return tooltip("\n".join([kind.title, *(trait.rule for trait in traits_of(kind, types))]))


def unit_row(
    kind: UnitType,
    types: Mapping[str, UnitType],
    player_style: PlayerStyle,
    title: str,
    end: QWidget | None,
    note: str = "",
) -> QWidget:
    """A unit's symbol, a title, its figures and a note or else its traits, and a control."""
    texts = column(ElidedLabel(title, "strong"), ElidedLabel(figures_of(kind), "muted"), spacing=0)
    if note := note or tags_of(kind, types):
        texts.addWidget(label(note[0].upper() + note[1:], "muted", wrap=True))
    widget = framed(
        row(emblem_label(player_style, symbol_of(kind)), texts, *([end] if end else []), spacing=8)
    )
    widget.setToolTip(tooltip_of(kind, types))
    return widget
