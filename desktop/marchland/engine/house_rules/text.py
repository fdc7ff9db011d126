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
_GERUNDS = {"hold": "holding", "have": "having", "knock out": "knocking out", "last": "lasting"}


def site_plural(kind: str) -> str:
    return f"{kind[:-1]}ies" if kind.endswith("y") else f"{kind}s"


def sentence_case(text: str) -> str:
    """Return the text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def full_stop(text: str) -> str:
    """Return the text ended as a sentence, with no second stop after a name such as “U.K.”."""
    return text if text.rstrip("”").endswith((".", "!", "?", "…")) else f"{text}."


def shared_zone_rule(*, is_goal: bool) -> str:
    """Return the sentence on a zone that team-mates share, which a way to win may name."""
    goal = ", though it counts as the team’s for a way to win" if is_goal else ""
    return f"A zone that team-mates share pays no bonus{goal}."


class HouseRuleText:
    """Words the house rules of one scenario in its game's terms. What the game ignores is left out.

    Long lists and texts are cut short, unless it `is_complete`.
    """

    def __init__(
        self, scenario: Scenario, support: HouseRuleSupport, *, is_complete: bool = False
    ) -> None:
        self.scenario, self.support = scenario, support
        self.teams = Teams(scenario, support)
        self._most_listed = 0 if is_complete else _MOST_LISTED

    def regions(self, ids: Iterable[str]) -> str:
        return join_words([self._region(it) for it in ids], most=self._most_listed)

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
        lasting = _lasting(condition)
        if test == "round":
            first = _first_round(condition)
            return f"it is before round {amount}" if unless else f"it is round {first} or later"
        if test == "knocked-out":
            verb = "is" if 1 in (amount, len(self.teams.named(*condition.players))) else "are"
            return f"{self._victims(condition)} {verb} {'not ' * unless}out of the game{lasting}"
        who = self.teams.title(condition.of) if condition.of else subject
        if test.startswith("holds"):
            verb, what = "does not hold" if unless else "holds", self._holdings(condition)
        else:
            verb, what = "does not have" if unless else "has", self._figure(condition)
        return f"{who} {verb} {what}{lasting}".strip()

    def _victims(self, condition: Condition) -> str:
        players = [self.teams.title(it) for it in self.teams.named(*condition.players)]
        if 1 < condition.amount < len(players):
            return f"{condition.amount} of {join_words(players)}"
        return join_words(players, "or" if condition.amount == 1 else "and") or "nobody"

    def _figure(self, condition: Condition) -> str:
        phrases = {measure.test: measure.phrase for measure in self.support.measures}
        phrase = phrases.get(condition.test, f"{condition.test} {{n}}")
        return fill_phrase(phrase, condition.amount or 1)

    def _holdings(self, condition: Condition) -> str:
        amount = condition.amount
        if condition.test == "holds-any":
            return f"{amount} regions" if amount > 1 else "any region"
        if condition.test == "holds-sites":
            kinds = [it if amount == 1 else site_plural(it) for it in condition.sites]
            count = "a" if amount == 1 else amount
            return f"{count} {join_words(kinds, 'or')}" if amount else f"all {join_words(kinds)}"
        if 1 < amount < len(condition.map_zones) and (name := self._whole_set(condition)):
            return f"{amount} whole {name}"
        zones = {zone.id: zone.title for zone in self.scenario.map.zones}
        places = [
            *map(self._region, condition.regions),
            *(f"all of {zones.get(zone, zone)}" for zone in condition.map_zones),
        ]
        if amount == 1 < len(places):
            return join_words(places, "or", self._most_listed)
        listed = join_words(places, most=self._most_listed) or "nothing"
        return f"{amount} of {listed}" if amount and amount != len(places) else listed

    def _whole_set(self, condition: Condition) -> str:
        """Return a word such as “continents”, if the places are all the zones of that set."""
        sets = {zone.id: zone.set for zone in self.scenario.map.zones}
        name = sets.get(condition.map_zones[0], "")
        is_whole = set(condition.map_zones) == {id_ for id_ in sets if sets[id_] == name}
        return name.lower() if is_whole and not condition.regions else ""

    def conditions(self, conditions: Sequence[Condition], subject: str = "it") -> str:
        return ", and ".join(self.condition(it, subject) for it in conditions)

    def victory(self, victory: Victory) -> str:
        """Return a way to win as a sentence, such as “Germany wins by holding Paris.”"""
        who = self._names(victory.for_, "or") or ("any side" if self.teams else "any player")
        how = self.goal(victory, as_gerund=True) or "…"
        return full_stop(f"{sentence_case(who)} wins by {how}")

    def goal(self, victory: Victory, *, as_gerund: bool = False) -> str:
        """Return what a way to win asks, such as “hold Paris before round 9”."""
        deeds: list[tuple[str, str]] = []
        provisos, first, deadline = [], 0, ""
        for it in victory.when:
            if it.test == "round" and it.unless:
                deadline += f" before round {it.amount}"
            elif it.test == "round":
                first = max(first, _first_round(it))
            elif it.unless or it.of:
                provisos.append(self.condition(it))
            elif it.test == "knocked-out":
                deeds.append(("knock out", self._victims(it)))
            elif it.test.startswith("holds"):
                deeds.append(("hold", self._holdings(it) + _lasting(it)))
            else:
                deeds.append(("have", self._figure(it) + _lasting(it)))
        if deeds and first:
            deadline = f" in round {first} or later{deadline and ' but'}{deadline}"
        elif victory.when and not deeds:
            deeds.append(("last", f"to the end of {f'round {first}' if first else 'a round'}"))
        phrases = (f"{_GERUNDS[verb] if as_gerund else verb} {what}" for verb, what in deeds)
        proviso = f", if {' and '.join(provisos)}" if provisos else ""
        return f"{', and '.join(phrases)}{deadline}{proviso}"

    def reason(self, victory: Victory) -> str:
        """Return why a game was won, for its `Result`."""
        clauses = (
            f"lasted until round {_first_round(it)}"
            if it.test == "round" and not it.unless
            else self.condition(it, "")
            for it in victory.when
        )
        return victory.text or sentence_case(", and ".join(clauses))

    def event(self, event: ScenarioEvent) -> str:
        """Return an event as sentences: when it happens, and what it does."""
        takes = self.support.takes
        players = self.teams.named(*event.for_)
        who = f"each of {self._names(players, 'and')}" if players[1:] else self._names(players, "")
        each = who or ("each such player" if _is_about_a_player(event) else "everybody")
        first = self.teams.title(players[0]) if players else "the first such player"
        if players and any(self.teams.are_friends(players[0], it) for it in players[1:]):
            holder = f"{first}, or the team-mate who holds the region,"
        else:
            holder = first
        news = quote_text(event.text) if self._most_listed else f"“{event.text.strip()}”"
        effects = [news] if event.text else []
        if event.money and takes("events.money"):
            effects.append(self.money_effect(each, event.money))
        if event.regions and takes("events.regions"):
            effects.append(self.regions_effect(first, event.regions))
        for region, units in event.forces.items() if takes("events.forces") else ():
            effects += self.forces_effects(holder, region, units)
        for region, units in event.neutral_forces.items() if takes("events.neutral_forces") else ():
            effects += self.forces_effects("", region, units)
        for pairs, is_opened in ((event.opens, True), (event.closes, False)):
            effects += [self.link_effect(it, is_opened) for it in pairs if takes("events.links")]
        sentences = " ".join(full_stop(sentence_case(it)) for it in effects)
        return f"{self._timing(event)}: {sentences or 'Nothing happens.'}"

    def _timing(self, event: ScenarioEvent) -> str:
        starts = [it for it in event.when if it.test == "round" and not it.unless]
        others = [it for it in event.when if it not in starts]
        # A count of rounds is of round ends, and an event comes at the start of the next.
        first = max((it.amount + it.rounds for it in starts), default=1)
        if not (others or event.repeats or event.chance < 100):
            return f"At the start of round {first}"
        parts = ["Every round" if event.repeats else "Once"]
        if first > 1:
            parts.append(f"from round {first} on")
        if others:
            subject = self._names(event.for_, "or") or "a player"
            parts.append(f"when {self.conditions(others, subject)}")
        if event.chance < 100:
            parts.append(f"with a chance of {event.chance}%{'' if event.repeats else ' a round'}")
        return ", ".join(parts)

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


def _lasting(condition: Condition) -> str:
    return f" for {pluralise(condition.rounds, 'round')}" if condition.rounds > 1 else ""


def _first_round(condition: Condition) -> int:
    return condition.amount + max(0, condition.rounds - 1)


def _is_about_a_player(event: ScenarioEvent) -> bool:
    return any(it.test not in ("round", "knocked-out") and not it.of for it in event.when)
