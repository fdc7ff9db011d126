"""A scenario's house rules in full for the rules page, and in short for the new-game screen."""

from collections.abc import Iterator

from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.house_rules.text import (
    HouseRuleText,
    full_stop,
    shared_zone_rule,
    site_plural,
)
from marchland.engine.interface.rulebook import Chapter, supplied
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.text import join_words, pluralise

_MOST_VICTORIES = 3


def full_rulebook(scenario: Scenario, ruleset: Ruleset) -> list[Chapter]:
    """Return the scenario's own house rules, if it has any, and then the game's chapters."""
    referee = HouseRuleReferee(scenario, ruleset.house_rules)
    rules = [supplied(text) for text in house_rule_sentences(referee)]
    own = [Chapter("This scenario’s house rules", rules)] if rules else []
    return [*own, *ruleset.rulebook(scenario)]


def house_rule_sentences(referee: HouseRuleReferee) -> Iterator[str]:
    """Yield every house rule that is in effect."""
    support, teams = referee.support, referee.teams
    text = HouseRuleText(referee.scenario, support, is_complete=True)
    rules = referee.scenario.house_rules
    if teams:
        yield from _team_sentences(referee)
        yield f"Team-mates {support.phrase('teams')}."
    yield from map(text.victory, referee.victories)
    if referee.victories:
        together = ", and what a team holds counts together" if teams else ""
        tested = (
            "These wins are tested in this order" if referee.victories[1:] else "That is tested"
        )
        yield f"{tested} at the end of each round{together}. The game’s own ending holds too."
    zones = referee.effects.zones if support.takes("zone_bonuses") else []
    for zone in zones:
        bonus = support.phrase("zone_bonuses", zone.bonus)
        yield f"A player who holds all of {zone.title} ({text.regions(zone.land)}) gets {bonus}."
    if zones and teams:
        is_goal = any(it.map_zones for victory in referee.victories for it in victory.when)
        yield shared_zone_rule(is_goal=is_goal)
    for word, terrain in rules.terrain.items():
        if effects := text.terrain_effects(terrain):
            yield f"A region with {word} {join_words(effects)}."
    for kind, site in rules.sites.items():
        if effects := text.site_effects(site):
            yield f"A {kind} {join_words(effects)}."
    if rules.neutral_forces and support.takes("neutral_forces"):
        forces = rules.neutral_forces.items()
        listed = "; ".join(f"{text.regions([it])} has {text.units(units)}" for it, units in forces)
        yield f"Neutral forces {support.phrase('neutral_forces')}. {listed}."
    yield from map(text.event, referee.events)


def house_rule_summary(referee: HouseRuleReferee) -> list[str]:
    """Return a few sentences: the teams, the first ways to win, and what else is in effect."""
    rules, text, takes = referee.scenario.house_rules, referee.text, referee.support.takes
    zones = referee.effects.zones if takes("zone_bonuses") else ()
    more = len(referee.victories[_MOST_VICTORIES:])
    others = [
        more and pluralise(more, "more way to win", "more ways to win"),
        zones and pluralise(len(zones), "zone with a bonus", "zones with bonuses"),
        *(word for word, rule in rules.terrain.items() if text.terrain_effects(rule)),
        *(site_plural(kind) for kind, rule in rules.sites.items() if text.site_effects(rule)),
        rules.neutral_forces and takes("neutral_forces") and "neutral forces",
        referee.events and pluralise(len(referee.events), "event"),
    ]
    lines = [*_team_sentences(referee), *map(text.victory, referee.victories[:_MOST_VICTORIES])]
    if listed := join_words([str(it) for it in others if it]):
        lines.append(full_stop(f"{'Further house' if lines else 'House'} rules: {listed}"))
    return lines


def _team_sentences(referee: HouseRuleReferee) -> Iterator[str]:
    teams = referee.teams
    for first, *mates in teams.sides:
        if mates:
            yield full_stop(f"{teams.side_name(first)}: {teams.side_title(first)}")
