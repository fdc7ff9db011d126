"""A game being played at this laptop: whose turn it is, actions, undo and autosave."""

from functools import partial
from pathlib import Path

import msgspec
from PySide6.QtCore import QObject, Signal

from marchland.engine.apart.seats import give_to_friend, seats_elsewhere, take_seat
from marchland.engine.client import GameClient
from marchland.engine.dice import TypedRolls
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.interface.ruleset import GENERAL_SCREENS
from marchland.engine.scenario import Player
from marchland.engine.state_diff import to_plain
from marchland.files.saving.game_autosave import Journal
from marchland.problems import IllegalActionError, ProblemsError
from marchland.ui.play.dice.real_dice_input import RealDiceInput
from marchland.ui.tasks import FILE_THREAD


def _has_secrets(game: Game) -> bool:
    """Whether a game on the general screens needs a curtain, which its ruleset does not declare."""
    if game.ruleset.screens != GENERAL_SCREENS:
        return False
    viewers = (None, *(seat.id for seat in game.scenario.seats))
    return (
        len(game.to_act) > 1
        or any(game.view(viewer) != game.state for viewer in viewers)
        or any(event.audience for step in game.history for event in step.events)
    )


class Session(QObject):
    """Plays actions on a game and autosaves each one. Screens get only its `client`."""

    # The step just played, or None after an undo or a change of seats.
    changed = Signal(object)
    # Whoever sits at the laptop is about to leave it.
    leaving = Signal()
    refused = Signal(str)
    autosave_failed = Signal(str)

    def __init__(
        self, game: Game, dice_input: RealDiceInput, autosave: Path, path: Path | None
    ) -> None:
        super().__init__()
        self.game, self.autosave, self.path = game, autosave, path
        # False while the latest actions are in no file.
        self.is_safe = True
        self._dice_input = dice_input
        self._journal = Journal(autosave, game, FILE_THREAD)
        self._undone: list[list[Step]] = []
        self._sitting: str | None = None
        self._has_met_secrets = _has_secrets(game)
        self.client = SessionClient(self)

    @property
    def has_curtain(self) -> bool:
        """Whether people choose who sits at the laptop, while bots play unseen."""
        return self.game.ruleset.has_secret_orders or self._has_met_secrets

    def sit(self, person: str | None) -> None:
        """Set who is at the laptop: a player's id, `GAME_MASTER`, or None to close the curtain."""
        self.leaving.emit()
        self._dice_input.cancel()
        self._sitting = person
        self.changed.emit(None)

    @property
    def _waited_for(self) -> list[Player]:
        players = self.game.scenario.by_id
        return [players[id_] for id_ in self.game.to_act if id_ in players]

    @property
    def waiting_bot(self) -> Player | None:
        waiting = self._waited_for if self.has_curtain else self._waited_for[:1]
        away = seats_elsewhere(self.game)
        return next((player for player in waiting if player.bot and player.id not in away), None)

    @property
    def actor(self) -> Player | None:
        """Whose turn it is at this laptop."""
        return self.client.actor

    @property
    def person(self) -> str | None:
        """Whose view is on screen. Without a curtain that is the actor, unless it is a bot."""
        game, away = self.game, seats_elsewhere(self.game)
        people = [it.id for it in game.scenario.seats if not it.bot and it.id not in away]
        if game.is_view:
            return next((it for it in people if it in game.to_act), None)
        if self._has_met_secrets and len(people) == 1:
            return people[0]
        if self.has_curtain:
            return None if self._sitting in away else self._sitting
        return next((it.id for it in self._waited_for[:1] if it.id in people), None)

    @property
    def is_rolling(self) -> bool:
        """Whether an action waits for the faces of real dice."""
        return self._dice_input.wanted is not None

    def play(self, action: object, faces: tuple[int, ...] = ()) -> bool:
        """Play an action for `person`. Return False if it is refused or waits for real dice.

        `faces` are those of real dice that need not be asked for.
        """
        if not (person := self.person):
            return False
        game = self.game
        if game.is_view and game.rules.needs_host(game.state, person, action):
            self._set_pending(to_plain(action))
            return True
        if not self.game.has_real_dice:
            return self.play_for(person, action)
        if self._dice_input.faces:
            self.refused.emit("Finish the roll that you have begun.")
            return False
        steps = len(self.game.history)
        self._dice_input.begin(partial(self._play, person, action), faces)
        return len(self.game.history) > steps

    def play_for(self, player: str, action: object) -> bool:
        """Play an action for any player, with Marchland's dice. Return whether it was legal."""
        return self._play(player, action, TypedRolls())

    def _set_pending(self, action: object) -> None:
        assert self.game.apart
        self._dice_input.cancel()
        self._undone.clear()
        self.game.apart = msgspec.structs.replace(self.game.apart, pending=action)
        self._record(None)

    def note_sending(self, sent: Game) -> None:
        """Go on as the game was sent. A host's bots may have played since, with its own dice."""
        assert sent.apart
        self._undone.clear()
        self.game.apart = sent.apart
        if not sent.apart.is_host:
            self.game.dice = sent.dice
        self._record(None)

    def go_on_from(self, later: Game) -> None:
        """Take over what a received turn has changed."""
        game = self.game
        self._dice_input.cancel()
        self._undone.clear()
        game.state, game.dice, game.apart = later.state, later.dice, later.apart
        game.scenario, game.history = later.scenario, later.history
        if game.is_view and game.result:
            game.rules = later.rules
        self._record(None)

    def autosave_now(self) -> None:
        """Write the autosave without waiting for an action."""
        self._record(None, is_news=False)

    def take_back(self) -> None:
        """Undo the last action alone, whoever played it."""
        self.game.undo()
        self._record(None)

    def _play(self, player: str, action: object, typed: TypedRolls) -> bool:
        try:
            step = self.game.play(player, action, typed)
        except IllegalActionError as error:
            self.refused.emit(str(error))
            return False
        self._undone.clear()
        if not self._has_met_secrets and _has_secrets(self.game):
            self._has_met_secrets = True
            self._sitting = None if self.game.scenario.by_id[player].bot else player
        self._record(step)
        return True

    def assign_seat(self, player: str, bot: str) -> None:
        """Give a seat to a bot, or with an empty name to a person."""
        self._dice_input.cancel()
        game, scenario = self.game, self.game.scenario
        if game.apart:
            take_seat(game, player, bot)
            if not (game.apart.friends or game.apart.sendings):
                game.apart = None
        else:
            changed = msgspec.structs.replace(scenario.by_id[player], bot=bot)
            game.scenario = scenario.with_player(changed)
        self._record(None)

    def give_to_friend(self, player: str) -> None:
        self._dice_input.cancel()
        give_to_friend(self.game, player)
        self._record(None)

    @property
    def _has_unsent_action(self) -> bool:
        apart = self.game.apart
        return bool(apart and apart.pending is not None and not apart.has_sent_last)

    def _steps_to_undo(self) -> int:
        """Count the steps back to before a person's last action; 0 if a roll or a sending bars it."""
        first = max(1, self.game.apart.sent_steps) if self.game.apart else 1
        for count, step in enumerate(reversed(self.game.history[first:]), 1):
            if step.rolls:
                break
            player = self.game.scenario.by_id.get(step.player)
            if player and not player.bot:
                return count
        return 0

    @property
    def can_undo(self) -> bool:
        return self._has_unsent_action or (self._steps_to_undo() > 0 and not self._dice_input.faces)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self._has_unsent_action:
            self._set_pending(None)
        elif count := self._steps_to_undo():
            self._dice_input.cancel()
            self._undone.append([self.game.undo() for _ in range(count)])
            self._record(None)

    def redo(self) -> None:
        if self._undone:
            self._dice_input.cancel()
            for step in reversed(self._undone.pop()):
                self.game.redo(step)
            self._record(None)

    def _record(self, step: Step | None, *, is_news: bool = True) -> None:
        was_safe, self.is_safe, failure = self.is_safe, True, ""
        try:
            self._journal.update()
        except ProblemsError as error:
            self.is_safe, failure = False, error.problems[0].message
        if is_news:
            self.changed.emit(step)
        if failure and was_safe:
            self.autosave_failed.emit(failure)


class SessionClient(GameClient):
    """The client of whoever is at the laptop. It acts through the session."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.game)
        self._session = session

    @property
    def player(self) -> str | None:
        return self._session.person

    @property
    def viewer(self) -> str | None:
        apart = self._session.game.apart
        if self.player or not (apart and apart.host) or len(own := apart.own_seats) != 1:
            return self.player
        # A host who is still to act has closed the curtain on purpose.
        return None if apart.is_host and own[0] in self.to_act else own[0]

    @property
    def elsewhere(self) -> frozenset[str]:
        return seats_elsewhere(self._session.game)

    @property
    def is_guest(self) -> bool:
        return self._session.game.is_view

    @property
    def has_curtain(self) -> bool:
        return self._session.has_curtain

    @property
    def can_undo(self) -> bool:
        return self._session.can_undo

    @property
    def can_redo(self) -> bool:
        return self._session.can_redo

    @property
    def is_rolling(self) -> bool:
        return self._session.is_rolling

    def play(self, action: object) -> bool:
        return self._session.play(action)

    @property
    def has_real_dice(self) -> bool:
        return self._session.game.has_real_dice

    def play_with_faces(self, action: object, faces: tuple[int, ...]) -> bool:
        return self._session.play(action, faces)

    def save_draft(self, draft: object) -> None:
        if draft != self.draft:
            super().save_draft(draft)
            self._session.autosave_now()

    def sit(self, person: str | None) -> None:
        self._session.sit(person)

    def assign_seat(self, player: str, bot: str) -> None:
        if not self.is_guest:
            self._session.assign_seat(player, bot)

    def take_back(self) -> None:
        self._session.take_back()
