"""Treaties and wars with the other powers, the minor nations, and letters."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.diplomacy import minors
from marchland.rulesets.great_war.rules.politics.captivity import ACTS_OF_STATE
from marchland.rulesets.great_war.text.news import page_of
from marchland.rulesets.great_war.text.report_text import relations_text
from marchland.ui.play.great_war.list_items import chips, item, with_heading
from marchland.ui.play.great_war.turn_sheet.pages.notes import questions
from marchland.ui.play.great_war.turn_sheet.section import SheetSection
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import button, label, number_label

_MOST_LETTERS = 40


class PowersSection(SheetSection):
    """The tab for offers, requests, answers and declarations of war."""

    title = "Powers"
    departments = ("diplomacy",)
    kinds = (
        o.Offer,
        o.Answer,
        o.Request,
        o.Reply,
        o.DeclareWar,
        o.Renounce,
        o.Shelter,
        o.Flee,
        o.Resignation,
    )
    controlled = (o.Answer, o.Reply, o.Resignation)

    def is_offered(self, kind: type[o.Order]) -> bool:
        return not (self.model.own.is_captured and kind in ACTS_OF_STATE)

    def details(self) -> Iterable[QWidget]:
        board = self.model.before
        yield from questions(self.services)
        foes = [it for it in board.enemies[self.nation] if not board.is_seated(it)]
        others = [it for it in (*board.seated, *foes) if it != self.nation]
        others.sort(
            key=lambda it: (
                it not in board.enemies[self.nation],
                it not in board.allies[self.nation],
            )
        )
        yield from with_heading("The powers", map(self._power, others))

    def _power(self, other: str) -> QWidget:
        form, is_enemy = self.services.open_form, bool(self.model.before.war(self.nation, other))
        board = self.model.before
        if is_enemy:
            ends = [button("Peace…", partial(form, o.Offer, to=other, kind="peace"), "chip")]
            if board.is_seated(other):
                ends.append(
                    button("Ask…", partial(form, o.Request, to=other, kind="terms"), "chip")
                )
        elif self.model.own.is_captured:
            ends = [button("Ask…", partial(form, o.Request, to=other), "chip")]
        elif board.enemies[self.nation] and other in board.friends(self.nation):
            is_fighting = not board.enemies[other].keys().isdisjoint(board.enemies[self.nation])
            ask = partial(form, o.Request, to=other, kind="attack" if is_fighting else "war")
            ends = [
                button("Offer…", partial(form, o.Offer, to=other), "chip"),
                button("Ask…", ask, "chip"),
            ]
        else:
            ends = [
                button("Offer…", partial(form, o.Offer, to=other), "chip"),
                button("War…", partial(form, o.DeclareWar, on=other), "chip"),
            ]
        mark, facts = (
            emblem_label(self.services.player_styles[other]),
            relations_text(self.model.before, self.nation, other),
        )
        return item(self.static.names[other], facts, *ends, lead=mark, tone="bad" * is_enemy)


class MinorsSection(SheetSection):
    """The tab for courting minor nations."""

    title = "Minors"
    departments = ("diplomacy",)
    kinds = (o.Court, o.ImproveDiplomacy)

    def details(self) -> Iterable[QWidget]:
        board, rules = self.model.before, self.static.tables.diplomacy
        yield label(
            f"Your effectiveness is {minors.effectiveness(board, self.nation)}. You control a minor "
            f"from a standing of {rules.control_standing}, and it fights you at {rules.war_standing}. "
            f"Courting costs ${rules.courting_cost} a month.",
            "muted",
            wrap=True,
        )
        near = board.bordering(self.nation)
        ranked = sorted(board.minors, key=lambda it: -board.standing(it, self.nation))
        yield from with_heading("Neighbours", (self._minor(it) for it in ranked if it in near))
        yield from with_heading("Farther off", (self._minor(it) for it in ranked if it not in near))

    def _minor(self, minor: str) -> QWidget:
        board, given = self.model.before, self.model.find(o.Court, minor=minor)
        facts = [relations_text(self.model.before, self.nation, minor)]
        rivals = {it: board.standing(minor, it) for it in board.seated if it != self.nation}
        rival = max(rivals, key=rivals.__getitem__, default="")
        if rival and rivals[rival] > self.static.tables.diplomacy.usual_standing:
            facts.append(f"{self.static.names[rival]} stands at {rivals[rival]}")
        chance = minors.courting_chance(board, self.nation, minor)
        act = partial(self.services.give, None if given else o.Court(minor), given)
        court = button("Stop" if given else f"Court, {chance}%", act, "chip")
        court.setAccessibleName(f"Court {self.static.names[minor]}")
        court.setFixedWidth(88)
        court.setEnabled(bool(given) or not board.enemies[minor])
        standing = number_label(str(board.standing(minor, self.nation)), 28, "strong")
        standing.setContentsMargins(0, 4, 4, 0)
        return item(self.static.names[minor], ". ".join(filter(None, facts)), standing, court)


class LettersSection(SheetSection):
    """The tab for messages and announcements."""

    title = "Letters"
    kinds = (o.Message, o.Announce)

    def details(self) -> Iterable[QWidget]:
        form = self.services.open_form
        if any(map(self.model.before.is_seated, self.model.before.allies[self.nation])):
            yield chips(
                {"Address a conference of the allies…": partial(form, o.Message, conference=True)}
            )
        letters = [
            (number, event)
            for number, month in enumerate(self.services.months, 1)
            for event in month
            if page_of(event) == "message"
        ]
        rows = []
        for number, event in reversed(letters[-_MOST_LETTERS:]):
            can_reply = event.player not in ("", self.nation)
            reply = button("Reply…", partial(form, o.Message, to=(event.player,)), "chip")
            title = f"{self.static.calendar.name(number)}: {event.text}"
            rows.append(item(title, event.detail, *[reply] * can_reply))
        yield from with_heading("Correspondence", rows, "Nobody has written yet.")
