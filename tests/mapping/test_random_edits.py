"""No sequence of edits breaks a map."""

import math
from random import Random

import pytest

from marchland.files.storage import load_text
from marchland.files.writing import to_yaml
from marchland.geometry.joining import is_coverage
from marchland.geometry.shapes import GRID, as_array
from marchland.mapping.edits import cut_regions, delete_regions, draw_region, merge_regions
from marchland.mapping.model import Map
from marchland.problems import EditError


def outline(random):
    x, y, turns = random.uniform(0, 400), random.uniform(0, 400), random.randint(3, 12)
    radii = [random.uniform(30, 120) for _ in range(turns)]
    angles = [math.tau * turn / turns for turn in range(turns)]
    return [(x + r * math.cos(a), y + r * math.sin(a)) for r, a in zip(radii, angles, strict=True)]


def area(map_):
    return sum(shape.area for shape in map_.shapes)


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_keep_the_map_whole(seed):
    random, map_, history = Random(seed), Map(), []
    for _ in range(40):
        ids = random.sample(list(map_.by_id), min(2, len(map_.regions)))
        edit, argument = random.choice(
            [(draw_region, outline(random)), (cut_regions, outline(random)[:3])] * 2
            + [(merge_regions, ids), (delete_regions, ids[:1])]
        )
        try:
            after = edit(map_, argument).map
        except EditError:
            continue
        assert is_coverage(as_array(after.shapes))
        if edit in (cut_regions, merge_regions):
            rounding = GRID * sum(shape.length for shape in set(map_.shapes) - set(after.shapes))
            assert area(after) == pytest.approx(area(map_), abs=rounding)
        map_ = after
        history.append((map_, to_yaml(map_)))
        assert load_text(history[-1][1], "map").content == map_
    assert len(history) > 20
    assert all(to_yaml(earlier) == text for earlier, text in history)
