"""`MapImporter`: from a file and the user's choices to a map, for the dialog and the command."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import structs

from marchland.engine.scenario import Scenario
from marchland.files.importers.build_map import build_map
from marchland.files.importers.corrections import Correction, SourceAreas, apply_corrections
from marchland.files.importers.coverage.build_coverage import ImportedCoverage, build_coverage
from marchland.files.importers.detect_format import read_source
from marchland.files.importers.doubts import Doubt, find_doubts
from marchland.files.importers.feature_groups import group_features
from marchland.files.importers.field_mapping import guess_field_choices
from marchland.files.importers.source import (
    DecodePicture,
    FieldChoices,
    ImportSource,
    Role,
    SourcePicture,
)
from marchland.geometry.shapes import MAX_COORDINATE, Point, to_grid
from marchland.mapping.model import Background
from marchland.problems import MarchlandError

# A picture, and whether to mirror it from top to bottom, as a `Background.image`. It needs Qt.
EncodePicture = Callable[[SourcePicture, bool], str]
_PRINTED_NAMES = (
    "The art has names on it, so none are drawn over it. The editor’s Picture tool can change that."
)
_RoleItems = tuple[tuple[str, Role], ...]


@dataclass(frozen=True)
class ImportChoices:
    """What the user has overridden. Whatever is not here, the importer chooses.

    `fields` has some of the members of `FieldChoices`.
    """

    roles: dict[str, Role] = field(default_factory=dict)
    fields: dict[str, str] = field(default_factory=dict)
    is_turned_over: bool = False
    keeps_art: bool | None = None
    corrections: tuple[Correction, ...] = ()


class ImportedMap(NamedTuple):
    """An imported map, with any players that the file has.

    `points` has, by region, the point by which a `Correction` names it.
    """

    scenario: Scenario
    report: list[str]
    doubts: list[Doubt]
    points: dict[str, Point]


class _Fitted(NamedTuple):
    source: ImportSource
    coverage: ImportedCoverage
    # Of the original and the art.
    pictures: dict[str, Background]


class MapImporter:
    """Imports one file. It keeps each slow step's last results, so other choices are quick to try."""

    def __init__(self, path: Path, decode: DecodePicture, encode: EncodePicture) -> None:
        self._path, self._decode, self._encode = path, decode, encode
        self._read = lru_cache(maxsize=2)(self._read_anew)
        self._fit = lru_cache(maxsize=2)(self._fit_anew)

    def source(self, choices: ImportChoices) -> ImportSource:
        """Return the file as read with the chosen roles, or raise `ProblemsError`."""
        return self._read(tuple(choices.roles.items()))[0]

    def field_choices(self, choices: ImportChoices) -> FieldChoices:
        guessed = self._read(tuple(choices.roles.items()))[1]
        return guessed._replace(**choices.fields)

    def keeps_art(self, choices: ImportChoices) -> bool:
        source = self.source(choices)
        wanted = source.art_is_board if choices.keeps_art is None else choices.keeps_art
        return wanted and source.art is not None

    def build(self, choices: ImportChoices) -> ImportedMap:
        """Make the map, or raise `MarchlandError`."""
        source, coverage, _ = self._fitted(choices)
        fields = self.field_choices(choices)
        scenario, report = build_map(source, fields, coverage)
        regions = zip(scenario.map.regions, coverage.shapes, strict=True)
        areas = SourceAreas({region.id: source.features[n].shape for region, n in regions})
        scenario = apply_corrections(
            scenario, choices.corrections, areas, has_points=bool(fields.points)
        )
        doubts = find_doubts(scenario.map, source, coverage.overlapped)
        if self.keeps_art(choices):
            try:
                board = structs.replace(self.picture(choices, "art"), board=True, opacity=1.0)
            except MarchlandError as error:
                report.append(f"Left out the art: {error}.")
            else:
                if source.art_has_names:
                    board = structs.replace(board, has_names=True)
                    report.append(_PRINTED_NAMES)
                map_ = structs.replace(scenario.map, background=board)
                scenario = structs.replace(scenario, map=map_)
        return ImportedMap(scenario, report, doubts, areas.points)

    def picture(self, choices: ImportChoices, which: str) -> Background:
        """Return the "original" or the "art" in its place on the map, or raise `MarchlandError`."""
        source, coverage, made = self._fitted(choices)
        if which not in made:
            picture: SourcePicture = getattr(source, which)
            with np.errstate(all="ignore"):
                corners = coverage.move(np.array(picture.box, dtype=float).reshape(2, 2))
            size = np.ptp(corners, axis=0)
            if not (np.abs(corners).max() <= MAX_COORDINATE / 2 and size.min() >= 1):
                raise MarchlandError("its size does not fit the regions")
            left, top = corners.min(axis=0).tolist()
            made[which] = Background(
                at=to_grid((left, top)),
                width=round(float(size[0]), 2),
                locked=True,
                image=self._encode(picture, choices.is_turned_over),
            )
        return made[which]

    def _fitted(self, choices: ImportChoices) -> _Fitted:
        fields = self.field_choices(choices)
        grouping = FieldChoices(merge_by=fields.merge_by, sea=fields.sea)
        return self._fit(tuple(choices.roles.items()), grouping, choices.is_turned_over)

    def _read_anew(self, roles: _RoleItems) -> tuple[ImportSource, FieldChoices]:
        source = read_source(self._path, self._decode, dict(roles))
        return source, guess_field_choices(source) if source.features else FieldChoices()

    def _fit_anew(self, roles: _RoleItems, grouping: FieldChoices, is_turned_over: bool) -> _Fitted:
        source = self._read(roles)[0]
        if not source.features:
            raise MarchlandError(
                " ".join(["None of the layers that are taken as regions has areas.", *source.notes])
            )
        source = group_features(source, grouping)
        if is_turned_over:
            space = "y-up" if source.space == "y-down" else "y-down"
            source = replace(source, space=space, recorded=None)  # type: ignore[arg-type]
        return _Fitted(source, build_coverage(source), {})
