"""The check of house rules: unknown names, rules that the game ignores, and hopeless victories."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from marchland.engine.house_rule_model import (
    MAX_CONDITIONS,
    MAX_RULES,
    Condition,
    Forces,
    HouseRules,
    ScenarioEvent,
    Victory,
    terrain_key,
)
from marchland.engine.house_rules.condition_tests import COMMON_TESTS, ConditionTester
from marchland.engine.house_rules.text import site_plural
from marchland.engine.interface.house_rules import Feature, HouseRuleHost
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.mapping.checks import unknown_id
from marchland.problems import KeyPath, Problem
from marchland.text import did_you_mean, join_words, pluralise, possessive, quote_text

_ROOT = ("house_rules",)
_LISTS = ("regions", "map_zones", "sites", "players")
_NO_RULES = HouseRules()
_MOST_UNITS_LISTED = 20


def house_rule_problems(scenario: Scenario, ruleset: Ruleset) -> Iterator[Problem]:
    """Yield errors that stop play, and warnings. A rule that the game does not take is a warning."""
    if scenario.house_rules == _NO_RULES and not any(it.team for it in scenario.players):
        return
    check = _Check(scenario, ruleset)
    for part in (check.ignored, check.teams, check.map_rules, check.victories, check.events):
        yield from part()


def features_used(scenario: Scenario) -> Iterator[tuple[Feature, KeyPath, str]]:
    """Yield each use of a feature, with its path and what a message calls it."""
    rules = scenario.house_rules
    for number, player in enumerate(scenario.players):
        if player.team:
            yield "teams", ("players", number, "team"), "teams"
    wholes: Mapping[Feature, str] = {
        "zone_bonuses": "zone bonuses",
        "neutral_forces": "neutral forces",
        "victory": "these ways to win",
        "events": "these events",
    }
    yield from ((key, (*_ROOT, key), name) for key, name in wholes.items() if getattr(rules, key))
    parts: Mapping[str, Mapping[Any, object]] = {
        "terrain": rules.terrain,
        "sites": rules.sites,
        "events": dict(enumerate(rules.events)),
    }
    for feature in get_args(Feature):
        group, _, name = feature.partition(".")
        for key, rule in parts[group].items() if name else ():
            for field in ("opens", "closes") if name == "links" else (name,):
                if getattr(rule, field) != getattr(type(rule)(), field):
                    subject = "an event" if group == "events" else key
                    path: KeyPath = (*_ROOT, group, key, field)
                    yield feature, path, f"{quote_text(field)} for {subject}"


def _unknown_unit(unit: str, known: Mapping[str, object], path: KeyPath) -> Iterator[Problem]:
    if unit not in known:
        listed = join_words([quote_text(it) for it in known], "or", _MOST_UNITS_LISTED)
        advice = did_you_mean(unit, known) or (listed and f" Here the game takes {listed}.")
        yield Problem(f"There is no unit {quote_text(unit)}.{advice}", path=path)


class _OpeningHost(HouseRuleHost):
    """The scenario's start, as far as it can be known without playing."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario

    def round(self) -> int:
        return 1

    def survivors(self) -> list[str]:
        return [seat.id for seat in self._scenario.seats]

    def holders(self) -> dict[str, str]:
        return {region: seat.id for seat in self._scenario.seats for region in seat.owned}


class _Check:
    def __init__(self, scenario: Scenario, ruleset: Ruleset) -> None:
        self.scenario, self.ruleset, self.support = scenario, ruleset, ruleset.house_rules
        self.rules, self.map = scenario.house_rules, scenario.map
        self.tester = ConditionTester(scenario, self.support)
        self.names = dict.fromkeys([*(it.id for it in scenario.seats), *self.tester.teams.members])

    def ignored(self) -> Iterator[Problem]:
        told = set()
        for feature, path, name in features_used(self.scenario):
            is_part_of_ignored = feature.startswith("events.") and not self.support.takes("events")
            if not (self.support.takes(feature) or is_part_of_ignored or name in told):
                told.add(name)
                message = f"{self.ruleset.name} does not take {name}, so that has no effect."
                yield Problem(message, "warning", path=path)

    def teams(self) -> Iterator[Problem]:
        teams = self.tester.teams
        if not self.support.takes("teams"):
            return
        if teams and len(teams.sides) == 1:
            message = "Everybody is on one team, so there is nobody to play against."
            yield Problem(message, path=("players", 0, "team"))
        spellings: dict[str, str] = {}
        for team, members in teams.members.items():
            path = ("players", list(self.scenario.by_id).index(members[0]), "team")
            if team in self.scenario.by_id and team not in members:
                message = f"The team {quote_text(team)} has the id of a player who is not in it."
                yield Problem(message, path=path)
            if (other := spellings.setdefault(team.casefold(), team)) != team:
                message = f"{quote_text(team)} and {quote_text(other)} are two different teams."
                yield Problem(message, "warning", path=path)

    def map_rules(self) -> Iterator[Problem]:
        rules, takes = self.rules, self.support.takes
        if (
            rules.zone_bonuses
            and takes("zone_bonuses")
            and not any(z.bonus for z in self.map.zones)
        ):
            message = "Zone bonuses are on, but no zone of the map has a bonus."
            yield Problem(message, "warning", path=(*_ROOT, "zone_bonuses"))
        painted = dict.fromkeys(terrain_key(it.terrain) for it in self.map.regions if it.terrain)
        seen: set[str] = set()
        for word, rule in rules.terrain.items():
            path: KeyPath = (*_ROOT, "terrain", word)
            if terrain_key(word) in seen:
                yield Problem(f"The terrain {quote_text(word)} is given twice.", path=path)
            elif terrain_key(word) not in painted:
                message = f"No region has the terrain {quote_text(word)}."
                yield Problem(message + did_you_mean(word, painted), "warning", path=path)
            seen.add(terrain_key(word))
            units = {it.id: it for it in self.ruleset.pieces(self.scenario)}
            for unit in rule.closed_to if takes("terrain.closed_to") else ():
                yield from _unknown_unit(unit, units, (*path, "closed_to"))
        for kind in (it for it in rules.sites if it not in {s.kind for s in self.map.sites}):
            message = f"The map has no {site_plural(kind)}."
            yield Problem(message, "warning", path=(*_ROOT, "sites", kind))
        if takes("neutral_forces"):
            yield from self._forces(
                rules.neutral_forces, (*_ROOT, "neutral_forces"), is_neutral=True
            )
            for player in self.scenario.players:
                for region in {*player.owned, *player.forces} & rules.neutral_forces.keys():
                    title, owner = self.map.title_of(region), possessive(player.title)
                    message = f"{title} is {owner}, so it cannot have neutral forces."
                    yield Problem(
                        message, path=(*_ROOT, "neutral_forces", region), regions=(region,)
                    )

    def _forces(self, forces: Forces, path: KeyPath, *, is_neutral: bool) -> Iterator[Problem]:
        pieces = {it.id: it for it in self.ruleset.house_rule_pieces(self.scenario, is_neutral)}
        for region, units in forces.items():
            place = self.map.by_id[region]
            for unit in units:
                yield from _unknown_unit(unit, pieces, (*path, region, unit))
                piece = pieces.get(unit)
                if piece and piece.stands_on != place.kind and not piece.docks:
                    message = f"{piece.name} cannot stand in {place.title}, which is {place.kind}."
                    yield Problem(message, path=(*path, region, unit), regions=(region,))

    def victories(self) -> Iterator[Problem]:
        if not self.support.takes("victory"):
            return
        yield from self._too_many(self.rules.victory, MAX_RULES, (*_ROOT, "victory"), "way")
        for number, victory in enumerate(self.rules.victory[:MAX_RULES]):
            path, name = (*_ROOT, "victory", number), f"Way to win {number + 1}"
            if problems := list(self._rule(victory, path, name)):
                yield from problems
            elif not victory.when:
                yield Problem(f"{name} has no condition.", path=path)
            elif cause := self._why_hopeless(victory):
                yield Problem(f"{name} is impossible: {cause}.", "warning", path=path)
            elif winner := self._met_at_start(victory):
                message = f"{name} is already met, so {winner} wins at the end of round 1."
                yield Problem(message, "warning", path=path)

    def _why_hopeless(self, victory: Victory) -> str:
        first = max(
            (it.amount for it in victory.when if it.test == "round" and not it.unless), default=1
        )
        first = max(first, *(it.rounds for it in victory.when))
        if 0 < (limit := self.ruleset.last_round(self.scenario)) < first:
            return f"it takes until round {first}, and the game ends after round {limit}"
        land = sum(region.kind == "land" for region in self.map.regions)
        for condition in victory.when:
            named = self.tester.teams.named
            if condition.unless:
                if condition.test == "round" and condition.amount <= first:
                    return f"it must come before round {condition.amount}, and takes until round {first}"
            elif condition.test == "holds-any" and condition.amount > land:
                return f"the map has only {pluralise(land, 'land region')}"
            elif condition.test == "knocked-out":
                victims = named(*condition.players)
                needed = condition.amount or len(victims)
                spare = set(victims) - set(
                    named(*victory.for_)[:1] if len(victory.for_) == 1 else ()
                )
                if needed > len(spare) or needed >= len(self.scenario.seats):
                    return "the winner would be out of the game"
            elif (places := self.tester.places(condition)) and condition.amount > len(places):
                return f"it asks for {condition.amount} of {len(places)}"
        return ""

    def _met_at_start(self, victory: Victory) -> str:
        if any(it.rounds > 1 or it.test not in COMMON_TESTS for it in victory.when):
            return ""
        host, teams = _OpeningHost(self.scenario), self.tester.teams
        for player in teams.named(*victory.for_) or host.survivors():
            if all(self.tester.holds_now(host, it, player) for it in victory.when):
                return teams.title(teams.team_of(player) or player)
        return ""

    def events(self) -> Iterator[Problem]:
        takes = self.support.takes
        if not takes("events"):
            return
        yield from self._too_many(self.rules.events, MAX_RULES, (*_ROOT, "events"), "event")
        closable = {frozenset(pair) for event in self.rules.events for pair in event.closes}
        openable = {frozenset(pair) for event in self.rules.events for pair in event.opens}
        for number, event in enumerate(self.rules.events[:MAX_RULES]):
            path, name = (*_ROOT, "events", number), f"Event {number + 1}"
            yield from self._rule(event, path, name)
            effects = ("money", "regions", "forces", "neutral_forces", "opens", "closes", "text")
            if not any(getattr(event, it) for it in effects):
                yield Problem(f"{name} does nothing.", "warning", path=path)
            yield from self._land_only(event.regions, (*path, "regions"), f"{name} hands over")
            if takes("events.forces"):
                yield from self._forces(event.forces, (*path, "forces"), is_neutral=False)
                yield from self._forces_in_hostile_land(event, (*path, "forces"), name)
            if takes("events.neutral_forces"):
                yield from self._forces(
                    event.neutral_forces, (*path, "neutral_forces"), is_neutral=True
                )
            for key, pairs, undone in (
                ("opens", event.opens, closable),
                ("closes", event.closes, openable),
            ):
                for place, pair in enumerate(pairs):
                    is_open = pair[1] in self.map.neighbours[pair[0]]
                    way = f"the way between {join_words([self.map.title_of(it) for it in pair])}"
                    if pair[0] == pair[1]:
                        yield Problem(
                            f"{name} {key} {way}. Name two regions.", path=(*path, key, place)
                        )
                    elif is_open == (key == "opens") and frozenset(pair) not in undone:
                        message = f"{name} {key} {way}, which is {'open' if is_open else 'closed'} already."
                        yield Problem(message, "warning", path=(*path, key, place), regions=pair)

    def _forces_in_hostile_land(
        self, event: ScenarioEvent, path: KeyPath, name: str
    ) -> Iterator[Problem]:
        """Warn of forces sent into another side's land, unless the event hands it over or tests it."""
        teams, holders = self.tester.teams, _OpeningHost(self.scenario).holders()
        friends = teams.with_team_mates(teams.named(*event.for_))
        tested = (id_ for it in event.when for place in self.tester.places(it) for id_ in place)
        meant = {*event.regions, *tested}
        for region, units in event.forces.items() if friends else ():
            holder, is_sent = holders.get(region), any(count > 0 for count in units.values())
            if holder and is_sent and holder not in friends and region not in meant:
                message = (
                    f"{name} sends forces into {self.map.title_of(region)}, which is "
                    f"{possessive(teams.title(holder))} at the start."
                )
                yield Problem(message, "warning", path=(*path, region), regions=(region,))

    def _too_many(
        self, items: tuple[object, ...], most: int, path: KeyPath, noun: str
    ) -> Iterator[Problem]:
        if len(items) > most:
            yield Problem(
                f"There are {pluralise(len(items), noun)} here; {most} is the most.", path=path
            )

    def _land_only(self, regions: tuple[str, ...], path: KeyPath, lead: str) -> Iterator[Problem]:
        for place, region in enumerate(regions):
            if self.map.by_id[region].kind != "land":
                message = f"{lead} {self.map.title_of(region)}, but only land can be held."
                yield Problem(message, path=(*path, place), regions=(region,))

    def _rule(self, rule: Victory | ScenarioEvent, path: KeyPath, name: str) -> Iterator[Problem]:
        for who in rule.for_:
            yield from unknown_id(who, self.names, "player or team", (*path, "for"))
        yield from self._too_many(rule.when, MAX_CONDITIONS, (*path, "when"), "condition")
        for place, condition in enumerate(rule.when[:MAX_CONDITIONS]):
            yield from self._condition(condition, (*path, "when", place), name)

    def _condition(self, condition: Condition, path: KeyPath, name: str) -> Iterator[Problem]:
        tests = {**COMMON_TESTS, **{it.test: () for it in self.support.measures}}
        if (test := condition.test) not in tests:
            known = join_words(list(tests), "or")
            message = f"{self.ruleset.name} has no test {quote_text(test)}. Use {known}."
            yield Problem(message, path=(*path, "test"))
            return
        for key in (it for it in _LISTS if getattr(condition, it) and it not in tests[test]):
            yield Problem(
                f"The test {quote_text(test)} does not read {quote_text(key)}.", path=(*path, key)
            )
        for key, names in (("of", filter(None, [condition.of])), ("players", condition.players)):
            for who in names:
                yield from unknown_id(who, self.names, "player or team", (*path, key))
        for zone in condition.map_zones:
            yield from unknown_id(
                zone, {it.id: it for it in self.map.zones}, "zone", (*path, "map_zones")
            )
        yield from self._land_only(condition.regions, (*path, "regions"), f"{name} names")
        places = self.tester.places(condition)
        if test == "holds" and not places:
            yield Problem(f"{name} names no region or zone to hold.", path=path)
        elif test == "holds" and not all(places):
            yield Problem(f"{name} names a zone that has no land.", path=(*path, "map_zones"))
        elif test == "holds-sites" and not places:
            kinds = join_words([site_plural(it) for it in condition.sites], "or")
            cause = f"the map has no {kinds}" if kinds else "names no kind of site"
            yield Problem(f"{name} asks for sites, but {cause}.", path=path)
        elif test == "knocked-out" and not condition.players:
            yield Problem(f"{name} names no player to knock out.", path=path)
        elif not tests[test] and not condition.amount:
            yield Problem(f"{name} needs an amount for the test {quote_text(test)}.", path=path)
