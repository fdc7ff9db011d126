"""Tells edits that only change how a scenario looks and reads from those that change its game."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict, replace

from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.mapping.model import Map
from marchland.record_types import Record, TitledRecord

# The fields of a map's parts, of players and of tables that no rule reads.
_COSMETIC_FIELDS = frozenset(
    {"name", "plural", "adjective", "head", "colour", "symbol", "flag", "label", "at", "extra"}
    | {"briefing", "summary", "effect", "headline", "text", "newspaper"}
)


def without_cosmetic_fields(
    value: Any,
    is_kept: Callable[[Record], bool] = lambda _: False,
    ignored: frozenset[str] = _COSMETIC_FIELDS,
) -> Any:
    """Return a value to compare, without the names, colours and texts of the records in it."""
    match value:
        case Record() if not is_kept(value):
            fields = (name for name in value.__struct_fields__ if name not in ignored)
            return [
                without_cosmetic_fields(getattr(value, name), is_kept, ignored) for name in fields
            ]
        case dict():
            return [
                (key, without_cosmetic_fields(item, is_kept, ignored))
                for key, item in value.items()
            ]
        case tuple():
            return [without_cosmetic_fields(item, is_kept, ignored) for item in value]
    return value


def is_same_game(first: Scenario, second: Scenario, ruleset: Ruleset) -> bool:
    """Whether a game of one scenario can go on with the other. Who plays a seat does not matter."""

    def seats(scenario: Scenario) -> object:
        return without_cosmetic_fields(
            tuple(replace(player, bot="") for player in scenario.players)
        )

    ignored = ruleset.ignored_map_fields - first.house_rules.map_fields_read()
    return first is second or (
        (first.ruleset, first.options) == (second.ruleset, second.options)
        and seats(first) == seats(second)
        and without_cosmetic_fields(first.house_rules)
        == without_cosmetic_fields(second.house_rules)
        and _is_same_map(first.map, second.map, _COSMETIC_FIELDS | ignored)
        and ruleset.rule_inputs(first) == ruleset.rule_inputs(second)
    )


def _is_same_map(first: Map, second: Map, ignored: frozenset[str]) -> bool:
    def are_same(one: Any, other: Any) -> bool:
        # An edit shares the regions that it leaves alone, so few need a closer look.
        if isinstance(one, tuple) and isinstance(other, tuple) and len(one) == len(other):
            return all(a is b or are_same(a, b) for a, b in zip(one, other, strict=True))
        return bool(
            without_cosmetic_fields(one, ignored=ignored)
            == without_cosmetic_fields(other, ignored=ignored)
        )

    looks = {"style", "decorations", "background", "squared_paper", "projection"}
    shown = {*TitledRecord.__struct_fields__, *looks, *ignored}
    fields = (name for name in first.__struct_fields__ if name not in shown)
    return all(are_same(getattr(first, it), getattr(second, it)) for it in fields) and (
        first.shapes == second.shapes or first.neighbours == second.neighbours
    )


def three_way_merge(base: Any, ours: Any, theirs: Any) -> Any:
    """Return `ours` with the edits that lead from `base` to `theirs`: a three-way merge.

    Records with an id are matched by it, and one that `ours` lacks stays out.
    """
    if base is theirs or base == theirs:
        return ours
    if base is ours or base == ours or not type(base) is type(ours) is type(theirs):
        return theirs
    if isinstance(ours, Record):
        fields = asdict(ours).items()
        return replace(
            ours,
            **{k: three_way_merge(getattr(base, k), it, getattr(theirs, k)) for k, it in fields},
        )
    if isinstance(ours, tuple) and all(hasattr(it, "id") for it in (*base, *ours, *theirs)):
        old, new = ({it.id: it for it in records} for records in (base, theirs))
        return tuple(
            three_way_merge(old[it.id], it, new[it.id]) if it.id in old and it.id in new else it
            for it in ours
        )
    return theirs
