"""A move that a bot suggests, and how it is asked for."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from marchland.engine.action_menu import ActionMenu, MenuItem
from marchland.engine.client import PlayerClient
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario


class Suggestion(NamedTuple):
    """The first `actions` of a bot's plan in words, with what speaks for them.

    Each of `ways` is the regions of an arrow, or a single region to mark. One that
    `is_main_button` is played by that button, which may do more than the action or ask first.
    """

    title: str
    reasons: Sequence[str]
    actions: Sequence[Any]
    ways: Sequence[Sequence[str]] = ()
    is_main_button: bool = False


def ask_default_bot(
    ruleset: Ruleset, scenario: Scenario, view: Any, player: str, step: int
) -> list[Any]:
    """Return the bot's plan, always the same at one step. It shares no cache with the window."""
    bot = next(iter(ruleset.bots.values()))(ruleset.rules(scenario))
    return list(bot.plan(view, player, Random(f"suggestion:{step}")))


def explain_plainly(client: PlayerClient, plan: Sequence[Any]) -> Suggestion:
    """Name the first action of a plan, in a game that has no words for its reasons."""
    menu = ActionMenu(client.rules, client.view, client.player or "", lambda _: None)
    item, bot = MenuItem(menu, plan[0]), next(iter(client.ruleset.bots))
    reason = f"The bot “{bot}” would play this. It gives no reason in this game"
    ways = [item.regions] if item.regions else [[region] for region in item.named_regions]
    return Suggestion(item.text, [reason], plan[:1], ways)
