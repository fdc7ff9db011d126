import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from marchland.cli.helpers import (
    load_and_warn,
    require_output_name,
    save_document,
    whole_number,
    write_output,
)
from marchland.engine.game import Game
from marchland.files.data_export import DATA_EXPORTS
from marchland.files.formats import Content, kind_of, map_alone, scenario_of
from marchland.files.saving.file_endings import kind_named_by
from marchland.system_checks import require_libraries
from marchland.text import join_words

HELP = "write a self-contained .yaml file, a .png, .svg or .pdf drawing, or .csv or .geojson data"
_DRAWINGS = ("png", "svg", "pdf")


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
        default=1,
        help="sheets side by side in a PDF poster (1)",
    )
    add(
        "--colour-by",
        metavar="WHAT",
        default="owner",
        help="in a drawing: owner, zone, terrain, points or a named number (owner)",
    )


def run(arguments: argparse.Namespace) -> int:
    output: Path = arguments.output
    ending, known = output.suffix.lower()[1:], ("yaml", *_DRAWINGS, *DATA_EXPORTS)
    if ending not in (*known, "yml"):
        endings = join_words([f".{each}" for each in known], "or")
        arguments.usage_error(f"OUT must end in {endings}, and {output.name!r} does not")
    with ThreadPoolExecutor(1) as helper:
        libraries = helper.submit(require_libraries, "offscreen") if ending in _DRAWINGS else None
        content = load_and_warn(arguments.file)
    if libraries:
        libraries.result()
        from marchland.render.export.formats import ExportFormat, export_picture
        from marchland.render.styles.colour_modes import colour_modes

        ways = {
            text.casefold(): key for key, text in colour_modes(scenario_of(content).map).items()
        }
        if (way := arguments.colour_by.casefold()) not in ways:
            arguments.usage_error(f"this map can be coloured by {join_words(list(ways), 'or')}")
        format_ = ExportFormat(
            ending, arguments.width, arguments.paper, arguments.across, ways[way]
        )
        write_output(output, export_picture(content, format_))
    elif ending in DATA_EXPORTS:
        write_output(output, DATA_EXPORTS[ending](content))
    else:
        content = _part_named_by(output, content)
        require_output_name(arguments, output, kind_of(content))
        save_document(content, output)
    print(f"Wrote {output}")
    return 0


def _part_named_by(output: Path, content: Content) -> Content:
    """Return the map or scenario inside `content` if the output's name asks for that."""
    kind = kind_named_by(output)
    # A game holds secrets, so even a bare `scenario.yaml` is taken at its word.
    if kind == "yaml" and isinstance(content, Game):
        kind = output.stem.lower()
    if kind == "scenario" and isinstance(content, Game):
        return content.scenario
    return map_alone(content) if kind == "map" else content
