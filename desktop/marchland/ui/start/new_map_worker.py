"""The functions that a worker process runs to make a new map and draw its preview."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QPainter

from marchland.engine.scenario import Scenario
from marchland.files.importers.build_map import build_map
from marchland.files.importers.coverage.build_coverage import ImportedCoverage, build_coverage
from marchland.files.importers.detect_format import read_source
from marchland.files.importers.field_mapping import (
    candidate_fields,
    example_value,
    field_numbers,
    guess_field_choices,
)
from marchland.files.importers.source import FieldChoices, ImportSource
from marchland.files.spreadsheet.number_columns import COMMA, POINT
from marchland.mapping.atlas.build_map import atlas_map
from marchland.mapping.atlas.map_extent import LonLatBox
from marchland.mapping.atlas.province_groups import Granularity
from marchland.mapping.model import Map
from marchland.problems import MarchlandError, ProblemsError
from marchland.render.export.png import png_bytes
from marchland.render.labels.layout import lay_out_labels
from marchland.render.layers.background_picture import pixels_of
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.layers.label_layer import paint_labels
from marchland.render.offscreen import blank_image, scene_of, start_offscreen
from marchland.render.styles.colour_modes import colouring_for
from marchland.render.styles.theme import LIGHT
from marchland.render.viewport import Viewport

PREVIEW_SIZE = (760, 500)
_DENSITY = 2
_DECIMAL_MARKS = {POINT: "Point, as in 1,234.5", COMMA: "Comma, as in 1.234,5"}


class NewMapResult(NamedTuple):
    """A new map and its preview. `report` says what was left out or changed.

    The last two fields are an import's. `offers` has, for each choice, a caption by value.
    """

    map: Map
    png: bytes
    report: Sequence[str] = ()
    offers: Mapping[str, Mapping[str, str]] = {}
    choices: FieldChoices = FieldChoices()


def generate_with_preview(make: Callable[..., Map], *arguments: object) -> NewMapResult:
    map_ = make(*arguments)
    return NewMapResult(map_, _preview_png(map_))


def from_atlas(area: tuple[str, ...] | LonLatBox, granularity: Granularity) -> NewMapResult:
    map_, remarks = atlas_map(area, granularity)
    return NewMapResult(map_, _preview_png(map_), remarks)


def import_with_preview(path: Path, choices: FieldChoices | None) -> NewMapResult:
    source, shapes = _source(path)
    choices = guess_field_choices(source) if choices is None else choices
    scenario, report = build_map(source, choices, shapes)
    map_ = scenario.map
    offers = {
        key: {field: f"{field} ({example_value(source, field)})" for field in fields}
        for key, fields in candidate_fields(source).items()
    }
    is_unclear = choices.points and field_numbers(source.features, choices.points).ambiguity
    offers["decimal_mark"] = _DECIMAL_MARKS if is_unclear else {}
    return NewMapResult(map_, _preview_png(map_), report, offers, choices)


@lru_cache(maxsize=1)
def _source(path: Path) -> tuple[ImportSource, ImportedCoverage]:
    """Read and cache a file for the dialog's lifetime, so that trying other fields is quick."""
    start_offscreen()
    try:
        source = read_source(path, pixels_of)
    except ProblemsError as error:
        # The dialog names the file.
        causes = (f"Line {p.line}: {p.message}" if p.line else p.message for p in error.problems)
        raise MarchlandError("\n".join(causes)) from None
    return source, build_coverage(source)


def _preview_png(map_: Map) -> bytes:
    start_offscreen()
    scene, viewport = scene_of(map_, LIGHT), Viewport(*PREVIEW_SIZE)
    scene = replace(scene, tints=colouring_for(Scenario(map=map_), "zone").tints)
    image = blank_image(viewport, _DENSITY, LIGHT.backdrop)
    if map_.bounds:
        viewport = viewport.fitted(map_.bounds, margin=0 if map_.wrap else 6)
        with QPainter(image) as painter:
            BaseLayer(scene).paint(painter, viewport)
            paint_labels(painter, scene, lay_out_labels(scene, viewport.scale), viewport)
    return png_bytes(image)
