"""A turn sheet as a ruleset lays it out: pages of reports and of tables to fill in with orders."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

CellValue = str | int | float
# What “all” is read as, until the ruleset has worked it out: a number, and a name.
ALL, EVERY = -1, "*"


class WordList(NamedTuple):
    """The words that may be written for something. `titles` and `aliases` are by id; `what` is a noun."""

    what: str
    titles: Mapping[str, str]
    aliases: Mapping[str, Sequence[str]] = {}


class OrderColumn(NamedTuple):
    """One field of an order. `word`, `words` and `amounts` are one, some, and counts of `words`.

    `offered` fills its drop-down list, which never limits what may be typed. Where the row's
    fields `narrowed_by` hold a key of `narrowed`, that list is shown instead.
    """

    field: str
    title: str
    kind: Literal["number", "switch", "text", "word", "words", "amounts"]
    is_required: bool = False
    words: WordList = WordList("", {})
    offered: Sequence[CellValue] = ()
    # The bounds of a number, of each amount, or of the length of a text or a list.
    least: int = 0
    most: int = 10**9
    takes_all: bool = False
    # The first version of the workbook that has it.
    added_in: int = 1
    narrowed_by: Sequence[str] = ()
    narrowed: Mapping[tuple[CellValue, ...], Sequence[CellValue]] = {}


class Tariff(NamedTuple):
    """What a row adds to the running totals, rounded down: `prices` by the value of field `by`.

    The key None is for any row with that field filled in. The price is multiplied by the
    field `times`, for which a blank is `usually`.
    """

    by: str
    prices: Mapping[Any, Mapping[str, float]]
    times: str = ""
    usually: int = 1


class OrderTable(NamedTuple):
    """A table with a row for each order of one `kind`. `key` is their list in an orders file.

    One with `why_closed` shows that in place of its rows. Workbooks have it from version `added_in`.
    """

    key: str
    kind: type
    title: str
    help: str
    columns: Sequence[OrderColumn]
    given: Sequence[Any] = ()
    spare_rows: int = 2
    tariffs: Sequence[Tariff] = ()
    why_closed: str = ""
    added_in: int = 1


class ReportTable(NamedTuple):
    """A read-only table. Its title is the same in every month. The last column gets the most room."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[CellValue]]
    otherwise: str = "None."


class TotalsTable(NamedTuple):
    """The running totals: `rows` that no order changes, and then one for each table with tariffs."""

    title: str
    items: Mapping[str, str]
    rows: Sequence[tuple[str, Mapping[str, int]]]
    help: str = ""


class MapPicture(NamedTuple):
    """The map as the player sees it, with each region's number: around `regions`, or else whole."""

    title: str
    numbers: Mapping[str, int]
    regions: Sequence[str] = ()


FormTable = OrderTable | ReportTable | TotalsTable | MapPicture


class TurnSheetForm(NamedTuple):
    """The pages of a turn sheet, by title.

    The first page takes no orders, so that no other player's text can pass for one.
    """

    pages: Mapping[str, Sequence[FormTable]]

    @property
    def tables(self) -> list[OrderTable]:
        return [it for parts in self.pages.values() for it in parts if isinstance(it, OrderTable)]
