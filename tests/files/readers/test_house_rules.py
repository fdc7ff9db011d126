import pytest
from msgspec.structs import replace

from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.mapping.style import MapStyle
from marchland.problems import ProblemsError

TYPED = """\
format: marchland-scenario
ruleset: sc
map: europe
players:
  - {id: uk, team: allies, headquarters: south-england, forces: {south-england: {infantry: 3}}}
  - {id: france, team: allies, headquarters: paris, forces: {paris: {infantry: 3}}}
  - {id: germany, headquarters: berlin, forces: {berlin: {tank: 5}}}
house_rules:
  terrain:
    mountains: {defence: 1, stops: true}
  neutral_forces:
    switzerland: {infantry: 4}
  victory:
    - {for: [germany], when: [{test: holds, regions: [paris, moscow], rounds: 2}]}
    - {for: [uk], when: [{test: round, amount: 15}]}
  events:
    - {when: [{test: round, amount: 4}], for: uk, money: 10, forces: {ireland: {tank: 2}}, text: Help.}
"""


def read(text):
    return load_text(text, "siege.yaml").content


def test_house_rules_are_read_and_written_as_version_2():
    scenario = read(TYPED)
    assert scenario.house_rules.events[0].for_ == ("uk",)
    text = to_yaml(scenario)
    assert "\nversion: 2\n" in text
    assert "for: [germany]" in text
    assert read(text) == scenario


def test_units_and_tests_may_be_spelt_as_people_type_them():
    sloppy = TYPED.replace("{tank: 2}", "{Tanks: 2}").replace("test: holds", "Test: Holds")
    assert read(sloppy.replace("{infantry: 4}", "{Infantry: 4}")) == read(TYPED)


def test_in_version_1_they_are_the_writers_own_keys():
    scenario = read(TYPED.replace("ruleset:", "version: 1\nruleset:"))
    assert (scenario.house_rules.victory, scenario.players[0].team) == ((), "")
    plain = replace(scenario, map=replace(scenario.map, style=MapStyle()))
    assert "moscow" in to_yaml(plain).split("\nhouse_rules:")[1]
    # With the map's style in it the file is version 2, where the key would mean something.
    assert "moscow" in to_yaml(scenario).split("\nown_house_rules:")[1]


def test_an_unknown_region_has_its_line():
    with pytest.raises(ProblemsError, match=r"siege.yaml:14: .*“moskow”. Did you mean “moscow”"):
        read(TYPED.replace("moscow", "moskow"))
