"""The options that a ruleset declares. Forms, files and the command line all follow from these."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from marchland.engine.interface.settings import Setting
from marchland.engine.scenario import OptionValue
from marchland.problems import MarchlandError
from marchland.text import join_words, quote_text

TRUE_WORDS = frozenset({"true", "yes", "on"})
FALSE_WORDS = frozenset({"false", "no", "off"})


class Option(Struct, frozen=True, kw_only=True):
    """A switch, a whole number or a choice, by the type of `default`, which is the game as written.

    A form goes from 0, which it shows as `zero`, straight to `minimum`.
    `choices` maps each fixed word to its label. Any other value than the default is a house rule,
    unless the option only chooses among ways to play the written game. A file in which it has
    another value than the default is of version `added_in` or later, so older releases refuse it.
    """

    key: str
    label: str
    help: str
    default: OptionValue
    minimum: int = 1
    maximum: int = 999
    zero: str = ""
    choices: dict[str, str] = {}
    is_house_rule: bool = True
    added_in: int = 1

    def parse(self, text: str) -> OptionValue:
        """Return the value that a typed text stands for, or raise `MarchlandError`."""
        word = text.strip().casefold()
        if isinstance(self.default, bool):
            if word in TRUE_WORDS | FALSE_WORDS:
                return word in TRUE_WORDS
            wanted = "true or false"
        elif isinstance(self.default, int):
            word = word.removeprefix("+").removesuffix(".0")
            if word.isdecimal() and len(word) < 10 and int(word) <= self.maximum:
                return int(word)
            wanted = f"a whole number from 0 to {self.maximum}"
        elif word in self.choices:
            return word
        else:
            wanted = join_words(list(self.choices), "or")
        raise MarchlandError(f"The option {self.key} must be {wanted}, not {quote_text(text)}.")


class TableSwitch(NamedTuple):
    """A switch among the options of the new-game screen that stands for a change of the tables.

    It is not stored: `is_on` reads it from the tables, and `turn` returns them with it on or off.
    """

    option: Option
    is_on: Callable[[Any], bool]
    turn: Callable[[Any, bool], Any]


def as_setting(option: Option) -> Setting:
    """Return an option in the terms that forms and the manual's reference tables take."""
    return Setting(
        name=option.key,
        title=option.label,
        detail=option.help,
        default=option.default,
        type=type(option.default),
        minimum=0,
        least_nonzero=option.minimum,
        maximum=option.maximum,
        blank=option.zero,
        choices=option.choices,
    )


def with_defaults(options: Sequence[Option], chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Return the value of every option: the chosen one, or else its default."""
    return {option.key: chosen.get(option.key, option.default) for option in options}


def house_rule_keys(options: Sequence[Option], chosen: Mapping[str, Any]) -> list[str]:
    """Return the keys of the options that depart from the game as written."""
    return [
        option.key
        for option in options
        if option.is_house_rule and chosen.get(option.key, option.default) != option.default
    ]
