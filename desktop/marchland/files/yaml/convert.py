"""Converts nodes to typed models by their annotations, collecting every problem on the way."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any, Final, TypeVar

import shapely
from msgspec import inspect

from marchland.engine.interface.options import FALSE_WORDS, TRUE_WORDS
from marchland.files.migrations import CHAINS, MISFITS, version_of
from marchland.files.readers.shapes import read_shape
from marchland.files.yaml.nodes import (
    ListNode,
    MappingNode,
    Node,
    ScalarNode,
    field_name,
    is_blank,
    is_null,
    to_data,
    to_node,
    with_line_numbers,
)
from marchland.files.yaml.parse import repeated_key
from marchland.files.yaml.version_keys import added_keys
from marchland.geometry.shapes import Shape
from marchland.problems import MarchlandError, Problem, errors_in
from marchland.text import did_you_mean, join_words, quote_text

T = TypeVar("T")
Readers = Mapping[str, Callable[[Node], Any]]

UNREADABLE: Final[Any] = object()
_NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_COLOUR = re.compile(r"#?((?:[0-9a-f]{3}){1,2})")
_COMMONEST = {inspect.StrType, inspect.IntType, inspect.CustomType}
_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)
# A mistaken key tends to be in every region.
_nearest_key = lru_cache(maxsize=256)(did_you_mean)


class Converter:
    """Converts nodes. What cannot be read is reported and left out, so the rest is still checked."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        # Those that have been read already, by their text. Each serves once.
        self.shapes: dict[str, Shape] = {}
        # Named by the document being read, or else by the one around it. It decides on added keys.
        self._named_version: int | None = None

    @contextmanager
    def embedded(self) -> Iterator[None]:
        """Read a document inside another. A version that it names holds for it alone."""
        outer = self._named_version
        yield
        self._named_version = outer

    def error(self, node: Node, message: str) -> Any:
        self.problems.append(Problem(message, line=node.line))
        return UNREADABLE

    def report(self, problems: Iterable[Problem], node: Node) -> None:
        """Take up problems whose paths start at `node`."""
        self.problems += with_line_numbers(problems, node)

    def warn_of_unknown(
        self, key: ScalarNode, known: Iterable[str], *, is_kept: bool = True
    ) -> None:
        consequence = "" if is_kept else ", and will not be saved"
        message = f"The key {quote_text(key.text)} means nothing here{consequence}."
        hint = _nearest_key(key.text, tuple(known))
        self.problems.append(Problem(message + hint, "warning", line=key.line))

    def body(self, node: Node, name: str) -> Any:
        """Return the keys of a document or of a pasted copy of one, in the present version's layout."""
        if not isinstance(node, MappingNode):
            return self.error(node, f"{quote_text(name)} needs keys with values.")
        for header in ("format", "version"):
            keys = [key for key, _ in node.pairs if field_name(key.text) == header]
            self.problems += [repeated_key(key, keys[0]) for key in keys[1:]]
        version = self.version(node.get("version"), version_of(name), "This file is")
        if version is UNREADABLE:
            return UNREADABLE
        if not is_blank(node.get("version")):
            self._named_version = version
        body = node.without("format", "version")
        for migrate in CHAINS[name][version - 1 :]:
            body = migrate(body)
        return body

    def version(self, given: Node | None, present: int, subject: str) -> Any:
        """Read a version. A missing one is 1, so that such a file always means the same."""
        if given is None or is_blank(given):
            return 1
        version = self.read(given, int, "version")
        if version is UNREADABLE or 1 <= version <= present:
            return version
        remedy = " Update Marchland to open it." if version > present else ""
        fault = f"{subject} version {version}, and this Marchland reads version {present}."
        return self.error(given, fault + remedy)

    def migrated(self, node: Node, migrate: Callable[[Any], Any]) -> Any:
        try:
            return to_node(migrate(to_data(node)), node.line)
        except MISFITS:
            return self.error(node, "This does not have the layout of the version that it names.")

    def read(self, node: Node, model: type[T], name: str, readers: Readers | None = None) -> T:
        """Return `node` as a `model`, or `UNREADABLE`. `readers` take over some fields of a struct."""
        kind = _type_info(model)
        if readers:
            assert isinstance(kind, inspect.StructType)
            struct: T = self._struct(node, kind, name, readers)
            return struct
        value: T = self._value(node, kind, name)
        return value

    def _value(self, node: Node, kind: inspect.Type, name: str) -> Any:
        if type(kind) in _COMMONEST:
            return self._single(node, kind, name)
        match kind:
            case inspect.StructType():
                return self._struct(node, kind, name, {})
            case inspect.VarTupleType() | inspect.ListType():
                return self._sequence(node, kind, name)
            case inspect.TupleType():
                return self._fixed_sequence(node, kind, name)
            case inspect.DictType():
                return self._dict(node, kind, name)
            case inspect.UnionType(types=(first, inspect.NoneType())):
                return None if is_null(node) else self._value(node, first, name)
            case inspect.Metadata(extra=marks) if "kind" not in (marks or {}):
                return self._value(node, kind.type, name)
            case inspect.AnyType():
                return to_data(node)
        return self._single(node, kind, name)

    def _single(self, node: Node, kind: inspect.Type, name: str) -> Any:
        try:
            if isinstance(kind, inspect.CustomType):
                known = self.shapes.pop(node.text, None) if isinstance(node, ScalarNode) else None
                return read_shape(node) if known is None else known
            if not isinstance(node, ScalarNode):
                raise MarchlandError("must be a single value, not a list or more keys")
            return _scalar(node.text, kind)
        except MarchlandError as error:
            self.error(node, f"{quote_text(name)} {error}.")
            return _placeholder(kind)

    def _struct(self, node: Node, kind: inspect.StructType, name: str, readers: Readers) -> Any:
        fields = {field.encode_name: field for field in kind.fields if field.name != "extra"}
        keeps_extra = len(fields) < len(kind.fields)
        if kind.array_like:
            parts = inspect.TupleType(tuple(field.type for field in kind.fields))
            row = self._fixed_sequence(node, parts, name)
            return UNREADABLE if row is UNREADABLE else kind.cls(*row)
        if isinstance(node, ScalarNode) and (short_key := getattr(kind.cls, "short_key", "")):
            value = self._value(node, fields[short_key].type, name)
            return UNREADABLE if value is UNREADABLE else kind.cls(**{short_key: value})
        if not isinstance(node, MappingNode):
            examples = join_words(list(fields)[:3])
            return self.error(
                node, f"{quote_text(name)} needs keys with values, such as {examples}."
            )
        values: dict[str, Any] = {}
        extra: dict[str, Any] = {}
        keys: dict[str, ScalarNode] = {}
        added = added_keys(kind.cls)
        for key, child in node.pairs:
            field = field_name(key.text)
            if field == kind.tag_field:
                continue
            if field not in fields:
                self.warn_of_unknown(key, fields, is_kept=keeps_extra)
                extra[key.text] = to_data(child, verbatim=True)
            elif field in added and added[field] > (self._named_version or math.inf):
                message = (
                    f"The key {quote_text(key.text)} means nothing in a file of version"
                    f" {self._named_version}. To use it, write “version: {added[field]}”."
                )
                self.problems.append(Problem(message, "warning", line=key.line))
                extra[key.text] = to_data(child, verbatim=True)
            elif keys.setdefault(field, key) is not key:
                self.problems.append(repeated_key(key, keys[field]))
            elif is_blank(child) or (is_null(child) and not _is_text(fields[field].type)):
                continue
            elif field in added and self._named_version is None:
                typed, known = to_data(child, verbatim=True), len(self.problems)
                read = readers.get(field) or partial(
                    self._value, kind=fields[field].type, name=field
                )
                value = read(child)
                if errors := errors_in(self.problems[known:]):
                    self.problems[known:] = [_as_ignored(error, key) for error in errors]
                    extra[key.text] = typed
                else:
                    values[field] = value
            elif field in readers:
                values[field] = readers[field](child)
            else:
                values[field] = self._value(child, fields[field].type, field)
        required = [key for key, field in fields.items() if field.required]
        for field in required:
            if field not in values:
                self.error(node, f"This {_noun(kind.cls)} has no {field}.")
                values[field] = _placeholder(fields[field].type)
        if any(values[field] is UNREADABLE for field in required):
            return UNREADABLE
        values = {fields[key].name: it for key, it in values.items() if it is not UNREADABLE}
        if extra and keeps_extra:
            values["extra"] = extra
        return kind.cls(**values)

    def _sequence(
        self, node: Node, kind: inspect.VarTupleType | inspect.ListType, name: str
    ) -> Any:
        if isinstance(node, ScalarNode) and isinstance(kind.item_type, inspect.StrType):
            words = [word.strip() for word in node.text.split(",")] if node.plain else [node.text]
            node = ListNode(node.line, [ScalarNode(node.line, word, False) for word in words])
        if not isinstance(node, ListNode):
            return self.error(
                node, f"{quote_text(name)} must be a list, each entry starting with “- ”."
            )
        values = [self._value(item, kind.item_type, name) for item in node.items]
        # The nodes go with their values, so that later problems still find their lines by index.
        node.items = [
            n for n, value in zip(node.items, values, strict=True) if value is not UNREADABLE
        ]
        kept = [value for value in values if value is not UNREADABLE]
        return kept if isinstance(kind, inspect.ListType) else tuple(kept)

    def _fixed_sequence(self, node: Node, kind: inspect.TupleType, name: str) -> Any:
        if not isinstance(node, ListNode) or len(node.items) != len(kind.item_types):
            return self.error(
                node, f"{quote_text(name)} must be a list of {len(kind.item_types)} values."
            )
        pairs = zip(node.items, kind.item_types, strict=True)
        values = tuple(self._value(item, item_kind, name) for item, item_kind in pairs)
        return UNREADABLE if any(value is UNREADABLE for value in values) else values

    def _dict(self, node: Node, kind: inspect.DictType, name: str) -> Any:
        if is_blank(node):
            return {}
        if not isinstance(node, MappingNode):
            return self.error(
                node, f"{quote_text(name)} needs keys with values, such as {{name: 1}}."
            )
        values: dict[Any, Any] = {}
        keys: dict[Any, ScalarNode] = {}
        for key, child in node.pairs:
            read_key = self._value(key, kind.key_type, name)
            value = self._value(child, kind.value_type, key.text)
            if read_key is UNREADABLE or value is UNREADABLE:
                continue
            if keys.setdefault(read_key, key) is not key:
                self.problems.append(repeated_key(key, keys[read_key]))
            values[read_key] = value
        return values


def _as_ignored(error: Problem, key: ScalarNode) -> Problem:
    message = f"{error.message} So the key {quote_text(key.text)} is kept, but has no effect."
    return replace(error, message=message, severity="warning")


def _is_text(kind: inspect.Type) -> bool:
    if isinstance(kind, inspect.Metadata) and "kind" not in (kind.extra or {}):
        kind = kind.type
    return isinstance(kind, inspect.StrType)


def _placeholder(kind: inspect.Type) -> Any:
    """Return what replaces a bad value. An empty shape keeps its region in the later checks."""
    return shapely.Polygon() if isinstance(kind, inspect.CustomType) else UNREADABLE


def _noun(model: type) -> str:
    """Spell a class name as words: `UnitType` as `unit type`."""
    return " ".join(re.findall("[A-Z][a-z]*", model.__name__)).lower()


def _scalar(text: str, kind: inspect.Type) -> Any:
    match kind:
        case inspect.StrType():
            if len(text) < (kind.min_length or 0):
                raise MarchlandError("must not be empty")
            if kind.max_length and len(text) > kind.max_length:
                raise MarchlandError(f"must be at most {kind.max_length} characters long")
            return text
        case inspect.IntType() | inspect.FloatType():
            return _number(text, kind)
    word = text.strip().casefold()
    match kind:
        case inspect.BoolType():
            if word in TRUE_WORDS | FALSE_WORDS:
                return word in TRUE_WORDS
            wanted = "true or false"
        case inspect.LiteralType():
            if (fixed := re.sub("[ _]", "-", word)) in kind.values:
                return fixed
            wanted = join_words([str(value) for value in kind.values], "or")
        case inspect.Metadata(extra={"kind": "colour"}):
            if colour := _COLOUR.fullmatch(word):
                return "#" + (
                    colour[1] if len(colour[1]) == 6 else re.sub("(.)", r"\1\1", colour[1])
                )
            wanted = "a colour such as #2580bd"
        case _:
            raise TypeError(f"No reader for {kind}")
    raise MarchlandError(f"must be {wanted}, not {quote_text(text)}")


def _number(text: str, kind: inspect.IntType | inspect.FloatType) -> float:
    is_whole = isinstance(kind, inspect.IntType)
    digits = text.strip().replace("−", "-")
    value = float(digits) if _NUMBER.fullmatch(digits) else math.nan
    if not math.isfinite(value) or (is_whole and not value.is_integer()):
        raise MarchlandError(f"must be a {'whole ' * is_whole}number, not {quote_text(text)}")
    if kind.ge is not None and value < kind.ge:
        raise MarchlandError(f"must be at least {kind.ge:,}, not {quote_text(text)}")
    if kind.gt is not None and value <= kind.gt:
        raise MarchlandError(f"must be more than {kind.gt:,}, not {quote_text(text)}")
    if kind.le is not None and value > kind.le:
        raise MarchlandError(f"must be at most {kind.le:,}, not {quote_text(text)}")
    if not is_whole:
        return value
    # A seed has more digits than a float holds.
    return int(digits) if len(digits) < 40 and digits.lstrip("-+").isdecimal() else int(value)
