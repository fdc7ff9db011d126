"""The turn screen of any ruleset that has none of its own."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer

from marchland.engine.action_menu import ActionMenu, MenuItem
from marchland.engine.client import PlayerClient, SeenStep
from marchland.engine.scenario import Player
from marchland.ui.play.general.action_panel import ActionPanel
from marchland.ui.play.general.map_tool import MapTool
from marchland.ui.play.general.secret_undo import SecretUndo
from marchland.ui.play.turn_screen import Prompt, Standings, TurnScreen, UndoTarget
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import column
from marchland.ui.widgets.search_popup import SearchEntry, SearchPopup, matching_entries


class GeneralTurnScreen(TurnScreen):
    """Offers a player's legal actions: by clicks where they name regions, and else as buttons.

    Each click narrows them to those whose regions begin so, and plays when one is left and whole.
    """

    tool: MapTool
    can_resign = False

    def __init__(self, client: PlayerClient, context: ModeContext) -> None:
        super().__init__()
        self._client, self._context = client, context
        self.tool, self._panel = MapTool(), ActionPanel()
        self._menu: ActionMenu | None = None
        # The actions that the clicks so far leave open, and those of them that need no more.
        self._open: Sequence[MenuItem] = ()
        self._whole: Sequence[MenuItem] = ()
        self._faults: set[str] = set()
        self._undo = SecretUndo(client)
        self.tool.clicked.connect(self._click)
        self.tool.cancelled.connect(self._step_back)
        self._panel.chosen.connect(self._play)
        self._panel.search_wanted.connect(lambda: self._search(self._whole))
        self._panel.previewed.connect(self.tool.preview)
        self.setLayout(column(self._panel))

    @property
    def _people_to_act(self) -> list[Player]:
        client = self._client
        return [client.scenario.by_id[it] for it in client.to_act if it in client.people_here]

    @property
    def _must_hand_over(self) -> bool:
        """Whether somebody's secrets are on screen while only others are to act."""
        return bool(self._client.player and not self._menu and self._people_to_act)

    def refresh(self, step: SeenStep | None) -> None:
        client, path = self._client, self.tool.path
        player, before = client.player, self._menu
        self._menu = None
        if player and player in client.to_act and not client.scenario.by_id[player].bot:
            self._menu = ActionMenu(client.rules, client.view, player, self._note_fault)
        if step and client.has_curtain:
            self._undo.follow()
        is_by_bot = bool(step and client.scenario.by_id[step.player].bot)
        if step and (not is_by_bot or (before and self._menu)):
            # Other buttons are under the pointer now, even if the turn goes on.
            self._context.input_guard.arm()
        is_kept = is_by_bot and self._menu and self._menu.starting_with(path)
        self._follow_path(path if is_kept else ())

    def _note_fault(self, fault: str) -> None:
        """Warn once of each member that fails, and not from within painting."""
        if (member := fault.partition(":")[0]) not in self._faults:
            self._faults.add(member)
            text = f"{fault} The game goes on with plain buttons where needed."
            QTimer.singleShot(0, self, partial(self._context.notice.warn, text))

    def _follow_path(self, path: tuple[str, ...]) -> None:
        self._open = self._menu.starting_with(path) if self._menu else ()
        self._whole = [item for item in self._open if item.regions == path]
        targets = defaultdict(list)
        for item in self._open:
            if item.regions != path:
                targets[item.regions[len(path)]].append(item)
        self.tool.path, self.tool.targets, self.tool.chosen = path, dict(targets), None
        if self.isAncestorOf(self.window().focusWidget()):
            self._context.canvas.setFocus()
        self._show_panel()

    def _show_panel(self) -> None:
        client, show = self._client, self._panel.show_actions
        if self.tool.path:
            heading = " → ".join(client.scenario.map.by_id[it].title for it in self.tool.path)
            show(heading, self._instruction, self._whole, [("Back", self._step_back)])
        elif self._menu:
            show("Your turn", self._instruction, self._whole)
        elif self._must_hand_over:
            show("Your turn is over", "Hide your view before you pass the laptop on.")
        elif client.has_curtain and (people := self._people_to_act):
            seats = [(f"Sit down as {it.title}", partial(self._sit, it.id)) for it in people]
            show("Who is next", "The others look away, as this game has secrets.", (), seats)
        else:
            show("Please wait", "A bot is playing.")

    @property
    def _instruction(self) -> str:
        if self.tool.targets:
            click = f"Click {'the next' if self.tool.path else 'a'} lit region"
            return f"{click}, or choose an action" if self._whole else click
        return "Choose an action" if self._whole else "The rules list no action for you"

    def _click(self, region: str) -> None:
        if not self._menu:
            return
        path, items = self.tool.path, self.tool.targets.get(region, ())
        if len(items) == 1 and items[0].regions == (*path, region):
            self._play(items[0])
        elif items:
            self._context.notice.hide()
            self._follow_path((*path, region))
        elif region in path[-1:]:
            self._step_back()
        elif path:
            # A click that misses the lit regions starts anew, and never plays by itself.
            self._follow_path((region,) if self._menu.starting_with([region]) else ())
        elif naming := [item for item in self._whole if region in item.named_regions]:
            self._search(naming)
        elif self.tool.targets:
            title = self._client.scenario.map.by_id[region].title
            self._context.notice.warn(f"There is nothing to do in {title}. Click a lit region.")
        else:
            self._context.notice.tell("Choose an action with the buttons on the right.")

    def _step_back(self) -> None:
        if self.tool.path:
            self._context.input_guard.arm()
        self._follow_path(self.tool.path[:-1])

    def _play(self, item: MenuItem) -> None:
        if self._client.has_curtain:
            self._undo.expect(item.action)
        self._client.play(item.action)

    def _search(self, items: Sequence[MenuItem]) -> None:
        entries = [SearchEntry(item.text, "", partial(self._play, item)) for item in items]
        SearchPopup(self.window(), "Find an action", partial(matching_entries, entries))

    def _sit(self, person: str | None) -> None:
        self._undo.forget()
        self._client.sit(person)

    def undo_target(self) -> UndoTarget | None:
        return self._undo

    def _main_button(self) -> tuple[str, Callable[[], object]]:
        """Return the main button's text, and what it does. It never guesses among actions."""
        if chosen := self.tool.chosen:
            first, *others = self.tool.targets[chosen]
            is_last = not others and first.regions == (*self.tool.path, chosen)
            title = self._client.scenario.map.by_id[chosen].title
            return first.text if is_last else f"Choose {title}", partial(self._click, chosen)
        if len(self._open) == 1:
            return self._open[0].text, partial(self._play, self._open[0])
        if self._open:
            return "List the actions", partial(self._search, self._open)
        if self._must_hand_over:
            return "Hide my view", partial(self._sit, None)
        if not self._menu and self._client.has_curtain and (people := self._people_to_act):
            return f"Sit down as {people[0].title}", partial(self._sit, people[0].id)
        return "", lambda: None

    def prompt(self) -> Prompt:
        client, button = self._client, self._main_button()[0]
        if not client.has_curtain:
            return Prompt("to play", self._instruction, button)
        round_ = client.rules.round_name(client.round)
        if self._menu and client.actor:
            return Prompt(
                f"{client.actor.title} to play", f"{round_} · {self._instruction}", button
            )
        people = self._people_to_act
        hint = f"Pass the laptop to {people[0].title}" if people else "A bot is playing"
        return Prompt(round_, hint, button)

    def proceed(self) -> None:
        self._main_button()[1]()

    def standings(self) -> Standings:
        client = self._client
        owners = list(client.rules.position(client.view).owners.values())
        return Standings(
            ["regions"], {it.id: [owners.count(it.id)] for it in client.scenario.seats}
        )

    def go_to(self, region: str) -> None:
        self._context.canvas.key_pointer_wanted.emit(region)
        self._context.canvas.setFocus()
        self.tool.chosen = region if region in self.tool.targets else None
        self.tool.changed.emit()

    def select_next(self) -> None:
        targets, here = list(self.tool.targets), self.tool.chosen
        if targets:
            self.go_to(targets[(targets.index(here) + 1) % len(targets) if here in targets else 0])
