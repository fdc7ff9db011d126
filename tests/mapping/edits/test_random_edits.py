"""No sequence of edits breaks a map. `MARCHLAND_EDITS=10000` makes that many in all."""

import os
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
import shapely
from msgspec.structs import replace

from marchland.engine import scenario as scenarios
from marchland.engine.scenario import Player, Scenario
from marchland.files.storage import load, load_text
from marchland.files.yaml.write import to_yaml
from marchland.geometry.repair.coverage_repair import is_coverage
from marchland.geometry.shapes import GRID, as_array, to_grid
from marchland.mapping.checks import broken_references
from marchland.mapping.edits.move_copy_paste import paste
from marchland.mapping.edits.real_borders import paint_provinces, split_along_borders
from marchland.mapping.edits.region_edits import draw_region
from marchland.mapping.model import Link, Map, Site, Wrap
from marchland.problems import EditError
from tests.builders import grid_map
from tests.mapping.edits.random_edits import RandomEditor

EDITS = int(os.environ.get("MARCHLAND_EDITS", "180"))
EDITS_IN_A_RUN = min(50, max(1, EDITS // 6))
STARTS = ["drawn", "wrapping", "europe", "drawn", "wrapping globe", "grid"]
# Europe takes ten times as long as the rest, so long runs come back to it less often.
STARTS += ["drawn", "wrapping", "wrapping globe", "grid"]


def first_map(start, random):
    if start == "europe":
        return load("europe").content
    if start in ("grid", "wrapping globe"):
        map_ = grid_map("a b ~c ~d e", "f ~g ~h ~i j", "~k ~l m ~n ~o", "p q ~r s t")
        return map_ if start == "grid" else replace(map_, wrap=Wrap(left=0, right=500))
    map_ = Map(wrap=Wrap(left=-20.37, right=480.1) if start == "wrapping" else None)
    while len(map_.regions) < 6:
        try:
            map_ = draw_region(map_, RandomEditor(random, map_, (0, 0, 500, 400)).outline()).map
        except EditError:
            continue
    return map_


def numbers_for(index):
    sparse = {"port_trade": index + 3, "debt": -1.25} if index % 2 else {}
    return {"population": (index + 11) / 10, "reserve": 2 + index % 4, "number": index} | sparse


def peopled(map_):
    """A scenario in which sites, labels, links, blocked borders and players all name regions."""
    ids = list(map_.by_id)
    map_ = replace(
        map_,
        regions=tuple(
            replace(r, label=to_grid(r.anchor.point), numbers=numbers_for(n))
            for n, r in enumerate(map_.regions)
        ),
        sites=tuple(
            Site(kind="city", region=r.id, at=to_grid(r.anchor.point)) for r in map_.regions[::2]
        ),
        links=(*map_.links, Link(between=(ids[0], ids[-1]))),
        blocked=((ids[1], ids[2]),),
    )
    players = (
        Player(
            id=f"player-{seat}",
            headquarters=ids[seat],
            homeland=tuple(ids[seat::6]),
            regions=tuple(ids[seat + 3 :: 6]),
            forces={region: {"infantry": 1} for region in ids[seat::3]},
        )
        for seat in range(3)
    )
    return Scenario(map=map_, players=tuple(players))


def check_shapes(before, after, attempt):
    assert is_coverage(as_array(after.shapes))
    if after.wrap and after.bounds:
        assert after.wrap.left <= after.bounds[0] < after.bounds[2] <= after.wrap.right
    gained = shapely.area(after.shapes).sum() - shapely.area(before.shapes).sum()
    rounding = GRID * sum(shape.length for shape in set(before.shapes) ^ set(after.shapes)) + 1e-6
    assert attempt.area in ("more", "any") or gained <= rounding
    assert attempt.area in ("less", "any") or gained >= -rounding
    assert not attempt.keeps_regions or list(after.by_id) == list(before.by_id)
    for region in after.regions:
        old = before.by_id.get(region.id)
        assert region is old or region != old


def check_references(before, edit, scenario):
    assert not list(broken_references(edit.map))
    assert not list(scenarios.broken_references(scenario))
    assert set(edit.made) <= set(edit.map.by_id)
    assert set(before.by_id) - set(edit.map.by_id) <= set(edit.successors)
    for site in edit.map.sites:
        assert edit.map.by_id[site.region].shape.distance(shapely.Point(site.at)) < 1
    if all(edit.successors.values()):
        assert len(edit.map.sites) >= len(before.sites)


def check_real_borders(before, after, attempt):
    """Following real borders loses no point and, unless a region is merged away, no unit."""
    if attempt.edit not in (paint_provinces, split_along_borders):
        return

    def units(scenario):
        return sum(sum(it.values()) for player in scenario.players for it in player.forces.values())

    old, new = (sum(it.points for it in each.map.regions) for each in (before, after))
    assert old <= new <= old + len(after.map.by_id.keys() - before.map.by_id.keys()) + 1
    if before.map.by_id.keys() <= after.map.by_id.keys():
        assert units(after) == units(before)


def check_numbers(before, edit, attempt):
    """Amounts are conserved, except for those of regions that are deleted or pasted."""

    def total(regions, name):
        return sum(Fraction(repr(region.numbers.get(name, 0))) for region in regions)

    kept = [region for region in before.regions if edit.successors.get(region.id) != ()]
    pasted = attempt.arguments[0].regions if attempt.edit is paste else ()
    for name in ("population", "port_trade", "debt"):
        assert total(edit.map.regions, name) == total([*kept, *pasted], name)
    numbered = [region.numbers for region in edit.map.regions if region.numbers]
    assert len({numbers["number"] for numbers in numbered}) == len(numbered)
    assert {numbers["reserve"] for numbers in numbered} <= {2, 3, 4, 5}


@pytest.mark.parametrize("seed", range(EDITS // EDITS_IN_A_RUN))
def test_random_edits_keep_the_map_whole(seed, record_property):
    random = Random(seed)
    scenario = peopled(first_map(STARTS[seed % len(STARTS)], random))
    field = scenario.map.bounds
    history = [(scenario.map, to_yaml(scenario.map))]
    tally = Counter()
    while len(history) <= EDITS_IN_A_RUN:
        before = scenario.map
        attempt = RandomEditor(random, before, field).attempt()
        try:
            edit = attempt.edit(before, *attempt.arguments)
        except EditError:
            tally["refused"] += 1
            assert tally["refused"] < 3 * EDITS_IN_A_RUN + 10
            continue
        tally[attempt.edit.__name__] += 1
        older, scenario = scenario, scenario.after(edit)
        check_real_borders(older, scenario, attempt)
        check_shapes(before, edit.map, attempt)
        check_references(before, edit, scenario)
        check_numbers(before, edit, attempt)
        history.append((edit.map, to_yaml(edit.map)))
        assert load_text(history[-1][1], "map").content == edit.map
    assert all(to_yaml(earlier) == text for earlier, text in history)
    record_property("edits", dict(tally))
