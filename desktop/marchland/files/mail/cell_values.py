"""The values of orders as people write them, and as a workbook shows them."""

import re
from collections.abc import Iterator
from typing import Any

from marchland.engine.interface.options import FALSE_WORDS, TRUE_WORDS
from marchland.engine.interface.turn_sheet_form import ALL, EVERY, CellValue, OrderColumn, WordList
from marchland.files.mail.typed_sheet import Typed
from marchland.problems import MarchlandError
from marchland.text import did_you_mean, join_words, quote_text, without_accents

YES, NO = "Yes", "No"
_LONGEST_LIST, _MOST_ENTRIES, _LONGEST_AMOUNT = 2000, 60, 120
# A name may hold this many of the commas and ands that part a list.
_MOST_JOINS = 3
_GROUPED = r"[0-9]{1,3}(?:[, '’][0-9]{3})+(?![0-9])"
_NUMBER = re.compile(rf"\$? ?\+?(-?(?:{_GROUPED}|[0-9]{{1,18}}))(?:[.,]0{{1,2}})? ?[%$]?")
_COUNT = rf"(?P<count>-?(?:{_GROUPED}|[0-9]+)(?:\.[0-9]+)?)"
_AMOUNTS = (
    re.compile(rf"{_COUNT}(?: ?[x×*] | ?)(?P<name>.*[^0-9].*)", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?)(?: ?[:=] ?| [x×*] ?| ?){_COUNT}", re.IGNORECASE),
)
_ALL = re.compile(r"all|everything|everybody|everyone|(?:all )?(?:the )?rest", re.IGNORECASE)
_ALL_OF = (
    re.compile(r"(?:all|(?:the )?rest) (?:of )?(?:the |my |our )?(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)(?: ?[:=] ?| )all", re.IGNORECASE),
)
_BETWEEN_NAMES = re.compile(r"( ?[,;+&] ?(?:and )?| and )", re.IGNORECASE)
_BETWEEN_AMOUNTS = re.compile(
    r"( ?(?:[;+&]|(?<![0-9]),|,(?![0-9]{3}(?![0-9]))) ?(?:and )?| and )", re.IGNORECASE
)


def normalise_spelling(text: str) -> str:
    """Drop letter case, accents and punctuation, in which people's spellings differ."""
    bare = without_accents(text.casefold())
    return " ".join(re.sub(r"[^\w$]|_", " ", bare).split()) or text.strip()


def display_value(column: OrderColumn, value: Any) -> CellValue:
    titles = column.words.titles
    match column.kind:
        case "switch":
            return YES if value else NO
        case "word":
            return titles.get(value, value)
        case "words":
            return ", ".join(titles.get(it, it) for it in value)
        case "amounts":
            return ", ".join(f"{count} {it}" for it, count in value.items())
    entry: CellValue = value
    return entry


class NameLookup:
    """Finds an id by itself, its title or an alias, whichever is nearest to what was typed."""

    def __init__(self, words: WordList) -> None:
        self._words = words
        self._exact = {title: id_ for id_, title in words.titles.items()} | {
            it: it for it in words.titles
        }
        self._tiers: list[dict[str, list[str]]] = [{}, {}]
        for id_, title in words.titles.items():
            for tier, names in zip(
                self._tiers, ((id_, title), words.aliases.get(id_, ())), strict=True
            ):
                for name in set(map(normalise_spelling, names)):
                    tier.setdefault(name, []).append(id_)

    def _matches(self, text: str) -> list[str]:
        if text in self._exact:
            return [self._exact[text]]
        # Folding would drop the sign or the point of a number.
        if re.fullmatch(r"[-+]?[0-9]*[.,]?[0-9]+", text):
            if not (whole := re.fullmatch(r"0*([0-9]+)(\.0+)?", text)):
                return []
            text = whole[1]
        names = (normalise_spelling(text), normalise_spelling(text).removeprefix("the "))
        return next((tier[name] for tier in self._tiers for name in names if name in tier), [])

    def knows(self, text: str) -> bool:
        return bool(self._matches(text))

    def find(self, text: str) -> str:
        what, titles, _ = self._words
        if len(found := self._matches(text)) == 1:
            return found[0]
        if found:
            meanings = join_words([titles[it] for it in found], "or", most=4)
            raise MarchlandError(f"{quote_text(text)} could be {meanings}.")
        hint = did_you_mean(
            text, [*titles.values(), *titles] if len(titles) < 100 else titles.values()
        )
        if not hint and 0 < len(titles) <= 8:
            hint = f" Use {join_words(list(titles.values()), 'or')}."
        raise MarchlandError(f"There is no {what} {quote_text(text)}.{hint}")


class CellReader:
    """Parses typed cells by their columns. Raises `MarchlandError` with what is wrong."""

    def __init__(self) -> None:
        # With the words themselves, which keeps their ids from being used again.
        self._lookups: dict[int, tuple[WordList, NameLookup]] = {}

    def _lookup(self, words: WordList) -> NameLookup:
        if id(words) not in self._lookups:
            self._lookups[id(words)] = words, NameLookup(words)
        return self._lookups[id(words)][1]

    def read(self, column: OrderColumn, typed: Typed) -> Any:
        lookup = self._lookup(column.words)
        if column.takes_all and _is_all(lookup, typed):
            return {"amounts": {EVERY: ALL}, "words": (EVERY,)}.get(column.kind, ALL)
        if column.kind == "amounts":
            return _amounts(column, lookup, typed)
        if column.kind == "words" and not isinstance(typed, dict):
            names = typed if isinstance(typed, list) else _names(lookup, _tidy(typed))
            if len(names) > column.most:
                raise MarchlandError(
                    f"{quote_text(column.title)} takes at most {column.most} names."
                )
            return tuple(lookup.find(_tidy(name)) for name in names)
        if not isinstance(typed, str):
            raise MarchlandError(f"{quote_text(column.title)} takes a single value.")
        if column.kind == "text":
            if len(typed) > column.most:
                raise MarchlandError(f"The text is longer than {column.most:,} characters.")
            return typed
        text = _tidy(typed)
        if column.kind == "switch":
            return _switch(column, text)
        return _number(column, text) if column.kind == "number" else lookup.find(text)


def _tidy(text: str) -> str:
    if len(text) > _LONGEST_LIST:
        raise MarchlandError(f"This is longer than {_LONGEST_LIST:,} characters.")
    return " ".join(text.strip().replace("\n", ";").replace("−", "-").split())


def _is_all(lookup: NameLookup, typed: Typed) -> bool:
    text = " ".join(typed) if isinstance(typed, list) else typed
    return isinstance(text, str) and bool(_ALL.fullmatch(text.strip())) and not lookup.knows(text)


def _switch(column: OrderColumn, text: str) -> bool:
    word = text.casefold()
    if word in {*TRUE_WORDS, "y", "x", "1", "✓"}:
        return True
    if word in {*FALSE_WORDS, "n", "0"}:
        return False
    raise MarchlandError(
        f"{quote_text(column.title)} must be {YES} or {NO}, not {quote_text(text)}."
    )


def _number(column: OrderColumn, text: str) -> int:
    subject = "An amount" if column.kind == "amounts" else quote_text(column.title)
    if not (found := _NUMBER.fullmatch(text)):
        raise MarchlandError(f"{subject} must be a whole number, not {quote_text(text)}.")
    number = int(re.sub("[^-0-9]", "", found[1]))
    if not column.least <= number <= column.most:
        raise MarchlandError(
            f"{subject} must be from {column.least} to {column.most:,}, not {number:,}."
        )
    return number


def _pieces(between: re.Pattern[str], text: str) -> list[str]:
    """Split a list into its entries and the separators between them, in turn."""
    if len(pieces := between.split(text)) > 2 * _MOST_ENTRIES:
        raise MarchlandError(f"A cell holds at most {_MOST_ENTRIES} entries.")
    return pieces


def _spans(pieces: list[str], start: int) -> Iterator[tuple[str, int]]:
    """Yield the texts that begin at a piece, longest first, and where each leaves off."""
    for end in range(min(len(pieces), start + 2 * _MOST_JOINS + 1), start, -2):
        yield "".join(pieces[start:end]), end + 1


def _names(lookup: NameLookup, text: str) -> list[str]:
    pieces, at, names = _pieces(_BETWEEN_NAMES, text), 0, []
    while at < len(pieces):
        known = (span for span in _spans(pieces, at) if span[0] and lookup.knows(span[0]))
        name, at = next(known, (pieces[at], at + 2))
        names.append(name)
    return list(filter(None, names))


def _readings(text: str) -> list[tuple[str, str]]:
    matches = (pattern.fullmatch(text) for pattern in _AMOUNTS if len(text) <= _LONGEST_AMOUNT)
    wholes = (pattern.fullmatch(text) for pattern in _ALL_OF if len(text) <= _LONGEST_AMOUNT)
    return [
        *((found["name"], found["count"]) for found in matches if found),
        *((found["name"], "all") for found in wholes if found),
    ]


def _pairs(lookup: NameLookup, text: str) -> Iterator[tuple[str, str]]:
    pieces, at = _pieces(_BETWEEN_AMOUNTS, text), 0
    while at < len(pieces):
        piece = pieces[at]
        known = (
            (pair, end)
            for span, end in _spans(pieces, at)
            for pair in _readings(span)
            if lookup.knows(pair[0])
        )
        pair, at = next(known, (next(iter(_readings(piece)), None), at + 2))
        if pair:
            yield pair
        elif piece:
            name = piece if lookup.knows(piece) else "name"
            raise MarchlandError(
                f"Write a number and a name, such as {quote_text(f'2 {name}')}, not {quote_text(piece)}."
            )


def _amounts(column: OrderColumn, lookup: NameLookup, typed: Typed) -> dict[str, int]:
    if isinstance(typed, dict):
        pairs = [(_tidy(name), _tidy(count)) for name, count in typed.items()]
    else:
        pairs = list(_pairs(lookup, _tidy(typed if isinstance(typed, str) else ";".join(typed))))
    amounts: dict[str, int] = {}
    for name, count in pairs:
        id_ = lookup.find(name)
        if amounts.get(id_) == ALL or (column.takes_all and _ALL.fullmatch(count)):
            amounts[id_] = ALL
        else:
            amounts[id_] = amounts.get(id_, 0) + _number(column, count)
    return amounts
