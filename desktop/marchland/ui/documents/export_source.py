"""What an export starts from: the position, part, layers and colouring on screen."""

from marchland.engine.game import Game
from marchland.files.formats import Content
from marchland.render.export.options import DrawingOptions
from marchland.render.styles.colour_modes import OWNER
from marchland.ui.shell.workspace import Workspace

# A view with this share of the map's width and height counts as the whole map.
_WHOLE = 0.97


def content_on_screen(workspace: Workspace) -> Content:
    """Return the packet, the game as it stands or stood, or else the document.

    Never the canvas's scene, which may show what only one player knows.
    """
    timeline, session = workspace.review.timeline, workspace.play.session
    if timeline and workspace.mode is workspace.review:
        return timeline.snapshot()
    if workspace.packet:
        return workspace.packet
    if session and workspace.is_showing_game:
        return session.game.without_later_steps()
    lobby = workspace.play.scenario if workspace.mode is workspace.play else None
    return lobby or workspace.document.content


def game_on_screen(workspace: Workspace) -> Game | None:
    """Return the game that is being played or looked back on, with all its history."""
    timeline, session = workspace.review.timeline, workspace.play.session
    if timeline and workspace.mode is workspace.review:
        return timeline.game
    return session.game.frozen_copy() if session and workspace.is_showing_game else None


def drawing_on_screen(workspace: Workspace) -> DrawingOptions:
    editor, scene, crop = workspace.editor, workspace.canvas.scene, None
    if whole := scene.map.bounds:
        seen = workspace.canvas.viewport.bounds()
        width = min(seen[2], whole[2]) - max(seen[0], whole[0])
        width = seen[2] - seen[0] if scene.map.wrap else width
        height = min(seen[3], whole[3]) - max(seen[1], whole[1])
        if 0 < min(width / (whole[2] - whole[0]), height / (whole[3] - whole[1])) < _WHOLE:
            crop = seen
    colours = editor.colour_by_panel.choice.currentData() if workspace.mode is editor else OWNER
    return DrawingOptions(colours, hidden=scene.hidden, crop=crop, is_hatched=scene.is_hatched)
