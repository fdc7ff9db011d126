"""Tells sea from land, and merges features, by the values of their fields."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

import numpy as np
import shapely

from marchland.files.importers.cell_clusters import cluster_cells
from marchland.files.importers.coverage.choose_projection import unwrap_antimeridian
from marchland.files.importers.coverage.make_valid import make_valid, refuse_too_many_crossings
from marchland.files.importers.field_mapping import field_names, guess_name_field
from marchland.files.importers.source import FieldChoices, ImportSource, SourceFeature
from marchland.files.size_limits import MAX_REGIONS
from marchland.files.spreadsheet.number_columns import ExactNumber, read_column
from marchland.geometry.shapes import Shape, ShapeArray, as_array, canonical
from marchland.mapping.model import Kind
from marchland.problems import MarchlandError
from marchland.text import pluralise, quote_text

# The size of a region made of cells that have no value, in merged regions, and the most such regions.
_CLUSTER_SIZES: dict[Kind, float] = {"sea": 4, "land": 1.5}
_FEW_CLUSTERS = 12
_MOST_CELL_SIZE = 0.5
# As shares of the width of a typical part of a merged region.
_SNAP, _SLIVER = 0.001, 0.012

_T = TypeVar("_T")


def group_features(source: ImportSource, choices: FieldChoices) -> ImportSource:
    """Return the source after `choices.sea` and `choices.merge_by`. The coverage is built from that."""
    if choices.sea:
        field, _, value = choices.sea.partition("=")
        features = [_as_sea(it, it.fields.get(field, "") == value) for it in source.features]
        source = replace(source, features=features)
    if choices.merge_by and source.features:
        try:
            with np.errstate(all="ignore"):
                source = _merged_source(source, choices.merge_by)
        except shapely.errors.GEOSException as error:
            raise MarchlandError(f"Its shapes are damaged beyond repair ({error}).") from None
    if len(source.features) > MAX_REGIONS:
        raise MarchlandError(f"It has more than {MAX_REGIONS:,} regions. Merge them by a field.")
    return source


def _as_sea(feature: SourceFeature, is_sea: bool) -> SourceFeature:
    dry = "land" if feature.kind == "sea" else feature.kind
    return replace(feature, kind="sea" if is_sea else dry)


def _merged_source(source: ImportSource, field: str) -> ImportSource:
    features = source.features
    shapes = as_array(feature.shape for feature in features)
    if source.space == "degrees":
        shapes = unwrap_antimeridian(shapes)
    refuse_too_many_crossings(shapes)
    shapes = make_valid(shapes)
    name_field = source.suggested.name if source.suggested else guess_name_field(features)
    name_field = name_field or field
    groups, labels = _groups(features, shapes, field, name_field)
    members = [[features[index] for index in group] for group in groups]
    names = _names(members, labels, field, name_field)
    totals = _totals(source, groups, field)
    position = {index: number for number, group in enumerate(groups) for index in group}
    merged = []
    for number, (parts, name) in enumerate(zip(members, names, strict=True)):
        feature = _merged_feature(parts, _union(shapes[groups[number]]))
        feature.fields |= {key: column[number] for key, column in totals.items()}
        feature.fields[name_field] = name
        if feature.neighbours is not None:
            feature.neighbours = sorted({position[n] for n in feature.neighbours} - {number})
        merged.append(feature)
    note = (
        f"Merged {pluralise(len(features), 'feature')} into {pluralise(len(merged), 'region')}"
        f" by {quote_text(field)}."
    )
    return replace(source, features=merged, notes=[*source.notes, note])


def _groups(
    features: Sequence[SourceFeature], shapes: ShapeArray, field: str, name_field: str
) -> tuple[list[list[int]], list[str]]:
    """Return the positions of the features in each group, and a label for each group that has one."""
    by_value: defaultdict[tuple[Kind, str], list[int]] = defaultdict(list)
    for index, feature in enumerate(features):
        value = feature.fields.get(field, "").strip()
        is_none = feature.kind == "sea" and value in ("0", "-1")
        by_value[feature.kind, "" if is_none else value].append(index)
    keys = sorted((key for key in by_value if key[1]), key=lambda key: _number_order(key[1]))
    groups = [by_value[key] for key in keys]
    labels = [value for _, value in keys]
    areas = shapely.area(shapes)
    usual = np.mean([areas[group].sum() for group in groups]) if groups else areas.sum() / 100
    for kind in ("land", "impassable", "sea"):
        left = by_value[kind, ""]
        are_cells = (
            kind in _CLUSTER_SIZES
            and left
            and not any(features[index].fields.get(name_field) for index in left)
            and np.median(areas[left]) < usual * _CLUSTER_SIZES[kind] * _MOST_CELL_SIZE
        )
        if are_cells:
            most = max(_FEW_CLUSTERS, len(keys)) if keys else 4 * _FEW_CLUSTERS
            size = max(usual * _CLUSTER_SIZES[kind], areas[left].sum() / most)
            counts = Counter[str]()
            for cluster in cluster_cells(shapes[left], size):
                groups.append([left[cell] for cell in cluster])
                is_lake = "lake" in features[groups[-1][0]].fields.values()
                word = "Wilds" if kind == "land" else "Lake" if is_lake else "Sea"
                counts[word] += 1
                labels.append(f"{word} {counts[word]}")
        else:
            groups += [[index] for index in left]
            labels += [""] * len(left)
    return groups, labels


def _number_order(value: str) -> int:
    """Return the number at the end of a value, by which numbered groups are sorted."""
    last = value.rpartition(" ")[2][:18]
    return int(last) if last.isdecimal() else 0


def _names(
    members: list[list[SourceFeature]], labels: list[str], field: str, name_field: str
) -> list[str]:
    """Return each group's name: its label, unless that is a code and another field spells it out."""
    coded = {
        number: {
            key: text
            for key, text in first.fields.items()
            if all(it.fields.get(key) == text for it in rest)
        }
        for number, ((first, *rest), label) in enumerate(zip(members, labels, strict=True))
        if label and label.upper() == label
    }
    # Only a field that has a value of its own in every such group names them.
    counts = Counter(
        key for key, _ in {pair for fields in coded.values() for pair in fields.items()}
    )
    best = guess_name_field(
        [
            SourceFeature(
                shapely.Polygon(), {k: v for k, v in it.items() if counts[k] == len(coded)}
            )
            for it in coded.values()
        ]
    )
    title = field.replace("_", " ").title()
    return [
        coded.get(number, {}).get(best)
        or (f"{title} {label}" if label and not any(map(str.isalpha, label)) else label)
        or parts[0].fields.get(name_field, "")
        for number, (parts, label) in enumerate(zip(members, labels, strict=True))
    ]


def _totals(source: ImportSource, groups: list[list[int]], merged_by: str) -> dict[str, list[str]]:
    """Return each group's sum for the fields of amounts. A number that groups agree on is a code."""
    totals: dict[str, list[str]] = {}
    for field in field_names(source):
        texts = [feature.fields.get(field, "") for feature in source.features]
        varies = any(texts[index] != texts[group[0]] for group in groups for index in group)
        if field == merged_by or not (varies or field.lower() in ("points", "production")):
            continue
        distinct = list(dict.fromkeys(filter(None, texts)))
        numbers = dict(zip(distinct, read_column(distinct).values, strict=True))
        if 2 * sum(it is not None for it in numbers.values()) > len(numbers):
            sums = (sum(numbers.get(texts[index]) or 0 for index in group) for group in groups)
            totals[field] = [ExactNumber(f"{total:.15g}") for total in sums]
    return totals


def _merged_feature(parts: list[SourceFeature], shape: Shape) -> SourceFeature:
    """Return one feature with the commonest of each of the parts' values, and all their neighbours."""
    if len(parts) == 1:
        return replace(parts[0], shape=shape, fields=dict(parts[0].fields))
    keys = dict.fromkeys(key for part in parts for key in part.fields)
    is_stated = any(part.neighbours is not None for part in parts)
    return SourceFeature(
        shape,
        {key: _commonest(part.fields.get(key, "") for part in parts) for key in keys},
        kind=parts[0].kind,
        capital=next((part.capital for part in parts if part.capital), None),
        owner=_commonest(part.owner for part in parts),
        neighbours=[n for part in parts for n in part.neighbours or ()] if is_stated else None,
        zones=_commonest(part.zones for part in parts),
        terrain=_commonest(part.terrain for part in parts),
    )


def _commonest(values: Iterable[_T]) -> _T:
    return Counter(values).most_common(1)[0][0]


def _union(shapes: ShapeArray) -> Shape:
    """Return the union of valid shapes, without the slivers between those that just miss each other."""
    shapes = shapes[~shapely.is_empty(shapes)]
    if len(shapes) < 2:
        return shapes[0] if len(shapes) else shapely.Polygon()
    width = math.sqrt(np.median(shapely.area(shapes)))
    # The union of shapes that fit exactly is many times as quick.
    with suppress(shapely.errors.GEOSException):
        quick = shapely.coverage_union_all(shapes)
        is_whole = quick.geom_type == "Polygon" and not shapely.get_num_interior_rings(quick)
        if quick.is_valid and (is_whole or shapely.coverage_is_valid(shapes, _SNAP * width)):
            return canonical(quick)
    fitted = shapely.coverage_clean(
        shapes, gap_width=_SLIVER * width, snapping_distance=_SNAP * width
    )
    return canonical(shapely.union_all(make_valid(fitted)))
