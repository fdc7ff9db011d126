"""All that the nations keep from each other."""

from collections.abc import Iterable, Iterator

from PySide6.QtWidgets import QWidget

from marchland.engine.client import GameClient
from marchland.engine.events import GAME_MASTER
from marchland.rulesets.great_war.rules.economy.bank import debt
from marchland.rulesets.great_war.rules.politics import goals
from marchland.rulesets.great_war.text.news import page_of
from marchland.rulesets.great_war.text.order_text import (
    OFFER_NAMES,
    amount_text,
    terms_text,
    with_article,
)
from marchland.text import join_words, pluralise
from marchland.ui.play.great_war.desk.base_page import DeskPage
from marchland.ui.play.great_war.list_items import item, with_heading
from marchland.ui.play.great_war.press.issues import months_of

_MOST_LETTERS = 60


class SecretsPage(DeskPage):
    """Lists the messages, secret treaties, offers and hidden figures of every nation."""

    def details(self) -> Iterable[QWidget]:
        board, static = self.desk.board, self.static
        yield from with_heading("Messages", self._messages(), "Nobody has written.")
        treaties = (
            item(
                f"{OFFER_NAMES[it.kind].capitalize()} "
                f"of {join_words([static.the_nation(p) for p in it.parties])}"
            )
            for it in board.state.treaties.values()
            if it.secret
        )
        yield from with_heading("Secret treaties", treaties, "There are none.")
        offers = (
            item(
                f"{static.names[sender]} offers {static.the_nation(to)} {with_article(it.kind)}",
                terms_text(static, sender, it),
            )
            for to, nation in board.nations.items()
            for sender, made in nation.offers.items()
            for it in made
        )
        yield from with_heading("Offers", offers)
        yield from with_heading("The nations", map(self._nation, board.seated))

    def _messages(self) -> Iterator[QWidget]:
        game, static = self.desk.session.game, self.static
        for nation, sheet in game.state.sheets.items():
            for letter in sheet.messages:
                readers = [*map(static.the_nation, letter.to), *["its allies"] * letter.conference]
                yield item(
                    f"In the post: {static.names[nation]} to {join_words(readers)}", letter.text
                )
        letters = [
            (number, event)
            for number, month in enumerate(months_of(GameClient(game, GAME_MASTER)), 1)
            for event in month
            if page_of(event) == "message"
        ]
        for number, event in reversed(letters[-_MOST_LETTERS:]):
            yield item(f"{static.calendar.name(number)}: {event.text}", event.detail)

    def _nation(self, id_: str) -> QWidget:
        board, own = self.desk.board, self.desk.board.nations[id_]
        agents = [
            f"{'turned ' * it.is_turned}{it.kind} in {self.static.the_nation(it.target)}"
            for it in own.agents.values()
        ]
        facts = [
            f"Morale {own.morale:g}",
            amount_text("money", own.stock.get("money", 0)),
            *[f"owes {amount_text('money', debt(own))}"] * bool(own.loans),
            pluralise(goals.victory_points(board, id_), "victory point"),
            *agents,
        ]
        return item(self.static.names[id_], " · ".join(facts))
