"""Threats: what each enemy can reach next turn, and the chance that a region falls."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

import msgspec
import shapely
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from marchland.engine.client import PlayerClient
from marchland.engine.interface.map_position import Badge
from marchland.engine.interface.rules import Rules
from marchland.engine.interface.threats import Threat
from marchland.geometry.shapes import Shape
from marchland.render.scene import Scene
from marchland.render.styles.player_style import player_styles_of
from marchland.text import join_words, percent
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.widget import Canvas
from marchland.ui.shell.key_names import shortcut_name
from marchland.ui.widgets.emblems import emblem
from marchland.ui.widgets.factories import button, column, label, replace_widgets, row, tooltip

# Only so many threats get an arrow, the gravest first.
_MOST_ARROWS = 6
# More enemies than this are shown by their marks alone, to keep the card small.
_MOST_NAMED = 3
_MARGIN, _WIDEST_NAME = 10, 90


def chance_text(threat: Threat) -> str:
    return percent(Fraction(round(threat.chance or 0, 9)))


def how_often(threat: Threat) -> str:
    chance = chance_text(threat)
    return "for certain" if chance == "100%" else f"{chance} of the time"


def has_threats(client: PlayerClient) -> bool:
    """Return whether the game can tell a player's threats."""
    return type(client.rules).threats is not Rules.threats


class ThreatView(QFrame):
    """Marks the threats on the map, where it floats with a button to show each enemy's reach."""

    # Another enemy was chosen, so the scene must be made again.
    changed = Signal()

    def __init__(self, client: PlayerClient, canvas: Canvas, command: QAction) -> None:
        super().__init__(canvas)
        self.setObjectName("card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._client, self._canvas, self._command = client, canvas, command
        # The enemy that is shown alone, or "" for all.
        self._enemy = ""
        self._threats: Sequence[Threat] = ()
        # The gravest threat to each region of the player's.
        self._worst: dict[str, Threat] = {}
        self._in_reach: set[str] = set()
        self._outline: Shape | None = None
        self._chips, self._caption = row(spacing=4), label(role="muted")
        self.setLayout(column(row(self._chips, None), self._caption, spacing=3, margin=7))
        canvas.tool_changed.connect(self.hide)
        canvas.resized.connect(self._place)
        self.hide()

    def make_switch(self) -> QPushButton:
        """Return the button that turns the threats on and off."""
        switch = button("Threats", self._command.trigger, "chip")
        switch.setCheckable(True)
        switch.setChecked(self._command.isChecked())
        switch.setToolTip(f"What each enemy can reach next turn ({shortcut_name('game.threats')})")
        self._command.toggled.connect(switch.setChecked)
        return switch

    def showEvent(self, event: QShowEvent) -> None:
        if self._paint not in self._canvas.marks:
            self._canvas.marks.append(self._paint)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._paint in self._canvas.marks:
            self._canvas.marks.remove(self._paint)

    def decorate_scene(self, scene: Scene) -> Scene:
        """Work the threats out, and return the scene with their badges and notes.

        They are shown while they are switched on and a person is to act.
        """
        client = self._client
        is_on = self._command.isChecked() and has_threats(client) and not client.result
        if not (is_on and client.player):
            self.hide()
            return scene
        self._show_threats(client.rules.threats(client.view, client.player))
        badges, others = dict(scene.position.badges), scene.rule_marks.notes
        for region, threat in self._worst.items():
            text = chance_text(threat).replace("over ", "").replace("under ", "")
            badges[region] = (Badge(f"▼{text}", tone="bad"), *badges.get(region, ()))

        def notes(region: str) -> list[str]:
            return [*self._notes(region), *(others(region) if others else ())]

        return replace(
            scene,
            position=msgspec.structs.replace(scene.position, badges=badges),
            rule_marks=replace(scene.rule_marks, notes=notes),
        )

    def _show_threats(self, threats: Sequence[Threat]) -> None:
        scenario, enemies = self._client.scenario, list(dict.fromkeys(it.enemy for it in threats))
        if self._enemy not in enemies:
            self._enemy = ""
        self._threats = [it for it in threats if self._enemy in ("", it.enemy)]
        gravest_last = sorted(self._threats, key=lambda it: it.chance or 0)
        self._worst = {it.region: it for it in gravest_last if it.chance}
        self._in_reach = {region for it in self._threats for region in (it.region, *it.origins)}
        shapes = [scenario.map.by_id[region].shape for region in self._in_reach]
        self._outline = shapely.union_all(shapes) if self._enemy else None
        chips = [
            self._chip(it, has_room=len(enemies) <= _MOST_NAMED) for it in ("", *enemies) if enemies
        ]
        replace_widgets(self._chips, chips)
        if not enemies:
            caption = "No enemy can reach anything on its next turn."
        elif self._enemy:
            caption = f"What {scenario.by_id[self._enemy].title[:30]} can reach on its next turn."
        elif self._worst:
            caption = "▼ is the chance that a region falls. Point at it to see how."
        else:
            caption = "Nothing of yours can fall."
        self._caption.setText(caption)
        self.show()
        self._place()

    def _place(self) -> None:
        self.adjustSize()
        self.move(self._canvas.width() - self.width() - _MARGIN, _MARGIN)

    def _chip(self, enemy: str, *, has_room: bool) -> QWidget:
        scenario = self._client.scenario
        name = scenario.by_id[enemy].title if enemy else "All"
        chip = button(name, partial(self._choose, enemy), "chip")
        chip.setCheckable(True)
        chip.setChecked(enemy == self._enemy)
        if enemy:
            text = chip.fontMetrics().elidedText(
                chip.text(), Qt.TextElideMode.ElideRight, _WIDEST_NAME
            )
            chip.setText(text if has_room else "")
            chip.setAccessibleName(name)
            chip.setIcon(emblem(player_styles_of(scenario.players)[enemy]))
            chip.setToolTip(tooltip(f"Show all that {name} can reach"))
        return chip

    def _choose(self, enemy: str) -> None:
        self._enemy = "" if enemy == self._enemy else enemy
        self.changed.emit()

    def _notes(self, region: str) -> list[str]:
        """Return a sentence on each threat to a region, the gravest first."""
        scenario, lines, reaching = self._client.scenario, [], []
        here = (threat for threat in self._threats if threat.region == region)
        loss = "Your ships are all sunk by" if scenario.map.by_id[region].is_water else "Falls to"
        for threat in sorted(here, key=lambda it: -(it.chance or 0)):
            name = scenario.by_id[threat.enemy].title
            if threat.chance:
                lines.append(f"{loss} {name} {how_often(threat)}: {threat.means}.")
            elif threat.means:
                lines.append(f"{name} can attack, but not win outright: {threat.means}.")
            else:
                reaching.append(name)
        return [*lines, f"{join_words(reaching)} can reach it next turn."] if reaching else lines

    def _paint(self, overlay: Overlay) -> None:
        """Fade what a chosen enemy cannot reach, and draw the gravest threats as arrows."""
        styles, theme = overlay.scene.player_styles, overlay.theme
        if self._outline is not None:
            beyond = overlay.scene.map.by_id.keys() - self._in_reach
            overlay.regions(beyond, theme.halo, 0.6)
            overlay.shape(self._outline, styles[self._enemy].colour, 0, 3)
        for threat in sorted(self._worst.values(), key=lambda it: it.chance or 0)[-_MOST_ARROWS:]:
            overlay.arrow([threat.origins[0], threat.region], styles[threat.enemy].colour)
