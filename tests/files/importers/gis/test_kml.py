from contextlib import suppress
from random import Random

import pytest

from marchland.files.importers.detect_format import read_source
from marchland.problems import MarchlandError
from tests.files.damaged_files import ODD_MARKUP, damaged_text
from tests.files.importers.sample_files import SAMPLES, imported, names_of, square, written, zipped


def coordinates(points):
    return f"<coordinates>\n{' '.join(f'{x},{y},0' for x, y in points)}\n</coordinates>"


def placemark(name, geometry):
    return f"<Placemark><name>{name}</name>{geometry}</Placemark>"


def area(name, outline, hole=None, more=""):
    rings = {"outer": outline, "inner": hole}
    sides = "".join(
        f"<{side}BoundaryIs><LinearRing>{coordinates(ring)}</LinearRing></{side}BoundaryIs>"
        for side, ring in rings.items()
        if ring
    )
    return placemark(name, f"{more}<MultiGeometry><Polygon>{sides}</Polygon></MultiGeometry>")


def point(name, x, y):
    return placemark(name, f"<Point>{coordinates([(x, y)])}</Point>")


def line(name, points):
    return placemark(name, f"<LineString>{coordinates(points)}</LineString>")


def kml(**folders):
    inner = "".join(f"<Folder><name>{k}</name>{''.join(v)}</Folder>" for k, v in folders.items())
    return f"<kml><Document><name>Our war</name>{inner}</Document></kml>"


QUARTERS = {"SW": (10, 50), "SE": (11, 50), "NW": (10, 51)}
POINTS = '<ExtendedData><Data name="points"><value>4</value></Data></ExtendedData>'
MY_MAP = kml(
    Mainland=[
        area("Alder", square(10, 50), square(10.1, 50.1, 0.2), POINTS),
        area("<![CDATA[Birch & Co]]>", square(11, 50)),
        point("Oakham", 10.5, 50.5),
    ],
    Isles=[area("Cedar", square(13, 50))],
    Seas=[area("The Sound", square(12, 50))],
    Ports=[point("Point 2", 11.9, 50.5)],
    Ferries=[line("Night boat", [(11.5, 50.5), (12.5, 52), (13.5, 50.5)])],
    Rivers=[line("Ouse", [(10.5, 50.5), (13.5, 50.5)])],
)


def read(folder, text, roles=None):
    return imported(written(folder, text.encode(), "a.kml"), roles)


def test_two_fields_are_neighbours():
    map_, report = imported(SAMPLES / "two-fields.kml")
    assert (map_.neighbours, report) == ({"alder": ("birch",), "birch": ("alder",)}, "")


def test_folders_give_land_seas_sites_and_routes(tmp_path):
    map_, report = imported(zipped(tmp_path / "a.kmz", {"doc.kml": MY_MAP, "images/a.png": ""}))
    assert map_.name == "Our war"
    assert [(it.name, it.kind, it.points) for it in map_.regions] == [
        ("Alder", "land", 4),
        ("Birch & Co", "land", 0),
        ("Cedar", "land", 0),
        ("The Sound", "sea", 0),
    ]
    assert len(map_.regions[0].shape.interiors) == 1
    assert [(it.kind, it.name, it.region) for it in map_.sites] == [
        ("city", "Oakham", "alder"),
        ("port", "", "birch-co"),
    ]
    assert [link.between for link in map_.links] == [("birch-co", "cedar")]
    assert "Left out 1 layer: “Rivers” (1 line)." in report


def test_the_user_overrides_the_roles(tmp_path):
    roles = {"Isles": "sea", "Mainland (points)": "names", "Ports": "nothing"}
    map_, _ = read(tmp_path, MY_MAP, roles)
    assert (names_of(map_)[0], map_.by_id["cedar"].kind, map_.sites) == ("Oakham", "sea", ())


def test_closed_lines_are_areas_where_there_are_no_others_and_pins_name_them(tmp_path):
    outlines = [line("", square(x, 50)) for x in (10, 11)]
    map_, _ = read(tmp_path, kml(All=[*outlines, point("B", 11.5, 50.5), point("A", 10.5, 50.5)]))
    assert (names_of(map_), map_.sites) == (["A", "B"], ())


def test_a_folder_for_each_region_is_one_layer_whose_labels_are_no_sites(tmp_path):
    folders = {
        f"F{n}": [area(f"Shire {n}", square(n, 50)), point(f"Shire {n}", n + 0.5, 50.5)]
        for n in range(12)
    }
    source = read_source(written(tmp_path, kml(**folders).encode(), "a.kml"), None)
    assert [(it.name, it.role) for it in source.layers] == [
        ("Areas", "regions"),
        ("Points", "nothing"),
    ]


def test_an_outline_around_the_other_folders_is_left_out(tmp_path):
    folders = {
        "Limits": [area("City", square(10, 50, 2))],
        **{name: [area(name, square(*at))] for name, at in QUARTERS.items()},
        "Park": [area("Park", square(10.4, 50.4, 0.2))],
    }
    assert names_of(read(tmp_path, kml(**folders))[0]) == [*QUARTERS, "Park"]


def test_old_files_may_have_their_own_tag_for_placemarks(tmp_path):
    own = area("Alder", square(10, 50), more="<points>5</points>").replace("Placemark", "S_land")
    schema = '<Schema name="S_land" parent="Placemark"/>'
    map_, _ = read(tmp_path, kml(All=[schema, own]))
    assert [(it.name, it.points) for it in map_.regions] == [("Alder", 5)]


def test_coordinates_may_have_spaces_after_their_commas(tmp_path):
    assert read(tmp_path, MY_MAP.replace(",", ", "))[0] == read(tmp_path, MY_MAP)[0]


def test_a_link_is_not_followed(tmp_path):
    written(tmp_path, MY_MAP.encode(), "other.kml")
    link = "<kml><NetworkLink><Link><href>other.kml</href></Link></NetworkLink></kml>"
    with pytest.raises(MarchlandError, match=r"not fetched.*Keep data up to date"):
        read(tmp_path, link)
    map_, report = imported(zipped(tmp_path / "a.kmz", {"doc.kml": link, "other.kml": MY_MAP}))
    assert (len(map_.regions), "not fetched" in report) == (4, False)


def test_damaged_kml_gives_a_map_or_a_refusal(tmp_path):
    for seed in range(30):
        with suppress(MarchlandError):
            read(tmp_path, damaged_text(MY_MAP, Random(seed), ODD_MARKUP))
