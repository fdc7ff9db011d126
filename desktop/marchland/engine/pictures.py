"""The user's own pictures, as units' symbols and players' flags.

In memory such a `symbol` or `flag` holds the picture itself, so drawing needs no look-up and an unused
picture is simply gone. A file lists each once under `pictures`, and refers to it by name.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from marchland.engine.picture_data import base64_of, is_picture, picture_from_base64
from marchland.engine.scenario import Scenario
from marchland.problems import KeyPath
from marchland.record_types import Record
from marchland.text import slug, unique_id

_FIELDS = ("symbol", "flag")


def symbols_and_flags(scenario: Scenario) -> Iterator[tuple[KeyPath, str, str]]:
    """Yield each `symbol` and `flag` that is set: its path, the id of what has it, and its value."""

    def search(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str, str]]:
        for key, item in _parts(value):
            if not isinstance(item, str):
                yield from search(item, (*path, key))
            elif item and key in _FIELDS and isinstance(value, Record):
                yield (*path, key), str(getattr(value, "id", path[-1])), item

    for number, player in enumerate(scenario.players):
        if player.flag:
            yield ("players", number, "flag"), player.id, player.flag
    yield from search(scenario.tables, ("tables",))


def pictures_in(scenario: Scenario) -> list[str]:
    """Return the pictures that a scenario uses, each once."""
    return list(dict.fromkeys(it for _, _, it in symbols_and_flags(scenario) if is_picture(it)))


def with_pictures_listed(scenario: Scenario) -> Scenario:
    """Return the scenario as a file holds it. Each picture is named after the first that uses it."""
    uses = list(symbols_and_flags(scenario))
    taken, names = {value for _, _, value in uses}, dict[str, str]()
    for path, user, value in uses:
        if is_picture(value) and value not in names:
            names[value] = unique_id(f"{slug(user, 'own')}-{path[-1]}", taken)
            taken.add(names[value])
    if not names:
        return scenario
    listed = {name: base64_of(picture) for picture, name in names.items()}
    return replace(_with_values_replaced(scenario, names), pictures=listed)


def with_pictures_inlined(scenario: Scenario) -> Scenario:
    """Return a file's scenario with each name of a picture replaced by the picture."""
    pictures = {name: picture_from_base64(text) for name, text in scenario.pictures.items()}
    return replace(_with_values_replaced(scenario, pictures), pictures={}) if pictures else scenario


def _with_values_replaced(scenario: Scenario, new: Mapping[str, str]) -> Scenario:
    for path, _, value in list(symbols_and_flags(scenario)):
        if value in new:
            scenario = _with_value_at(scenario, path, new[value])
    return scenario


def _parts(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, Record):
        yield from ((it, getattr(value, it)) for it in value.__struct_fields__ if it != "extra")
    elif isinstance(value, dict | tuple):
        yield from value.items() if isinstance(value, dict) else enumerate(value)


def _with_value_at(holder: Any, path: KeyPath, new: str) -> Any:
    if not path:
        return new
    key: Any = path[0]
    if isinstance(holder, Record):
        return replace(holder, **{key: _with_value_at(getattr(holder, key), path[1:], new)})
    item = _with_value_at(holder[key], path[1:], new)
    if isinstance(holder, dict):
        return holder | {key: item}
    return (*holder[:key], item, *holder[key + 1 :])
