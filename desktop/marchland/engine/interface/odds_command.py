"""What a ruleset provides for the command `marchland odds`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from marchland.engine.scenario import Scenario


class OddsAnswer(NamedTuple):
    """What `marchland odds` prints: `text`, or with `--json` the `figures`."""

    text: str
    figures: dict[str, float | str]


class Flag(NamedTuple):
    """A flag of `marchland odds`. Text is required, a number defaults to 0, and a bool is a switch."""

    name: str
    help: str
    kind: type[str] | type[int] | type[bool] = str
    metavar: str = ""


class OddsCommand(NamedTuple):
    """`marchland odds RULESET`: its flags, and what answers their values by name."""

    flags: Sequence[Flag]
    answer: Callable[[Mapping[str, Any], Scenario | None], OddsAnswer]
