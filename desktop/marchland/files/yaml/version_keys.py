"""Keys that came after version 1 of the formats, which are the fields marked with `added_in`.

- A file is written with the lowest `version` that has every key it uses. So an older Marchland
  opens what it understands, and refuses what it would misread.
- A file that names no version may use every key. A value that does not fit is only a warning,
  since the word may be the writer's own.
- In a file that names an earlier version, the word is the writer's own key, and is kept in `extra`.
  If that file is later saved with a version that has the key, the writer's is renamed `own_KEY`.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import Struct, inspect, structs, to_builtins

from marchland.files.yaml.nodes import field_name
from marchland.text import unique_id

# The highest version that `added_in` may name. It rises at most once for each release.
NEWEST_VERSION = 2


@cache
def added_keys(model: type[Struct]) -> dict[str, int]:
    """Return the version that added each of the model's later fields."""
    info = inspect.type_info(model)
    assert isinstance(info, inspect.StructType)
    marks = {field.name: getattr(field.type, "extra", None) or {} for field in info.fields}
    return {name: mark["added_in"] for name, mark in marks.items() if "added_in" in mark}


class KeysInUse:
    """Works out the `version` that a document needs, while it is turned into plain data."""

    def __init__(self) -> None:
        self.version = 1
        # The writer's own keys that a later version has too: the mapping, the key and that version.
        self._clashes: list[tuple[dict[str, Any], str, int]] = []

    def note(self, model: type[Struct], data: dict[str, Any]) -> None:
        """Note which of a model's fields are written in `data`."""
        added = added_keys(model)
        self.version = max([self.version, *(added[key] for key in added.keys() & data)])

    def note_all(self, value: object) -> None:
        """Note the later fields that are set in a value, however deep. It must omit its defaults."""
        parts: Iterable[object] = ()
        if isinstance(value, Struct):
            parts = structs.astuple(value)
            if added_keys(type(value)):
                self.note(type(value), to_builtins(value))
        elif isinstance(value, dict):
            parts = value.values()
        elif isinstance(value, list | tuple):
            parts = value
        for part in parts:
            if self.version < NEWEST_VERSION and not isinstance(part, str | int | float):
                self.note_all(part)

    def with_own_keys(self, record: Struct, data: dict[str, Any]) -> dict[str, Any]:
        """Note the fields that are written in `data`, then add the record's `extra` keys to it.

        `finish` may change `data` later, so it must not be copied before that.
        """
        added, own = added_keys(type(record)), getattr(record, "extra", {})
        self.note(type(record), data)
        for key, value in own.items():
            version = added.get(field_name(key))
            if version and key in data:
                data[_own_name(key, own)] = value
                continue
            data[key] = value
            if version:
                self._clashes.append((data, key, version))
        return data

    def include(self, embedded: "KeysInUse") -> None:
        """Count in a document that is written inside this one."""
        self.version = max(self.version, embedded.version)
        self._clashes += embedded._clashes

    def finish(self, least_version: int) -> int:
        """Return the document's version, and rename the writer's keys that mean something in it."""
        version = max(self.version, least_version)
        for data, key, added in self._clashes:
            if added <= version and key in data:
                data[_own_name(key, data)] = data.pop(key)
        return version


def _own_name(key: str, taken: dict[str, Any]) -> str:
    return unique_id(f"own_{key}", taken, "_")
