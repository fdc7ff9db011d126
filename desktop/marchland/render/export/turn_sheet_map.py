"""The pictures of the map in a turn sheet's workbook."""

from PySide6.QtGui import QImage, QPainter

from marchland.engine.interface.mail import Packet
from marchland.engine.interface.turn_sheet_form import MapPicture
from marchland.render.export.options import DrawingOptions, crop_around
from marchland.render.export.page import ExportPage, aspect_of, natural_width
from marchland.render.export.png_encoder import png_bytes
from marchland.render.offscreen import start_offscreen

# In pixels. A close-up is as wide as a laptop shows of a spreadsheet.
_CLOSE_UP, _WIDEST = 1200, 2600


def turn_sheet_map(packet: Packet, picture: MapPicture) -> bytes:
    """Return a PNG file of the map as the packet shows it. Sites make way for names and railways."""
    start_offscreen()
    crop = crop_around(packet.setting.map, picture.regions) if picture.regions else None
    options = DrawingOptions(
        style="plain", hidden=frozenset({"sites"}), crop=crop, numbers=picture.numbers
    )
    width = max(_CLOSE_UP, min(_WIDEST, natural_width(packet, options)))
    # A tall part of the map stands in the middle of a square.
    page = ExportPage(packet, width, options, round(width / max(1, aspect_of(packet, options))))
    image = QImage(page.width, page.height, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        page.paint(painter)
    return png_bytes(image)
