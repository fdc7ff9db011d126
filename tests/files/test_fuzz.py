"""Whatever is done to a file, the only error that comes of it is one with a message for the user."""

import re
from contextlib import suppress
from copy import deepcopy
from functools import cache
from random import Random

import pytest
import yaml

from marchland.cli.commands.info import describe
from marchland.engine.game import Game
from marchland.engine.scenario import Scenario
from marchland.engine.verify import verify
from marchland.files.storage import load_text
from marchland.files.writing import to_yaml
from marchland.problems import MarchlandError, ProblemsError, errors_in
from tests.builders import SC, THREE_FIELDS, TWO_BANKS, play_at_random

EXTRAS = """\
projection: {crs: +proj=mill, scale: 10, origin: [0, 0]}
wrap: {left: 0, right: 200}
zones: [{id: north, colour: "#123456"}]
links: [{kind: canal, between: [west, bay]}]
blocked: [[west, "NO"]]
sites: [{kind: fort, region: west, at: [5, 5], amount: 2}]
"""
ODD_VALUES = [None, "", "x", True, 0, 1, 2, -1, 0.005, 10**25, 1e300, "nan", [], {}, [[]], {"a": 1}]
ODD_TEXT = [*"[]{}:,-#&*!|>'\"\t\n %?0.e\u2028", "<<: ", "&a ", "*a ", "null", "-1", "1e9", "EMPTY"]


@cache
def samples():
    scenario = load_text(TWO_BANKS, "f").content
    game = play_at_random(Game.start(SC, scenario, 3), 8)
    older = to_yaml(game).replace(f"revision: {SC.revision}", "revision: 0", 3)
    texts = THREE_FIELDS + EXTRAS, TWO_BANKS, to_yaml(scenario), to_yaml(game), older
    return [(text, yaml.safe_load(text)) for text in texts]


def slots(data):
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from slots(data[key])


def damaged(random):
    text, data = random.choice(samples())
    if random.random() < 0.4:
        for _ in range(random.randint(1, 3)):
            word = random.choice(list(re.finditer(r"\w+|\W", text)))
            end = random.choice(word.span())
            text = text[: word.start()] + random.choice(ODD_TEXT) + text[end:]
        return text
    data = deepcopy(data)
    for _ in range(random.randint(1, 2)):
        (holder, key), (other, other_key) = random.choices(list(slots(data)), k=2)
        match random.randrange(4):
            case 0:
                del holder[key]
            case 1:
                holder[key] = deepcopy(random.choice(ODD_VALUES))
            case 2 if isinstance(holder, dict):
                holder[other_key] = holder.pop(key)
            case _:
                holder[key] = deepcopy(other[other_key])
    return yaml.dump(data, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), sort_keys=False)


def use(text):
    """Do all that the program does with a file. Says whether it opened."""
    try:
        loaded = load_text(text, "f")
    except ProblemsError as error:
        errors = errors_in(error.problems)
    else:
        errors = None
    if errors is not None:
        assert errors
        return False
    content, findings = loaded.content, loaded.findings()
    describe(content)
    saved = to_yaml(content)
    assert to_yaml(load_text(saved, "f").content) == saved
    if isinstance(content, Scenario) and not errors_in(findings):
        play_at_random(Game.start(SC, content, 1), 8)
    if isinstance(content, Game):
        loaded.located(verify(content).problems)
        play_at_random(content.branch(yaml.safe_load(saved)["state"], content.dice), 8)
        with suppress(MarchlandError):
            while content.can_undo:
                content.undo()
        describe(content)
    return True


@pytest.mark.parametrize("seed", range(4))
def test_damaged_files(seed):
    random = Random(seed)
    opened = sum(use(damaged(random)) for _ in range(80))
    assert 5 < opened < 75
