"""The lines for the conditions of a way to win or an event."""

from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec.structs import replace

from marchland.engine.house_rule_model import MAX_CONDITIONS, Condition
from marchland.engine.house_rules.text import sentence_case, site_plural
from marchland.engine.interface.house_rules import fill_phrase
from marchland.mapping.model import SiteKind
from marchland.problems import KeyPath
from marchland.text import join_words
from marchland.ui.editor.house_rules.blanks import (
    ChoiceBlank,
    Line,
    MenuItem,
    NumberBlank,
    Part,
    append,
    around,
    drop,
    put,
    setter,
    ticks,
)
from marchland.ui.editor.house_rules.vocabulary import Vocabulary

_MOST_AMOUNT, _MOST_ROUNDS = 1_000_000, 999
_USUAL_ROUND = 10


def usual_conditions(words: Vocabulary) -> dict[str, tuple[str, Condition]]:
    """Return, for each test of the game, what menus call it and a condition to start from."""
    land = sum(region.kind == "land" for region in words.map.regions)
    placed = {site.kind for site in words.map.sites}
    wanted: list[SiteKind] = [*words.rules.sites, "capital", "city", *get_args(SiteKind)]
    kind = next((it for it in wanted if it in placed), wanted[0])
    last = tuple(it.id for it in words.scenario.seats[-1:])
    found = [
        ("holds certain regions or zones", Condition(test="holds")),
        ("holds sites", Condition(test="holds-sites", sites=(kind,))),
        ("holds so many regions", Condition(test="holds-any", amount=land // 2 + 1)),
        *(
            (
                f"has {fill_phrase(it.phrase, '…')}",
                Condition(test=it.test, amount=_amount(words, it.test)),
            )
            for it in words.support.measures
        ),
        ("a player is out of the game", Condition(test="knocked-out", players=last)),
        ("a round has come", Condition(test="round", amount=_USUAL_ROUND)),
    ]
    return {condition.test: (title, condition) for title, condition in found}


def _amount(words: Vocabulary, test: str) -> int:
    """Return a first figure for a measure: for money, about what half of the map is worth."""
    if test not in ("income", "money"):
        return 3
    half = sum(region.points for region in words.map.regions) // 2 + 1
    return min(_MOST_AMOUNT, half * words.support.scales.get("zone_bonuses", 1))


def condition_lines(words: Vocabulary, rule: KeyPath, when: Sequence[Condition]) -> Iterator[Line]:
    """Yield a line for each condition, and the offer of another."""
    usual = usual_conditions(words)
    for number, condition in enumerate(when):
        path = (*rule, "when", number)
        parts = _Clause(words, path, condition, usual).parts()
        yield Line(f"when {number}", ["and" if number else "when", *parts], drop(path))
    if len(when) < MAX_CONDITIONS:
        test = "holds-any" if any(it.test == "round" for it in when) else "round"
        add = append((*rule, "when"), usual[test][1])
        yield Line(f"when {len(when)}", [], offer="A condition", add=add)


class _Clause:
    def __init__(
        self,
        words: Vocabulary,
        path: KeyPath,
        condition: Condition,
        usual: dict[str, tuple[str, Condition]],
    ) -> None:
        self.words, self.path, self.condition, self.usual = words, path, condition, usual

    def parts(self) -> list[Part]:
        it = self.condition
        rounds = max(1, it.rounds)
        lasting = around(
            "for {n} round{s}",
            NumberBlank("Rounds in a row", rounds, 1, _MOST_ROUNDS, setter((*self.path, "rounds"))),
        )
        if it.test == "round":
            verb = self._verb("it is round", "it is before round")
            later = "" if it.unless else "or later"
            return [verb, self._amount("Round"), later, *(lasting if rounds > 1 else [])]
        if it.test == "knocked-out":
            count = len(self.words.teams.named(*it.players))
            be = "is" if 1 in (count, it.amount) else "are"
            who = self.words.who("Who is out", (*self.path, "players"), it.players, "")
            return [*self._share(count), who, self._verb(f"{be} out", f"{be} not out"), *lasting]
        if it.test.startswith("holds"):
            return [self._subject(), self._verb("holds", "does not hold"), *self._held(), *lasting]
        phrases = {measure.test: measure.phrase for measure in self.words.support.measures}
        figure = around(phrases.get(it.test, f"{it.test} {{n}}"), self._amount("Amount"))
        return [self._subject(), self._verb("has", "does not have"), *figure, *lasting]

    def _held(self) -> list[Part]:
        it, path, map_ = self.condition, self.path, self.words.map
        if it.test == "holds-any":
            return around("any {n} region{s}", self._amount("How many"))
        if it.test == "holds-sites":
            titles = {kind: sentence_case(site_plural(kind)) for kind in get_args(SiteKind)}
            items = [
                MenuItem(title, put((*path, "sites"), (kind,)), it.sites == (kind,))
                for kind, title in titles.items()
            ]
            items.append(MenuItem("Several", items=ticks((*path, "sites"), it.sites, titles)))
            kinds = join_words([site_plural(kind) for kind in it.sites]) or "no sites"
            return [self._some(), "of the", ChoiceBlank("Kind of site", kinds, items)]
        parts = self._share(len(it.regions) + len(it.map_zones))
        regions = self.words.land("Regions to hold", (*path, "regions"), it.regions)
        zones = self._zones({zone.id: zone.title for zone in map_.zones})
        if it.map_zones and not it.regions:
            return [*parts, *zones, regions._replace(text="+ regions")]
        return [*parts, regions, *zones]

    def _zones(self, titles: dict[str, str]) -> list[Part]:
        chosen = self.condition.map_zones
        if not (titles or chosen):
            return []
        text = join_words([titles.get(zone, zone) for zone in chosen], most=3) or "+ zone"
        path, zones = (*self.path, "map_zones"), self.words.map.zones
        sets = {it.set: tuple(z.id for z in zones if z.set == it.set) for it in zones if it.set}
        items = [MenuItem(f"All {name.lower()}", put(path, ids)) for name, ids in sets.items()]
        items += ticks(path, chosen, titles)
        return [
            "and" if chosen and self.condition.regions else "",
            ChoiceBlank("Zones to hold", text, items),
        ]

    def _share(self, count: int) -> list[Part]:
        return [self._some(), "of"] if count > 1 or self.condition.amount else []

    def _some(self) -> NumberBlank:
        return self._amount("How many")._replace(
            value=self.condition.amount, least=0, least_text="all"
        )

    def _amount(self, name: str) -> NumberBlank:
        amount = max(1, self.condition.amount)
        return NumberBlank(name, amount, 1, _MOST_AMOUNT, setter((*self.path, "amount")))

    def _subject(self) -> ChoiceBlank:
        of, titles = self.condition.of, {"": "it", **self.words.names}
        items = [
            MenuItem(
                title if id_ else "it (whom the rule is for)",
                put((*self.path, "of"), id_),
                id_ == of,
            )
            for id_, title in titles.items()
        ]
        return ChoiceBlank("About whom", titles.get(of, of), items)

    def _verb(self, plain: str, opposite: str) -> ChoiceBlank:
        it = self.condition

        def changed(new: Condition) -> Condition:
            if new.test == it.test:
                return it
            has_subject = new.test not in ("round", "knocked-out")
            return replace(new, of=it.of, rounds=it.rounds) if has_subject else new

        items = [
            MenuItem(title, put(self.path, changed(new)), test == it.test)
            for test, (title, new) in self.usual.items()
        ]
        other = plain if it.unless else opposite
        items.append(MenuItem(f"The opposite: {other}", put((*self.path, "unless"), not it.unless)))
        return ChoiceBlank("Test", opposite if it.unless else plain, items)
