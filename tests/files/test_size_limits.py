import pytest

from marchland.files import storage
from marchland.files.importers import detect_format
from marchland.files.importers.gis import lenient_json
from marchland.files.size_limits import MAX_BYTES
from marchland.files.storage import load, load_text, save
from marchland.files.yaml import parse
from marchland.files.yaml.write import to_yaml
from marchland.problems import MarchlandError, ProblemsError
from marchland.text import did_you_mean
from tests.builders import grid_map, random_game

HEAD = "format: marchland-map\n"


def refusal(text):
    with pytest.raises(ProblemsError) as refused:
        load_text(text, "f")
    (problem,) = refused.value.problems
    return problem.message


def test_a_file_over_64_mb(tmp_path):
    with (tmp_path / "f").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(ProblemsError, match="The file is over 64 MB"):
        load(tmp_path / "f")


def test_nothing_is_saved_that_is_too_large_to_open(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "MAX_BYTES", 100)
    with pytest.raises(ProblemsError, match="could not be opened again"):
        save(grid_map("a b"), tmp_path / "f")
    assert list(tmp_path.iterdir()) == []


def test_over_20_000_regions():
    assert (
        refusal(f"{HEAD}regions:\n" + "- {}\n" * 20_001) == "The map has more than 20,000 regions."
    )


def test_over_5_million_vertices_even_by_aliases():
    shape = f"&s POLYGON (({'0 0,' * 10_000}0 0))"
    text = f"{HEAD}regions:\n- id: a\n  shape: {shape}\n" + "- {id: b, shape: *s}\n" * 500
    assert refusal(text) == "The map has more than 5,000,000 vertices."


def test_nesting():
    def nested(depth):
        return f"{HEAD}deep: {'[' * depth}{']' * depth}"

    assert to_yaml(load_text(nested(63), "f").content)
    assert "nested more than 64 deep" in refusal(nested(64))
    assert "nested more than 64 deep" in refusal(nested(200_000))


def test_nesting_by_aliases():
    chain = "".join(f"k{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 70))
    assert "nested more than 64 deep" in refusal(f"{HEAD}k0: &a0 x\n{chain}")


@pytest.mark.parametrize("head", [f"{HEAD}bomb:\n", "format: marchland-game\nhistory:\n"])
def test_aliases_that_expand_to_too_many_values(head):
    chain = "".join(f"- &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 10))
    assert "more than 1,500,000 values" in refusal(f"{head}- &a0 x\n{chain}")


def test_aliases_that_expand_to_too_much_text():
    assert "over 64 MB" in refusal(f"{HEAD}name: &a {'x' * 100_000}\nmore: [{'*a, ' * 700}]")


def test_only_a_games_history_is_free_of_the_limit_on_values(monkeypatch):
    monkeypatch.setattr(parse, "MAX_NODES", 1500)
    game = to_yaml(random_game(100))
    assert len(load_text(game.replace("\nhistory:", "\nHistory:"), "f").content.history) > 50
    assert "more than 1,500 values" in refusal(f"{HEAD}history: [{'0, ' * 1500}]")
    assert "more than 1,500 values" in refusal(f"{game}more: [{'0, ' * 1500}]")


@pytest.mark.parametrize(
    ("piece", "cause"),
    [("[],", "vertices"), ("0,0,0,0,", "vertices"), ("{},", "values"), ('"Polygon",', "features")],
)
def test_json_is_measured_before_it_is_decoded(piece, cause, monkeypatch):
    for limit, most in {"MAX_VERTICES": 100, "MAX_NODES": 100, "MAX_FEATURES": 100}.items():
        monkeypatch.setattr(lenient_json, limit, most)
    with pytest.raises(MarchlandError, match=f"more than 100 {cause}"):
        lenient_json.parse_json_values(f"[{piece * 101} and it breaks off")


def test_running_out_of_memory_is_a_refusal(monkeypatch, tmp_path):
    def exhaust(*_):
        raise MemoryError

    monkeypatch.setattr(parse._Builder, "build", exhaust)
    monkeypatch.setattr(detect_format, "_read", exhaust)
    assert "not enough memory" in refusal(HEAD)
    with pytest.raises(ProblemsError, match="not enough memory"):
        detect_format.read_source(tmp_path, None)


def test_a_heap_of_regions_is_one_problem():
    region = '- {{id: r{}, shape: "POLYGON ((0 0, 8 0, 8 8, 0 8, 0 0))"}}\n'
    text = f"{HEAD}regions:\n" + "".join(map(region.format, range(2000)))
    assert refusal(text) == "r0, r1, r2 and 1997 more all overlap around (4, 4)."


def test_no_id_is_suggested_out_of_thousands():
    assert (
        did_you_mean("regoin-7", (f"region-{n}" for n in range(10))) == " Did you mean “region-7”?"
    )
    assert did_you_mean("regoin-7", (f"region-{n}" for n in range(20_000))) == ""


@pytest.mark.parametrize("ending", ["", "x"])
def test_a_number_of_a_million_digits(ending):
    assert "must be a whole number" in refusal(f"{HEAD}version: {'1' * 1_000_000}{ending}")
