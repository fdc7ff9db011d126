"""The difference between two states as plain data, which can be replayed or undone without rules."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct

from marchland.problems import MarchlandError

Plain = dict[str, Any]


class Change(Struct, frozen=True, array_like=True):
    """One value that went from `before` to `after`, at `path`. None stands for no value."""

    path: tuple[str, ...]
    before: Any
    after: Any


def to_plain(value: object) -> Any:
    """Return `value` as dicts, lists and scalars that share nothing with it."""
    return msgspec.json.decode(msgspec.json.encode(value))


def changes_between(before: Plain, after: Plain, path: tuple[str, ...] = ()) -> Iterator[Change]:
    """Yield the changes that turn `before` into `after`, in the order of their keys."""
    for key in sorted(before.keys() | after.keys()):
        old, new = before.get(key), after.get(key)
        if old == new:
            continue
        if isinstance(old, dict) and isinstance(new, dict):
            yield from changes_between(old, new, (*path, key))
        else:
            yield Change((*path, key), old, new)


def reversed_changes(changes: Iterable[Change]) -> list[Change]:
    return [Change(change.path, change.after, change.before) for change in changes]


def apply_changes(state: Plain, changes: Iterable[Change]) -> None:
    """Apply changes to `state` in place, or raise `MarchlandError` at one that does not fit."""
    for change in changes:
        holder: Any = state
        for key in change.path[:-1]:
            holder = holder.get(key) if isinstance(holder, dict) else None
        if (
            not change.path
            or not isinstance(holder, dict)
            or holder.get(change.path[-1]) != change.before
        ):
            raise MarchlandError(f"The change recorded for {'/'.join(change.path)} does not fit.")
        if change.after is None:
            holder.pop(change.path[-1], None)
        else:
            holder[change.path[-1]] = to_plain(change.after)
