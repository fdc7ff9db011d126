"""The `marchland-orders` file: a list for each kind of order, with the workbook's columns as keys."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from marchland.engine.interface.mail import Packet
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.interface.turn_sheet_form import OrderTable, TurnSheetForm
from marchland.engine.state_diff import to_plain
from marchland.files.formats import FORMAT_PREFIX
from marchland.files.mail.packets import mail_of, rules_of
from marchland.files.mail.typed_sheet import (
    CellAddress,
    ReadingProblem,
    TypedCell,
    TypedRow,
    TypedSheet,
)
from marchland.files.migrations import RULESET_VERSION, layout_version, ruleset_version
from marchland.files.readers.scenario import migration_due
from marchland.files.yaml.convert import UNREADABLE, Converter
from marchland.files.yaml.nodes import (
    ListNode,
    MappingNode,
    Node,
    ScalarNode,
    field_name,
    is_blank,
    is_null,
)
from marchland.files.yaml.parse import parse_yaml
from marchland.files.yaml.version_keys import KeysInUse
from marchland.files.yaml.write import encode_document
from marchland.problems import Problem, ProblemsError, errors_in
from marchland.rulesets import rulesets
from marchland.text import did_you_mean, quote_text

FORMAT = FORMAT_PREFIX + "orders"
_HEAD = ("game", "player", "round")
_KEYS = (*_HEAD, "ruleset", RULESET_VERSION, "orders", "name", "author", "description", "license")


def orders_yaml(packet: Packet, sheet: object) -> str:
    rules, ruleset = rules_of(packet), rulesets()[packet.setting.ruleset]
    round_ = rules.round(packet.view)
    blank = to_plain(mail_of(rules).make_sheet(round_, ()))
    body: dict[str, Any] = {"ruleset": ruleset.id}
    if (version := ruleset_version(ruleset)) > 1:
        body[RULESET_VERSION] = version
    body |= {"game": packet.game, "player": packet.player, "round": round_}
    body["orders"] = {key: it for key, it in to_plain(sheet).items() if key not in blank}
    keys = KeysInUse()
    keys.note_all(sheet)
    comment = "A Marchland sheet. To open it, the game master drops it on his desk."
    return encode_document(
        "orders", {"version": keys.finish(layout_version("orders")), **body}, comment
    ).decode()


def read_orders(text: str, ruleset: Ruleset, blank: dict[str, Any]) -> TypedSheet:
    """Parse an orders file, or raise `ProblemsError`. `blank` is a turn sheet without orders."""
    reader = Converter()
    root, reader.problems = parse_yaml(text)
    declared = root.get("format") if isinstance(root, MappingNode) else None
    if not isinstance(declared, ScalarNode) or declared.text.strip().casefold() != FORMAT:
        found = f"is a {quote_text(declared.text)} file" if isinstance(declared, ScalarNode) else ""
        fault = found or f"has no “format: {FORMAT}” line"
        raise ProblemsError(
            [Problem(f"It {fault}, so it holds no orders.", line=(declared or root).line)]
        )
    body = reader.body(root, "orders")
    orders = body if body is UNREADABLE else _migrated(reader, body, ruleset, blank)
    if errors := errors_in(reader.problems):
        raise ProblemsError(errors)
    game, player, round_ = (
        _cell(body.get(key) or ScalarNode(body.line, "", True)) for key in _HEAD
    )
    return TypedSheet(game, player, round_, partial(_rows, body, orders))


def _migrated(reader: Converter, body: MappingNode, ruleset: Ruleset, blank: dict[str, Any]) -> Any:
    orders, migration = body.get("orders"), migration_due(reader, body, ruleset)
    if orders is None or is_blank(orders) or is_null(orders):
        return MappingNode(body.line, [])
    if not isinstance(orders, MappingNode):
        return reader.error(orders, "“orders” needs a key for each kind of order.")
    if not migration or migration is UNREADABLE:
        return orders
    sheet = reader.migrated(orders, lambda lists: migration.action(blank | lists))
    return sheet if sheet is UNREADABLE else sheet.without(*blank)


def _unknown(key: ScalarNode, known: Iterable[str], consequence: str) -> ReadingProblem:
    hint = did_you_mean(key.text, known)
    return ReadingProblem(
        CellAddress(line=key.line),
        f"The key {quote_text(key.text)} means nothing here, so {consequence}.{hint}",
    )


def _rows(
    body: MappingNode, orders: MappingNode, form: TurnSheetForm
) -> Iterator[TypedRow | ReadingProblem]:
    tables = {table.key: table for table in form.tables}
    for key, value in body.pairs:
        # A note is harmless, but a list may be orders that have slipped out of their place.
        if field_name(key.text) not in _KEYS and not isinstance(value, ScalarNode):
            yield _unknown(key, _KEYS, "it was not read")
    for key, value in orders.pairs:
        if not (table := tables.get(field_name(key.text))):
            yield _unknown(key, tables, "it was not read")
        elif not is_blank(value) and not is_null(value):
            yield from (
                _row(table, it) for it in (value.items if isinstance(value, ListNode) else [value])
            )


def _row(table: OrderTable, node: Node) -> TypedRow | ReadingProblem:
    columns, place = {it.field: it for it in table.columns}, CellAddress(line=node.line)
    if not isinstance(node, MappingNode):
        return ReadingProblem(
            place, f"An order needs keys with values, such as {next(iter(columns))}."
        )
    cells = {}
    for key, value in node.pairs:
        if (field := field_name(key.text)) not in columns:
            return _unknown(key, columns, "the order was left out")
        if field in cells:
            return ReadingProblem(
                CellAddress(line=key.line), f"The key {quote_text(key.text)} is given twice."
            )
        is_text = columns[field].kind == "text"
        cells[field] = TypedCell(place) if is_null(value) and not is_text else _cell(value)
    return TypedRow(table, place, cells)


def _cell(node: Node) -> TypedCell:
    place = CellAddress(line=node.line)
    if isinstance(node, ScalarNode):
        return TypedCell(place, "" if is_blank(node) else node.text)
    values = node.items if isinstance(node, ListNode) else [value for _, value in node.pairs]
    texts = [it.text for it in values if isinstance(it, ScalarNode)]
    if len(texts) < len(values):
        return TypedCell(place, fault="This is nested too deeply for an order.")
    if isinstance(node, ListNode):
        return TypedCell(place, texts)
    return TypedCell(
        place, {key.text: text for (key, _), text in zip(node.pairs, texts, strict=True)}
    )
