"""Animates a step of a game on the map."""

from marchland.engine.game import Step
from marchland.engine.position import Position
from marchland.ui.stage import Stage


def animate(stage: Stage, step: Step, before: Position, viewer: str | None) -> None:
    """Slide the moves of `step` and flash the regions that changed hands since `before`.

    The canvas must already show the outcome.
    """
    animator, scene = stage.animator, stage.canvas.scene
    for event in step.events:
        if event.kind == "move" and event.player and event.is_seen_by(viewer):
            animator.slide(event.regions, scene.liveries[event.player].colour)
    after = scene.position
    changed = {region for region, _ in before.owners.items() ^ after.owners.items()}
    for region in sorted(changed | (before.pale ^ after.pale)):
        livery = scene.liveries.get(after.owners.get(region, ""))
        animator.flash([region], livery.colour if livery else scene.theme.ink)
