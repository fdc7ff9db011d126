import pytest
import shapely

from marchland.mapping.edits.draw_land_and_sea import carve_land
from marchland.mapping.edits.region_edits import cut_regions, draw_region
from marchland.mapping.edits.vertices import delete_vertex, insert_vertex, move_vertex, pull_vertex
from marchland.mapping.model import Map
from marchland.problems import EditError
from tests.builders import grid_map
from tests.mapping.edit_helpers import areas, corners, wrapping

FOUR = grid_map("a b . e", "c d")


def test_a_junction_moves_for_all_its_regions():
    edit = move_vertex(FOUR, (100, 100), (120.004, 100))
    assert areas(edit) == {"a": 11000, "b": 9000, "e": 10000, "c": 11000, "d": 9000}
    assert edit.map.by_id["e"] is FOUR.by_id["e"]


def test_a_pulled_point_straightens_the_wiggles_in_its_way():
    hook = [(100, -10), (100, 40), (95, 44), (106, 45), (106, 47), (98, 47), (100, 50), (100, 110)]
    halves = cut_regions(draw_region(Map(), [(0, 0), (200, 0), (200, 100), (0, 100)]).map, hook).map
    with pytest.raises(EditError, match="cross"):
        move_vertex(halves, (100, 50), (112, 42))
    pulled = pull_vertex(halves, (100, 50), (112, 42)).map
    assert pulled.region_at((106, 50)).id == pulled.region_at((10, 50)).id
    assert sum(shape.area for shape in pulled.shapes) == 20_000


def test_a_vertex_put_back_changes_nothing():
    assert move_vertex(FOUR, (100, 100), (100, 100)).map is FOUR


@pytest.mark.parametrize(
    ("old", "new"), [((100, 100), (250, 100)), ((200, 0), (350, 50)), ((200, 0), (450, 50))]
)
def test_borders_may_not_cross(old, new):
    with pytest.raises(EditError, match="cross"):
        move_vertex(FOUR, old, new)


def test_a_border_may_not_jump_over_an_enclave():
    map_ = carve_land(grid_map("a b"), corners(105, 45, 110, 55)).map
    edit, vertex = insert_vertex(map_, (100, 50))
    with pytest.raises(EditError, match="cross"):
        move_vertex(edit.map, vertex, (190, 50))


def test_a_triangle_may_not_turn_inside_out():
    map_ = draw_region(grid_map("a"), [(200, 0), (300, 0), (250, 50)]).map
    with pytest.raises(EditError, match="cross"):
        move_vertex(map_, (250, 50), (250, -50))


@pytest.mark.parametrize(
    ("top", "bottom"),
    [((300, 0), (300, 100)), ((300.01, 20), (299.99, 80)), ((300, 20), (300, 100))],
)
def test_open_vertices_dropped_on_a_border_join_it(top, bottom):
    edit = move_vertex(move_vertex(FOUR, (200, 0), top).map, (200, 100), bottom)
    assert areas(edit)["e"] == 10000
    assert "e" in edit.map.neighbours["b"]


def test_a_vertex_is_inserted_on_both_sides_and_can_be_deleted_again():
    edit, vertex = insert_vertex(FOUR, (97, 33.333))
    assert vertex == (100, 33.33)
    assert shapely.get_num_coordinates(edit.map.shapes).tolist() == [6, 6, 5, 5, 5]
    assert delete_vertex(edit.map, vertex).map == FOUR


def test_what_cannot_be_done_to_a_vertex_says_why():
    with pytest.raises(EditError, match="already"):
        insert_vertex(FOUR, (-5, -5))
    with pytest.raises(EditError, match="Several borders meet"):
        delete_vertex(FOUR, (100, 0))
    with pytest.raises(EditError, match="no border point"):
        move_vertex(FOUR, (50, 50), (60, 60))
    with pytest.raises(EditError, match="three points"):
        delete_vertex(delete_vertex(FOUR, (400, 0)).map, (300, 0))


def test_a_deleted_vertex_may_not_pull_its_border_over_another_region():
    notched = draw_region(grid_map("a"), [(200, 0), (300, 0), (300, 99), (250, 20), (200, 99)]).map
    map_ = draw_region(notched, corners(245, 70, 255, 80)).map
    with pytest.raises(EditError, match="cross"):
        delete_vertex(map_, (250, 20))


def test_a_vertex_on_the_seam_slides_along_it_with_its_twin():
    edit = move_vertex(wrapping("a b", "c d"), (400, 100), (390, 120))
    assert areas(edit) == {"a": 11000, "b": 11000, "c": 9000, "d": 9000}
    assert edit.map.neighbours["a"] == ("b", "c")


def test_a_corner_on_the_seam_cannot_be_deleted():
    with pytest.raises(EditError, match="wraps"):
        delete_vertex(wrapping("a b"), (0, 0))


def test_a_vertex_on_the_seam_is_inserted_and_deleted_at_both_edges():
    map_ = wrapping("a b")
    edit, vertex = insert_vertex(map_, (1, 40))
    assert (200, 40) in edit.map.by_id["b"].shape.exterior.coords
    assert delete_vertex(edit.map, vertex).map == map_


def test_a_vertex_moved_past_the_edge_comes_in_at_the_other():
    edit = move_vertex(wrapping(". . . a ."), (400, 0), (600, 0))
    assert areas(edit) == {"a": 20000}
    assert [part.bounds for part in edit.map.shapes[0].geoms] == [
        (300, 0, 500, 100),
        (0, 0, 100, 50),
    ]
