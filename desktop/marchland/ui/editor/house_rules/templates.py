"""The ready-made sentences of the Add a rule menu."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from marchland.engine.house_rule_model import MAX_RULES, Condition, ScenarioEvent, Victory
from marchland.engine.house_rules import suggestions
from marchland.engine.house_rules.edits import forces_of, with_team
from marchland.engine.house_rules.text import sentence_case, site_plural
from marchland.engine.interface.house_rules import Feature
from marchland.problems import EditError, KeyPath
from marchland.text import unique_id
from marchland.ui.editor.house_rules.blanks import Change, append, update
from marchland.ui.editor.house_rules.condition_lines import usual_conditions
from marchland.ui.editor.house_rules.sentences import free_sites, free_terrain
from marchland.ui.editor.house_rules.victories_and_events import usual_money
from marchland.ui.editor.house_rules.vocabulary import Vocabulary

_USUAL_ROUND = 5


class Template(NamedTuple):
    """A menu entry that adds the rule with this `key`, and goes to the `line` to fill in first."""

    text: str
    key: KeyPath
    add: Change | None
    line: str = ""
    submenu: str = ""
    # The line and blank that a click on the map fills meanwhile.
    awaited: tuple[str, str] | None = None


def templates_of(words: Vocabulary) -> list[list[Template]]:
    """Return what the game takes and the scenario can still have, in groups."""
    groups = [[*_teams(words), *_map_rules(words)], [*_victories(words)], [*_events(words)]]
    return [it for it in groups if it]


def _teams(words: Vocabulary) -> Iterator[Template]:
    seats = words.scenario.seats
    if words.takes("teams") and (free := [it.id for it in seats if not it.team]) and len(seats) > 2:
        taken = {*words.names, *(it.title() for it in words.names)}
        name = unique_id("Rivals" if words.teams.members else "Allies", taken, " ")
        add = partial(with_team, players=free[:2], team=name)
        yield Template("Players are a team", ("teams", name), add)


def _map_rules(words: Vocabulary) -> Iterator[Template]:
    support, rules = words.ruleset.house_rules, words.rules

    def added(group: str, key: str, rule: object) -> Change:
        return update((group,), lambda it: it | {key: rule})

    if words.takes("zone_bonuses") and not rules.zone_bonuses:
        yield Template(
            "A whole zone pays a bonus", ("zone_bonuses",), suggestions.with_zone_bonuses
        )
    for word in free_terrain(words) if suggestions.effects_taken(support, "terrain") else ():
        add = added("terrain", word, suggestions.terrain_rule(support, word))
        yield Template(
            sentence_case(word), ("terrain", word), add, "what", "A terrain has an effect"
        )
    for kind in free_sites(words) if suggestions.effects_taken(support, "sites") else ():
        add, title = added("sites", kind, suggestions.site_rule(support, kind)), site_plural(kind)
        yield Template(sentence_case(title), ("sites", kind), add, "what", "Sites have an effect")
    if words.takes("neutral_forces"):
        yield Template("Neutral forces hold regions", ("neutral_forces",), None, "where")


def _first_side(words: Vocabulary) -> tuple[str, ...]:
    return tuple(words.names)[:1]


def _victories(words: Vocabulary) -> Iterator[Template]:
    count = len(words.rules.victory)
    if not words.takes("victory") or count >= MAX_RULES:
        return
    usual, side = usual_conditions(words), _first_side(words)
    own = words.teams.named(*side)
    foes = tuple(it.id for it in words.scenario.seats if it.id not in own)
    usual["knocked-out"] = "", replace(usual["knocked-out"][1], players=foes[-1:])
    for test, text, for_ in (
        ("holds", "Win by holding regions or zones", side),
        ("holds-sites", "Win by holding cities, forts or other sites", side),
        ("holds-any", "Win by holding so many regions", ()),
        ("income", "Win by reaching an income", ()),
        ("knocked-out", "Win by knocking a player out", side),
        ("round", "Win by lasting until a round", side),
    ):
        if test in usual:
            add = append(("victory",), Victory(for_=for_, when=(usual[test][1],)))
            yield Template(text, ("victory", count), add, "when 0")


def _events(words: Vocabulary) -> Iterator[Template]:
    count, first = len(words.rules.events), words.scenario.seats[:1]
    if not words.takes("events") or count >= MAX_RULES:
        return
    for_ = tuple(it.id for it in first)
    relief: dict[str, Any] = {"for_": for_}
    for home in (region for it in first for region in it.owned[:1]):
        with suppress(EditError):
            relief["forces"] = forces_of([words.new_entry(home, {}, is_neutral=False)])
    kinds: list[tuple[Feature, str, dict[str, Any], str]] = [
        (
            "events.forces",
            "Reinforcements arrive",
            relief,
            "when 0" if relief.get("forces") else "new forces",
        ),
        ("events.money", "Money arrives", {"for_": for_, "money": usual_money(words)}, "money"),
        ("events.regions", "Regions change hands", {"for_": for_}, "regions"),
        ("events.neutral_forces", "An uprising breaks out", {"chance": 25}, "new neutral_forces"),
        ("events.links", "A way opens", {}, "new opens"),
        ("events.links", "A way closes", {}, "new closes"),
        ("events", "News is told", {}, "text"),
    ]
    for feature, text, fields, line in kinds:
        if words.takes(feature):
            event = ScenarioEvent(when=(Condition(test="round", amount=_USUAL_ROUND),), **fields)
            awaited = ("forces 0", "Where") if event.forces else None
            yield Template(text, ("events", count), append(("events",), event), line, "", awaited)
