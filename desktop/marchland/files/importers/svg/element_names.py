"""What an SVG element is called, and whether a person or a program chose that."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from marchland.files.importers.source import SourceFeature
from marchland.files.importers.svg.country_codes import COUNTRIES

# The attribute that is given to a group whose one text names it.
CAPTION = "caption"
# The likeliest first.
_LABELS = (
    "data-name", "name", "aria-label", "title", "inkscape:label", "data-title", "label", CAPTION,
)  # fmt: skip
_MADE_UP = re.compile(
    r"(path|polygon|polyline|rect|rectangle|circle|ellipse|oval|group|layer|svg|shape|vector"
    r"|combined.shape|compound.path|)[-_ \d]*"
    r"|(line|use|text|xmlid|svgid|fill|stroke|page|frame|artboard|clip|surface|patch|st|cls|fil|str"
    r"|ebene|calque|capa|livello|pfad|trac[eé])[-_ ]*\d[-_ \d]*",
    re.IGNORECASE,
)
_SHARED_WORDS = (
    "area|border|country|fill|land|map|outline|path|province|region|shape|state|territory"
)
_LONGEST = 200


@lru_cache(maxsize=4096)
def is_generated_name(name: str) -> bool:
    """Return whether it is like `path1234` or `Layer 1`. A bare number may be a district's code."""
    return not name.isdigit() and bool(_MADE_UP.fullmatch(name))


def is_serial(fields: dict[str, str]) -> bool:
    """Return whether all that names it is an id like `culture7`, which is a name of last resort."""
    return not label_in(fields) and bool(re.fullmatch(r"[a-z][a-z_-]+[a-z]\d+", id_in(fields)))


def element_fields(element: Element) -> dict[str, str]:
    """Return everything that might name the element or give its points or zone."""
    found = {
        key: value
        for key, value in element.items()
        if key in ("id", "class", *_LABELS) or key.startswith("data-")
    }
    # On a shape, `g7` is a square of a board.
    if element.tag == "g" and re.fullmatch(r"g[-\d]+", found.get("id", "")):
        del found["id"]
    for tag in ("title", "desc"):
        if (child := element.find(tag)) is not None:
            found[tag] = "".join(child.itertext())
    tidy = {key: " ".join(value.split())[:_LONGEST] for key, value in found.items()}
    return {key: value for key, value in tidy.items() if value}


def label_in(fields: dict[str, str]) -> str:
    """Return a name that is written for people to read, as an id is not."""
    labels = (fields[key] for key in _LABELS if fields.get(key))
    return next((it for it in labels if not is_generated_name(it) and it[0] != "#"), "")


def id_in(fields: dict[str, str]) -> str:
    chosen = (fields.get(key, "") for key in ("id", "data-id"))
    return next((each for each in chosen if not is_generated_name(each)), "")


def name_in(fields: dict[str, str]) -> str:
    label = label_in(fields)
    return label if label and label != fields.get("id") else decode_identifier(id_in(fields))


def decode_identifier(identifier: str) -> str:
    """Turn an id into a name: Illustrator's `North_x20_Wales_1_` is `North Wales`; `fr` is `FR`."""
    text = re.sub(r"_x([2-7A-F][0-9A-F])_", lambda code: chr(int(code[1], 16)), identifier)
    text = " ".join(re.sub(r"_\d+_$|_\d{20,}_?$", "", text).replace("_", " ").split()).rstrip("-")
    if not text.islower():
        return re.sub(r"(?<=[a-z]{2})(?<!Mac)(?=[A-Z][a-z])", " ", text)
    is_code = re.fullmatch(r"[a-z]{2}(-[a-z0-9]{1,2})?", text)
    return text.upper() if is_code else text.replace("-", " ").title()


def drop_shared_word(features: list[SourceFeature]) -> None:
    """Shorten ids like `peru-border` if nearly all begin or end with the same word of a program's."""
    named = [it.fields for it in features if " " in it.fields.get("name", "")]
    named = [it for it in named if not label_in(it | {"name": ""})]
    for pattern in (rf"^({_SHARED_WORDS}) (?=\D)", rf" ({_SHARED_WORDS})$"):
        word = re.compile(pattern, re.IGNORECASE)
        if sum(bool(word.search(it["name"])) for it in named) >= max(4, 0.8 * len(features)):
            for fields in named:
                fields["name"] = word.sub("", fields["name"])


def name_countries(features: list[SourceFeature]) -> None:
    """Replace country codes with names if nearly all fit, as half of the US states' codes do."""
    codes = [feature.fields for feature in features if len(feature.fields.get("name", "")) == 2]
    known = [fields for fields in codes if fields["name"] in COUNTRIES]
    if len(known) >= max(10, 0.9 * len(codes)):
        for fields in known:
            fields["name"] = COUNTRIES[fields["name"]]
