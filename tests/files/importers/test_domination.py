from contextlib import suppress
from random import Random

import numpy as np
import pytest

from marchland.files.importers.detect_format import read_source
from marchland.problems import MarchlandError
from marchland.render.layers.background_picture import pixels_of
from tests.files.damaged_files import damaged_text
from tests.files.importers.sample_files import built, names_of, zipped
from tests.files.importers.sample_pictures import picture_file

MAP = """; A test
name Two Shores

[files]
pic art.png
map numbers.png

[continents]
Old-Shore 5 yellow
New-Shore 2 #10A0f0

[countries]
1 North-Alder 1 20 15
2 Birch 1 50 15
3 Cedar 1 35 40
4 Far-Isle 2 100 30

[borders]
1 2 3
2 1 4
3 1
4 2
"""


def numbers(gutter=1):
    """Three countries that all touch across white lines, and an island."""
    grey = np.full((60, 120), 255, dtype=np.uint8)
    grey[5:30, 5:35], grey[5:30, 35 + gutter : 70], grey[30 + gutter : 55, 5:70] = 1, 2, 3
    grey[25:35, 95:105] = 4
    return grey


def files(text=MAP, grey=None):
    grey = numbers() if grey is None else grey
    art = picture_file(np.full((70, 120, 3), 200))
    return {"shores.map": text.encode(), "Numbers.PNG": picture_file(grey), "art.png": art}


def saved(folder, contents):
    for name, data in contents.items():
        (folder / name).write_bytes(data)
    return folder / "shores.map"


def read(folder, *arguments, **keywords):
    return read_source(saved(folder, files(*arguments, **keywords)), pixels_of)


@pytest.mark.parametrize("given", ["file", "folder", "zip"])
def test_a_map_gives_its_countries_connections_continents_and_art(tmp_path, given):
    path = saved(tmp_path, files())
    inside = {f"maps/{name}": data for name, data in files().items()}
    path = {"file": path, "folder": tmp_path}.get(given) or zipped(tmp_path / "a.zip", inside)
    source = read_source(path, pixels_of)
    map_, _ = built(source)
    assert map_.name == "Two Shores"
    assert names_of(map_) == ["North Alder", "Birch", "Cedar", "Far Isle"]
    assert [link.between for link in map_.links] == [("birch", "far-isle")]
    assert not map_.regions[1].shape.intersection(map_.regions[2].shape).length
    assert [region.zones for region in map_.regions] == [("old-shore",)] * 3 + [("new-shore",)]
    assert source.zones == {"Old Shore": (5, "#ffff00"), "New Shore": (2, "#10a0f0")}
    assert source.art_is_board
    assert source.art.box == (0, 0, 120, 70)
    assert not map_.wrap


@pytest.mark.parametrize("gutter", [0, 1, 4, 8])
def test_neighbours_meet_across_a_line_of_any_width(tmp_path, gutter):
    alder, birch, _, isle = (each.shape for each in read(tmp_path, grey=numbers(gutter)).features)
    assert alder.intersection(birch).length > 22
    assert isle.area == pytest.approx(100, rel=0.1)


def test_countries_that_touch_but_are_not_connected_are_blocked(tmp_path):
    assert built(read(tmp_path, grey=numbers(0)))[0].blocked == (("birch", "cedar"),)


def test_stray_greys_give_no_specks_and_an_unpainted_country_gets_a_disc(tmp_path):
    grey = numbers()
    grey[grey == 4] = 255
    grey[58, 80] = grey[10, 10] = 3
    source = read(tmp_path, grey=grey)
    assert [each.shape.geom_type for each in source.features] == ["Polygon"] * 4
    assert not source.features[0].shape.interiors
    assert source.features[3].shape.centroid.coords[0] == pytest.approx((100, 30), abs=1)
    assert "Far Isle" in source.notes[0]


def test_a_connection_around_the_back_makes_the_map_wrap(tmp_path):
    grey = np.hstack([numbers()[:, :80], np.full((60, 200), 255), numbers()[:, 80:]])
    assert read(tmp_path, grey=grey).seam == (0, 320)


def test_underscores_are_spaces_and_then_hyphens_are_meant(tmp_path):
    source = read(tmp_path, MAP.replace("Far-Isle", "Far_Isle").replace("\n", " \r\n"))
    assert [each.fields["name"] for each in source.features[::3]] == ["North-Alder", "Far Isle"]


def test_what_the_map_cannot_keep_is_reported(tmp_path):
    text = MAP.replace("4 2\n", "").replace("Shore 2", "Shore -2").replace("art.png", "gone.png")
    source = read(tmp_path, text)
    assert source.features[3].neighbours == [1]
    assert not source.art_is_board
    for cause in ("changed New Shore", "Birch to Far Isle", "gone.png"):
        assert cause in " ".join(source.notes)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("numbers.png", "other.gif", "other.gif.*not beside it"),
        ("numbers.png", "art.png", "grey of its number"),
        ("3 1\n", "3 9\n", ":21: .*no country 9"),
        ("Cedar 1", "Cedar 3", ":15: .*no continent 3"),
        ("3 Cedar", "2 Cedar", ":15: .*number of its own"),
        ("Shore 5", "Shore five", ":9: .*name, bonus and colour"),
        ("[countries]", "[territories]", r"no \[countries\]"),
    ],
)
def test_a_faulty_map_gets_its_cause(tmp_path, old, new, cause):
    with pytest.raises(MarchlandError, match=cause):
        read(tmp_path, MAP.replace(old, new))


def test_no_picture_outside_the_folder_is_read(tmp_path):
    saved(tmp_path, files())
    (tmp_path / "in").mkdir()
    for name in ("../Numbers.PNG", tmp_path / "Numbers.PNG"):
        text = MAP.replace("numbers.png", str(name))
        with pytest.raises(MarchlandError, match="not beside it"):
            read_source(saved(tmp_path / "in", {"shores.map": text.encode()}), pixels_of)


def test_a_damaged_map_gives_a_map_or_a_refusal(tmp_path):
    path = saved(tmp_path, files())
    for seed in range(25):
        path.write_text(damaged_text(MAP, Random(seed)), "utf-8")
        with suppress(MarchlandError):
            built(read_source(path, pixels_of))


def test_counters_stand_where_the_file_puts_them_if_the_art_has_names(tmp_path):
    art = np.full((60, 120, 3), 200)
    art[20:25, 10:66:2] = art[44:49, 10:66:2] = 0
    source = read_source(saved(tmp_path, files() | {"art.png": picture_file(art)}), pixels_of)
    assert source.art_has_names
    alder = built(source)[0].regions[0]
    # The land starts at pixel 5, 5, and a pixel is 20 units.
    assert alder.label == (300, 200)
    assert not built(read(tmp_path))[0].regions[0].label
