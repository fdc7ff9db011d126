"""Treaties and wars with the other powers, the minor nations, and letters."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.rulesets.great_war import orders as o
from marchland.rulesets.great_war.news import page_of
from marchland.rulesets.great_war.politics import minors
from marchland.rulesets.great_war.tidings import relations
from marchland.ui.play.great_war.pages.notes import questions
from marchland.ui.play.great_war.parts import chips, headed, item
from marchland.ui.play.great_war.section import Section
from marchland.ui.widgets.basic import button, figure, label
from marchland.ui.widgets.emblems import emblem_label

_MOST_LETTERS = 40


class Powers(Section):
    """The tab for offers, answers and declarations of war."""

    title = "Powers"
    departments = ("diplomacy",)
    kinds = (o.Offer, o.Answer, o.DeclareWar, o.Renounce, o.Shelter, o.Flee)
    controlled = (o.Answer,)

    def report(self) -> Iterable[QWidget]:
        board = self.paper.before
        yield from questions(self.office)
        foes = [it for it in board.enemies[self.nation] if not board.is_seated(it)]
        others = [it for it in (*board.seated, *foes) if it != self.nation]
        others.sort(
            key=lambda it: (
                it not in board.enemies[self.nation],
                it not in board.allies[self.nation],
            )
        )
        yield from headed("The powers", map(self._power, others))

    def _power(self, other: str) -> QWidget:
        form, is_enemy = self.office.open_form, bool(self.paper.before.war(self.nation, other))
        if is_enemy:
            ends = [button("Peace…", partial(form, o.Offer, to=other, kind="peace"), "chip")]
        else:
            ends = [
                button("Offer…", partial(form, o.Offer, to=other), "chip"),
                button("War…", partial(form, o.DeclareWar, on=other), "chip"),
            ]
        mark, facts = (
            emblem_label(self.office.liveries[other]),
            relations(self.paper.before, self.nation, other),
        )
        return item(self.world.names[other], facts, *ends, lead=mark, tone="bad" * is_enemy)


class Minors(Section):
    """The tab for courting minor nations."""

    title = "Minors"
    departments = ("diplomacy",)
    kinds = (o.Court, o.ImproveDiplomacy)

    def report(self) -> Iterable[QWidget]:
        board, rules = self.paper.before, self.world.tables.diplomacy
        yield label(
            f"Your effectiveness is {minors.effectiveness(board, self.nation)}. You control a minor "
            f"from a standing of {rules.control_standing}, and it fights you at {rules.war_standing}. "
            f"Courting costs ${rules.courting_cost} a month.",
            "muted",
            wrap=True,
        )
        near = board.bordering(self.nation)
        ranked = sorted(board.minors, key=lambda it: -board.standing(it, self.nation))
        yield from headed("Neighbours", (self._minor(it) for it in ranked if it in near))
        yield from headed("Farther off", (self._minor(it) for it in ranked if it not in near))

    def _minor(self, minor: str) -> QWidget:
        board, given = self.paper.before, self.paper.find(o.Court, minor=minor)
        facts = [relations(self.paper.before, self.nation, minor)]
        rivals = {it: board.standing(minor, it) for it in board.seated if it != self.nation}
        rival = max(rivals, key=rivals.__getitem__, default="")
        if rival and rivals[rival] > self.world.tables.diplomacy.usual_standing:
            facts.append(f"{self.world.names[rival]} stands at {rivals[rival]}")
        chance = minors.courting_chance(board, self.nation, minor)
        act = partial(self.office.give, None if given else o.Court(minor), given)
        court = button("Stop" if given else f"Court, {chance}%", act, "chip")
        court.setAccessibleName(f"Court {self.world.names[minor]}")
        court.setFixedWidth(88)
        court.setEnabled(bool(given) or not board.enemies[minor])
        standing = figure(str(board.standing(minor, self.nation)), 28, "strong")
        standing.setContentsMargins(0, 4, 4, 0)
        return item(self.world.names[minor], ". ".join(filter(None, facts)), standing, court)


class Letters(Section):
    """The tab for messages and announcements."""

    title = "Letters"
    kinds = (o.Message, o.Announce)

    def report(self) -> Iterable[QWidget]:
        form = self.office.open_form
        if any(map(self.paper.before.is_seated, self.paper.before.allies[self.nation])):
            yield chips(
                {"Address a conference of the allies…": partial(form, o.Message, conference=True)}
            )
        letters = [
            (number, event)
            for number, month in enumerate(self.office.months, 1)
            for event in month
            if page_of(event) == "message"
        ]
        rows = []
        for number, event in reversed(letters[-_MOST_LETTERS:]):
            can_reply = event.player not in ("", self.nation)
            reply = button("Reply…", partial(form, o.Message, to=(event.player,)), "chip")
            title = f"{self.world.calendar.name(number)}: {event.text}"
            rows.append(item(title, event.detail, *[reply] * can_reply))
        yield from headed("Correspondence", rows, "Nobody has written yet.")
