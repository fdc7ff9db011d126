"""Reads a picture in which each province has an exact colour of its own, pixel for pixel."""

from typing import NamedTuple

import numpy as np

from marchland.files.importers.feature_collector import first_few
from marchland.files.importers.raster.colour_layers import colour_layers, hex_colour, is_blue
from marchland.files.importers.raster.exact_labels import close_gutters
from marchland.files.importers.raster.pixel_operations import (
    Labels,
    Mask,
    Picture,
    connected_components,
    grow_labels,
    label_boxes,
    label_contacts,
    label_sizes,
    union_find_roots,
)
from marchland.files.importers.raster.province_tables import DEFINITIONS, Province, ProvinceTables
from marchland.files.importers.raster.vectorise import vectorise
from marchland.files.importers.source import ImportSource, Role, Roles, SourceFeature
from marchland.files.size_limits import MAX_REGIONS
from marchland.geometry.array_types import Indices
from marchland.problems import MarchlandError
from marchland.text import pluralise

# Stands for all clear pixels among colours that are 0xRRGGBB.
_CLEAR = 1 << 24
_BLANKS = (0x000000, 0xFFFFFF, _CLEAR)
# With lines between them, a few different colours are as likely to be a painted board.
_FEWEST, _FEWEST_WITH_LINES = 3, 24
_MOST_COLOURS = 5 * MAX_REGIONS
_MUCH_RIM, _MOST_RIM = 0.35, 0.7


class _Colours(NamedTuple):
    """A picture's different colours. Label 0 is unused, and each array is by label."""

    labels: Labels
    values: Indices
    sizes: Indices
    # Of each colour, how many pixels have the same colour on all four sides.
    insides: Indices


def read_provinces(
    pixels: Picture, title: str, roles: Roles, tables: ProvinceTables | None = None
) -> ImportSource | None:
    """Return the provinces in rows of RGBA, or None if the picture is of another kind."""
    if not (colours := _colours(pixels)):
        return None
    labels, values, sizes, insides = colours
    values_by_label = dict(enumerate(values.tolist()[1:], 1))
    known = {
        label: tables.provinces[value]
        for label, value in values_by_label.items()
        if tables and value in tables.provinces
    }
    is_solid = (4 * insides >= sizes) & (sizes > 0)
    is_known = np.isin(np.arange(len(sizes)), list(known))
    if not known or 2 * np.count_nonzero(is_known) < np.count_nonzero(is_solid):
        known, tables = {}, None
    rim = np.bincount(
        np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]]), minlength=len(sizes)
    )
    outer = int(rim.argmax())
    if not known and not _has_a_colour_a_province(colours, is_solid, outer):
        return None
    is_kept = (is_solid | is_known) if known else is_solid | _is_compact(colours)
    if (count := np.count_nonzero(is_kept)) > MAX_REGIONS:
        raise MarchlandError(f"It has {count:,} provinces, and a map at most {MAX_REGIONS:,}.")
    notes = [f"Read the picture as one colour a province{f', by {DEFINITIONS}' if known else ''}."]
    notes += tables.notes if tables else []
    if strays := int(np.count_nonzero(~is_kept & (sizes > 0))):
        labels = grow_labels(np.where(is_kept[labels], labels, 0), sum(labels.shape))
        notes.append(f"Gave lines or specks of {pluralise(strays, 'colour')} to their neighbours.")

    tints = values.astype(">u4").view(np.uint8).reshape(-1, 4)[:, 1:]
    guessed: dict[int, Role] = {
        label: "sea" if label in known and known[label].kind == "sea" else "regions"
        for label in np.flatnonzero(is_kept).tolist()
    }
    guessed |= {label: "nothing" for label in guessed if values[label] == _CLEAR}
    if "sea" not in guessed.values():
        if seas := guessed.keys() & _blue_seas(labels, tints, rim):
            guessed |= dict.fromkeys(seas, "sea")
            notes.append("Took the blue around the land for sea.")
        elif (
            not known
            and outer in guessed
            and values[outer] in _BLANKS
            and rim[outer] > _MUCH_RIM * rim.sum()
        ):
            guessed[outer] = "nothing"
            notes.append("Left out the background around the map.")
    if unknown := [
        hex_colour(tints[label])
        for label in guessed
        if known and label not in known and guessed[label] != "nothing"
    ]:
        notes.append(f"Kept colours that {DEFINITIONS} lacks: {first_few(unknown)}.")
    layers, layer_of = colour_layers(tints, sizes, guessed, roles)
    final = {label: layer.role for label, layer in layer_of.items()}
    if blank := [label for label, role in final.items() if role == "nothing"]:
        labels[np.isin(labels, blank)] = 0
        labels = labels if known or not labels.any() else close_gutters(labels)

    shapes = vectorise(labels, is_exact=True)
    order = sorted(shapes, key=lambda label: known[label].number if label in known else np.inf)
    wraps = bool(tables and (tables.wraps or _runs_across_the_sides(labels)))
    neighbours = _neighbours(labels, order, known, tables, wraps) if tables else {}
    features = []
    for label in order:
        feature = SourceFeature(shapes[label], {"colour": hex_colour(tints[label])})
        feature.kind = "sea" if final[label] == "sea" else "land"
        feature.neighbours = neighbours.get(label)
        if province := known.get(label):
            _describe(feature, province)
        features.append(feature)
    seam = (0, labels.shape[1]) if wraps else None
    return ImportSource(title, features, "y-down", 0, seam, notes, layers=layers)


def _blue_seas(labels: Labels, tints: Picture, rim: Indices) -> list[int]:
    """Return the one blue that holds much of the rim, or the many blues that hold most of it.

    Those include the blues that they reach. A fifth of random colours are blue too, but rarely adjoin.
    """
    is_water, outer = is_blue(tints), int(rim.argmax())
    is_ringed = rim[is_water].sum() > _MOST_RIM * rim.sum() and is_water.mean() < 0.75
    if not is_ringed or np.count_nonzero(rim[is_water]) < 3:
        return [outer] if is_water[outer] and rim[outer] > _MUCH_RIM * rim.sum() else []
    # Turquoise land stands out among seas that are all truly blue.
    is_deep = is_water & (tints[:, 2] > tints[:, 1].astype(int) + 20)
    is_water = is_deep if rim[is_deep].sum() > 0.9 * rim[is_water].sum() else is_water
    first, second, _, _ = label_contacts(labels, np.broadcast_to(False, labels.shape))
    at_sea = is_water[first] & is_water[second]
    bodies = union_find_roots(len(tints), first[at_sea], second[at_sea])
    return np.flatnonzero(np.isin(bodies, bodies[is_water & (rim > 0)])).tolist()


def _describe(feature: SourceFeature, province: Province) -> None:
    word = "Sea" if feature.kind == "sea" else "Province"
    feature.fields["name"] = province.name or f"{word} {province.number}"
    feature.fields["number"] = str(province.number)
    if province.continent:
        feature.fields["continent"] = f"Continent {province.continent}"
    feature.terrain = province.terrain
    if province.kind == "impassable" and feature.kind == "land":
        feature.kind = "impassable"


def _colours(pixels: Picture) -> _Colours | None:
    """Number the colours run by run, which is quick. None if there are too many for provinces."""
    packed = np.ascontiguousarray(pixels).view(">u4")[..., 0]
    flat = packed.view(np.uint32).ravel()
    is_start = np.append(True, flat[1:] != flat[:-1])
    if np.count_nonzero(is_start) > flat.size / 3:
        return None
    starts = np.flatnonzero(is_start)
    runs, lengths = packed.ravel()[starts].astype(np.intp), np.diff(starts, append=flat.size)
    values, run_labels = np.unique(np.where(runs & 255, runs >> 8, _CLEAR), return_inverse=True)
    if len(values) > _MOST_COLOURS:
        return None
    labels = np.repeat(run_labels.astype(np.int32) + 1, lengths).reshape(packed.shape)
    sizes = np.bincount(run_labels + 1, lengths).astype(np.intp)
    is_edge = np.zeros(labels.shape, dtype=bool)
    for here, there in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
        differs = labels[here] != labels[there]
        is_edge[here] |= differs
        is_edge[there] |= differs
    insides = sizes - np.bincount(labels[is_edge], minlength=len(sizes))
    return _Colours(labels, np.append(0, values), sizes, insides)


def _is_compact(colours: _Colours) -> Mask:
    """Select the colours that lie in one place, as a tiny province does and a line does not."""
    boxes = label_boxes(colours.labels)
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    return np.asarray((4 * colours.sizes > areas) & (colours.sizes >= 4))


def _has_a_colour_a_province(colours: _Colours, is_solid: Mask, outer: int) -> bool:
    """Return whether edges are crisp and hardly any colour but `outer` is used in two places."""
    labels, _, sizes, _ = colours
    solid = np.count_nonzero(is_solid)
    thin = np.count_nonzero(~is_solid & ~_is_compact(colours)) - 1
    if solid < (_FEWEST_WITH_LINES if thin else _FEWEST) or thin > 2 + solid / 20:
        return False
    patches = connected_components(labels)
    owners = np.zeros(patches.max() + 1, dtype=np.int32)
    owners[patches] = labels
    largest = np.zeros_like(sizes)
    np.maximum.at(largest, owners, label_sizes(patches))
    boxes = label_boxes(labels)
    is_local = (boxes[:, 2:] - boxes[:, :2]).max(axis=1) < max(labels.shape) / 6
    is_repeated = is_solid & ~is_local & (largest < 0.8 * sizes)
    is_repeated[outer] = False
    return bool(np.count_nonzero(is_repeated) <= solid // 12)


def _runs_across_the_sides(labels: Labels) -> bool:
    """Return whether several provinces leave by one side and come back by the other."""
    is_same = labels[:, 0] == labels[:, -1]
    return bool(is_same.mean() > 0.5 and len(np.unique(labels[is_same, 0])) >= 4)


def _neighbours(
    labels: Labels,
    order: list[int],
    known: dict[int, Province],
    tables: ProvinceTables,
    wraps: bool,
) -> dict[int, list[int]]:
    """Return each label's neighbours as the game has them, as positions in `order`."""
    first, second, _, _ = label_contacts(labels, np.broadcast_to(False, labels.shape))
    pairs = set(zip(first.tolist(), second.tolist(), strict=True))
    if wraps:
        pairs |= set(zip(labels[:, 0].tolist(), labels[:, -1].tolist(), strict=True))
    label_of = {province.number: label for label, province in known.items()}
    crossings, barriers = (
        {(label_of.get(a, 0), label_of.get(b, 0)) for a, b in stated}
        for stated in (tables.crossings, tables.barriers)
    )
    position = {label: index for index, label in enumerate(order)}
    neighbours: dict[int, set[int]] = {label: set() for label in order}
    for a, b in pairs | crossings:
        if a != b and a in position and b in position and not {(a, b), (b, a)} & barriers:
            neighbours[a].add(position[b])
            neighbours[b].add(position[a])
    return {label: sorted(near) for label, near in neighbours.items()}
