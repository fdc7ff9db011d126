import pytest
import yaml

from marchland.files.yaml.nodes import to_data
from marchland.files.yaml.parse import parse_yaml
from marchland.problems import ProblemsError

SHAPE = "POLYGON ((0 0, -1.5 0, 1 1, 0 0))"


@pytest.mark.parametrize(
    "text",
    [
        f"shape: {SHAPE}\n",
        f"- shape: {SHAPE}\n- shape: MULTI{SHAPE}\n- shape: {SHAPE}",
        f"shape: {SHAPE}\n  and more\n",
        f"a: |\n  shape: {SHAPE}\n  shape: {SHAPE}\n",
        f"a: >\n  shape: {SHAPE}\n  b\n",
        f'a: "shape: {SHAPE}\n  b"\n',
        f"a: 'shape: {SHAPE}\n  b'\n",
        f"a: b # shape: {SHAPE}\n",
        f"? |\n  shape: {SHAPE}\n: b\n",
        f"a: &same\n  shape: {SHAPE}\nb: *same\n",
    ],
)
def test_a_shape_reads_as_yaml_reads_it(text):
    assert to_data(parse_yaml(text)[0]) == yaml.safe_load(text)


@pytest.mark.parametrize("fault", ["\tc: d", "c: \x07", "c: d: e"])
def test_a_fault_after_shapes_is_on_its_own_line(fault):
    with pytest.raises(ProblemsError) as refusal:
        parse_yaml(f"a:\n  shape: {SHAPE}\nb:\n  shape: {SHAPE}\nz: []\n{fault}\n")
    assert refusal.value.problems[0].line == 6
