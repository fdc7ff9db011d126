"""The nations, prices and other numbers of World War X. The defaults are the game as written."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from marchland.engine import scenario
from marchland.engine.interface.settings import RefersTo, setting, written
from marchland.mapping.checks import repeated_ids, unknown_id
from marchland.problems import KeyPath, Problem
from marchland.record_types import Colour, Id, Record, added_in
from marchland.text import join_words, pluralise

MOST_MONEY = MOST_TROOPS = 1_000_000
MOST_ITEMS = 99
MOST_OF_A_KIND = 9
MOST_NATIONS = 100
LONGEST_EFFECT = 500
# Longer wars than these allow would be tedious to roll, and their odds slow to work out.
_MOST_BLOWS_FOR_A_BONUS = 50
_MOST_BLOWS_FOR_AN_ARMY = 500
_MOST_MUSTER_FOR_A_LOSS = 4

Money = Annotated[int, Meta(ge=0, le=MOST_MONEY)]
Price = Annotated[int, Meta(ge=1, le=MOST_MONEY)]
Troops = Annotated[int, Meta(ge=0, le=MOST_TROOPS)]
Factor = Annotated[int, Meta(ge=1, le=100_000)]
Few = Annotated[int, Meta(ge=0, le=MOST_OF_A_KIND)]


class Nation(Record, frozen=True, kw_only=True):
    """What a nation has beyond what everyone starts with. `effect` is for the referee to apply."""

    # fmt: off
    id: Annotated[Id, setting("Id")]
    name: Annotated[str, setting("Name", blank="The id")] = ""
    colour: Annotated[Colour | None, setting("Colour")] = None
    cash: Annotated[Money, setting("Extra cash", step=500)] = 0
    troops: Annotated[Troops, setting("Extra troops in a war", step=500)] = 0
    handicap: Annotated[Troops, added_in(2), setting("Handicap",
        "Further troops in attack, if the nations are evened out", step=500)] = 0
    territories: Annotated[Few, setting("Extra squares", "At the start")] = 0
    terrorists: Annotated[Few, setting("Trained terrorists", "At the start")] = 0
    bases: Annotated[Few, setting("Nuclear bases", "At the start")] = 0
    ammunition: Annotated[Few, setting("Nukes", "At the start")] = 0
    mines: Annotated[Few, setting("Mines", "At the start")] = 0
    ally: Annotated[str, RefersTo("nation"), setting("Must be allied with", blank="Nobody")] = ""
    effect: Annotated[str, Meta(max_length=LONGEST_EFFECT), setting(
        "Any other effect, which players apply with the Referee button")] = ""
    # fmt: on

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def attack_troops(self) -> int:
        return self.troops + self.handicap

    def in_play(self, *, is_evened: bool) -> Self:
        """Return the nation with only the troops that count: all in its handicap, or none."""
        if is_evened:
            return replace(self, troops=0, handicap=self.attack_troops)
        return replace(self, handicap=0)


PLAIN_NATION = Nation(id="none")
WRITTEN_NATIONS = (
    Nation(id="usa", name="USA", colour="#2580bd", troops=1000),
    Nation(id="japan", name="Japan", colour="#5b3996", ally="usa"),
    Nation(id="russia", name="Russia", colour="#cf4f32", bases=1),
    Nation(id="germany", name="Germany", colour="#4e5b7b", territories=1),
    Nation(id="iraq", name="Iraq", colour="#29ac7f", terrorists=2),
    Nation(id="china", name="China", colour="#d072a7", cash=2000),
)


class Tables(scenario.Tables, frozen=True, kw_only=True):
    """The numbers of the rules, and the nations to choose from."""

    # fmt: off
    starting_cash: Annotated[Money, written("Starting cash", step=100)] = 3000
    move_die: Annotated[int, Meta(ge=2, le=12), written("Sides of the die for moving")] = 6
    muster_dice: Annotated[int, Meta(ge=1, le=3), written("Dice in a muster")] = 2
    troops_per_pip: Annotated[Factor, written("Troops mustered for each pip", step=100)] = 1000
    losses_per_pip: Annotated[Factor, written("Troops destroyed by each pip", step=100)] = 1000
    troops_per_dollar: Annotated[Factor, written("Survivors that earn $1")] = 10
    terrorist_price: Annotated[Price, written("Price of a terrorist", step=100)] = 1000
    base_price: Annotated[Price, written("Price of a nuclear base", step=100)] = 5000
    ammunition_price: Annotated[Price, written("Price of a nuke", step=100)] = 1500
    mine_price: Annotated[Price, written("Price of a mine", step=100)] = 1000
    training_turns: Annotated[Few, written("Turns to train a terrorist")] = 3
    mine_losses: Annotated[Troops, written("Troops that a mine destroys", step=100)] = 1000
    nations: Annotated[tuple[Nation, ...], Meta(max_length=MOST_NATIONS), written("Nations",
        "It replaces the whole list", noun="nation")] = WRITTEN_NATIONS
    # fmt: on

    @property
    def by_id(self) -> dict[str, Nation]:
        return {nation.id: nation for nation in self.nations}

    @property
    def largest_bonus(self) -> int:
        return min(MOST_TROOPS, _MOST_BLOWS_FOR_A_BONUS * self.losses_per_pip)

    @property
    def largest_army(self) -> int:
        """Return the most troops that odds are given for. Only dozens of tied musters exceed it."""
        return _MOST_BLOWS_FOR_AN_ARMY * self.losses_per_pip


def dollars(amount: int) -> str:
    return f"{'−' if amount < 0 else ''}${abs(amount):,}"


def summary_of(nation: Nation, tables: Tables) -> str:
    """Return what the nation has that others lack, in a sentence or two."""
    starts = [
        text
        for count, text in (
            (nation.cash, f"{dollars(nation.cash)} more"),
            (nation.territories, f"{nation.territories + 1} conquered squares"),
            (nation.terrorists, pluralise(nation.terrorists, "trained terrorist")),
            (nation.bases, pluralise(nation.bases, "nuclear base")),
            (nation.ammunition, pluralise(nation.ammunition, "nuke")),
            (nation.mines, pluralise(nation.mines, "mine")),
        )
        if count
    ]
    ally = tables.by_id.get(nation.ally)
    sentences = [
        f"{nation.troops:,} more troops in every war." if nation.troops else "",
        f"With the nations evened out, {nation.attack_troops:,} more troops in attack."
        if nation.handicap
        else "",
        f"Starts with {join_words(starts)}." if starts else "",
        f"Plays only as the ally of {ally.title}." if ally else "",
        " ".join(nation.effect.split()),
    ]
    return " ".join(filter(None, sentences)) or "No special power."


def table_problems(tables: Tables) -> Iterator[Problem]:
    path: KeyPath = ("tables", "nations")
    if len(tables.nations) > MOST_NATIONS:
        yield Problem(f"There can be at most {MOST_NATIONS} nations.", path=path)
        return
    yield from repeated_ids((nation.id for nation in tables.nations), "nation", path)
    least = -(-tables.muster_dice * tables.troops_per_pip // _MOST_MUSTER_FOR_A_LOSS)
    if tables.losses_per_pip < least:
        yield Problem(
            f"With musters this large a pip must destroy at least {least:,} troops, "
            "or wars would go on too long.",
            path=("tables", "losses_per_pip"),
        )
    for index, nation in enumerate(tables.nations):
        if nation.ally == nation.id:
            yield Problem(f"{nation.title} cannot be its own ally.", path=(*path, index, "ally"))
        elif nation.ally:
            yield from unknown_id(nation.ally, tables.by_id, "nation", (*path, index, "ally"))
        if nation.attack_troops > tables.largest_bonus:
            message = f"{nation.title} can have at most {tables.largest_bonus:,} extra troops."
            yield Problem(message, path=(*path, index, "troops"))
        for field in ("bases", "mines"):
            if (count := getattr(nation, field)) > nation.territories + 1:
                yield Problem(
                    f"{nation.title} starts with {pluralise(nation.territories + 1, 'square')}, "
                    f"which is too few for {count} {field}.",
                    path=(*path, index, field),
                )
