import argparse
from pathlib import Path

from marchland.cli.common import load_and_warn, whole_number
from marchland.files.disk import write_atomically
from marchland.files.storage import save
from marchland.system import require_libraries

HELP = "write a self-contained .yaml file or a .png picture"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "-o", "--output", metavar="OUT", type=Path, required=True, help="its ending picks the kind"
    )
    parser.add_argument(
        "--width",
        type=whole_number(16, 16_000),
        default=1600,
        help="of a picture, in pixels (1600)",
    )


def run(arguments: argparse.Namespace) -> int:
    output: Path = arguments.output
    ending = output.suffix.lower()
    if ending not in (".yaml", ".yml", ".png"):
        arguments.usage_error(f"OUT must end in .yaml or .png, and {output.name!r} does not")
    content = load_and_warn(arguments.file)
    if ending == ".png":
        require_libraries("offscreen")
        from marchland.render.picture import png_of, start_offscreen

        start_offscreen()
        write_atomically(output, png_of(content, arguments.width))
    else:
        save(content, output)
    print(f"Wrote {output}")
    return 0
