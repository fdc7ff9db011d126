"""What a map takes over from the one before must be what it would work out itself."""

import numpy as np
import shapely
from msgspec.structs import replace

from marchland.mapping.edits import region_edits
from marchland.mapping.model import Link, Map, Region
from tests.builders import grid_map


def test_a_large_map_is_measured_anew_where_an_edit_changed_it():
    cells = [
        shapely.box(x, y, x + 10, y + 10) for x in range(0, 400, 10) for y in range(0, 300, 10)
    ]
    map_ = Map(regions=tuple(Region(id=f"r{n}", shape=it) for n, it in enumerate(cells)))
    for edit in (
        lambda it: region_edits.cut_regions(it, [(-1, 13), (21, 14)]),
        lambda it: region_edits.merge_regions(it, ["r40", "r41"]),
        lambda it: region_edits.draw_region(it, [(395, 5), (450, 5), (450, 50)]),
        lambda it: region_edits.delete_regions(it, ["r0"]),
    ):
        map_ = edit(map_).map
        assert np.array_equal(map_.areas, shapely.area(map_.shapes))
        assert np.array_equal(map_.measures.vertices, shapely.get_num_coordinates(map_.shapes))
        assert map_.bounds == tuple(shapely.total_bounds(map_.shapes))


def test_changed_regions_show_in_the_lookups_and_leave_the_old_map_alone():
    before = replace(grid_map("a b c"), links=(Link(between=("a", "c")),), blocked=(("a", "b"),))
    after = region_edits.change_regions(before, {"b": {"kind": "sea"}, "gone": {}}).map
    assert after.by_id == {region.id: region for region in after.regions}
    assert (before.is_land.tolist(), after.is_land.tolist()) == ([True] * 3, [True, False, True])
    assert {id_: after.neighbours_of(id_) for id_ in "abc"} == after.neighbours
