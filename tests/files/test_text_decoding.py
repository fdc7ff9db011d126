import codecs

import pytest

from marchland.files.importers.detect_format import read_source
from marchland.files.storage import load
from marchland.files.text_decoding import decode_text
from marchland.problems import ProblemsError
from tests.builders import THREE_FIELDS

SVG = '<svg><rect id="%s" width="9" height="9"/><rect id="b" x="9" width="9" height="9"/></svg>'
GEOJSON = '{"type": "Polygon", "coordinates": [[[0, 0], [9, 0], [9, 9], [0, 0]]]}'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_names_the_encoding(encoding):
    assert decode_text("\ufeffŁódź’s\r\n".encode(encoding)) == "Łódź’s\n"


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8])
def test_an_empty_file_is_empty_text(data):
    assert decode_text(data) == ""


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    ("name", "text"), [("a.yaml", THREE_FIELDS), ("a.geojson", GEOJSON), ("a.svg", SVG % "Å")]
)
def test_utf_16_without_a_mark_is_refused_with_its_cause(tmp_path, name, text, encoding):
    (path := tmp_path / name).write_bytes(text.encode(encoding))
    with pytest.raises(ProblemsError, match=f"{name}: .*UTF-16 without a byte order mark"):
        load(path) if name == "a.yaml" else read_source(path, None)


def test_bytes_that_no_encoding_fits_are_refused():
    with pytest.raises(ProblemsError, match="an encoding that Marchland does not read"):
        decode_text("name: Ťuk".encode("cp1250"))


@pytest.mark.parametrize(
    ("name", "declared", "actual"),
    [
        ("Москва", "windows-1251", "cp1251"),
        ("東京", "Shift_JIS", "shift_jis"),
        ("Köln", "UTF-8", "cp1252"),
        ("Köln", "ISO-8859-1", "utf-8"),
        ("Köln", "nonsense", "cp1252"),
    ],
)
def test_xml_that_is_not_utf_8_is_read_as_it_declares(tmp_path, name, declared, actual):
    text = f'<?xml version="1.0" encoding="{declared}"?>{SVG % name}'
    (tmp_path / "a.svg").write_bytes(text.encode(actual))
    assert name in read_source(tmp_path / "a.svg", None).features[0].fields.values()
