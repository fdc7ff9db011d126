"""Sound files of every kind, ways to damage them, and all that the program does with a file."""

import json
import re
from collections import defaultdict
from contextlib import suppress
from copy import deepcopy
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml

from marchland.cli.commands.info import describe
from marchland.engine.game import Game
from marchland.engine.luck import chi_squared_p_value, histogram_of, luck_of
from marchland.engine.scenario import Scenario
from marchland.engine.state_diff import to_plain
from marchland.engine.timeline import figures_by_round
from marchland.engine.verify import verify
from marchland.files.data_export import DATA_EXPORTS
from marchland.files.saving.game_autosave import Journal, read_journal
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.problems import MarchlandError, ProblemsError, errors_in
from marchland.render.export.formats import ExportFormat, export_picture
from marchland.rulesets import rulesets
from tests.builders import THREE_FIELDS, TWO_BANKS, play_at_random, proposed
from tests.rulesets.great_war.small_game import three_powers

EXTRAS = """\
projection: {crs: +proj=mill, scale: 10, origin: [0, 0]}
wrap: {left: 0, right: 200}
zones: [{id: north, colour: "#123456"}]
links: [{kind: canal, between: [west, bay]}]
blocked: [[west, "NO"]]
sites: [{kind: fort, region: west, at: [5, 5], amount: 2}]
"""
ODD_NUMBERS = [0, 1, 2, -1, 0.005, 100, 999, 10**6, 10**9, -(10**9), 10**25, 1e308, "nan"]
ODD_VALUES = [*ODD_NUMBERS, None, "", "x", True, [], {}, [[]], {"a": 1}]
ODD_TEXT = [*"[]{}:,-#&*!|>'\"\t\n %?0.e\u2028", "<<: ", "&a ", "*a ", "null", "-1", "1e9", "EMPTY"]
ODD_MARKUP = [*"<>/\"'&;,.-() \n", "0", "1e308", "1e-308", "NaN", "999999999", "-1", "#box", "%"]
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def sound_scenario(ruleset):
    return three_powers() if ruleset == "great-war" else proposed(rulesets()[ruleset])


@cache
def sound_game(ruleset):
    steps = 7 if rulesets()[ruleset].has_secret_orders else 20
    return play_at_random(Game.start(rulesets()[ruleset], sound_scenario(ruleset), 3), steps)


def data_of(text):
    return yaml.load(text, _LOADER)


def text_of(data):
    return yaml.dump(data, Dumper=_DUMPER, sort_keys=False)


@cache
def _documents(kind, ruleset):
    if kind == "map":
        # In quotes, or PyYAML would make Norway false.
        texts = [THREE_FIELDS.replace("id: NO", 'id: "NO"') + EXTRAS]
    elif kind == "scenario":
        texts = [to_yaml(sound_scenario(ruleset)), *[TWO_BANKS] * (ruleset == "sc")]
    else:
        text, revision = to_yaml(sound_game(ruleset)), rulesets()[ruleset].revision
        texts = [text, text.replace(f"revision: {revision}", "revision: 0", 3)]
    documents = [(text, data_of(text)) for text in texts]
    if kind == "scenario":
        # A file leaves out the tables that are as usual, but may hold any of them.
        documents[0][1]["tables"] = _spelt_out(sound_scenario(ruleset).tables)
    return documents


def _spelt_out(value):
    if fields := getattr(value, "__struct_fields__", None):
        return {it: _spelt_out(getattr(value, it)) for it in fields if it != "extra"}
    if isinstance(value, dict):
        return {key: _spelt_out(it) for key, it in value.items()}
    return [_spelt_out(it) for it in value] if isinstance(value, tuple | list) else value


def slots(data, path=()):
    """Each place that holds a value, with the keys that lead to it."""
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            below = (*path, key) if isinstance(data, dict) else path
            yield data, key, below
            yield from slots(data[key], below)


def damaged_text(text, random, odd=ODD_TEXT):
    for _ in range(random.randint(1, 3)):
        word = random.choice(list(re.finditer(r"\w+|\W", text)))
        text = text[: word.start()] + random.choice(odd) + text[random.choice(word.span()) :]
    return text


def damaged_data(data, random):
    """A long list is hit no more often than a short one. Most changes keep the value's type."""
    data = json.loads(json.dumps(data))
    for _ in range(random.randint(1, 2)):
        places = defaultdict(list)
        for holder, key, path in slots(data):
            places[path].append((holder, key))
        if not places:
            break
        alike, others = random.choices(list(places.values()), k=2)
        holder, key = random.choice(alike)
        other, other_key = random.choice(random.choice([alike, others]))
        match random.randrange(8):
            case 0:
                del holder[key]
            case 1:
                holder[key] = deepcopy(random.choice(ODD_VALUES))
            case 2 if isinstance(holder, dict):
                holder[str(other_key)] = holder.pop(key)
            case 3:
                holder[key] = deepcopy(other[other_key])
            case _ if type(holder[key]) in (int, float):
                holder[key] = random.choice(ODD_NUMBERS)
            case _ if isinstance(holder[key], str):
                words = [it[at] for group in places.values() for it, at in group]
                holder[key] = random.choice([it for it in words if isinstance(it, str)])
            case _:
                holder[key] = (
                    not holder[key] if isinstance(holder[key], bool) else type(holder[key])()
                )
    return data


def damaged_document(kind, ruleset, random):
    text, data = random.choice(_documents(kind, ruleset))
    if random.random() < 0.2:
        return damaged_text(text, random)
    if kind == "game" and (part := random.choice(["state", "state", "history", ""])):
        return text_of(data | {part: damaged_data(data[part], random)})
    return text_of(damaged_data(data, random))


@cache
def _autosave(ruleset):
    whole = sound_game(ruleset)
    game = Game.start(whole.ruleset, whole.scenario, 3)
    with TemporaryDirectory() as folder:
        journal = Journal(Path(folder, "autosave"), game)
        journal.update()
        for step in whole.history[1:]:
            game.redo(step)
        game.drafts = {game.scenario.seats[0].id: {"month": 1}}
        journal.update()
        return journal.path.read_text("utf-8")


def damaged_autosave(ruleset, random):
    if random.random() < 0.2:
        return damaged_text(_autosave(ruleset), random)
    records = [json.loads(line) for line in _autosave(ruleset).split("\n") if line]
    return "\n".join(map(json.dumps, damaged_data(records, random)))


def use_document(text):
    """Says whether it opened."""
    try:
        loaded = load_text(text, "f")
    except ProblemsError as error:
        errors = errors_in(error.problems)
    else:
        use(loaded.content, is_playable=not errors_in(loaded.findings()))
        return True
    assert errors
    return False


def use_autosave(path):
    try:
        game = read_journal(path)
    except ProblemsError:
        return False
    use(game)
    return True


def use(content, *, is_playable=True):
    saved = _show(content)
    assert to_yaml(load_text(saved, "f").content) == saved
    if isinstance(content, Scenario):
        ruleset = rulesets()[content.ruleset]
        ruleset.rulebook(content)
        if is_playable:
            _play_on(Game.start(ruleset, content, 1))
    if isinstance(content, Game):
        verify(content)
        _look_back(content)
        _play_on(content.branch(to_plain(content.state), content.dice))
        with suppress(MarchlandError):
            while content.can_undo:
                content.undo()
        describe(content)


def _show(content):
    describe(content)
    # An empty map and a very tall one are refused.
    with suppress(MarchlandError):
        export_picture(content, ExportFormat("png", 200))
    for export in DATA_EXPORTS.values():
        export(content)
    return to_yaml(content)


def _look_back(game):
    with suppress(MarchlandError):
        for milestone in filter(None, figures_by_round(game, None)):
            game.rules.round_name(milestone.round)
    for luck in luck_of(game.rules, game.history, None).values():
        luck.luckier_than()
        for sides, faces in luck.faces.items():
            chi_squared_p_value(histogram_of(sides, faces))


def _play_on(game):
    """By the default bot, and then at random."""
    bot = next(iter(game.ruleset.bots.values()))(game.rules)
    for player in game.to_act[:1]:
        game.play(player, bot.plan(game.view(player), player, Random(1))[0])
    play_at_random(game, 6)
    game.rules.position(game.view(None))
