"""Outlines and measures for tests of shape edits."""

import shapely
from msgspec.structs import replace

from marchland.geometry.repair.coverage_repair import is_coverage
from marchland.geometry.shapes import as_array
from marchland.mapping.model import Wrap
from tests.builders import grid_map


def corners(*bounds):
    return list(shapely.box(*bounds).exterior.coords)[:-1]


def areas(edit):
    """By region id, having checked that the edited map is a coverage."""
    assert is_coverage(as_array(edit.map.shapes))
    return {region.id: round(region.shape.area) for region in edit.map.regions}


def wrapping(*rows):
    return replace(grid_map(*rows), wrap=Wrap(left=0, right=100 * len(rows[0].split())))
