import json
import zipfile
from contextlib import suppress
from random import Random

import pytest

from marchland.files.importers import archive
from marchland.files.importers.archive import FileArchive
from marchland.files.importers.detect_format import read_source
from marchland.files.importers.gis import layer
from marchland.problems import MarchlandError, ProblemsError
from tests.files.importers.sample_files import (
    collection,
    feature,
    imported,
    names_of,
    square,
    write_shapefile,
    written,
    zipped,
)

TWO = collection(feature("Köln", square(7, 50)), feature("Bonn", square(8, 50)))
TOPOLOGY = {
    "type": "Topology",
    "transform": {"scale": [0.5, 0.5], "translate": [10, 40]},
    "arcs": [
        [[1, 0], [0, 1]],
        [[1, 1], [-1, 0], [0, -1], [1, 0]],
        [[1, 0], [1, 0], [0, 1], [-1, 0]],
    ],
    "objects": {
        "nation": {"type": "Polygon", "arcs": [[1, 2]]},
        "states": {
            "type": "GeometryCollection",
            "geometries": [
                {"type": "Polygon", "arcs": [[0, 1]], "properties": {"name": "West"}},
                {"type": "MultiPolygon", "arcs": [[[2, -1]]], "properties": {"name": "East"}},
                {"type": None},
            ],
        },
    },
}


@pytest.mark.parametrize(
    "data",
    [
        json.dumps(TWO, ensure_ascii=False).encode("utf-8-sig"),
        json.dumps(TWO, ensure_ascii=False).encode("utf-16"),
        json.dumps(TWO, ensure_ascii=False).encode("cp1252"),
        json.dumps(TWO["features"]).encode(),
        "\r\n".join(map(json.dumps, TWO["features"])).encode(),
    ],
    ids=["marked", "utf-16", "windows", "list", "lines"],
)
def test_geojson_is_known_by_its_content_however_it_was_saved(tmp_path, data):
    map_, report = imported(written(tmp_path, data, "rhine_towns.txt"))
    assert (map_.name, names_of(map_), report) == ("Rhine towns", ["Köln", "Bonn"], "")
    assert map_.neighbours["koln"] == ("bonn",)


def test_features_that_are_not_areas_are_reported_by_cause(tmp_path):
    odd = collection(
        feature("Open and high", [[0, 0, 5], [1, 0], [1, 1, 5], ["0", "1"]]),
        feature("Nowhere") | {"geometry": None},
        feature("Spot") | {"geometry": {"type": "Point", "coordinates": [0, 0]}},
        feature("Garbled", [[0, 0], [1, None], [1, 1]]),
        feature("Flat", [[3, 3], [4, 3], [5, 3], [3, 3]]),
    )
    map_, report = imported(written(tmp_path, odd))
    assert names_of(map_) == ["Open and high"]
    assert [site.name for site in map_.sites] == ["Spot"]
    for finding in ("shape: Nowhere", "read: Garbled", "no area: Flat"):
        assert finding in report


def test_topojson_gives_its_finest_layer(tmp_path):
    map_, report = imported(written(tmp_path, TOPOLOGY))
    assert map_.neighbours == {"west": ("east",), "east": ("west",)}
    assert "lat_0=40.25" in map_.projection.crs
    assert "“nation”" in report


@pytest.mark.parametrize("spell", [float, str])
def test_topojson_may_spell_its_whole_numbers_otherwise(tmp_path, spell):
    spelt = json.loads(json.dumps(TOPOLOGY), parse_int=spell)
    assert imported(written(tmp_path, spelt))[0].neighbours == {
        "west": ("east",),
        "east": ("west",),
    }


def test_an_unknown_type_of_geometry_is_the_cause_given(tmp_path):
    shapes = [{"type": kind, "coordinates": [square(0, 0)]} for kind in (" Polygon ", "Circle")]
    _, report = imported(written(tmp_path, {"features": [{"geometry": s} for s in shapes]}))
    assert "Left out 1 feature with an unknown type of geometry: number 2." in report


def test_topojson_in_pixels_is_not_turned_upside_down(tmp_path):
    screen = TOPOLOGY | {"transform": {"scale": [400, 400], "translate": [0, 0]}}
    assert read_source(written(tmp_path, screen), None).space == "y-down"


def test_a_shapefile_keeps_its_holes_islands_and_fields(tmp_path):
    rings = [square(0, 0, 3)[::-1], square(1, 1), square(5, 0)[::-1]]
    path = write_shapefile(tmp_path / "a", {"Outer": rings, "None": [], "Inner": [square(1, 1)]})
    map_, report = imported(path.with_suffix(".dbf"), points="SIZE")
    outer, inner = map_.regions
    assert (inner.name, inner.points, len(outer.shape.geoms)) == ("Inner", 4, 2)
    assert report == "Left out 1 feature without a shape: None."


@pytest.mark.parametrize(
    ("name", "encoding", "place"),
    [
        ("黑龙江省", "gbk", (104, 30)),
        ("東京都", "shift_jis", (139, 35)),
        ("Москва", "cp1251", (37, 55)),
        ("Łódź", "cp1250", (19, 51)),
        ("Forlì", "cp1252", (12, 42)),
        ("Ürümqi", "cp1252", (87, 43)),
    ],
)
def test_a_shapefile_that_names_no_encoding_has_that_of_its_place(tmp_path, name, encoding, place):
    path = write_shapefile(tmp_path / "a", {name: [square(*place)]}, encoding)
    assert names_of(imported(path)[0]) == [name]


@pytest.mark.parametrize(("side", "count"), [(0.1, 3), (1, 12)])
def test_islands_that_bear_their_land_s_name_join_it_and_namesakes_do_not(tmp_path, side, count):
    features = [
        feature(name, square(2 * x, 2 * y, side if y else 1))
        for x, name in enumerate(["Alder", "Birch", "Cedar"])
        for y in range(4)
    ]
    assert len(imported(written(tmp_path, collection(*features)))[0].regions) == count


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1.9|File can be loaded in Fantasy-Map-Generator|", "export the full JSON"),
        ("[Map]\nimage=a.bmp\n[Territories]\nA,1,1,North,B", "Conquest"),
    ],
)
def test_another_program_s_map_file_is_named(tmp_path, text, said):
    (tmp_path / "a.map").write_text(text)
    with pytest.raises(MarchlandError, match=said):
        imported(tmp_path / "a.map")


@pytest.mark.parametrize(
    ("name", "encoding", "cpg"),
    [
        ("Łódź", "utf-8", None),
        ("Köln", "cp1252", None),
        ("Köln", "cp1252", "UTF-8"),
        ("Москва", "cp1251", "ANSI 1251"),
        ("Łódź", "iso8859-2", "88592"),
        ("東京", "shift_jis", "SJIS"),
        ("Köln", "cp1252", "zlib"),
    ],
)
def test_a_shapefile_is_read_in_its_encoding(tmp_path, name, encoding, cpg):
    path = write_shapefile(tmp_path / "a", {name: [square(0, 0)]}, encoding)
    if cpg:
        path.with_suffix(".cpg").write_text(cpg)
    assert names_of(imported(path)[0]) == [name]


def test_a_zipped_shapefile_that_says_it_is_projected_is_only_scaled(tmp_path):
    write_shapefile(tmp_path / "a", {"South": [square(0, 0)], "North": [square(0, 1)]})
    files = {f"data/A{path.suffix.upper()}": path.read_bytes() for path in tmp_path.glob("a.*")}
    files |= {"data/A.prj": 'PROJCS["Local",GEOGCS[]]', "__MACOSX/data/._A.shp": "junk"}
    map_, _ = imported(zipped(tmp_path / "a.zip", files))
    assert map_.projection is None
    assert map_.by_id["north"].shape.bounds == (0, 0, 1000, 1000)


def test_a_shapefile_without_its_table_says_so(tmp_path):
    path = write_shapefile(tmp_path / "a", {"Lost": [square(0, 0)]})
    path.with_suffix(".dbf").unlink()
    assert "no .dbf" in imported(path)[1]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" ", "empty"),
        (b'{"type": "FeatureCollection",\n"features": [{"ty', ":2: error: .* breaks off"),
        (b'{"a": 1}', "neither GeoJSON"),
        (b"[" * 100_000, "nested"),
        (b"[" * 100 + b"]" * 100, "nested"),
        (b"[" + b"1" * 9000 + b"]", "digits"),
        (b"Towns\n{}", "begins with “Towns"),
        (b"{}", "neither GeoJSON"),
        (b"<!DOCTYPE html><html>", "web page"),
        (b"format: marchland-map", "Open it"),
        (b"PK\3\4 and no more", "zip file is damaged"),
        (b"\0\1\2\3", "damaged"),
        (b'{"type": "Point", "coordinates": [1, 2]}', "no areas.*points or lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_gets_its_cause(tmp_path, data, cause):
    with pytest.raises(ProblemsError, match=cause):
        read_source(written(tmp_path, data), None)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ProblemsError, match=r"gone\.json.*no such file"):
        read_source(tmp_path / "gone.json", None)


def test_arcs_that_are_reused_past_the_limit_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(layer, "MAX_VERTICES", 1000)
    bomb = TOPOLOGY | {"objects": {"all": {"type": "Polygon", "arcs": [[1, 2] * 1000]}}}
    with pytest.raises(ProblemsError, match="1,000 vertices"):
        read_source(written(tmp_path, bomb), None)


def test_a_zip_bomb_is_refused_before_it_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MAX_BYTES", 1 << 20)
    path = zipped(tmp_path / "a.zip", {"a.json": bytes(2 << 20)})
    monkeypatch.setattr(zipfile.ZipFile, "open", None)
    with pytest.raises(ProblemsError, match="over 1 MB"):
        read_source(path, None)


def test_an_archive_leads_nowhere_outside(tmp_path):
    secret, folder = written(tmp_path, TWO, "secret.json"), tmp_path / "folder"
    folder.mkdir()
    with suppress(OSError):
        (folder / "link.json").symlink_to(secret)
    for path in (folder, zipped(tmp_path / "a.zip", {"../secret.json": "", "/root.json": ""})):
        assert FileArchive(path).names == []
        with pytest.raises(MarchlandError):
            FileArchive(path).read("../secret.json")


def scrambled(value, random):
    if random.random() < 0.02:
        return random.choice([None, True, "x", "\ud800", -1, 0, 179, 1e308, 10**30, [], [[]], {}])
    if isinstance(value, dict):
        return {key: scrambled(item, random) for key, item in value.items()}
    return [scrambled(item, random) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize("document", [TWO, TOPOLOGY], ids=["geojson", "topojson"])
def test_scrambled_json_gives_a_map_or_a_refusal(tmp_path, document):
    for seed in range(150):
        with suppress(MarchlandError):
            imported(written(tmp_path, scrambled(document, Random(seed))))


@pytest.mark.parametrize("ending", [".shp", ".dbf", ".zip"])
def test_scrambled_bytes_give_a_map_or_a_refusal(tmp_path, ending):
    shp = write_shapefile(
        tmp_path / "a", {"Ä": [square(0, 0, 3), square(1, 1)], "B": [square(3, 0)]}
    )
    zipped(tmp_path / "a.zip", {path.name: path.read_bytes() for path in tmp_path.glob("a.*")})
    path = shp.with_suffix(ending)
    sound = path.read_bytes()
    for seed in range(100):
        random, data = Random(seed), bytearray(sound)
        for _ in range(3):
            data[random.randrange(len(data))] = random.randrange(256)
        path.write_bytes(data)
        with suppress(MarchlandError):
            imported(path)


@pytest.mark.parametrize(
    "wrapping", ["var states = {};\n", "```geojson\n{}\n```\n", "// From the\n/* council */ {}"]
)
def test_json_is_read_through_wrappings_comments_and_stray_commas(tmp_path, wrapping):
    name = "http://a/*b*/, ] ;"
    text = json.dumps(collection(feature(name, square(0, 0)))).replace("]]]", "],/* end */]]")
    (tmp_path / "states.js").write_text(wrapping.replace("{}", text))
    assert names_of(imported(tmp_path / "states.js")[0]) == [name]


def test_a_mistake_after_a_comment_keeps_its_place(tmp_path):
    (tmp_path / "a.json").write_text('/* One\ntwo */\n{"type" 1}')
    with pytest.raises(ProblemsError, match=r"a\.json:3: .* column 9"):
        read_source(tmp_path / "a.json", None)


@pytest.mark.parametrize(
    ("name", "cause"), [("a.gpx", "This is GPX"), ("a.xml", "neither SVG, KML nor a TripleA")]
)
def test_other_xml_is_called_what_it_is(tmp_path, name, cause):
    (tmp_path / name).write_text("<gpx/>")
    with pytest.raises(ProblemsError, match=cause):
        read_source(tmp_path / name, None)
