"""A game's rules as people read them, each marked with where it comes from."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

RuleSource = Literal["written", "reading", "supplied"]


class Rule(NamedTuple):
    """One rule and its source. `is_on` is false for a house rule that this scenario does not use."""

    source: RuleSource
    text: str
    is_on: bool = True


class Chapter(NamedTuple):
    """Rules, and perhaps a table of the scenario's numbers below them."""

    title: str
    rules: Sequence[Rule]
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[str | int]] = ()


def written(text: str) -> Rule:
    """Return a rule that the game's author states."""
    return Rule("written", text)


def reading(text: str) -> Rule:
    """Return a rule that is Marchland's reading, where the author is unclear or silent."""
    return Rule("reading", text)


def supplied(text: str, is_on: bool = True) -> Rule:
    """Return a house rule, or a table that the author mentions but does not give."""
    return Rule("supplied", text, is_on)
