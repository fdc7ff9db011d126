import pytest
import shapely
from shapely import box

from marchland.geometry.edits import draw_cut_merge
from marchland.geometry.edits.pieces import finish_edit
from marchland.geometry.repair.coverage_repair import is_coverage
from marchland.geometry.shapes import as_array, canonical
from marchland.problems import EditError

PAIR = [canonical(box(0, 0, 100, 100)), canonical(box(100, 0, 200, 100))]


def corners(*bounds):
    return list(box(*bounds).exterior.coords)[:-1]


def areas(pieces):
    return {index: [round(piece.area, 2) for piece in parts] for index, parts in pieces.items()}


def applied(shapes, pieces):
    after = {index: [shape] for index, shape in enumerate(shapes)} | pieces
    return as_array(piece for parts in after.values() for piece in parts)


def test_a_drawn_outline_is_rounded_to_the_grid():
    pieces = draw_cut_merge.draw([], corners(0.004, 0, 10.006, 10))
    assert pieces == {0: [canonical(box(0, 0, 10.01, 10))]}


def test_an_outline_over_a_neighbour_is_clipped_to_it():
    pieces = draw_cut_merge.draw(PAIR, corners(150, 20, 260, 80))
    assert areas(pieces) == {1: [10000], 2: [3600]}
    assert is_coverage(applied(PAIR, pieces))


def test_an_outline_with_no_free_ground_is_carved_out():
    pieces = draw_cut_merge.draw(PAIR, corners(80, 20, 130, 40))
    assert areas(pieces) == {0: [9600], 1: [9400], 2: [1000]}


def test_both_halves_of_a_bow_tie_are_kept():
    assert areas(draw_cut_merge.draw([], [(0, 0), (20, 20), (20, 0), (0, 20)])) == {0: [200]}


@pytest.mark.parametrize(
    ("outline", "reason"),
    [
        ([(0, 0), (5, 5)], "encloses nothing"),
        ([(0, 0), (5, 5), (9, 9)], "encloses nothing"),
        (corners(0, 0, 100, 100), "swallow"),
        (corners(0, 0, 1e9, 100), "beyond the edge"),
        ([(0, 0), (float("nan"), 5), (9, 0)], "beyond the edge"),
    ],
)
def test_an_outline_is_refused_with_its_reason(outline, reason):
    with pytest.raises(EditError, match=reason):
        draw_cut_merge.draw(PAIR, outline)


def test_a_cut_gives_the_largest_piece_first_and_the_neighbour_its_new_vertex():
    pieces = draw_cut_merge.cut(PAIR, [(-5, 30), (105, 30)])
    assert areas(pieces) == {0: [7000, 3000], 1: [10000]}
    assert (100, 30) in pieces[1][0].exterior.coords


def test_a_cut_can_be_kept_to_some_shapes():
    pieces = draw_cut_merge.cut(PAIR, [(-5, 30), (205, 30)], only={1})
    assert areas(pieces) == {0: [10000], 1: [7000, 3000]}


def test_a_corner_clipped_by_an_overshoot_stays_whole():
    pieces = draw_cut_merge.cut(PAIR, [(-5, 50), (100, 5), (110, -5)])
    assert [len(pieces[index]) for index in (0, 1)] == [2, 1]


def test_an_island_goes_to_the_nearest_piece():
    shape = canonical(shapely.MultiPolygon([box(0, 0, 100, 100), box(0, 110, 10, 120)]))
    assert areas(draw_cut_merge.cut([shape], [(-5, 70), (105, 70)])) == {0: [7000, 3100]}


@pytest.mark.parametrize("stroke", [[(5, 5)], [(-5, 50), (50, 50)], [(100, -5), (100, 105)]])
def test_a_line_that_divides_nothing_is_refused(stroke):
    with pytest.raises(EditError):
        draw_cut_merge.cut(PAIR, stroke)


def test_merging_keeps_the_vertices_that_neighbours_share():
    pieces = draw_cut_merge.merge(PAIR, [1, 0])
    assert areas(pieces) == {0: [], 1: [20000]}
    assert (100, 0) in pieces[1][0].exterior.coords


def test_removing_touches_nothing_else():
    assert draw_cut_merge.remove(PAIR, [0]) == {0: []}


def test_an_edit_that_is_no_coverage_is_refused():
    with pytest.raises(EditError, match="too close"):
        finish_edit(as_array(PAIR), {2: [canonical(box(150, 50, 250, 150))]})


def test_a_region_as_thin_as_a_hairline_is_refused():
    with pytest.raises(EditError, match="too thin"):
        draw_cut_merge.draw(PAIR, corners(10, 50, 90, 50.01))


def test_a_hairline_gap_is_closed_without_moving_distant_vertices():
    distant = canonical(shapely.Polygon([(500, 0), (500.01, 0), (600, 50), (500, 100)]))
    shapes = [*PAIR, distant]
    pieces = draw_cut_merge.draw(shapes, corners(200.01, 20, 300, 80))
    assert set(pieces) == {1, 3}
    assert pieces[1][0].intersection(pieces[3][0]).length == 60
