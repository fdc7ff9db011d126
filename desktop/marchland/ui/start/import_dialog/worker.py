"""What the import dialog's worker process runs."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from marchland.files.importers.field_mapping import candidate_fields, example_value, field_numbers
from marchland.files.importers.field_offers import merge_fields, sea_values
from marchland.files.importers.map_importer import ImportChoices, ImportedMap, MapImporter
from marchland.files.importers.source import FieldChoices, ImportSource, SourceLayer
from marchland.files.spreadsheet.number_columns import COMMA, POINT
from marchland.mapping.model import Background
from marchland.problems import MarchlandError, ProblemsError
from marchland.render.layers.background_picture import pixels_of
from marchland.render.offscreen import start_offscreen
from marchland.render.source_picture import encode_source_picture

_DECIMAL_MARKS = {POINT: "Point, as in 1,234.5", COMMA: "Comma, as in 1.234,5"}


class ImportSettings(NamedTuple):
    """What can be chosen for a file, and what holds now.

    `offers` has, for each member of `FieldChoices`, a caption by value. `keeps_art` is None without art.
    """

    layers: list[SourceLayer]
    offers: Mapping[str, Mapping[str, str]]
    fields: FieldChoices
    keeps_art: bool | None


class ImportPreview(NamedTuple):
    """The settings, and the map that they give or the reason why there is none."""

    settings: ImportSettings
    result: ImportedMap | str
    original: Background | None = None


def preview_import(path: Path, choices: ImportChoices) -> ImportPreview:
    importer = _importer(path)
    try:
        source = importer.source(choices)
    except ProblemsError as error:
        # The dialog names the file.
        causes = (f"Line {p.line}: {p.message}" if p.line else p.message for p in error.problems)
        raise MarchlandError("\n".join(causes)) from None
    fields = importer.field_choices(choices)
    keeps_art = importer.keeps_art(choices) if source.art else None
    settings = ImportSettings(source.layers, _offers(source, fields), fields, keeps_art)
    try:
        result = importer.build(choices)
    except MarchlandError as error:
        return ImportPreview(settings, str(error))
    original = None
    with suppress(MarchlandError):
        original = importer.picture(choices, "original") if source.original else None
    return ImportPreview(settings, result, original)


@lru_cache(maxsize=1)
def _importer(path: Path) -> MapImporter:
    start_offscreen()
    return MapImporter(path, pixels_of, encode_source_picture)


def _offers(source: ImportSource, chosen: FieldChoices) -> dict[str, Mapping[str, str]]:
    if not source.features:
        return {}
    fields = candidate_fields(source) | {"merge_by": merge_fields(source)}
    for key, names in fields.items():
        if (name := getattr(chosen, key)) and name not in names:
            names.append(name)
    is_unclear = chosen.points and field_numbers(source.features, chosen.points).ambiguity
    seas = dict.fromkeys(filter(None, [chosen.sea, *sea_values(source)]))
    return {
        **{
            key: {name: f"{name} ({example_value(source, name)})" for name in names}
            for key, names in fields.items()
        },
        "decimal_mark": _DECIMAL_MARKS if is_unclear else {},
        "sea": {pair: pair.replace("=", " is ", 1) for pair in seas},
    }
