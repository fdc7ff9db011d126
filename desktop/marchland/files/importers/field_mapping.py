"""Guesses which of a file's fields hold names, points and zones, and converts their values."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median

from marchland.files.importers.source import (
    FIELD_CHOICES,
    FieldChoices,
    ImportSource,
    SourceFeature,
)
from marchland.files.spreadsheet.number_columns import (
    NumberColumn,
    read_column,
    values_by_decimal_mark,
)
from marchland.mapping.model import MAX_POINTS

# Most telling first. Each is matched against a field's name in lower case.
_NAME_FIELDS = (
    r"name",
    r"(.*\.)?(name_en|name:en|name|aria-label|title|label|data-name|shapename|admin|nom|nombre|nome|naam|navn|namn|nazwa|gen)",
    r"name_?\d|adm\d_(en|name)",
    r".*(name|nam$|nm$|^nom|^nm_|navn|naam|label|title|название|名).*",
)
_SMALL_POINTS, _TYPICAL_POINTS, _MOST_POINTS = 100, 3, 30
_FEW_ZONES, _MOST_ZONES_SHARE = 12, 0.75
_MOST_ISLAND_NAMES = 0.6
_LONGEST_EXAMPLE, _LONGEST_QUALIFIER = 30, 40


def field_names(source: ImportSource) -> list[str]:
    """Return the fields that any feature fills in, in the file's order."""
    filled: dict[str, bool] = {}
    for feature in source.features:
        for field, text in feature.fields.items():
            filled[field] = filled.get(field, False) or bool(text)
    return [field for field in filled if field and filled[field]]


def candidate_fields(source: ImportSource) -> dict[str, list[str]]:
    """Return the fields that suit each of the `FieldChoices`: numbers for points, groups for zones."""
    offered: dict[str, list[str]] = {choice: [] for choice in FIELD_CHOICES}
    guessed = guess_field_choices(source)
    for field in field_names(source):
        texts = [text for feature in source.features if (text := feature.fields.get(field))]
        suits = {
            "name": True,
            "points": 2 * sum(bool(values_by_decimal_mark(text)) for text in texts) >= len(texts),
            # Among a few regions, zones of one region each are no surprise.
            "zone": len(set(texts)) <= max(_FEW_ZONES, _MOST_ZONES_SHARE * len(source.features)),
        }
        for choice, fields in offered.items():
            if suits[choice] or field == getattr(guessed, choice):
                fields.append(field)
    return offered


def example_value(source: ImportSource, field: str) -> str:
    """Return a sample of a field's values, since its name is often a code such as `ADM1_PCODE`."""
    text = next((text for feature in source.features if (text := feature.fields.get(field))), "")
    text = " ".join(text[:200].split())
    return text if len(text) <= _LONGEST_EXAMPLE else f"{text[: _LONGEST_EXAMPLE - 1]}…"


def guess_field_choices(source: ImportSource) -> FieldChoices:
    """Choose the likeliest field for names. Points and zones come only from fields called so."""
    if source.suggested:
        return source.suggested
    fields = field_names(source)

    def called(*names: str) -> str:
        return next((field for field in fields if field.lower() in names), "")

    if source.recorded:
        return FieldChoices(called("name"), called("points"), called("zones"))
    points = called("points", "production")
    if not any(
        values_by_decimal_mark(feature.fields.get(points, "")) for feature in source.features
    ):
        points = ""
    return FieldChoices(guess_name_field(source.features), points, called("zone", "zones"))


def guess_name_field(features: Sequence[SourceFeature]) -> str:
    """Return the field that looks most like names, or nothing if none does."""
    fields = dict.fromkeys(
        key for it in features for key, text in it.fields.items() if key and text
    )
    scores = {field: _name_score(field, features) for field in list(fields)[:500]}
    name = max(scores, key=scores.__getitem__, default="")
    return name if scores.get(name, 0) > 0.3 else ""


def guess_island_field(features: Sequence[SourceFeature]) -> str:
    """Return the field of names, if the file stores each island as a feature with its land's name.

    Most names are then repeats, and most of the ground is in the largest feature of each name.
    """
    best = guess_name_field(features)
    fields = dict.fromkeys(key for feature in features for key in feature.fields)
    named = (
        it for pattern in _NAME_FIELDS for it in fields if re.fullmatch(pattern, it.lower()[:80])
    )
    field = best or next(named, "")
    areas: defaultdict[str, list[float]] = defaultdict(list)
    for feature in features:
        if name := feature.fields.get(field, "").strip():
            areas[name].append(feature.shape.area)
    count, ground = sum(map(len, areas.values())), sum(it.shape.area for it in features)
    is_repeated = 3 <= len(areas) <= _MOST_ISLAND_NAMES * count
    return field if is_repeated and sum(map(max, areas.values())) > 0.75 * ground else ""


def _name_score(field: str, features: Sequence[SourceFeature]) -> float:
    """Score a field as a source of names: by what it is called, and by holding different words."""
    texts = [feature.fields.get(field, "").strip() for feature in features]
    words = {text for text in texts if len(text) <= 100 and any(map(str.isalpha, text))}
    rank = next(
        (n for n, p in enumerate(_NAME_FIELDS) if re.fullmatch(p, field.lower()[:80])), None
    )
    plain = sum(not re.search(r"[\d/_]|^#|^[A-Z]{1,3}$", text) for text in words) / len(texts)
    if rank is None:
        return plain
    # A field with the right name counts even if few features fill it in, unless those repeat.
    variety = len(set(texts) - {""}) / max(sum(map(bool, texts)), 1)
    filled = sum(map(bool, texts)) / len(texts)
    return (4 - rank / 2) * variety * (0.2 + 0.8 * filled) * (0.6 + 0.4 * plain / (filled or 1))


def field_numbers(
    features: Sequence[SourceFeature], field: str, decimal_mark: str = ""
) -> NumberColumn:
    return read_column([feature.fields.get(field, "") for feature in features], decimal_mark)


def numbers_to_points(numbers: Sequence[float], field: str) -> tuple[list[int], bool]:
    """Return points for numbers that are not negative, and whether they had to be scaled.

    Scaling goes by the square root, or a few populous regions would be all that matters.
    """
    most = MAX_POINTS if field.lower() in ("points", "production") else _SMALL_POINTS
    if all(number.is_integer() and number <= most for number in numbers):
        return [int(number) for number in numbers], False
    roots = [math.sqrt(number) for number in numbers]
    positive = [root for root in roots if root]
    factor = min(_TYPICAL_POINTS / median(positive), _MOST_POINTS / max(positive))
    return [max(1, round(root * factor)) if root else 0 for root in roots], True


def name_qualifiers(names: Sequence[str], features: Sequence[SourceFeature]) -> dict[int, str]:
    """Return, for features that share a name, the state or other group that tells them apart."""
    counts = Counter(name.casefold() for name in names)
    repeats = [index for index, name in enumerate(names) if counts[name.casefold()] > 1]
    offers: list[dict[int, str]] = [{}]
    for field in list(dict.fromkeys(key for n in repeats for key in features[n].fields))[:100]:
        texts = [feature.fields.get(field, "").strip() for feature in features]
        if len(set(texts)) > _MOST_ZONES_SHARE * len(features):
            continue
        pairs = Counter((names[n].casefold(), texts[n]) for n in repeats)
        offers.append(
            {
                n: texts[n]
                for n in repeats
                if pairs[names[n].casefold(), texts[n]] == 1
                and texts[n][:1].isalpha()
                and len(texts[n]) <= _LONGEST_QUALIFIER
                and texts[n].lower() not in ("true", "false")
            }
        )
    # Words are better than codes, even if they settle a little less.
    return max(offers, key=lambda offer: sum(0.8 if t.isupper() else 1 for t in offer.values()))


def number_duplicates(texts: Sequence[str], separator: str) -> list[str]:
    """Give each repeated text the lowest free number. What is there once stays as it is."""
    taken, seen, result = {text.casefold() for text in texts}, Counter[str](), []
    for text in texts:
        key, fresh = text.casefold(), text
        seen[key] += 1
        if seen[key] > 1:
            while (fresh := f"{text[:190]}{separator}{seen[key]}").casefold() in taken:
                seen[key] += 1
            taken.add(fresh.casefold())
        result.append(fresh)
    return result
