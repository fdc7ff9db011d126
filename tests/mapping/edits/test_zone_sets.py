"""Zone sets, and that edits, the clipboard and the table keep them."""

from itertools import product

from msgspec.structs import replace

from marchland.engine.scenario import Scenario
from marchland.files.spreadsheet import region_table
from marchland.mapping.edits import zone_sets, zones
from marchland.mapping.edits.move_copy_paste import copy_regions, paste
from marchland.mapping.edits.region_edits import merge_regions
from marchland.render.styles.colour_modes import colour_modes, colouring_for
from tests.builders import grid_map

PLAIN = grid_map("a b c d")


def with_zones(map_, *rows):
    for zone_set, name, regions in rows:
        map_, zone = zones.find_or_add_zone(map_, name, zone_set, in_any_set=False)
        map_ = zones.set_members(map_, zone.id, dict.fromkeys(regions, True)).map
    return map_


MAP = with_zones(
    PLAIN,
    ("Continents", "Asia", "abc"),
    ("Continents", "Australia", "d"),
    ("Countries", "China", "ab"),
    ("Countries", "Australia", "d"),
    ("", "Wet", "ad"),
    ("", "Hot", "d"),
)


def members(map_):
    return {
        (zone.set, zone.title): "".join(it.id for it in map_.regions if zone.id in it.zones)
        for zone in map_.zones
    }


def test_a_region_leaves_the_other_zones_of_a_named_set_only():
    assert zones.put_in_zone(MAP, "d", "china").map.by_id["d"].zones == (
        "australia", "wet", "hot", "china",
    )  # fmt: skip
    assert members(zones.put_in_zone(MAP, "a", "Hot").map)["", "Wet"] == "ad"
    merged = merge_regions(MAP, "cd").map.by_id["c"]
    assert merged.zones == ("asia", "australia-2", "wet", "hot")


def test_a_set_is_renamed_rewarded_and_deleted_as_a_whole():
    renamed = zone_sets.rename_zone_set(MAP, "Countries", "Points").map
    assert list(colour_modes(renamed).values())[1:4] == [
        "Continents",
        "Points zones",
        "Other zones",
    ]
    paid = zone_sets.set_bonuses(MAP, "Continents", {"asia": 3, "china": 2}).map
    assert {zone.id: zone.bonus for zone in paid.zones if zone.bonus} == {"asia": 3}
    assert zone_sets.remove_zone_set(MAP, "Countries").map.by_id["a"].zones == ("asia", "wet")


def test_a_set_is_coloured_without_clashes_and_shown_alone():
    ids = [f"r{x}{y}" for x, y in product(range(6), repeat=2)]
    grid = grid_map(*(" ".join(ids[top : top + 6]) for top in range(0, 36, 6)))
    map_ = with_zones(grid, *(("Cells", id_, [id_]) for id_ in ids), ("", "All", ids))
    map_ = replace(map_, zones=tuple(replace(it, colour="#000000") for it in map_.zones))
    map_ = zone_sets.colour_zone_set(map_, "Cells").map
    tints, legend = colouring_for(Scenario(map=map_), "zones:Cells")
    assert all(tints[id_] != tints[other] for id_ in ids for other in map_.neighbours[id_])
    assert ([text for text, _ in legend], map_.zones[-1].colour) == (ids, "#000000")


def test_pasted_regions_keep_namesakes_of_two_sets_apart():
    pasted = paste(PLAIN, copy_regions(MAP, "d"), (0, 100)).map
    assert set(members(pasted)) == {key for key, ids in members(MAP).items() if "d" in ids}
    assert paste(MAP, copy_regions(MAP, "d"), (0, 100)).map.zones == MAP.zones


def test_the_table_carries_sets_to_another_map():
    scenario, target = Scenario(map=MAP), Scenario(map=PLAIN)
    columns = region_table.region_columns(scenario)
    rows = [[it.title for it in columns]] + [
        [region_table.cell_text(region_table.cell_value(scenario, region, it)) for it in columns]
        for region in MAP.regions
    ]
    filled = region_table.with_cells(target, region_table.cells_by_heading(target, rows))
    assert members(filled.map) == members(MAP)
    cells = region_table.cells_by_heading(scenario, [["id", "zones: Countries"], ["a", ""]])
    assert region_table.with_cells(scenario, cells).map.by_id["a"].zones == ("asia", "wet")
