"""A part of the turn sheet: its own controls, the orders that belong to it, and ways to add more."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from msgspec import structs
from PySide6.QtWidgets import QCheckBox, QWidget

from marchland.engine.events import Event
from marchland.render.livery import Livery
from marchland.rulesets.great_war import orders as o
from marchland.rulesets.great_war.bots.departments import DEPARTMENTS, Department
from marchland.rulesets.great_war.phrases import amounts, order_text, terms
from marchland.rulesets.great_war.sheet.order_kinds import KINDS
from marchland.ui.play.great_war.choices import remark_on, with_remedy
from marchland.ui.play.great_war.muster import Muster
from marchland.ui.play.great_war.paperwork import PLAYER, STANDING, Entry, Paperwork
from marchland.ui.play.great_war.parts import chips, headed, item
from marchland.ui.widgets.basic import (
    STRETCH,
    button,
    column,
    icon_button,
    label,
    refill,
    row,
    tooltip,
)


class OpenForm(Protocol):
    """Opens the form of a new order, or of one to replace `instead_of`."""

    def __call__(
        self, kind: type[o.Order], instead_of: o.Order | None = None, /, **preset: Any
    ) -> None: ...


class Office(NamedTuple):
    """What the parts of one sheet share. `months` are the events that the nation may know."""

    paper: Paperwork
    muster: Muster
    months: Sequence[Sequence[Event]]
    liveries: dict[str, Livery]
    open_form: OpenForm
    look_at: Callable[[str], None]
    open_press: Callable[[], object]
    warn: Callable[[str], None]

    def give(
        self, order: o.Order | None, instead_of: o.Order | None = None, run: object = None
    ) -> None:
        """Add or replace an order, warning if it is refused. With None, remove `instead_of`."""
        if order is None:
            self.paper.strike(*filter(None, [instead_of]))
        elif refusal := self.paper.give(order, instead_of, run):
            self.warn(with_remedy(refusal))
            # The control that asked for it must show again what is so.
            self.paper.changed.emit()


class Delegation(QWidget):
    """A box for each department, by which it is handed to the bot."""

    def __init__(self, paper: Paperwork, departments: Sequence[Department]) -> None:
        super().__init__()
        self._paper = paper
        self.boxes = {it: QCheckBox(it.capitalize()) for it in departments}
        for department, box in self.boxes.items():
            box.setToolTip(tooltip(f"{DEPARTMENTS[department]}. You can change what it proposes."))
            box.clicked.connect(lambda on, it=department: paper.delegate([it], on))
        self.setLayout(
            row(label("The bot runs", "muted"), *self.boxes.values(), STRETCH, spacing=10)
        )

    def refresh(self) -> None:
        for department, box in self.boxes.items():
            box.setChecked(department in self._paper.delegated)


class Section(QWidget):
    """The base class of a tab of the turn sheet.

    Orders of `kinds` are listed, and get a button to add one unless they are `controlled`.
    """

    title = ""
    departments: tuple[Department, ...] = ()
    kinds: tuple[type[o.Order], ...] = ()
    controlled: tuple[type[o.Order], ...] = ()

    def __init__(self, office: Office) -> None:
        super().__init__()
        self.office, self.paper, self.world = office, office.paper, office.paper.world
        self.nation = office.paper.nation
        self._delegation = Delegation(self.paper, self.departments)
        self._orders, self._report = column(), column()
        offered = [it for it in self.kinds if it not in self.controlled and self.is_offered(it)]
        adders = chips({f"{KINDS[it].title}…": partial(office.open_form, it) for it in offered})
        self.setLayout(
            column(self._delegation, *self.controls(), adders, self._orders, self._report, STRETCH)
        )
        self._delegation.setVisible(bool(self.departments))
        adders.setVisible(bool(offered))

    def is_offered(self, kind: type[o.Order]) -> bool:
        """Return whether an order of this kind can be added this month."""
        return True

    def controls(self) -> Iterable[QWidget]:
        """Return the widgets above the orders. Called once, so they last for the month."""
        return ()

    def report(self) -> Iterable[QWidget]:
        """Return the widgets below the orders. Called again at each change."""
        return ()

    def refresh(self) -> None:
        self._delegation.refresh()
        entries = (entry for entry in self.paper.entries if type(entry.order) in self.kinds)
        refill(self._orders, headed("Orders", (order_item(self.office, it) for it in entries)))
        refill(self._report, self.report())


def order_item(office: Office, entry: Entry) -> QWidget:
    paper, (order, author) = office.paper, entry
    _, cost, refusal = paper.line(order)
    facts = [
        "" if author == PLAYER else "Standing order." if author == STANDING else "By the bot.",
        f"Costs {amounts(cost)}." if any(cost.values()) else "",
        terms(paper.world, paper.nation, order) if isinstance(order, o.Offer) else "",
        refusal or remark_on(paper, order) or office.muster.outlook_of(order),
    ]
    text = order_text(paper.world, order)
    ends: list[QWidget] = [
        icon_button("close", f"Strike out: {text}", partial(paper.strike, order))
    ]
    if not isinstance(order, o.Policy):
        edit = partial(office.open_form, type(order), order, **structs.asdict(order))
        ends.insert(0, button("Edit", edit, "chip"))
    return item(text, " ".join(filter(None, facts)), *ends, tone="bad" * bool(refusal))
