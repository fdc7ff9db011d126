"""Finds the regions in a picture of outlines or of flat colours."""

from typing import NamedTuple

import numpy as np
import shapely

from marchland.files.importers.raster.colour_layers import colour_layers, hex_colour
from marchland.files.importers.raster.painted.find_areas import label_areas, median_colours
from marchland.files.importers.raster.painted.find_background import find_background
from marchland.files.importers.raster.painted.find_legend import find_legend
from marchland.files.importers.raster.painted.find_lines import PictureLines, find_border_lines
from marchland.files.importers.raster.painted.find_marks import without_dots
from marchland.files.importers.raster.painted.find_sea import (
    SeaRoutes,
    find_routes,
    find_sea,
    has_own_ink_at_sea,
    is_grid_at_sea,
)
from marchland.files.importers.raster.painted.islands import join_nameless_islands, with_islets
from marchland.files.importers.raster.pixel_operations import (
    Labels,
    Mask,
    Picture,
    dilate,
    grow_labels,
    label_contacts,
    label_sizes,
    reduced,
    union_find_roots,
)
from marchland.files.importers.raster.printed_names import has_printed_names
from marchland.files.importers.raster.vectorise import vectorise
from marchland.files.importers.source import (
    FieldChoices,
    ImportSource,
    Role,
    Roles,
    SourceFeature,
    SourceLayer,
    SourceSite,
    SourceZone,
)
from marchland.geometry.array_types import Floats
from marchland.problems import MarchlandError
from marchland.text import pluralise

_SMALLEST, _LONGEST_SIDE = 8, 2600
_ROUTES, _DOTS = "Lines across the sea", "Dots"
_DOT_ROLES: tuple[Role, ...] = ("sites", "regions", "nothing")
_ROUTE_ROLES: tuple[Role, ...] = ("routes", "sea", "nothing")
_TEXTURED = (
    "The picture is shaded or textured, which hides some borders and looks like others. Compare"
    " the result with it. If much is wrong, trace the picture instead."
)
_NO_AREAS = (
    "No areas were found in the picture. It needs closed dark outlines on a light ground, "
    "or flat colours."
)


class _Areas(NamedTuple):
    """A picture's areas. All but `labels` are by label, and an area that is none of these is land."""

    labels: Labels
    tints: Picture
    is_blank: Mask
    is_legend: Mask
    is_sea: Mask


def read_raster(pixels: Picture, title: str, roles: Roles | None = None) -> ImportSource:
    """Find the regions in `pixels`, which are rows of RGBA."""
    roles = roles or {}
    smaller = reduced(pixels, _LONGEST_SIDE)
    if min(smaller.shape[:2]) < _SMALLEST:
        raise MarchlandError("The picture is too small to hold a map.")
    lines = find_border_lines(smaller)
    source = ImportSource(title, [], "y-down", tolerance=0, suggested=FieldChoices())
    source.notes.append(
        f"Read the picture as {'outlines' if lines.is_outline else 'flat colours'}."
    )
    if not lines.is_outline and lines.contrast > 8 and lines.mask.mean() > 0.2:
        source.doubts.append(_TEXTURED)
    areas = _find_areas(lines, source.notes)
    scale = np.divide(pixels.shape[1::-1], areas.labels.shape[::-1])
    areas, dot_layers = _with_sites(areas, roles, scale, source)
    sizes = label_sizes(areas.labels)
    guessed: dict[int, Role] = dict.fromkeys(np.flatnonzero(sizes).tolist(), "regions")
    set_apart = {}
    for label in guessed:
        if areas.is_blank[label] or areas.is_legend[label]:
            guessed[label] = "nothing"
            set_apart[label] = "Legend" if areas.is_legend[label] else "Background"
        elif areas.is_sea[label]:
            guessed[label] = "sea"
    source.layers, layer_of = colour_layers(
        areas.tints, sizes, guessed, roles, lines.contrast + 8, set_apart
    )
    source.layers += dot_layers
    final = {label: layer.role for label, layer in layer_of.items()}
    labels = _with_routes(areas, lines, final, roles, scale, source)
    is_gone, is_sea = (
        np.isin(np.arange(len(sizes)), [label for label in final if final[label] == role])
        for role in ("nothing", "sea")
    )
    land = np.where((is_gone | is_sea)[labels], 0, labels)
    source.art_has_names = has_printed_names(land, lines.colours)
    # The sea goes on under a legend.
    is_hole = (is_gone & areas.is_legend[: len(sizes)])[labels]
    filled = grow_labels(np.where(is_sea[labels], labels, 0), sum(labels.shape), barrier=~is_hole)
    for label, shape in vectorise(np.where(is_gone[labels], filled, labels)).items():
        # A main colour goes by its layer's name, which is the same for all its shades.
        layer, own = layer_of[label], hex_colour(areas.tints[label])
        colour = layer.name if layer.colour else own
        source.features.append(
            SourceFeature(
                shapely.transform(shape, lambda points: points * scale),
                {} if lines.is_outline or is_sea[label] else {"colour": colour},
                kind="sea" if is_sea[label] else "land",
            )
        )
        source.zones[colour] = SourceZone(colour=layer.colour or own)
    if not source.features and not roles:
        raise MarchlandError(_NO_AREAS)
    return source


def _find_areas(lines: PictureLines, notes: list[str]) -> _Areas:
    if lines.mask.mean() > 0.6:
        raise MarchlandError(_NO_AREAS)
    labels, specks = label_areas(lines)
    if labels.min() == labels.max():
        raise MarchlandError(_NO_AREAS)
    tints = median_colours(labels, lines.colours)
    is_blank, rim = find_background(labels, tints, lines)
    is_sea = is_legend = np.zeros_like(is_blank)
    if not lines.is_outline:
        is_map = ~is_blank & (label_sizes(labels) > 0)
        is_sea = find_sea(labels, tints, is_map, rim, lines.contrast + 8)
        is_legend = find_legend(labels, tints, is_map & ~is_sea, lines)
        is_land = is_map & ~is_sea & ~is_legend
        # Where there is a sea, the background holds captions and no islands.
        is_print = is_legend | (is_blank & is_sea.any())
        by_print = dilate(is_print[labels], max(labels.shape) // 50 if is_legend.any() else 0)
        islets = np.where(by_print, labels, with_islets(labels, tints, is_land, lines))
        joined = join_nameless_islands(labels, tints, is_land, lines)
        labels = np.append(joined, np.arange(len(joined), islets.max() + 1, dtype=np.int32))[islets]
        tints = np.vstack([tints, median_colours(labels, lines.colours)[len(tints) :]])
    if is_blank.any():
        notes.append("Left out the background around the map.")
    if is_legend.any():
        notes.append("Left out the legend.")
    if is_sea.any():
        notes.append("Took the blue around the land for sea.")
    if specks:
        what = pluralise(specks, "speck or piece of lettering", "specks or pieces of lettering")
        notes.append(f"Gave {what} to the areas around them.")
    masks = (np.pad(each, (0, len(tints) - len(each))) for each in (is_blank, is_legend, is_sea))
    return _Areas(labels, tints, *masks)


def _with_sites(
    areas: _Areas, roles: Roles, scale: Floats, source: ImportSource
) -> tuple[_Areas, list[SourceLayer]]:
    """Add any dots on the land to `source`. Return the areas without them, and their layer."""
    count = int(areas.labels.max()) + 1
    is_land = ~(areas.is_blank | areas.is_legend | areas.is_sea)[:count]
    labels, centres = without_dots(areas.labels, areas.tints, is_land)
    if not len(centres):
        return areas, []
    role = roles[_DOTS] if roles.get(_DOTS) in _DOT_ROLES else "sites"
    if role == "sites":
        source.sites = [SourceSite((x, y)) for x, y in (centres * scale).tolist()]
    layer = SourceLayer(_DOTS, role, _DOT_ROLES, pluralise(len(centres), "dot"))
    return areas if role == "regions" else areas._replace(labels=labels), [layer]


def _with_routes(
    areas: _Areas,
    lines: PictureLines,
    final: dict[int, Role],
    roles: Roles,
    scale: Floats,
    source: ImportSource,
) -> Labels:
    """Add any routes across the sea to `source`, and return labels in which they divide no sea."""
    labels, is_sea = areas.labels, areas.is_sea
    first, second, _, _ = label_contacts(labels, np.broadcast_to(False, labels.shape))
    at_sea = is_sea[first] & is_sea[second]
    if not at_sea.any():
        return labels
    shapes = vectorise(np.where((areas.is_blank | areas.is_legend)[labels], 0, labels))
    is_grid = is_grid_at_sea(labels, is_sea)
    routes = find_routes(shapes, is_sea, labels.shape[1]) or SeaRoutes([], False, False)
    if not routes.ends and not is_grid:
        return labels
    is_sure = routes.is_likely and has_own_ink_at_sea(labels, areas.tints, is_sea, lines)
    guess: Role = "nothing" if is_grid else "routes" if is_sure else "sea"
    role = roles[_ROUTES] if roles.get(_ROUTES) in _ROUTE_ROLES else guess
    contents = "a grid" if is_grid else pluralise(len(routes.ends), "line")
    source.layers.append(SourceLayer(_ROUTES, role, _ROUTE_ROLES, contents))
    if role == "routes" and routes.ends:
        source.routes = [(tuple(a), tuple(b)) for a, b in (routes.ends * scale).tolist()]
        source.seam = (0, round(labels.shape[1] * scale[0])) if routes.wraps else None
    at_sea &= [final[a] == final[b] for a, b in zip(first.tolist(), second.tolist(), strict=True)]
    at_sea &= role != "sea"
    return union_find_roots(len(is_sea), first[at_sea], second[at_sea])[labels]
