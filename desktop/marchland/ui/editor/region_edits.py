"""Edits of the selected regions that menus, keys and panels all offer."""

from marchland.engine import map_changes
from marchland.mapping import name_generator
from marchland.mapping.edits import region_edits, zones
from marchland.ui.documents.document import Document


def set_field(document: Document, name: str, field: str, value: object) -> None:
    changes = {region: {field: value} for region in document.selection}
    document.change_map(
        name, lambda map_: region_edits.change_regions(map_, changes), document.selection
    )


def rename(document: Document, name: str) -> None:
    """Rename the selected regions, numbering them if there are several."""
    selection = document.selection
    changes = {
        region: {"name": f"{name} {number}" if len(selection) > 1 and name else name}
        for number, region in enumerate(selection, 1)
    }
    document.change_map(
        "Rename", lambda map_: region_edits.change_regions(map_, changes), selection
    )


def invent_names(document: Document) -> None:
    seed = document.history.count()
    document.change_map(
        "Invent names", lambda map_: name_generator.invent_names(map_, document.selection, seed)
    )


def set_kind(document: Document, kind: str) -> None:
    document.change(
        f"Make {kind}",
        lambda scenario: map_changes.set_region_kind(scenario, document.selection, kind),
        in_thread=True,
    )


def put_in_zone(document: Document, name: str, zone_set: str) -> None:
    document.change_map(
        "Add to zone", lambda map_: zones.put_in_zone(map_, document.selection, name, zone_set)
    )


def take_out_of_zone(document: Document, zone_id: str) -> None:
    leaving = dict.fromkeys(document.selection, False)
    document.change_map("Take out of zone", lambda map_: zones.set_members(map_, zone_id, leaving))


def merge(document: Document) -> None:
    document.change_map("Merge", lambda map_: region_edits.merge_regions(map_, document.selection))


def delete(document: Document) -> None:
    document.change_map(
        "Delete", lambda map_: region_edits.delete_regions(map_, document.selection)
    )
