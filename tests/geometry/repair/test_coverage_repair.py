import pytest
from shapely import box

from marchland.geometry.repair.coverage_repair import is_coverage, overlaps_in, repair_coverage
from marchland.geometry.shapes import as_array
from marchland.geometry.topology.adjacency import bordering_pairs

WEST = box(0, 0, 100, 100)


@pytest.mark.parametrize(
    "other", [box(100, 20, 200, 80), box(90, 0, 200, 100), box(100.001, 0, 200, 100)]
)
def test_unshared_vertices_overlaps_and_points_off_the_grid_are_no_coverage(other):
    assert not is_coverage(as_array([WEST, other]))


@pytest.mark.parametrize("left", [99.99, 100, 100.01])
def test_borders_within_a_hairline_are_joined(left):
    shapes = repair_coverage([WEST, box(left, 20, 200, 80)])
    assert is_coverage(as_array(shapes))
    assert bordering_pairs(shapes) == {(0, 1)}


def test_a_wider_gap_is_left_alone():
    east = box(100.02, 0, 200, 100)
    west_after, east_after = repair_coverage([WEST, east])
    assert west_after is WEST
    assert east_after is east


def test_only_overlaps_wider_than_a_hairline_are_reported():
    shapes = [WEST, box(90, 0, 200, 100), box(199.99, 0, 300, 100)]
    assert overlaps_in(shapes) == [(0, 1, pytest.approx((95, 50)))]
