from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from marchland.files.importers.detect_format import read_source
from marchland.files.importers.map_importer import ImportChoices, MapImporter
from marchland.render.export.png_encoder import png_bytes
from marchland.render.export.svg import svg_of
from marchland.render.layers.background_picture import pixels_of
from marchland.render.source_picture import encode_source_picture
from marchland.render.styles.fonts import font
from tests.files.importers.sample_files import built

SEA, SAND, GREEN, RED = "#99ccff", "#ffcc66", "#66aa44", "#ee6655"
NAMES = ("Northmarch", "Southmarch", "WESTMARK")


class Board:
    def __init__(self, folder, ground=SEA, size=(420, 260)):
        self.path, self.image = folder / "board.png", QImage(*size, QImage.Format.Format_RGB32)
        self.image.fill(QColor(ground))

    def box(self, box, colour, name="", ink="black", letters=12):
        with QPainter(self.image) as painter:
            painter.setPen(QColor(ink))
            painter.setBrush(QColor(colour))
            painter.drawRect(*box)
            painter.setFont(font(letters))
            painter.drawText(QRect(*box), Qt.AlignmentFlag.AlignCenter, name)

    def line(self, ends, colour, width=1):
        with QPainter(self.image) as painter:
            painter.setPen(QPen(QColor(colour), width))
            painter.drawLine(*ends)

    def mainland(self, colours=(SAND, SAND, GREEN, SAND, RED, RED), name=""):
        for n, colour in enumerate(colours):
            self.box((150 + n % 3 * 70, 50 + n // 3 * 80, 70, 80), colour, name)

    def read(self, **roles):
        self.path.write_bytes(png_bytes(self.image))
        return read_source(self.path, pixels_of, {k.replace("_", " "): v for k, v in roles.items()})


@pytest.fixture
def board(qapp, tmp_path):
    return Board(tmp_path)


def counts(source):
    kinds = [feature.kind for feature in source.features]
    return kinds.count("land"), kinds.count("sea")


def at(source, *point):
    return next(each for each in source.features if each.shape.contains(shapely.Point(point)))


@pytest.mark.parametrize(("sea", "land"), [(SEA, SAND), ("white", "white")])
@pytest.mark.parametrize("letters", [12, 24])
def test_a_name_from_border_to_border_does_not_cut_its_region(qapp, tmp_path, sea, land, letters):
    width = round(5.7 * letters)
    board = Board(tmp_path, sea, (3 * width + 200, 6 * letters + 120))
    for n, name in enumerate(NAMES):
        board.box((100 + n * width, 60, width, 6 * letters), land, name, letters=letters)
    source = board.read()
    areas = [each.shape.area for each in source.features if each.kind == "land"]
    assert areas == pytest.approx([width * 6 * letters] * 3, rel=0.05)


def test_a_name_on_a_border_does_not_join_its_two_sides(board):
    board.mainland([SAND] * 6)
    board.box((165, 122, 40, 16), "transparent", "Ford")
    assert counts(board.read()) == (6, 1)


def test_a_faint_grid_divides_nothing(board):
    board.mainland([SAND] * 6)
    for x in (170, 245, 320):
        board.line((x, 51, x, 129), "#f0bd60")
    assert counts(board.read()) == (6, 1)


def test_a_pale_sea_between_far_shores_is_sea(qapp, tmp_path):
    board = Board(tmp_path, "#eeeeff")
    board.mainland()
    for y in (-1, 235):
        board.box((-1, y, 430, 26), "#eeeebb")
    assert counts(board.read()) == (8, 1)


def test_islets_survive_with_the_land_nearby_or_by_themselves(board):
    board.mainland()
    board.box((138, 80, 5, 5), SAND)
    board.box((40, 200, 5, 5), RED)
    source = board.read()
    assert counts(source) == (7, 1)
    assert at(source, 141, 83) is at(source, 180, 80)
    assert at(source, 43, 203).kind == "land"


@pytest.mark.parametrize(("name", "land"), [("Shire", 6), ("", 7)])
def test_only_where_regions_bear_names_is_a_nameless_island_part_of_one(board, name, land):
    board.mainland(name=name)
    board.box((126, 70, 20, 24), SAND)
    assert counts(board.read()) == (land, 1)


@pytest.mark.parametrize("has_panel", [True, False])
def test_a_legend_is_not_land(board, has_panel):
    board.mainland()
    if has_panel:
        board.box((10, 130, 110, 120), "white")
        board.box((20, 136, 90, 24), "#ddddaa", "Key")
    for n, colour in enumerate((SAND, GREEN, RED)):
        board.box((20, 170 + 25 * n, 40, 16), colour)
    source = board.read()
    assert counts(source) == (6, 1)
    assert at(source, 40, 178).kind == "sea"
    assert counts(board.read(Legend="regions"))[0] >= 9


def test_squares_of_a_board_are_not_taken_for_swatches(board):
    for n in range(12):
        board.box((60 + n % 4 * 24, 60 + n // 4 * 24, 24, 24), (SAND, GREEN, RED)[n % 3])
    assert counts(board.read()) == (12, 1)


@pytest.mark.parametrize(("ink", "routes", "seas"), [("#2222ff", 5, 1), ("black", 0, 5)])
def test_lines_from_shore_to_shore_in_their_own_colour_are_routes(board, ink, routes, seas):
    for y in range(65, 210, 32):
        board.line((120, y, 150, y), ink, 2)
    board.mainland()
    board.box((50, 50, 70, 160), GREEN)
    source = board.read()
    assert (len(source.routes), counts(source)) == (routes, (7, seas))
    for ends in board.read(Lines_across_the_sea="routes").routes:
        assert [at(source, *end).kind for end in ends] == ["land", "land"]


def test_main_colours_are_layers_and_the_picture_is_the_board(board):
    board.mainland()
    source = board.read()
    assert {layer.name: (layer.role, layer.contents) for layer in source.layers} == {
        "Light blue": ("sea", "1 area"),
        "Orange": ("regions", "3 areas"),
        "Green": ("regions", "1 area"),
        "Red": ("regions", "2 areas"),
    }
    assert source.art_is_board
    assert np.array_equal(source.art.box, (0, 0, 420, 260))
    assert counts(board.read(Light_blue="nothing", Red="sea")) == (4, 2)
    assert not board.read(**{layer.name: "nothing" for layer in source.layers}).features


def test_a_grid_on_the_sea_and_a_chequered_frame_make_no_regions(board):
    for n in range(35, 420, 45):
        board.line((n, 0, n, 260), "#88bbee")
        board.line((0, n, 420, n), "#88bbee")
    for n in range(0, 420, 40):
        for y in (0, 253):
            board.box((n, y, 26, 7), RED, ink=RED)
    board.mainland()
    assert counts(board.read()) == (6, 1)
    assert counts(board.read(Lines_across_the_sea="sea"))[1] > 30


def test_parchment_that_a_route_encloses_is_still_background(qapp, tmp_path):
    board = Board(tmp_path, "#d0c0a0")
    board.mainland()
    board.box((30, 50, 60, 160), GREEN)
    board.line((90, 60, 150, 60), "black", 2)
    board.line((90, 190, 150, 190), "black", 2)
    assert counts(board.read()) == (7, 0)


def test_the_colours_of_the_land_can_be_zones_with_plain_names(board):
    board.mainland()
    zones = built(board.read(), zone="colour")[0].zones
    assert {it.name: it.colour for it in zones} == {"Orange": SAND, "Green": GREEN, "Red": RED}


def test_dots_are_sites_and_hatching_is_one_area(qapp, tmp_path):
    board = Board(tmp_path, size=(800, 260))
    board.mainland()
    board.box((400, 50, 140, 160), SAND)
    for x in range(406, 540, 12):
        board.box((x, 51, 5, 158), "#aa8844", ink="#aa8844")
    with QPainter(board.image) as painter:
        painter.setBrush(QColor("grey"))
        for n in range(5):
            painter.drawEllipse(175 + n % 3 * 70, 80 + n // 3 * 80, 16, 16)
    source = board.read()
    assert (counts(source), len(source.sites)) == ((7, 1), 5)
    assert counts(board.read(Dots="regions")) == (12, 1)


@pytest.mark.parametrize("name", ["", "Alder"])
def test_no_names_are_drawn_over_a_board_that_has_its_own(board, name):
    board.mainland(name=name)
    board.read()
    map_ = MapImporter(board.path, pixels_of, encode_source_picture).build(ImportChoices())[0].map
    assert map_.background.has_names == bool(name)
    texts = ElementTree.fromstring(svg_of(map_)).iterfind(".//{*}text")
    said = ["".join(it.itertext()) for it in texts]
    assert any("Region" in it for it in said) != bool(name), said
