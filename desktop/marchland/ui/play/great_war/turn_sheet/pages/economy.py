"""The budget, the building programme and the World Market."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.economy import bank, construction, market, production
from marchland.rulesets.great_war.rules.map_position import symbol_of
from marchland.rulesets.great_war.rules.politics.morale import morale_from_tax
from marchland.rulesets.great_war.tables.field_types import MAX_AMOUNT
from marchland.rulesets.great_war.tables.ids import GOODS, ITEMS, Good
from marchland.rulesets.great_war.text.order_text import amount_text, goods_text
from marchland.rulesets.great_war.text.unit_text import unit_values_text
from marchland.text import pluralise
from marchland.ui.play.great_war.list_items import item, with_heading
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import ONCE
from marchland.ui.play.great_war.turn_sheet.section import SheetSection
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import STRETCH, column, framed, label, number_label, row
from marchland.ui.widgets.inputs import Spin
from marchland.ui.widgets.stepper import Stepper

_SWITCHES = {
    "draft": "Draft men for the army",
    "buy_shortfalls": "Buy what upkeep lacks on the market",
    "unrestricted_submarines": "Unrestricted submarine war",
}
_SHORT = {"money": "$", "minerals": "Min.", "utilities": "Util.", "supplies": "Supp."}
_WORKS = {
    "factory": "sites/factory",
    "shipyard": "sites/shipyard",
    "fort": "sites/fort",
    "plan": "marks/plan",
}
_MOST_BUILT = 999


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−") if number else ""


class BudgetSection(SheetSection):
    """The tab for tax, policy and the bank, with the month's accounts."""

    title = "Budget"
    departments = ("economy",)
    kinds = (o.Policy, o.Borrow, o.Repay, o.Deposit, o.Withdraw, o.DestroyStocks)
    controlled = (o.Policy,)

    def controls(self) -> Iterable[QWidget]:
        self.tax, self._yield = Spin(0, 100), label(role="muted")
        self.tax.setSuffix("%")
        self.tax.setSingleStep(production.TAX_STEP)
        # The first digit of a rate would be refused.
        self.tax.setKeyboardTracking(False)
        self.tax.setAccessibleName("Tax")
        self.tax.valueChanged.connect(partial(self._set, "tax"))
        yield framed(row(label("Tax"), self.tax, self._yield, STRETCH))
        self.switches = {name: QCheckBox(text) for name, text in _SWITCHES.items()}
        for name, box in self.switches.items():
            box.clicked.connect(lambda on, name=name: self._set(name, on))
            yield box

    def _set(self, name: str, value: int) -> None:
        given = next(reversed(self.model.orders(o.Policy)), None)
        change = None if value == getattr(self.model.own, name) else value
        policy = replace(given or o.Policy(), **{name: change})
        self.services.give(None if policy == o.Policy() else policy, given, undo_group=name)

    def refresh(self) -> None:
        board, own = self.model.board, self.model.board.nations[self.nation]
        self.tax.show_value(own.tax)
        money, mood = (
            production.tax_yield(board, self.nation, own.tax),
            morale_from_tax(board, self.nation, own.tax),
        )
        feeling = f", morale {mood:+.1f}".replace("-", "−") if round(mood, 1) else ""
        self._yield.setText(f"{amount_text('money', money)} a month{feeling}")
        for name, box in self.switches.items():
            box.setChecked(getattr(own, name))
        super().refresh()

    def details(self) -> Iterable[QWidget]:
        model, forecast, name = self.model, self.model.forecast, self.static.calendar.name
        yield from with_heading("This month, if nobody interferes", [self._accounts()])
        dollars = partial(amount_text, "money")
        summary = (
            f"After this month: deposit {dollars(forecast.deposit)} · debt {dollars(forecast.debt)} · "
            f"credit {dollars(bank.credit_left(model.board, self.nation))}"
        )
        loans = (item(f"{dollars(it.owed)} is due in {name(it.due)}") for it in model.own.loans)
        lent = f"It lends at {model.view.interest}% a month."
        yield from with_heading("World Bank", [item(summary, lent), *loans])

    def _accounts(self) -> QWidget:
        forecast, grid = self.model.forecast, QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        rows = [
            ("", [_SHORT.get(it, it.capitalize()) for it in ITEMS]),
            ("Now", [f"{forecast.opening[it]:,}" for it in ITEMS]),
            *(
                (reason.capitalize(), [signed(change.get(it, 0)) for it in ITEMS])
                for reason, change in forecast.changes.items()
            ),
            ("Left", [f"{forecast.closing[it]:,}" for it in ITEMS]),
        ]
        for line, (reason, cells) in enumerate(rows):
            role = "total" if reason in ("Now", "Left") else "muted"
            grid.addWidget(label(reason, role, wrap=True), line, 0)
            for place, cell in enumerate(cells, 1):
                grid.addWidget(number_label(cell, 38, role), line, place)
        grid.setColumnStretch(0, 1)
        return framed(grid)


class BuildSection(SheetSection):
    """The tab for ordering units and works."""

    title = "Build"
    departments = ("economy",)
    kinds = (o.Build, o.Upgrade, o.Convert)

    def controls(self) -> Iterable[QWidget]:
        static, own = self.static, self.model.own
        self._capacity = label(role="muted", wrap=True)
        self.steppers: dict[str, Stepper] = {}
        rows = column(spacing=4)
        for unit, kind in static.units.items():
            if kind.needs and not own.technologies.get(kind.needs):
                continue
            stepper = self.steppers[unit] = Stepper(static.unit_name(unit))
            stepper.spin.valueChanged.connect(partial(self._set, unit))
            needs = [goods_text(kind.cost)]
            needs += [
                f"{n}\N{NO-BREAK SPACE}{what}"
                for what, n in (("industry", kind.work), ("yards", kind.slips))
                if n
            ]
            symbol = _WORKS[kind.role] if kind.is_works else symbol_of(static, unit)
            mark = emblem_label(self.services.player_styles[self.nation], symbol)
            rows.addWidget(
                item(
                    f"{static.unit_name(unit)}, {pluralise(kind.months, 'month')}",
                    f"{unit_values_text(self.model.before, self.nation, unit)}\n{' · '.join(needs)}",
                    stepper,
                    lead=mark,
                )
            )
        return self._capacity, framed(rows)

    def _built(self, unit: str) -> list[o.Build]:
        return [order for order in self.model.orders(o.Build) if order.unit == unit]

    def _set(self, unit: str, count: int) -> None:
        built = self._built(unit)
        last = built.pop() if built else None
        count -= sum(order.count for order in built)
        order = replace(last or o.Build(unit), count=count) if count > 0 else None
        self.services.give(order, last, undo_group=unit)

    def refresh(self) -> None:
        board = self.model.board
        work, slips = (
            construction.work_left(board, self.nation),
            construction.slips_left(board, self.nation),
        )
        self._capacity.setText(
            f"Left this month: {max(0, work)} industry and {max(0, slips)} yards."
        )
        for unit, stepper in self.steppers.items():
            stepper.show_count(sum(order.count for order in self._built(unit)), _MOST_BUILT)
        super().refresh()


class MarketSection(SheetSection):
    """The tab for buying and selling goods."""

    title = "Market"
    departments = ("economy",)
    kinds = controlled = (o.Buy, o.Sell)

    def controls(self) -> Iterable[QWidget]:
        board, grid = self.model.before, QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        self.spins: dict[tuple[type[o.Buy | o.Sell], Good], Spin] = {}
        for place, text in enumerate(("", "Buy", "at", "Sell", "at", "At most")):
            grid.addWidget(label(text, "muted"), 0, place)
        for line, good in enumerate(GOODS, 1):
            grid.addWidget(label(good.capitalize()), line, 0)
            for place, kind, price in (
                (1, o.Buy, market.asking_price),
                (3, o.Sell, market.bid_price),
            ):
                spin = self.spins[kind, good] = Spin(0, MAX_AMOUNT)
                spin.setFixedWidth(70)
                spin.setAccessibleName(f"{kind.__name__} {good}")
                spin.setKeyboardTracking(False)
                spin.valueChanged.connect(partial(self._set, kind, good))
                grid.addWidget(spin, line, place)
                grid.addWidget(label(f"${price(board, good):.2f}", "muted"), line, place + 1)
            grid.addWidget(
                label(f"{market.monthly_limit(board, self.nation, good):,}", "muted"), line, 5
            )
        yield framed(grid)
        blockade = self.model.own.blockade
        cut = f" The blockade cuts {blockade}% of your sea trade." if blockade else ""
        yield label(
            f"Dealings are repeated each month until you change them.{cut}", "muted", wrap=True
        )

    def _repeated(self, kind: type[o.Buy | o.Sell], good: Good) -> o.Buy | o.Sell | None:
        orders = (it.order for it in self.model.entries if it.author != ONCE)
        return next((it for it in orders if isinstance(it, kind) and it.good == good), None)

    def _set(self, kind: type[o.Buy | o.Sell], good: Good, number: int) -> None:
        order = kind(good, number) if number else None
        self.services.give(order, self._repeated(kind, good), undo_group=(kind, good))

    def refresh(self) -> None:
        for (kind, good), spin in self.spins.items():
            order = self._repeated(kind, good)
            spin.show_value(order.amount if order else 0)
        super().refresh()
