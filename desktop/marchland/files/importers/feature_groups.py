"""Tells sea from land, and merges features, by the values of their fields."""

from collections import defaultdict
from dataclasses import replace

import shapely

from marchland.files.importers.source import FieldChoices, ImportSource, SourceFeature
from marchland.geometry.shapes import canonical


def group_features(source: ImportSource, choices: FieldChoices) -> ImportSource:
    """Return the source after `choices.sea` and `choices.merge_by`. The coverage is built from that."""
    features = source.features
    if choices.sea:
        field, _, value = choices.sea.partition("=")
        features = [
            replace(it, kind="sea" if it.fields.get(field, "") == value else "land")
            for it in features
        ]
    if choices.merge_by:
        groups: defaultdict[object, list[SourceFeature]] = defaultdict(list)
        for feature in features:
            groups[feature.kind, feature.fields.get(choices.merge_by) or id(feature)].append(
                feature
            )
        features = [
            replace(parts[0], shape=canonical(shapely.union_all([it.shape for it in parts])))
            for parts in groups.values()
        ]
    return replace(source, features=features)
