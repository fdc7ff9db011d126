"""The sentences for ways to win and for events."""

from collections.abc import Iterator
from functools import partial

from marchland.engine.house_rule_model import ScenarioEvent, Victory
from marchland.engine.house_rules.text import sentence_case
from marchland.engine.interface.house_rules import Feature
from marchland.problems import KeyPath
from marchland.ui.editor.house_rules.blanks import (
    Change,
    ChoiceBlank,
    Line,
    MenuItem,
    NumberBlank,
    Part,
    Sentence,
    TextBlank,
    append,
    around,
    drop,
    put,
    setter,
    update,
)
from marchland.ui.editor.house_rules.condition_lines import condition_lines
from marchland.ui.editor.house_rules.vocabulary import Vocabulary, gets_or_loses

_LONGEST_TEXT, _MOST_MONEY = 2000, 1_000_000


def victories_and_events(words: Vocabulary) -> Iterator[Sentence]:
    for number, victory in enumerate(words.rules.victory):
        path: KeyPath = ("victory", number)
        lines = partial(_victory_lines, words, path, victory)
        regions = partial(_regions, words, path, victory)
        yield Sentence(path, words.text.victory(victory), lines, drop(path), regions)
    for number, event in enumerate(words.rules.events):
        path = ("events", number)
        lines = partial(_event_lines, words, path, event)
        regions = partial(_regions, words, path, event)
        yield Sentence(path, words.text.event(event), lines, drop(path), regions)


def usual_money(words: Vocabulary) -> int:
    return 5 * words.support.scales.get("zone_bonuses", 1)


def _regions(words: Vocabulary, path: KeyPath, rule: Victory | ScenarioEvent) -> Iterator[str]:
    places = (place for it in rule.when for place in words.tester.places(it))
    yield from (region for place in places for region in place)
    yield from (region for at, region in words.rules.named_regions() if at[:2] == path)


def _text_line(path: KeyPath, text: str, lead: str, offer: str) -> Line:
    blank = TextBlank(offer, text, _LONGEST_TEXT, setter((*path, "text")))
    return Line("text", [lead, blank], drop((*path, "text")), "" if text else offer)


def _victory_lines(words: Vocabulary, path: KeyPath, victory: Victory) -> Iterator[Line]:
    who = words.who("Who wins", (*path, "for_"), victory.for_, "anyone")
    yield Line("for", [who._replace(text=sentence_case(who.text)), "wins"])
    yield from condition_lines(words, path, victory.when)
    yield _text_line(path, victory.text, "The result reads", "Your own words for the result")


def _event_lines(words: Vocabulary, path: KeyPath, event: ScenarioEvent) -> Iterator[Line]:
    timings = {False: "Once", True: "Every round"}
    items = [
        MenuItem(text, put((*path, "repeats"), repeats), repeats == event.repeats)
        for repeats, text in timings.items()
    ]
    who = words.who("For whom", (*path, "for_"), event.for_, "everybody")
    yield Line("for", [ChoiceBlank("How often", timings[event.repeats], items), "for", who])
    yield from condition_lines(words, path, event.when)
    at = (*path, "chance")
    chance = NumberBlank("Chance in percent", event.chance, 1, 100, setter(at))
    parts = around("with a chance of {n}% a round", chance)
    yield Line("chance", parts, drop(at), "A chance" if event.chance == 100 else "", put(at, 50))
    effects: dict[Feature, Iterator[Line]] = {
        "events.money": _money_lines(words, (*path, "money"), event.money),
        "events.regions": _hand_over_lines(words, (*path, "regions"), event.regions),
        "events.forces": words.force_lines((*path, "forces"), event.forces, "it", "Forces"),
        "events.neutral_forces": words.force_lines(
            (*path, "neutral_forces"), event.neutral_forces, "neutrals get", "Neutral forces"
        ),
        "events.links": _link_lines(words, path, event),
    }
    for feature, lines in effects.items():
        for line in (it for it in lines if words.takes(feature) or not it.offer):
            yield line._replace(parts=[*line.parts, *words.ignored_mark(feature)])
    yield _text_line(path, event.text, "The news is", "A text")


def _money_lines(words: Vocabulary, path: KeyPath, money: int) -> Iterator[Line]:
    sign, scale = -1 if money < 0 else 1, words.support.scales.get("events.money", 1)
    amount = NumberBlank("Money", abs(money), 1, _MOST_MONEY, lambda n: put(path, sign * n), scale)
    figure = around(words.support.meanings["events.money"], amount)
    parts = ["it", gets_or_loses(money, setter(path)), *figure]
    yield Line("money", parts, drop(path), "" if money else "Money", put(path, usual_money(words)))


def _hand_over_lines(words: Vocabulary, path: KeyPath, regions: tuple[str, ...]) -> Iterator[Line]:
    parts: list[Part] = ["it is handed", words.land("Regions to hand over", path, regions)]
    yield Line("regions", parts, drop(path), "" if regions else "Regions handed over")


def _link_lines(words: Vocabulary, path: KeyPath, event: ScenarioEvent) -> Iterator[Line]:
    def in_turn(first: Change, second: Change) -> Change:
        return lambda scenario: second(first(scenario))

    for key, other in (("opens", "closes"), ("closes", "opens")):
        for number, pair in enumerate(getattr(event, key)):
            at = (*path, key, number)
            items = [
                MenuItem(key, update(at, lambda it: it), True),
                MenuItem(other, in_turn(drop(at), append((*path, other), pair)), False),
            ]
            ends = words.places("The two ends", pair, setter(at), 2)
            parts: list[Part] = [
                "the way between",
                ends,
                ChoiceBlank("Opens or closes", key, items),
            ]
            yield Line(f"{key} {number}", parts, drop(at))
        ends = words.places("The two ends", (), partial(append, (*path, key)), 2)
        yield Line(f"new {key}", ["the way between", ends, key], offer=f"A way that {key}")
