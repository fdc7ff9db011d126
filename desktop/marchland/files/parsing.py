"""From bytes to a tree of nodes.

It works on PyYAML's event stream, which shows depth, aliases and lines, and builds no object.
"""

import codecs
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NoReturn

import yaml

from marchland.files.limits import MAX_BYTES, MAX_DEPTH, MAX_NODES
from marchland.files.nodes import Items, Node, Pairs, Scalar, field_name
from marchland.problems import Problem, ProblemsError
from marchland.words import quoted

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_HARMLESS_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
}
_BARE_COLOUR = re.compile(r"(?i)(\bcolou?r *: +)(#(?:[0-9a-f]{3}){1,2})\b")
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _refuse(message: str, line: int = 0) -> NoReturn:
    raise ProblemsError([Problem(message, line=line)])


def decoded(data: bytes) -> str:
    """Text as Unix or Windows editors save it."""
    encodings = [name for bom, name in _BOMS if data.startswith(bom)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-le" if data[:1] != b"\0" else "utf-16-be"]
    for encoding in encodings or ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text[:1000]:
            return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    _refuse("This is not a text file. Marchland opens its own .yaml files.")


def parse(text: str) -> tuple[Node, list[Problem]]:
    """The tree and its duplicate keys. Anything worse raises `ProblemsError`."""
    try:
        return _parse(text)
    except ProblemsError:
        # Inside braces, an unquoted colour comments out the closing brace.
        requoted = _BARE_COLOUR.sub(r'\1"\2"', text)
        if requoted == text:
            raise
        return _parse(requoted)


def _parse(text: str) -> tuple[Node, list[Problem]]:
    builder = _Builder(text)
    try:
        return builder.build(yaml.parse(text, Loader=_Loader)), builder.problems
    except yaml.MarkedYAMLError as error:
        _refuse(*_explained(error, builder.lines))
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        _refuse("There is a control character here. Remove it.", line)


def _explained(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[str, int]:
    problem, context = error.problem or "", error.context or ""
    is_unclosed = "flow" in context or "quoted" in context or "simple key" in context
    mark = error.context_mark if is_unclosed else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    if "\t" in lines[number][: len(lines[number]) - len(lines[number].lstrip())]:
        remedy = "This line is indented with a tab. Indent with spaces."
    elif "mapping values" in problem:
        remedy = "Put text that holds a colon in quotes, and check the indentation."
    elif "flow" in context:
        remedy = "A bracket or brace that opens here is not closed, or a comma is missing."
    elif "quoted" in context:
        remedy = "Check the quotes that open here."
    elif "simple key" in context:
        remedy = "A key needs a colon and a space after it."
    else:
        remedy = "Check the indentation, and put text that starts with a symbol in quotes."
    return f"This is not valid YAML ({problem}). {remedy}", number + 1


@dataclass(slots=True)
class _Extent:
    """What a node would cost with its aliases written out."""

    nodes: int = 0
    characters: int = 0
    depth: int = 0


@dataclass(slots=True)
class _Open:
    line: int
    is_mapping: bool
    anchor: str | None
    before: _Extent
    children: list[Node] = field(default_factory=list)
    depth: int = 0


class _Builder:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.problems: list[Problem] = []
        self._anchors: dict[str, tuple[Node, _Extent]] = {}
        self._stack = [_Open(1, False, None, _Extent())]
        self._total = _Extent()
        self._exempt = 0

    def build(self, events: Iterable[Any]) -> Node:
        for event in events:
            line = event.start_mark.line + 1
            if getattr(event, "tag", None) not in _HARMLESS_TAGS:
                _refuse(f"The tag {quoted(event.tag)} is not allowed. Remove it.", line)
            if isinstance(event, yaml.ScalarEvent):
                self._scalar(event, line)
            elif isinstance(event, yaml.CollectionStartEvent):
                before = _Extent(self._total.nodes, self._total.characters)
                is_mapping = isinstance(event, yaml.MappingStartEvent)
                self._stack.append(_Open(line, is_mapping, event.anchor, before))
                self._count(_Extent(1), line)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._close()
            elif isinstance(event, yaml.AliasEvent):
                self._alias(event.anchor or "", line)
        documents = [
            node for node in self._stack[0].children if not isinstance(node, Scalar) or node.text
        ]
        if not documents:
            _refuse("The file is empty.")
        if len(documents) > 1:
            _refuse("A second document starts here. Keep one to a file.", documents[1].line)
        return documents[0]

    def _scalar(self, event: Any, line: int) -> None:
        node = Scalar(line, event.value, not event.style and not event.tag)
        if node.plain and not node.text and line <= len(self.lines):
            colour = _BARE_COLOUR.search(self.lines[line - 1], 0, event.start_mark.column + 20)
            if colour and colour.start() < event.start_mark.column <= colour.start(2):
                node = Scalar(line, colour[2], False)
        extent = _Extent(1, len(node.text))
        if event.anchor:
            self._anchors[event.anchor] = node, extent
        self._count(extent, line)
        self._stack[-1].children.append(node)

    def _alias(self, anchor: str, line: int) -> None:
        if anchor not in self._anchors:
            _refuse(
                f"*{anchor} refers to nothing above. Put text that starts with * in quotes.", line
            )
        node, extent = self._anchors[anchor]
        self._count(extent, line, may_exempt=False)
        self._stack[-1].children.append(node)
        self._stack[-1].depth = max(self._stack[-1].depth, extent.depth)

    def _count(self, extent: _Extent, line: int, *, may_exempt: bool = True) -> None:
        total = self._total
        total.nodes += extent.nodes
        total.characters += extent.characters
        if len(self._stack) - 1 + extent.depth > MAX_DEPTH:
            _refuse(f"Lists and keys are nested more than {MAX_DEPTH} deep.", line)
        if may_exempt and len(self._stack) > 2 and self._is_in_history():
            self._exempt += extent.nodes
        if total.nodes - self._exempt > MAX_NODES:
            _refuse(
                f"The file holds more than {MAX_NODES:,} values, counting aliases in full.", line
            )
        if total.characters > MAX_BYTES:
            _refuse(f"With its aliases written out the file is over {MAX_BYTES >> 20} MB.", line)

    def _is_in_history(self) -> bool:
        top = self._stack[1].children
        return bool(len(top) % 2 and isinstance(top[-1], Scalar) and top[-1].text == "history")

    def _close(self) -> None:
        closed = self._stack.pop()
        node = self._pairs(closed) if closed.is_mapping else Items(closed.line, closed.children)
        if closed.anchor:
            nodes = self._total.nodes - closed.before.nodes
            characters = self._total.characters - closed.before.characters
            self._anchors[closed.anchor] = node, _Extent(nodes, characters, closed.depth + 1)
        self._stack[-1].children.append(node)
        self._stack[-1].depth = max(self._stack[-1].depth, closed.depth + 1)

    def _pairs(self, closed: _Open) -> Pairs:
        own: dict[str, tuple[Scalar, Node]] = {}
        merged: list[Node] = []
        for key, value in zip(closed.children[::2], closed.children[1::2], strict=True):
            if not isinstance(key, Scalar):
                _refuse("A key must be a word, not a list or a mapping.", key.line)
            if key.plain and key.text == "<<":
                merged += value.items if isinstance(value, Items) else [value]
            elif key.text in own:
                self.problems.append(repeated_key(key, own[key.text][0]))
            else:
                own[key.text] = key, value
        for source in merged:
            if not isinstance(source, Pairs):
                _refuse("Only keys and their values can be merged with <<.", source.line)
            present = set(map(field_name, own))
            own |= {k.text: (k, v) for k, v in source.pairs if field_name(k.text) not in present}
        return Pairs(closed.line, list(own.values()))


def repeated_key(key: Scalar, first: Scalar) -> Problem:
    message = f"The key {quoted(key.text)} is given twice; the first is on line {first.line}."
    return Problem(message, line=key.line)
