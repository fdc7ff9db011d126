"""Play mode: opens a game or a packet, and connects it to the map, the panel and the commands."""

import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from marchland.engine.apart.seats import give_to_friend, with_short_waits
from marchland.engine.client import PlayerClient, SeenStep, step_as_seen
from marchland.engine.cosmetic_edits import is_same_game, three_way_merge
from marchland.engine.dice import TypedRolls
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.house_rule_model import HouseRules
from marchland.engine.house_rules.status import HouseRuleStatus
from marchland.engine.interface.mail import Packet
from marchland.engine.scenario import Scenario
from marchland.engine.story.highlights import story_of
from marchland.problems import MarchlandError
from marchland.render.offscreen import scene_of
from marchland.render.scene import game_scene
from marchland.rulesets import rulesets
from marchland.text import pluralise
from marchland.ui.dialogs import InfoDialog, read_only_text
from marchland.ui.play.advice.adviser import Adviser
from marchland.ui.play.apart.controller import ApartController
from marchland.ui.play.bot_runner import PAUSES, BotRunner
from marchland.ui.play.dice.real_dice_input import RealDiceInput
from marchland.ui.play.dice.roll_prompt import RollPrompt
from marchland.ui.play.display import top_bar_text
from marchland.ui.play.display.game_panel import GamePanel
from marchland.ui.play.display.news_card import NewsCard
from marchland.ui.play.display.threat_view import has_threats
from marchland.ui.play.ending.result_card import ResultCard
from marchland.ui.play.hand_over.controller import HandOver
from marchland.ui.play.lobby.panel import LOBBY_WIDTH, Lobby, LobbyChoices, briefing_of, byline
from marchland.ui.play.lobby.seats_dialog import show_seats
from marchland.ui.play.mail_client import MailClient
from marchland.ui.play.moments.sequencer import MomentSequencer
from marchland.ui.play.ruleset_screens import screens_of
from marchland.ui.play.session import Session
from marchland.ui.play.turn_screen import TurnScreen, UndoTarget
from marchland.ui.progress_dialog import run_with_progress
from marchland.ui.shell.menus_and_shortcuts import SECRET_COMMANDS
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.start.thumbnails import preview_in_steps
from marchland.ui.widgets.factories import column, label, replace_widgets
from marchland.ui.widgets.style import theme

# The commands that are switches kept in the profile, with their defaults.
_SWITCHES = {
    "game.hand_over": "on",
    "game.last_moves": "on",
    "game.tips": "on",
    "game.auto_roll": "off",
}


def new_seed() -> int:
    return secrets.randbelow(10**12)


def _without_picture(scenario: Scenario) -> Scenario:
    """Drop a picture that was only traced, which a game would drag through every save."""
    if scenario.map.background and scenario.map.background.board:
        return scenario
    return replace(scenario, map=replace(scenario.map, background=None))


class PlayMode(QObject):
    """The mode that shows a lobby, a game or a packet. Bots wait while another mode is active."""

    # The lobby has given way to its game.
    started = Signal()
    # Another game, new or resumed, has been opened.
    game_opened = Signal()
    # The game with this autosave has taken up corrections from the editor.
    corrected = Signal(Path)
    # A line of the history was clicked.
    line_chosen = Signal(object)

    def __init__(self, context: ModeContext) -> None:
        super().__init__(context.canvas)
        self._context = context
        self.panel = QWidget()
        self._slot = column()
        self.panel.setLayout(self._slot)
        self.lobby: Lobby | None = None
        self.session: Session | None = None
        # What the screens see: the session's client, or a packet's.
        self.client: PlayerClient | None = None
        self.game_panel: GamePanel | None = None
        self.hand_over: HandOver | None = None
        self.adviser: Adviser | None = None
        self.apart: ApartController | None = None
        self._bots: BotRunner | None = None
        # The document's scenario from which the lobby or the game was made.
        self._origin: Scenario | None = None
        self._choices: LobbyChoices | None = None
        self._previewed: object = None
        self._dice_input = RealDiceInput(self)
        self.roll_prompt = RollPrompt(context.canvas, self._dice_input)
        self._dice_input.changed.connect(self._show_roll)
        self.result_card: ResultCard | None = None
        self.moments: MomentSequencer | None = None
        self.news_card: NewsCard | None = None
        self._is_active = False
        self._turn_shown: object = None
        context.notice.choices_changed.connect(self._guard_input)
        bind = context.commands.bind
        bind("game.proceed", self.proceed)
        bind("game.next", lambda: self.game_panel.turn.select_next() if self.game_panel else None)
        bind("game.threats", self._refresh)
        bind("game.step", self._take_one_step)
        bind("game.seats", self._show_seats)
        bind("game.resign", self._ask_to_resign)
        bind("game.briefing", self._show_briefing)
        bind("game.recap", lambda: self.hand_over.show_again() if self.hand_over else None)
        for switch, default in _SWITCHES.items():
            context.commands[switch].setChecked(context.profile.choice(switch, default) == "on")
            bind(switch, partial(self._store_switch, switch))
        bind("game.suggest", lambda: self.adviser.suggest() if self.adviser else None)
        bind("game.tips", lambda: self.adviser.follow_tips_switch() if self.adviser else None)
        for speed in PAUSES:
            bind(f"speed.{speed}", partial(self._set_speed, speed))
        self._set_speed(context.profile.choice("bot_speed", "normal"))
        bind("game.animations", self._set_animations)
        context.commands["game.animations"].setChecked(
            context.profile.choice("animations", "on") == "on"
        )
        self._set_animations()

    @property
    def scenario(self) -> Scenario | None:
        """The scenario of the game, the packet or the lobby, with the lobby's changes."""
        if self.client:
            return self.session.game.scenario if self.session else self.client.scenario
        return self.lobby.scenario if self.lobby else None

    def is_based_on(self, scenario: Scenario) -> bool:
        """Whether the lobby or game came from this scenario, but for what no rule reads."""
        origin = self._origin
        return origin is not None and is_same_game(origin, scenario, rulesets()[origin.ruleset])

    def with_last_bots(self, scenario: Scenario) -> Scenario:
        """Return `scenario` with the bots that were seated in the last game, not in the editor."""
        if self.session and self._origin:
            for last in self.session.game.scenario.players:
                player, before = scenario.by_id.get(last.id), self._origin.by_id.get(last.id)
                if player and before and player.bot == before.bot:
                    scenario = scenario.with_player(replace(player, bot=last.bot))
        return scenario

    @property
    def has_unfinished_game(self) -> bool:
        session = self.session
        return session is not None and session.autosave.exists() and session.game.result is None

    def open_lobby(self, scenario: Scenario) -> None:
        """Open the lobby. After a game of the same scenario, its seats and options are kept."""
        choices, last = LobbyChoices(self.with_last_bots(scenario)), self._choices
        if last and self._origin and self.is_based_on(scenario):
            chosen = self.with_last_bots(last.scenario).players
            players = three_way_merge(self._origin.players, chosen, scenario.players)
            kept = replace(scenario, players=players, options=last.scenario.options)
            if last.scenario.house_rules == HouseRules():
                kept = replace(kept, house_rules=HouseRules())
            choices = last._replace(scenario=kept, seed=None)
        self.close()
        self._origin = scenario
        self.lobby = Lobby(scenario, choices, self._context.commands["game.rules"].trigger)
        self.lobby.changed.connect(self._dice_input.cancel)
        self.lobby.changed.connect(self._refresh)
        replace_widgets(self._slot, [self.lobby])
        self._activate()

    def set_origin(self, scenario: Scenario) -> None:
        """Count the game as one of this scenario, so that Play goes on with it."""
        self._origin = scenario

    def take_corrections(self, scenario: Scenario) -> None:
        """Carry the editor's changes into the lobby or game, which `is_based_on` this scenario."""
        origin, session, choices = self._origin, self.session, self._choices
        if not origin or scenario == origin:
            return
        if self.lobby:
            self._choices = self.lobby.choices
            self.open_lobby(scenario)
        elif session:
            game = session.game
            corrected = three_way_merge(
                _without_picture(origin), game.scenario, _without_picture(scenario)
            )
            if game.ruleset.mail and corrected.title != game.scenario.title:
                # The codes in the files that have gone out are made from the title.
                corrected = replace(corrected, name=game.scenario.title)
            # They differ if the player went back to a game of an older scenario.
            if corrected != game.scenario and is_same_game(game.scenario, corrected, game.ruleset):
                self.resume(game.with_scenario(corrected), session.path, session.autosave)
                assert self.session
                self.session.autosave_now()
                self.corrected.emit(session.autosave)
            if choices:
                self._choices = choices._replace(
                    scenario=three_way_merge(origin, choices.scenario, scenario)
                )
        self._origin = scenario

    def start(
        self,
        choices: LobbyChoices,
        origin: Scenario,
        seated: Scenario | None = None,
        folders: dict[str, str] | None = None,
    ) -> None:
        """Start a game. A rematch gives the last game's `seated` scenario and synced `folders`."""
        scenario = _without_picture(seated or choices.seated_scenario)
        seed = new_seed() if choices.seed is None else choices.seed

        def begin(typed: TypedRolls) -> None:
            start = partial(Game.start, rulesets()[scenario.ruleset], scenario, seed, typed)
            if not (game := run_with_progress("Starting the game", start)):
                return
            game.has_real_dice = choices.has_real_dice
            for friend in choices.friends:
                give_to_friend(game, friend)
            self.resume(game, None, None)
            if self.apart and folders:
                self.apart.take_over_folders(folders)
            self._origin, self._choices = origin, choices
            self.started.emit()

        if choices.has_real_dice:
            self._dice_input.begin(begin)
        else:
            begin(TypedRolls())

    def _rematch(self) -> None:
        assert self.session
        assert self._origin
        game = self.session.game
        choices = self._choices or LobbyChoices(game.scenario, has_real_dice=game.has_real_dice)
        self._drop_result()
        self._show_prompt()
        self.start(
            choices._replace(seed=None, friends=self.session.client.elsewhere),
            self._origin,
            game.scenario,
            self.apart.folders if self.apart else None,
        )

    def resume(self, game: Game, path: Path | None, autosave: Path | None) -> None:
        self.close()
        context = self._context
        self._origin, self._previewed = game.scenario, None
        self.session = session = Session(
            game, self._dice_input, autosave or context.profile.new_autosave(), path
        )
        turn = self._make_screens(session.client)
        if desk := screens_of(game.ruleset).desk:
            turn.make_desk = partial(desk, session)
        self.moments = MomentSequencer(context, session.client, self.panel)
        self.moments.finished.connect(self._go_on)
        session.changed.connect(self._follow)
        session.refused.connect(context.notice.warn)
        session.autosave_failed.connect(self._warn_of_autosave)
        self._bots = BotRunner(session)
        self._bots.failed.connect(self._warn_of_bot)
        self._set_speed(context.profile.choice("bot_speed", "normal"))
        self._follow_apart()
        self._activate()
        self.game_opened.emit()

    def _follow_apart(self) -> None:
        """Keep a controller for just as long as the game is played apart."""
        session = self.session
        if self.apart and session and session.game.apart:
            self.apart.follow()
        elif self.apart:
            self.apart.close()
            self.apart = None
        elif session and session.game.apart:
            self.apart = ApartController(self._context, session, self.panel)
            self.apart.watcher.is_active = self._is_active
            self.apart.changed.connect(self._show_prompt)
            self.apart.receiver.received.connect(self._go_on)
            self._slot.insertWidget(0, self.apart.card)
            self._slot.setStretch(1, 1)

    def open_packet(self, packet: Packet, path: Path | None) -> None:
        self.close()
        self._make_screens(MailClient(packet, path, self._context, self.panel))
        self._activate()

    def _make_screens(self, client: PlayerClient) -> TurnScreen:
        turn = screens_of(client.ruleset).turn(client, self._context)
        self.client, self.game_panel = client, GamePanel(client, turn, self._context)
        self.hand_over = HandOver(self._context, client, self.game_panel)
        self.hand_over.changed.connect(self._refresh)
        self.adviser = Adviser(self._context, client, turn, self.hand_over)
        self.adviser.changed.connect(self._refresh)
        self.news_card = NewsCard(self._context.canvas, client)
        turn.tool.changed.connect(self._show_prompt)
        self.game_panel.threats.changed.connect(self._refresh)
        self.game_panel.history.chosen.connect(self.line_chosen)
        replace_widgets(self._slot, [self.game_panel])
        return turn

    def save_orders(self, *, ask: bool) -> None:
        """Save the orders of the packet on screen, as they stand."""
        if isinstance(self.client, MailClient) and self.game_panel:
            self.client.save_orders(self.game_panel.turn.drafted_action(), ask=ask)

    def close(self) -> None:
        self._store_preview()
        self._dice_input.cancel()
        self._clear_overlays()
        self._choices = None
        if self._is_active:
            self._context.canvas.set_tool(None)
        if self._bots:
            self._bots.close()
        if self.apart:
            self.apart.close()
        if self.session:
            self.session.deleteLater()
        if self.news_card:
            self.news_card.deleteLater()
        if self.moments:
            self.moments.close()
        replace_widgets(self._slot, [])
        self.moments = self.apart = None
        self.lobby = self.session = self.client = self.news_card = None
        self.game_panel = self.hand_over = self.adviser = self._bots = self._origin = None

    def enter(self) -> None:
        self._is_active = True
        self._context.commands["edit.undo"].setText("&Undo")
        self._context.commands["edit.redo"].setText("&Redo")
        self._activate()

    def _activate(self) -> None:
        if self._is_active:
            if self.apart:
                self.apart.watcher.is_active = True
                self.apart.follow()
            if self.hand_over:
                self.hand_over.activate()
            else:
                self._context.canvas.set_tool(None)
            self._context.canvas.setFocus()
            self._refresh()
            self._show_roll()
            self._guard_input()

    def _guard_input(self) -> None:
        if self._is_active:
            self._context.input_guard.arm()

    def _follow_turn(self, client: PlayerClient, step: SeenStep | None) -> None:
        """Keep the last turn's input out of a new one. Undo may be clicked as fast as one likes."""
        turn = client.round, client.player, client.actor
        if turn != self._turn_shown and (step or not client.can_redo):
            self._guard_input()
        self._turn_shown = turn

    def leave(self) -> None:
        self._is_active = False
        if self.apart:
            self.apart.watcher.is_active = False
        self._context.canvas.set_tool(None)
        self._clear_overlays()
        self._store_preview()
        self._context.commands.allow("game.new", True)
        if self._bots:
            self._bots.run(False)

    def _clear_overlays(self) -> None:
        if self.hand_over:
            self.hand_over.deactivate()
        if self.adviser:
            self.adviser.deactivate()
        if self.moments:
            self.moments.clear()
        self._context.animator.stop()
        self.roll_prompt.hide()
        if self.news_card:
            self.news_card.hide()
        self._drop_result()

    def _drop_result(self) -> None:
        if self.result_card:
            self.result_card.hide()
            self.result_card.deleteLater()
        self.result_card = None

    @property
    def _undo_target(self) -> UndoTarget | None:
        if self.game_panel and (not self.session or self.session.has_curtain):
            return self.game_panel.turn.undo_target()
        return self.session

    @property
    def panel_width(self) -> int:
        """The width that the side panel needs, or 0 for the default."""
        return (
            LOBBY_WIDTH
            if self.lobby
            else self.game_panel.turn.panel_width
            if self.game_panel
            else 0
        )

    def undo(self) -> None:
        if undo_target := self._undo_target:
            undo_target.undo()

    def redo(self) -> None:
        if undo_target := self._undo_target:
            undo_target.redo()

    @property
    def _is_for_a_person(self) -> bool:
        """Whether the turn screen takes input, as it does unless it shows a bot's turn."""
        return bool(self.client and (self.client.player or self.client.has_curtain))

    def proceed(self) -> None:
        if self.lobby and self.lobby.is_ready and self._origin:
            self.start(self.lobby.choices, self._origin)
        elif self.moments and self.moments.is_holding:
            self.moments.skip()
        elif self.apart and self.apart.prompt:
            self.apart.proceed()
        elif self.session and self.session.game.result:
            if not self.result_card:
                self._show_result()
        elif self.game_panel and self.hand_over and self.hand_over.is_open:
            goes_on = self.hand_over.is_between_people and self.game_panel.turn.prompt().opening
            self.hand_over.dismiss()
            if goes_on:
                self.game_panel.turn.proceed()
        elif self.game_panel and self.game_panel.turn.pauses_bots:
            self.game_panel.turn.pauses_bots = False
            self._refresh()
        elif self.game_panel and self._is_for_a_person:
            self.game_panel.turn.proceed()

    def _take_one_step(self) -> None:
        if self.moments:
            self.moments.finish()
        if self.game_panel and self._context.commands["game.step"].isEnabled():
            self.game_panel.turn.take_one_step()

    def _follow(self, played: Step | None) -> None:
        assert self.session
        assert self.moments
        self._follow_apart()
        game = self.session.game
        step = step_as_seen(game.ruleset, played, self.session.person) if played else None
        player = game.scenario.by_id.get(step.player) if step else None
        if not player or not player.bot:
            self._context.notice.hide()
        if self.news_card:
            self.news_card.follow(step)
        # Sending the last turn is a change too, and leaves the result in view.
        if not game.result:
            self._drop_result()
        if self._previewed != self._preview_key:
            self._store_preview()
        if not self._is_active:
            self.moments.note_view()
            return
        # The screens may lag behind the game while a battle is shown. Refreshing allows these again.
        for command in ("game.next", "game.resign", "game.suggest", "game.recap"):
            self._context.commands.allow(command, False)
        if self.adviser:
            self.adviser.withdraw()
        self.moments.play(step, partial(self._refresh, step))
        if step:
            self._go_on()

    @property
    def _is_holding(self) -> bool:
        """Whether a battle or a big moment is being shown, for which everything else waits."""
        return bool(self.moments and self.moments.is_holding)

    def _go_on(self) -> None:
        """Hold the game while a step is shown; after that, let bots play or show the result."""
        self._advise()
        self._run_bots()
        self._show_prompt()
        if self.session and self.session.game.result and not self._is_holding:
            self._show_result()

    def _advise(self) -> None:
        """Show a tip or the offer of a seat, but not beside a battle or a banner."""
        if self.adviser and not self._is_holding:
            self.adviser.refresh()

    def _run_bots(self) -> None:
        if self._bots and self.game_panel:
            is_asking = self.adviser and self.adviser.holds_bots
            self._bots.run(not (self.game_panel.turn.pauses_bots or self._is_holding or is_asking))

    def _show_result(self) -> None:
        assert self.session
        assert self.game_panel
        context, game, story = self._context, self.session.game, None
        self._clear_overlays()
        context.notice.hide()
        # A history that was edited has no story. Its own rules keep the thread from the screens'.
        with suppress(MarchlandError):
            read = partial(story_of, game.with_scenario(game.scenario))
            story = run_with_progress("Looking back over the game", read)
        rolls = pluralise(sum(len(it.rolls) for it in game.history), "roll")
        source = "played apart" if game.apart else f"seed {game.dice.seed}"
        dice = f"{rolls} · {'real dice' if game.has_real_dice else source}"
        if is_guest := self.session.client.is_guest:
            dice = "The host has the rolls, and can start a rematch"
        standings = self.game_panel.turn.standings()
        self.result_card = ResultCard(
            context,
            self.session.client,
            story,
            standings,
            dice,
            None if is_guest else self._rematch,
        )
        self.result_card.closed.connect(self._drop_result)
        self.result_card.closed.connect(self._show_prompt)
        self._show_prompt()
        context.input_guard.arm()

    @property
    def _preview_key(self) -> object:
        """A key that changes when the autosave's preview should be drawn again."""
        assert self.session
        game = self.session.game
        return game.rules.round(game.state), self.session.has_curtain or self.session.person

    def _store_preview(self) -> None:
        if self.session and self.session.autosave.exists():
            game = self.session.game
            self._previewed = self._preview_key
            self._context.profile.store_preview_later(self.session.autosave, preview_in_steps(game))

    def _refresh(self, step: SeenStep | None = None) -> None:
        if not self._is_active:
            return
        context, session, client = self._context, self.session, self.client
        if self.lobby:
            preview = screens_of(rulesets()[self.lobby.scenario.ruleset]).preview
            context.canvas.show_scene(scene_of(preview(self.lobby.scenario), theme()))
        elif client and self.game_panel and (hand_over := self.hand_over):
            hand_over.follow()
            context.canvas.set_tool(hand_over.tool or self.game_panel.turn.tool)
            position = client.rules.position(view := hand_over.view)
            host = client.rules.house_rule_host(view)
            status = HouseRuleStatus(client.referee, host, position.owners)
            context.canvas.show_scene(game_scene(status, position, theme()))
            self.game_panel.refresh(step, status)
            if self.news_card:
                self.news_card.refresh()
            if not hand_over.is_open:
                context.canvas.show_scene(self.game_panel.decorate_scene(context.canvas.scene))
            hand_over.show_forces()
            self._advise()
            if self.apart:
                self.apart.refresh()
            self._follow_turn(client, step)
        self._run_bots()
        for command in SECRET_COMMANDS:
            context.commands.allow(command, bool(client and client.ruleset.has_secret_orders))
        is_by_mail = bool(client and client.is_by_mail)
        if is_by_mail:
            context.commands.allow("secret.curtain", False)
        for command in ("game.new", "game.briefing"):
            context.commands.allow(command, not is_by_mail)
        context.commands.allow("game.threats", bool(client and has_threats(client)))
        context.commands.allow(
            "game.seats", bool(session and not session.game.result and not session.client.is_guest)
        )
        context.commands.allow("game.suggest", bool(self.adviser and self.adviser.can_suggest))
        context.commands.allow("game.recap", bool(self.hand_over and self.hand_over.can_replay))
        is_handing_over = bool(self.hand_over and self.hand_over.is_open)
        may_act = bool(session and session.person and session.actor) and not is_handing_over
        context.commands.allow("game.next", may_act or is_by_mail)
        may_resign = may_act or bool(client and is_by_mail and not client.result)
        context.commands.allow(
            "game.resign", bool(may_resign and self.game_panel and self.game_panel.turn.can_resign)
        )
        context.commands.allow(
            "game.step", bool(may_act and self.game_panel and self.game_panel.turn.has_steps)
        )
        self._show_prompt()

    def _show_prompt(self) -> None:
        if not self._is_active:
            return
        bar, undo_target = self._context.bar, self._undo_target
        self._context.commands.allow("edit.undo", bool(undo_target and undo_target.can_undo))
        self._context.commands.allow("edit.redo", bool(undo_target and undo_target.can_redo))
        is_paused = self._is_holding or (self.game_panel and self.game_panel.turn.pauses_bots)
        is_over = self.session and self.session.game.result
        apart_prompt = self.apart and self.apart.prompt
        may_go_on = apart_prompt or self.lobby or self._is_for_a_person or is_paused or is_over
        self._context.commands.allow("game.proceed", bool(may_go_on))
        if self.lobby:
            top_bar_text.show_lobby(bar, self.lobby)
        elif self._is_holding:
            top_bar_text.show_moment(bar)
        elif self.client and apart_prompt:
            top_bar_text.show_apart(bar, self.client, apart_prompt)
        elif self.adviser and self.adviser.holds_bots:
            top_bar_text.show_seat_offer(bar)
        elif self.client and self.game_panel and (it := self.hand_over) and it.panel and it.person:
            prompt, is_new = self.game_panel.turn.prompt(), it.is_between_people
            it.panel.show_task(prompt.status)
            top_bar_text.show_hand_over(bar, self.client, it.person, prompt, is_new=is_new)
        elif self.client and self.game_panel:
            top_bar_text.show_game(bar, self.client, self.game_panel.turn)
            if self.result_card:
                top_bar_text.show_result_card(bar)

    def _show_roll(self) -> None:
        if self._is_active:
            self.roll_prompt.refresh()
            self._show_prompt()

    def _set_animations(self) -> None:
        context = self._context
        context.canvas.is_animated = is_on = context.commands["game.animations"].isChecked()
        context.profile.settings.setValue("animations", "on" if is_on else "off")

    def _store_switch(self, switch: str) -> None:
        is_on = self._context.commands[switch].isChecked()
        self._context.profile.settings.setValue(switch, "on" if is_on else "off")
        self._context.canvas.update()

    def _set_speed(self, speed: str) -> None:
        speed = speed if speed in PAUSES else "normal"
        self._context.profile.settings.setValue("bot_speed", speed)
        self._context.commands[f"speed.{speed}"].setChecked(True)
        if self._bots:
            self._bots.pause = PAUSES[speed]
        if self.moments:
            self.moments.speed = speed

    def _show_seats(self) -> None:
        if session := self.session:
            game = session.game
            # The rules are fixed once the others have them.
            is_sent = game.apart and game.apart.sendings
            may_shorten = (
                not is_sent
                and with_short_waits(game.ruleset, game.scenario, 1) is not game.scenario
            )
            shorten = self._shorten_waits if may_shorten else None
            show_seats(self.panel, session.client, session.give_to_friend, shorten)

    def _shorten_waits(self) -> None:
        """Go on under the house rule that saves sendings, from a round that nothing has reached."""
        assert self.session
        session, origin, choices = self.session, self._origin, self._choices
        game = session.game
        first = game.rules.round(game.state) + 2
        scenario = with_short_waits(game.ruleset, game.scenario, first)
        self.resume(game.with_scenario(scenario), None, session.autosave)
        self._origin, self._choices = origin, choices
        self._context.notice.tell(f"The house rule holds from round {first}.")

    def _ask_to_resign(self) -> None:
        client = self.client
        if not client or not self.game_panel:
            return
        # A packet's player may already have handed in.
        if actor := client.actor or client.scenario.by_id.get(client.player or ""):
            self._context.notice.warn(
                f"Does {actor.title} give up the game?", {"Resign": self.game_panel.turn.resign}
            )

    def _show_briefing(self) -> None:
        if scenario := self._origin:
            InfoDialog(
                self.panel,
                scenario.title,
                label(byline(scenario), "muted"),
                read_only_text(briefing_of(scenario)),
            )

    def _warn_of_autosave(self, cause: str) -> None:
        save = self._context.commands["file.save_as"].trigger
        self._context.notice.warn(
            f"The game is not being autosaved. {cause}", {"Save elsewhere…": save}
        )

    def _warn_of_bot(self, player: str, cause: str) -> None:
        assert self.session
        name = self.session.game.scenario.by_id[player].title
        self._context.notice.warn(
            f"The bot of {name} failed, so a person has that seat now. {cause}",
            {"OK": lambda: None},
        )
