"""The month being resolved: its state, dice and events, and the accounts that record each change."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from marchland.engine.dice import Dice
from marchland.engine.events import GAME_MASTER, Event
from marchland.rulesets.great_war.actions import SHEET_FIELDS, Order, Sheet
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.state import MAX_VALUE, Stack, State
from marchland.rulesets.great_war.tables.ids import Item, split_model
from marchland.rulesets.great_war.text.news import (
    PressSection,
    PrivatePage,
    capitalise,
    story_figures,
)
from marchland.rulesets.great_war.text.order_text import goods_text, order_text

AnOrder = TypeVar("AnOrder", bound=Order)
Thing = TypeVar("Thing")


class Decision(NamedTuple):
    """An outcome that the tables settled, which a game master may overrule by its `key`."""

    key: str
    text: str
    outcome: str
    choices: tuple[str, ...]


class Month(Board):
    """A board that changes its `state` in place, and records each change and event.

    `books` holds each nation's changes of goods and units, keyed `reason/item`, and
    `morale_changes` those of its morale by reason. `casualties` counts the thousands of men that it
    lost, and `used` what it has spent of anything that is limited by the month.
    """

    # A draft plays one nation's orders ahead on its view, where other nations' stocks are blank.
    is_draft = False

    def __init__(
        self, static: StaticData, state: State, dice: Dice, rulings: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(static, state)
        self.dice, self.rulings = dice, rulings or {}
        self.sheets: dict[str, Sheet] = {}
        self.events: list[Event] = []
        self.decisions: list[Decision] = []
        self.books: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.morale_changes: defaultdict[str, dict[str, float]] = defaultdict(dict)
        self.casualties: Counter[str] = Counter()
        self.used: Counter[tuple[object, ...]] = Counter()
        # The units that were set up elsewhere, by nation and zone, and then by type.
        self.redeployed: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self.first_holders = dict(self.holders)
        # The state on which the sheets were written, if `state` is a copy of it.
        self.opening = state

    # Orders

    def orders(self, kind: type[AnOrder]) -> Iterator[tuple[str, AnOrder]]:
        """Yield everybody's orders of one kind, in the order of the seats."""
        for nation, sheet in self.sheets.items():
            for order in getattr(sheet, SHEET_FIELDS[kind]):
                if self.is_seated(nation):
                    yield nation, order

    def report_trimmed(self, nation: str, order: Order, reason: str) -> None:
        """Tell a nation that an order has become impossible, wholly or in part."""
        text = f"Not carried out as written: {order_text(self.static, order)}"
        self.notify(nation, "trimmed", text, reason, page="alert")

    def next_number(self, nation: str) -> int:
        """Return a nation's next unused number for an arrival, an agent or a prisoner."""
        self.nations[nation].next_number += 1
        return self.nations[nation].next_number - 1

    # Dice. A purpose names its subject, such as `veto france`.

    def roll(self, sides: int, purpose: str) -> int:
        return self.dice.roll(sides, purpose)

    def chance(self, percent: float, purpose: str) -> bool:
        """Roll a d100 and return whether it is `percent` or less."""
        return percent > 0 and self.roll(100, purpose) <= round(percent)

    def pick(self, things: Sequence[Thing], purpose: str) -> Thing:
        return things[self.roll(len(things), purpose) - 1]

    def round_randomly(self, amount: float, purpose: str) -> int:
        """Round an amount up with the chance of its fraction, so that small shares are not lost."""
        return int(amount) + self.chance(amount % 1 * 100, purpose)

    def decide(self, key: str, text: str, outcome: str, choices: Sequence[str]) -> str:
        """Record a decision and return `outcome`, or the game master's ruling among `choices`."""
        if self.rulings.get(key) in choices:
            outcome = self.rulings[key]
        self.decisions.append(Decision(key, capitalise(text), outcome, tuple(choices)))
        return outcome

    # News

    def print_news(
        self,
        section: PressSection,
        topic: str,
        nation: str,
        headline: str,
        text: str = "",
        *,
        regions: Iterable[str] = (),
        faces: Iterable[int] = (),
        figures: Mapping[str, int] | None = None,
        about: Iterable[str] | None = None,
        ending: str = "",
    ) -> None:
        """Print an item in the World Press.

        `about` are the nations that it is openly about: by default `nation`, unless it has regions.
        The name of the nation `ending` is added to the headline, so that the press can merge items.
        """
        regions = tuple(regions)
        if about is None:
            about = () if regions else (nation,)
        if ending:
            headline = f"{headline} {self.static.the_nation(ending)}"
        kind, (headline, text) = f"{section}.{topic}", map(self.static.sentence, (headline, text))
        facts = dict(figures or {}) | story_figures(about, ending)
        self.events.append(Event(kind, nation, headline, text, regions, tuple(faces), facts))

    def notify(
        self,
        readers: str | Iterable[str],
        topic: str,
        text: str,
        detail: str = "",
        *,
        page: PrivatePage = "note",
        regions: Iterable[str] = (),
        faces: Iterable[int] = (),
        figures: Mapping[str, int] | None = None,
    ) -> None:
        """Write in the Nation Notes of nations, or to the game master. Minors read nothing."""
        named = dict.fromkeys((readers,) if isinstance(readers, str) else readers)
        if audience := tuple(it for it in named if it in self.static.seats or it == GAME_MASTER):
            self.events.append(
                Event(
                    f"{page}.{topic}",
                    "" if audience[0] == GAME_MASTER else audience[0],
                    self.static.sentence(text),
                    self.static.sentence(detail),
                    tuple(regions),
                    tuple(faces),
                    dict(figures or {}),
                    audience,
                )
            )

    def quote(self, audience: Iterable[str], kind: str, nation: str, lead: str, words: str) -> None:
        """Add an event that holds a player's own words, unedited."""
        self.events.append(Event(kind, nation, capitalise(lead), words, audience=tuple(audience)))

    def record(
        self,
        topic: str,
        nation: str,
        text: str,
        *,
        faces: Iterable[int] = (),
        figures: Mapping[str, int] | None = None,
    ) -> None:
        """Note something about a nation that only the game master may read."""
        facts = dict(figures or {})
        self.events.append(
            Event(f"desk.{topic}", nation, text, "", (), tuple(faces), facts, (GAME_MASTER,))
        )

    # Money, goods and men

    def book(self, nation: str, reason: str, changes: Mapping[Item, int], sign: int = 1) -> None:
        """Change a nation's stock and record it. Nothing else may. Only money may go below 0."""
        stock, books = self.nations[nation].stock, self.books[nation]
        for item, amount in changes.items():
            if amount:
                before = stock.get(item, 0)
                stock[item] = max(-MAX_VALUE, min(MAX_VALUE, before + sign * amount))
                books[f"{reason}/{item}"] += stock[item] - before

    def take(self, nation: str, reason: str, wanted: Mapping[Item, int]) -> dict[Item, int]:
        """Use up as much of `wanted` as there is, and return how much that was."""
        stock = self.nations[nation].stock
        taken = {item: max(0, min(n, stock.get(item, 0))) for item, n in wanted.items()}
        self.book(nation, reason, taken, -1)
        return taken

    def shortfall(self, nation: str, cost: Mapping[Item, int]) -> dict[Item, int]:
        stock = self.nations[nation].stock
        return {it: n - stock.get(it, 0) for it, n in cost.items() if n and n > stock.get(it, 0)}

    def why_unaffordable(self, nation: str, cost: Mapping[Item, int]) -> str:
        """Return why a nation cannot pay, or an empty string if it can."""
        short = self.shortfall(nation, cost)
        return f"You are short of {goods_text(short)}." if short else ""

    def pay(self, nation: str, reason: str, cost: Mapping[Item, int], order: Order) -> bool:
        """Pay for an order in full, or else trim it."""
        if why := self.why_unaffordable(nation, cost):
            self.report_trimmed(nation, order, why)
            return False
        self.book(nation, reason, cost, -1)
        return True

    # Units, counted by model

    def count_units(self, nation: str, reason: str, units: Mapping[str, int], sign: int) -> None:
        """Record in the accounts units that come or go, on the map or in reserve."""
        for model, count in units.items():
            self.books[nation][f"{reason}/unit:{split_model(model)[0]}"] += sign * count

    def add_units(self, nation: str, zone: str, units: Mapping[str, int], reason: str) -> None:
        self.count_units(nation, reason, units, 1)
        self.put_units(nation, zone, units)

    def remove_units(self, nation: str, zone: str, units: Mapping[str, int], reason: str) -> None:
        self.count_units(nation, reason, units, -1)
        self.lift_units(nation, zone, units)

    def lose_units(self, nation: str, zone: str, units: Mapping[str, int], reason: str) -> None:
        """Remove units whose men are casualties, which the nation's morale will feel."""
        self.casualties[nation] += sum(self.static.type_of(it).men * n for it, n in units.items())
        self.remove_units(nation, zone, units, reason)

    def move_units(self, nation: str, origin: str, to: str, units: Mapping[str, int]) -> None:
        units = dict(units)
        self.lift_units(nation, origin, units)
        self.put_units(nation, to, units)

    def put_units(self, nation: str, zone: str, units: Mapping[str, int]) -> None:
        """Add units to a zone without recording it, as half of a move. A stack keeps its trenches."""
        forces = self.nations[nation].forces
        for model, count in units.items():
            if count:
                if zone not in forces:
                    forces[zone] = self.stacks.setdefault(zone, {})[nation] = Stack({})
                forces[zone].units[model] = forces[zone].units.get(model, 0) + count

    def lift_units(self, nation: str, zone: str, units: Mapping[str, int]) -> None:
        """Take units from a zone without recording it, as half of a move. An empty stack goes."""
        forces, here = self.nations[nation].forces, self.stacks.get(zone, {})
        for model, count in list(units.items()):
            if count:
                forces[zone].units[model] -= count
                if not forces[zone].units[model]:
                    del forces[zone].units[model]
        if zone in forces and not forces[zone].units:
            del forces[zone], here[nation]
            if not here:
                del self.stacks[zone]

    # Morale and land

    def change_morale(self, nation: str, amount: float, reason: str) -> None:
        """Raise or lower morale. It takes effect, by the kind of government, at the month's end."""
        if amount:
            self.morale_changes[nation][reason] = (
                self.morale_changes[nation].get(reason, 0) + amount
            )

    def occupy(self, zone: str, nation: str) -> None:
        """Take a zone by force. A friend's own land goes back to the friend, unless he is out."""
        owner = self.owner(zone)
        if owner in self.friends(nation) and self.nations[owner].status != "out":
            self.state.holders.pop(zone, None)
        else:
            self.state.holders[zone] = nation
        for name in ("holders", "lands"):
            self.__dict__.pop(name, None)
