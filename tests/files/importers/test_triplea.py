import contextlib
import random
import zipfile

import numpy as np
import pytest
import shapely

from marchland.files.importers.archive import FileArchive
from marchland.files.importers.build_map import build_map
from marchland.files.importers.detect_format import is_importable, read_source
from marchland.files.importers.field_mapping import guess_field_choices
from marchland.files.importers.triplea.reader import is_triplea, read_triplea
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.problems import MarchlandError, errors_in
from marchland.render.layers.background_picture import pixels_of
from marchland.rulesets import rulesets
from marchland.ui.editor.setup_edits import set_up, with_ruleset
from tests.files.importers.sample_files import SAMPLES, imported, zipped
from tests.files.importers.sample_pictures import picture_file

# Lines of two pixels part the territories, and the sea is drawn over its island.
POLYGONS = """\
Isle  <  (240,40) (260,40) (260,40) (260,60) (240,60) >
West  <  (0,0) (98,0) (98,99) (0,99) >
Côte  <  (101,0) (198,0) (198,99) (101,99) >  <  (210,10) (220,10) (220,20) (210,20) >
Sea 1  <  (201,0) (299,0) (299,99) (201,99) >
"""
GAME = """<?xml version="1.0"?>
<!DOCTYPE game SYSTEM "game.dtd">
<game><info name="Little War"/>
<variableList><variable name="Poor"><element name="Isle"/></variable></variableList>
<map>
  <territory name="West"/><territory name="Côte"/><territory name="Isle"/>
  <territory name="Sea 1" water="true"/>
  <connection t1="West" t2="Côte"/><connection t1="Côte" t2="West"/>
  <connection t1="Sea 1" t2="West"/><connection t1="Isle" t2="Sea 1"/>
  <connection t1="Isle" t2="West"/>
</map>
<attatchment name="territoryAttatchment" attatchTo="West">
  <option name="production" value="8"/><option name="capital" value="Reds"/>
</attatchment>
<attachment name="territoryAttachment" attachTo="Côte">
  <option name="isImpassable" value="true"/>
</attachment>
<attachment name="territoryAttachment" foreach="$Poor$" attachTo="@Poor@">
  <option name="production" value="2"/>
</attachment>
<territoryOwner territory="West" owner="Reds"/>
</game>"""
FILES = {
    "polygons.txt": POLYGONS,
    "centers.txt": "West  (30,40)\n",
    "map.properties": "map.width=300\n#map.scrollWrapX=false\n",
    "game.xml": GAME,
}


def read(folder, changes=None):
    for name, text in (FILES | (changes or {})).items():
        (folder / name).write_text(text, encoding="utf-8")
    return read_triplea(FileArchive(folder), "folder", pixels_of)


def test_a_map_brings_its_water_production_capitals_and_wrap(tmp_path):
    source = read(tmp_path)
    map_ = build_map(source, guess_field_choices(source)).map
    assert map_.name == "Little War"
    assert [(region.name, region.kind, region.points) for region in map_.regions] == [
        ("West", "land", 8),
        ("Côte", "impassable", 0),
        ("Isle", "land", 2),
        ("Sea 1", "sea", 0),
    ]
    assert [(site.kind, site.region) for site in map_.sites] == [("capital", "west")]
    assert source.features[0].capital == (30, 40)
    assert source.seam == (0, 300)


def test_neighbours_are_the_connections_whatever_the_shapes_say(tmp_path):
    source = read(tmp_path)
    map_ = build_map(source, guess_field_choices(source)).map
    assert map_.neighbours["west"] == ("cote", "isle", "sea-1")
    assert map_.neighbours["cote"] == ("west",)
    assert [set(link.between) for link in map_.links] == [{"west", "isle"}]
    assert [set(pair) for pair in map_.blocked] == [{"cote", "sea-1"}]


def test_shapes_fill_the_board_and_islands_survive(tmp_path):
    shapes = [feature.shape for feature in read(tmp_path).features]
    assert shapely.coverage_is_valid(shapes)
    assert sum(shape.area for shape in shapes) == pytest.approx(300 * 100)
    assert shapes[2].area == pytest.approx(22 * 22, rel=0.05)
    assert len(shapes[1].geoms) == 2


def test_a_sea_does_not_show_between_two_lands_on_it(tmp_path):
    polygons = """\
West < (20,20) (49,20) (49,80) (20,80) >
Isle < (52,20) (80,20) (80,80) (52,80) >
Sea 1 < (0,0) (299,0) (299,99) (0,99) >"""
    west, isle, _ = (each.shape for each in read(tmp_path, {"polygons.txt": polygons}).features)
    assert west.intersection(isle).length > 55


def test_a_map_may_say_that_it_does_not_wrap(tmp_path):
    assert read(tmp_path, {"map.properties": "map.scrollWrapX = false \n"}).seam is None


def test_a_zip_in_the_usual_layout_gives_the_game_that_uses_most_of_the_map(tmp_path):
    path = tmp_path / "war.zip"
    with zipfile.ZipFile(path, "w") as zip_:
        zip_.writestr("war-master/map/polygons.txt", POLYGONS.encode("cp1252"))
        zip_.writestr("war-master/map/games/a.xml", GAME.replace('<territory name="Isle"/>', ""))
        zip_.writestr("war-master/map/games/b.xml", GAME)
        zip_.writestr("war-master/build.xml", "<project/>")
    assert is_triplea(FileArchive(path))
    source = read_triplea(FileArchive(path), "war", None)
    assert len(source.features) == 4
    assert source.notes == ["Read the game “b.xml” and left out “a.xml”."]


def test_what_only_one_file_knows_is_reported(tmp_path):
    source = read(tmp_path, {"polygons.txt": POLYGONS.replace("Isle", "Atlantis")})
    assert len(source.features) == 3
    notes = " ".join(source.notes)
    assert all(name in notes for name in ("“Atlantis”", "“Isle”", "“Isle – West”"))


def test_a_vast_board_is_painted_smaller(tmp_path):
    source = read(tmp_path, {"polygons.txt": "West < (0,0) (9000000,0) (9000000,9000) (0,9000) >"})
    assert source.features[0].shape.area == pytest.approx(9e6 * 9e3, rel=0.05)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"polygons.txt": "nothing"}, "no shapes"),
        ({"game.xml": "<game/>"}, "no game XML"),
        ({"game.xml": "<game>"}, "broken on line 1"),
        ({"game.xml": '<!DOCTYPE game [<!ENTITY a SYSTEM "a.txt">]><game/>'}, "another file"),
    ],
)
def test_what_cannot_be_read_gets_its_cause(tmp_path, changes, cause):
    with pytest.raises(MarchlandError, match=cause):
        read(tmp_path, changes)


def test_another_folder_is_not_taken_for_a_map(tmp_path):
    assert not is_triplea(FileArchive(tmp_path))


@pytest.mark.parametrize("seed", range(3))
def test_mangled_files_raise_only_our_errors(tmp_path, seed):
    rng = random.Random(seed)
    for _ in range(40):
        name = rng.choice([*FILES, "polygons.txt", "polygons.txt"])
        letters = list(FILES[name])
        for spot in rng.sample(range(len(letters)), 6):
            letters[spot] = rng.choice(["", "", "-", "0", "9", "<", "\n", "("])
        with contextlib.suppress(MarchlandError):
            read(tmp_path, {name: "".join(letters)})


@pytest.mark.parametrize(
    ("picked", "count"),
    [("games/small.xml", 3), ("games/whole.xml", 4), ("games", 4), ("centers.txt", 4)],
)
def test_any_part_of_a_map_leads_to_it_and_a_picked_game_is_the_one_read(tmp_path, picked, count):
    (tmp_path / "games").mkdir()
    for name, text in {
        "polygons.txt": POLYGONS,
        "centers.txt": "",
        "games/small.xml": GAME.replace('<territory name="Isle"/>', ""),
        "games/whole.xml": GAME,
    }.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert is_importable(tmp_path / picked)
    assert len(read_source(tmp_path / picked, None).features) == count


def test_a_game_without_its_shapes_says_what_is_missing(tmp_path):
    (tmp_path / "game.xml").write_text(GAME, encoding="utf-8")
    with pytest.raises(MarchlandError, match=r"TripleA game.*polygons\.txt"):
        read_source(tmp_path / "game.xml", None)


def test_loops_advance_together_and_variables_nest():
    map_, _ = imported(SAMPLES / "triplea-foreach")
    assert [region.points for region in map_.regions] == [5, 7, 3]


def with_loop(variables, foreach, target):
    lists = "".join(
        f"<variable name='{name}'>{''.join(f'<element name={it!r}/>' for it in values)}</variable>"
        for name, values in variables.items()
    )
    loop = f"""{lists}<attachment name="territoryAttachment" foreach="{foreach}" attachTo="{target}">
        <option name="production" value="$Rich$"/></attachment></game>"""
    return {"game.xml": GAME.replace("</game>", loop)}


def test_a_loop_in_a_loop_makes_every_pair(tmp_path):
    variables = {"A": ["We", "Is"], "B": ["st", "le"], "Rich": ["9"]}
    source = read(tmp_path, with_loop(variables, "$A$^$B$", "@A@@B@"))
    assert source.features[2].fields["points"] == "9"
    assert "Left out 2 attachments to no known territory." in source.notes


def test_variables_that_multiply_are_refused(tmp_path):
    variables = {f"V{n}": [f"$V{n - 1}$"] * 10 for n in range(9)}
    with pytest.raises(MarchlandError, match="variables make more than"):
        read(tmp_path, with_loop(variables, "$V8$", "@V8@"))


def row_of_nations(folder, owners):
    """Each territory is a square in a row. A player's capital is its last."""
    players = list(dict.fromkeys(owners))
    parts = [
        "<game><map>",
        *(f'<territory name="T{n}"/>' for n in range(len(owners))),
        *(f'<connection t1="T{n}" t2="T{n + 1}"/>' for n in range(len(owners) - 1)),
        "</map><playerList>",
        *(f'<player name="{name}"/><alliance player="{name}" alliance="All"/>' for name in players),
        *(f'<alliance player="{name}" alliance="Pact"/>' for name in players[:2]),
        '<player name="Landless"/></playerList>',
        *(f'<territoryOwner territory="T{n}" owner="{it}"/>' for n, it in enumerate(owners)),
        *(
            f'<attachment name="territoryAttachment" attachTo="T{n}">'
            f'<option name="capital" value="{name}"/><option name="production" value="2"/></attachment>'
            for name, n in {name: n for n, name in enumerate(owners)}.items()
        ),
        "</game>",
    ]
    polygons = "\n".join(
        f"T{n} < ({20 * n},0) ({20 * n + 20},0) ({20 * n + 20},20) ({20 * n},20) >"
        for n in range(len(owners))
    )
    properties = "map.scrollWrapX=false\ncolor.Reds=AA0000\ncolor.Pinks=aa0000"
    files = {"game.xml": "".join(parts), "polygons.txt": polygons, "map.properties": properties}
    source = read(folder, files)
    return build_map(source, guess_field_choices(source)).scenario


@pytest.mark.parametrize("ruleset", rulesets())
def test_owners_and_teams_are_a_start_that_set_up_for_me_keeps(tmp_path, ruleset):
    owners = ["Reds", "Pinks", "Pinks", "Reds", "Reds", *["Neutral"] * 3, "Blues", "Blues"]
    scenario = load_text(to_yaml(row_of_nations(tmp_path, owners)), "saved").content
    assert all(player.forces for player in scenario.players)
    ready = set_up(with_ruleset(scenario, ruleset, {}), {}, afresh=False)
    assert [(it.name, it.team, it.homeland, it.regions) for it in ready.seats] == [
        ("Reds", "Pact", ("t4", "t3"), ("t0",)),
        ("Pinks", "Pact", ("t2", "t1"), ()),
        ("Blues", "", ("t9", "t8"), ()),
    ]
    assert ready.seats[0].colour == "#aa0000" != ready.seats[1].colour
    assert not errors_in(rulesets()[ruleset].check(ready))


def test_many_players_get_a_game_that_seats_them_all(tmp_path):
    scenario = row_of_nations(tmp_path, [f"Clan {n}" for n in range(12)])
    assert (scenario.ruleset, len(scenario.seats)) == ("great-war", 12)


def test_relief_tiles_lie_on_base_tiles_and_become_the_board(tmp_path):
    def decode(data):
        return np.full((256, 256, 4), list(data), dtype=np.uint8)

    tiles = {
        "baseTiles/0_0.png": bytes([200, 0, 0, 255]),
        "baseTiles/1_0.png": bytes([0, 0, 200, 255]),
        "baseTiles/9_9.png": b"off the board",
        "reliefTiles/1_0.png": bytes([0, 100, 0, 51]),
    }
    source = read_source(zipped(tmp_path / "a.zip", FILES | tiles), decode)
    assert (source.art.box, source.art_is_board) == ((0, 0, 300, 100), True)
    assert source.art.content[99, 255:257].tolist() == [[200, 0, 0, 255], [0, 20, 160, 255]]
    vast = {"map.properties": "map.width=20000\nmap.height=100"}
    small = read_source(zipped(tmp_path / "b.zip", FILES | tiles | vast), decode).art
    assert (small.box, small.content.shape) == ((0, 0, 20_000, 100), (25, 5000, 4))
    assert small.content[24, 63:65].tolist() == [[200, 0, 0, 255], [0, 20, 160, 255]]


@pytest.mark.parametrize("side", [0, 300])
def test_a_bad_tile_costs_only_the_art(tmp_path, side):
    (tmp_path / "baseTiles").mkdir()
    tile = picture_file(np.zeros((side, side))) if side else b"no picture"
    (tmp_path / "baseTiles" / "0_0.png").write_bytes(tile)
    source = read(tmp_path)
    assert (len(source.features), source.art) == (4, None)
    assert "Left out its art." in source.notes[-1]
