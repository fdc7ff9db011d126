"""A scenario's own pictures: kept once in the file, within limits, and only while they are used."""

import base64

import pytest
from msgspec.structs import replace

from marchland.engine.cosmetic_edits import is_same_game, three_way_merge
from marchland.engine.picture_data import MAX_PICTURES
from marchland.engine.pictures import pictures_in
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.problems import ProblemsError
from marchland.rulesets import rulesets
from tests.pictures import picture_bytes

HEAD = """format: marchland-scenario
version: 2
ruleset: sc
map: {regions: [{id: a, shape: "POLYGON ((0 0, 1 0, 1 1, 0 0))"}]}
players: [{id: north, flag: one}]
tables: {units: [{id: wyrm, symbol: one, attack: 1, defence: 1, move: 1, price: 1}]}
pictures:
"""


def text_of(data):
    return base64.b64encode(data).decode()


def read(*pictures, head=HEAD):
    return load_text(head + "".join(f"  {it}\n" for it in pictures), "war.yaml")


@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_a_picture_is_saved_once_and_only_while_it_is_used(kind):
    text = text_of(picture_bytes(128, 128, kind=kind))
    loaded = read(f"one: |\n    {text[:40]}\n    {text[40:]}", f"spare: {text_of(picture_bytes())}")
    assert ["Nothing uses the picture “spare”" in it.message for it in loaded.warnings] == [True]
    saved = to_yaml(scenario := loaded.content)
    assert (saved.count(text), "version: 2" in saved, "spare" in saved) == (1, True, False)
    again = load_text(saved, "war.yaml").content
    assert (again.players, again.tables) == (scenario.players, scenario.tables)
    plain = replace(scenario, players=(), tables=rulesets()["sc"].default_tables())
    assert "pictures" not in to_yaml(plain)
    assert "version: 1" in to_yaml(plain)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (lambda: text_of(picture_bytes(129, 4)), "has 129 × 4 pixels"),
        (lambda: text_of(picture_bytes(4, 300, kind="jpeg")), "has 4 × 300 pixels"),
        (lambda: text_of(picture_bytes() + bytes(70_000)), "more than 70,000 bytes"),
        (lambda: text_of(picture_bytes(kind="bmp")), "neither a PNG nor a JPEG"),
        (lambda: text_of(b"<svg/>"), "neither a PNG nor a JPEG"),
        (lambda: text_of(picture_bytes()[:20]), "neither a PNG nor a JPEG"),
        (lambda: "flags/north.png", "in base64"),
    ],
)
def test_a_picture_beyond_the_limits_is_refused_with_its_line(value, cause):
    with pytest.raises(ProblemsError) as refusal:
        read(f"one: {value()}")
    problem = next(it for it in refusal.value.problems if it.severity == "error")
    assert (problem.file, problem.line, cause in problem.message) == ("war.yaml", 8, True)


def test_too_many_pictures_are_refused_at_the_first_one_too_many():
    text = text_of(picture_bytes())
    with pytest.raises(ProblemsError, match="at most 100 pictures") as refusal:
        read(*(f"p{number}: {text}" for number in range(MAX_PICTURES + 1)))
    assert [it.line for it in refusal.value.problems if it.severity == "error"] == [108]


@pytest.mark.parametrize("version", ["", "version: 1\n"])
def test_an_older_file_keeps_its_own_keys_of_these_names(version):
    scenario = read("cover: cover.png", head=HEAD.replace("version: 2\n", version)).content
    assert pictures_in(scenario) == []
    assert "cover: cover.png" in to_yaml(scenario)
    assert "flag: one" in to_yaml(scenario)


def test_a_changed_picture_is_a_cosmetic_edit():
    old, new = (read(f"one: {text_of(picture_bytes(side))}").content for side in (4, 5))
    merged = three_way_merge(old, old, replace(new, map=old.map))
    assert is_same_game(old, merged, rulesets()["sc"])
    assert pictures_in(merged) == pictures_in(new) != pictures_in(old)
