"""Parses untrusted XML within limits on size, depth and entities."""

import re
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from marchland.files.size_limits import MAX_BYTES, MAX_DEPTH, MAX_NODES
from marchland.files.text_decoding import decode_text
from marchland.problems import MarchlandError, ProblemsError

_NESTED_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);|#)")


def parse_xml(data: bytes, what: str, most: int = MAX_NODES) -> Element:
    """Return the root element, with no prefixes on tags. `what` names the file in a refusal."""

    def refuse(cause: str) -> NoReturn:
        raise MarchlandError(f"{what} cannot be read: {cause}.")

    if len(data) > MAX_BYTES:
        refuse(f"it is larger than {MAX_BYTES >> 20} MB")
    try:
        text = decode_text(data, what)
    except ProblemsError as error:
        raise MarchlandError(error.problems[0].message) from None
    body = text.lstrip()
    too_many = f"it has more than {most:,} elements"
    if body.count("<") - body.count("</") > most:
        refuse(too_many)
    references = body.count("&")
    builder = TreeBuilder()
    depth = count = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        if depth > MAX_DEPTH:
            refuse(f"it is nested more than {MAX_DEPTH} deep")
        if count > most:
            refuse(too_many)
        builder.start(tag.rpartition(":")[2], attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag.rpartition(":")[2])

    def declare(_name: str, is_parameter: bool, value: str | None, *_source: str | None) -> None:
        if value is None:
            refuse("it has an entity that refers to another file")
        # Drawing programs abbreviate styles with entities, but never build one from another.
        is_nested = _NESTED_ENTITY.search(value) or (is_parameter and re.search("[%&<]", value))
        if is_nested or len(value) * references > MAX_BYTES:
            refuse("its entities could expand without limit")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.SetParamEntityParsing(expat.XML_PARAM_ENTITY_PARSING_NEVER)
    # A default in the DOCTYPE would be copied into every element.
    parser.specified_attributes = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = declare
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        line = error.lineno + text.count("\n", 0, len(text) - len(body))
        refuse(f"its XML is broken on line {line} ({expat.ErrorString(error.code)})")
    except ValueError:
        refuse("it is not text")
    return builder.close()
