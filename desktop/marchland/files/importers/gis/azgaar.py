"""The cells that Azgaar's Fantasy Map Generator exports as GeoJSON, which have numbers but no names."""

from marchland.files.importers.source import FieldChoices, ImportSource, SourceFeature

_NUMBERED = ("province", "state", "culture", "religion")
_USUAL_FIELDS = {"height", "type", "state", "province"}


def adapt_azgaar(source: ImportSource) -> None:
    """If the source is such an export, word its numbers and have its cells merged."""
    cells = source.features
    if not cells or not all(
        cell.fields.keys() >= _USUAL_FIELDS
        and cell.fields["state"].isdigit()
        and cell.fields["province"].isdigit()
        for cell in cells
    ):
        return
    # Its degrees are those of an invented world, which must not get the Earth's relief.
    source.space = "y-up"
    for cell in cells:
        for field in _NUMBERED:
            if (number := cell.fields.get(field, "")).isdigit():
                is_none = number == "0" or cell.kind == "sea"
                cell.fields[field] = "" if is_none else f"{field.title()} {number}"
    source.suggested = cell_choices(cells)


def cell_choices(cells: list[SourceFeature]) -> FieldChoices:
    """Return the choices that give provinces with states as zones, or else states."""
    if any(cell.fields["province"] for cell in cells):
        return FieldChoices(name="province", zone="state", merge_by="province")
    return FieldChoices(name="state", merge_by="state")
