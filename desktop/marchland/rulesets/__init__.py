"""The games. Other packages add theirs under the entry point group `marchland.rulesets`."""

import logging
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

from marchland.engine.ruleset import Ruleset

_FOLDERS = ("sc", "world_war_x", "districts", "great_war")
_log = logging.getLogger("marchland")


@cache
def rulesets() -> dict[str, Ruleset]:
    own = (import_module(f"{__name__}.{folder}.ruleset").RULESET for folder in _FOLDERS)
    found = {ruleset.id: ruleset for ruleset in own}
    for entry in entry_points(group="marchland.rulesets"):
        try:
            added = entry.load()()
            if found.setdefault(added.id, added) is not added:
                _log.warning(
                    "The ruleset %s is left out: the id %r is taken.", entry.value, added.id
                )
        except Exception as error:  # Another package's fault must not stop the other games.
            _log.warning("The ruleset %s is left out: %r", entry.value, error)
    return found
