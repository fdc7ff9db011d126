"""The technologies that a nation knows, and those that it can work on."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple, get_args

from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.economy import research
from marchland.rulesets.great_war.tables.ids import Category
from marchland.rulesets.great_war.text.order_text import goods_text
from marchland.ui.play.great_war.list_items import item, with_heading
from marchland.ui.play.great_war.turn_sheet.section import SheetSection, refused_items
from marchland.ui.widgets.factories import (
    column,
    escape_mnemonics,
    framed,
    label,
    number_label,
    replace_widgets,
    row,
    tooltip,
)
from marchland.ui.widgets.stepper import Stepper


class _Row(NamedTuple):
    box: QCheckBox
    chance: QLabel
    points: Stepper


class ResearchSection(SheetSection):
    """The tab for choosing technologies and spending research points."""

    title = "Research"
    departments = ("research",)
    kinds = (o.Research, o.Facility, o.SendAdvisors)
    controlled = (o.Research,)

    def controls(self) -> Iterable[QWidget]:
        self._points = label(role="muted", wrap=True)
        self.rows: dict[str, _Row] = {}
        self._refused = column()
        yield framed(column(self._points, self._refused))
        for category in get_args(Category):
            open_ = (
                id_
                for id_, technology in self.static.technologies.items()
                if technology.category == category
                and not research.why_unavailable(self.model.before, self.nation, id_)
            )
            yield from with_heading(category, map(self._row, open_))

    def _title(self, id_: str, level: int) -> str:
        levels = self.static.technologies[id_].levels
        return self.static.technology_name(id_) + f", level {level} of {levels}" * (levels > 1)

    def _row(self, id_: str) -> QWidget:
        technology, level = self.static.technologies[id_], self.model.own.technologies.get(id_, 0)
        box, stepper = (
            QCheckBox(escape_mnemonics(self._title(id_, level + 1))),
            Stepper(f"Points for {id_}"),
        )
        stepper.setToolTip(tooltip("Research points, each of which adds to the chance."))
        box.clicked.connect(lambda on: self._set(id_, 0 if on else None))
        stepper.spin.valueChanged.connect(partial(self._set, id_))
        found = self.rows[id_] = _Row(box, number_label("", 36), stepper)
        first = row(box, found.chance, stepper)
        first.setStretch(0, 1)
        words = label(
            f"{technology.summary} {goods_text(technology.cost)} a month.", "muted", wrap=True
        )
        return framed(column(first, words, spacing=0))

    def _set(self, id_: str, points: int | None) -> None:
        order = None if points is None else o.Research(id_, points)
        self.services.give(order, self.model.find(o.Research, technology=id_), undo_group=id_)

    def refresh(self) -> None:
        board, nation = self.model.board, self.nation
        left = {it: research.points_left(board, nation, it) for it in get_args(Category)}
        counts = research.points_text(board, nation)
        self._points.setText(f"Tick what to work on. Points left to add: {counts}.")
        replace_widgets(self._refused, refused_items(self.services, o.Research))
        for id_, (box, chance, stepper) in self.rows.items():
            order = self.model.find(o.Research, technology=id_)
            points = order.points if order else 0
            box.setChecked(order is not None)
            is_refused = order and self.model.line(order).refusal
            percent = 0 if is_refused else research.success_chance(board, nation, id_, points)
            chance.setText(f"{percent}%")
            stepper.show_count(
                points, points + max(0, left[self.static.technologies[id_].category])
            )
        super().refresh()

    def details(self) -> Iterable[QWidget]:
        known, table = self.model.own.technologies, self.static.technologies
        yield from with_heading(
            "Known",
            (item(self._title(it, level), table[it].summary) for it, level in known.items()),
        )
        closed = (it for it in table if it not in self.rows and known.get(it, 0) < table[it].levels)
        why = partial(research.why_unavailable, self.model.before, self.nation)
        yield from with_heading(
            "Not yet", (item(self.static.technology_name(it), why(it)) for it in closed)
        )
