"""Reads a scenario's own pictures, and holds them to their limits before any is decoded."""

from typing import Any

from marchland.engine.picture_data import (
    MAX_PICTURES,
    TOO_MANY_PICTURES,
    checked_picture,
    is_picture,
    picture_from_base64,
)
from marchland.engine.pictures import symbols_and_flags, with_pictures_inlined
from marchland.engine.scenario import Scenario
from marchland.files.yaml.convert import UNREADABLE, Converter
from marchland.files.yaml.nodes import MappingNode, Node
from marchland.problems import MarchlandError, Problem
from marchland.text import did_you_mean, quote_text


def read_pictures(reader: Converter, node: Node) -> Any:
    """Read the key `pictures`."""
    if (pictures := reader.read(node, dict[str, str], "pictures")) is UNREADABLE:
        return UNREADABLE
    if isinstance(node, MappingNode) and len(node.pairs) > MAX_PICTURES:
        return reader.error(node.pairs[MAX_PICTURES][0], TOO_MANY_PICTURES)
    for name, text in pictures.items():
        try:
            checked_picture(picture_from_base64(text))
        except MarchlandError as error:
            reader.report([Problem(f"The picture {quote_text(name)} {error}.", path=(name,))], node)
    return pictures


def resolve_pictures(reader: Converter, scenario: Scenario, body: Node) -> Scenario:
    """Put the pictures in the place of their names, and report names and pictures that do not meet."""
    problems, unused = [], dict(scenario.pictures)
    for path, _, name in symbols_and_flags(scenario):
        unused.pop(name, None)
        if is_picture(name):
            problems.append(Problem("List this picture under “pictures”, and name it.", path=path))
        elif path[-1] == "flag" and name not in scenario.pictures:
            hint = did_you_mean(name, tuple(scenario.pictures))
            message = f"There is no picture {quote_text(name)} under “pictures”.{hint}"
            problems.append(Problem(message, "warning", path=path))
    for name in unused:
        message = f"Nothing uses the picture {quote_text(name)}, so it will not be saved."
        problems.append(Problem(message, "warning", path=("pictures", name)))
    reader.report(problems, body)
    return with_pictures_inlined(scenario)
