"""The chains by which files of earlier versions open.

A format and a ruleset each have their own chain, whose first function leads from version 1 to 2,
and so on. So a change of layout is one new function at the end of a chain, and no function is ever
removed. A version that only adds keys (see `added_in`) needs no function, until a later change of
layout has to fill its place with one that changes nothing.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Any

from msgspec.structs import replace

from marchland.engine.history import Step
from marchland.engine.interface.migration import Migration
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.state_diff import Plain, apply_changes, changes_between, to_plain
from marchland.files.yaml.nodes import MappingNode
from marchland.files.yaml.version_keys import NEWEST_VERSION
from marchland.problems import MarchlandError

# By kind of file. Each function takes a document's keys, and leaves embedded documents alone.
CHAINS: dict[str, Sequence[Callable[[MappingNode], MappingNode]]] = {
    "map": (),
    "scenario": (),
    "game": (),
    "packet": (),
    "orders": (),
}
RULESET_VERSION = "ruleset_version"
# In a packet, the version of the keys that it has in common with a scenario.
SETTING_VERSION = "setting_version"
# What a migration raises on data that someone has changed by hand.
MISFITS = (LookupError, TypeError, AttributeError, ValueError, MarchlandError)


def layout_version(kind: str) -> int:
    """Return the lowest version with today's layout, which a file with no added key is given."""
    return len(CHAINS[kind]) + 1


def version_of(kind: str) -> int:
    """Return the highest version that can be read."""
    return max(layout_version(kind), NEWEST_VERSION)


def ruleset_version(ruleset: Ruleset) -> int:
    return len(ruleset.migrations) + 1


def migration_since(ruleset: Ruleset, version: int) -> Migration | None:
    """Return all the migrations due to data of that version as one, or None if none is."""

    def chained(functions: Sequence[Callable[[Any], Any]]) -> Callable[[Any], Any]:
        return lambda data: reduce(lambda so_far, function: function(so_far), functions, data)

    due = ruleset.migrations[version - 1 :]
    return Migration(*map(chained, zip(*due, strict=True))) if due else None


def migrate_history(history: Iterable[Step], migration: Migration) -> tuple[list[Step], Plain]:
    """Return the migrated steps and their last state. Every past state is migrated, to look back."""
    old: Plain = {}
    new: Plain = {}
    steps = []
    for step in history:
        apply_changes(old, step.changes)
        before, new = new, migration.state(to_plain(old))
        action = None if step.action is None else migration.action(to_plain(step.action))
        steps.append(replace(step, action=action, changes=tuple(changes_between(before, new))))
    return steps, new
