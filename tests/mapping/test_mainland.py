from marchland.mapping.mainland import mainland_bounds
from tests.builders import grid_map


def test_only_small_and_far_land_is_left_out_of_the_mainland():
    assert mainland_bounds(grid_map("a b . . . . e", "c d . . . . .")) == (0, 0, 200, 200)
    assert mainland_bounds(grid_map("a b . . . . e", "c d . . . . f")) is None
    assert mainland_bounds(grid_map("a b c d e f . g")) is None
