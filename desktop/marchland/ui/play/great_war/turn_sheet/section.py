"""A part of the turn sheet: its own controls, the orders that belong to it, and ways to add more."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from msgspec import structs
from PySide6.QtWidgets import QCheckBox, QWidget

from marchland.engine.events import Event
from marchland.render.styles.player_style import PlayerStyle
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.bots.departments import DEPARTMENTS, Department
from marchland.rulesets.great_war.text.order_text import order_text, terms_text
from marchland.rulesets.great_war.text.order_titles import ORDER_TITLES
from marchland.ui.play.great_war.list_items import Actions, chips, item, with_heading
from marchland.ui.play.great_war.turn_sheet.order_costs import cost_text
from marchland.ui.play.great_war.turn_sheet.order_remarks import remark_on
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import (
    BOT,
    ONCE,
    STANDING,
    OrderSheetModel,
    SheetEntry,
)
from marchland.ui.play.great_war.unit_selection import UnitSelection
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    icon_button,
    label,
    replace_widgets,
    row,
    tooltip,
)

_AUTHORS = {STANDING: "Standing order.", BOT: "By the bot.", ONCE: "This month only."}


class OpenForm(Protocol):
    """Opens the form of a new order, or of one to replace `instead_of`."""

    def __call__(
        self, kind: type[o.Order], instead_of: o.Order | None = None, /, **preset: Any
    ) -> None: ...


class SheetServices(NamedTuple):
    """What the parts of one sheet share. `months` are the events that the nation may know."""

    model: OrderSheetModel
    selection: UnitSelection
    months: Sequence[Sequence[Event]]
    player_styles: dict[str, PlayerStyle]
    open_form: OpenForm
    centre_on: Callable[[str], None]
    open_press: Callable[[], object]
    refuse: Callable[[str, o.Order, o.Order | None], None]

    def give(
        self, order: o.Order | None, instead_of: o.Order | None = None, undo_group: object = None
    ) -> None:
        """Add or replace an order, warning if it is refused. With None, remove `instead_of`."""
        if order is None:
            self.model.remove_orders(*filter(None, [instead_of]))
        elif refusal := self.model.give(order, instead_of, undo_group):
            # The control that asked for it must show again what is so.
            self.model.changed.emit()
            self.refuse(refusal, order, instead_of)


class DelegationRow(QWidget):
    """A box for each department, by which it is handed to the bot."""

    def __init__(self, model: OrderSheetModel, departments: Sequence[Department]) -> None:
        super().__init__()
        self._model = model
        self.boxes = {it: QCheckBox(it.capitalize()) for it in departments}
        for department, box in self.boxes.items():
            box.setToolTip(tooltip(f"{DEPARTMENTS[department]}. You can change what it proposes."))
            box.clicked.connect(lambda on, it=department: model.delegate([it], on))
        self.setLayout(
            row(label("The bot runs", "muted"), *self.boxes.values(), STRETCH, spacing=10)
        )

    def refresh(self) -> None:
        for department, box in self.boxes.items():
            box.setChecked(department in self._model.delegated)


class SheetSection(QWidget):
    """The base class of a tab of the turn sheet.

    Orders of `kinds` are listed, and get a button to add one unless they are `controlled`.
    """

    title = ""
    departments: tuple[Department, ...] = ()
    kinds: tuple[type[o.Order], ...] = ()
    controlled: tuple[type[o.Order], ...] = ()

    def __init__(self, services: SheetServices) -> None:
        super().__init__()
        self.services, self.model, self.static = services, services.model, services.model.static
        self.nation = services.model.nation
        self._delegation = DelegationRow(self.model, self.departments)
        self._orders, self._details = column(), column()
        offered = [it for it in self.kinds if it not in self.controlled and self.is_offered(it)]
        adders = chips(
            {f"{ORDER_TITLES[it].title}…": partial(services.open_form, it) for it in offered}
        )
        self.setLayout(
            column(self._delegation, *self.controls(), adders, self._orders, self._details, STRETCH)
        )
        self._delegation.setVisible(bool(self.departments))
        adders.setVisible(bool(offered))

    def is_offered(self, kind: type[o.Order]) -> bool:
        """Return whether an order of this kind can be added this month."""
        return True

    def controls(self) -> Iterable[QWidget]:
        """Return the widgets above the orders. Called once, so they last for the month."""
        return ()

    def details(self) -> Iterable[QWidget]:
        """Return the widgets below the orders. Called again at each change."""
        return ()

    def refresh(self) -> None:
        self._delegation.refresh()
        entries = (entry for entry in self.model.entries if type(entry.order) in self.kinds)
        replace_widgets(
            self._orders, with_heading("Orders", (order_item(self.services, it) for it in entries))
        )
        replace_widgets(self._details, self.details())


def order_item(services: SheetServices, entry: SheetEntry) -> QWidget:
    model, (order, author) = services.model, entry
    _, cost, refusal, lacking = model.line(order)
    facts = [
        _AUTHORS.get(author, ""),
        cost_text(order, cost),
        terms_text(model.static, model.nation, order) if isinstance(order, o.Offer) else "",
        refusal or remark_on(model, order) or services.selection.attack_text(order),
    ]
    text = order_text(model.static, order)
    ends: list[QWidget] = [
        icon_button("close", f"Strike out: {text}", partial(model.remove_orders, order))
    ]
    if not isinstance(order, o.Policy | o.Resignation):
        edit = partial(services.open_form, type(order), order, **structs.asdict(order))
        ends.insert(0, button("Edit", edit, "chip"))
    actions: Actions = {}
    if purchases := model.purchases_for(order, order) if lacking else []:
        actions = {"Buy what it lacks": partial(model.give, order, order, purchases=purchases)}
    detail = " ".join(filter(None, facts))
    return item(text, detail, *ends, tone="bad" * bool(refusal), actions=actions)


def refused_items(services: SheetServices, kind: type[o.Order] = o.Order) -> Iterator[QWidget]:
    """Yield the orders of a kind that cannot be handed in, under a heading."""
    model = services.model
    refused = (
        it for it in model.entries if isinstance(it.order, kind) and model.line(it.order).refusal
    )
    yield from with_heading("Will be left out", (order_item(services, it) for it in refused))
