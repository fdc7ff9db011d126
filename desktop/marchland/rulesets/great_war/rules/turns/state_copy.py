"""Copies of a state whose dicts are sorted, so that their order cannot affect a month."""

from typing import TypeVar

import msgspec

from marchland.rulesets.great_war.state import State

AState = TypeVar("AState", bound=State)


def sorted_copy(state: AState) -> AState:
    plain = msgspec.to_builtins(state, str_keys=True, order="deterministic")
    return msgspec.convert(plain, type(state), str_keys=True)


def overwrite(state: State, other: State) -> None:
    for name in State.__struct_fields__:
        setattr(state, name, getattr(other, name))
