"""Undo in a game with secrets, where it must not let a player act on what an action revealed."""

from copy import deepcopy
from typing import Any

from marchland.engine.client import PlayerClient
from marchland.engine.dice import ScriptedDice


class SecretUndo:
    """The `UndoTarget` that takes back the seated player's actions while they revealed nothing.

    An action revealed nothing if playing it on the player's view gives the view that it led to.
    """

    can_redo = False

    def __init__(self, client: PlayerClient) -> None:
        self._client = client
        # The lengths of the history at which its last step may be taken back.
        self._harmless: set[int] = set()
        self._expected: tuple[int, Any, list[str]] | None = None

    def expect(self, action: object) -> None:
        """Work out what an action that is about to be played gives, as far as its player knows."""
        client, view = self._client, deepcopy(self._client.view)
        player, self._expected = client.player or "", None
        try:
            events = client.rules.apply(view, player, action, ScriptedDice(()))
            texts = [event.text for event in events if event.is_seen_by(player)]
            self._expected = len(client.history) + 1, client.rules.view(view, player), texts
        except Exception:  # It needs a die or a secret, whose lack a ruleset need not foresee.
            return

    def follow(self) -> None:
        """Note the step that has just been played."""
        history = self._client.history
        if self._expected == (
            len(history),
            self._client.view,
            [e.text for e in history[-1].events],
        ):
            self._harmless.add(len(history))
        else:
            self.forget()

    def forget(self) -> None:
        self._harmless, self._expected = set(), None

    @property
    def can_undo(self) -> bool:
        return len(self._client.history) in self._harmless and not self._client.is_rolling

    def undo(self) -> None:
        if self.can_undo:
            self._harmless.remove(len(self._client.history))
            self._client.take_back()

    def redo(self) -> None: ...
