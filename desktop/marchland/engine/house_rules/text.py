"""House rules as sentences, for the rules page, the history, the side panel and the editor."""

from collections.abc import Iterable, Mapping, Sequence

from marchland.engine.house_rule_model import (
    Condition,
    ScenarioEvent,
    SiteRule,
    TerrainRule,
    Victory,
)
from marchland.engine.house_rules.teams import Teams
from marchland.engine.interface.house_rules import Feature, HouseRuleSupport, fill_phrase
from marchland.engine.scenario import Scenario
from marchland.text import join_words, pluralise, quote_text

_MOST_LISTED = 6


def site_plural(kind: str) -> str:
    return f"{kind[:-1]}ies" if kind.endswith("y") else f"{kind}s"


def sentence_case(text: str) -> str:
    """Return the text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


class HouseRuleText:
    """Words the house rules of one scenario in its game's terms. What the game ignores is left out."""

    def __init__(self, scenario: Scenario, support: HouseRuleSupport) -> None:
        self.scenario, self.support = scenario, support
        self.teams = Teams(scenario)

    def regions(self, ids: Iterable[str]) -> str:
        return join_words([self._region(it) for it in ids], most=_MOST_LISTED)

    def _region(self, id_: str) -> str:
        region = self.scenario.map.by_id.get(id_)
        return region.title if region else id_

    def _names(self, names: Iterable[str], conjunction: str) -> str:
        return join_words([self.teams.title(it) for it in names], conjunction)

    def units(self, units: Mapping[str, int]) -> str:
        return self.support.describe_units(self.scenario, units)

    def condition(self, condition: Condition, subject: str = "it") -> str:
        """Return a condition as a clause, such as “it holds Paris and Moscow for 2 rounds”."""
        test, amount, unless = condition.test, condition.amount, condition.unless
        lasting = f" for {pluralise(condition.rounds, 'round')}" if condition.rounds > 1 else ""
        if test == "round":
            first = amount + max(0, condition.rounds - 1)
            return f"it is before round {amount}" if unless else f"it is round {first} or later"
        if test == "knocked-out":
            players = [self.teams.title(it) for it in self.teams.named(*condition.players)]
            is_some = 0 < amount < len(players)
            who = f"{amount} of {join_words(players)}" if is_some else join_words(players)
            verb = "is" if (amount if is_some else len(players)) == 1 else "are"
            return f"{who or 'nobody'} {verb} {'not ' * unless}out of the game{lasting}"
        who = self.teams.title(condition.of) if condition.of else subject
        if test.startswith("holds"):
            verb, what = "does not hold" if unless else "holds", self._holdings(condition)
        else:
            phrases = {measure.test: measure.phrase for measure in self.support.measures}
            verb = "does not have" if unless else "has"
            what = fill_phrase(phrases.get(test, f"{test} {{n}}"), amount or 1)
        return f"{who} {verb} {what}{lasting}".strip()

    def _holdings(self, condition: Condition) -> str:
        amount = condition.amount
        if condition.test == "holds-any":
            return f"any {pluralise(amount or 1, 'region')}"
        if condition.test == "holds-sites":
            kinds = [it if amount == 1 else site_plural(it) for it in condition.sites]
            return f"{amount} {join_words(kinds, 'or')}" if amount else f"all {join_words(kinds)}"
        zones = {zone.id: zone.title for zone in self.scenario.map.zones}
        places = [
            *map(self._region, condition.regions),
            *(f"all of {zones.get(zone, zone)}" for zone in condition.map_zones),
        ]
        listed = join_words(places, most=_MOST_LISTED) or "nothing"
        return f"{amount} of {listed}" if amount and amount != len(places) else listed

    def conditions(self, conditions: Sequence[Condition], subject: str = "it") -> str:
        return ", and ".join(self.condition(it, subject) for it in conditions)

    def victory(self, victory: Victory) -> str:
        """Return a way to win as a sentence, such as “Germany wins when it holds Paris.”"""
        who = self._names(victory.for_, "or") or ("a side" if self.teams else "a player")
        return f"{sentence_case(who)} wins when {self.conditions(victory.when) or '…'}."

    def reason(self, victory: Victory) -> str:
        """Return why a game was won, for its `Result`."""
        clauses = (
            f"lasted until round {it.amount + max(0, it.rounds - 1)}"
            if it.test == "round" and not it.unless
            else self.condition(it, "")
            for it in victory.when
        )
        return victory.text or sentence_case(", and ".join(clauses))

    def event(self, event: ScenarioEvent) -> str:
        """Return an event as sentences: when it happens, and what it does."""
        takes = self.support.takes
        who = self._names(event.for_, "and")
        timing = "Every round" if event.repeats else "Once"
        if event.when:
            subject = self._names(event.for_, "or") or "a player"
            timing += f", when {self.conditions(event.when, subject)}"
        elif not event.repeats and event.chance == 100:
            timing = "At the start"
        if event.chance < 100:
            timing += f", with a chance of {event.chance}% a round"
        each = who or ("each such player" if _is_about_a_player(event) else "everybody")
        players = self.teams.named(*event.for_)
        first = self.teams.title(players[0]) if players else "the first such player"
        effects = [f"the news is {quote_text(event.text)}"] if event.text else []
        if event.money and takes("events.money"):
            effects.append(self.money_effect(each, event.money))
        if event.regions and takes("events.regions"):
            effects.append(self.regions_effect(first, event.regions))
        for region, units in event.forces.items() if takes("events.forces") else ():
            effects += self.forces_effects(first, region, units)
        for region, units in event.neutral_forces.items() if takes("events.neutral_forces") else ():
            effects += self.forces_effects("", region, units)
        for pairs, is_opened in ((event.opens, True), (event.closes, False)):
            effects += [self.link_effect(it, is_opened) for it in pairs if takes("events.links")]
        return f"{timing}: {'. '.join(map(sentence_case, effects)) or 'Nothing happens'}."

    def money_effect(self, who: str, amount: int) -> str:
        money = self.support.phrase("events.money", abs(amount))
        return sentence_case(f"{who} {'gets' if amount > 0 else 'loses'} {money}")

    def regions_effect(self, who: str, regions: Sequence[str]) -> str:
        return sentence_case(f"{who} is handed {self.regions(regions)}")

    def forces_effects(self, who: str, region: str, units: Mapping[str, int]) -> list[str]:
        """Return a clause for the units gained and one for those lost. With no `who` they are neutral."""
        gained = {unit: count for unit, count in units.items() if count > 0}
        lost = {unit: -count for unit, count in units.items() if count < 0}
        place = self._region(region)
        if not who:
            return [f"Neutral forces appear in {place}: {self.units(gained)}"] if gained else []
        return [
            sentence_case(f"{who} {verb} {self.units(counts)} in {place}")
            for verb, counts in (("gets", gained), ("loses", lost))
            if counts
        ]

    def link_effect(self, pair: tuple[str, str], is_opened: bool) -> str:
        return f"The way between {self.regions(pair)} {'opens' if is_opened else 'closes'}"

    def terrain_effects(self, rule: TerrainRule) -> list[str]:
        """Return what a terrain does in this game, a phrase for each effect."""
        closed = self.support.describe_units(self.scenario, dict.fromkeys(rule.closed_to, 0))
        return self._effects({
            "terrain.defence": rule.defence,
            "terrain.stops": rule.stops,
            "terrain.steps": rule.steps if rule.steps > 1 else 0,
            "terrain.closed_to": closed,
        })  # fmt: skip

    def site_effects(self, rule: SiteRule) -> list[str]:
        """Return what a kind of site does in this game, a phrase for each effect."""
        return self._effects({
            "sites.defence": rule.defence,
            "sites.builds": rule.builds,
            "sites.launches": rule.launches,
            "sites.pays": rule.pays,
        })  # fmt: skip

    def _effects(self, values: Mapping[Feature, object]) -> list[str]:
        support = self.support
        return [
            support.phrase(it, value) for it, value in values.items() if value and support.takes(it)
        ]


def _is_about_a_player(event: ScenarioEvent) -> bool:
    return any(it.test not in ("round", "knocked-out") and not it.of for it in event.when)
