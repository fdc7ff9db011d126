import argparse
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec

from marchland.cli.helpers import (
    load_and_warn,
    require_output_name,
    save_document,
    whole_number,
    write_output,
)
from marchland.engine.game import Game
from marchland.engine.interface.mail import Packet
from marchland.engine.timeline import Timeline
from marchland.files.data_export import DATA_EXPORTS
from marchland.files.formats import Content, kind_of, map_alone, scenario_of
from marchland.files.saving.file_extensions import kind_named_by
from marchland.geometry.shapes import Bounds
from marchland.mapping.model import Map
from marchland.mapping.style import LAYERS, STYLE_NAMES, MapStyle
from marchland.problems import MarchlandError
from marchland.system_checks import require_libraries
from marchland.text import join_words

HELP = (
    "write a self-contained .yaml file, a .png, .svg or .pdf drawing, .csv or .geojson data, "
    "or a game's story as .html or .gif"
)
_STORIES = ("html", "gif")
_DRAWINGS = ("png", "svg", "pdf", *_STORIES)
_DRAWING_FLAGS = ("style", "hide", "label_size", "hatch", "monochrome", "crop", "box")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE")
    add("-o", "--output", metavar="OUT", type=Path, required=True, help="its ending picks the kind")
    add("--width", type=whole_number(16, 32_000), default=1600, help="of a PNG, in pixels (1600)")
    add(
        "--paper",
        type=str.lower,
        choices=("a4", "a3", "letter"),
        default="a4",
        help="of a PDF (a4)",
    )
    add(
        "--across",
        type=whole_number(1, 12),
        default=0,
        help="sheets side by side in a PDF poster (1), or in the board of --print-and-play",
    )
    add("--print-and-play", action="store_true", help="a PDF of the board, counters and rules")
    add("--round", metavar="N", type=whole_number(0, 10**9), help="a game at the start of round N")
    add("--style", metavar="NAME", type=str.lower, choices=STYLE_NAMES, help=", ".join(STYLE_NAMES))
    add(
        "--hide",
        metavar="LAYER,...",
        type=_layers,
        action="extend",
        default=[],
        help=", ".join(LAYERS),
    )
    add("--label-size", metavar="FACTOR", type=_label_size, help="from 0.6 to 2 (the map's own)")
    add("--hatch", action="store_true", help="give each player's land a pattern too")
    add("--monochrome", action="store_true", help="shades of grey, with hatching")
    crop = parser.add_mutually_exclusive_group().add_argument
    crop(
        "--crop", metavar="PLACE,...", type=_words, help="draw the part with these regions or zones"
    )
    crop(
        "--box",
        metavar=("LEFT", "TOP", "RIGHT", "BOTTOM"),
        nargs=4,
        type=float,
        help="draw this part, in map units",
    )
    add(
        "--colour-by",
        metavar="WHAT",
        default="owner",
        help="in a drawing: owner, zone, a zone set, terrain, points or a named number (owner)",
    )


def _words(text: str) -> list[str]:
    return [word for part in text.split(",") if (word := part.strip())]


def _layers(text: str) -> list[str]:
    layers = _words(text.lower())
    if unknown := [layer for layer in layers if layer not in LAYERS]:
        known = join_words(list(LAYERS))
        raise argparse.ArgumentTypeError(f"there is no layer {unknown[0]!r}; there are {known}")
    return layers


def _label_size(text: str) -> float:
    try:
        return msgspec.convert({"label_size": float(text)}, MapStyle).label_size
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0.6 to 2") from None


def run(arguments: argparse.Namespace) -> int:
    output: Path = arguments.output
    ending, known = output.suffix.lower()[1:], ("yaml", *_DRAWINGS, *DATA_EXPORTS)
    if ending not in (*known, "yml"):
        endings = join_words([f".{each}" for each in known], "or")
        arguments.usage_error(f"OUT must end in {endings}, and {output.name!r} does not")
    if arguments.print_and_play and ending != "pdf":
        arguments.usage_error("--print-and-play writes a PDF, so OUT must end in .pdf")
    if arguments.round is not None and (arguments.print_and_play or ending in ("yaml", "yml")):
        arguments.usage_error("--round is for drawings and data, not for .yaml or --print-and-play")
    for flag in _DRAWING_FLAGS if ending not in _DRAWINGS else ():
        if getattr(arguments, flag):
            arguments.usage_error(
                f"--{flag.replace('_', '-')} is for a drawing or a story, not for data"
            )
    if ending in _STORIES and arguments.colour_by.casefold() != "owner":
        arguments.usage_error(
            "a story is coloured by owner, so --colour-by is not for .html or .gif"
        )
    with ThreadPoolExecutor(1) as helper:
        libraries = helper.submit(require_libraries, "offscreen") if ending in _DRAWINGS else None
        content = load_and_warn(arguments.file)
    if ending in _STORIES and not isinstance(content, Game):
        advice = " Only its host has the game’s history." * isinstance(content, Packet)
        raise MarchlandError(
            f"A .{ending} file tells the story of a saved game, "
            f"and this is a {kind_of(content)}.{advice}"
        )
    if arguments.round is not None:
        if not isinstance(content, Game):
            raise MarchlandError(f"--round needs a saved game, and this is a {kind_of(content)}.")
        timeline = Timeline(content)
        timeline.seek_round(arguments.round)
        content = timeline.branch(0) if ending in _STORIES else timeline.snapshot()
    if libraries:
        libraries.result()
        write_output(output, _drawing(arguments, content, ending))
    elif ending in DATA_EXPORTS:
        write_output(output, DATA_EXPORTS[ending](content))
    else:
        content = _part_named_by(output, content)
        require_output_name(arguments, output, kind_of(content))
        save_document(content, output)
    print(f"Wrote {output}")
    return 0


def _drawing(arguments: argparse.Namespace, content: Content, ending: str) -> bytes:
    from marchland.render.export.formats import ExportFormat, export_picture
    from marchland.render.export.options import DrawingOptions
    from marchland.render.styles.colour_modes import ZONE, colour_modes

    map_ = scenario_of(content).map
    ways = {text.casefold(): key for key, text in colour_modes(map_).items()}
    ways.setdefault("zone", ZONE)
    if (way := arguments.colour_by.casefold()) not in ways:
        arguments.usage_error(f"this map can be coloured by {join_words(list(ways), 'or')}")
    options = DrawingOptions(
        colours=ways[way],
        style=arguments.style,
        label_size=arguments.label_size,
        hidden=frozenset(arguments.hide),
        crop=_crop(arguments, map_),
        is_hatched=arguments.hatch,
        is_monochrome=arguments.monochrome,
    )
    paper, across, is_set = arguments.paper, arguments.across, arguments.print_and_play
    format_ = ExportFormat(ending, arguments.width, paper, across, is_set, options)
    return export_picture(content, format_)


def _crop(arguments: argparse.Namespace, map_: Map) -> Bounds | None:
    from marchland.render.export.options import crop_around

    if arguments.box:
        left, top, right, bottom = arguments.box
        if not (left < right and top < bottom and all(map(math.isfinite, arguments.box))):
            arguments.usage_error("--box needs LEFT less than RIGHT, and TOP less than BOTTOM")
        return left, top, right, bottom
    regions: list[str] = []
    for place in arguments.crop or ():
        word = place.casefold()
        zones = {it.id for it in map_.zones if word in (it.id.casefold(), it.title.casefold())}
        found = [
            it.id
            for it in map_.regions
            if word in (it.id.casefold(), it.title.casefold()) or zones.intersection(it.zones)
        ]
        if not found:
            arguments.usage_error(f"--crop: the map has no region or zone {place!r}")
        regions += found
    return crop_around(map_, regions) if regions else None


def _part_named_by(output: Path, content: Content) -> Content:
    """Return the map or scenario inside `content` if the output's name asks for that."""
    kind = kind_named_by(output)
    # A game holds secrets, so even a bare `scenario.yaml` is taken at its word.
    if kind == "yaml" and isinstance(content, Game):
        kind = output.stem.lower()
    if kind == "scenario" and isinstance(content, Game):
        return content.scenario
    return map_alone(content) if kind == "map" else content
