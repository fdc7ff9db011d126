import numpy as np
import pytest
import shapely
from msgspec import structs

from marchland.mapping.model import Map, Region
from marchland.render.nature.coastline import Coastline
from marchland.render.nature.hill_shade import SIDE, hill_shade
from tests.render.nature.test_nature_layers import ALPS, georeference_of, shipped

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("name", ["usa", "world"])
def test_the_mask_is_the_land(name):
    map_, side, pixels = shipped(name), 900.0, 32
    coastline, is_dry = Coastline(map_), np.array([not it.is_water for it in map_.regions])
    for column, row in np.ndindex(5, 3):
        y, x = (np.indices((pixels, pixels)).reshape(2, -1) + 0.5) / pixels
        points = shapely.points((x + column) * side, (y + row) * side)
        found, regions = map_.tree.query(points, predicate="intersects")
        is_land = np.isin(np.arange(len(points)), found[is_dry[regions]])
        assert (coastline.land_mask(side, pixels, column, row).ravel() != is_land).sum() <= 1


def test_lines_are_cut_at_lakes_and_open_edges():
    lake = Region(id="lake", shape=shapely.box(4, 4, 6, 6), kind="sea")
    land = structs.replace(lake, id="land", kind="land", shape=shapely.box(0, 0, 9, 9) - lake.shape)
    lines = [np.array([(1.0, y), (x, y)]) for x, y in ((20, 5), (3, 1), (3, 20))]
    parts = Coastline(Map(regions=(land, lake))).parts_on_land(lines)
    spans = [[part[:, 0].tolist() for part in each] for each in parts]
    assert spans == [[[1, 4], [6, 9]], [[1, 3]], []]


@pytest.mark.parametrize("side", [32.0, 256.0, 2048.0])
def test_the_shade_of_a_place_does_not_depend_on_the_land_elsewhere(side):
    georeference = georeference_of(shipped("world"))
    column, row = (georeference.to_map(np.array([ALPS]))[0] // side).astype(int).tolist()
    everywhere = np.ones((SIDE, SIDE), bool)
    corner = everywhere.copy()
    corner[:70], corner[:, :100] = False, False
    whole, part = (hill_shade(georeference, side, column, row, it) for it in (everywhere, corner))
    assert part[corner].std() > 1
    assert np.array_equal(whole[corner], part[corner])
