"""The View menu's switches for the map's layers, zone outlines and hatching."""

from PySide6.QtWidgets import QApplication

from marchland.mapping.edits.zone_sets import zone_sets_of
from marchland.mapping.style import LAYERS, Layer
from marchland.ui.shell.menus_and_shortcuts import ZONE_OUTLINES
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.emblems import set_hatching
from marchland.ui.widgets.factories import escape_mnemonics

# The legend is a widget here, with a switch of its own.
_SWITCHED: tuple[Layer, ...] = tuple(layer for layer in LAYERS if layer != "legend")


class LayerSwitches:
    """Hides layers on the canvas, apart for each screen and until another file is opened.

    So counters that were hidden to redraw a border are never missing from a game. Hatching is a
    preference, and lasts.
    """

    def __init__(self, context: ModeContext) -> None:
        self._context, self._screen = context, ""
        self._hidden: dict[str, frozenset[Layer]] = {}
        commands = context.commands
        for layer in _SWITCHED:
            commands.bind(f"layer.{layer}", self._read_switches)
        commands.bind("layer.all", lambda: self._hide(frozenset()))
        commands.bind("view.hatching", self._read_hatching)
        commands["view.hatching"].setChecked(context.profile.choice("hatching", "off") == "on")
        self._outlined: dict[str, str | None] = {}
        self._outline_menu = commands.menus[ZONE_OUTLINES]
        self._outline_menu.aboutToShow.connect(self._list_zone_sets)
        self._show_hatching()
        self.reset()

    def reset(self) -> None:
        self._hidden.clear()
        self._outlined.clear()
        self._outline(None)
        self._hide(frozenset())

    def set_screen(self, screen: str) -> None:
        self._screen = screen
        self._hide(self._hidden.get(screen, frozenset()))
        self._outline(self._outlined.get(screen))

    def _list_zone_sets(self) -> None:
        map_, menu = self._context.canvas.scene.map, self._outline_menu
        sets = zone_sets_of(map_) or ({"": "All zones"} if map_.zones else {})
        chosen = self._outlined.get(self._screen)
        menu.clear()
        for name, title in [(None, "Only those of house rules"), *sets.items()]:
            action = menu.addAction(escape_mnemonics(title))
            action.setCheckable(True)
            action.setChecked(name == (chosen if chosen in sets else None))
            action.triggered.connect(lambda *_, name=name: self._outline(name))

    def _outline(self, zone_set: str | None) -> None:
        self._outlined[self._screen] = zone_set
        self._context.canvas.outline_zone_set(zone_set)

    def _read_switches(self) -> None:
        commands = self._context.commands
        self._hide(frozenset(it for it in _SWITCHED if not commands[f"layer.{it}"].isChecked()))

    def _hide(self, layers: frozenset[Layer]) -> None:
        self._hidden[self._screen] = layers
        for layer in _SWITCHED:
            self._context.commands[f"layer.{layer}"].setChecked(layer not in layers)
        self._context.commands.allow("layer.all", bool(layers))
        self._context.canvas.hide_layers(layers)

    def _read_hatching(self) -> None:
        is_on = self._context.commands["view.hatching"].isChecked()
        self._context.profile.settings.setValue("hatching", "on" if is_on else "off")
        self._show_hatching()
        for widget in QApplication.allWidgets():
            widget.update()

    def _show_hatching(self) -> None:
        set_hatching(self._context.commands["view.hatching"].isChecked())
