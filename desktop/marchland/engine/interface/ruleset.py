"""The `Ruleset` interface, which describes a game to the rest of the program, and the `Bot` interface."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from marchland.engine.events import Event
from marchland.engine.interface.house_rules import HouseRuleSupport
from marchland.engine.interface.mail import Mail
from marchland.engine.interface.map_position import Counter, Piece, Position, merge_counters
from marchland.engine.interface.migration import Migration
from marchland.engine.interface.odds_command import OddsCommand
from marchland.engine.interface.options import Option, TableSwitch, with_defaults
from marchland.engine.interface.rulebook import Chapter, written
from marchland.engine.interface.rules import Rules
from marchland.engine.player_edits import occupied_regions, release_regions, remove_player
from marchland.engine.scenario import Scenario, Tables
from marchland.problems import Problem

# The screens that play any game from its list of legal actions.
GENERAL_SCREENS = "marchland.ui.play.general:SCREENS"


class Handicap(NamedTuple):
    """A scenario with one seat's start changed, and a line such as “Germany: savings 0 → 6”."""

    text: str
    scenario: Scenario


class Bot(Protocol):
    """A computer player. `Ruleset.bots` makes it from the `Rules` of a scenario."""

    def plan(self, view: Any, player: str, random: Random) -> Sequence[Any]:
        """Return one or more actions for `player`, who is to act, each legal after those before it.

        A bot leaves `view` unchanged, takes all chance from `random`, and keeps no memory between
        calls. It is asked again if the player is still to act afterwards.
        """


class NationChoice(NamedTuple):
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
    table_switches: Sequence[TableSwitch] = ()
    # The editor gives each of these a field and a brush.
    region_numbers: Sequence[RegionNumber] = ()
    # Fields of the map and its regions that no rule reads. An edit of them keeps a running game.
    ignored_map_fields: frozenset[str] = frozenset()
    # The house rules that it takes. Any other in a scenario is a warning.
    house_rules: HouseRuleSupport = HouseRuleSupport()
    tables_type: Any = Tables
    state_type: Any
    # Keys of the state that no rule reads, such as what bots remember. Older games lack them.
    state_notes: frozenset[str] = frozenset()
    action_type: Any
    # One for each change in the layout of its options, tables, state or actions, oldest first.
    migrations: Sequence[Migration] = ()
    # The first is the default.
    bots: Mapping[str, Callable[[Any], Bot]]
    odds: OddsCommand | None = None
    # Its packets and turn sheets, if it can be played by mail.
    mail: type[Mail] | None = None
    # "module:name" of the screens, as text because rules may not import them.
    screens: str = GENERAL_SCREENS
    # Whether players write secret orders at the same time, and so take turns behind a curtain.
    has_secret_orders: bool = False
    # Whether a scenario may have players without a seat.
    has_minors: bool = False
    # Whether units may start in another player's region, or beside its units.
    has_guest_forces: bool = False
    # The kinds of event that mean fighting in the last of their regions.
    fight_kinds: frozenset[str] = frozenset()
    # The option that saves sendings when it is played apart: the round from which that rule holds.
    short_waits: Option | None = None

    @property
    def view_type(self) -> Any:
        return self.mail.view_type if self.mail else self.state_type

    def has_secrets(self, scenario: Scenario) -> bool:
        """Return whether a seat may not know all, so that a game played apart needs a host.

        A game on the general screens need not declare its secrets, so it is taken to have some.
        """
        return self.has_secret_orders or self.screens == GENERAL_SCREENS

    def default_tables(self) -> Any:
        """Return the tables of a scenario that gives none."""
        return self.tables_type()

    def rule_inputs(self, scenario: Scenario) -> object:
        """Return what the rules read besides the players, options and map, to tell games apart.

        Override it to leave out the tables' names and texts, so that a running game takes corrections.
        """
        return scenario.tables

    def public_scenario(self, scenario: Scenario, player: str | None) -> Scenario:
        """Return the scenario without what `player`, or with None an onlooker, may not know.

        Its rules must work on that player's view. Without secrets, return `scenario` itself.
        """
        return scenario

    def public_event(self, event: Event, player: str | None) -> Event:
        """Return an event that `player` may see, without the fields that would give secrets away."""
        return event

    def pieces(self, scenario: Scenario) -> Sequence[Piece]:
        """Return the kinds of unit that a player's `forces` may name. The scenario may be unchecked."""
        return ()

    def house_rule_pieces(self, scenario: Scenario, is_neutral: bool) -> Sequence[Piece]:
        """Return the kinds of unit that neutral forces, or else an event's `forces`, may name."""
        return self.pieces(scenario)

    def last_round(self, scenario: Scenario) -> int:
        """Return the round after which the game ends by its own rules, or 0 if there is none."""
        return 0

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

    def complete_setup(self, scenario: Scenario) -> Scenario:
        """Return the scenario with what its start lacks added and all else kept, or raise `EditError`.

        By default, players with no land or units get what is still free of their `propose`d start.
        """
        proposal, taken = self.propose(scenario), occupied_regions(scenario)
        if not taken:
            return replace(proposal, options=proposal.options | scenario.options)
        free = release_regions(proposal, taken).by_id
        players = (it if it.owned or it.forces else free.get(it.id, it) for it in scenario.players)
        return replace(scenario, players=tuple(players))

    def setups(self, scenario: Scenario) -> Sequence[Scenario]:
        """Return `complete_setup`, and then any other good ways to complete the start."""
        return [self.complete_setup(scenario)]

    @abstractmethod
    def rules(self, scenario: Scenario) -> Rules[Any, Any]:
        """Return the rules of a scenario. It has passed `check`, or in a saved game `broken_start`."""

    def rulebook(self, scenario: Scenario) -> Sequence[Chapter]:
        """Return the chapters of the rules page, with this scenario's numbers and options."""
        values, rules = with_defaults(self.options, scenario.options), [written(self.summary)]
        for option in self.options:
            value = values[option.key]
            text = ("on" if value else "off") if isinstance(value, bool) else str(value)
            rules.append(
                written(f"{option.label}: {option.choices.get(text, text)}. {option.help}")
            )
        return [Chapter(self.name, rules)]

    def starting_facts(self, scenario: Scenario) -> Mapping[str, Sequence[tuple[str, str]]]:
        """Return what each player starts with besides land and forces, as (label, text), for print.

        The scenario has passed `check`. A fact with no text is left out.
        """
        nations = {it.id: f"{it.name} ({it.summary})" for it in self.nations(scenario)}
        return {
            it.id: [("Nation", nations.get(it.nation, "")), ("Savings", str(it.money or ""))]
            for it in scenario.players
        }

    def nations(self, scenario: Scenario) -> Sequence[NationChoice]:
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

    def handicap(self, scenario: Scenario, player_id: str, steps: int) -> Handicap | None:
        """Return a seat's start made stronger by so many steps, or weaker if they are negative.

        Return None if it cannot go so far. A step should raise the seat's odds by about a sixth.
        """
        return None

    def without_player(self, scenario: Scenario, player_id: str) -> Scenario:
        """Return the scenario without this player. Override it if your tables name players."""
        return remove_player(scenario, player_id)

    def vacate_seat(self, scenario: Scenario, player_id: str) -> Scenario:
        """Return the scenario with nobody in this seat: the player becomes minor, or is removed."""
        if self.has_minors:
            return scenario.with_player(replace(scenario.by_id[player_id], minor=True, bot=""))
        return self.without_player(scenario, player_id)

    def opening_position(self, scenario: Scenario) -> Position:
        """Return what the map shows of a scenario as it is set up, playable or not."""
        symbols = {piece.id: piece.symbol for piece in self.pieces(scenario)}
        counters: dict[str, list[Counter]] = {}
        forces = {player.id: player.forces for player in scenario.players}
        for owner, stacks in (*forces.items(), ("", scenario.house_rules.neutral_forces)):
            for region, units in stacks.items():
                counters.setdefault(region, []).extend(
                    Counter(owner, symbol, units.get(unit, 0)) for unit, symbol in symbols.items()
                )
        seats = frozenset(player.headquarters for player in scenario.players) - {""}
        return Position(
            owners={region: player.id for player in scenario.players for region in player.owned},
            counters={region: merge_counters(stack) for region, stack in counters.items()},
            headquarters=seats,
            homelands=seats,
        )
