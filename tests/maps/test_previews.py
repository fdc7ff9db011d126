import pytest

from marchland.files.formats import scenario_of
from marchland.files.shipped_files import shipped_files
from marchland.files.storage import load
from marchland.mapping.style import STYLE_NAMES
from marchland.ui.start.generator_dialog import GENERATORS
from marchland.ui.start.thumbnails import caption_of
from marchland.ui.user_profile import SHIPPED_PREVIEWS, shipped_preview


def test_there_is_a_picture_of_all_that_is_shipped_and_of_nothing_else():
    wanted = {*shipped_files(), *GENERATORS, *(f"style-{name}" for name in STYLE_NAMES)}
    assert {path.stem for path in SHIPPED_PREVIEWS.iterdir()} == wanted


@pytest.mark.parametrize("id_", shipped_files())
def test_a_picture_has_the_present_title_and_caption(id_):
    content = load(id_).content
    assert shipped_preview(id_)[:2] == (scenario_of(content).title, caption_of(content))
