"""Drawing without a window: starts Qt offscreen, makes a file's scene, and draws its thumbnail."""

import sys
from collections.abc import Iterator

from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.house_rules.status import HouseRuleStatus
from marchland.engine.interface.house_rules import HouseRuleSupport
from marchland.files.formats import Content, house_rule_host_of, position_of, scenario_of
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.scene import Scene, game_scene
from marchland.render.styles.theme import LIGHT, Theme
from marchland.render.viewport import Viewport
from marchland.rulesets import rulesets


def qt_platform_for_drawing(platform: str = sys.platform) -> str:
    """Return the Qt plugin to use. On Windows the offscreen one lacks fonts for other scripts."""
    return "windows" if platform == "win32" else "offscreen"


def start_offscreen() -> None:
    """Start Qt for drawing with no window, unless it runs already."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["marchland", "-platform", qt_platform_for_drawing()])


def scene_of(content: Content, theme: Theme) -> Scene:
    scenario, position = scenario_of(content), position_of(content)
    support = rulesets()[scenario.ruleset].house_rules if scenario.ruleset else HouseRuleSupport()
    referee = HouseRuleReferee(scenario, support)
    status = HouseRuleStatus(referee, house_rule_host_of(content), position.owners)
    return game_scene(status, position, theme)


def blank_image(viewport: Viewport, density: float, colour: str | QColor) -> QImage:
    width, height = round(viewport.width * density), round(viewport.height * density)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(density)
    image.fill(QColor(colour))
    return image


def draw_thumbnail(image: QImage, content: Content) -> Iterator[None]:
    """Draw the map without labels, cropped to fill the picture unless that would lose much of it.

    It yields every millisecond or so.
    """
    width, height = image.width(), image.height()
    scene, viewport = scene_of(content, LIGHT), Viewport(width, height)
    image.fill(QColor(scene.theme.backdrop))
    if bounds := scene.map.bounds:
        viewport = viewport.fitted(bounds)
        cover = (
            max(width / (bounds[2] - bounds[0]), height / (bounds[3] - bounds[1])) / viewport.scale
        )
        viewport = viewport.zoomed(cover if cover < 1.4 else 0.94, viewport.middle)
        with QPainter(image) as painter:
            yield from BaseLayer(scene).paint_in_steps(painter, viewport)
