import argparse
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from marchland.cli.helpers import print_error, print_table, require_output_name, save_document
from marchland.files.importers.corrections import Correction
from marchland.files.importers.field_mapping import candidate_fields, example_value, field_names
from marchland.files.importers.map_importer import ImportChoices, ImportedMap, MapImporter
from marchland.files.importers.source import ROLES, ImportSource, Role, SourcePicture
from marchland.files.saving.file_extensions import kind_named_by
from marchland.files.spreadsheet.number_columns import COMMA, POINT
from marchland.problems import MarchlandError, Problem, ProblemsError, one_line
from marchland.system_checks import require_libraries
from marchland.text import did_you_mean, join_words, pluralise, quote_text

HELP = "make a map from a GIS file, an SVG, a picture, or a Domination or TripleA map"
_DECIMAL_MARKS = {"point": POINT, "comma": COMMA}
_FIELD_FLAGS = {
    "name": "the field with the names (found by itself)",
    "points": "a field of numbers to make points of",
    "zone": "a field that groups regions into zones",
    "merge_by": "make one region of the features that have the same value of this field",
}
_CORRECTION_FLAGS = {
    "--merge": ("merge", "make one region of these"),
    "--drop": ("drop", "leave these regions out"),
    "--make-sea": ("sea", "make these regions sea"),
    "--make-land": ("land", "make these regions land"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", type=Path, help="a file, a zip or a folder")
    add("-o", "--output", metavar="MAP", type=Path, help="such as NAME.map.yaml")
    add("--list", action="store_true", help="show its layers and fields, and write nothing")
    add(
        "--layer",
        metavar="NAME[=ROLE]",
        action="append",
        default=[],
        help=f"take only such layers as regions; or give one a role: {', '.join(ROLES)}",
    )
    for choice, text in _FIELD_FLAGS.items():
        add(f"--{choice.replace('_', '-')}", metavar="FIELD", help=text)
    add("--sea", metavar="FIELD=VALUE", help="which features are sea")
    add(
        "--decimal-mark",
        choices=_DECIMAL_MARKS,
        help="for points stored as text that does not show it, such as 350.000",
    )
    for flag, (kind, text) in _CORRECTION_FLAGS.items():
        add(flag, dest=f"to_{kind}", metavar="REGION", nargs="+", action="append", help=text)
    add("--turn-over", action="store_true", help="mirror the map from top to bottom")
    add("--board", action=argparse.BooleanOptionalAction, help="keep its art as the board")


def run(arguments: argparse.Namespace) -> int:
    path, output = arguments.source, arguments.output
    if not arguments.list:
        if not output:
            arguments.usage_error("the following arguments are required: -o/--output")
        if output.exists() and path.exists() and output.samefile(path):
            arguments.usage_error("MAP must not be the file that is being imported")
        kind = "scenario" if kind_named_by(output) == "scenario" else "map"
        require_output_name(arguments, output, kind)
    importer = MapImporter(path, _decode_picture, _encode_picture)
    try:
        choices = _choices(arguments, importer)
        if arguments.list:
            _print_contents(importer.source(choices))
            return 0
        imported = _build(arguments, importer, choices)
    except ProblemsError:
        raise
    except MarchlandError as error:
        raise ProblemsError([Problem(str(error), file=str(path))]) from None
    scenario, report, doubts, _ = imported
    if kind == "scenario" and not scenario.players:
        arguments.usage_error("SOURCE has no players, so give MAP a name that ends in .map.yaml")
    if kind == "map" and scenario.players:
        players = pluralise(len(scenario.players), "player")
        report.append(f"Left out its {players}. A name that ends in .scenario.yaml keeps them.")
    for line in report:
        print(line, file=sys.stderr)
    for doubt in doubts:
        print_error(f"This may not be right. {doubt.finding} {doubt.with_command}".strip())
    save_document(scenario if kind == "scenario" else scenario.map, output)
    print(one_line(f"Wrote {output} with {pluralise(len(scenario.map.regions), 'region')}"))
    return 0


def _choices(arguments: argparse.Namespace, importer: MapImporter) -> ImportChoices:
    choices = ImportChoices(is_turned_over=arguments.turn_over, keeps_art=arguments.board)
    choices = replace(choices, roles=_roles(arguments.layer, importer.source(choices)))
    source = importer.source(choices)
    fields = {
        choice: name and _one_of(name, field_names(source), "field")
        for choice in _FIELD_FLAGS
        if (name := getattr(arguments, choice)) is not None
    }
    if arguments.decimal_mark:
        fields["decimal_mark"] = _DECIMAL_MARKS[arguments.decimal_mark]
    if arguments.sea is not None:
        fields["sea"] = arguments.sea and _sea(arguments.sea, source)
    _require_numbers(fields.get("points", ""), source)
    if arguments.board and not source.art:
        raise MarchlandError("It has no art to keep as the board.")
    return replace(choices, fields=fields)


def _roles(wanted: Sequence[str], source: ImportSource) -> dict[str, Role]:
    """Return the roles that --layer gives. A bare name ousts the layers that were taken as regions."""
    guessed = {layer.name: layer for layer in source.layers}
    ousted: dict[str, Role] = {}
    roles: dict[str, Role] = {}
    for text in wanted:
        name, _, word = text.rpartition("=")
        role = next((role for role in ROLES if role == word.strip().lower()), None)
        if text in guessed or not name or not (role or name in guessed):
            name, role = text, "regions"
            ousted = {it.name: "nothing" for it in source.layers if it.role == "regions"}
        layer = guessed[_one_of(name, guessed, "layer")]
        if role is None or role not in layer.roles:
            raise MarchlandError(
                f"The layer {quote_text(layer.name)} cannot be taken as {quote_text(role or word)}."
                f" Its roles are {join_words(layer.roles)}."
            )
        roles[layer.name] = role
    return ousted | roles


def _sea(wanted: str, source: ImportSource) -> str:
    name, sign, value = wanted.partition("=")
    if not sign:
        raise MarchlandError("--sea needs a field and its value, such as type=ocean.")
    field = _one_of(name.strip(), field_names(source), "field")
    values = dict.fromkeys(feature.fields.get(field, "") for feature in source.features)
    return f"{field}={_one_of(value, values, f'{quote_text(field)} value')}"


def _build(
    arguments: argparse.Namespace, importer: MapImporter, choices: ImportChoices
) -> ImportedMap:
    """Build the map, with the corrections, which name regions as they are without any."""
    imported = importer.build(choices)
    regions = imported.scenario.map.regions
    ids = {region.title: region.id for region in regions}
    corrections = []
    for kind in ("merge", "drop", "sea", "land"):
        for names in getattr(arguments, f"to_{kind}") or ():
            found = [
                it if it in imported.points else ids[_one_of(it, ids, "region")] for it in names
            ]
            if kind == "merge" and len(set(found)) < 2:
                raise MarchlandError("--merge needs two or more regions.")
            corrections.append(Correction(kind, tuple(imported.points[id_] for id_ in found)))
    if not corrections:
        return imported
    return importer.build(replace(choices, corrections=tuple(corrections)))


def _one_of(wanted: str, names: Iterable[str], noun: str) -> str:
    """Return the name that is `wanted` in any letter case, or raise an error that lists them."""
    names = list(names)
    if wanted in names:
        return wanted
    if alike := [name for name in names if name.casefold() == wanted.strip().casefold()]:
        return alike[0]
    known = f"Its {noun}s are {join_words(names, most=40)}." if names else f"It has no {noun}s."
    raise MarchlandError(
        f"It has no {noun} {quote_text(wanted)}.{did_you_mean(wanted, names)} {known}"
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


def _print_contents(source: ImportSource) -> None:
    layers = [[layer.name, layer.role, layer.contents] for layer in source.layers]
    fields = [[field, example_value(source, field)] for field in field_names(source)]
    if layers:
        print_table([["Layer", "Taken as", "Holds"], *layers])
    if fields:
        print(end="\n" if layers else "")
        print_table([["Field", "Example"], *fields])
    if not layers and not fields:
        print("It has no layers or fields.")


def _start_qt() -> None:
    require_libraries("offscreen")
    from marchland.render.offscreen import start_offscreen

    start_offscreen()


def _decode_picture(data: bytes) -> NDArray[np.uint8]:
    _start_qt()
    from marchland.render.layers.background_picture import pixels_of

    return pixels_of(data)


def _encode_picture(picture: SourcePicture, is_mirrored: bool) -> str:
    _start_qt()
    from marchland.render.source_picture import encode_source_picture

    return encode_source_picture(picture, is_mirrored)
