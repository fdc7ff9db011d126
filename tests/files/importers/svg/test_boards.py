from pathlib import Path
from xml.etree import ElementTree

import pytest

from marchland.files.importers.build_map import build_map
from marchland.files.importers.detect_format import read_source
from marchland.files.importers.field_mapping import guess_field_choices
from marchland.files.importers.svg import styles
from marchland.problems import MarchlandError
from tests.files.importers.svg.builders import grid, ids, names, read, roles_of, square

DRAWINGS = Path(__file__).parent / "drawings"
TREES = ["Alder", "Birch", "Cedar", "Damson"]
FOUR = grid(ids(" ".join(TREES)))


def drawing(name, roles=None):
    return read_source(DRAWINGS / f"{name}.svg", None, roles)


def map_of(source):
    return build_map(source, guess_field_choices(source)).map


def text(x, y, words, size=2):
    return f'<text x="{x}" y="{y}" font-size="{size}" text-anchor="middle">{words}</text>'


def line(path, attributes=""):
    return f'<path d="{path}" fill="none" stroke="black" stroke-width=".3" {attributes}/>'


def seas(source):
    return [feature.fields.get("name") for feature in source.features if feature.kind == "sea"]


@pytest.mark.parametrize(
    ("name", "areas"),
    [
        ("town-marks", dict.fromkeys(TREES, 180 * 130)),
        ("hidden-layer", dict.fromkeys(TREES, 180 * 130)),
        ("off-the-page", dict.fromkeys(TREES, 180 * 130)),
        ("route-dots", dict.fromkeys(TREES, 110 * 90)),
        ("shading-layer", {"Alder": 22500, "Birch": 22500, "Cedar": 6400}),
        ("titled-groups", {"Arland": 14688, "Borland": 14400, "Corland": 14800}),
        ("css-descendant-river", {"Alba": 10000, "Brega": 10000}),
        ("css-import", {"Alba": 10000, "Brega": 10000}),
        ("fill-opacity", {"Alba": 10000, "Brega": 10000}),
    ],
)
def test_only_what_divides_the_ground_becomes_regions(name, areas):
    assert [(it.fields["name"], it.shape.area) for it in drawing(name).features] == [*areas.items()]


@pytest.mark.parametrize(
    ("name", "neighbours"), [("lines-and-dots", [2] * 4), ("coast-and-lines", [0, 2, 2, 2, 2])]
)
def test_lines_are_borders(name, neighbours):
    map_ = map_of(drawing(name))
    assert sorted(len(map_.neighbours[region.id]) for region in map_.regions) == neighbours
    assert not map_.sites


def test_dots_become_sites_and_routes_links():
    assert sorted(site.region for site in map_of(drawing("town-marks")).sites) == TREES
    links = map_of(drawing("route-dots")).links
    assert [link.between for link in links] == [("Alder", "Birch"), ("Alder", "Cedar")]


def test_what_is_off_the_page_is_reported_and_can_be_taken():
    assert "1 shape off the page" in drawing("off-the-page").notes[0]
    assert names(drawing("off-the-page", {"Shapes off the page": "regions"}))[-1] == "Spare"
    assert read(square(90, side=20)).features[0].shape.area == 200


def test_the_user_overrides_roles_and_the_layers_keep_their_names():
    guessed = roles_of(drawing("hidden-layer"))
    assert guessed == {"Land": "art", "Provinces": "regions", "Borders": "art", "Decor": "art"}
    source = drawing("hidden-layer", {"Land": "regions", "Borders": "nothing"})
    assert list(roles_of(source)) == list(guessed)
    assert [feature.shape.area for feature in source.features] == [360 * 260]
    assert seas(drawing("hidden-layer", {"Provinces": "sea"})) == TREES
    assert drawing("off-the-page", {"Shapes": "art"}).features == []


def test_a_hidden_copy_does_not_replace_the_layer_that_shows():
    hidden = grid(ids("a b c d e f"), columns=3, side=13)
    assert names(read(f'<g id="one">{FOUR}</g><g id="two" opacity="0">{hidden}</g>')) == TREES


def test_legends_boxes_and_lettering_are_not_regions():
    land = '<path id="Alba" d="M0 0h40L30 60H0z"/><path id="Brega" d="M40 0h30v60H30z"/>'
    boxes = "".join(f'<rect x="80" y="{y}" width="6" height="4"/>' for y in (10, 20))
    legend = f'<g id="legend">{square(80, 60, ids("Hills")[0])}</g>'
    assert names(read(land + boxes + legend + '<path d="M5 5h3l-1 3z"/>')) == ["Alba", "Brega"]


def test_lines_that_stop_short_and_the_edge_of_the_page_close_labelled_areas():
    lines = line("M50 0V100") + line("M0 50H49.6") + line("M50.4 50H100")
    places = {"North Sea": (25, 25), "Kent": (75, 25), "Irish Sea": (25, 75), "Fife": (75, 75)}
    source = read(lines + "".join(text(*at, name) for name, at in places.items()))
    assert sorted(names(source)) == sorted(places)
    assert sorted(seas(source)) == ["Irish Sea", "North Sea"]


def test_texts_spell_out_codes_and_coasts_join_their_province():
    coast = square(0, 0, 'id="spa/nc"', side=5)
    labels = text(10, 10, "Spain") + text(30, 10, "LVP") + text(43, 12, "Liverpool")
    labels += text(10, 28, "Helgoland") + text(10, 30, "Bight") + text(30, 35, "Spring 1901", 4)
    source = read(grid(ids("spa lvp hel syr")) + coast + labels + text(30, 25, "Syria"))
    assert names(source) == ["Spain", "Liverpool", "Helgoland Bight", "Syria"]


def test_seas_are_known_by_the_colour_that_named_seas_have():
    hidden = grid(ids("North_Sea Irish_Sea Wash Kent Fife Ross"), columns=3)
    paint = '<rect width="100" height="100" fill="#ccb"/><path d="M0 20h60v20H0z" fill="#fdb"/>'
    source = read(f'{paint}<g id="provinces" display="none">{hidden}</g>')
    assert seas(source) == ["North Sea", "Irish Sea", "Wash"]
    assert source.art_is_board
    assert seas(read(grid(ids("Red_Sea Luxor Aswan Qena")))) == []


def continents(colours):
    """Return three blocks of four regions each, side by side and 10 apart."""
    fills = iter(colours)
    return "".join(
        grid(
            [f'id="r{block}{n}" fill="{next(fills)}"' for n in range(4)], x=5 + 30 * block, side=10
        )
        for block in range(3)
    )


def test_colours_give_continents_and_routes_join_them_around_the_world():
    routes = "".join(line(it) for it in ("M25 5H35", "M55 5H65", "M5 15H0", "M85 15H99"))
    land = continents(["red"] * 4 + ["green"] * 4 + ["blue"] * 4)
    map_ = map_of(read(f'{land}<g id="routes">{routes}</g>'))
    assert [(zone.name, zone.bonus) for zone in map_.zones] == [
        ("Red lands", 2),
        ("Green lands", 2),
        ("Blue lands", 2),
    ]
    assert [link.between for link in map_.links] == [("r01", "r10"), ("r11", "r20"), ("r02", "r23")]
    assert {region.kind for region in map_.regions} == {"land"}
    assert map_.wrap


def test_colours_that_only_tell_neighbours_apart_are_offered_but_are_no_zones():
    source = read(continents(["red", "green", "blue"] * 4))
    assert (source.zones, source.features[0].fields["colour"]) == ({}, "#ff0000")


def test_titled_groups_of_named_neighbours_are_zones():
    blocks = (
        f"<g><title>{name}</title>{grid(ids(' '.join(name + n for n in 'abcd')), x=x)}</g>"
        for name, x in (("West", 0), ("East", 50))
    )
    source = read("".join(blocks))
    assert (len(source.features), list(source.zones)) == (8, ["West", "East"])


def test_outlines_whose_ink_meets_are_linked():
    outlines = '<path id="a" d="M0 0h20l20 20L20 40H0z"/><path id="b" d="M41 20L60 0h20v40H60z"/>'
    source = read(f'<g fill="none" stroke="black" stroke-width="1.5">{outlines}</g>')
    assert source.routes == [((40, 20), (41, 20))]


@pytest.mark.parametrize(
    ("sheet", "colour"),
    [
        ("g > path:first-child { fill: red } path { fill: blue }", "#ff0000"),
        ("path { fill: blue !important } #a { fill: red }", "#0000ff"),
        ("svg { --ink: #0f0 } [id=a] { fill: var(--ink) }", "#00ff00"),
        ("g { color: rgb(0 0 255) } path { fill: currentColor }", "#0000ff"),
        ("@media print { path { fill: red } } path:hover, a::x { fill: red }", "#808080"),
        ("!! { fill: blue } @media screen { path { fill: /* ; */ red } }", "#ff0000"),
    ],
)
def test_style_sheets_cascade(sheet, colour):
    shape = square(0, 0, 'id="a" fill="grey"')
    assert read(f"<style>{sheet}</style><g>{shape}</g>").features[0].fields["colour"] == colour


def test_a_selector_that_would_take_for_ever_is_refused(monkeypatch):
    monkeypatch.setattr(styles, "_MOST_STEPS", 5000)
    with pytest.raises(MarchlandError, match="too complex"):
        read(f"<style>a {'g ' * 12} {{ fill: red }}</style>{'<g>' * 40}{square(0)}{'</g>' * 40}")


def test_pictures_have_their_styles_inline_and_refer_to_no_other_file():
    source = read(
        "<style>@import 'far.css'; .river { fill: none; stroke: url(#flow) }</style>"
        '<linearGradient id="stops"><stop stop-color="blue"/></linearGradient>'
        '<linearGradient id="flow" href="#stops"/><image href="far.png" width="9" height="9"/>'
        '<pattern id="p"><image href="far.png"/><path d="M0 0h1v1z" fill="url(far.svg#a)"/></pattern>'
        f'<rect width="100" height="100" fill="url(#p)"/>{FOUR}'
        '<g id="rivers"><path class="river" d="M5 5L9 9" filter="url(far.svg#f)"/></g>'
    )
    assert source.original.box == source.art.box == (0, 0, 100, 100)
    assert b"far." not in source.original.content
    original, art = (ElementTree.fromstring(it.content) for it in (source.original, source.art))
    assert len(original.findall("{*}path")) == 5
    *_, river = art.findall("{*}path")
    gradient = art.find("{*}defs/{*}linearGradient")
    assert (river.get("fill"), river.get("stroke")) == ("none", f"url(#{gradient.get('id')})")
    assert gradient[0].get("stop-color") == "blue"


def test_counters_stamped_on_regions_are_no_regions_but_the_cells_of_a_board_are():
    places = [(5, 5), (25, 5), (5, 25), (25, 25)]
    armies = "".join(
        f'<g id="A"><path d="M{x} {y}h3l-1 2z"/><circle cx="{x}" cy="{y}" r="1"/></g>'
        for x, y in places
    )
    source = read(FOUR + armies)
    assert (names(source), source.sites) == (TREES, [])
    cells = grid([""] * 36, columns=6, x=2, y=2, side=5)
    assert len(read(f'<circle cx="17" cy="17" r="22"/>{cells}').features) == 36


def test_a_group_among_named_regions_is_one_region():
    islands = square(50, 0, 'id="Skye"') + square(70, 0, 'id="Mull"')
    assert names(read(f'{FOUR}<g id="Isles">{islands}</g>')) == [*TREES, "Isles"]


def test_the_one_text_of_a_group_names_its_shapes_or_its_dot():
    lands = (
        f"<g>{square(20 * n, side=20)}{text(20 * n, 80, it)}</g>" for n, it in enumerate(TREES)
    )
    town = f'<g><circle cx="5" cy="5" r="1"/>{text(9, 9, "Leeds")}</g>'
    source = read("".join(lands) + town)
    assert (names(source), [site.name for site in source.sites]) == (TREES, ["Leeds"])


def test_a_name_that_spills_over_goes_to_the_nameless_neighbour():
    source = read(
        square(0, side=40) + square(40, side=6) + text(20, 20, "Wide") + text(38, 4, "Narrow")
    )
    assert names(source) == ["Wide", "Narrow"]


def test_later_shapes_hide_earlier_ones():
    bay, old = square(30, 0, 'id="Bay"', side=20), square(10, 10, 'id="Old"', side=20)
    source = read(bay + old + FOUR)
    assert names(source) == ["Bay", *TREES]
    assert source.features[0].shape.bounds == (40, 0, 50, 20)


def test_a_board_that_is_copied_for_a_glow_on_a_huge_background_is_read_once():
    copies = '<use href="#map" fill="none" stroke="white"/><use href="#map" fill="tan"/>'
    source = read(
        f'<defs><g id="map">{FOUR}</g></defs><circle r="9999" fill="white"/><g>{copies}</g>'
    )
    assert names(source) == TREES
    assert source.features[0].fields["colour"] == "#d2b48c"


def test_a_route_calls_at_each_shore_where_it_turns():
    isles = "".join(square(x, y, f'id="i{x}"') for x, y in ((0, 0), (30, 40), (60, 0)))
    source = read(isles + line("M10 10L35 40L60 10"))
    assert source.routes == [((10, 10), (35, 40)), ((35, 40), (60, 10))]


def test_the_holes_of_a_traced_outline_are_regions():
    holes = "".join(f"M{x} {y}v39h39v-39z" for x in (1, 41) for y in (1, 41))
    assert [it.shape.area for it in read(f'<path d="M0 0h81v81H0z{holes}"/>').features] == [
        1521
    ] * 4


def test_a_labelled_region_drawn_in_two_strokes_joins_closed_outlines():
    halves = line("M40 5h20v20") + line("M40 5v20h20")
    source = read(f'<g fill="none" stroke="black">{FOUR}{halves}</g>' + text(50, 15, "Elm"))
    assert (names(source), seas(source)) == ([*TREES, "Elm"], [])


def test_nameless_blue_beside_named_land_is_sea():
    land = grid([f'id="{name}" fill="tan"' for name in (*TREES, "Elm", "Fir")])
    assert seas(read(land + '<path d="M40 0h30L40 60z" fill="#cef"/>')) == [None]


def test_hatching_that_is_too_tangled_for_borders_does_not_spoil_the_import():
    hatching = "".join(f"M0 {n / 4}H99M{n / 4} 0V99" for n in range(300))
    source = read(square(10, 10, side=70) + line(hatching))
    assert (len(source.features), roles_of(source)["Lines"]) == (1, "art")
