"""Sentences on what an edit of the map, the players or the units did to ways to win and events."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from marchland.engine.house_rule_model import HouseRules, Rule
from marchland.engine.house_rules.condition_tests import ConditionTester
from marchland.engine.house_rules.text import HouseRuleText, full_stop
from marchland.engine.interface.house_rules import HouseRuleSupport
from marchland.engine.scenario import Scenario
from marchland.text import pluralise

_MOST_TOLD = 3


def describe_rule_changes(
    before: Scenario, after: Scenario, support: HouseRuleSupport
) -> list[str]:
    """Return a sentence for each rule that an edit of something else has changed or removed."""
    old, new = before.house_rules, after.house_rules
    if before.ruleset != after.ruleset or not (old.victory or old.events):
        return []
    old_names, new_names = _names(before), _names(after)
    gone = old_names - new_names if len(new_names) < len(old_names) else set()
    # Otherwise the rules themselves were edited, or a team was renamed.
    if not gone and before.map is after.map and before.tables == after.tables:
        return []
    was, now = HouseRuleText(before, support), HouseRuleText(after, support)
    removed = dict.fromkeys(gone, "")

    def changes(
        noun: str,
        olds: Sequence[Rule],
        news: Sequence[Rule],
        alone: Callable[[Rule], HouseRules],
        word: Callable[[HouseRuleText, Rule], str],
    ) -> Iterator[str]:
        kept = []
        for rule in olds:
            if len(news) < len(olds) and alone(rule).with_names_changed(removed) == HouseRules():
                yield f"This {noun} is gone: {word(was, rule)}"
            else:
                kept.append(rule)
        for number, (first, second) in enumerate(zip(kept, news, strict=False), 1):
            name = f"{noun.capitalize()} {number}"
            if first != second:
                yield f"{name} has changed. {word(now, second)}"
            elif lost := _regions_lost(before, after, alone(first), support):
                yield full_stop(f"{name} no longer counts {was.regions(lost)}")

    lines = [
        *changes(
            "way to win",
            old.victory,
            new.victory,
            lambda it: HouseRules(victory=(it,)),
            HouseRuleText.victory,
        ),
        *changes(
            "event",
            old.events,
            new.events,
            lambda it: HouseRules(events=(it,)),
            HouseRuleText.event,
        ),
    ]
    if more := len(lines[_MOST_TOLD:]):
        lines[_MOST_TOLD:] = [f"This affects {pluralise(more, 'more house rule')}."]
    return lines


def _names(scenario: Scenario) -> set[str]:
    return {name for it in scenario.players for name in (it.id, it.team) if name}


def _regions_lost(
    before: Scenario, after: Scenario, rules: HouseRules, support: HouseRuleSupport
) -> list[str]:
    """Return the regions that the rules counted through a zone or a site, and no longer do."""
    conditions = [it for _, _, it in rules.conditions() if it.map_zones or it.sites]
    if not conditions:
        return []

    def counted(scenario: Scenario) -> dict[str, None]:
        tester = ConditionTester(replace(scenario, house_rules=rules), support)
        return {id_: None for it in conditions for place in tester.places(it) for id_ in place}

    still = counted(after)
    return [region for region in counted(before) if region not in still]
