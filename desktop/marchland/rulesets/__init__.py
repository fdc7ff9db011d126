"""The games. Other packages add theirs under the entry point group `marchland.rulesets`."""

from functools import cache
from importlib.metadata import entry_points

from marchland.engine.ruleset import Ruleset
from marchland.rulesets.sc.ruleset import ScRuleset


@cache
def rulesets() -> dict[str, Ruleset]:
    added = (entry.load() for entry in entry_points(group="marchland.rulesets"))
    return {kind.id: kind() for kind in (ScRuleset, *added)}
