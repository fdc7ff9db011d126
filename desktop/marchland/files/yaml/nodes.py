"""A YAML document as a tree that keeps every scalar as typed, with its line."""

import json
import math
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeAlias

from msgspec import Struct

from marchland.problems import KeyPath, Problem

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_WHOLE = re.compile(r"-?(0|[1-9][0-9]{0,30})")
_DECIMAL = re.compile(r"-?[0-9]+\.[0-9]+(e[-+]?[0-9]{1,3})?")
_SPELLINGS = {"color": "colour", "defense": "defence", "licence": "license"}


class ScalarNode(Struct, gc=False):
    line: int
    text: str
    plain: bool


class ListNode(Struct):
    line: int
    items: list["Node"]


class MappingNode(Struct):
    line: int
    pairs: list[tuple[ScalarNode, "Node"]]

    def get(self, name: str) -> "Node | None":
        return next((value for key, value in self.pairs if field_name(key.text) == name), None)

    def without(self, *names: str) -> "MappingNode":
        return MappingNode(
            self.line, [pair for pair in self.pairs if field_name(pair[0].text) not in names]
        )


Node: TypeAlias = ScalarNode | ListNode | MappingNode


class Verbatim(str):
    """An unquoted scalar under an unknown key, to be written back just as it came."""


@lru_cache(maxsize=4096)
def field_name(key: str) -> str:
    """Return a key as the models spell it, whatever its letter case and separators."""
    name = key.strip().casefold().replace("-", "_").replace(" ", "_")
    return _SPELLINGS.get(name, name)


def is_blank(node: Node | None) -> bool:
    return node is None or (isinstance(node, ScalarNode) and node.plain and node.text in ("", "~"))


def is_null(node: Node) -> bool:
    """Return whether it is what other programs write for no value. Where text is wanted, it is text."""
    return isinstance(node, ScalarNode) and node.plain and node.text in ("null", "Null", "NULL")


def resolve_scalar(text: str) -> Any:
    """Return what an unquoted scalar means where no model says: what it would mean in JSON."""
    if text in _WORDS:
        return _WORDS[text]
    if _WHOLE.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) and math.isfinite(float(text)) else text


def to_data(node: Node, *, verbatim: bool = False) -> Any:
    if isinstance(node, ScalarNode):
        if not node.plain:
            return node.text
        if verbatim:
            return node.text if "\n" in node.text else Verbatim(node.text)
        return resolve_scalar(node.text)
    if isinstance(node, ListNode):
        return [to_data(item, verbatim=verbatim) for item in node.items]
    return {key.text: to_data(value, verbatim=verbatim) for key, value in node.pairs}


def to_node(data: Any, line: int) -> Node:
    if isinstance(data, dict):
        pairs = [(ScalarNode(line, str(key), False), to_node(data[key], line)) for key in data]
        return MappingNode(line, pairs)
    if isinstance(data, list | tuple):
        return ListNode(line, [to_node(item, line) for item in data])
    if isinstance(data, str):
        return ScalarNode(line, data, False)
    return ScalarNode(line, json.dumps(data), True)


def with_line_numbers(problems: Iterable[Problem], node: Node) -> list[Problem]:
    """Give each problem, whose path starts at `node`, its line."""
    return [replace(problem, line=line_at(node, problem.path)) for problem in problems]


def line_at(node: Node, path: KeyPath) -> int:
    """Return the line of the deepest part of `path` that is in the document."""
    line = node.line
    for step in path:
        if isinstance(node, ListNode) and isinstance(step, int) and step < len(node.items):
            node = node.items[step]
            line = node.line
        elif isinstance(node, MappingNode) and (
            found := [pair for pair in node.pairs if step == pair[0].text]
            or [pair for pair in node.pairs if step == field_name(pair[0].text)]
        ):
            line, node = found[0][0].line, found[0][1]
        else:
            break
    return line
