"""Maps and checks for tests of the automatic shape operations."""

from functools import cache

import shapely

from marchland.files.storage import load
from marchland.geometry.repair.coverage_repair import is_coverage, repair_coverage
from marchland.geometry.shapes import GRID, as_array, canonical
from marchland.mapping.edits.region_edits import draw_region
from marchland.mapping.model import Map, Region

_CLICKED = (
    [(100, 100), (300, 60), (380, 200), (300, 340), (120, 300)],
    [(280, 80), (520, 90), (600, 230), (470, 330), (300, 250)],
    [(200, 280), (480, 280), (520, 460), (330, 520), (180, 450)],
    [(650, 380), (730, 360), (760, 450), (670, 470)],
)


@cache
def europe():
    return load("europe").content


def clicked(scale=1, offset=0):
    """Three regions that meet at a point, and an island."""
    map_ = Map()
    for outline in _CLICKED:
        map_ = draw_region(map_, [(x * scale + offset, y * scale + offset) for x, y in outline]).map
    return map_


def map_of(**shapes):
    regions = (
        Region(id=id_, points=17, shape=canonical(shapely.set_precision(shape, GRID)))
        for id_, shape in shapes.items()
    )
    return Map(regions=tuple(regions))


def sound(map_):
    """`map_`, having checked that it is a coverage which reading would leave alone."""
    assert is_coverage(as_array(map_.shapes))
    assert all(a is b for a, b in zip(repair_coverage(map_.shapes), map_.shapes, strict=True))
    return map_


def made_shapes(edit):
    regions = sound(edit.map).by_id
    return [regions[id_].shape for id_ in edit.made]
