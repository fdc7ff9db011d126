import codecs

import pytest

from marchland.files.storage import load, load_text
from marchland.problems import ProblemsError
from tests.builders import THREE_FIELDS, TWO_BANKS

HEAD = "format: marchland-map\nversion: 1\n"
SQUARE = "shape: [[0, 0], [10, 0], [10, 10], [0, 10]]"


def read(text):
    return load_text(text, "f").content


def problems(text):
    with pytest.raises(ProblemsError) as refused:
        load_text(text, "f")
    return [str(problem) for problem in refused.value.problems]


def one_region(fields):
    return f"{HEAD}regions:\n- {{{fields}, {SQUARE}}}\n"


def side_by_side(x):
    return f"{one_region('id: a')}- {{id: b, shape: [[{x}, 2], [20, 2], [20, 8], [{x}, 8]]}}\n"


def test_the_hand_typed_example():
    loaded = load_text(THREE_FIELDS, "f")
    map_ = loaded.content
    assert loaded.findings() == []
    assert [(r.id, r.name, r.kind, r.points, r.shape.area) for r in map_.regions] == [
        ("west", "West Bank", "land", 3, 20000),
        ("NO", "Norway", "land", 1, 10000),
        ("bay", "", "sea", 0, 10000),
    ]
    assert map_.neighbours == {"west": ("NO", "bay"), "NO": ("west", "bay"), "bay": ("west", "NO")}
    assert [zone.id for zone in map_.zones] == ["north"]


@pytest.mark.parametrize("x", [10, 10.01, 9.99, 10.019, 9.981, 10.004])
def test_hairline_gaps_and_overlaps_are_joined(x):
    first, second = (map_ := read(side_by_side(x))).shapes
    assert map_.neighbours == {"a": ("b",), "b": ("a",)}
    assert first.intersection(second).area == 0


@pytest.mark.parametrize("x", [10.02, 10.5])
def test_a_wider_gap_stays_open(x):
    assert read(side_by_side(x)).neighbours == {"a": (), "b": ()}


@pytest.mark.parametrize("x", [9.97, 5])
def test_a_wider_overlap_is_an_error(x):
    (problem,) = problems(side_by_side(x))
    assert problem.startswith("f:5: error: b overlaps a around (")


@pytest.mark.parametrize(
    "word", ["NO", "off", "010", "1914", "1e3", "1.50", "null", "2001-01-01", "0x1F", "Y"]
)
def test_text_stays_text(word):
    (region,) = read(one_region(f"id: {word}, name: {word}, zones: [{word}]")).regions
    assert (region.id, region.name, region.zones) == (word, word, (word,))


@pytest.mark.parametrize("number", ['"3"', "' 3 '", "03", "3.0", "+3", "!!int 3"])
def test_a_number_is_a_number_however_it_is_typed(number):
    assert read(one_region(f"id: a, points: {number}")).regions[0].points == 3


@pytest.mark.parametrize("nothing", ["", "~", "null", "NULL"])
def test_no_value_means_the_default(nothing):
    (region,) = read(one_region(f"id: a, points: {nothing}, zones: {nothing}")).regions
    assert (region.points, region.zones) == (0, ())


def test_keys_and_fixed_words_match_in_any_case():
    shouted = TWO_BANKS
    for word in (
        *("format", "marchland-scenario", "ruleset: sc", "turn_order: seats", "players", "colour"),
        *("headquarters", "forces", "infantry", "regions", "kind: sea", "shape", "map:", "cf4f32"),
    ):
        shouted = shouted.replace(word, word.upper())
    loaded = load_text(shouted.replace("POLYGON", "polygon").replace("tank", "Tanks"), "f")
    assert (loaded.content, loaded.warnings) == (read(TWO_BANKS), ())


@pytest.mark.parametrize(
    "zones",
    [
        "- id: z\n  colour: #F00  # red\n  name: Z\n",
        "- {id: z, color: #ff0000, name: Z}\n",
        "- {id: z, colour: #ff0000, name: Z\n  }\n",
        "- {id: z, colour: ff0000, name: Z}\n",
    ],
)
def test_an_unquoted_colour_is_not_a_comment(zones):
    map_ = read(f'{HEAD}description: "my colour: #fff"\nzones:\n{zones}')
    assert (map_.zones[0].colour, map_.zones[0].name) == ("#ff0000", "Z")
    assert map_.description == "my colour: #fff"


def test_anchors_and_merges_are_followed():
    text = side_by_side(10).replace("- {id: a", "- &first {id: a, points: 4")
    regions = read(text.replace("{id: b", "{<<: *first, ID: b")).regions
    assert [(region.id, region.points) for region in regions] == [("a", 4), ("b", 4)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_as_any_editor_saves_it(tmp_path, encoding, newline):
    path = tmp_path / "any name.txt"
    path.write_bytes(
        THREE_FIELDS.replace("Norway", "Ærø’s").replace("\n", newline).encode(encoding)
    )
    assert load(path).content.by_id["NO"].name == "Ærø’s"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0", codecs.BOM_UTF16_LE + b"a\0b"])
def test_what_is_not_text_is_refused(tmp_path, data):
    (tmp_path / "f").write_bytes(data)
    with pytest.raises(ProblemsError, match="f: error: This is not a text file"):
        load(tmp_path / "f")


def test_all_problems_of_a_map_come_at_once_with_their_lines():
    text = f"""{HEAD}name: One
name: Two
regions:
- just a word
- id: west
  pionts: 2
  {SQUARE}
- id: west
  kind: swamp
  points: many
  shape: [[5, 5], [20, 5], [20, 20], [5, 20]]
- id: knot
  shape: POLYGON ((50 0, 60 10, 60 0, 50 10, 50 0))
links:
- between: [knot, wets]
"""
    assert problems(text) == [
        "f:4: error: The key “name” is given twice; the first is on line 3.",
        "f:6: error: “regions” needs keys with values, such as id, name and kind.",
        "f:8: warning: The key “pionts” means nothing here. Did you mean “points”?",
        "f:10: error: The region id “west” is used twice. Give each region its own.",
        "f:11: error: “kind” must be impassable, land or sea, not “swamp”.",
        "f:12: error: “points” must be a whole number, not “many”.",
        "f:13: error: west overlaps west around (7.5, 7.5).",
        "f:15: error: “shape” is not a proper outline: self-intersection at 55 5.",
        "f:17: error: There is no region “wets”. Did you mean “west”?",
    ]


def test_all_problems_of_a_scenario_come_at_once_with_their_lines():
    text = (
        TWO_BANKS.replace("seats", "dice")
        .replace("#cf4f32", "reddish")
        .replace("tank: 2", "tnak: 2")
        .replace("headquarters: east", "headquarters: eats")
        .replace("infantry: 2", "infantry: -2")
        .replace("kind: sea", "kind: sea, Kind: land")
    )
    assert problems(text) == [
        "f:5: error: The option turn_order must be drawn or seats, not “dice”.",
        "f:8: error: “colour” must be a colour such as #2580bd, not “reddish”.",
        "f:11: error: There is no unit “tnak”. Did you mean “tank”?",
        "f:13: error: There is no region “eats”. Did you mean “east”?",
        "f:15: error: “infantry” must be at least 0, not “-2”.",
        "f:20: error: The key “Kind” is given twice; the first is on line 20.",
    ]


def test_a_region_without_a_shape_does_not_make_its_references_errors():
    assert problems(f"{one_region('id: a')}- id: b\nblocked: [[a, b]]") == [
        "f:5: error: This region has no shape."
    ]


def test_an_unreadable_map_does_not_hide_the_scenarios_own_problems():
    text = TWO_BANKS.partition("map:")[0].replace("tank: 2", "tnak: 2") + "map: atlantis\n"
    assert [problem[:33] for problem in problems(text)] == [
        "f:11: error: There is no unit “tn",
        "f:16: error: There is no shipped ",
    ]


def test_an_unplayable_scenario_opens_and_says_what_stops_play():
    loaded = load_text(TWO_BANKS.replace("east: {infantry", "sound: {infantry"), "f")
    assert [str(problem) for problem in loaded.findings()] == [
        "f:15: error: Infantry of blue are in sound, but must start on land."
    ]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("", "f: error: The file is empty."),
        ("- a\n", "f:1: error: This is not a Marchland file"),
        ("format: tiled\n", "f:1: error: The format must be marchland-map, "),
        (HEAD.replace("1", "9"), "f:2: error: This file is version 9, and this Marchland reads"),
        (f"{HEAD}---\n{HEAD}", "f:4: error: A second document starts here."),
        (f"{HEAD}\nname: a\x07\n", "f:4: error: There is a control character here."),
        (f"{HEAD}name: *star\n", "f:3: error: *star refers to nothing above."),
        (f"{HEAD}loop: &a [*a]\n", "f:3: error: *a refers to nothing above."),
        (f"{HEAD}name: !!python/name:len x\n", "f:3: error: The tag “tag:yaml.org,2002:python"),
        (one_region("id: a, numbers: {oil: .nan}"), "f:4: error: “oil” must be a number"),
        (one_region("id: a, points: 1e999"), "f:4: error: “points” must be a whole number"),
        (
            one_region('id: a, points: "1\\n\\e2"'),
            "f:4: error: “points” must be a whole number, not “1  2”",
        ),
        (TWO_BANKS.replace(": sc\n", ": chess\n"), "f:4: error: There is no ruleset “chess”."),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(text, start):
    (problem,) = problems(text)
    assert problem.startswith(start)


@pytest.mark.parametrize(
    ("text", "line", "remedy"),
    [
        (f"{HEAD}regions:\n\t- id: a\n", 4, "Indent with spaces"),
        (f"{HEAD}name: War: the map\n", 3, "Put text that holds a colon in quotes"),
        (f"{HEAD}zones: [a,\nname: b\n", 3, "is not closed"),
        (f"```yaml\n{HEAD}```\n", 1, "Remove the ``` lines"),
        (HEAD.replace(" ", "\xa0", 1), 1, "no-break space"),
    ],
)
def test_broken_yaml_gets_its_remedy(text, line, remedy):
    (problem,) = problems(text)
    assert problem.startswith(f"f:{line}: error: This is not valid YAML")
    assert remedy in problem


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        ("POINT (1 1)", "must be a polygon or multipolygon"),
        ("POLYGON EMPTY", "must be a polygon or multipolygon"),
        ('"POLYGON ((0 0, 9 0, 9 9, 0 9))"', "must end each ring on the point that it starts"),
        ('"POLYGON ((0 0, 9 0, nan 9, 0 0))"', "not a number within"),
        ('"POLYGON ((0 0, 1e30 0, 9 9, 0 0))"', "not a number within"),
        ("POLYGON ((0 0, 9 0, 9 9, 0 0))", "Inside { }, it needs quotes"),
        ("[[0, 0], [1, 1]]", "at least three different points"),
        ("[[0, 0], [1, 0], [1]]", "not a point [x, y]"),
        ("[[0, 0], [9, 0], [9, 0.001]]", "thinner than the grid"),
    ],
)
def test_a_bad_shape_gets_its_cause(shape, cause):
    (error,) = [p for p in problems(f"{HEAD}regions:\n- {{id: a, shape: {shape}}}") if "error" in p]
    assert error.startswith("f:4: ")
    assert cause in error


def test_seats_that_name_no_colour_are_told_apart():
    text = "format: marchland-scenario\nruleset: sc\nmap: europe\nplayers:\n"
    text += "  - {id: a}\n  - {id: b, colour: '#cf4f32'}\n  - {id: c}\n"
    players = load_text(text, "typed.yaml").content.players
    assert [player.colour for player in players] == ["#2580bd", "#cf4f32", "#29ac7f"]
