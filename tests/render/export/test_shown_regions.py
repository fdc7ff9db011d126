import struct
import zlib
from contextlib import suppress
from random import Random

import pytest
import shapely
from msgspec.structs import replace
from PySide6.QtGui import QImage

from marchland.files.importers.detect_format import read_source
from marchland.mapping.model import Link, Map, Region, Wrap
from marchland.problems import MarchlandError
from marchland.render.export.options import DrawingOptions
from marchland.render.export.png import png_of
from marchland.render.export.png_encoder import png_bytes
from marchland.render.layers.background_picture import pixels_of
from tests.files.importers.sample_files import built, names_of

pytestmark = pytest.mark.usefixtures("qapp")


def region(name, left, kind="land", points=0):
    shape = shapely.box(left, 0, left + 100, 100)
    return Region(
        id=f"secret-{left}", name=name, kind=kind, points=points, numbers={"secret": 1}, shape=shape
    )


MAP = Map(
    regions=(
        region("Alder", 0, points=3),
        region("Birch", 100, points=7),
        region("Sound", 200, "sea"),
        region("Cedar", 300, points=1),
    ),
    links=(Link(between=("secret-100", "secret-300"), name="secret"),),
    blocked=(("secret-0", "secret-100"),),
)


def read(folder, png):
    (folder / "a.png").write_bytes(png)
    return read_source(folder / "a.png", pixels_of)


def exported(map_=MAP, **options):
    return png_of(map_, 640, DrawingOptions(**options))


def stored(png):
    return zlib.decompressobj().decompress(png[png.rindex(b"mlRG") + 4 :])


def with_stored(png, data):
    """The picture's header and this chunk, with no pixels to fall back on."""
    body = zlib.compress(data)
    return png[:33] + struct.pack(">I", len(body)) + b"mlRG" + body + png[-16:]


@pytest.mark.parametrize("style", ["plain", "relief", "antique", "pencil"])
def test_an_exported_picture_comes_back_with_its_regions(tmp_path, style):
    source = read(tmp_path, exported(style=style))
    map_, _ = built(source)
    said = [(each.name, each.kind, each.points) for each in map_.regions]
    assert said == [(each.name, each.kind, each.points) for each in MAP.regions]
    assert [each.shape.area for each in source.features] == pytest.approx([10_000] * 4, rel=0.01)
    assert [link.between for link in map_.links] == [("birch", "cedar")]
    assert map_.blocked == (("alder", "birch"),)
    assert not source.art_is_board


def test_nothing_is_stored_that_the_picture_does_not_show(tmp_path):
    assert b"Alder" in (data := stored(exported()))
    assert b"secret" not in data
    png = exported(hidden=frozenset({"names", "points", "links"}))
    assert b"Alder" not in stored(png)
    source = read(tmp_path, png)
    assert {text for each in source.features for text in each.fields.values()} == {""}
    assert not built(source)[0].links


def test_a_crop_holds_only_what_is_inside_it_also_across_the_seam(tmp_path):
    png = exported(replace(MAP, wrap=Wrap(left=0, right=400)), crop=(320, 0, 480, 100))
    source = read(tmp_path, png)
    assert names_of(built(source)[0]) == ["Alder", "Cedar"]
    assert [each.shape.area for each in source.features] == pytest.approx([8000] * 2, rel=0.02)
    assert b"Birch" not in stored(png)


def test_a_picture_that_was_saved_again_is_read_by_its_pixels(tmp_path):
    plain = replace(MAP, links=(), blocked=())
    source = read(tmp_path, png_bytes(QImage.fromData(exported(plain, style="plain"))))
    assert "stored" not in source.notes[0]
    assert len(source.features) == 4


def test_damage_to_what_is_stored_gives_a_map_or_a_refusal(tmp_path):
    png = exported()
    for seed in range(20):
        random, data = Random(seed), bytearray(stored(png))
        data[random.randrange(len(data))] = random.randrange(256)
        with suppress(MarchlandError):
            built(read(tmp_path, with_stored(png, data)))
