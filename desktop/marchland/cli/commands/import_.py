import argparse
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from marchland.cli.helpers import require_output_name, save_document
from marchland.files.importers.build_map import build_map
from marchland.files.importers.detect_format import read_source
from marchland.files.importers.feature_groups import group_features
from marchland.files.importers.field_mapping import (
    candidate_fields,
    example_value,
    field_names,
    guess_field_choices,
)
from marchland.files.importers.source import FIELD_CHOICES, ImportSource
from marchland.files.spreadsheet.number_columns import COMMA, POINT
from marchland.problems import MarchlandError, Problem, ProblemsError, one_line
from marchland.system_checks import require_libraries
from marchland.text import did_you_mean, join_words, pluralise, quote_text

HELP = "make a map from GeoJSON, TopoJSON, a shapefile, SVG, a picture or a TripleA map"
_DECIMAL_MARKS = {"point": POINT, "comma": COMMA}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", type=Path, help="a file, a zip or a folder")
    parser.add_argument(
        "-o", "--output", metavar="MAP", type=Path, required=True, help="such as NAME.map.yaml"
    )
    parser.add_argument(
        "--name", metavar="FIELD", help="the field with the names (found by itself)"
    )
    parser.add_argument("--points", metavar="FIELD", help="a field of numbers to make points of")
    parser.add_argument("--zone", metavar="FIELD", help="a field that groups regions into zones")
    parser.add_argument(
        "--decimal-mark",
        choices=_DECIMAL_MARKS,
        help="for points stored as text that does not show it, such as 350.000",
    )


def run(arguments: argparse.Namespace) -> int:
    path, output = arguments.source, arguments.output
    if output.exists() and path.exists() and output.samefile(path):
        arguments.usage_error("MAP must not be the file that is being imported")
    require_output_name(arguments, output, "map")
    source = read_source(path, _decode_picture)
    try:
        given = {option: getattr(arguments, option) for option in FIELD_CHOICES}
        choices = guess_field_choices(source)._replace(
            decimal_mark=_DECIMAL_MARKS.get(arguments.decimal_mark, ""),
            **{option: _field(name, source) for option, name in given.items() if name is not None},
        )
        _require_numbers(choices.points, source)
        scenario, report = build_map(group_features(source, choices), choices)
        map_ = scenario.map
    except MarchlandError as error:
        raise ProblemsError([Problem(str(error), file=str(path))]) from None
    for line in report:
        print(line, file=sys.stderr)
    save_document(map_, output)
    print(one_line(f"Wrote {output} with {pluralise(len(map_.regions), 'region')}"))
    return 0


def _field(wanted: str, source: ImportSource) -> str:
    """Return the field of that name in any letter case. An empty name chooses none."""
    fields = field_names(source)
    if not wanted or wanted in fields:
        return wanted
    if alike := [field for field in fields if field.casefold() == wanted.casefold()]:
        return alike[0]
    known = f"Its fields are {join_words(fields, most=40)}." if fields else "It has no fields."
    raise MarchlandError(
        f"It has no field {quote_text(wanted)}.{did_you_mean(wanted, fields)} {known}"
    )


def _require_numbers(field: str, source: ImportSource) -> None:
    if field and field not in (numeric := candidate_fields(source)["points"]):
        others = (
            f"Numbers are in {join_words(numeric, most=40)}." if numeric else "No field has any."
        )
        raise MarchlandError(
            f"Points need numbers, but {quote_text(field)} holds text such as"
            f" {quote_text(example_value(source, field))}. {others}"
        )


def _decode_picture(data: bytes) -> NDArray[np.uint8]:
    require_libraries("offscreen")
    from marchland.render.layers.background_picture import pixels_of
    from marchland.render.offscreen import start_offscreen

    start_offscreen()
    return pixels_of(data)
