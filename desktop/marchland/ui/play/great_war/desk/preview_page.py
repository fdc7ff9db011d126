"""The month as it would be published, with everything in it that can be overruled."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.engine.client import GameClient
from marchland.engine.events import GAME_MASTER
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.game_master import preview
from marchland.rulesets.great_war.rules.map_position import position_of
from marchland.rulesets.great_war.rules.nation_knowledge import view_of
from marchland.rulesets.great_war.rules.politics.random_events import ruling_key
from marchland.rulesets.great_war.rules.turns.month import Decision, Month
from marchland.rulesets.great_war.text.news import page_of, press_by_section
from marchland.text import join_words
from marchland.ui.play.great_war.desk.base_page import DeskPage
from marchland.ui.play.great_war.list_items import chips, event_item, item, with_heading
from marchland.ui.play.great_war.press.issues import PressIssue, months_of
from marchland.ui.widgets.factories import button, framed, label, row
from marchland.ui.widgets.inputs import Combo

# By the first word of a decision's key. Whatever else there is comes between these and the weather.
_FIRST = {"veto": "Vetoes", "battle": "Battles", "event": "Events"}


class PreviewPage(DeskPage):
    """Resolves the month without publishing it, and collects the game master's rulings."""

    month: Month | None = None

    def controls(self) -> Iterable[QWidget]:
        self.choices: dict[str, Combo] = {}
        return ()

    def details(self) -> Iterable[QWidget]:
        desk, game = self.desk, self.desk.session.game
        if game.result:
            yield label("The game is over.", "muted")
            return
        month = self.month = preview(game, desk.rulings)
        late = [
            self.static.the_nation(it) for it in desk.board.seated if it not in game.state.sheets
        ]
        if late:
            text = f"No sheet has come from {join_words(late, most=4)}. Their standing orders will hold."
            yield label(text, "warning", wrap=True)
        yield label("Nobody sees any of this until you publish it.", "muted", wrap=True)
        yield chips({"Read the proofs of the press": partial(self._read, month)})
        self.choices, groups = (
            {},
            {title: list[Decision]() for title in (*_FIRST.values(), "Other", "Weather")},
        )
        for decision in month.decisions:
            topic = decision.key.partition(" ")[0]
            groups[_FIRST.get(topic) or ("Weather" if topic == "weather" else "Other")].append(
                decision
            )
        weather = groups.pop("Weather")
        for title, decisions in groups.items():
            yield from with_heading(title, map(self._decision, decisions))
        yield from with_heading("Make an event happen", [self._forcing()])
        news = (it for events in press_by_section(month.events).values() for it in events)
        yield from with_heading("Headlines", (item(event.text) for event in news))
        yield from with_heading("For your eyes", self._private(month))
        yield from with_heading("Weather", map(self._decision, weather))

    def _private(self, month: Month) -> Iterator[QWidget]:
        for event in month.events:
            if event.audience == (GAME_MASTER,) and page_of(event) == "note":
                yield event_item(event, self.desk.centre_on)

    def _decision(self, decision: Decision) -> QWidget:
        choice = self.choices[decision.key] = Combo(
            (it, it.capitalize()) for it in decision.choices
        )
        choice.setFixedWidth(136)
        choice.setAccessibleName(decision.text)
        choice.choose(decision.outcome)
        choice.activated.connect(lambda: self._rule(decision.key, choice.currentData()))
        if decision.key not in self.desk.rulings:
            return item(decision.text, "", choice)
        withdraw = {"Let the tables decide": partial(self._rule, decision.key, "")}
        return item(decision.text, "Your ruling.", choice, tone="doubtful", actions=withdraw)

    def _forcing(self) -> QWidget:
        static = self.static
        event = Combo(sorted((it, it.replace("-", " ").capitalize()) for it in static.events))
        nation = Combo((it, static.names[it]) for it in self.desk.board.seated)
        event.setAccessibleName("Event")
        nation.setAccessibleName("It befalls")
        force = button(
            "Add", lambda: self._force(ruling_key(event.currentData(), nation.currentData()))
        )
        return framed(row(event, nation, force))

    def _force(self, key: str) -> None:
        self._rule(key, "happens")
        if key not in self.choices:
            del self.desk.rulings[key]
            self.desk.context.notice.warn("That event cannot befall that nation now.")

    def _rule(self, key: str, outcome: str) -> None:
        self.desk.rulings.pop(key, None)
        if outcome:
            self.desk.rulings[key] = outcome
        # The focus would run down the old controls as they go, and scroll the page to its end.
        self.setFocus()
        self.refresh()
        if key in self.choices:
            self.choices[key].setFocus()

    def _read(self, month: Month) -> None:
        game, static = self.desk.session.game, self.static
        position = position_of(Board(static, view_of(static, month.state, None)))
        issue = PressIssue(
            static, game.state.month, [*months_of(GameClient(game))[-1], *month.events], position
        )
        self.desk.read([f"Proofs of {static.calendar.name(issue.month)}"], lambda _: issue)
