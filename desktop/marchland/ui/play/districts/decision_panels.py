"""The parts of the side panel in which the nation to move decides."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from marchland.rulesets.districts.actions import Accept, Attack, Decision, Offer, Pass
from marchland.rulesets.districts.rules import combat, diplomacy
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.odds import percent
from marchland.text import join_words
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    escape_mnemonics,
    framed,
    label,
    row,
    set_style_property,
    tooltip,
)
from marchland.ui.widgets.flow_layout import FlowLayout

_MOST_CHIPS = 4
_LONGEST_NAME = 24


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def ranked_targets(board: Board) -> list[str]:
    """Return the districts in reach: those that would save the nation, then by expected gain."""
    player = board.state.player
    saving = (
        combat.saving_targets(board) if board.state.last_chance and board.shortfalls(player) else []
    )

    def promise(district: str) -> tuple[bool, float, float]:
        chance = float(board.chance(player, district))
        gain = chance * board.points_at_stake(district, player)
        return not board.is_breach(player, district), gain, chance

    others = (district for district in board.targets(player) if district not in saving)
    return [*saving, *sorted(others, key=promise, reverse=True)]


def _target_chips(board: Board, districts: Sequence[str], choose: Callable[[str], None]) -> QWidget:
    chips = FlowLayout(4)
    for district in districts[:_MOST_CHIPS]:
        place, chance = board.static.places[district], board.chance(board.state.player, district)
        chip = button(f"{_short(place)} {percent(chance)}", partial(choose, district), "chip")
        chip.setToolTip(tooltip(f"Show {place} on the map"))
        chips.addWidget(chip)
    return framed(chips)


def alarm_panel(board: Board, choose: Callable[[str], None]) -> QWidget:
    """Return the warning for a nation that is below a floor on its last chance."""
    saving = combat.saving_targets(board)
    advice = (
        f"Take {'one of these' if len(saving) > 1 else 'this'}, or collapse:"
        if saving
        else "No attack can save you."
    )
    text = f"You have {board.shortfall_text(board.state.player)}. {advice}"
    parts = column(
        label("Last turn to recover", "strong"),
        label(text, "warning", wrap=True),
        spacing=3,
        margin=8,
    )
    if saving:
        parts.addWidget(_target_chips(board, saving, choose))
    if rest := [board.static.places[district] for district in saving[_MOST_CHIPS:]]:
        parts.addWidget(label(f"Or {join_words(rest, 'or', most=4)}", "muted", wrap=True))
    panel = framed(parts, "notice")
    set_style_property(panel, "warns", True)
    return panel


def offer_panel(board: Board, proposer: str, play: Callable[[Accept], object]) -> QWidget:
    player, tables = board.state.player, board.static.tables
    refusal = diplomacy.why_not_accept(board, player, proposer)
    gain = (
        f"+{tables.ceasefire_bonus} reserve for both"
        if board.share_a_border(player, proposer)
        else "No border, so no bonus"
    )
    accept = button("Accept", partial(play, Accept(proposer)))
    accept.setAccessibleName(f"Accept the offer of {board.static.names[proposer]}")
    accept.setEnabled(not refusal)
    texts = column(
        label(f"{board.static.names[proposer]} offers a ceasefire", "strong", wrap=True),
        label(refusal or f"{gain}. Accepting keeps your turn.", "muted", wrap=True),
        spacing=1,
    )
    parts = row(texts, accept, margin=8)
    parts.setStretch(0, 1)
    return framed(parts, "card")


def _offer_button(board: Board, decide: Callable[[Decision], None]) -> QPushButton:
    player, names = board.state.player, board.static.names
    widget = button("Offer a ceasefire")
    refusal = diplomacy.why_in_ceasefire(board, player)
    widget.setEnabled(not refusal)
    widget.setToolTip(tooltip(refusal or "Asking takes your turn"))
    menu = QMenu(widget)
    for other in sorted(
        board.rivals(player), key=lambda other: not board.share_a_border(player, other)
    ):
        notes = ["neighbour" if board.share_a_border(player, other) else "no border"]
        if pact := board.ceasefire_of(other):
            notes.append(f"bound through round {pact.until}")
        action = menu.addAction(
            escape_mnemonics(f"{' '.join(names[other].split())} ({', '.join(notes)})")
        )
        action.triggered.connect(lambda _=False, other=other: decide(Offer(other)))
    widget.setMenu(menu)
    return widget


def decision_panel(
    board: Board,
    suggested: Sequence[str],
    choose: Callable[[str], None],
    decide: Callable[[Decision], None],
) -> QWidget:
    parts = column(
        row(_offer_button(board, decide), button("Pass", partial(decide, Pass())), STRETCH)
    )
    if suggested:
        parts.insertWidget(0, label("Best odds for resources", "heading"))
        parts.insertWidget(1, _target_chips(board, suggested, choose))
    return framed(parts)


def button_text(board: Board, decision: Decision) -> str:
    match decision:
        case Attack():
            return f"Attack {_short(board.static.places[decision.district])}"
        case Offer():
            return f"Ceasefire with {_short(board.static.names[decision.to])}"
    return "Pass"
