"""One nation's sheet while it is being written, with its undo history."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from marchland.engine.state_diff import to_plain
from marchland.problems import IllegalActionError
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.actions import SHEET_FIELDS, Order, Sheet
from marchland.rulesets.great_war.bots.departments import DEPARTMENTS, department_of
from marchland.rulesets.great_war.bots.steady import propose_orders
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.tables.ids import GOODS, Good
from marchland.rulesets.great_war.text.order_text import order_text
from marchland.rulesets.great_war.turn_sheet.draft import DraftLine, SheetDraft, normalise_order
from marchland.text import join_words, quote_text

AnOrder = TypeVar("AnOrder", bound=Order)
# The authors of orders.
PLAYER, STANDING, BOT = "", "standing", "bot"
# Of a purchase that made another order possible. Unlike others, it is not repeated next month.
ONCE = "once"
# Proposals that other orders may count on.
_PREREQUISITES = (o.DeclareWar, o.Answer, o.Policy, o.Withdraw, o.Borrow, o.Sell, o.Buy)


class SheetEntry(NamedTuple):
    """An order on the sheet, and who wrote it: the player, a standing order or the bot."""

    order: Order
    author: str = PLAYER


class _Version(NamedTuple):
    entries: tuple[SheetEntry, ...]
    delegated: frozenset[str]


class _SavedDraft(Struct, omit_defaults=True):
    """A draft in a saved game. `since` is the month in which the player sat down before this one."""

    month: int = 0
    since: int = 1
    sheet: dict[str, Any] = {}
    authors: list[str] = []
    delegated: list[str] = []

    def entries(self) -> Iterator[SheetEntry]:
        """Yield the saved orders, skipping any that no longer has the right form."""
        authors = iter(self.authors)
        for kind, name in SHEET_FIELDS.items():
            orders = self.sheet.get(name)
            for order in orders if isinstance(orders, list) else ():
                author = next(authors, PLAYER)
                with suppress(msgspec.ValidationError):
                    yield SheetEntry(msgspec.convert(order, kind, strict=False), author)


class OrderSheetModel(QObject):
    """The draft orders of one nation, checked at each change, with undo and the bot's proposals.

    An order that a later change spoils stays on the sheet with its reason, but is not handed in.
    """

    changed = Signal()
    # A sentence on the proposals that gave way to an order.
    displaced = Signal(str)

    def __init__(
        self, static: StaticData, view: View, kept: object = None, sheet: Sheet | None = None
    ) -> None:
        """Start from `sheet`, else from this month's draft in `kept`, else from standing orders."""
        super().__init__()
        self.static, self.view, self.nation = static, view, view.viewer
        self.own = view.nations[view.viewer]
        # As the month opens. `board` is as the orders so far would leave it.
        self.before = Board(static, view)
        self._past: list[_Version] = []
        self._future: list[_Version] = []
        self._undo_group: object = None
        try:
            last = msgspec.convert(kept or {}, _SavedDraft, strict=False)
        except msgspec.ValidationError:
            last = _SavedDraft()
        is_resumed = last.month == view.month
        self.since = max(1, min(last.since if is_resumed else last.month, view.month))
        self.delegated = frozenset(last.delegated) & frozenset(DEPARTMENTS)
        if sheet:
            entries = [SheetEntry(order) for order in sheet.orders()]
        elif is_resumed and last.sheet:
            entries = list(last.entries())
        else:
            # One that can no longer be given stays too, so that the player sees why.
            repeated = list(self.own.routine.orders()) if self.own.routine else []
            for order, author in last.entries():
                if author == ONCE and order in repeated:
                    repeated.remove(order)
            standing = [
                SheetEntry(order, STANDING)
                for order in repeated
                if department_of(static, order) not in self.delegated
            ]
            entries = self._with_proposals(standing, self.delegated)
        self._adopt(_Version(tuple(it for it in entries if self._is_known(it)), self.delegated))

    def _is_known(self, entry: SheetEntry) -> bool:
        try:
            normalise_order(self.static, entry.order)
        except IllegalActionError:
            return False
        return True

    def _adopt(self, version: _Version) -> None:
        stages = list(SHEET_FIELDS)
        self.entries = tuple(sorted(version.entries, key=lambda it: stages.index(type(it.order))))
        self.delegated = version.delegated
        self.draft = self._draft_of(entry.order for entry in self.entries)
        self.forecast, self.board = self.draft.forecast(), self.draft.month
        self._lines = {id(line.order): line for line in (*self.draft.lines, *self.draft.refused)}

    def _draft_of(self, orders: Iterable[Order]) -> SheetDraft:
        return SheetDraft(self.static, self.view, self.nation, orders)

    @property
    def saved_draft(self) -> Any:
        """The draft as plain data, for a saved game."""
        sheet = to_plain(Sheet.of(self.view.month, (entry.order for entry in self.entries)))
        authors = [entry.author for entry in self.entries]
        return to_plain(
            _SavedDraft(self.view.month, self.since, sheet, authors, sorted(self.delegated))
        )

    def line(self, order: Order) -> DraftLine:
        return self._lines[id(order)]

    def orders(self, kind: type[AnOrder]) -> list[AnOrder]:
        return [entry.order for entry in self.entries if isinstance(entry.order, kind)]

    def find(self, kind: type[AnOrder], /, **fields: object) -> AnOrder | None:
        fitting = (
            order
            for order in self.orders(kind)
            if all(getattr(order, name) == value for name, value in fields.items())
        )
        return next(fitting, None)

    def check_order(self, order: Order, instead_of: Order | None = None) -> DraftLine:
        """Return what an order would cost, or why it cannot be given or would spoil another."""
        return self._fit(order, instead_of)[0]

    def purchases_for(self, order: Order, instead_of: Order | None = None) -> list[o.Buy]:
        """Return the purchases with which a refused order could be given, if there are any."""
        wanted, before = Counter[Good](), dict[Good, int]()
        while True:
            purchases = [o.Buy(good, amount) for good, amount in wanted.items()]
            line = self._fit(order, instead_of, purchases)[0]
            lacking = {good: line.lacking[good] for good in GOODS if good in line.lacking}
            # Goods that are bought come too late for a sale, so the lack may not shrink.
            if not lacking or lacking == before:
                return [] if line.refusal else purchases
            wanted.update(before := lacking)

    def _fit(
        self, order: Order, instead_of: Order | None, purchases: Sequence[o.Buy] = ()
    ) -> tuple[DraftLine, list[SheetEntry]]:
        """Check an order and return the entries with it, less the proposals that must make room.

        The bot spends all that there is, so its proposals give way to the player's orders.
        """
        entries = [SheetEntry(order) if it.order is instead_of else it for it in self.entries]
        entries += [SheetEntry(order)] * (instead_of is None)
        entries += [SheetEntry(it, ONCE) for it in purchases]
        line, draft = self._judge(order, entries)
        if not line.refusal:
            return line, entries
        for spared in (_PREREQUISITES, ()) if any(it.author == BOT for it in entries) else ():
            firm = [it for it in entries if it.author != BOT or isinstance(it.order, spared)]
            line, draft = self._judge(order, firm)
            if not line.refusal:
                fixed = set(map(id, firm))
                return line, [
                    it for it in entries if id(it) in fixed or not draft.attempt(it.order)
                ]
        return line, entries

    def _judge(self, order: Order, entries: list[SheetEntry]) -> tuple[DraftLine, SheetDraft]:
        draft = self._draft_of(entry.order for entry in entries)
        # A purchase that is refused comes first: it is why the order still lacks its goods.
        for line in sorted(
            draft.refused, key=lambda it: (id(it.order) in self._lines, it.order is order)
        ):
            if line.order is order or id(line.order) not in self._lines:
                return line._replace(order=order), draft
            if not self.line(line.order).refusal:
                spoilt = f"That would spoil “{order_text(self.static, line.order)}”. {line.refusal}"
                return DraftLine(order, {}, spoilt, line.lacking), draft
        return next(line for line in draft.lines if line.order is order), draft

    def give(
        self,
        order: Order,
        instead_of: Order | None = None,
        undo_group: object = None,
        purchases: Sequence[o.Buy] = (),
    ) -> str:
        """Add or replace an order, and return "" or the refusal.

        Successive changes with the same `undo_group` undo as one.
        """
        line, entries = self._fit(order, instead_of, purchases)
        if not line.refusal:
            kept = {id(instead_of), *(id(entry.order) for entry in entries)}
            dropped = [it.order for it in self.entries if id(it.order) not in kept]
            self._change(entries, undo_group=undo_group)
            if dropped:
                texts = join_words(
                    [quote_text(order_text(self.static, it)) for it in dropped], most=2
                )
                self.displaced.emit(f"To make room, the bot gave up {texts}.")
        return line.refusal

    def remove_orders(self, *orders: Order) -> None:
        struck = set(map(id, orders))
        self._change([entry for entry in self.entries if id(entry.order) not in struck])

    def delegate(self, departments: Iterable[str], is_delegated: bool) -> None:
        """Hand departments to the bot or take them back. It proposes now and in later months."""
        named = frozenset(departments)
        entries = [
            entry
            for entry in self.entries
            if entry.author != BOT or department_of(self.static, entry.order) not in named
        ]
        if is_delegated:
            self._change(self._with_proposals(entries, named), self.delegated | named)
        else:
            self._change(entries, self.delegated - named)

    def _with_proposals(
        self, entries: list[SheetEntry], departments: frozenset[str]
    ) -> list[SheetEntry]:
        if not departments:
            return entries
        given = self._draft_of(entry.order for entry in entries).orders
        orders = propose_orders(self.static, self.view, departments, given)
        return [*entries, *(SheetEntry(order, BOT) for order in orders)]

    def _change(
        self,
        entries: list[SheetEntry],
        delegated: frozenset[str] | None = None,
        undo_group: object = None,
    ) -> None:
        if undo_group is None or undo_group != self._undo_group:
            self._past.append(_Version(self.entries, self.delegated))
        self._undo_group = undo_group
        self._future.clear()
        self._adopt(_Version(tuple(entries), self.delegated if delegated is None else delegated))
        self.changed.emit()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[_Version], sink: list[_Version]) -> None:
        if source:
            sink.append(_Version(self.entries, self.delegated))
            self._undo_group = None
            self._adopt(source.pop())
            self.changed.emit()
