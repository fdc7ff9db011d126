"""Parses YAML text into a tree of nodes.

It works on PyYAML's event stream, which shows depth, aliases and lines, and builds no object.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple, NoReturn

import yaml

from marchland.files.size_limits import MAX_BYTES, MAX_DEPTH, MAX_NODES
from marchland.files.yaml.nodes import ListNode, MappingNode, Node, ScalarNode, field_name
from marchland.problems import Problem, ProblemsError
from marchland.text import quote_text

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_HARMLESS_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
}
_BARE_COLOUR = re.compile(r"""(?i)(colou?r["']? *:[ \t]+)#(?=(?:[0-9a-f]{3}){1,2}\b)""")
# A search that begins with a fixed letter is many times quicker.
_HEX = re.compile("#[0-9a-fA-F]{3}")
_TOO_DEEP = f"Lists and keys are nested more than {MAX_DEPTH} deep."
_HISTORY_KEY = re.compile(r"(?i)history\W*:")
_PASTED_SPACE = re.compile(r"(^[ -]*|:)\xa0")
_PRIVATE_USE = range(0xE000, 0xE040)


def _refuse(message: str, line: int = 0) -> NoReturn:
    raise ProblemsError([Problem(message, line=line)])


def _refuse_too_many(line: int) -> NoReturn:
    _refuse(f"The file holds more than {MAX_NODES:,} values, counting aliases in full.", line)


def with_colours_masked(text: str) -> tuple[str, str]:
    """Mask the # of unquoted colours, which YAML takes for comments. Return the text and mask."""
    if not _HEX.search(text) or not _BARE_COLOUR.search(text):
        return text, ""
    mask = next((chr(code) for code in _PRIVATE_USE if chr(code) not in text), "")
    return _BARE_COLOUR.sub(rf"\1{mask or '#'}", text), mask


def parse_yaml(text: str) -> tuple[Node, list[Problem]]:
    """Return the tree, and a problem for each repeated key. Anything worse raises `ProblemsError`."""
    text, mask = with_colours_masked(text)
    _refuse_early_if_too_many(text)
    builder = _Builder(mask)
    try:
        return builder.build(iter(Loader(text).get_event, None)), builder.problems
    except yaml.MarkedYAMLError as error:
        # The scanner reads ahead, and so may meet its own limit before this one is seen.
        if "nesting depth" in (error.problem or ""):
            _refuse(_TOO_DEEP, error.problem_mark.line + 1 if error.problem_mark else 0)
        _refuse(*_explained(error, text))
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        _refuse("There is a control character here. Remove it.", line)


def _refuse_early_if_too_many(text: str) -> None:
    """Count the values, which is thrice as fast as building them. What this misses, building finds."""
    head = text.partition("\nhistory:")[0]
    if 2 * sum(map(head.count, ",:\n")) < MAX_NODES:
        return
    events = iter(Loader(head).get_event, None)
    with suppress(yaml.YAMLError):
        values = (event for event in events if isinstance(event, yaml.NodeEvent))
        mark: Any = (excess := next(islice(values, MAX_NODES, None), None)) and excess.start_mark
        if mark and not _HISTORY_KEY.search(head, 0, mark.index):
            _refuse_too_many(mark.line + 1)


def _line(text: str, number: int) -> str:
    """Return one line. Splitting a text of millions of short lines would take a gigabyte."""
    found = re.match(rf"(?:[^\n]*+\n){{{number}}}+(.*)", text)
    return found[1] if found else ""


def _explained(error: yaml.MarkedYAMLError, text: str) -> tuple[str, int]:
    problem, context = error.problem or "", error.context or ""
    is_unclosed = "flow" in context or "quoted" in context or "simple key" in context
    mark = error.context_mark if is_unclosed else error.problem_mark
    number = min(mark.line if mark else 0, text.count("\n"))
    lines = {n: _line(text, n) for n in (number, max(0, number - 1))}
    if "\t" in lines[number][: len(lines[number]) - len(lines[number].lstrip())]:
        remedy = "This line is indented with a tab. Indent with spaces."
    elif lines[number].startswith("```"):
        remedy = "Remove the ``` lines that were copied along with the text."
    elif pasted := [n for n, line in lines.items() if _PASTED_SPACE.search(line)]:
        number, remedy = pasted[0], "This line has a no-break space. Type an ordinary one instead."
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


class _Extent(NamedTuple):
    """What a node would cost with its aliases written out."""

    nodes: int
    characters: int
    depth: int


@dataclass(slots=True)
class _Open:
    """A list or mapping that is being read, with the totals at its start."""

    line: int
    is_mapping: bool
    anchor: str | None
    nodes: int
    characters: int
    children: list[Node] = field(default_factory=list)
    depth: int = 0


class _Builder:
    def __init__(self, mask: str) -> None:
        self.problems: list[Problem] = []
        self._mask = mask
        self._anchors: dict[str, tuple[Node, _Extent]] = {}
        self._stack = [_Open(1, False, None, 0, 0)]
        self._nodes = self._characters = 0
        # The nodes of a game's history are free, but not those that aliases would add to it.
        self._allowance = MAX_NODES
        self._is_in_history = False

    def build(self, events: Iterable[Any]) -> Node:
        for event in events:
            kind, line = type(event), event.start_mark.line + 1
            if getattr(event, "tag", None) not in _HARMLESS_TAGS:
                _refuse(f"The tag {quote_text(event.tag)} is not allowed. Remove it.", line)
            if kind is yaml.ScalarEvent:
                self._scalar(event, line)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._open(event, line)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._close()
            elif kind is yaml.AliasEvent:
                self._alias(event.anchor, line)
            if self._nodes > self._allowance:
                _refuse_too_many(line)
        documents = [
            node
            for node in self._stack[0].children
            if not isinstance(node, ScalarNode) or node.text
        ]
        if not documents:
            _refuse("The file is empty.")
        if len(documents) > 1:
            _refuse("A second document starts here. Keep one to a file.", documents[1].line)
        return documents[0]

    def _scalar(self, event: Any, line: int) -> None:
        node = ScalarNode(line, event.value, not event.style and not event.tag)
        if self._mask and self._mask in node.text:
            node = ScalarNode(line, node.text.replace(self._mask, "#"), False)
        if event.anchor:
            self._anchors[event.anchor] = node, _Extent(1, len(node.text), 0)
        self._nodes += 1
        self._allowance += self._is_in_history
        self._characters += len(node.text)
        self._stack[-1].children.append(node)

    def _open(self, event: Any, line: int) -> None:
        self._check_depth(1, line)
        if len(self._stack) == 2:
            self._is_in_history = _opens_history(self._stack[1])
        is_mapping = type(event) is yaml.MappingStartEvent
        self._stack.append(_Open(line, is_mapping, event.anchor, self._nodes, self._characters))
        self._nodes += 1
        self._allowance += self._is_in_history

    def _alias(self, anchor: str, line: int) -> None:
        if anchor not in self._anchors:
            _refuse(
                f"*{anchor} refers to nothing above. Put text that starts with * in quotes.", line
            )
        node, extent = self._anchors[anchor]
        self._check_depth(extent.depth, line)
        self._nodes += extent.nodes
        self._characters += extent.characters
        if self._characters > MAX_BYTES:
            _refuse(f"With its aliases written out the file is over {MAX_BYTES >> 20} MB.", line)
        self._add(node, extent.depth)

    def _check_depth(self, added: int, line: int) -> None:
        if len(self._stack) - 1 + added > MAX_DEPTH:
            _refuse(_TOO_DEEP, line)

    def _close(self) -> None:
        closed = self._stack.pop()
        self._is_in_history &= len(self._stack) > 2
        node = self._pairs(closed) if closed.is_mapping else ListNode(closed.line, closed.children)
        if closed.anchor:
            nodes, characters = self._nodes - closed.nodes, self._characters - closed.characters
            self._anchors[closed.anchor] = node, _Extent(nodes, characters, closed.depth + 1)
        self._add(node, closed.depth + 1)

    def _add(self, node: Node, depth: int) -> None:
        parent = self._stack[-1]
        parent.children.append(node)
        parent.depth = max(parent.depth, depth)

    def _pairs(self, closed: _Open) -> MappingNode:
        own: dict[str, tuple[ScalarNode, Node]] = {}
        merged: list[Node] = []
        for key, value in zip(closed.children[::2], closed.children[1::2], strict=True):
            if not isinstance(key, ScalarNode):
                _refuse("A key must be a word, not a list or a mapping.", key.line)
            if key.plain and key.text == "<<":
                merged += value.items if isinstance(value, ListNode) else [value]
            elif key.text in own:
                self.problems.append(repeated_key(key, own[key.text][0]))
            else:
                own[key.text] = key, value
        present = set(map(field_name, own)) if merged else set()
        for source in merged:
            if not isinstance(source, MappingNode):
                _refuse("Only keys and their values can be merged with <<.", source.line)
            own |= {k.text: (k, v) for k, v in source.pairs if field_name(k.text) not in present}
            present.update(field_name(k.text) for k, _ in source.pairs)
        return MappingNode(closed.line, list(own.values()))


def _opens_history(root: _Open) -> bool:
    """Return whether the value that comes next is the history of a document that may be a game."""

    def word(node: Node) -> str:
        return node.text.strip().casefold() if isinstance(node, ScalarNode) else ""

    seen = root.children
    if not root.is_mapping or not len(seen) % 2 or word(seen[-1]) != "history":
        return False
    pairs = zip(seen[:40:2], seen[1:40:2], strict=False)
    return all(word(value) == "marchland-game" for key, value in pairs if word(key) == "format")


def repeated_key(key: ScalarNode, first: ScalarNode) -> Problem:
    message = f"The key {quote_text(key.text)} is given twice; the first is on line {first.line}."
    return Problem(message, line=key.line)
