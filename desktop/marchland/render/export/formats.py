"""Chooses the picture exporter by the file's ending."""

from typing import NamedTuple

from marchland.files.formats import Content
from marchland.render.export.png import png_of
from marchland.render.offscreen import start_offscreen
from marchland.render.styles.colour_modes import OWNER


class ExportFormat(NamedTuple):
    """The options of an export. `ending` is png, svg or pdf; `width` is for PNG, the next two for PDF."""

    ending: str
    width: int = 1600
    paper: str = "a4"
    across: int = 1
    colours: str = OWNER


def export_picture(content: Content, format_: ExportFormat) -> bytes:
    start_offscreen()
    if format_.ending == "png":
        return png_of(content, format_.width, format_.colours)
    from marchland.render.export.pdf import pdf_of
    from marchland.render.export.svg import svg_of

    return (
        svg_of(content, format_.colours)
        if format_.ending == "svg"
        else pdf_of(content, format_.paper, format_.across, format_.colours)
    )
