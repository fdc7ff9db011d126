"""Knows water by the names of layers, and by the usual fields and their values."""

import re

from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.text import pluralise, quote_text

_WATER = r"(?:sea|ocean|water|lake|lagoon|bay|gulf|strait|marine)s?"
_WATER_LAYER = re.compile(rf"(?:.* )?{_WATER}(?: (?:zones|areas|regions|bodies|poly\w*))?")
_WATER_VALUE = re.compile(
    rf"(?:(?:deep|shallow|open|coastal|inland|fresh|salt) ?)?{_WATER}(?: ?(?:zone|body|area))?"
)
_KIND_FIELD = re.compile(
    r"(?:.* )?(?:kind|\w*type|class|category|featurecla|terrain|natural|biome|land ?cover|surface)"
    r"(?: en| \d)?"
)
_FLAG_FIELD = re.compile(r"(?:is ?)?(water|sea|ocean|lake|land)")
_YES, _NO = {"true", "t", "yes", "y", "1"}, {"false", "f", "no", "n", "0"}


def is_water_layer(name: str) -> bool:
    return bool(_WATER_LAYER.fullmatch(_words(name)))


def mark_water(source: ImportSource) -> None:
    """Make seas of the features whose fields say that they are water.

    A field by which all would be water, as in a file of lakes, tells nothing.
    """
    features = source.features
    for field in dict.fromkeys(key for feature in features for key in feature.fields):
        wet = _wet_features(field, features)
        if wet and (len(wet) < len(features) or field == "kind"):
            for feature in wet:
                feature.kind = "sea"
            if field != "kind":
                count = pluralise(len(wet), "feature")
                source.notes.append(f"Took {count} for sea, by the field {quote_text(field)}.")


def _wet_features(field: str, features: list[SourceFeature]) -> list[SourceFeature]:
    flag = _FLAG_FIELD.fullmatch(_words(field))
    if not flag and not _KIND_FIELD.fullmatch(_words(field)):
        return []
    values = {text: _words(text) for text in {it.fields.get(field, "") for it in features}}
    if not flag:
        wet = {text for text, words in values.items() if _WATER_VALUE.fullmatch(words)}
    elif {*values.values()} <= {"", *_YES, *_NO}:
        wet = {text for text in values if values[text] in (_NO if flag[1] == "land" else _YES)}
    else:
        # It is an amount, such as the area of a county's water.
        return []
    return [feature for feature in features if feature.fields.get(field, "") in wet]


def _words(text: str) -> str:
    return re.sub(r"[\W_]+", " ", text[:100]).strip().lower()
