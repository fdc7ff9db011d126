"""The names, phrases and common blanks that the sentences of one scenario are made of."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from marchland.engine.house_rule_model import MAX_STACK, Forces
from marchland.engine.house_rules.condition_tests import ConditionTester
from marchland.engine.house_rules.edits import ForceEntry, force_entries, forces_of
from marchland.engine.house_rules.text import HouseRuleText, sentence_case
from marchland.engine.interface.house_rules import Feature
from marchland.engine.interface.map_position import Piece
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.player_edits import release_regions
from marchland.engine.scenario import Scenario
from marchland.problems import EditError, KeyPath
from marchland.text import join_words, possessive
from marchland.ui.editor.house_rules.blanks import (
    Change,
    ChoiceBlank,
    Line,
    MenuItem,
    NumberBlank,
    Part,
    RegionsBlank,
    put,
    ticks,
)

_MOST_NAMED, _MOST_FORCE_LINES = 3, 6
_USUAL_STACK = 3
# For the rules that a game ignores, and so has no words for.
_PLAIN_MEANINGS: Mapping[Feature, str] = {
    "teams": "win together",
    "zone_bonuses": "{n}",
    "terrain.defence": "adds {n} to defence",
    "terrain.stops": "ends a move",
    "terrain.steps": "takes {n} step{s} to enter",
    "terrain.closed_to": "is closed to {n}",
    "sites.defence": "adds {n} to defence",
    "sites.builds": "builds troops",
    "sites.launches": "launches ships",
    "sites.pays": "pays {n}",
    "neutral_forces": "defend their region",
    "events.money": "{n} in money",
    "events.regions": "",
    "events.forces": "",
    "events.neutral_forces": "",
    "events.links": "",
}


class Vocabulary:
    """A scenario with its game's words. `support` words every feature; `takes` says which count.

    A long list of forces is cut short, but always has those in the region `clicked`.
    """

    def __init__(self, scenario: Scenario, ruleset: Ruleset, clicked: str = "") -> None:
        self._clicked = clicked
        self.scenario, self.ruleset, self.map = scenario, ruleset, scenario.map
        self.rules, own = scenario.house_rules, ruleset.house_rules
        self.takes = own.takes
        self.support = replace(own, meanings={**_PLAIN_MEANINGS, **own.meanings})
        self.text = HouseRuleText(scenario, self.support)
        self.teams = self.text.teams
        names = [*self.teams.members, *(it.id for it in scenario.seats)]
        self.names = {it: self.teams.title(it) for it in names}

    @cached_property
    def tester(self) -> ConditionTester:
        return ConditionTester(self.scenario, self.support)

    def ignored_mark(self, feature: Feature) -> list[Part]:
        return [] if self.takes(feature) else ["(ignored)"]

    def who(self, name: str, path: KeyPath, chosen: Sequence[str], nobody: str) -> ChoiceBlank:
        """Return a blank for players or teams. `nobody` is what an empty list means, if it may be."""
        titles = {id_: sentence_case(title) for id_, title in self.names.items()}
        items = [
            *([MenuItem(sentence_case(nobody), put(path, ()), not chosen)] if nobody else []),
            *(MenuItem(it, put(path, (id_,)), (id_,) == chosen) for id_, it in titles.items()),
            MenuItem("Several", items=ticks(path, chosen, titles)),
        ]
        word = "or" if nobody == "anyone" else "and"
        text = join_words([self.teams.title(it) for it in chosen], word, _MOST_NAMED)
        return ChoiceBlank(name, text or nobody or "nobody", items)

    def places(
        self,
        name: str,
        regions: Sequence[str],
        change: Callable[[tuple[str, ...]], Change],
        count: int = 0,
    ) -> RegionsBlank:
        text = join_words([self.map.title_of(it) for it in regions], most=_MOST_NAMED)
        empty = {1: "a region", 2: "two regions"}.get(count, "regions")
        return RegionsBlank(name, text or f"pick {empty}", tuple(regions), change, count)

    def land(self, name: str, path: KeyPath, regions: Sequence[str]) -> RegionsBlank:
        """Return a blank for any number of land regions."""

        def change(picked: tuple[str, ...]) -> Change:
            for region in (self.map.by_id[it] for it in picked if it not in regions):
                if region.kind != "land":
                    raise EditError(f"{region.title} is not land, and only land can be held.")
            return put(path, picked)

        return self.places(name, regions, change)

    def pieces_for(self, region: str, *, is_neutral: bool) -> list[Piece]:
        """Return the kinds of unit that can stand in a region, or raise `EditError` if none can."""
        place = self.map.by_id[region]
        pieces = self.ruleset.house_rule_pieces(self.scenario, is_neutral)
        if fitting := [it for it in pieces if it.stands_on == place.kind]:
            return fitting
        raise EditError(f"No such forces can stand in {place.title}, which is {place.kind}.")

    def new_entry(self, region: str, forces: Forces, *, is_neutral: bool) -> ForceEntry:
        """Return some units for a region, of a kind that it does not have yet."""
        pieces = self.pieces_for(region, is_neutral=is_neutral)
        piece = next((it for it in pieces if it.id not in forces.get(region, ())), pieces[0])
        return region, piece.id, 1 if piece.one_per else _USUAL_STACK

    def put_forces(self, path: KeyPath, forces: Forces) -> Change:
        """Return the edit that stores forces. Those neutral at the start take their regions."""
        if path != ("neutral_forces",):
            return put(path, forces)

        def change(scenario: Scenario) -> Scenario:
            new = forces.keys() - scenario.house_rules.neutral_forces.keys()
            for player in (it for it in scenario.players if it.headquarters in new):
                title, owner = self.map.title_of(player.headquarters), possessive(player.title)
                raise EditError(f"{title} is {owner} headquarters, so it cannot be neutral.")
            return put(path, forces)(release_regions(scenario, new))

        return change

    def force_lines(self, path: KeyPath, forces: Forces, lead: str, offer: str) -> Iterator[Line]:
        """Yield a line for each region and kind of unit, and the offer of another."""
        entries, is_neutral = force_entries(forces), path[-1] == "neutral_forces"

        def placed(region: str, old: ForceEntry | None) -> ForceEntry:
            if old and self.map.by_id[old[0]].kind == self.map.by_id[region].kind:
                return region, old[1], old[2]
            return self.new_entry(region, forces, is_neutral=is_neutral)

        def line(number: int, region: str, unit: str, count: int) -> Line:
            def become(*new: ForceEntry) -> Change:
                return self.put_forces(
                    path, forces_of([*entries[:number], *new, *entries[number + 1 :]])
                )

            sign, kind = -1 if count < 0 else 1, self.map.by_id[region].kind
            pieces = self.ruleset.house_rule_pieces(self.scenario, is_neutral)
            kinds = [
                MenuItem(it.name, become((region, it.id, count)), it.id == unit)
                for it in pieces
                if it.stands_on == kind or it.docks
            ]
            name = next((it.name for it in pieces if it.id == unit), unit)
            parts: list[Part] = [
                lead,
                *(
                    []
                    if is_neutral
                    else [gets_or_loses(count, lambda n: become((region, unit, n)))]
                ),
                NumberBlank(
                    "How many", abs(count), 1, MAX_STACK, lambda n: become((region, unit, sign * n))
                ),
                ChoiceBlank("Kind of unit", name, kinds) if len(pieces) != 1 else f"× {name}",
                "in",
                self.places(
                    "Where", [region], lambda it: become(placed(it[0], entries[number])), 1
                ),
            ]
            return Line(f"{path[-1]} {number}", parts, become())

        first = len(entries) - _MOST_FORCE_LINES
        shown = [n for n, it in enumerate(entries) if n >= first or it[0] == self._clicked]
        yield from (line(number, *entries[number]) for number in shown)
        if hidden := len(entries) - len(shown):
            yield Line(f"more {path[-1]}", [f"and {hidden} more. Click a region to see its units."])
        if offer:
            where = self.places(
                "Where",
                (),
                lambda it: self.put_forces(path, forces_of([*entries, placed(it[0], None)])),
                1,
            )
            yield Line(f"new {path[-1]}", [offer, "in", where], offer=offer)


def gets_or_loses(amount: int, change: Callable[[int], Change]) -> ChoiceBlank:
    """Return the blank that sets the sign of an amount."""
    items = [
        MenuItem("gets", change(abs(amount)), amount >= 0),
        MenuItem("loses", change(-abs(amount)), amount < 0),
    ]
    return ChoiceBlank("Gets or loses", "loses" if amount < 0 else "gets", items)
