"""What a file's name says that it holds, so that nothing else is written under that name."""

import re
from pathlib import Path

from marchland.problems import MarchlandError
from marchland.text import quote_text

DOCUMENT_KINDS = ("map", "scenario", "game", "packet", "orders")
# What browsers, file managers and people put after the name of a copy: " (1)", " - Copy", "-2".
_COPY_SUFFIX = re.compile(r"([ _()-]|\d|copy)+$")
_SYNONYMS = {"yml": "yaml", "htm": "html", "jpeg": "jpg", "tiff": "tif"}
# Any other ending, such as a temporary file's, promises nothing.
_FORMATS = {
    "yaml", "png", "jpg", "gif", "bmp", "webp", "tif", "svg", "svgz", "pdf", "html", "md", "docx",
    "csv", "tsv", "xlsx", "xls", "ods", "json", "geojson", "topojson", "geojsonl", "ndjson", "xml",
    "kml", "kmz", "gpkg", "shp", "shx", "dbf", "prj", "zip", "gz", "journal", "turn",
}  # fmt: skip


def kind_named_by(path: Path) -> str:
    """Return `game` for `war.game.yaml`, `yaml` for `war.yaml`, `png` for `war.png`, or else nothing."""
    *_, inner, ending = ["", "", *path.name.lower().split(".")[1:]]
    ending = _SYNONYMS.get(ending, ending)
    inner = _COPY_SUFFIX.sub("", inner)
    if ending == "yaml" and inner in DOCUMENT_KINDS:
        return inner
    return ending if ending in _FORMATS else ""


def name_fits(path: Path, kind: str) -> bool:
    """Return whether a file of `kind`, such as `map` or `png`, may have this name."""
    named = kind_named_by(path)
    return named in ("", kind) or (named == "yaml" and kind in DOCUMENT_KINDS)


def require_fitting_name(path: Path, kind: str) -> None:
    """Raise `MarchlandError` if the name says that the file holds something other than `kind`."""
    if not name_fits(path, kind):
        ending = f"{kind}.yaml" if kind in DOCUMENT_KINDS else kind
        raise MarchlandError(
            f"{quote_text(path.name)} is a name for {_described(kind_named_by(path))}, but this is "
            f"{_described(kind)}. Give it a name that ends in .{ending}."
        )


def _described(kind: str) -> str:
    if kind not in DOCUMENT_KINDS:
        return f"a .{kind} file"
    return "a player’s orders" if kind == "orders" else f"a {kind}"
