"""The games. Other packages add theirs under the entry point group `marchland.rulesets`."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from marchland.engine.interface.ruleset import Ruleset

# The start screen reads this before the engine is imported.
BUILT_IN_IDS = ("sc", "world-war-x", "districts", "great-war")


def built_in_ruleset(id_: str) -> "Ruleset":
    """Import and return one of the built-in rulesets."""
    ruleset: Ruleset = import_module(f"{__name__}.{id_.replace('-', '_')}.ruleset").RULESET
    return ruleset


@cache
def rulesets() -> dict[str, "Ruleset"]:
    """Return every ruleset by id, the built-in ones first."""
    import logging
    from importlib.metadata import entry_points

    log = logging.getLogger("marchland")
    found = {id_: built_in_ruleset(id_) for id_ in BUILT_IN_IDS}
    for entry in entry_points(group="marchland.rulesets"):
        try:
            added = entry.load()()
            if found.setdefault(added.id, added) is not added:
                log.warning(
                    "The ruleset %s is left out: the id %r is taken.", entry.value, added.id
                )
        except Exception as error:  # Another package's fault must not stop the other games.
            log.warning("The ruleset %s is left out: %r", entry.value, error)
    return found
