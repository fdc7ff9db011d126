"""Writes a map, scenario, game or packet as YAML that is the same every time and diffs well."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from itertools import chain
from typing import Any

import yaml
from msgspec import NODEFAULT, Struct, structs

from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.interface.mail import Packet
from marchland.engine.pictures import with_pictures_listed
from marchland.engine.scenario import Player, Scenario
from marchland.engine.state_diff import to_plain
from marchland.files.formats import FORMAT_PREFIX, Content, SavedDice, SavedGame, kind_of
from marchland.files.migrations import (
    RULESET_VERSION,
    SETTING_VERSION,
    layout_version,
    ruleset_version,
)
from marchland.files.yaml.nodes import Verbatim, resolve_scalar
from marchland.files.yaml.version_keys import KeysInUse
from marchland.geometry.shapes import Shape, to_wkt
from marchland.mapping.model import Map, Region
from marchland.mapping.style import Decoration
from marchland.rulesets import rulesets

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_RESOLVER = yaml.resolver.Resolver()
_LONGEST_FLOW = 12
_NEEDS_ESCAPE = re.compile("[\r\x85\u2028\u2029\ud800-\udfff]")


class _Block(dict[str, Any]):
    """A mapping that gets a line for each key, however small it is."""


class _Flow(dict[str, Any]):
    """A mapping that stays on one line, whatever it holds."""


class _Line(list[Any]):
    """A list that stays on one line, whatever it holds."""


def to_yaml(content: Content) -> str:
    return yaml_bytes(content).decode()


def yaml_bytes(content: Content, map_reference: str = "") -> bytes:
    """Return the document in UTF-8. With `map_reference`, a scenario names its map by that.

    It is never one `str`, since no other thread runs while that is joined or encoded.
    """
    if isinstance(content, Scenario) and not content.ruleset:
        content = content.map
    kind, keys = kind_of(content), KeysInUse()
    if isinstance(content, Game):
        body = _game_data(content, keys)
    elif isinstance(content, Packet):
        body = _packet_data(content, keys)
    elif isinstance(content, Scenario) and map_reference:
        body = _data(structs.replace(content, map=Map()), keys)
        body["map"] = map_reference
    else:
        body = _data(content, keys)
    body["version"] = keys.finish(layout_version(kind))
    way = "drop it on Marchland's window or use File > Open"
    return encode_document(kind, body, f"A Marchland {kind}. To open it, {way}.")


def encode_document(kind: str, body: dict[str, Any], comment: str) -> bytes:
    document = _Block({"format": FORMAT_PREFIX + kind, "version": layout_version(kind), **body})
    events = chain(
        [yaml.StreamStartEvent(encoding="utf-8"), yaml.DocumentStartEvent(explicit=False)],
        _events(document),
        [yaml.DocumentEndEvent(explicit=False), yaml.StreamEndEvent()],
    )
    stream = BytesIO()
    stream.write(f"# {comment}\n".encode())
    yaml.emit(events, stream, Dumper=_Dumper, allow_unicode=True, width=2**30)
    return stream.getvalue()


def _packet_data(packet: Packet, keys: KeysInUse) -> Any:
    setting = _data(packet.setting, keys)
    if "version" in setting:
        setting[SETTING_VERSION] = setting.pop("version")
    news = to_plain(packet.news)
    for bulletin in news:
        if "events" in bulletin:
            bulletin["events"] = [_Flow(event) for event in bulletin["events"]]
    own = {"game": packet.game, "player": packet.player, "view": _state_data(packet.view, keys)}
    return own | {"news": news} | setting


def _game_data(game: Game, keys: KeysInUse) -> Any:
    saved = SavedGame(
        **structs.asdict(game.about),
        dice=SavedDice(
            seed=game.dice.seed,
            rolled=game.dice.rolled,
            real=game.has_real_dice,
            earlier=game.dice.earlier,
        ),
        drafts=_sorted(game.drafts),
        state=None,
        scenario=game.scenario,
        history=(),
    )
    # Step by step, since no other thread runs while a whole history is converted or freed.
    steps = map(_step_data, game.history) if game.history else []
    data = _data(saved, keys)
    data.update(state=_state_data(game.state, keys), history=steps)
    return data


def _state_data(state: object, keys: KeysInUse) -> Any:
    keys.note_all(state)
    return _sorted(to_plain(state))


def _step_data(taken: Step) -> _Block:
    step = to_plain(taken)
    if "changes" in step:
        step["changes"] = [_Line(map(_sorted, change)) for change in step["changes"]]
    if "events" in step:
        step["events"] = [_Flow(event) for event in step["events"]]
    if "rolls" in step:
        step["rolls"] = _Line(step["rolls"])
    step |= step.pop("extra", {})
    return _Block(step)


def _sorted(data: Any) -> Any:
    """Sort dicts by key. The order of a state's dicts means nothing, so it must not show."""
    if not isinstance(data, dict):
        return data
    return {key: _sorted(data[key]) for key in sorted(data, key=_numbers_in_order)}


def _numbers_in_order(key: str) -> tuple[int, str]:
    return len(key) if key.isdecimal() else 0, key


@cache
def _written_fields(model: type[Struct]) -> list[tuple[str, str, Any]]:
    """Return each field's name, its key in a file, and its default."""
    return [
        (
            it.name,
            it.encode_name,
            it.default if it.default_factory is NODEFAULT else it.default_factory(),
        )
        for it in structs.fields(model)
        if it.name != "extra"
    ]


def _data(value: Any, keys: KeysInUse) -> Any:
    """Return the value as plain data, and note in `keys` which version its keys need."""
    if isinstance(value, Map | Scenario):
        return _embedded_data(value, keys)
    if isinstance(value, Decoration):
        return _record_data(value, keys, _Flow())
    if isinstance(value, Struct):
        data = _record_data(value, keys, _Block() if isinstance(value, Region | Player) else {})
        short_key = getattr(value, "short_key", "")
        return data[short_key] if short_key and list(data) == [short_key] else data
    if isinstance(value, dict):
        return {key: _data(item, keys) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [_data(item, keys) for item in value]
    return to_wkt(value) if isinstance(value, Shape) else value


def _record_data(record: Struct, keys: KeysInUse, data: dict[str, Any]) -> dict[str, Any]:
    """Add the record's fields to `data`, except those that have their default."""
    for name, key, default in _written_fields(type(record)):
        value = getattr(record, name)
        if default is NODEFAULT or value != default or (type(record), name) == (Player, "colour"):
            data[key] = _data(value, keys)
    return keys.with_own_keys(record, data)


def _embedded_data(document: Map | Scenario, outer: KeysInUse) -> dict[str, Any]:
    """Return an embedded document with its versions past the first, since it may be copied out."""
    keys = KeysInUse()
    data: dict[str, Any] = {"version": 1}
    ruleset = rulesets().get(document.ruleset) if isinstance(document, Scenario) else None
    if ruleset and ruleset_version(ruleset) > 1:
        data[RULESET_VERSION] = ruleset_version(ruleset)
    if ruleset and isinstance(document, Scenario):
        for option in ruleset.options:
            if document.options.get(option.key, option.default) != option.default:
                keys.version = max(keys.version, option.added_in)
        document = with_pictures_listed(document)
    _record_data(document, keys, data)
    if isinstance(document, Scenario) and document.pictures:
        data["pictures"] = _Block(data["pictures"])
    data["version"] = keys.finish(layout_version(kind_of(document)))
    if data["version"] == 1:
        del data["version"]
    outer.include(keys)
    return data


def _is_short(value: Any) -> bool:
    if isinstance(value, list):
        return all(not isinstance(item, list) and _is_short(item) for item in value)
    if isinstance(value, Verbatim):
        # Between brackets a time such as 12:30 would need quotes, and so turn into text.
        return ":" not in value
    return not isinstance(value, dict) and not (isinstance(value, str) and "\n" in value)


def _events(value: Any) -> Iterator[yaml.Event]:
    if isinstance(value, dict):
        fits = len(value) <= _LONGEST_FLOW and all(map(_is_short, value.values()))
        flow = isinstance(value, _Flow) or (fits and not isinstance(value, _Block))
        yield yaml.MappingStartEvent(None, None, True, flow_style=flow)
        for key, item in value.items():
            yield _scalar(key)
            yield from _events(item)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list | map):
        flow = isinstance(value, _Line) or (isinstance(value, list) and _is_short(value))
        yield yaml.SequenceStartEvent(None, None, True, flow_style=flow)
        for item in value:
            yield from _events(item)
        yield yaml.SequenceEndEvent()
    else:
        yield _scalar(value)


def _scalar(value: Any) -> yaml.ScalarEvent:
    style = None
    if isinstance(value, Verbatim) and not _NEEDS_ESCAPE.search(value):
        text = str(value) or "~"
    elif isinstance(value, str):
        text = value
        if _NEEDS_ESCAPE.search(text):
            # Half of a surrogate pair, as a cut-off emoji leaves, cannot be written at all.
            text, style = text.encode(errors="replace").decode(), '"'
        elif "\n" in text:
            style = "|"
        elif (_is_ambiguous_word if len(text) < 40 else _reads_as_something_else)(text):
            style = '"'
    elif value is None or isinstance(value, bool):
        text = {None: "null", True: "true", False: "false"}[value]
    elif isinstance(value, float):
        # YAML takes 1e-05 for text, and 1.0e-05 for a number.
        text = re.sub(r"^(-?\d+)e", r"\1.0e", repr(float(value))).removesuffix(".0")
    else:
        text = str(value)
    return yaml.ScalarEvent(None, None, (True, True), text, style=style)


def _reads_as_something_else(text: str) -> bool:
    """Return whether Marchland, or a common YAML reader, would not take the bare word for text."""
    tag = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return bool(tag != _RESOLVER.DEFAULT_SCALAR_TAG or resolve_scalar(text) != text)


# The same keys and ids fill a history.
_is_ambiguous_word = lru_cache(maxsize=8192)(_reads_as_something_else)
