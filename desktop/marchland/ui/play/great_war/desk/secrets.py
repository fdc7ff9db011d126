"""All that the nations keep from each other."""

from collections.abc import Iterable, Iterator

from PySide6.QtWidgets import QWidget

from marchland.engine.events import MASTER
from marchland.rulesets.great_war.economy.bank import debt
from marchland.rulesets.great_war.news import page_of
from marchland.rulesets.great_war.phrases import BUSINESS, a, amount, terms
from marchland.rulesets.great_war.politics import goals
from marchland.ui.play.great_war.desk.page import Page
from marchland.ui.play.great_war.parts import headed, item
from marchland.ui.play.great_war.press.issues import months_of
from marchland.words import counted, listed

_MOST_LETTERS = 60


class Secrets(Page):
    """Lists the messages, secret treaties, offers and hidden figures of every nation."""

    def report(self) -> Iterable[QWidget]:
        board, world = self.desk.board, self.world
        yield from headed("Messages", self._messages(), "Nobody has written.")
        treaties = (
            item(
                f"{BUSINESS[it.kind].capitalize()} of {listed([world.the(p) for p in it.parties])}"
            )
            for it in board.state.treaties.values()
            if it.secret
        )
        yield from headed("Secret treaties", treaties, "There are none.")
        offers = (
            item(
                f"{world.names[sender]} offers {world.the(to)} {a(it.kind)}",
                terms(world, sender, it),
            )
            for to, nation in board.nations.items()
            for sender, made in nation.offers.items()
            for it in made
        )
        yield from headed("Offers", offers)
        yield from headed("The nations", map(self._nation, board.seated))

    def _messages(self) -> Iterator[QWidget]:
        game, world = self.desk.session.game, self.world
        for nation, sheet in game.state.sheets.items():
            for letter in sheet.messages:
                readers = [*map(world.the, letter.to), *["its allies"] * letter.conference]
                yield item(f"In the post: {world.names[nation]} to {listed(readers)}", letter.text)
        letters = [
            (number, event)
            for number, month in enumerate(months_of(game, MASTER), 1)
            for event in month
            if page_of(event) == "message"
        ]
        for number, event in reversed(letters[-_MOST_LETTERS:]):
            yield item(f"{world.calendar.name(number)}: {event.text}", event.detail)

    def _nation(self, id_: str) -> QWidget:
        board, own = self.desk.board, self.desk.board.nations[id_]
        agents = [
            f"{'turned ' * it.is_turned}{it.kind} in {self.world.the(it.target)}"
            for it in own.agents.values()
        ]
        facts = [
            f"Morale {own.morale:g}",
            amount("money", own.stock.get("money", 0)),
            *[f"owes {amount('money', debt(own))}"] * bool(own.loans),
            counted(goals.points(board, id_), "victory point"),
            *agents,
        ]
        return item(self.world.names[id_], " · ".join(facts))
