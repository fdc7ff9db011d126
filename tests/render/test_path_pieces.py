from itertools import product

import shapely

from marchland.render.path_pieces import holds_point, pieces_in


def test_the_pieces_of_an_archipelago_hold_its_islands_and_not_their_lakes():
    centres = [shapely.Point(x, y) for x, y in product(range(0, 600, 100), repeat=2)]
    shape = shapely.MultiPolygon([it.buffer(40) - it.buffer(20) for it in centres])
    every = pieces_in(shape, shape.bounds)
    assert sum(it.elementCount() for it in every) == shapely.get_num_coordinates(shape)
    assert len(pieces_in(shape, (0, 0, 1, 1))) == 1 < len(every)
    for x, y in product(range(-45, 560, 29), repeat=2):
        assert holds_point(shape, x, y) == shapely.contains_xy(shape, x, y)
