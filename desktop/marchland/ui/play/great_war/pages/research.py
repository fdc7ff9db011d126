"""The technologies that a nation knows, and those that it can work on."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple, get_args

from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from marchland.rulesets.great_war import orders as o
from marchland.rulesets.great_war.economy import research
from marchland.rulesets.great_war.names import Category
from marchland.rulesets.great_war.phrases import amounts
from marchland.ui.play.great_war.parts import headed, item
from marchland.ui.play.great_war.section import Section
from marchland.ui.widgets.basic import column, figure, framed, label, literal, row, tooltip
from marchland.ui.widgets.stepper import Stepper


class _Row(NamedTuple):
    box: QCheckBox
    chance: QLabel
    points: Stepper


class Laboratories(Section):
    """The tab for choosing technologies and spending research points."""

    title = "Research"
    departments = ("research",)
    kinds = (o.Research, o.Facility, o.SendAdvisors)
    controlled = (o.Research,)

    def controls(self) -> Iterable[QWidget]:
        self._points = label(role="muted", wrap=True)
        self.rows: dict[str, _Row] = {}
        yield self._points
        for category in get_args(Category):
            open_ = (
                id_
                for id_, technology in self.world.technologies.items()
                if technology.category == category
                and not research.why_closed(self.paper.before, self.nation, id_)
            )
            yield from headed(category, map(self._row, open_))

    def _title(self, id_: str, level: int) -> str:
        levels = self.world.technologies[id_].levels
        return self.world.technology_name(id_) + f" {level}/{levels}" * (levels > 1)

    def _row(self, id_: str) -> QWidget:
        technology, level = self.world.technologies[id_], self.paper.own.technologies.get(id_, 0)
        box, stepper = QCheckBox(literal(self._title(id_, level + 1))), Stepper(f"Points for {id_}")
        stepper.setToolTip(tooltip("Research points, each of which adds to the chance."))
        box.clicked.connect(lambda on: self._set(id_, 0 if on else None))
        stepper.spin.valueChanged.connect(partial(self._set, id_))
        found = self.rows[id_] = _Row(box, figure("", 36), stepper)
        first = row(box, found.chance, stepper)
        first.setStretch(0, 1)
        words = label(
            f"{technology.summary} {amounts(technology.cost)} a month.", "muted", wrap=True
        )
        return framed(column(first, words, spacing=0))

    def _set(self, id_: str, points: int | None) -> None:
        order = None if points is None else o.Research(id_, points)
        self.office.give(order, self.paper.find(o.Research, technology=id_), run=id_)

    def refresh(self) -> None:
        board, nation = self.paper.board, self.nation
        left = {it: research.points_left(board, nation, it) for it in get_args(Category)}
        counts = ", ".join(f"{count} for {category}" for category, count in left.items())
        self._points.setText(f"Tick what to work on. Points left to add: {counts}.")
        for id_, (box, chance, stepper) in self.rows.items():
            order = self.paper.find(o.Research, technology=id_)
            points = order.points if order else 0
            box.setChecked(order is not None)
            chance.setText(f"{research.chance(board, nation, id_, points)}%")
            stepper.show_count(points, points + max(0, left[self.world.technologies[id_].category]))
        super().refresh()

    def report(self) -> Iterable[QWidget]:
        known, table = self.paper.own.technologies, self.world.technologies
        yield from headed(
            "Known",
            (item(self._title(it, level), table[it].summary) for it, level in known.items()),
        )
        closed = (it for it in table if it not in self.rows and known.get(it, 0) < table[it].levels)
        why = partial(research.why_closed, self.paper.before, self.nation)
        yield from headed(
            "Not yet", (item(self.world.technology_name(it), why(it)) for it in closed)
        )
