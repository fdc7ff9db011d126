"""The quick ways with a coverage must agree with the slow ones."""

from random import Random

import pytest
import shapely

from marchland.files.storage import load
from marchland.geometry.repair.coverage_check import is_clearly_coverage
from marchland.geometry.repair.coverage_repair import HAIRLINE
from marchland.geometry.shapes import as_array, canonical
from marchland.geometry.topology.adjacency import bordering_pairs
from marchland.geometry.topology.border_index import BorderIndex, border_index
from marchland.mapping.edits import region_edits
from marchland.problems import EditError


def described(borders):
    points, owner, other, *_ = borders.border_lines
    return [line.tolist() for line in points], owner.tolist(), other.tolist()


def test_borders_that_follow_edits_equal_those_worked_out_anew():
    map_, random = load("world").content, Random(1)
    borders, made = BorderIndex(map_.shapes, map_.seam), 0
    for step in range(16):
        region = random.choice(map_.regions)
        (x, y), room = region.anchor
        square = [(x, y), (x + 3 * room, y), (x + 3 * room, y + room), (x, y + room)]
        try:
            map_ = [
                lambda m, r=region: region_edits.delete_regions(m, [r.id]),
                lambda m, r=region: region_edits.merge_regions(m, [r.id, *m.neighbours[r.id][:1]]),
                lambda m, square=square: region_edits.draw_region(m, square),
                lambda m, x=x, y=y: region_edits.cut_regions(m, [(x - 200, y), (x + 200, y + 9)]),
            ][step % 4](map_).map
        except EditError:
            continue
        borders, made = BorderIndex(map_.shapes, map_.seam, borders), made + 1
        assert described(borders) == described(BorderIndex(map_.shapes, map_.seam))
        assert set(map(tuple, borders.pairs.tolist())) == bordering_pairs(map_.shapes, map_.seam)
    assert made > 10


def test_shapes_said_to_fit_are_a_coverage():
    random, verdicts = Random(0), []
    for _ in range(1500):
        corners = [
            [(random.randint(0, 4), random.randint(0, 4)) for _ in range(random.choice((3, 3, 4)))]
            for _ in range(2)
        ]
        shapes = [shapely.Polygon(ring) for ring in corners]
        if all(shape.is_valid for shape in shapes):
            shapes = as_array(map(canonical, shapely.remove_repeated_points(shapes)))
            verdicts.append(is_clearly_coverage(shapes, HAIRLINE))
            assert verdicts[-1] == shapely.coverage_is_valid(shapes), corners
    assert 50 < sum(verdicts) < len(verdicts) - 50


@pytest.mark.parametrize(
    "intruder",
    [
        shapely.box(2, 2, 4, 4),
        shapely.box(8, 2, 12, 4),
        shapely.box(0, 0, 10, 10),
        shapely.box(-5, -5, 30, 30),
        shapely.box(20.01, 2, 25, 4),
        shapely.Polygon([(10, 0), (12, 5), (10, 10), (8, 5)]),
    ],
)
def test_a_shape_over_others_or_a_hair_beside_them_does_not_pass(intruder):
    pair = [shapely.box(0, 0, 10, 10), shapely.box(10, 0, 20, 10)]
    assert is_clearly_coverage(as_array(pair), HAIRLINE)
    assert not is_clearly_coverage(as_array(map(canonical, [*pair, intruder])), HAIRLINE)


def test_a_look_at_a_part_of_a_large_map_keeps_the_index_of_the_whole():
    shapes = [shapely.box(x, y, x + 1, y + 1) for x in range(20) for y in range(20)]
    whole = border_index(shapes, None)
    border_index(shapes[:40], None)
    assert border_index(shapes, None) is whole
