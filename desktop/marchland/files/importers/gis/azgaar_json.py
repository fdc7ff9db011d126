"""The full JSON export of Azgaar's Fantasy Map Generator, which unlike its GeoJSON has the names."""

import re
from typing import Any

from marchland.files.importers.feature_collector import tidy_name, value_text
from marchland.files.importers.field_mapping import number_duplicates
from marchland.files.importers.gis.azgaar import cell_choices
from marchland.files.importers.gis.layer import (
    Budget,
    Layer,
    coordinates_array,
    field_text,
    polygons_from,
)
from marchland.files.importers.source import ImportSource, SourceSite, SourceZone
from marchland.problems import MarchlandError

_GROUPS = ("province", "state", "culture", "religion")
_SEA_LEVEL = 20


def is_azgaar_json(document: dict[str, Any]) -> bool:
    has_cells = isinstance(document.get("pack") or document.get("cells"), dict)
    return has_cells and isinstance(document.get("info"), dict) and "features" not in document


def read_azgaar_json(document: dict[str, Any], title: str) -> ImportSource:
    pack = document.get("pack") or document["cells"]
    if not pack.get("cells") or not pack.get("vertices"):
        raise MarchlandError(
            "This export from Azgaar's generator has no shapes. Export the full JSON, or the cells"
            " as GeoJSON."
        )
    try:
        return _read(pack, value_text(document["info"].get("mapName")) or title)
    except (ValueError, TypeError, LookupError, AttributeError):
        raise MarchlandError("This export from Azgaar's generator is damaged.") from None


def _read(pack: dict[str, Any], title: str) -> ImportSource:
    corners = coordinates_array([vertex["p"] for vertex in pack["vertices"]])
    names = {group: _names(_entries(pack, f"{group}s"), group) for group in _GROUPS}
    kinds = {it["i"]: value_text(it.get("type")) for it in _entries(pack, "features")}
    layer = Layer("", Budget(), is_geographic=False)
    for cell in pack["cells"]:
        fields = {group: names[group].get(cell.get(group), "") for group in _GROUPS}
        fields |= {"type": kinds.get(cell.get("f"), ""), "population": field_text(cell.get("pop"))}
        layer.budget.count_vertices(len(cell["v"]))
        count = len(layer.features["area"])
        with layer.feature(fields) as parts:
            parts += polygons_from([[coordinates_array(corners[cell["v"]])]])
        for feature in layer.features["area"][count:]:
            if cell["h"] < _SEA_LEVEL:
                feature.kind = "sea"
                fields |= dict.fromkeys(_GROUPS, "")
    source = ImportSource(title, layer.features["area"], "y-down", notes=layer.report())
    source.suggested = cell_choices(source.features)
    source.zones = {
        names["state"][state["i"]]: SourceZone(colour=colour.lower())
        for state in _entries(pack, "states")
        if re.fullmatch("#[0-9a-fA-F]{6}", colour := value_text(state.get("color")))
    }
    capitals = [burg for burg in _entries(pack, "burgs") if burg.get("capital")]
    places = coordinates_array([(burg["x"], burg["y"]) for burg in capitals]).tolist()
    source.sites = [
        SourceSite((x, y), value_text(burg.get("name")), "capital")
        for burg, (x, y) in zip(capitals, places, strict=True)
    ]
    return source


def _entries(pack: dict[str, Any], key: str) -> list[dict[str, Any]]:
    """Return a list's entries without the first, which stands for none, and without deleted ones."""
    entries = pack.get(key) or ()
    return [it for it in entries if isinstance(it, dict) and it.get("i") and not it.get("removed")]


def _names(entries: list[dict[str, Any]], group: str) -> dict[Any, str]:
    """Return a different name for each number, so that namesakes are not merged."""
    wanted = [
        tidy_name(value_text(it.get("name"))) or f"{group.title()} {value_text(it['i'])}"
        for it in entries
    ]
    return dict(zip((it["i"] for it in entries), number_duplicates(wanted, " "), strict=True))
