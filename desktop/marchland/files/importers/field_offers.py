"""The fields that are worth offering to merge features by, and the values that might mean sea."""

from collections import Counter

from marchland.files.importers.field_mapping import field_names
from marchland.files.importers.source import ImportSource

_MOST_KINDS, _MOST_OFFERED, _LONGEST_VALUE = 12, 60, 40


def _value_counts(source: ImportSource) -> dict[str, Counter[str]]:
    counts = {field: Counter[str]() for field in field_names(source)}
    for feature in source.features:
        for field, text in feature.fields.items():
            if text and field:
                counts[field][text] += 1
    return counts


def merge_fields(source: ImportSource) -> list[str]:
    """Return the fields that have several values, of which some repeat."""
    return [
        field
        for field, values in _value_counts(source).items()
        if 1 < len(values) <= 0.9 * values.total()
    ]


def sea_values(source: ImportSource) -> list[str]:
    """Return FIELD=VALUE for the fields that sort the features into a few kinds."""
    return [
        f"{field}={value}"
        for field, values in _value_counts(source).items()
        if len(values) <= min(_MOST_KINDS, values.total() / 2) and "=" not in field
        for value, count in values.items()
        if count < len(source.features) and len(value) <= _LONGEST_VALUE
    ][:_MOST_OFFERED]
