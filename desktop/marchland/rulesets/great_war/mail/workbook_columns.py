"""The workbook's columns for each kind of order, from its fields' types, with drop-down lists."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from msgspec import Meta, structs

from marchland.engine.interface.settings import RefersTo
from marchland.engine.interface.turn_sheet_form import CellValue, OrderColumn, WordList
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.mail.workbook_vocabulary import Vocabulary, fixed_words
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy import research
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.text.order_titles import field_title
from marchland.rulesets.great_war.turn_sheet.order_targets import target_nations

# The fields that name a place where the nation has something.
_OWN_PLACES = {
    *((kind, "origin") for kind in (o.Move, o.Deploy, o.Sortie)),
    *((kind, "zone") for kind in (o.Convert, o.Upgrade, o.Disband, o.Offer, o.Defend)),
}
_TITLES = {"tax": "Tax, %"}


class OrderColumns:
    """Builds the columns of the order tables from one nation's view."""

    def __init__(self, board: Board, view: View, vocabulary: Vocabulary) -> None:
        self._board, self._view, self._vocabulary = board, view, vocabulary
        self._nation, self._own = view.viewer, view.nations[view.viewer]
        self._commanded = [view.viewer, *board.controlled_minors(view.viewer)]

    def of(self, kind: type[o.Order]) -> list[OrderColumn]:
        hints = get_type_hints(kind, include_extras=True)
        columns = []
        for field in structs.fields(kind):
            title = _TITLES.get(field.name) or field_title(field.name)
            blank = OrderColumn(field.name, title, "text", field.required)
            column = self._typed(kind, blank, hints[field.name])
            if kind is o.Mobilise:
                # A blank row is no order, so the order without a zone needs a word.
                what, titles, aliases = column.words
                everywhere = WordList(what, {"": "Everywhere", **titles}, {"": ("all",), **aliases})
                column = column._replace(words=everywhere)
            columns.append(column._replace(offered=self._offered(kind, column)))
        return columns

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

    def _offered(self, kind: type[o.Order], column: OrderColumn) -> Sequence[CellValue]:
        view, own, titles = self._view, self._own, column.words.titles
        if column.kind == "number":
            numbered = {
                "agent": [*own.agents],
                "case": [*view.prisoners],
                "arrival": [*own.arrivals],
            }
            return numbered.get(column.field, [])
        if column.kind == "amounts":
            return self._forces() if column.field == "units" else []
        if kind is o.Mobilise:
            return [titles[""], *sorted(titles[it] for it in own.reserves)]
        if column.words.what == "zone":
            return sorted(titles[it] for it in self._zones(kind, column.field) if it)
        if column.words.what == "nation":
            return [titles[it] for it in target_nations(self._board, view, kind, column.field)]
        if kind is o.Research:
            board, nation = self._board, self._nation
            return [titles[it] for it in titles if not research.why_unavailable(board, nation, it)]
        if column.words.what == "technology":
            return [titles[it] for it in own.technologies]
        return list(titles.values())

    def _forces(self) -> list[str]:
        """Return a drop-down entry for each whole force, and for each type of unit in it."""
        nations, force = self._board.nations, self._vocabulary.force
        stacks = [it.units for whose in self._commanded for it in nations[whose].forces.values()]
        parts = sorted({part for units in stacks for part in counts_by_type(units).items()})
        wholes = sorted({force(units) for units in stacks if len(counts_by_type(units)) > 1})
        return [*(force({unit: count}) for unit, count in parts), *wholes]

    def _zones(self, kind: type[o.Order], field: str) -> Iterable[str]:
        board, own = self._board, self._own
        if (kind, field) in _OWN_PLACES:
            posts = {*own.reserves} if kind is o.Deploy else set()
            for whose in self._commanded:
                nation = board.nations[whose]
                posts.update(nation.forces, (it.zone for it in nation.leaders.values()))
            return posts
        if kind in (o.Build, o.Place) or field == "cedes":
            return board.lands[self._nation]
        if kind is o.Flee:
            return [zone for it in (self._nation, *self._view.hosts) for zone in board.lands[it]]
        return board.static.land if kind in (o.Sabotage, o.Offer) else board.static.places
