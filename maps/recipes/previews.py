"""Draws the start screen's pictures of the shipped files and generated maps, and the styles' thumbnails."""

from msgspec.structs import replace
from PySide6.QtGui import QImage, QPainter

from marchland.engine.scenario import Scenario
from marchland.files.formats import scenario_of
from marchland.files.shipped_files import shipped_files
from marchland.files.storage import load
from marchland.mapping.style import STYLE_NAMES, StyleName
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.offscreen import blank_image, scene_of, start_offscreen
from marchland.render.styles.theme import LIGHT
from marchland.render.viewport import Viewport
from marchland.ui.editor.panels.style_thumbnails import THUMBNAIL_SIZE, with_style
from marchland.ui.start.generator_dialog import GENERATORS
from marchland.ui.start.thumbnails import preview_of
from marchland.ui.user_profile import SHIPPED_PREVIEWS


def style_thumbnail(europe: Scenario, style: StyleName) -> QImage:
    """Draw the lands around the North Sea, at twice the size at which they are shown."""
    scene = scene_of(replace(europe, map=with_style(europe.map, style)), LIGHT)
    left, _, right, _ = scene.map.bounds or (0, 0, 1, 1)
    viewport = Viewport(
        2 * THUMBNAIL_SIZE.width(), 2 * THUMBNAIL_SIZE.height(), 640 / (right - left)
    )
    viewport = viewport.centred_on(scene.map.by_id["north-sea"].anchor.point)
    image = blank_image(viewport, 1, scene.theme.backdrop)
    with QPainter(image) as painter:
        BaseLayer(scene).paint(painter, viewport)
    return image.convertToFormat(QImage.Format.Format_RGB888)


if __name__ == "__main__":
    start_offscreen()
    contents = {name: load(path).content for name, path in shipped_files().items()}
    for name, (_, make, fields) in GENERATORS.items():
        contents[name] = make(*(usual for _, usual, _ in fields.values()))
    SHIPPED_PREVIEWS.mkdir(exist_ok=True)
    for name, content in contents.items():
        image = preview_of(content).image.convertToFormat(QImage.Format.Format_RGB888)
        image.save(str(SHIPPED_PREVIEWS / f"{name}.png"), quality=0)
    for style in STYLE_NAMES:
        image = style_thumbnail(scenario_of(contents["sc-europe"]), style)
        image.save(str(SHIPPED_PREVIEWS / f"style-{style}.png"), quality=0)
