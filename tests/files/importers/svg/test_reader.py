import contextlib
import math
import random

import pytest

from marchland.files.importers.build_map import build_map
from marchland.files.importers.field_mapping import guess_field_choices
from marchland.files.importers.svg import document
from marchland.files.importers.svg.reader import read_svg
from marchland.problems import MarchlandError
from tests.files.importers.svg.builders import names, read, square


@pytest.mark.parametrize(
    ("element", "area"),
    [
        ('<rect width="20" height="10%"/>', 200),
        ('<rect width="20" height="20" rx="5"/>', 300 + 25 * math.pi),
        ('<circle r="10"/>', 100 * math.pi),
        ('<ellipse rx="10" ry="5"/>', 50 * math.pi),
        ('<polygon points="0,0 10,0 10,10"/>', 50),
        ('<polyline points="0,0 10,0 10,10"/>', 50),
        ('<path d="M0 0a10 10 0 0120 0z"/>', 50 * math.pi),
        ('<path d="M0 0Q10 30 20 0z"/>', 200),
        ('<path d="M0 0C0 20 20 20 20 0z"/>', 240),
        ('<path d="M0 0L10 10V0L0 10z"/>', 50),
        ('<path d="M0 0h30v30H0z M10 10h10v10H10z"/>', 900),
        ('<path d="M0 0h30v30H0z M10 10v10h10V10z"/>', 800),
        ('<g fill-rule="evenodd"><path d="M0 0h30v30H0z M10 10h10v10H10z"/></g>', 800),
        ('<path fill="none" stroke="black" d="M0 0h10v10H0z"/>', 100),
    ],
)
def test_a_shape_has_the_area_that_a_browser_fills(element, area):
    (feature,) = read(element, page="-50 -50 100 100").features
    assert feature.shape.area == pytest.approx(area, rel=0.01)


def test_transforms_copies_and_symbols_place_shapes():
    source = read(
        '<defs><rect id="cell" width="10" height="10"/></defs>'
        '<symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol>'
        '<g transform="translate(50 0)"><use id="A" href="#cell" x="5" transform="scale(2)"/></g>'
        '<use id="B" xlink:href="#cell" transform="rotate(90)"/>'
        '<use id="C" href="#s" y="50" width="8" height="8"/>',
        page="-10 0 100 100",
    )
    assert names(source) == ["A", "B", "C"]
    bounds = [tuple(map(round, feature.shape.bounds)) for feature in source.features]
    assert bounds == [(60, 0, 80, 20), (-10, 0, 0, 10), (0, 50, 8, 58)]


def test_a_curve_drawn_from_both_sides_is_one_border():
    source = read(
        '<path id="a" d="M0 0H20C40 10 0 20 20 40H0z"/><path id="b" d="M20 0H50V40H20C0 20 40 10 20 0z"/>'
    )
    assert build_map(source, guess_field_choices(source)).map.neighbours["a"] == ("b",)


def test_names_come_from_wherever_the_file_keeps_them():
    source = read(
        square(0, 0, 'id="path12" inkscape:label="Kent"')
        + square(20, 0, 'id="x1" aria-label="Essex"')
        + square(40, 0, 'id="North_x20_Wales_1_"')
        + square(60, 0, 'id="isle-of-man"')
        + square(80, 0, 'id="st"')
        + '<rect y="20" width="9" height="9"><title>Fife</title></rect>'
        + square(20, 20, 'id="path13"')
        + '<text x="22" y="25">Devon</text>'
    )
    assert names(source) == ["Kent", "Essex", "North Wales", "Isle Of Man", "ST", "Fife", "Devon"]


def test_country_codes_become_names_but_state_codes_do_not():
    def named(codes):
        shapes = (square(20 * n, 0, f'id="{code}"') for n, code in enumerate(codes.split()))
        return names(read("".join(shapes), page="0 0 300 100"))[0]

    assert named("de fr it es pt pl nl be at ch") == "Germany"
    assert named("de al az ar ca co ga id il in ny tx") == "DE"


def test_a_group_of_islands_is_a_region_and_a_layer_is_not():
    islands = square(0, 50) + square(20, 50, 'id="path7"') + square(40, 50)
    layer = square(0) + square(10) + square(20)
    source = read(f'<g id="Japan">{islands}</g><g id="Shires">{layer}</g>')
    assert names(source) == ["Japan", None, None, None]
    assert source.features[1].fields["group"] == "Shires"


def test_classes_gather_the_parts_of_a_region():
    classes = ["Chile", "Chile", "Peru", "Cuba", "Fiji"]
    source = read("".join(square(20 * n, 0, f'class="{name}"') for n, name in enumerate(classes)))
    assert names(source) == classes[1:]


def test_what_is_not_ground_is_left_out_with_a_note():
    source = read(
        "<style>.off { display: none }</style>"
        '<rect width="100%" height="100%"/><image href="picture.png"/><use href="other.svg#a"/>'
        + square(0, 0, 'id="kept"')
        + square(1, 1, 'fill="none" stroke="red"', side=9)
        + square(20, 0, 'class="off"')
        + square(40, 0, 'style="visibility:hidden"')
        + f"<defs>{square(60)}</defs>"
        + '<path fill="none" d="M0 50h9v9"/><line x2="9"/><text y="90">Title</text>'
    )
    assert names(source) == ["Kept"]
    expected = "1 background,1 picture,1 broken,2 hidden,1 template,3 lines,1 text"
    assert [what for what in expected.split(",") if what not in source.notes[0]] == []


def test_a_drawing_of_lines_gives_the_areas_between_them():
    source = read('<path fill="none" d="M0 0v30M10 0v30M20 0v30M-5 5h30M-5 25h30"/>')
    assert [feature.shape.area for feature in source.features] == [200, 200]


def test_an_exported_map_keeps_its_regions_and_kinds():
    sea = square(0, 0, 'id="path1" data-name="Bay" data-kind="sea" data-points="0"', side=100)
    land = square(10, 10, 'id="isle" data-name="Group 2" data-kind="land" data-points="3"')
    source = read(f'<g id="regions">{sea}{land}</g><g class="decoration">{square(50)}</g>')
    found = [(f.id, f.kind, f.fields["name"], f.fields["points"]) for f in source.features]
    assert found == [("path1", "sea", "Bay", "0"), ("isle", "land", "Group 2", "3")]


def test_a_damaged_path_is_read_up_to_its_mistake():
    source = read('<path d="M0 0h10v10H0z M20 20 L"/>')
    assert source.features[0].shape.area == 100
    assert "damaged" in source.notes[0]


def test_a_doctype_and_plain_entities_are_harmless():
    head = '\n<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "absent.dtd" [<!ENTITY n "Åland">]>'
    assert names(read(square(0, 0, 'id="&n;"'), head)) == ["Åland"]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252", "utf-8-sig"])
def test_old_encodings_are_read(encoding):
    text = f"<svg>{square(0, 0, 'id=@Åland@')}</svg>".replace("@", '"')
    assert names(read_svg(text.encode(encoding), "")) == ["Åland"]


@pytest.mark.parametrize(
    ("entities", "body", "cause"),
    [
        ('<!ENTITY a SYSTEM "secret.txt">', "<title>&a;</title>", "another file"),
        ('<!ENTITY a "aa"><!ENTITY b "&a;&a;">', "<title>&b;</title>", "expand"),
        (f'<!ENTITY a "{"a" * 10_000}">', "&a;" * 10_000, "expand"),
        ("", "<g>" * 70 + "</g>" * 70, "nested"),
        ("", "\n<g>", "line 2"),
        ("", "<text>Words</text>", "no closed shapes"),
        ("", '<g id="a"><use href="#a"/></g>', "no closed shapes"),
        ("", '<path d="M0 0h1e999v1z"/>', "no closed shapes"),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_gets_its_cause(entities, body, cause):
    with pytest.raises(MarchlandError, match=cause):
        read(body, f"<!DOCTYPE svg [{entities}]>")


def test_copies_of_copies_are_refused():
    copies = (f'<g id="n{n + 1}">' + f'<use href="#n{n}"/>' * 10 + "</g>" for n in range(9))
    with pytest.raises(MarchlandError, match="too many shapes"):
        read(square(0, 0, 'id="n0"') + "".join(copies))


def test_a_scribble_is_refused():
    rng = random.Random(1)
    points = " ".join(str(rng.random()) for _ in range(8000))
    with pytest.raises(MarchlandError, match="tangled"):
        read(f'<polygon points="{points}"/>')


def test_too_many_points_are_refused(monkeypatch):
    monkeypatch.setattr(document, "MAX_VERTICES", 8)
    with pytest.raises(MarchlandError, match="points"):
        read(square(0) + square(20))


@pytest.mark.parametrize("seed", range(3))
def test_mangled_drawings_raise_only_our_errors(seed):
    whole = (
        '<g id="a" transform="matrix(1 0 0 1 2 2) rotate(9 1 1) skewX(3)">'
        '<path d="M0 0h9v9a5 5 0 0 1 -9 0c1 1 2 2 3 3s1 1 2 2q1 2 3 4t1 1z m1 1l2 2 0 -2z"/></g>'
        '<use href="#a" x="30"/><rect width="9" height="9" rx="2"/><circle r="4"/>'
        '<svg viewBox="0 0 5 5" width="9"><polygon points="0,0 1,1 1,0"/></svg><text x="1">a</text>'
    )
    pieces = [
        "",
        "-",
        "0",
        "1e999",
        "1e-320",
        "9" * 30,
        "z",
        "a",
        "M",
        "T",
        "%",
        "(",
        ",",
        " ",
        ".",
    ]
    rng = random.Random(seed)
    spots = [n for n, letter in enumerate(whole) if letter.isdigit()]
    for _ in range(150):
        letters = list(whole)
        for spot in rng.sample(spots, 4):
            letters[spot] = rng.choice(pieces)
        with contextlib.suppress(MarchlandError):
            read("".join(letters))


def test_only_lettering_that_is_not_used_is_reported_as_left_out():
    source = read(
        square(0, 0, "")
        + '<rect x="6" y="6" width="2" height="2"/>'
        + square(20, 0, "")
        + '<text x="1" y="2">Italy</text><text x="1" y="4">7</text><text x="7" y="7">Vatican</text>'
        + '<text x="21" y="2">Elba</text>' * 2
        + '<text x="50" y="90">A title</text>'
    )
    assert names(source) == ["Italy", "Vatican", "Elba"]
    assert source.features[0].fields["number"] == "7"
    assert source.notes == ["Left out of the regions: 1 text."]
