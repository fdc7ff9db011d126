import pytest

from marchland.mapping.terrain_words import terrain_kind


@pytest.mark.parametrize(
    ("word", "kind"),
    [
        (" MOUNTAINS ", "mountains"),
        ("Alps", "mountains"),
        ("marshes", "marsh"),
        ("Dark woods", "forest"),
        ("wooded-hills", "hills"),
        ("dunes", "desert"),
        ("plains", None),
        ("chill", None),
        ("", None),
    ],
)
def test_a_terrain_is_known_by_its_usual_words(word, kind):
    assert terrain_kind(word) == kind
