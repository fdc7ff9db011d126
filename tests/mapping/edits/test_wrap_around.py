import pytest

from marchland.geometry.repair.coverage_repair import is_coverage
from marchland.geometry.shapes import as_array
from marchland.mapping.edits.region_edits import draw_region
from marchland.mapping.edits.wrap_around import set_wrap
from marchland.mapping.generators import hex_grid
from marchland.mapping.lint import lint_map
from marchland.mapping.model import Map, Wrap


@pytest.mark.parametrize(("columns", "rows"), [(10, 8), (6, 5), (14, 9), (4, 12)])
def test_hexes_interlock_across_the_seam(columns, rows):
    wrapped = set_wrap(hex_grid(columns, rows), True).map
    assert is_coverage(as_array(wrapped.shapes))
    assert sum(len(others) == 6 for others in wrapped.neighbours.values()) == columns * (rows - 2)
    assert lint_map(wrapped) == []


def test_an_island_gets_room_around_it():
    island = draw_region(Map(), [(0, 50), (50, 0), (100, 50), (50, 100)]).map
    assert set_wrap(island, True).map.wrap == Wrap(left=-10, right=110)
