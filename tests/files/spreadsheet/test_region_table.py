import pytest

from marchland.files.spreadsheet import region_table as table
from marchland.mapping.edits.region_edits import change_regions
from marchland.problems import EditError
from tests.builders import grid_map, sc_scenario, seat

SCENARIO = sc_scenario(grid_map("a b ~s"), seat("red", "a"), seat("blue", ""))


def pasted(text, scenario=SCENARIO):
    rows = table.from_clipboard(text, table.region_columns(scenario))
    return table.with_cells(scenario, table.cells_by_heading(scenario, rows))


@pytest.mark.parametrize("separator", ["\t", ",", ";"])
@pytest.mark.parametrize("above", ["", "\ufeff", "My map\r\n\r\n"])
def test_rows_are_matched_by_id_whatever_separates_them(separator, above):
    text = 'ID|points|Zones|Owner|Oil\r\n\r\nb| 4 |"North, East"|BLUE|2.5\r\n'
    scenario = pasted(above + text.replace("|", separator))
    region = scenario.map.by_id["b"]
    assert (region.points, region.zones, region.numbers) == (4, ("north", "east"), {"Oil": 2.5})
    assert scenario.players[1].headquarters == "b"


@pytest.mark.parametrize("name", ["=1+1", "-ish", "'=x", "@home", 'a\t"b"', "'tis"])
def test_names_stay_text_there_and_back(name):
    text = table.to_clipboard([["Id", "Name"], ["a", name]])
    assert not text.splitlines()[1].split("\t")[1].startswith(("=", "-", "@"))
    assert pasted(text).map.by_id["a"].name == name


def test_an_unchanged_table_changes_nothing():
    scenario = SCENARIO.after(change_regions(SCENARIO.map, {"b": {"numbers": {"oil": -1.5}}}))
    columns = table.region_columns(scenario)
    rows = [
        [table.cell_value(scenario, r, column) for column in columns] for r in scenario.map.regions
    ]
    assert pasted(table.to_clipboard([[c.title for c in columns], *rows]), scenario) == scenario


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id\tpoints\nq\t1", "Row 2: There is no region “q”."),
        ("id\tpoints\na\t1.5", "Points of a: write a whole number"),
        ("id\toil\na\t1,500", "could be thousands or decimals"),
        ("id\toil\na\tnan", "is not a number"),
        ("id\towner\ns\tRed", "only land has an owner"),
        ("id\towner\nb\tGreen", "Use Red or Blue."),
        ("id\tkind\nb\tswamp", "write land, sea or impassable"),
    ],
)
def test_a_bad_cell_is_named(text, cause):
    with pytest.raises(EditError) as refusal:
        pasted(text)
    assert cause in str(refusal.value)


def oil(scenario):
    return [region.numbers.get("oil") for region in scenario.map.regions]


@pytest.mark.parametrize(
    ("first", "second", "values"),
    [("1.200.000", "350.000", [1_200_000, 350_000]), ("1,5", "4,125", [1.5, 4.125])],
)
def test_a_pasted_column_has_one_decimal_mark(first, second, values):
    assert oil(pasted(f"id\toil\na\t{first}\nb\t{second}"))[:2] == values


def test_an_unclear_column_is_refused_until_its_mark_is_given():
    rows = [["id", "oil", "coal"], ["a", "350.000", "1.5"], ["b", "900", "2.125"]]
    cells = table.cells_by_heading(SCENARIO, rows)
    with pytest.raises(table.UnclearNumbersError, match=r"oil: “350\.000” could be"):
        table.with_cells(SCENARIO, cells)
    a, b, _ = table.with_cells(SCENARIO, cells, ",").map.regions
    assert (a.numbers, b.numbers) == ({"oil": 350_000, "coal": 1.5}, {"oil": 900, "coal": 2.125})


def test_the_tables_own_way_of_writing_is_not_in_doubt():
    cell = table.RegionCell("a", table.RegionColumn("oil", "numbers"), table.typed_text("1.234"))
    scenario = table.with_cells(SCENARIO, [cell])
    assert oil(pasted("id\toil\na\t1.234\nb\t2.345", scenario))[:2] == [1.234, 2.345]
    with pytest.raises(table.UnclearNumbersError):
        table.with_cells(SCENARIO, [cell._replace(text=table.typed_text("350.000"))])


def test_a_heading_is_matched_to_a_games_number_and_to_the_maps_own():
    scenario = pasted("Id\tPopulation\tPort Trade\tIron ore\na\t2\t3\t4")
    scenario = pasted("Id\tIRON_ORE\tRESERVE\na\t5\t6", scenario)
    expected = {"population": 2, "port_trade": 3, "Iron ore": 5, "reserve": 6}
    assert scenario.map.by_id["a"].numbers == expected
