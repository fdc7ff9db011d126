"""What an SVG element is called, and whether a person or a program chose that."""

import re
from xml.etree.ElementTree import Element

# The likeliest first.
_LABELS = ("data-name", "name", "aria-label", "title", "inkscape:label", "data-title", "label")
_MADE_UP = re.compile(
    r"(path|polygon|polyline|line|rect|rectangle|circle|ellipse|oval|use|g|group|layer|svg|shape"
    r"|vector|xmlid|svgid|fill|stroke|combined.shape|compound.path|page|frame|artboard|clip|surface"
    r"|ebene|calque|capa|livello|pfad|trac[eé]|patch|st|cls|fil|str|)[-_ \d]*",
    re.IGNORECASE,
)
_LONGEST = 200


def is_made_up(name: str) -> bool:
    """Like `path1234` or `Layer 1`. A bare number may well be a district's code."""
    return not name.isdigit() and bool(_MADE_UP.fullmatch(name))


def fields_of(element: Element) -> dict[str, str]:
    """Everything that might name the element or give its points or zone."""
    found = {
        key: value
        for key, value in element.items()
        if key in ("id", "class", *_LABELS) or key.startswith("data-")
    }
    for tag in ("title", "desc"):
        if (child := element.find(tag)) is not None:
            found[tag] = "".join(child.itertext())
    tidy = {key: " ".join(value.split())[:_LONGEST] for key, value in found.items()}
    return {key: value for key, value in tidy.items() if value}


def label_in(fields: dict[str, str]) -> str:
    return next((fields[key] for key in _LABELS if not is_made_up(fields.get(key, ""))), "")


def id_in(fields: dict[str, str]) -> str:
    chosen = (fields.get(key, "") for key in ("id", "data-id"))
    return next((each for each in chosen if not is_made_up(each)), "")


def name_in(fields: dict[str, str]) -> str:
    return label_in(fields) or spelled_out(id_in(fields))


def spelled_out(identifier: str) -> str:
    """`North_x20_Wales_1_`, as Illustrator writes it, is `North Wales`; `fr` is `FR`."""
    text = re.sub(r"_x([2-7A-F][0-9A-F])_", lambda code: chr(int(code[1], 16)), identifier)
    text = " ".join(re.sub(r"_\d+_$|_\d{20,}_?$", "", text).replace("_", " ").split())
    if not text.islower():
        return text
    is_code = re.fullmatch(r"[a-z]{2}(-[a-z0-9]{1,2})?", text)
    return text.upper() if is_code else text.replace("-", " ").title()
