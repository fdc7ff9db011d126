import struct
from contextlib import suppress
from random import Random

import pytest
import shapely

from marchland.files.importers.detect_format import read_source
from marchland.problems import MarchlandError
from tests.files.importers.sample_files import imported, names_of, write_geopackage

LAYERS = {
    "nation": {"All": shapely.box(10, 50, 12, 51)},
    'the "shires"': {
        "Łódź": shapely.force_3d(shapely.box(10, 50, 11, 51)),
        "Birch": shapely.MultiPolygon([shapely.box(11, 50, 12, 51)]),
        "Nowhere": None,
    },
    "towns": {"Oakham": shapely.Point(10.5, 50.5)},
}


def test_tables_are_layers_of_which_the_finest_is_taken(tmp_path):
    path = write_geopackage(tmp_path / "a.gpkg", LAYERS, script="PRAGMA journal_mode = WAL")
    map_, report = imported(path, points="size")
    assert [(it.name, it.points) for it in map_.regions] == [("Łódź", 4), ("Birch", 4)]
    assert [site.name for site in map_.sites] == ["Oakham"]
    assert map_.projection
    assert "without a shape: Nowhere" in report
    assert names_of(imported(path, {"nation": "regions"})[0]) == ["All"]
    assert list(tmp_path.iterdir()) == [path]


def test_one_that_says_it_is_projected_is_only_scaled(tmp_path):
    path = write_geopackage(tmp_path / "a.gpkg", LAYERS, 'PROJCS["Local",GEOGCS[]]')
    assert imported(path)[0].projection is None


def test_a_view_is_not_run(tmp_path):
    endless = """DROP TABLE towns; CREATE VIEW towns AS
        WITH RECURSIVE r(geom) AS (SELECT NULL UNION ALL SELECT NULL FROM r) SELECT * FROM r"""
    map_, report = imported(write_geopackage(tmp_path / "a.gpkg", LAYERS, script=endless))
    assert (len(map_.regions), map_.sites) == (2, ())
    assert "only a view" in report


def test_collections_nested_without_end_are_left_out(tmp_path):
    nested = struct.pack("<BII", 1, 7, 1) * 200_000 + shapely.Point(0, 0).wkb
    layers = {"all": {"Fine": shapely.box(0, 0, 1, 1), "Deep": nested}}
    assert "cannot be read: Deep" in imported(write_geopackage(tmp_path / "a.gpkg", layers))[1]


def test_a_curved_outline_goes_through_its_points(tmp_path):
    arc = struct.pack(">BII6d", 0, 8, 3, 0, 0, 100, 100, 200, 0)
    joined = struct.pack("<BII", 1, 9, 2) + arc + shapely.LineString([(200, 0), (0, 0)]).wkb
    surface = struct.pack("<BIIBII", 1, 12, 1, 1, 10, 1) + joined
    path = write_geopackage(tmp_path / "a.gpkg", {"all": {"Round": surface}})
    assert read_source(path, None).features[0].shape.area == 10_000


def test_another_database_is_called_what_it_is(tmp_path):
    path = write_geopackage(tmp_path / "a.gpkg", {}, script="DROP TABLE gpkg_geometry_columns")
    with pytest.raises(MarchlandError, match="not a GeoPackage"):
        read_source(path, None)


def test_scrambled_bytes_give_a_map_or_a_refusal(tmp_path):
    path = write_geopackage(tmp_path / "a.gpkg", LAYERS)
    sound = path.read_bytes()
    for seed in range(30):
        random, data = Random(seed), bytearray(sound)
        for _ in range(8):
            data[random.randrange(len(data))] = random.randrange(256)
        path.write_bytes(data)
        with suppress(MarchlandError):
            imported(path)
