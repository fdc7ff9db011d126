"""The `Ruleset` interface, which describes a game to the rest of the program, and the `Bot` interface."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec.structs import replace

from marchland.engine.dice import Dice
from marchland.engine.events import Event, Result
from marchland.engine.mail import Mail
from marchland.engine.migration import Migration
from marchland.engine.options import Option
from marchland.engine.position import Counter, Piece, Position, gathered
from marchland.engine.rulebook import Chapter
from marchland.engine.scenario import Scenario, Tables
from marchland.engine.seating import occupied, release, remove_player
from marchland.problems import EditError, Problem

State = TypeVar("State")
Action = TypeVar("Action")


class Gamble(NamedTuple):
    """Something that dice decided, with the chance that `player` had beforehand."""

    player: str
    chance: float
    won: bool


class Nudge(NamedTuple):
    """A small change of a scenario, with a line such as “Germany: 1 more tank in Berlin”."""

    text: str
    scenario: Scenario


class Rules(ABC, Generic[State, Action]):
    """The rules of one scenario, which has passed its check.

    States and actions are msgspec structs. A state holds no None but as a field's default, and
    the order of its dicts means nothing, so that it can be saved, compared and patched as plain data.
    """

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    @abstractmethod
    def start(self, dice: Dice) -> tuple[State, list[Event]]:
        """Return the first state and the events of setting up. All chance comes from `dice`."""

    @abstractmethod
    def to_act(self, state: State) -> tuple[str, ...]:
        """Return who may act now: several players for simultaneous orders, none once it is over."""

    @abstractmethod
    def actions(self, state: State, player: str) -> list[Action]:
        """Return the player's legal actions but resigning; if they are too many, some of each kind.

        The list is empty for a player who is not to act. Bots pass their view as `state`.
        """

    @abstractmethod
    def apply(self, state: State, player: str, action: Action, dice: Dice) -> list[Event]:
        """Play an action: change `state` in place, and return the events.

        Raise `IllegalActionError` before changing anything if the action is not legal. The same
        state, action and dice must always give the same outcome.
        """

    @abstractmethod
    def view(self, state: State, player: str | None) -> State:
        """Return the state as `player`, or with None an onlooker, may know it.

        Without secrets this may be `state` itself, so callers must not change it.
        """

    @abstractmethod
    def round(self, state: State) -> int:
        """Return the number of the round, from 1, of a state or a view."""

    @abstractmethod
    def result(self, state: State) -> Result | None:
        """Return who won and why, or None while the game goes on."""

    @abstractmethod
    def position(self, view: State) -> Position:
        """Return what the map shows of a view: owners, counters and badges."""

    @abstractmethod
    def why_impossible(self, state: State) -> str:
        """Return why a state from a file cannot occur in this scenario; empty if it can.

        Only its types have been checked. Every other method must work on a state that passes.
        """

    def round_name(self, number: int) -> str:
        """Return what players call a round, such as “August 1914”."""
        return f"Round {number}"

    def measures(self, view: State) -> dict[str, dict[str, float]]:
        """Return the figures to chart, such as income, by title and then by player."""
        owners = list(self.position(view).owners.values())
        return {"Territory": {seat.id: owners.count(seat.id) for seat in self.scenario.seats}}

    def gambles(self, event: Event) -> Sequence[Gamble]:
        """Return the chance outcomes in a recorded event, by which luck is judged.

        An event of an older revision may lack the figures; return nothing for it.
        """
        return ()

    def as_scenario(self, view: State) -> Scenario:
        """Return a scenario that starts from this view, as far as a scenario can say it.

        Raise `EditError` if there is none.
        """
        raise EditError("This game cannot turn a position into a scenario.")


class Bot(Protocol):
    """A computer player. `Ruleset.bots` makes it from the `Rules` of a scenario."""

    def plan(self, view: Any, player: str, random: Random) -> Sequence[Any]:
        """Return one or more actions for `player`, who is to act, each legal after those before it.

        A bot leaves `view` unchanged, takes all chance from `random`, and keeps no memory between
        calls. It is asked again if the player is still to act afterwards.
        """


class OddsAnswer(NamedTuple):
    """What `marchland odds` prints: `text`, or with `--json` the `figures`."""

    text: str
    figures: dict[str, float | str]


class Flag(NamedTuple):
    """A flag of `marchland odds`. Text is required, a number defaults to 0, and a bool is a switch."""

    name: str
    help: str
    kind: type[str] | type[int] | type[bool] = str
    metavar: str = ""


class OddsCommand(NamedTuple):
    """`marchland odds RULESET`: its flags, and what answers their values by name."""

    flags: Sequence[Flag]
    answer: Callable[[Mapping[str, Any], Scenario | None], OddsAnswer]


class Nation(NamedTuple):
    """A nation that a player can choose to be, as lists show it."""

    id: str
    name: str
    summary: str
    colour: str = ""


class RegionNumber(NamedTuple):
    """A number from 0 up that the rules read from land regions, under `key`."""

    key: str
    label: str
    maximum: int
    decimals: int = 0


class Ruleset(ABC):
    """One game: what it is called, how it is stored and set up, and its `Rules` and bots.

    Raise `revision` whenever the same action and dice could give another outcome.
    """

    id: str
    name: str
    summary: str
    credit: str = ""
    revision: int
    seats: range
    options: Sequence[Option] = ()
    # The editor gives each of these a field and a brush.
    region_numbers: Sequence[RegionNumber] = ()
    # Fields of the map and its regions that no rule reads. An edit of them keeps a running game.
    ignored_map_fields: frozenset[str] = frozenset()
    tables_type: Any = Tables
    state_type: Any
    action_type: Any
    # One for each change in the layout of its options, tables, state or actions, oldest first.
    migrations: Sequence[Migration] = ()
    # The first is the default.
    bots: Mapping[str, Callable[[Any], Bot]]
    odds: OddsCommand | None = None
    # Its packets and turn sheets, if it can be played by mail.
    mail: type[Mail] | None = None
    # "module:name" of the screens, as text because rules may not import them.
    # A game without any is played by bots alone.
    screens: str = ""
    # Whether players write secret orders at the same time, and so take turns behind a curtain.
    has_secret_orders: bool = False
    # Whether a scenario may have players without a seat.
    has_minors: bool = False
    # Whether units may start in another player's region, or beside its units.
    has_guest_forces: bool = False
    # The kinds of event that mean fighting in the last of their regions.
    fight_kinds: frozenset[str] = frozenset()

    def default_tables(self) -> Any:
        """Return the tables of a scenario that gives none."""
        return self.tables_type()

    def rule_inputs(self, scenario: Scenario) -> object:
        """Return what the rules read besides the players, options and map, to tell games apart.

        Override it to leave out the tables' names and texts, so that a running game takes corrections.
        """
        return scenario.tables

    def pieces(self, scenario: Scenario) -> Sequence[Piece]:
        """Return the kinds of unit that a player's `forces` may name. The scenario may be unchecked."""
        return ()

    def broken_tables(self, tables: Any) -> Iterator[Problem]:
        """Yield the faults that make the tables unusable even in the editor."""
        return iter(())

    def broken_start(self, scenario: Scenario) -> Iterator[Problem]:
        """Yield the errors of `check` without which `rules` cannot even be made.

        Saved games and packets must pass this, and not the whole check.
        """
        return iter(())

    @abstractmethod
    def check(self, scenario: Scenario) -> Iterator[Problem]:
        """Yield the errors that stop play, and warnings. The engine checks the number of seats."""

    @abstractmethod
    def propose(self, scenario: Scenario) -> Scenario:
        """Return the scenario with a fair start in place of any that its players have.

        Raise `EditError` if the map allows none.
        """

    def complete(self, scenario: Scenario) -> Scenario:
        """Return the scenario with what its start lacks added and all else kept, or raise `EditError`.

        By default, players with no land or units get what is still free of their `propose`d start.
        """
        proposal, taken = self.propose(scenario), occupied(scenario)
        if not taken:
            return replace(proposal, options=proposal.options | scenario.options)
        free = release(proposal, taken).by_id
        players = (it if it.owned or it.forces else free.get(it.id, it) for it in scenario.players)
        return replace(scenario, players=tuple(players))

    @abstractmethod
    def rules(self, scenario: Scenario) -> Rules[Any, Any]:
        """Return the rules of a scenario. It has passed `check`, or in a saved game `broken_start`."""

    def rulebook(self, scenario: Scenario) -> Sequence[Chapter]:
        """Return the chapters of the rules page, with this scenario's numbers and options."""
        return ()

    def nations(self, scenario: Scenario) -> Sequence[Nation]:
        """Return the nations that players can choose from; none if the game has no such choice."""
        return ()

    def with_nation(self, scenario: Scenario, player_id: str, nation_id: str) -> Scenario:
        """Return the scenario with a player as this nation, in its name and colour.

        Whoever had that nation gets the player's.
        """
        nations = {nation.id: nation for nation in self.nations(scenario)}
        chooser = scenario.by_id[player_id]
        choices = {player_id: nation_id}
        for other in scenario.players:
            if nation_id and other.nation == nation_id and other is not chooser:
                choices[other.id] = chooser.nation
        for id_, choice in choices.items():
            player = replace(scenario.by_id[id_], nation=choice)
            if nation := nations.get(choice):
                player = replace(player, name=nation.name, colour=nation.colour or player.colour)
            elif id_ != player_id:
                player = replace(player, name=chooser.name, colour=chooser.colour)
            scenario = scenario.with_player(player)
        return scenario

    def nudges(self, scenario: Scenario, player_id: str, *, stronger: bool) -> Sequence[Nudge]:
        """Return small changes that should help or hinder a seat, mildest first, for the balance lab."""
        return ()

    def without_player(self, scenario: Scenario, player_id: str) -> Scenario:
        """Return the scenario without this player. Override it if your tables name players."""
        return remove_player(scenario, player_id)

    def vacate(self, scenario: Scenario, player_id: str) -> Scenario:
        """Return the scenario with nobody in this seat: the player becomes minor, or is removed."""
        if self.has_minors:
            return scenario.with_player(replace(scenario.by_id[player_id], minor=True, bot=""))
        return self.without_player(scenario, player_id)

    def opening_position(self, scenario: Scenario) -> Position:
        """Return what the map shows of a scenario as it is set up, playable or not."""
        symbols = {piece.id: piece.symbol for piece in self.pieces(scenario)}
        counters: dict[str, list[Counter]] = {}
        for player in scenario.players:
            for region, units in player.forces.items():
                counters.setdefault(region, []).extend(
                    Counter(player.id, symbol, units.get(unit, 0))
                    for unit, symbol in symbols.items()
                )
        seats = frozenset(player.headquarters for player in scenario.players) - {""}
        return Position(
            owners={region: player.id for player in scenario.players for region in player.owned},
            counters={region: gathered(stack) for region, stack in counters.items()},
            headquarters=seats,
            homelands=seats,
        )
