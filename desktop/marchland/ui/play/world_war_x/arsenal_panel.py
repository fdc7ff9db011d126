"""What every nation has in hand, and who is allied with whom."""

from collections.abc import Iterator, Mapping

from PySide6.QtWidgets import QWidget

from marchland.render.styles.player_style import PlayerStyle
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.pieces import ITEM_SYMBOLS
from marchland.rulesets.world_war_x.state import Power
from marchland.text import join_words, pluralise
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import column, framed, label, row, tooltip
from marchland.ui.widgets.flow_layout import FlowLayout


def arsenal_panel(board: Board, player_styles: Mapping[str, PlayerStyle]) -> QWidget:
    names, flow, parts = board.static.names, FlowLayout(4), column(spacing=3)
    for player in board.survivors:
        for index, (symbol, arms, meaning) in enumerate(_arms(board.state.powers[player])):
            # Unnamed, a rival's arms would pass for those of the nation whose panel this is.
            figure = arms if index else f"{names[player]}: {arms}"
            chip = framed(
                row(
                    emblem_label(player_styles[player], symbol),
                    label(figure, "muted"),
                    2,
                    spacing=2,
                )
            )
            chip.setToolTip(tooltip(f"{names[player]} has {meaning}"))
            chip.setAccessibleName(f"{names[player]} has {meaning}")
            flow.addWidget(chip)
    if flow.count():
        parts.addWidget(framed(flow))
    if pacts := [
        join_words([names[player] for player in side]) for side in board.sides if len(side) > 1
    ]:
        parts.addWidget(label(f"Allied: {'; '.join(pacts)}", "muted", wrap=True))
    return framed(parts)


def _arms(power: Power) -> Iterator[tuple[str, str, str]]:
    if power.terrorists:
        meaning = pluralise(power.terrorists, "trained terrorist")
        yield ITEM_SYMBOLS["terrorist"], f"{power.terrorists} ready", meaning
    if turns := [str(left) for left in sorted(power.training)]:
        meaning = (
            f"{pluralise(len(turns), 'terrorist')} in training. Turns to go: {join_words(turns)}"
        )
        yield (
            ITEM_SYMBOLS["terrorist"],
            f"in {', '.join(turns)} turn{'s' * (turns != ['1'])}",
            meaning,
        )
    if power.ammunition:
        nukes = pluralise(power.ammunition, "nuke")
        yield ITEM_SYMBOLS["ammunition"], nukes, nukes
