"""The chapter of the rules page that states a scenario's house rules."""

from collections.abc import Iterator

from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.house_rules.text import sentence_case
from marchland.engine.interface.rulebook import Chapter, supplied
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.text import join_words


def full_rulebook(scenario: Scenario, ruleset: Ruleset) -> list[Chapter]:
    """Return the scenario's own house rules, if it has any, and then the game's chapters."""
    referee = HouseRuleReferee(scenario, ruleset.house_rules)
    rules = [supplied(text) for text in house_rule_sentences(referee)]
    own = [Chapter("This scenario’s house rules", rules)] if rules else []
    return [*own, *ruleset.rulebook(scenario)]


def house_rule_sentences(referee: HouseRuleReferee) -> Iterator[str]:
    """Yield every house rule that is in effect."""
    support, text, teams = referee.support, referee.text, referee.teams
    rules = referee.scenario.house_rules
    if teams and support.takes("teams"):
        for team, players in teams.members.items():
            if len(players) > 1:
                yield f"{teams.side_title(players[0])} are team {team}."
        yield f"Team-mates {support.phrase('teams')}."
    yield from map(text.victory, referee.victories)
    if referee.victories:
        together = ", and what a team holds counts together" if teams else ""
        yield f"These wins are tested in this order at the end of each round{together}."
    for zone in referee.effects.zones if support.takes("zone_bonuses") else ():
        bonus = support.phrase("zone_bonuses", zone.bonus)
        yield f"Whoever holds all of {zone.title} ({text.regions(zone.land)}) gets {bonus}."
    for word, terrain in rules.terrain.items():
        if effects := text.terrain_effects(terrain):
            yield f"{sentence_case(word)}: {join_words(effects)}."
    for kind, site in rules.sites.items():
        if effects := text.site_effects(site):
            yield f"A {kind} {join_words(effects)}."
    if rules.neutral_forces and support.takes("neutral_forces"):
        forces = rules.neutral_forces.items()
        listed = "; ".join(f"{text.regions([it])} has {text.units(units)}" for it, units in forces)
        yield f"Neutral forces {support.phrase('neutral_forces')}. {listed}."
    yield from map(text.event, referee.events)
