from shapely import box

from marchland.geometry.shapes import as_array
from marchland.geometry.topology.adjacency import bordering_pairs, segments_of
from marchland.geometry.topology.half_edges import OUTSIDE

SQUARES = [box(0, 0, 1, 1), box(1, 0, 2, 1), box(0, 1, 1, 2), box(1, 1, 2, 2)]


def test_a_corner_is_not_a_border():
    assert bordering_pairs(SQUARES) == {(0, 1), (0, 2), (1, 3), (2, 3)}


def test_each_segment_is_listed_once():
    segments = segments_of(as_array(SQUARES))
    assert (len(segments.ends), (segments.other == OUTSIDE).sum()) == (12, 8)


def test_an_enclave_borders_its_host():
    enclave = box(-1, -1, 1, 1)
    assert bordering_pairs([box(-5, -5, 5, 5).difference(enclave), enclave]) == {(0, 1)}


def test_shapes_meet_across_the_seam_without_sharing_vertices():
    shapes = [box(0, 0, 1, 2), box(9, 1, 10, 1.5), box(9, 2, 10, 3)]
    assert bordering_pairs(shapes) == set()
    assert bordering_pairs(shapes, (0, 10)) == {(0, 1)}


def test_no_shapes_have_no_borders():
    assert bordering_pairs([]) == set()
