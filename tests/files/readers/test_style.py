import pytest

from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.mapping.style import MapStyle

MAP = "format: marchland-map\n{}\nregions: [{{id: a, shape: [[0, 0], [9, 0], [9, 9]]}}]\n"


@pytest.mark.parametrize(
    ("typed", "style", "written"),
    [
        ("style: Antique", MapStyle(base="antique"), "version: 2\nstyle: antique\n"),
        (
            "style: {base: relief, sea_colour: #28b}",
            MapStyle(base="relief", sea_colour="#2288bb"),
            "version: 2\nstyle: {base: relief, sea_colour: ",
        ),
        ("style: plain", MapStyle(), "version: 1\nregions:"),
    ],
)
def test_a_style_is_a_name_or_has_keys(typed, style, written):
    map_ = load_text(MAP.format(typed), "map").content
    assert map_.style == style
    assert written in to_yaml(map_)
    assert load_text(to_yaml(map_), "map").content == map_


def test_a_word_that_is_no_style_stays_the_writers_own():
    loaded = load_text(MAP.format("style: baroque"), "map")
    assert "must be antique, pencil, plain or relief" in loaded.warnings[0].message
    assert "version: 1\n" in to_yaml(loaded.content)
    assert "style: baroque" in to_yaml(loaded.content)
