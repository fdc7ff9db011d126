"""What the side panel shows for each part of a turn but the store."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from marchland.render.marks import paint_die
from marchland.rulesets.world_war_x import diplomacy, endings, war
from marchland.rulesets.world_war_x.board import Board
from marchland.rulesets.world_war_x.state import (
    Action,
    Answer,
    Fight,
    Offer,
    OfferAlliance,
    OfferEnd,
    War,
)
from marchland.rulesets.world_war_x.tables import dollars, summary_of
from marchland.ui.play.world_war_x.aims import Aim, stakes
from marchland.ui.widgets.basic import STRETCH, button, column, framed, label, row
from marchland.ui.widgets.elided import ElidedLabel
from marchland.ui.widgets.inputs import Combo
from marchland.words import counted, listed, percent

Play = Callable[[Action], object]
_DIE = 52


class _Die(QWidget):
    """A die's face, blank until it is rolled."""

    def __init__(self, face: int, colour: str) -> None:
        super().__init__()
        self._face, self._colour = face, colour
        self.setFixedSize(_DIE, _DIE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._face:
                paint_die(painter, QRectF(self.rect()), self._face, self._colour)
                return
            painter.setOpacity(0.25)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._colour))
            painter.drawRoundedRect(self.rect(), _DIE / 5, _DIE / 5)


def nation_card(board: Board) -> QWidget:
    world, player = board.world, board.state.player
    power = label(summary_of(world.nations[player], world.tables), wrap=True)
    advice = (
        "The pawn starts on the first square. Rivals’ squares block it, so leave yourself room."
    )
    return framed(
        column(ElidedLabel(world.names[player], "title"), power, label(advice, "muted", wrap=True))
    )


def move_card(board: Board, colour: str, aim: Aim | None, news: str) -> QWidget:
    state, world = board.state, board.world
    title = f"Move {counted(state.roll, 'step')}" if state.roll else world.names[state.player]
    lines = [f"{'From' if state.roll else 'On'} {world.places[state.powers[state.player].pawn]}."]
    if aim:
        tones = {tag.tone for tag in aim.tags.values()}
        is_new = state.round == 1 and any(at not in state.squares for at in aim.lit)
        lines += ["An empty square becomes your camp."] * is_new
        lines += ["+1 conquers a camp of yours."] * ("good" in tones)
        lines += ["Red tags are wars, with your chance."] * ("bad" in tones)
    words = column(
        ElidedLabel(title, "title"), label(" ".join(lines), "muted", wrap=True), STRETCH, spacing=2
    )
    parts = column(row(column(_Die(state.roll, colour), STRETCH), words, spacing=12))
    if news:
        parts.addWidget(label(news, wrap=True))
    return framed(parts)


def war_card(board: Board, fought: War, play: Play | None) -> QWidget:
    """Return the card of a war, with its odds. `play` is None while a bot attacks."""
    names, player, region = board.world.names, board.state.player, war.battlefield(board)
    odds = label(percent(war.odds_now(board, fought).win), "title")
    odds.setToolTip("The attacker’s exact chance from here")
    striker = names[fought.defender if fought.defender_is_next else player]
    lines = [
        f"{names[player]} against {names[fought.defender]}"
        + ", on a mine" * (region in board.state.mines)
    ]
    if fought.defence:
        lines = [f"{fought.attack:,} against {fought.defence:,}. {striker} strikes next"]
    parts = column(
        row(ElidedLabel(f"War for {board.world.places[region]}", "strong"), odds),
        label(
            "\n".join(lines + (stakes(board, player, region) if play else [])), "muted", wrap=True
        ),
        spacing=4,
        margin=10,
    )
    if play:
        once = button("One blow" if fought.defence else "Muster", partial(play, Fight(once=True)))
        parts.addLayout(row(once, button("To the end", partial(play, Fight()))))
    return framed(parts, "card")


def _consequence(board: Board, between: list[str]) -> str:
    if between and len(diplomacy.parties(board, between)) < len(board.survivors):
        purse = dollars(diplomacy.joint_purse(board, between))
        return f"They would share {purse} and keep the peace for good. Still only one nation wins."
    winners = listed([board.world.names[player] for player in endings.leaders(board)])
    return f"{'With no rival left, the' if between else 'The'} game would end, won by {winners}."


def offer_card(board: Board, offer: Offer, play: Play | None) -> QWidget:
    names = board.world.names
    text = f"{names[offer.proposer]} proposes {diplomacy.described(board, offer.between)}"
    parts = column(
        label(text, "strong", wrap=True),
        label(_consequence(board, offer.between), "muted", wrap=True),
        margin=10,
    )
    if play:
        answers = (
            button(word, partial(play, Answer(word == "Agree"))) for word in ("Agree", "Refuse")
        )
        parts.addLayout(row(ElidedLabel(f"{names[offer.waiting[0]]}:"), *answers))
    return framed(parts, "card")


class TreatyCard(QFrame):
    """Proposes an alliance of any two nations, or the end of the game."""

    def __init__(self, board: Board, player: str, play: Play) -> None:
        super().__init__()
        self.setObjectName("card")
        self._board = board
        nations = [(id_, board.world.names[id_]) for id_ in board.survivors]
        self.first, self.second = Combo(nations), Combo(nations)
        self.first.choose(player)
        self.second.choose(next(id_ for id_, _ in nations if not board.are_friends(id_, player)))
        self._remark = label(role="muted", wrap=True)
        self._ally = button("Propose alliance", lambda: play(OfferAlliance(*self._between)))
        end = button("Propose to end", partial(play, OfferEnd()))
        end.setToolTip("If all agree, the most conquered squares wins now")
        for combo, name in ((self.first, "First ally"), (self.second, "Second ally")):
            combo.setAccessibleName(name)
            combo.currentIndexChanged.connect(self._explain)
        pair = row(self.first, label("and", "muted"), self.second)
        self.setLayout(column(pair, self._remark, row(self._ally, end), margin=10))
        self._explain()

    @property
    def _between(self) -> list[str]:
        return [self.first.currentData(), self.second.currentData()]

    def _explain(self) -> None:
        reason = diplomacy.why_not_ally(self._board, *self._between)
        self._remark.setText(reason or _consequence(self._board, self._between))
        self._ally.setEnabled(not reason)
