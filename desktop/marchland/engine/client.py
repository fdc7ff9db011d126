"""`PlayerClient`: all that a screen may know of a game, and the way in which it acts."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple, overload

from marchland.engine.events import GAME_MASTER, Event, Result
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.interface.mail import Bulletin, Packet
from marchland.engine.interface.map_position import Position
from marchland.engine.interface.rules import Rules
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Player, Scenario
from marchland.engine.timeline import Timeline


class SeenStep(NamedTuple):
    """A step as one seat may know it. `action` is plain data, or None if it was another's."""

    player: str
    action: Any
    events: tuple[Event, ...]
    has_rolls: bool


def step_as_seen(ruleset: Ruleset, step: Step, viewer: str | None) -> SeenStep:
    """Return a step without its changes and dice, and without what is secret from `viewer`."""
    if viewer == GAME_MASTER:
        return SeenStep(step.player, step.action, step.events, bool(step.rolls))
    events = tuple(ruleset.public_event(it, viewer) for it in step.events if it.is_seen_by(viewer))
    action = step.action if step.player == viewer else None
    return SeenStep(step.player, action, events, bool(step.rolls))


class PlayerClient(ABC):
    """Gives one seat's view and the events that it may see, and takes its actions.

    At a shared laptop the seat changes hands, so a screen reads all anew at each refresh.
    """

    ruleset: Ruleset
    # Whether it is backed by a packet. It then has `news` and no `history`.
    is_by_mail = False
    news: Sequence[Bulletin] = ()
    _referee: HouseRuleReferee | None = None

    @property
    @abstractmethod
    def player(self) -> str | None:
        """Whose view this is: a player's id, `GAME_MASTER`, or None for an onlooker."""

    @property
    def viewer(self) -> str | None:
        """Whose knowledge is shown: `player`'s, or that of a lone player who waits for others."""
        return self.player

    @property
    @abstractmethod
    def scenario(self) -> Scenario:
        """The scenario without what is secret from `viewer`."""

    @property
    @abstractmethod
    def rules(self) -> Rules[Any, Any]:
        """The rules of `scenario`, for questions about `view`."""

    @property
    @abstractmethod
    def view(self) -> Any:
        """The state as `viewer` may know it. It must not be changed."""

    @property
    def history(self) -> Sequence[SeenStep]:
        """The steps so far, of which the first is the setup."""
        return ()

    def position_at(self, step: int) -> Position:
        """Return the map after a step of `history`. Raise `MarchlandError` if that was edited."""
        raise IndexError(step)

    @property
    def to_act(self) -> tuple[str, ...]:
        return self.rules.to_act(self.view)

    @property
    def round(self) -> int:
        return self.rules.round(self.view)

    @property
    def result(self) -> Result | None:
        return self.rules.result(self.view)

    @property
    def referee(self) -> HouseRuleReferee:
        """The house rules and teams of `scenario`."""
        if not self._referee or self._referee.scenario is not self.scenario:
            self._referee = HouseRuleReferee(self.scenario, self.ruleset.house_rules)
        return self._referee

    @property
    def elsewhere(self) -> frozenset[str]:
        """The seats that are played at other computers."""
        return frozenset()

    @property
    def is_guest(self) -> bool:
        """Whether this computer has only one seat's view, and the game itself is with a host."""
        return False

    @property
    def people_here(self) -> list[str]:
        """The seats of the people at this computer."""
        away = self.elsewhere
        return [it.id for it in self.scenario.seats if not it.bot and it.id not in away]

    @property
    def has_curtain(self) -> bool:
        """Whether people choose who sits at the laptop, while bots play unseen."""
        return self.ruleset.has_secret_orders

    @property
    def actor(self) -> Player | None:
        """Whose turn is on screen, person or bot. With a curtain it is `player` or nobody."""
        players, is_open = self.scenario.by_id, not self.has_curtain
        waiting = (it for it in self.to_act if it in players and (is_open or it == self.player))
        return next((players[it] for it in waiting), None)

    def actions(self) -> list[Any]:
        """Return the legal actions of `player`, as `Rules.actions` lists them."""
        return self.rules.actions(self.view, self.player) if self.player else []

    @abstractmethod
    def play(self, action: object) -> bool:
        """Play an action for `player`, and return whether that is done.

        Behind a screen, a refusal is shown to the player and real dice are asked for.
        """

    @property
    @abstractmethod
    def draft(self) -> Any:
        """The orders that `player` last wrote without playing them, as plain data, or None."""

    @abstractmethod
    def save_draft(self, draft: object) -> None:
        """Keep `draft` for a later sitting."""

    # What follows has a meaning only at a shared laptop.

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def can_redo(self) -> bool:
        return False

    @property
    def is_rolling(self) -> bool:
        """Whether an action waits for the faces of real dice."""
        return False

    @property
    def has_real_dice(self) -> bool:
        return False

    def play_with_faces(self, action: object, faces: tuple[int, ...]) -> bool:
        """Play an action whose real dice have been rolled already. Marchland's dice ignore `faces`."""
        return self.play(action)

    def sit(self, person: str | None) -> None:
        """Hand the laptop to a player or `GAME_MASTER`, or with None close the curtain."""
        return

    def assign_seat(self, player: str, bot: str) -> None:
        """Give a seat to a bot, or with an empty name to a person, at any point of the game."""
        return

    def take_back(self) -> None:
        """Undo the last step alone, whoever played it. It must have no rolls."""
        return


class GameClient(PlayerClient):
    """A client of a game in this process. A finished game's scenario has no secrets."""

    def __init__(self, game: Game, player: str | None = None) -> None:
        self.ruleset, self._game, self._player = game.ruleset, game, player
        self._whole = game.scenario
        self._known: dict[str | None, tuple[Scenario, Rules[Any, Any]]] = {}

    @property
    def player(self) -> str | None:
        return self._player

    def _scenario_and_rules(self) -> tuple[Scenario, Rules[Any, Any]]:
        game, player = self._game, self.viewer
        if player == GAME_MASTER or game.result:
            return game.scenario, game.rules
        if self._whole is not game.scenario:
            self._whole, self._known = game.scenario, {}
        if player not in self._known:
            public = self.ruleset.public_scenario(game.scenario, player)
            rules = game.rules if public is game.scenario else self.ruleset.rules(public)
            self._known[player] = public, rules
        return self._known[player]

    @property
    def scenario(self) -> Scenario:
        return self._scenario_and_rules()[0]

    @property
    def rules(self) -> Rules[Any, Any]:
        return self._scenario_and_rules()[1]

    @property
    def view(self) -> Any:
        return self._game.view(self.viewer)

    @property
    def history(self) -> Sequence[SeenStep]:
        return _SeenHistory(self.ruleset, list(self._game.history), self.viewer)

    def position_at(self, step: int) -> Position:
        timeline, rules = Timeline(self._game), self._game.rules
        timeline.seek(step)
        return rules.position(rules.view(timeline.state, self.viewer))

    @property
    def to_act(self) -> tuple[str, ...]:
        return self._game.to_act

    @property
    def round(self) -> int:
        return self._game.rules.round(self._game.state)

    @property
    def result(self) -> Result | None:
        return self._game.result

    def play(self, action: object) -> bool:
        """Play an action for `player`, or raise `IllegalActionError`."""
        return bool(self.player and self._game.play(self.player, action))

    @property
    def draft(self) -> Any:
        return self._game.drafts.get(self.player or "")

    def save_draft(self, draft: object) -> None:
        if self.player:
            self._game.drafts = self._game.drafts | {self.player: draft}


class PacketClient(PlayerClient):
    """A client of a game that is played elsewhere. A subclass stores drafts and sends actions."""

    is_by_mail = True

    def __init__(self, ruleset: Ruleset, packet: Packet) -> None:
        self.ruleset, self.packet, self.news = ruleset, packet, packet.news
        self._rules = ruleset.rules(packet.setting)

    @property
    def player(self) -> str:
        return self.packet.player

    @property
    def scenario(self) -> Scenario:
        return self.packet.setting

    @property
    def rules(self) -> Rules[Any, Any]:
        return self._rules

    @property
    def view(self) -> Any:
        return self.packet.view


class _SeenHistory(Sequence[SeenStep]):
    """Strips each step when it is read, since screens read only the end of a long history."""

    def __init__(self, ruleset: Ruleset, steps: list[Step], viewer: str | None) -> None:
        self._ruleset, self._steps, self._viewer = ruleset, steps, viewer

    def __len__(self) -> int:
        return len(self._steps)

    @overload
    def __getitem__(self, index: int) -> SeenStep: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[SeenStep]: ...

    def __getitem__(self, index: int | slice) -> SeenStep | Sequence[SeenStep]:
        if isinstance(index, slice):
            return _SeenHistory(self._ruleset, self._steps[index], self._viewer)
        return step_as_seen(self._ruleset, self._steps[index], self._viewer)
