"""Every house rule of a scenario as a sentence; here, those for teams and for what the map has."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, get_args

from marchland.engine.house_rule_model import MAX_STACK, SiteRule, TerrainRule, terrain_key
from marchland.engine.house_rules.check import features_used
from marchland.engine.house_rules.edits import with_team, with_team_renamed
from marchland.engine.house_rules.region_effects import land_by_zone
from marchland.engine.house_rules.suggestions import painted_terrain
from marchland.engine.house_rules.text import sentence_case
from marchland.engine.interface.house_rules import Feature, fill_phrase
from marchland.engine.scenario import Scenario
from marchland.mapping.edits import sites_and_links
from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.model import SiteKind
from marchland.problems import EditError, KeyPath
from marchland.text import join_words, pluralise
from marchland.ui.editor.house_rules.blanks import (
    Change,
    ChoiceBlank,
    Line,
    MenuItem,
    NumberBlank,
    Part,
    Sentence,
    TextBlank,
    around,
    drop,
    put,
    setter,
    ticks,
    update,
)
from marchland.ui.editor.house_rules.victories_and_events import victories_and_events
from marchland.ui.editor.house_rules.vocabulary import Vocabulary

_LONGEST_NAME = 200
# The least that has an effect, and the most.
_RANGES = {"defence": (1, 999), "pays": (1, 999), "steps": (2, 12)}


def sentences_of(words: Vocabulary) -> list[Sentence]:
    """Return the scenario's rules in the order of the tab, also those that the game ignores."""
    rules = words.rules
    found = [
        *(_team(words, name) for name in words.teams.members),
        *([_zone_bonuses(words)] if rules.zone_bonuses else []),
        *(_terrain(words, word, rule) for word, rule in rules.terrain.items()),
        *(_site(words, kind, rule) for kind, rule in rules.sites.items()),
        *([neutral_forces(words)] if rules.neutral_forces else []),
        *victories_and_events(words),
    ]
    uses = [
        (("teams",) if feature == "teams" else path[1:], words.takes(feature))
        for feature, path, _ in features_used(words.scenario)
    ]

    def note(key: KeyPath) -> str:
        taken = {is_taken for path, is_taken in uses if path[: len(key)] == key[: len(path)]}
        what = "a part of this rule" if True in taken else "this rule"
        return f"{words.ruleset.name} ignores {what}." if False in taken else ""

    return [it._replace(note=note(it.key)) for it in found]


def _team(words: Vocabulary, team: str) -> Sentence:
    members, seats = words.teams.members[team], words.scenario.seats
    names, verb = words.teams.side_title(members[0]), "are" if members[1:] else "is alone in"

    def lines() -> Iterator[Line]:
        items = [
            MenuItem(
                it.title,
                partial(with_team, players=[it.id], team="" if it.id in members else team),
                it.id in members,
            )
            for it in seats
        ]
        name = TextBlank(
            "Team’s name",
            team,
            _LONGEST_NAME,
            lambda new: partial(with_team_renamed, old=team, new=new),
        )
        yield Line("members", [ChoiceBlank("Members", names, items), f"{verb} team", name])
        yield Line("meaning", [f"Team-mates {words.support.phrase('teams')}."])

    everybody = [it.id for it in words.scenario.players if it.team == team]
    return Sentence(
        ("teams", team),
        f"{names} {verb} team {team}.",
        lines,
        partial(with_team, players=everybody, team=""),
        lambda: (region for it in seats if it.id in members for region in it.owned),
    )


def _zone_bonuses(words: Vocabulary) -> Sentence:
    zones = [zone for zone in words.map.zones if zone.bonus]
    summary = "Whoever holds all of a zone gets its bonus."

    def lines() -> Iterator[Line]:
        yield Line("meaning", [summary])
        unit = fill_phrase(words.support.phrase("zone_bonuses", 1), 1)
        verb = "has" if len(zones) == 1 else "have"
        counted = f"{pluralise(len(zones), 'zone')} {verb} one, set on the Zones tab."
        yield Line("zones", [f"{counted} A bonus of 1 is {unit}."])

    def regions() -> list[str]:
        land = land_by_zone(words.map)
        return [region for zone in zones for region in land[zone.id]]

    return Sentence(("zone_bonuses",), summary, lines, drop(("zone_bonuses",)), regions)


def _renaming(name: str, text: str, path: KeyPath, free: Sequence[str]) -> ChoiceBlank:
    """Return the blank that moves a rule to another terrain or kind of site."""

    def renamed(new: str, rules: dict[str, Any]) -> dict[str, Any]:
        return {new if key == path[1] else key: rule for key, rule in rules.items()}

    items = [
        MenuItem(sentence_case(it), update(path[:1], partial(renamed, it)), it == path[1])
        for it in dict.fromkeys([str(path[1]), *free])
    ]
    return ChoiceBlank(name, text, items)


def free_terrain(words: Vocabulary) -> list[str]:
    """Return the terrain words that have no rule: the map's, and then the game's usual ones."""
    ruled = set(map(terrain_key, words.rules.terrain))
    known = dict.fromkeys([*painted_terrain(words.map), *words.support.usual_terrain])
    return [it for it in known if it not in ruled]


def free_sites(words: Vocabulary) -> list[SiteKind]:
    """Return the kinds of site that have no rule: the map's, the game's usual ones, and the rest."""
    kinds = [*(it.kind for it in words.map.sites), *words.support.usual_sites, *get_args(SiteKind)]
    return [it for it in dict.fromkeys(kinds) if it not in words.rules.sites]


def _terrain(words: Vocabulary, word: str, rule: TerrainRule) -> Sentence:
    path, key = ("terrain", word), terrain_key(word)

    def regions() -> list[str]:
        return [it.id for it in words.map.regions if terrain_key(it.terrain) == key]

    def paint(picked: tuple[str, ...]) -> Change:
        changes = {it: {"terrain": word if it in picked else ""} for it in {*picked} ^ {*regions()}}
        return lambda scenario: scenario.after(change_regions(scenario.map, changes))

    def lines() -> Iterator[Line]:
        which = _renaming("Terrain", word, path, free_terrain(words))
        where = words.places("Where it is", regions(), paint)
        yield Line("what", ["The terrain", which, "in", where])
        yield from _effect_lines(words, path, rule)

    effects = join_words(words.text.terrain_effects(rule)) or "no effect"
    return Sentence(path, f"{sentence_case(word)}: {effects}.", lines, drop(path), regions)


def _site(words: Vocabulary, kind: SiteKind, rule: SiteRule) -> Sentence:
    path = ("sites", kind)

    def regions() -> list[str]:
        return list(dict.fromkeys(it.region for it in words.map.sites if it.kind == kind))

    def place(picked: tuple[str, ...], scenario: Scenario) -> Scenario:
        for number, site in reversed(list(enumerate(scenario.map.sites))):
            if site.kind == kind and site.region not in picked:
                scenario = scenario.after(sites_and_links.remove_site(scenario.map, number))
        had = regions()
        for region in (scenario.map.by_id[it] for it in picked if it not in had):
            if region.kind != "land":
                raise EditError(f"{region.title} is not land, so a {kind} has no effect there.")
            # Above the label, and still inside the region.
            (x, y), room = region.anchor
            at = x, y - 0.7 * room
            scenario = scenario.after(sites_and_links.add_site(scenario.map, kind, at))
        return scenario

    def lines() -> Iterator[Line]:
        which = _renaming("Kind of site", kind, path, free_sites(words))
        where = words.places("Where they are", regions(), lambda it: partial(place, it))
        yield Line("what", ["A", which, "in", where])
        yield from _effect_lines(words, path, rule)

    effects = join_words(words.text.site_effects(rule)) or "has no effect"
    return Sentence(path, f"A {kind} {effects}.", lines, drop(path), regions)


def _effect_lines(words: Vocabulary, rule_path: KeyPath, rule: Any) -> Iterator[Line]:
    """Yield a line for each effect of a terrain or a site, and offers of the others."""
    for feature in get_args(Feature):
        group, _, field = feature.partition(".")
        if group != rule_path[0]:
            continue
        path, value, phrase = (
            (*rule_path, field),
            getattr(rule, field),
            words.support.meanings[feature],
        )
        parts: list[Part] = [fill_phrase(phrase, "")]
        add: Change | None = put(path, True)
        if field in _RANGES:
            scale = words.support.scales.get(feature, 1)
            blank = NumberBlank(field.capitalize(), value, *_RANGES[field], setter(path), scale)
            parts, add = around(phrase, blank), put(path, blank.least)
        elif field == "closed_to":
            units = {it.id: it.name for it in words.ruleset.pieces(words.scenario)}
            text = words.text.units(dict.fromkeys(value, 0)) or "choose units"
            parts, add = around(phrase, ChoiceBlank("Units", text, ticks(path, value, units))), None
        if value != getattr(type(rule)(), field):
            yield Line(field, [*parts, *words.ignored_mark(feature)], drop(path))
        elif words.takes(feature):
            yield Line(field, parts, offer=sentence_case(fill_phrase(phrase, "…")), add=add)


def neutral_forces(words: Vocabulary) -> Sentence:
    """Return the sentence for the neutral forces, of which there may be none yet."""
    path, forces = ("neutral_forces",), words.rules.neutral_forces

    def stack_for(region: str) -> dict[str, int]:
        """A new region gets what the last one of its kind has."""
        kind = words.map.by_id[region].kind
        alike = [units for it, units in forces.items() if words.map.by_id[it].kind == kind]
        _, unit, count = words.new_entry(region, {}, is_neutral=True)
        return alike[-1] if alike else {unit: count}

    def change(picked: tuple[str, ...]) -> Change:
        return words.put_forces(path, {it: forces.get(it) or stack_for(it) for it in picked})

    def lines() -> Iterator[Line]:
        yield Line("where", ["Neutral forces hold", words.places("Regions", list(forces), change)])
        yield from words.force_lines(path, forces, "", "More units" if forces else "")
        held = {it for player in words.scenario.players for it in (*player.owned, *player.forces)}
        free = [it for it in words.map.regions if it.kind == "land" and it.id not in held]
        if free := [it for it in free if it.id not in forces]:
            unit = words.new_entry(free[0].id, {}, is_neutral=True)[1]
            garrisons = {it.id: {unit: min(MAX_STACK, max(1, it.points))} for it in free}
            add = words.put_forces(path, forces | garrisons)
            yield Line("free land", [], offer="Garrison all free land, a unit a point", add=add)

    summary = f"Neutral forces hold {words.text.regions(forces) or 'nothing'}."
    return Sentence(path, summary, lines, drop(path), forces.keys)
