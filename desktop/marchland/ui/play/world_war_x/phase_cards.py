"""What the side panel shows for each part of a turn but the store."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from marchland.render.labels.marks import paint_die
from marchland.rulesets.world_war_x.actions import Action, Answer, Fight, OfferAlliance, OfferEnd
from marchland.rulesets.world_war_x.rules import diplomacy, game_end, war
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.state import Offer, War
from marchland.rulesets.world_war_x.tables import dollars, summary_of
from marchland.text import join_words, percent, pluralise
from marchland.ui.play.world_war_x.target_pickers import TargetPicker, stakes
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import STRETCH, button, column, framed, label, row
from marchland.ui.widgets.inputs import Combo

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
    static, player = board.static, board.state.player
    power = label(summary_of(static.nations[player], static.tables), wrap=True)
    advice = (
        "The pawn starts on the first square. Rivals’ squares block it, so leave yourself room."
    )
    return framed(
        column(ElidedLabel(static.names[player], "title"), power, label(advice, "muted", wrap=True))
    )


def move_card(board: Board, colour: str, picker: TargetPicker | None) -> QWidget:
    state, static = board.state, board.static
    title = f"Move {pluralise(state.roll, 'step')}" if state.roll else static.names[state.player]
    lines = [f"{'From' if state.roll else 'On'} {static.places[state.powers[state.player].pawn]}."]
    if picker:
        tones = {tag.tone for tag in picker.tags.values()}
        is_new = state.round == 1 and any(board.is_empty(at) for at in picker.lit)
        lines += ["An empty square becomes your camp."] * is_new
        lines += ["+1 conquers a camp of yours."] * ("good" in tones)
        lines += ["Red tags are wars, with your chance."] * ("bad" in tones)
    words = column(
        ElidedLabel(title, "title"), label(" ".join(lines), "muted", wrap=True), STRETCH, spacing=2
    )
    return framed(row(column(_Die(state.roll, colour), STRETCH), words, spacing=12))


def war_card(board: Board, fought: War, play: Play | None) -> QWidget:
    """Return the card of a war, with its odds. `play` is None while a bot attacks."""
    name_of, player, region = board.static.name_of, board.state.player, war.battlefield(board)
    odds = label(f"{percent(war.odds_now(board, fought).win)} to win", "title")
    odds.setToolTip("The attacker’s exact chance from here")
    striker = name_of(fought.defender if fought.defender_is_next else player)
    lines = [
        f"{name_of(player)} against {name_of(fought.defender)}"
        + ", on a mine" * (region in board.state.mines)
    ]
    if defence := war.why_defended(board, region):
        lines.append(f"Defence: {defence}")
    if fought.defence:
        lines = [f"{fought.attack:,} against {fought.defence:,}. {striker} strikes next"]
    parts = column(
        row(ElidedLabel(f"War for {board.static.places[region]}", "strong"), odds),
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
    shares_win = board.static.options["allies_share_win"]
    if between and len(diplomacy.parties(board, between)) < len(board.survivors):
        purse = dollars(diplomacy.joint_purse(board, between))
        victor = f"Still only one {'side' if board.static.house.teams else 'nation'} wins."
        ending = "They would win together." if shares_win else victor
        return f"They would share {purse} and keep the peace for good. {ending}"
    leaders = game_end.leaders(board)
    if between and shares_win:
        leaders = game_end.with_partners(board, board.survivors)
    winners = join_words([board.static.names[player] for player in leaders])
    return f"{'With no rival left, the' if between else 'The'} game would end, won by {winners}."


def offer_card(board: Board, offer: Offer, play: Play | None) -> QWidget:
    names = board.static.names
    text = f"{names[offer.proposer]} proposes {diplomacy.describe_offer(board, offer.between)}"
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
        nations = [(id_, board.static.names[id_]) for id_ in board.survivors]
        self.first, self.second = Combo(nations), Combo(nations)
        self.first.choose(player)
        self.second.choose(next(id_ for id_, _ in nations if not board.are_friends(id_, player)))
        self._remark = label(role="muted", wrap=True)
        self._ally = button("Propose alliance", lambda: play(OfferAlliance(*self._between)))
        end = button("Propose to end the game", partial(play, OfferEnd()))
        ending = label(
            f"If all agree: {_consequence(board, [])}".replace(": The", ", the", 1),
            "muted",
            wrap=True,
        )
        for combo, name in ((self.first, "First ally"), (self.second, "Second ally")):
            combo.setAccessibleName(name)
            combo.currentIndexChanged.connect(self._explain)
        pair = row(self.first, label("and", "muted"), self.second)
        self.setLayout(column(pair, self._remark, self._ally, 6, ending, end, margin=10))
        self._explain()

    @property
    def _between(self) -> list[str]:
        return [self.first.currentData(), self.second.currentData()]

    def _explain(self) -> None:
        reason = diplomacy.why_not_ally(self._board, *self._between)
        self._remark.setText(reason or _consequence(self._board, self._between))
        self._ally.setEnabled(not reason)
