"""Builds a map and a report from an `ImportSource` and the chosen fields."""

from collections.abc import Sequence

import numpy as np
import shapely

from marchland.files.importers.coverage.build_coverage import ImportedCoverage, build_coverage
from marchland.files.importers.feature_collector import first_few, tidy_name
from marchland.files.importers.field_mapping import (
    field_numbers,
    name_qualifiers,
    number_duplicates,
    numbers_to_points,
)
from marchland.files.importers.sites_and_routes import with_sites_and_routes
from marchland.files.importers.source import (
    FieldChoices,
    ImportResult,
    ImportSource,
    SourceFeature,
    SourceZone,
)
from marchland.files.importers.starting_position import starting_position
from marchland.geometry.shapes import Point, Shape, to_grid
from marchland.mapping.edits.zone_sets import colour_zone_set
from marchland.mapping.model import MAX_POINTS, Link, Map, Region, Site, Zone
from marchland.mapping.region_numbers import with_standard_names
from marchland.mapping.style import MapStyle
from marchland.problems import one_line
from marchland.text import pluralise, quote_text, slug


def build_map(
    source: ImportSource, choices: FieldChoices, coverage: ImportedCoverage | None = None
) -> ImportResult:
    """Make a map of the source's features, or raise `MarchlandError`.

    To try several choices quickly, call `build_coverage` once and pass its result as `coverage`.
    """
    coverage = coverage or build_coverage(source)
    features = [source.features[index] for index in coverage.shapes]
    chosen: list[str] = []
    names = _names(source, coverage, choices.name or choices.merge_by, chosen)
    ids = dict(zip(coverage.shapes, _ids(source, features, names), strict=True))
    points = _points(source, coverage, names, choices, chosen)
    zones, memberships = _zones(source, features, choices.zone)
    regions = tuple(
        Region(
            id=ids[index],
            name=names[number],
            kind=features[number].kind,
            points=points[number],
            terrain=features[number].terrain,
            zones=memberships[number],
            numbers=features[number].numbers,
            label=_label(features[number], shape, coverage),
            shape=shape,
        )
        for number, (index, shape) in enumerate(coverage.shapes.items())
    )
    by_index = dict(zip(coverage.shapes, regions, strict=True))
    map_ = Map(
        name=tidy_name(source.title),
        style=MapStyle(base="relief" if coverage.projection else "plain"),
        projection=coverage.projection,
        wrap=coverage.wrap,
        number_kinds=source.recorded.number_kinds if source.recorded else {},
        zones=zones,
        links=_links(source, coverage, by_index),
        blocked=tuple((ids[a], ids[b]) for a, b in coverage.blocked),
        sites=tuple(
            Site(kind="capital", region=ids[index], at=at)
            for index, at in coverage.capitals.items()
        ),
        regions=regions,
    )
    if zones and not source.recorded and not all(zone.colour for zone in zones):
        map_ = colour_zone_set(map_, "").map
    map_ = with_sites_and_routes(map_, source, coverage.move, chosen)
    owners = {region.id: source.features[index].owner for index, region in by_index.items()}
    scenario = starting_position(with_standard_names(map_), source.players, owners, chosen)
    report = [*source.notes, *_findings(source, coverage, by_index, choices.name), *chosen]
    return ImportResult(scenario, list(map(one_line, report)))


def _label(feature: SourceFeature, shape: Shape, coverage: ImportedCoverage) -> Point | None:
    if not feature.label:
        return None
    x, y = coverage.move(np.array([feature.label], dtype=float))[0].tolist()
    return to_grid((x, y)) if shapely.contains_xy(shape, x, y) else None


def _names(
    source: ImportSource, coverage: ImportedCoverage, field: str, report: list[str]
) -> list[str]:
    features = [source.features[index] for index in coverage.shapes]
    if source.recorded and field == "name":
        return [str(feature.fields.get(field, "")) for feature in features]
    found = [tidy_name(feature.fields.get(field, "")) for feature in features]
    wanted = [
        name
        or _fallback_name(feature, field)
        or f"{'Sea' if feature.kind == 'sea' else 'Region'} {n}"
        for n, (name, feature) in enumerate(zip(found, features, strict=True), 1)
    ]
    if groups := name_qualifiers(wanted, features):
        for index, group in groups.items():
            wanted[index] += f" ({tidy_name(group)})"
        told = first_few([wanted[index] for index in groups])
        report.append(f"Told apart {pluralise(len(groups), 'region')} with shared names: {told}.")
    names = number_duplicates(wanted, " ")
    if not any(found) and not any(_fallback_name(it, field) for it in features):
        report.append("Numbered the regions, which have no names.")
    elif unnamed := [name for name, given in zip(names, found, strict=True) if not given]:
        report.append(
            f"Named {pluralise(len(unnamed), 'region')} that had no name: {first_few(unnamed)}."
        )
    if repeats := [name for name, old in zip(names, wanted, strict=True) if name != old]:
        report.append(f"Numbered {pluralise(len(repeats), 'repeated name')}: {first_few(repeats)}.")
    return names


def _fallback_name(feature: SourceFeature, field: str) -> str:
    """Return a fallback name: another of its names, or an id that is more than a number."""
    others = [text for key, text in feature.fields.items() if field and "name" in key.lower()]
    return next(
        (tidy_name(text) for text in (*others, feature.id) if any(map(str.isalpha, text))), ""
    )


def _ids(
    source: ImportSource, features: Sequence[SourceFeature], names: Sequence[str]
) -> list[str]:
    own = [feature.id for feature in features]
    if source.recorded and len(set(own)) == len(own) and all(0 < len(id_) <= 200 for id_ in own):
        return own
    wanted = [
        tidy_name(id_) if any(map(str.isalpha, tidy_name(id_))) else slug(name, "region")
        for id_, name in zip(own, names, strict=True)
    ]
    return number_duplicates(wanted, "-")


def _points(
    source: ImportSource,
    coverage: ImportedCoverage,
    names: Sequence[str],
    choices: FieldChoices,
    report: list[str],
) -> list[int]:
    features, field = [source.features[index] for index in coverage.shapes], choices.points
    if not field:
        return [int(feature.kind == "land") for feature in features]
    column = field_numbers(source.features, field, choices.decimal_mark)
    numbers = [column.values[index] for index in coverage.shapes]
    if column.ambiguity:
        report.append(
            f"The numbers in {quote_text(field)} are ambiguous. {column.ambiguity} A mark before three"
            " digits was taken for thousands. If that is wrong, choose the decimal mark."
        )
    points, is_scaled = numbers_to_points([max(number or 0.0, 0.0) for number in numbers], field)
    if is_scaled:
        report.append(f"Scaled {quote_text(field)} to points from {min(points)} to {max(points)}.")
    if lacking := [
        name
        for name, number, feature in zip(names, numbers, features, strict=True)
        if (number is None or number < 0) and feature.kind == "land"
    ]:
        report.append(
            f"Gave no points to {pluralise(len(lacking), 'region')} whose {quote_text(field)} is missing,"
            f" negative or not a number: {first_few(lacking)}."
        )
    return points


def _zones(
    source: ImportSource, features: Sequence[SourceFeature], field: str
) -> tuple[tuple[Zone, ...], list[tuple[str, ...]]]:
    """Return the zones, and those that each feature is in."""
    if source.recorded and (field == "zones" or not (field or any(f.zones for f in features))):
        zones = {zone.id: zone for zone in source.recorded.zones}
        for feature in features:
            zones |= {id_: Zone(id=id_) for id_ in feature.zones if id_ not in zones}
        return tuple(zones.values()), [feature.zones for feature in features]
    names = [tidy_name(feature.fields.get(field, "")) if field else "" for feature in features]
    titles = [name for name in dict.fromkeys(names) if name]
    ids = dict(
        zip(titles, number_duplicates([slug(name, "zone") for name in titles], "-"), strict=True)
    )
    given = {tidy_name(name): details for name, details in source.zones.items()}
    made = tuple(
        Zone(id=ids[name], name=name, colour=colour, bonus=min(max(bonus, 0), MAX_POINTS))
        for name in titles
        for bonus, colour in [given.get(name, SourceZone())]
    )
    return made, [(ids[name],) if name else () for name in names]


def _links(
    source: ImportSource, coverage: ImportedCoverage, regions: dict[int, Region]
) -> tuple[Link, ...]:
    """Return the map's links. Recorded ones keep kind and name if their ends are still neighbours."""
    position = {region.id: index for index, region in regions.items()}
    kept = []
    for link in source.recorded.links if source.recorded else ():
        a, b = (position.get(id_, -1) for id_ in link.between)
        if min(a, b) >= 0 and a != b and b in (source.features[a].neighbours or ()):
            kept.append(link)
    known = {frozenset(link.between) for link in kept}
    made = (
        Link(kind="sea-lane" if "sea" in (a.kind, b.kind) else "strait", between=(a.id, b.id))
        for a, b in ((regions[a], regions[b]) for a, b in coverage.links)
        if frozenset((a.id, b.id)) not in known
    )
    return (*kept, *made)


def _findings(
    source: ImportSource, coverage: ImportedCoverage, regions: dict[int, Region], field: str
) -> list[str]:
    def title(index: int) -> str:
        if index in regions:
            return regions[index].title
        feature = source.features[index]
        return tidy_name(feature.fields.get(field, "") or feature.id) or f"number {index + 1}"

    lines = [
        f"{text.format(pluralise(len(indices), 'region'))}: {first_few(list(map(title, indices)))}."
        for text, indices in coverage.findings.items()
        if indices
    ]
    corrections = {
        "Linked {} that the file calls neighbours but that do not touch": coverage.links,
        "Blocked the border of {} that the file does not call neighbours": coverage.blocked,
    }
    for text, pairs in corrections.items():
        if pairs and not source.recorded:
            names = first_few([f"{title(a)} – {title(b)}" for a, b in pairs])
            lines.append(f"{text.format(pluralise(len(pairs), 'pair'))}: {names}.")
    return lines
