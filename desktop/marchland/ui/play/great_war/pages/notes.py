"""Nation Notes: what has happened since the player last looked, and what the nation is after."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.engine.events import Event
from marchland.rulesets.great_war import orders as o
from marchland.rulesets.great_war.bots.departments import DEPARTMENTS
from marchland.rulesets.great_war.news import page_of
from marchland.rulesets.great_war.newsroom import by_weight, edition
from marchland.rulesets.great_war.phrases import a, terms
from marchland.rulesets.great_war.politics import goals
from marchland.rulesets.great_war.tidings import goal_lines, situation
from marchland.ui.play.great_war.choices import remark_on
from marchland.ui.play.great_war.pages.agents import spy_reports
from marchland.ui.play.great_war.parts import chips, event_item, headed, item
from marchland.ui.play.great_war.review import advice_items
from marchland.ui.play.great_war.section import Office, Section
from marchland.ui.widgets.basic import column, framed, label
from marchland.words import counted, listed

_MOST_HEADLINES = 5


def questions(office: Office) -> Iterator[QWidget]:
    """Yield the calls to arms and the offers, with buttons to answer them."""
    asked = list(_calls_and_offers(office))
    yield from headed(
        "Waiting for your answer", (it for it, is_answered in asked if not is_answered)
    )
    yield from headed("Answered on this sheet", (it for it, is_answered in asked if is_answered))


def _calls_and_offers(office: Office) -> Iterator[tuple[QWidget, bool]]:
    paper, the = office.paper, office.paper.world.the
    for call in paper.own.calls:
        war = paper.find(o.DeclareWar, on=call.enemy)
        text = f"Call to arms: {the(call.ally)} is at war with {the(call.enemy)}"
        if war:
            actions = {"Stay out": partial(paper.strike, war)}
            yield item(text, "You declare war.", actions=actions), True
        else:
            war = o.DeclareWar(call.enemy)
            detail = f"Staying out breaks the alliance. {remark_on(paper, war)}"
            actions = {"Declare war": partial(office.give, war)}
            yield item(text, detail, tone="bad", actions=actions), False
    for sender, offers in paper.own.offers.items():
        for offer in offers:
            given = paper.find(o.Answer, sender=sender, kind=offer.kind)
            answers = {
                word: partial(office.give, o.Answer(sender, offer.kind, accepts), given)
                for word, accepts in (("Accept", True), ("Refuse", False))
                if not given or given.accept != accepts
            }
            said = "" if not given else "You accept. " if given.accept else "You refuse. "
            question = item(
                f"{paper.world.names[sender]} offers {a(offer.kind)}{' in secret' * offer.secret}",
                said + terms(paper.world, sender, offer),
                tone="" if given else "doubtful",
                actions=answers,
            )
            yield question, bool(given)


class News(Section):
    """The tab on which a sheet opens: questions, alerts, battles and headlines."""

    title = "This month"

    def __init__(self, office: Office) -> None:
        self._since = office.paper.since
        super().__init__(office)

    def report(self) -> Iterable[QWidget]:
        paper, office = self.paper, self.office
        months = office.months[min(self._since, max(1, paper.view.month - 1)) - 1 :]
        events = [event for month in reversed(months) for event in month if event.audience]

        battles = [event for event in events if event.kind == "note.battle"]
        # Calls to arms and offers that are still open stand among the questions, with buttons.
        still_open = {"alert.call": paper.own.calls, "alert.offer": paper.own.offers}
        shown_apart = ("note.battle", *(kind for kind, asked in still_open.items() if asked))
        events = [event for event in events if event.kind not in shown_apart]

        def on(page: str, tone: str = "") -> Iterator[QWidget]:
            return (event_item(it, office.look_at, tone) for it in events if page_of(it) == page)

        yield label(situation(paper.before, self.nation), wrap=True)
        yield self._cabinet()
        if len(office.months) == 1:
            yield from headed("Briefing", briefing(office))
        yield from questions(office)
        yield from headed("Alerts", on("alert", "bad"))
        yield from headed("Messages", on("message"))
        yield from headed("Your battles", (event_item(it, office.look_at) for it in battles))
        yield from headed("Taken without a fight", self._occupations(months))
        yield from headed("Headlines", self._headlines(months))
        yield from headed("Advisors", advice_items(paper))
        yield from headed("Spy reports", [*on("spy"), *spy_reports(paper)])
        since = self.world.calendar.name(len(office.months) - len(months) + 1)
        yield from headed(f"Notes since {since}", on("note"))
        if len(months) < len(office.months):
            yield chips({"Earlier notes": partial(self._go_back, len(office.months) - len(months))})

    def _go_back(self, month: int) -> None:
        self._since = month
        self.refresh()

    def _cabinet(self) -> QWidget:
        paper = self.paper
        run = [it for it in DEPARTMENTS if it in paper.delegated]
        text = f"The bot proposes orders for {listed(run)}. Change any that you like."
        if not run:
            text = "You need not do it all. The bot can propose the orders of any department."
        offered = {}
        if len(run) < len(DEPARTMENTS):
            offered["Let the bot propose everything"] = partial(paper.delegate, DEPARTMENTS, True)
        if run:
            offered["Propose afresh"] = partial(paper.delegate, run, True)
            offered["Take it all back"] = partial(paper.delegate, run, False)
        return framed(column(label(text, "muted", wrap=True), chips(offered), margin=10), "card")

    def _occupations(self, months: Sequence[Sequence[Event]]) -> Iterator[QWidget]:
        """Yield the unopposed occupations by this nation or of its homeland, from the press."""
        home = set(self.world.homelands[self.nation])
        for event in (it for month in reversed(months) for it in month):
            is_ours = event.player == self.nation or not home.isdisjoint(event.regions)
            if event.kind == "military.occupation" and is_ours:
                yield event_item(event, self.office.look_at)

    def _headlines(self, months: Sequence[Sequence[Event]]) -> Iterator[QWidget]:
        """Yield the top stories: the game master's, new wars, then those about this nation."""
        world, lands = self.world, set(self.paper.before.lands[self.nation])
        pages = edition(world, (event for month in reversed(months) for event in month))
        stories = [it for page in pages.values() for it in page if it.kind != "economic.prices"]
        news = sorted(
            by_weight(world, stories),
            key=lambda it: (
                it.kind != "master.master",
                it.kind != "diplomatic.war",
                it.player != self.nation
                and world.names[self.nation] not in it.text
                and lands.isdisjoint(it.regions),
            ),
        )
        for event in news[:_MOST_HEADLINES]:
            yield item(event.text)
        if len(self.office.months) > 1:
            yield chips({f"Read {self.world.tables.newspaper}": self.office.open_press})


def briefing(office: Office) -> list[QWidget]:
    text = office.paper.world.data[office.paper.nation].briefing.strip()
    return [label(text, wrap=True)] if text else []


class Goals(Section):
    """The tab for the nation's goals and briefing."""

    title = "Goals and briefing"

    def report(self) -> Iterable[QWidget]:
        before, world = self.paper.before, self.world
        points = counted(goals.points(before, self.nation), "victory point")
        yield label(
            f"{points} now. The most after {world.calendar.name(world.last_month)} win.", wrap=True
        )
        rows = (
            item(text, detail, tone={"met": "good", "failed": "bad"}.get(status, ""))
            for text, detail, status in goal_lines(before, self.nation)
        )
        yield from headed("Goals", rows)
        yield from headed("Briefing", briefing(self.office))
