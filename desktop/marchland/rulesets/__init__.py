"""The games. Other packages add theirs under the entry point group `marchland.rulesets`."""

from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

from marchland.engine.ruleset import Ruleset

_FOLDERS = ("sc", "world_war_x", "districts", "great_war")


@cache
def rulesets() -> dict[str, Ruleset]:
    own = [import_module(f"{__name__}.{folder}.ruleset").RULESET for folder in _FOLDERS]
    added = [entry.load()() for entry in entry_points(group="marchland.rulesets")]
    return {ruleset.id: ruleset for ruleset in (*own, *added)}
