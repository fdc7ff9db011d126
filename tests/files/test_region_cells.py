import pytest

from marchland.files import region_table as table
from marchland.mapping.edits import change_regions
from marchland.problems import EditError
from tests.builders import grid_map, sc_scenario, seat

SCENARIO = sc_scenario(grid_map("a b ~s"), seat("red", "a"), seat("blue", ""))


def pasted(text, scenario=SCENARIO):
    rows = table.from_clipboard(text, table.columns_of(scenario))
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
    columns = table.columns_of(scenario)
    rows = [
        [table.value_of(scenario, r, column) for column in columns] for r in scenario.map.regions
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
