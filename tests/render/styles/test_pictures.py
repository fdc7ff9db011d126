"""Importing and painting the user's own pictures, and the symbols that names suggest."""

import base64
import random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBitmap, QColor, QImage, QPainter, QRegion

from marchland.engine.picture_data import checked_picture
from marchland.problems import MarchlandError
from marchland.render.export.png import png_of
from marchland.render.styles.picture_import import import_picture
from marchland.render.styles.pictures import decode_picture
from marchland.render.styles.symbol_names import FANTASY_SYMBOLS, OLDER_SYMBOLS, suggested_symbol
from marchland.render.styles.symbols import paint_symbol, unit_symbols
from tests.builders import grid_map, sc_scenario, seat
from tests.pictures import picture, picture_bytes

pytestmark = pytest.mark.usefixtures("qapp")
SQUARE = '<rect id="r" x="2" y="2" width="4" height="4"/>'


def import_svg(folder, body, prologue=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink"'
    (folder / "own.svg").write_text(f'{prologue}<svg {spaces} viewBox="0 0 10 10">{body}</svg>')
    return import_picture(folder / "own.svg")


def painted(symbol):
    image = QImage(32, 32, QImage.Format.Format_RGB32)
    image.fill(QColor("#000080"))
    with QPainter(image) as painter:
        paint_symbol(painter, QRectF(0, 4, 32, 24), symbol, QColor("#ffffff"))
    return image


def test_even_noise_is_imported_within_the_limits_and_without_its_texts(tmp_path):
    noise = random.Random(1).randbytes(128 * 128 * 4)
    image = QImage(noise, 128, 128, QImage.Format.Format_ARGB32).copy()
    image.setText("Place", "My home")
    image.save(str(tmp_path / "noise.png"))
    data, header = checked_picture(import_picture(tmp_path / "noise.png"))
    assert (header, b"Place" in data) == (("png", 128, 128), False)


@pytest.mark.parametrize(("size", "kept"), [((900, 600), (128, 85)), ((2000, 1), (128, 1))])
def test_a_large_picture_is_scaled_down(tmp_path, size, kept):
    (tmp_path / "photo.JPG").write_bytes(picture_bytes(*size, kind="jpeg"))
    assert checked_picture(import_picture(tmp_path / "photo.JPG"))[1][1:] == kept


@pytest.mark.parametrize("link", ['<image l:href="{}"/>', '<filter><feImage href="{}"/></filter>'])
def test_an_svg_that_shows_another_file_is_refused(tmp_path, link):
    (other := tmp_path / "other.png").write_bytes(picture_bytes())
    with pytest.raises(MarchlandError, match=r"own\.svg cannot be used: it shows another file"):
        import_svg(tmp_path, SQUARE + link.format(other))


def test_an_svg_keeps_its_own_parts_and_loads_no_style_sheet(tmp_path):
    (sheet := tmp_path / "red.css").write_text("rect { fill: red }")
    link = f'<?xml-stylesheet type="text/css" href="{sheet}"?>'
    inner = f"data:image/png;base64,{base64.b64encode(picture_bytes()).decode()}"
    body = (
        f'<defs>{SQUARE}</defs><use l:href="#r"/>'
        f'<image x="6" y="2" width="4" height="4" href="{inner}"/>'
    )
    image = decode_picture(import_svg(tmp_path, body, link))
    assert image.size().toTuple() == (128, 64)
    assert [image.pixelColor(x, 32).name() for x in (32, 96)] == ["#000000", "#00ff00"]


def test_an_empty_drawing_is_refused(tmp_path):
    with pytest.raises(MarchlandError, match="nothing shows"):
        import_svg(tmp_path, "")


def test_a_black_silhouette_takes_the_counters_ink_and_a_coloured_picture_stays(tmp_path):
    disc = painted(import_svg(tmp_path, '<circle cx="5" cy="5" r="4"/>'))
    assert [disc.pixelColor(at, at).name() for at in (16, 2)] == ["#ffffff", "#000080"]
    assert painted(picture()).pixelColor(16, 16).name() == "#00ff00"


def test_a_picture_with_damaged_pixels_is_a_blank():
    assert painted(picture(60, 60)[:63]).pixelColor(16, 16).name() == "#fbf8f0"


def test_names_suggest_shipped_symbols():
    assert {*OLDER_SYMBOLS, *FANTASY_SYMBOLS} <= set(unit_symbols())
    names = "Red Dragons", "Dragon slayer knight", "Pikemen", "Sea monster", "Dragoon", "Zorp", "龍"
    expected = ["dragon", "knight", "spearman", "sea-monster", "horseman", "", ""]
    assert [suggested_symbol(name, unit_symbols()) for name in names] == expected
    assert painted("Sea monster") == painted("sea-monster") != painted("Se")


def test_a_flag_shows_at_the_headquarters_and_in_the_legend():
    scenario = sc_scenario(grid_map("a b c"), seat("red", "a", {}), seat("blue", "c", {}))
    scenario = scenario.with_player(replace(scenario.players[0], flag=picture(30, 20)))
    image = QImage.fromData(png_of(scenario, 900))
    green = image.createMaskFromColor(QColor("#00ff00").rgb(), Qt.MaskMode.MaskOutColor)
    box = QRegion(QBitmap.fromImage(green)).boundingRect()
    assert 0 < box.top() < image.height() * 0.6 < image.height() * 0.8 < box.bottom()
    assert box.right() < image.width() / 3
