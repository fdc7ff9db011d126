"""The workbook's columns for each kind of order, from its fields' types, with drop-down lists."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import product
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from msgspec import Meta, structs

from marchland.engine.interface.settings import RefersTo
from marchland.engine.interface.turn_sheet_form import CellValue, OrderColumn, WordList
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.mail.all_quantities import TAKES_ALL
from marchland.rulesets.great_war.mail.workbook_choices import SIFTED, OrderChoices
from marchland.rulesets.great_war.mail.workbook_vocabulary import Vocabulary, fixed_words
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.text.order_titles import field_title
from marchland.rulesets.great_war.turn_sheet.order_targets import target_nations
from marchland.text import slug

_EVERYWHERE = "Everywhere"
# Columns that stand before their place among the fields, since they narrow the lists after them.
_FIRST: dict[type[o.Order], tuple[str, ...]] = {o.Move: ("origin", "by")}
_TITLES = {"tax": "Tax, %"}


def version_adding(model: type, field: str) -> int:
    """Return the version of the files that first had a field."""
    marks = get_args(_hints(model)[field])[1:]
    extras = (it.extra or {} for it in marks if isinstance(it, Meta))
    return int(max((it.get("added_in", 1) for it in extras), default=1))


@cache
def _hints(model: type) -> dict[str, Any]:
    return get_type_hints(model, include_extras=True)


class OrderColumns:
    """Builds the columns of the order tables from one nation's view."""

    def __init__(
        self, board: Board, view: View, vocabulary: Vocabulary, choices: OrderChoices
    ) -> None:
        self._board, self._view, self._vocabulary, self._choices = board, view, vocabulary, choices
        self._nation, self._own = view.viewer, view.nations[view.viewer]
        self._commanded = [view.viewer, *board.controlled_minors(view.viewer)]

    def of(self, kind: type[o.Order]) -> list[OrderColumn]:
        hints = _hints(kind)
        columns = []
        for field in sorted(
            structs.fields(kind), key=lambda it: it.name not in _FIRST.get(kind, ())
        ):
            title = _TITLES.get(field.name) or field_title(field.name)
            takes_all = (kind, field.name) in TAKES_ALL
            blank = OrderColumn(field.name, title, "text", field.required, takes_all=takes_all)
            blank = blank._replace(added_in=version_adding(kind, field.name))
            column = self._typed(kind, blank, hints[field.name])
            if kind is o.Mobilise:
                # A blank row is no order, so the order without a zone needs a word.
                what, titles, aliases = column.words
                everywhere = WordList(what, {"": _EVERYWHERE, **titles}, {"": ("all",), **aliases})
                column = column._replace(words=everywhere)
            columns.append(self._with_lists(kind, column))
        by_field = {it.field: it for it in columns}
        return [self._with_keys_as_shown(kind, it, by_field) for it in columns]

    def _with_keys_as_shown(
        self, kind: type[o.Order], column: OrderColumn, columns: Mapping[str, OrderColumn]
    ) -> OrderColumn:
        """Key the narrowed lists by what their cells show. A field's default may be left blank."""
        usual = {it.name: it.default for it in structs.fields(kind)}
        narrowed: dict[tuple[CellValue, ...], Sequence[CellValue]] = {}
        for key, entries in column.narrowed.items():
            shown = [
                [*self._entries(columns[field], value), *[""] * (value == usual[field])]
                for field, value in zip(column.narrowed_by, key, strict=True)
            ]
            narrowed |= dict.fromkeys(product(*shown), entries)
        return column._replace(narrowed=narrowed)

    def _typed(self, kind: type[o.Order], column: OrderColumn, hint: Any) -> OrderColumn:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated and isinstance(parts[1], RefersTo):
            return column._replace(kind="word", words=self._words(parts[1].what))
        if origin is Annotated:
            meta: Meta = parts[1]
            bounded = column._replace(
                least=int(meta.ge or 0), most=int(meta.le or meta.max_length or 0)
            )
            return self._typed(kind, bounded, parts[0])
        if origin is Literal:
            return column._replace(kind="word", words=fixed_words(column.field, parts))
        if origin is tuple:
            return self._typed(kind, column, parts[0])._replace(kind="words")
        if origin is dict:
            counted = self._typed(kind, column, parts[1])
            return self._typed(kind, counted, parts[0])._replace(kind="amounts")
        if origin:
            return self._typed(kind, column, parts[0])
        if hint is str and column.field.startswith("leader"):
            whose = self._board.nations if kind is o.Assassinate else self._commanded
            return column._replace(kind="word", words=self._vocabulary.leaders(whose))
        return column._replace(
            kind="switch" if hint is bool else "number" if hint is int else "text"
        )

    def _words(self, what: str) -> WordList:
        known = self._vocabulary
        others = {"nation": known.nations, "unit": known.units, "technology": known.technologies}
        return others.get(what, known.zones)

    def _with_lists(self, kind: type[o.Order], column: OrderColumn) -> OrderColumn:
        """Give a column its drop-down lists, from the orders that the rules accept."""
        field, parents = column.field, SIFTED.get(kind, {}).get(column.field)
        if parents is None:
            return column._replace(offered=self._unsifted(kind, column))
        found: dict[tuple[Any, ...], dict[CellValue, None]] = {}
        for order in self._choices.of(kind).orders:
            entries = found.setdefault(tuple(getattr(order, it) for it in parents), {})
            entries.update(dict.fromkeys(self._entries(column, getattr(order, field))))

        def listed(entries: Iterable[CellValue]) -> list[CellValue]:
            names = list(dict.fromkeys(entries))
            if column.words.what == "zone":
                names.sort(key=lambda it: (it != _EVERYWHERE, slug(str(it), "")))
            return names

        return column._replace(
            offered=listed(it for entries in found.values() for it in entries),
            narrowed_by=parents,
            narrowed={key: listed(it) for key, it in found.items() if parents},
        )

    def _entries(self, column: OrderColumn, value: Any) -> list[CellValue]:
        titles = column.words.titles
        if value is None or (value == "" and "" not in titles):
            return []
        match column.kind:
            case "switch":
                return ["Yes" if value else "No"]
            case "amounts":
                return [self._vocabulary.force(value)] if value else []
            case "words":
                return [titles[it] for it in value]
        return [titles.get(value, value)]

    def _unsifted(self, kind: type[o.Order], column: OrderColumn) -> Sequence[CellValue]:
        board, titles, field = self._board, column.words.titles, column.field
        if column.kind == "amounts":
            return []
        if column.words.what == "nation":
            return [titles[it] for it in target_nations(board, self._view, kind, field)]
        if column.words.what != "zone":
            return list(titles.values())
        zones: Iterable[str] = board.static.places
        if field == "cedes":
            own = (it for it in board.static.land if board.owner(it) == self._nation)
            zones = (it for it in own if it != board.static.capitals[self._nation])
        elif field == "takes":
            theirs = (it for it in board.static.land if board.war(self._nation, board.owner(it)))
            zones = (it for it in theirs if it not in board.static.capitals.values())
        elif kind is o.Offer:
            zones = self._own.forces
        return sorted(titles[it] for it in zones)
