"""Reads a map's decorations."""

from collections.abc import Iterator
from typing import Any

from marchland.files.size_limits import MAX_DECORATION_POINTS, MAX_DECORATIONS
from marchland.files.yaml.convert import UNREADABLE, Converter
from marchland.files.yaml.nodes import ListNode, MappingNode, Node, ScalarNode
from marchland.mapping.style import LINE_KINDS, SYMBOL_NAMES, Decoration
from marchland.problems import Problem, errors_in
from marchland.text import join_words


def read_decorations(reader: Converter, node: Node) -> Any:
    """Read the list. A path of one point may be typed as `[x, y]`."""
    items = node.items if isinstance(node, ListNode) else []
    if len(items) > MAX_DECORATIONS:
        return reader.error(node, f"The map has more than {MAX_DECORATIONS:,} decorations.")
    points = 0
    for item in items:
        if isinstance(item, MappingNode) and isinstance(path := item.get("path"), ListNode):
            if len(path.items) == 2 and all(isinstance(it, ScalarNode) for it in path.items):
                path.items = [ListNode(path.line, path.items)]
            points += len(path.items)
    if points > MAX_DECORATION_POINTS:
        return reader.error(
            node, f"The decorations have more than {MAX_DECORATION_POINTS:,} points."
        )
    known = len(reader.problems)
    decorations = reader.read(node, tuple[Decoration, ...], "decorations")
    # A point that could not be read would be reported again, as a missing one.
    if decorations is not UNREADABLE and not errors_in(reader.problems[known:]):
        reader.report(_missing_parts(decorations), node)
    return decorations


def _missing_parts(decorations: tuple[Decoration, ...]) -> Iterator[Problem]:
    for index, it in enumerate(decorations):
        if it.kind in LINE_KINDS and len(set(it.path)) < 2:
            message = f"The path of this {it.kind} needs two points, such as [[0, 0], [50, 20]]."
            yield Problem(message, path=(index, "path"))
        elif not it.path:
            message = f"The path of this {it.kind} is empty. Give its place, such as [[50, 20]]."
            yield Problem(message, path=(index, "path"))
        if it.kind == "symbol" and not it.symbol:
            names = join_words(list(SYMBOL_NAMES), "or")
            yield Problem(f"This decoration needs a “symbol”: {names}.", path=(index,))
        if it.kind == "terrain" and not it.terrain:
            yield Problem("This stroke needs a “terrain”, such as forest.", path=(index,))
