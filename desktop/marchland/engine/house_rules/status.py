"""`HouseRuleStatus`: how a scenario's house rules stand in one position, as players are told it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from marchland.engine.house_rule_model import HouseRuleState, Victory, terrain_key
from marchland.engine.house_rules.condition_tests import Count
from marchland.engine.house_rules.referee import (
    ConditionProgress,
    HouseRuleReferee,
    VictoryProgress,
)
from marchland.engine.house_rules.region_effects import ZoneBonus, land_by_zone
from marchland.engine.house_rules.text import full_stop, sentence_case, shared_zone_rule
from marchland.engine.interface.house_rules import HouseRuleHost
from marchland.mapping.model import Map
from marchland.text import join_words, pluralise

_MOST_NOTED = 3


class VictoryStanding(NamedTuple):
    """One way to win, with the sides that can still reach it, the nearest first."""

    victory: Victory
    sides: Sequence[VictoryProgress]


class HouseRuleStatus:
    """What the map and the side panel say of house rules. What the game ignores is left out.

    `host` is None before the game, and in a game that takes neither victories nor events.
    """

    def __init__(
        self, referee: HouseRuleReferee, host: HouseRuleHost | None, owners: Mapping[str, str]
    ) -> None:
        self.referee, self.teams, self.text = referee, referee.teams, referee.text
        self._host, self._rules = host, referee.scenario.house_rules
        self.holders = host.holders() if host else owners
        self.memory: HouseRuleState = (host and host.state.house) or HouseRuleState()

    @property
    def map(self) -> Map:
        """The map as events have connected it."""
        return self.referee.scenario_now(self.memory).map

    @cached_property
    def terrain_effects(self) -> dict[str, list[str]]:
        """What each terrain that has an effect does, by its `terrain_key`."""
        rules = self._rules.terrain.items()
        return {terrain_key(k): says for k, it in rules if (says := self.text.terrain_effects(it))}

    @cached_property
    def site_effects(self) -> dict[str, list[str]]:
        """What each kind of site that has an effect does."""
        rules = self._rules.sites.items()
        return {kind: says for kind, it in rules if (says := self.text.site_effects(it))}

    @cached_property
    def zones(self) -> list[ZoneBonus]:
        """The zones that pay a bonus, and with a bonus of 0 the others that a victory names."""
        referee, map_ = self.referee, self.referee.scenario.map
        paying = referee.effects.zones if referee.support.takes("zone_bonuses") else []
        unpaid = self.goal_zones - {zone.id for zone in paying}
        land = land_by_zone(map_) if unpaid else {}
        named = (it for it in map_.zones if it.id in unpaid and land[it.id])
        return [*paying, *(ZoneBonus(it.id, it.title, 0, land[it.id]) for it in named)]

    @cached_property
    def goal_zones(self) -> set[str]:
        return {zone for way in self.referee.victories for it in way.when for zone in it.map_zones}

    def regions_of(self, victory: Victory) -> list[str]:
        """Return the regions that a way to win counts: by name, by zone or by site."""
        places = (place for it in victory.when for place in self.referee.tester.places(it))
        return list(dict.fromkeys(region for place in places for region in place))

    @cached_property
    def standings(self) -> list[VictoryStanding]:
        """Each way to win that somebody can still reach, in the scenario's order."""
        found: dict[int, list[VictoryProgress]] = {}
        for progress in self.referee.progress(self._host) if self._host else ():
            if not _is_too_late(progress):
                found.setdefault(id(progress.victory), []).append(progress)
        return [
            VictoryStanding(it[0].victory, sorted(it, key=self._distance)) for it in found.values()
        ]

    def _distance(self, progress: VictoryProgress) -> tuple[float, float]:
        met = 0.0
        for part in progress.conditions:
            have, need = self._shown_count(part, progress.player)
            met += part.holds if part.condition.unless else min(1, have / (need or 1))
        return progress.rounds_left or float("inf"), -met

    def _shown_count(self, part: ConditionProgress, player: str) -> Count:
        """Return a condition's count, with zones counted by region: those nearest to being held."""
        tester, condition = self.referee.tester, part.condition
        places = [it for it in tester.places(condition) if it] if condition.map_zones else []
        if len(places) < max(1, part.counted.need):
            return part.counted
        side = tester.subject(condition, player)
        held = {region for region, holder in self.holders.items() if holder in side}
        places.sort(key=lambda it: (len(set(it) - held), -len(it)))
        needed = {region for it in places[: part.counted.need] for region in it}
        return Count(len(needed & held), len(needed))

    def progress_text(self, progress: VictoryProgress) -> str:
        """Return how near a side is in a few words, such as “2 of 3” or “in 4 rounds”."""
        if left := progress.rounds_left:
            return {1: "this round", 2: "next round"}.get(left, f"{left} rounds")
        unmet = (it for it in progress.conditions if not it.holds and it.condition.test != "round")
        if (first := next(unmet, None)) and not first.condition.unless:
            have, need = self._shown_count(first, progress.player)
            return f"{have:,} of {need:,}"
        return "not yet"

    def warning(self) -> str:
        """Return who wins by the end of the next round if nothing changes; nothing if nobody does."""
        sides = [side for standing in self.standings for side in standing.sides]
        left = min((it.rounds_left for it in sides if it.rounds_left), default=0)
        if left not in (1, 2):
            return ""
        # Of several ways that are met together, the first decides.
        victory = next(it.victory for it in sides if it.rounds_left == left)
        near = (it for it in sides if it.victory is victory and it.rounds_left == left)
        names = [self.teams.side_name(it.player) for it in near]
        return (
            f"{join_words(names, most=3)} {'win' if names[1:] else 'wins'} at the end of "
            f"{'this' if left == 1 else 'the next'} round, unless stopped."
        )

    def region_notes(self, id_: str) -> list[str]:
        """Return a sentence for each house rule that bears on a region."""
        return [full_stop(sentence_case(note)) for note in self._notes(id_)]

    def _notes(self, id_: str) -> Iterator[str]:
        referee, map_ = self.referee, self.referee.scenario.map
        region = map_.by_id[id_]
        if effects := self.terrain_effects.get(word := terrain_key(region.terrain)):
            yield f"{word}: this region {join_words(effects)}"
        kinds = [it.kind for it in map_.sites if it.region == id_ and region.kind == "land"]
        for kind in dict.fromkeys(kinds):
            if effects := self.site_effects.get(kind):
                yield f"{'each' if kinds.count(kind) > 1 else 'the'} {kind} {join_words(effects)}"
        yield from (self._zone_note(it) for it in self.zones if it.bonus and id_ in it.land)
        goals = [it for it in referee.victories if id_ in self.regions_of(it)]
        yield from map(self.text.victory, goals[:_MOST_NOTED])
        if goals[_MOST_NOTED:]:
            more = pluralise(len(goals) - _MOST_NOTED, "more way")
            yield f"it counts for {more} to win"
        for pairs, verb in ((self.memory.opened, "opened"), (self.memory.closed, "closed")):
            if ends := [b if a == id_ else a for a, b in pairs if id_ in (a, b)]:
                yield f"an event has {verb} the way to {self.text.regions(ends)}"

    def _zone_note(self, zone: ZoneBonus) -> str:
        bonus = self.referee.support.phrase("zone_bonuses", zone.bonus)
        if holder := zone.holder(self.holders):
            return f"{self.teams.title(holder)} holds all of {zone.title}, and gets {bonus}"
        held = [self.holders[it] for it in zone.land if it in self.holders]
        ranked = sorted(dict.fromkeys(held), key=held.count, reverse=True)
        counts = [f"{self.teams.title(it)} holds {held.count(it)}" for it in ranked[:_MOST_NOTED]]
        size = pluralise(len(zone.land), "region")
        note = f"holding all of {zone.title} ({size}) gives {bonus}. {join_words(counts)}".strip()
        if len({self.teams.side(it) for it in ranked}) < len(ranked):
            return f"{full_stop(note)} {shared_zone_rule(is_goal=zone.id in self.goal_zones)}"
        return note


def _is_too_late(progress: VictoryProgress) -> bool:
    return any(
        it.condition.test == "round" and it.condition.unless and not it.holds
        for it in progress.conditions
    )
