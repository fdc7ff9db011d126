"""Finds the signs that an imported map is not what its file shows, and says what to try."""

from typing import NamedTuple

import numpy as np
import shapely

from marchland.files.importers.corrections import has_own_name
from marchland.files.importers.source import ImportSource
from marchland.mapping.model import Map, Region
from marchland.text import pluralise, quote_text

# Of the area of the region in which a typical point of the land lies.
_TINY = 0.01
_LEAST_COUNTED = 8
_OTHER_LAYERS = (
    "Try taking another layer as regions.",
    "See its layers with --list, and choose others with --layer.",
)


class Doubt(NamedTuple):
    """What looks wrong, and what to try in the dialog and with the command."""

    finding: str
    in_dialog: str = ""
    with_command: str = ""


def find_doubts(map_: Map, source: ImportSource, overlapped: int) -> list[Doubt]:
    """Return the reader's doubts, and those that the map itself raises.

    `overlapped` counts the features that lost ground to others. A file that says who borders whom,
    or that is on the Earth, means its odd regions.
    """
    doubts = [Doubt(text) for text in source.doubts]
    remedy = _OTHER_LAYERS if len(source.layers) > 1 else ("", "")
    land = [region for region in map_.regions if region.kind == "land"]
    if source.unused_share > 0.5:
        share = f"{source.unused_share:.0%}"
        doubts.append(Doubt(f"Most of the drawing ({share}) is in no region.", *remedy))
    if not land:
        return [*doubts, Doubt("It has no land.", "Click areas with Sea or land.", "Try --sea.")]
    if overlapped >= max(4, len(source.features) / 3):
        finding = f"{overlapped:,} of its {len(source.features):,} shapes lie under others."
        doubts.append(Doubt(f"{finding} It may show the same ground twice.", *remedy))
    is_stated = any(feature.neighbours is not None for feature in source.features)
    if source.recorded or is_stated or source.space == "degrees":
        return doubts
    if len(land) == 1:
        hint = remedy if remedy[0] else ("Its borders may have gaps.",) * 2
        doubts.append(Doubt("All the land is one region.", *hint))
    elif len(land) >= 4 and sum(bool(map_.neighbours[it.id]) for it in land) < len(land) / 4:
        finding = "Hardly any regions touch, so they may be dots or letters."
        doubts.append(Doubt(finding, *remedy))
    doubts += _tiny_regions(land, remedy) or _nameless_regions(land, remedy)
    return [*doubts, *(_surrounding_region(map_, land) or _enclosed_regions(map_, land, remedy))]


def _tiny_regions(land: list[Region], remedy: tuple[str, str]) -> list[Doubt]:
    areas = np.sort([region.shape.area for region in land])
    typical = areas[np.searchsorted(areas.cumsum(), areas.sum() / 2)]
    tiny = [it for it in land if it.shape.area < _TINY * typical and not has_own_name(it)]
    if len(tiny) < max(4, len(land) / 4):
        return []
    return [
        Doubt(
            f"{len(tiny):,} of {pluralise(len(land), 'region')} are tiny and have no name.",
            f"They may be dots, letters or islets. {remedy[0] or 'Merge or drop them.'}",
            f"They may be dots, letters or islets. {remedy[1] or 'Try --merge or --drop.'}",
        )
    ]


def _nameless_regions(land: list[Region], remedy: tuple[str, str]) -> list[Doubt]:
    count = sum(not has_own_name(region) for region in land)
    if not max(4, len(land) / 8) <= count <= len(land) / 2:
        return []
    return [
        Doubt(
            f"{count:,} of {pluralise(len(land), 'region')} have no name, although the others have.",
            f"They may be islands or ornaments. Merge or drop them. {remedy[0]}".strip(),
            f"They may be islands or ornaments. Try --merge or --drop. {remedy[1]}".strip(),
        )
    ]


def _enclosed_regions(map_: Map, land: list[Region], remedy: tuple[str, str]) -> list[Doubt]:
    def is_enclosed(region: Region) -> bool:
        around = [map_.by_id[id_] for id_ in map_.neighbours[region.id]]
        if len(around) != 1 or around[0].kind != "land":
            return False
        outlines = shapely.get_exterior_ring(shapely.get_parts(around[0].shape))
        return bool(shapely.contains_xy(shapely.polygons(outlines), *region.anchor.point).any())

    count = sum(map(is_enclosed, land))
    if count < max(4, len(land) / 8):
        return []
    return [
        Doubt(f"{count:,} regions lie inside others, so they may be shading or marks.", *remedy)
    ]


def _surrounding_region(map_: Map, land: list[Region]) -> list[Doubt]:
    region = max(land, key=lambda it: len(map_.neighbours[it.id]))
    count, others = len(map_.neighbours[region.id]), len(map_.regions) - 1
    is_large = region.shape.area > sum(it.shape.area for it in land) / 4
    if others < _LEAST_COUNTED or count < others / 2 or not is_large:
        return []
    name = quote_text(region.title)
    return [
        Doubt(
            f"{name} borders {count:,} of the {others:,} other regions.",
            "If it is the sea or a background, make it sea or drop it.",
            "If it is the sea or a background, name it after --make-sea or --drop.",
        )
    ]
