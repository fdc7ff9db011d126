"""Chooses what the advice card shows, and carries out the answer."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import deepcopy
from functools import partial
from itertools import chain
from typing import Any

from PySide6.QtCore import QObject, Signal

from marchland.engine.client import PlayerClient
from marchland.engine.scenario import Player
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.play.advice.card import AdviceCard
from marchland.ui.play.advice.suggestion import Suggestion, ask_default_bot
from marchland.ui.play.advice.tips import SeenTips, Tip, common_tips
from marchland.ui.play.hand_over.controller import HandOver, forces_of
from marchland.ui.play.ruleset_screens import screens_of
from marchland.ui.play.turn_screen import TurnScreen
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.tasks import Task

# More would be a lecture. The others wait for the next action.
_TIPS_IN_A_ROW = 2


class Adviser(QObject):
    """Shows one thing at a time: a suggestion if asked, else a seat for whoever is out, else a tip."""

    # It may have stopped holding the bots.
    changed = Signal()

    def __init__(
        self, context: ModeContext, client: PlayerClient, turn: TurnScreen, hand_over: HandOver
    ) -> None:
        super().__init__(turn)
        self._context, self._client, self._turn = context, client, turn
        self._hand_over, self._screens = hand_over, screens_of(client.ruleset)
        self.card = AdviceCard(context.canvas, context.notice)
        self.destroyed.connect(self.card.deleteLater)
        self.suggestion: Suggestion | None = None
        self.tip: Tip | None = None
        # Whether nobody is left to play, and somebody has still to say if they want a seat.
        self.holds_bots = False
        self._seen_tips = SeenTips(context.profile)
        self._declined: set[str] = set()
        self._moment: object = None
        self._tips_left = _TIPS_IN_A_ROW
        self._shown: object = None
        self._asking = Task(self)
        self._asking.succeeded.connect(self._take_plan)
        self._asking.failed.connect(context.notice.warn)

    @property
    def _person(self) -> Player | None:
        """The person who can act on the screen now."""
        return None if self._hand_over.is_open else self._hand_over.person

    @property
    def can_suggest(self) -> bool:
        return bool(self._person and self._client.ruleset.bots)

    def refresh(self) -> None:
        """Show the advice that suits the game as it stands."""
        if self._moment != (moment := (len(self._client.history), self._person)):
            self._moment, self._tips_left = moment, _TIPS_IN_A_ROW
            self.withdraw()
        self._show()

    def withdraw(self) -> None:
        """Take back the suggestion or the tip, because the game has moved on."""
        if self.suggestion or self.tip:
            self._put_away()
        self.tip = None
        self._drop_suggestion()

    def deactivate(self) -> None:
        self._drop_suggestion()
        self._put_away()

    def _show(self) -> None:
        self.holds_bots = False
        if self.suggestion:
            title, reasons, _, ways, _ = self.suggestion
            choices = {"Play it": self._play_suggestion, "Close": self._close_suggestion}
            self._present("The bot suggests", title, reasons, choices, [*chain(*ways)])
        elif not (self._offer_seat() or self._show_tip()):
            self._put_away()

    def _present(
        self,
        heading: str,
        title: str,
        lines: Sequence[str],
        choices: Mapping[str, Callable[[], object]],
        regions: Collection[str] = (),
    ) -> None:
        # A card that was made anew at each of a bot's moves could not be clicked.
        if self._shown != (shown := (title, lines, list(choices))):
            self._shown, canvas = shown, self._context.canvas
            own = forces_of(canvas.scene.position, self._client.player or "")
            near = [it for region in own for it in canvas.scene.map.neighbours.get(region, ())]
            weights = {it.id: 1 for it in canvas.scene.map.regions if it.kind == "land"}
            held = canvas.scene.position.owners
            for group, weight in ((held, 4), (near, 6), (own, 20), (regions, 100)):
                weights |= dict.fromkeys(group, weight)
            self.card.present(heading, title, lines, choices, weights)
        else:
            self.card.place()

    def _put_away(self) -> None:
        self._shown = None
        self.card.put_away()

    def suggest(self) -> None:
        """Ask the bot what it would play."""
        client = self._client
        if person := self._person:
            question = client.scenario, deepcopy(client.view), person.id, len(client.history)
            self._asking.restart(ask_default_bot, client.ruleset, *question)

    def _take_plan(self, plan: list[Any]) -> None:
        canvas = self._context.canvas
        self._drop_suggestion()
        self.suggestion = self._screens.explain(self._client, plan)
        canvas.include(chain(*self.suggestion.ways))
        canvas.marks.append(self._paint_suggestion)
        self._show()

    def _paint_suggestion(self, overlay: Overlay) -> None:
        theme = overlay.theme
        for way in self.suggestion.ways if self.suggestion else ():
            overlay.regions(way[-1:], theme.halo, 0, 7)
            overlay.regions(way[-1:], theme.accent, 0.25, 4)
            if len(way) > 1:
                overlay.arrow(way, theme.ink)

    def _drop_suggestion(self) -> None:
        self._asking.cancel()
        if self.suggestion:
            self._context.canvas.marks.remove(self._paint_suggestion)
        self.suggestion = None
        self._context.canvas.update()

    def _close_suggestion(self) -> None:
        self._drop_suggestion()
        self._show()

    def _play_suggestion(self) -> None:
        suggestion, player = self.suggestion, self._client.player
        assert suggestion
        self._close_suggestion()
        self._context.input_guard.arm()
        if suggestion.is_main_button:
            self._turn.proceed()
            return
        for action in suggestion.actions:
            if self._client.player != player or not self._client.play(action):
                break

    def _offer_seat(self) -> bool:
        """Offer the bots' seats to a person who is out. Return whether there is such an offer."""
        client = self._client
        if client.result or client.is_by_mail or client.is_guest or self._turn.panel_width:
            return False
        rows, seats = self._turn.standings().rows, client.scenario.seats
        out = [it for it in seats if it.id in rows and rows[it.id] is None]
        bots = [it for it in seats if it.bot and it not in out]
        people = set(client.people_here) - self._declined
        fallen = next((it for it in out if it.id in people), None)
        if not (fallen and bots):
            return False
        self.holds_bots = len(out) + len(bots) == len(seats)
        choices = {f"Play {it.title}": partial(self._take_seat, fallen, it) for it in bots}
        choices["Just watch"] = partial(self._decline, fallen)
        lines = ["Take over a bot’s seat, and play on from where it stands"]
        self._present("Stay in the game", f"{fallen.title} is out", lines, choices)
        return True

    def _take_seat(self, fallen: Player, seat: Player) -> None:
        self._context.input_guard.arm()
        # They swap, so that a resumed game does not ask again and a rematch has as many people.
        self._client.assign_seat(fallen.id, seat.bot)
        self._client.assign_seat(seat.id, "")

    def _decline(self, fallen: Player) -> None:
        self._declined.add(fallen.id)
        self._context.input_guard.arm()
        self.changed.emit()

    def _show_tip(self) -> bool:
        client, switch = self._client, self._context.commands["game.tips"]
        if not (self._person and self._tips_left and switch.isChecked()):
            return False
        common = common_tips(client, has_arrows=bool(self._hand_over.arrows))
        self.tip = self.tip or self._seen_tips.take_new(chain(self._screens.tips(client), common))
        if tip := self.tip:
            choices = {"Got it": self._next_tip, "No more tips": switch.trigger}
            self._present("Tip", tip.title, [tip.text], choices, tip.regions)
        return tip is not None

    def _next_tip(self) -> None:
        self.tip, self._tips_left = None, self._tips_left - 1
        self._context.input_guard.arm()
        self._show()

    def follow_tips_switch(self) -> None:
        """Put the tip away or, if tips were switched on again, begin with the first."""
        if self._context.commands["game.tips"].isChecked():
            self._seen_tips.forget()
        self.tip, self._tips_left = None, _TIPS_IN_A_ROW
        self._show()
