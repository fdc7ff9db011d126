"""Chooses the picture exporter by the file's ending."""

from typing import NamedTuple

from marchland.engine.game import Game
from marchland.files.formats import Content, scenario_of
from marchland.render.export.options import DEFAULT_DRAWING, DrawingOptions
from marchland.render.export.png import png_of
from marchland.render.offscreen import start_offscreen

# These tell the whole of a game, and need its history.
STORY_ENDINGS = ("html", "gif")


class ExportFormat(NamedTuple):
    """The options of an export. `width` is for PNG, and the next three for PDF.

    With 0 `across` a drawing takes one sheet, and a board to play on as many as its counters need.
    """

    ending: str
    width: int = 1600
    paper: str = "a4"
    across: int = 0
    is_print_and_play: bool = False
    drawing: DrawingOptions = DEFAULT_DRAWING


def export_picture(content: Content, format_: ExportFormat) -> bytes:
    start_offscreen()
    paper, across, options = format_.paper, format_.across, format_.drawing
    if format_.ending == "png":
        return png_of(content, format_.width, options)
    if format_.ending in STORY_ENDINGS:
        from marchland.render.export.story.gif import gif_of
        from marchland.render.export.story.web_page import web_page_of

        assert isinstance(content, Game)
        return (gif_of if format_.ending == "gif" else web_page_of)(content, options)
    from marchland.render.export.pdf import pdf_of
    from marchland.render.export.poster import Poster
    from marchland.render.export.print_and_play.game_set import game_set_of
    from marchland.render.export.svg import svg_of

    if format_.ending == "svg":
        return svg_of(content, options)
    pages = (
        game_set_of(content, paper, across, options).pages
        if format_.is_print_and_play
        else Poster(content, paper, across or 1, options).pages()
    )
    return pdf_of(pages, scenario_of(content).title, is_monochrome=options.is_monochrome)
