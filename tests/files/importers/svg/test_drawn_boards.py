"""The habits of drawing programs and of the people who draw boards with them."""

import pytest

from marchland.files.importers.doubts import find_doubts
from marchland.files.importers.svg import reader
from marchland.files.importers.svg.element_names import decode_identifier
from tests.files.importers.svg.builders import grid, ids, names, read, roles_of, square
from tests.files.importers.svg.test_boards import FOUR, TREES, line, map_of, seas, text


def box(x, y, width, height, attributes=""):
    return f'<path {attributes} d="M{x} {y}h{width}v{height}h-{width}z"/>'


def blob(x, y, attributes="", side=20):
    return f'<path {attributes} d="M{x} {y}h{side}v{side}l-{side} -{side / 4}z"/>'


def test_a_doctype_may_extend_the_dtd_with_a_plain_parameter_entity():
    head = '<!DOCTYPE svg [<!ENTITY % svgExt "| jdipNS:DISPLAY">]>'
    assert names(read(FOUR, head)) == TREES


def test_two_regions_with_one_id_stay_two_and_an_island_joins_the_nearer():
    source = read(grid(ids("Ash Elm Fir Oak Yew Ash"), 3) + square(62, 30, 'id="Ash"', 5))
    assert [it.shape.area for it in source.features if it.fields["name"] == "Ash"] == [400, 425]


@pytest.mark.parametrize(
    ("id_", "name"), [("NewGuinea", "New Guinea"), ("MacKenzie", "MacKenzie"), ("cv-", "CV")]
)
def test_ids_become_names(id_, name):
    assert decode_identifier(id_) == name


def test_a_text_replaces_a_serial_id():
    source = read(grid(ids("node1 node2 node3 node4")) + text(10, 10, "Alder"))
    assert names(source) == ["Alder", "Node2", "Node3", "Node4"]


def test_outlined_lettering_is_neither_land_nor_sites():
    words = "".join(
        blob(x + 2.5 * n, y, 'fill="#111"', 1 + n / 4)
        for x, y in ((5, 5), (25, 5), (5, 25), (50, 50))
        for n in range(4)
    )
    source = read(grid(['fill="tan"'] * 4) + words + blob(70, 70, 'id="text12" fill="tan"'))
    assert (len(source.features), source.sites, roles_of(source)["Letters"]) == (4, [], "art")


def test_the_paler_inside_of_each_region_and_a_round_frame_are_art():
    corners = [(x, y) for x in (25, 45, 65) for y in (30, 50)]
    land = "".join(blob(x, y, 'fill="tan"', 15) + blob(x + 3, y + 2, "", 8) for x, y in corners)
    frame = '<path fill-rule="evenodd" d="M50 0L100 50 50 100 0 50zM50 4L96 50 50 96 4 50z"/>'
    assert [round(it.shape.area) for it in read(frame + land).features] == [197] * 6


def test_the_panels_of_a_diagram_are_no_regions():
    panels = box(0, 0, 45, 90, 'id="West"') + box(50, 0, 45, 90, 'id="East"')
    nodes = "".join(blob(x, y, f'id="N{x}{y}"', 9) for x in (10, 60) for y in (10, 40, 70))
    assert len(read(panels + nodes).features) == 6


def test_blue_around_the_land_is_sea_although_a_country_is_blue_too():
    fills = ["skyblue"] * 4 + ["skyblue", "blue", "tan", "red"] + ["skyblue", "gold", "tan", "red"]
    source = read(grid([f'fill="{it}"' for it in fills], 4), page="0 0 80 60")
    assert len(seas(source)) == 6


def test_a_nameless_islet_joins_the_nearest_region_unless_a_route_ends_on_it():
    route = f'<g id="routes">{line("M10 39V46")}</g>'
    source = read(FOUR + blob(43, 5, side=4) + blob(8, 45, side=4) + route)
    assert [it.shape.area for it in source.features] == [400, 414, 400, 400, 14]


@pytest.mark.parametrize("canal", ["", box(30, 29, 20, 2, 'id="Canal" class="water"')])
def test_a_canal_belongs_to_its_region_and_does_not_join_the_seas(canal):
    waters = {"West": (0, 0, 30, 60), "East": (50, 0, 30, 60), "Cold": (80, 0, 20, 60)}
    body = "".join(
        box(*at, f'id="{name}" class="water"') + text(at[0] + 10, 10, name)
        for name, at in waters.items()
    )
    kiel = '<path id="Kiel" d="M30 0h20v29h-20zM30 31h20v29h-20z"/>'
    map_ = map_of(read(f"{body}{canal}{kiel}", page="0 0 100 60"))
    assert [map_.title_of(it) for it in map_.neighbours[map_.regions[0].id]] == ["Kiel"]


def test_borders_divide_the_coast_and_not_the_nameless_tints_on_it():
    tints = box(10, 10, 25, 60, 'id="biome1" fill="red"') + box(35, 10, 35, 60, 'id="biome2"')
    tints += box(10, 70, 60, 1, 'id="biome3"')
    coast = '<path fill="none" stroke="black" d="M10 10h60v60h-60z"/>'
    borders = line("M10 40H70") + line("M50 10V70")
    body = f'<g id="cults">{tints}</g><g id="sea_island">{coast}</g><g id="borders">{borders}</g>'
    assert sorted(it.shape.area for it in read(body).features) == [600, 600, 1200, 1200]


def test_zones_are_named_for_their_continent_or_their_largest_region():
    zones = {"red": "Peru Brazil Andes Pampas", "green": "Ash Elm Fir Oak", "blue": "A1 A2 A3 A4"}
    body = "".join(
        grid([f'{it} fill="{fill}"' for it in ids(words)], x=30 * n, side=10)
        for n, (fill, words) in enumerate(zones.items())
    )
    assert list(read(body).zones) == ["South America", "Greater Ash", "Blue lands"]


@pytest.mark.parametrize(
    ("body", "finding"),
    [
        (
            FOUR
            + "".join(blob(x, y, f'id="N{x}{y}"', 4 + x / 9) for x in (5, 25) for y in (5, 25)),
            "4 regions lie inside others",
        ),
        (grid(ids("North_Sea Red_Sea Ash Elm")), "Only their names tell its seas"),
        (FOUR + grid([""] * 4, x=40), "4 of 8 regions have no name"),
    ],
)
def test_doubts(body, finding):
    source = read(body)
    assert [it.finding[: len(finding)] for it in find_doubts(map_of(source), source, 0)] == [
        finding
    ]


def test_another_role_does_not_parse_again_or_count_twice(monkeypatch):
    body = FOUR + FOUR + line("M50 50H90")
    first = read(body)
    monkeypatch.setattr(reader, "parse_xml", None)
    assert seas(read(body, roles={"Shapes": "sea"})) == TREES
    assert read(body).notes == first.notes


def test_the_art_has_the_paint_of_the_regions():
    source = read(square(0, 0, 'fill="black"', 100) + grid(['fill="#123456"'] * 4))
    assert source.art.content.count(b"#123456") == 4


@pytest.mark.parametrize("form", ["{}-border", "territory_{}"])
def test_a_word_that_all_ids_share_is_no_part_of_the_names(form):
    assert names(read(grid([f'id="{form.format(it.lower())}"' for it in TREES]))) == TREES


def test_narrow_gutters_are_borders_and_wider_straits_are_not():
    cells = [(x, y) for x in (0, 10.3, 22.3, 32.6) for y in (0, 10.3)]
    map_ = map_of(read("".join(square(x, y, f'id="N{n}"') for n, (x, y) in enumerate(cells))))
    assert [len(it) for it in map_.neighbours.values()] == [2] * 8
