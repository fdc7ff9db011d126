from contextlib import suppress
from random import Random

import numpy as np
import pytest

from marchland.files.importers import archive
from marchland.files.importers.detect_format import read_source
from marchland.files.saving import disk
from marchland.geometry.topology.adjacency import bordering_pairs
from marchland.problems import MarchlandError
from marchland.render.layers.background_picture import pixels_of
from tests.files.damaged_files import damaged_text
from tests.files.importers.sample_files import built, names_of, zipped
from tests.files.importers.sample_pictures import picture_file

# Land differs by one step of blue, and the seas are not blue at all.
COLOURS = np.array([(255, 255, 255), (90, 9, 1), (90, 9, 2), (90, 9, 3), (0, 90, 0), (1, 90, 0)])
TABLES = {
    "definition.csv": "province;red;green;blue;x;x\n0;0;0;0;x;x\n# The land\n1;90;9;1;Alder;x\n"
    "2;90.;9;2;Björk;x\n3;90;9;3;x;x\n4;0;90;0;Sound;x\n5;1;90;0;Deep;x\n;7;7;7;spare;x\n",
    "default.map": 'provinces = "provinces.bmp"\n# lakes = { 1 }\nsea_starts = {\n 4 5 # all\n}\n',
    "adjacencies.csv": "From;To;Type;Through;Comment\n1;3;sea;4;Ferry\n1;2;impassable;0;\n-1;-1;;;\n",
}


def numbers():
    """Alder and Björk side by side, and the one pixel of province 3 in the Sound."""
    rows = np.full((30, 60), 4)
    rows[5:25, 5:15], rows[5:25, 15:25], rows[12, 35], rows[:, 45:] = 1, 2, 3, 5
    return rows


def files(rows=None, **changed):
    texts = TABLES | {name.replace("_", "."): text for name, text in changed.items()}
    picture = picture_file(COLOURS[numbers() if rows is None else rows], "bmp")
    return {"provinces.bmp": picture} | {
        name: text.encode("cp1252") for name, text in texts.items()
    }


def read(folder, contents, name="provinces.bmp", roles=None):
    for each, data in contents.items():
        (folder / each).write_bytes(data)
    return read_source(folder / name, pixels_of, roles)


def kinds(source):
    return [feature.kind for feature in source.features]


@pytest.mark.parametrize("given", ["provinces.bmp", "default.map", "definition.csv", "", "mod.zip"])
def test_the_tables_give_names_seas_and_crossings(tmp_path, given):
    if given == "mod.zip":
        zipped(tmp_path / given, {f"mod/map/{name}": data for name, data in files().items()})
    source = read(tmp_path, files(), given)
    map_, _ = built(source)
    assert names_of(map_) == ["Alder", "Björk", "Province 3", "Sound", "Deep"]
    assert kinds(source) == ["land"] * 3 + ["sea"] * 2
    assert [link.between for link in map_.links] == [("alder", "province-3")]
    assert map_.blocked == (("alder", "bjork"),)
    assert source.original.box == (0, 0, 60, 30)
    assert not source.art_is_board


@pytest.mark.parametrize(
    "lists",
    [
        "sea_zones = RANGE { 3 5 }",
        "sea_zones = { 3 5 }",
        "sea_zones = LIST { 3 5 }\nlakes = LIST { 4 }",
    ],
)
def test_each_game_lists_its_seas_in_its_own_way(tmp_path, lists):
    source = read(tmp_path, files(default_map=f"{lists}\nimpassable_mountains = LIST {{ 1 }}"))
    assert kinds(source) == ["impassable", "land", "sea", "sea", "sea"]


def test_a_table_may_hold_kinds_and_terrain_in_place_of_names(tmp_path):
    rows = [
        "1;90;9;1;land;true;hills;1",
        "2;90;9;2;land;true;plains;2",
        "4;0;90;0;sea;true;ocean;0",
    ]
    source = read(tmp_path, files(definition_csv="\n".join(rows), default_map=""))
    assert [(each.fields["name"], each.terrain) for each in source.features[:3]] == [
        ("Province 1", "hills"),
        ("Province 2", "plains"),
        ("Sea 4", ""),
    ]
    assert kinds(source) == ["land", "land", "sea", "land"]
    assert "lacks: #015a00" in " ".join(source.notes)


def test_a_table_as_a_spreadsheet_saves_it_reads_the_same(tmp_path):
    contents = files(adjacencies_csv="From;To\n1.00E+00;3.0;sea\nAlder;2;sea\n-1;-1")
    contents["definition.csv"] = TABLES["definition.csv"].replace("ö", "o\u0308").encode()
    map_, report = built(read(tmp_path, contents))
    assert (names_of(map_)[1], len(map_.links)) == ("Björk", 1)
    assert "lack two provinces, on lines 3." in report


def test_one_word_for_every_province_is_no_name(tmp_path):
    table = "\n".join(f"{n};90;9;{n};XXX;x" for n in (1, 2, 3))
    assert names_of(built(read(tmp_path, files(definition_csv=table)))[0])[1] == "Province 2"


def test_a_table_without_provinces_is_doubted(tmp_path):
    assert "Names and seas need" in read(tmp_path, files(definition_csv="")).doubts[0]


def test_a_large_picture_is_not_scaled_down_or_refused_for_its_bytes(tmp_path, monkeypatch):
    for module in (archive, disk):
        monkeypatch.setattr(module, "MAX_BYTES", 1000)
    rows = np.hstack([numbers(), np.full((30, 5600), 5)])
    for given in ("provinces.bmp", ""):
        assert len(read(tmp_path, files(rows), given).features) == 5


def test_a_colour_can_be_given_another_role(tmp_path):
    layers = read(tmp_path, files()).layers
    assert [(layer.name, layer.role) for layer in layers] == [
        ("Dark green", "sea"),
        ("Dark green 2", "sea"),
        ("Dark red", "regions"),
        ("Dark red 2", "regions"),
        ("Other colours", "regions"),
    ]
    source = read(tmp_path, files(), roles={"Dark green": "nothing", "Dark green 2": "regions"})
    assert kinds(source) == ["land"] * 4
    assert [layer.name for layer in source.layers] == [layer.name for layer in layers]


def test_without_a_table_the_slightest_difference_divides_and_islands_keep_their_owner(tmp_path):
    grey = np.full((80, 120), 255)
    grey[5:40, 5:40], grey[5:40, 41:80], grey[41:75, 5:80] = 1, 2, 3
    grey[10:14, 100:104], grey[60:64, 90:94] = 4, 3
    source = read(tmp_path, {"a.png": picture_file(grey)}, "a.png")
    shapes = [feature.shape for feature in source.features]
    assert [shape.geom_type for shape in shapes] == ["Polygon"] * 2 + ["MultiPolygon", "Polygon"]
    assert bordering_pairs(shapes) == {(0, 1), (0, 2), (1, 2)}


def test_many_blues_around_the_land_are_seas_and_a_turquoise_province_is_not(tmp_path):
    colours = np.array([*((0, 20 * n, 200) for n in range(6)), (90, 230, 230), *COLOURS[1:]])
    rows = np.arange(6).reshape(2, 3).repeat(30, axis=0).repeat(40, axis=1)
    rows[20:40, 30:90] = np.arange(6, 12).repeat(10)
    source = read(tmp_path, {"a.png": picture_file(colours[rows])}, "a.png")
    assert kinds(source).count("sea") == kinds(source).count("land") == 6


def test_a_table_of_other_colours_is_not_used(tmp_path):
    stripes = np.repeat([[(200, 60, 60), (60, 200, 60)] * 2], 50, axis=1).repeat(150, axis=0)
    source = read(tmp_path, files() | {"terrain.png": picture_file(stripes)}, "terrain.png")
    assert len(source.features) == 4
    assert "definition.csv" in source.doubts[0]


def test_a_missing_picture_is_named_and_none_is_sought_outside(tmp_path):
    (tmp_path / "out.bmp").write_bytes(files()["provinces.bmp"])
    (tmp_path / "in").mkdir()
    with pytest.raises(MarchlandError, match=r"out\.bmp.*not beside it"):
        read(tmp_path / "in", {"default.map": b'provinces = "../out.bmp"'}, "default.map")


def test_damaged_tables_give_a_map_or_a_refusal(tmp_path):
    for seed, name in enumerate(list(TABLES) * 6):
        damaged = damaged_text(TABLES[name], Random(seed)).encode()
        with suppress(MarchlandError):
            built(read(tmp_path, files() | {name: damaged}, ""))
