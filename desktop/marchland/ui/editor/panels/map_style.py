"""The part of the Regions tab that chooses the map's style and overrides its values."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QImage, QPixmap, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QColorDialog,
    QGridLayout,
    QScrollArea,
    QToolButton,
    QWidget,
)

from marchland.mapping.model import Map
from marchland.mapping.style import STYLE_NAMES, MapStyle, StyleName
from marchland.render.styles.map_look import look_of
from marchland.render.styles.theme import LIGHT
from marchland.render.viewport import Viewport
from marchland.ui.documents.document import Document
from marchland.ui.editor.panels.style_thumbnails import (
    THUMBNAIL_SIZE,
    draw_style_thumbnails,
    thumbnail_part,
    with_style,
)
from marchland.ui.idle_tasks import IdleTaskQueue
from marchland.ui.tasks import Task
from marchland.ui.user_profile import SHIPPED_PREVIEWS
from marchland.ui.widgets.factories import STRETCH, button, column, framed, label, row
from marchland.ui.widgets.inputs import slider
from marchland.ui.widgets.segmented_control import Segmented

_SWATCH = QSize(34, 18)
_COLOURS = ("land", "sea", "border", "river", "text")
_SIZE_STEPS = 10
# How long editing must pause before the thumbnails are drawn again.
_REDRAW_DELAY_MS = 600


class MapStylePanel(QWidget):
    """Thumbnails of the styles, and folded away under them colours, lettering and frame."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.styles = {name: _picture_button(name, THUMBNAIL_SIZE) for name in STYLE_NAMES}
        thumbnails = QGridLayout()
        thumbnails.setSpacing(4)
        for number, (name, thumbnail) in enumerate(self.styles.items()):
            thumbnail.setCheckable(True)
            thumbnail.clicked.connect(lambda _=False, name=name: self._choose(name))
            thumbnails.addWidget(thumbnail, *divmod(number, 2))
        self.colours = {name: _picture_button(name, _SWATCH) for name in _COLOURS}
        for part, swatch in self.colours.items():
            swatch.setAccessibleName(f"{part.capitalize()} colour")
            swatch.clicked.connect(lambda _=False, part=part: self._pick_colour(part))
        self.typeface = Segmented({"sans": "Sans", "serif": "Serif"})
        self.typeface.chosen.connect(lambda name: self._set("Change typeface", typeface=name))
        self.label_size = slider("Label size", round(0.6 * _SIZE_STEPS), 2 * _SIZE_STEPS)
        self.label_size.valueChanged.connect(
            lambda value: self._set("Change label size", "size", label_size=value / _SIZE_STEPS)
        )
        self._size_caption = label(role="muted")
        self.frame = QCheckBox("Frame")
        self.frame.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.frame.clicked.connect(lambda is_on: self._set("Change frame", frame=is_on))
        self.reset = button("Reset", self._reset)
        self._details = framed(
            column(
                row(*self.colours.values(), spacing=0),
                row(label("Typeface"), STRETCH, self.typeface),
                row(label("Label size"), STRETCH, self._size_caption, self.label_size),
                row(self.frame, STRETCH, self.reset),
            )
        )
        self._details.hide()
        self.unfold = button("Colours, lettering and frame…", self.show_details)
        self.setLayout(column(label("Style", "heading"), thumbnails, self.unfold, self._details))
        self.preparing, self.drawing = Task(self), IdleTaskQueue(delay_ms=0)
        self.preparing.succeeded.connect(self._draw_part)
        drawing = self.drawing
        self.destroyed.connect(lambda: drawing.drop(None))
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_DELAY_MS)
        self._redraw.timeout.connect(self.draw_thumbnails)
        self._drawn: Map | None = None
        self._show_samples()
        document.changed.connect(self._refresh)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._redraw.start()

    def draw_thumbnails(self) -> None:
        """Start to draw the map in each style, if it has changed and the thumbnails are in sight."""
        map_ = self._document.map
        if not self.isVisible() or map_ is self._drawn:
            return
        self._drawn = map_
        self.drawing.drop(None)
        if map_.regions:
            self.preparing.restart(thumbnail_part, map_)
        else:
            self.preparing.cancel()
            self._show_samples()

    def _draw_part(self, part: tuple[Map, Viewport]) -> None:
        self.drawing.add(None, draw_style_thumbnails(*part, self._show_thumbnail))

    def _show_samples(self) -> None:
        for name in STYLE_NAMES:
            self._show_thumbnail(name, QImage(str(SHIPPED_PREVIEWS / f"style-{name}.png")))

    def _show_thumbnail(self, name: StyleName, image: QImage) -> None:
        self.styles[name].setIcon(QIcon(QPixmap.fromImage(image)))

    def show_details(self) -> None:
        self._details.show()
        self.unfold.hide()
        # The layout has made room for them only after this event.
        QTimer.singleShot(0, self, self._scroll_to_details)

    def _scroll_to_details(self) -> None:
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            area.ensureWidgetVisible(self._details)

    def _colours(self) -> dict[str, str]:
        look = look_of(self._document.map, LIGHT)
        theme = look.theme
        values = theme.land, theme.sea, theme.land_border, look.river, theme.ink
        return dict(zip(_COLOURS, values, strict=True))

    def _refresh(self) -> None:
        self._redraw.start()
        style, look = self._document.map.style, look_of(self._document.map, LIGHT)
        for name, thumbnail in self.styles.items():
            thumbnail.setChecked(name == look.base)
        for part, colour in self._colours().items():
            pixmap = QPixmap(_SWATCH)
            pixmap.fill(QColor(colour))
            self.colours[part].setIcon(pixmap)
        self.typeface.show_choice(look.typeface)
        with QSignalBlocker(self.label_size):
            self.label_size.setValue(round(look.label_size * _SIZE_STEPS))
        self._size_caption.setText(f"{look.label_size:.0%}")
        self.frame.setChecked(look.has_frame)
        self.reset.setEnabled(style != MapStyle(base=style.base, extra=style.extra))

    def _choose(self, base: StyleName) -> None:
        if base != look_of(self._document.map, LIGHT).base:
            self._document.change(
                "Change style", lambda it: replace(it, map=with_style(it.map, base))
            )
        self._refresh()

    def _pick_colour(self, part: str) -> None:
        before = QColor(self._colours()[part])
        colour = QColorDialog.getColor(before, self, f"{part.capitalize()} colour")
        if colour.isValid() and colour != before:
            self._set(f"Change {part} colour", **{f"{part}_colour": colour.name()})

    def _reset(self) -> None:
        style = self._document.map.style
        self._change("Reset style", MapStyle(base=style.base, extra=style.extra))

    def _set(self, name: str, merge_key: str | None = None, **values: Any) -> None:
        self._change(name, replace(self._document.map.style, **values), merge_key)

    def _change(self, name: str, style: MapStyle, merge_key: str | None = None) -> None:
        self._document.change(
            name, lambda it: replace(it, map=replace(it.map, style=style)), merge_key
        )


def _picture_button(name: str, size: QSize) -> QToolButton:
    widget = QToolButton()
    widget.setText(name.capitalize())
    widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    widget.setIconSize(size)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget
