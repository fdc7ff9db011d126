"""Reading, saving and editing a map's decorations."""

import pytest
from msgspec.structs import replace

from marchland.engine.map_changes import describe_map_update, with_newer_map
from marchland.engine.scenario import Scenario
from marchland.files.readers import decorations as reader
from marchland.files.storage import load
from marchland.files.yaml.write import to_yaml
from marchland.mapping.edits.decorations import add_decoration, transformed
from marchland.mapping.edits.region_edits import delete_regions
from marchland.mapping.edits.wrap_around import set_wrap
from marchland.mapping.style import Decoration, MapStyle
from marchland.problems import EditError, ProblemsError
from tests.builders import grid_map

MAP = grid_map("a b", "c d")
ROAD = Decoration(kind="road", size=2, path=((1, 1), (9, 5)))
HEAD = """format: marchland-map
version: 2
regions: [{id: a, shape: "POLYGON ((0 0, 9 0, 9 9, 0 0))"}]
decorations:
  - {kind: compass, size: 5, path: [1, 2]}
"""


def read(tmp_path, text):
    (path := tmp_path / "map.yaml").write_text(text, encoding="utf-8")
    return load(path)


def test_a_decoration_is_read_as_people_type_it(tmp_path):
    typed = "  - {kind: Symbol, symbol: Sea serpent, size: 5, path: [[3, 4]]}"
    compass, serpent = read(tmp_path, HEAD + typed).content.decorations
    assert (compass.path, serpent.symbol) == (((1, 2),), "sea-serpent")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("kind: title, path: []", "is empty"),
        ("kind: road, path: [[1, 1], [1, 1]]", "needs two points"),
        ("kind: road, path: [[1, 1], [1, x]]", "must be a number"),
        ("kind: symbol, path: [1, 1], symbol: dragon", "tree or volcano, not “dragon”"),
        ("kind: symbol, path: [1, 1]", "needs a “symbol”"),
        ("kind: terrain, path: [[1, 1], [2, 2]]", "needs a “terrain”"),
    ],
)
def test_a_fault_is_reported_once_with_its_line(tmp_path, keys, cause):
    with pytest.raises(ProblemsError) as raised:
        read(tmp_path, f"{HEAD}  - {{size: 5, {keys}}}")
    (problem,) = raised.value.problems
    assert problem.line == 6
    assert cause in problem.message


@pytest.mark.parametrize("limit", ["MAX_DECORATIONS", "MAX_DECORATION_POINTS"])
def test_too_many_are_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(reader, limit, 1)
    with pytest.raises(ProblemsError, match="more than 1 "):
        read(tmp_path, HEAD + "  - {kind: scale, size: 5, path: [1, 2]}")


def test_each_is_saved_on_one_line_with_short_figures(tmp_path):
    title = Decoration(kind="title", text="No: 1\n<b>", size=3, path=((10, 0),))
    turned = transformed(title, (2 / 3, -2 / 3, 2 / 3, 2 / 3, 0, 0))
    map_ = add_decoration(MAP, turned).map
    line = '- {kind: title, text: "No: 1\\n<b>", size: 2.83, angle: 45, path: [[6.67, 6.67]]}\n'
    assert line in to_yaml(map_)
    assert read(tmp_path, to_yaml(map_)).content.decorations == map_.decorations


@pytest.mark.parametrize("fields", [{"size": 1e9}, {"path": ((0, 0), (0.001, 0))}])
def test_no_edit_makes_what_cannot_be_read(fields):
    with pytest.raises(EditError):
        add_decoration(MAP, replace(ROAD, **fields))


def test_changes_to_the_whole_map_keep_them():
    map_ = replace(MAP, decorations=(ROAD,), style=MapStyle(base="antique"))
    assert delete_regions(map_, ["a"]).map.decorations == (ROAD,)
    assert set_wrap(map_, True).map.decorations == (ROAD,)
    assert with_newer_map(Scenario(map=map_), MAP).map == map_
    newer = replace(MAP, decorations=(replace(ROAD, size=3),))
    assert "replace 1 of this map's" in describe_map_update(Scenario(map=map_), newer)[0]
