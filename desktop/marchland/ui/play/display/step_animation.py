"""Animates a step of a game on the map."""

from collections.abc import Sequence, Set

from marchland.engine.events import Event
from marchland.engine.interface.map_position import Position
from marchland.ui.shell.mode_context import ModeContext


def animate_step(
    context: ModeContext,
    events: Sequence[Event],
    before: Position,
    viewer: str | None,
    unlit: Set[str] = frozenset(),
) -> None:
    """Slide the moves among `events` and flash the regions that changed hands since `before`.

    The canvas must already show the outcome. `unlit` regions do not flash.
    """
    animator, scene = context.animator, context.canvas.scene
    for event in events:
        if event.kind == "move" and event.player and event.is_seen_by(viewer):
            animator.slide(event.regions, scene.player_styles[event.player].colour)
    after = scene.position
    changed = {region for region, _ in before.owners.items() ^ after.owners.items()}
    for region in sorted((changed | (before.pale ^ after.pale)) - unlit):
        player_style = scene.player_styles.get(after.owners.get(region, ""))
        animator.flash([region], player_style.colour if player_style else scene.theme.ink)
