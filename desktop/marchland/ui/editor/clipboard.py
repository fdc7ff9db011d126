"""Regions to and from the system's clipboard, as the text of a map file, so any window can paste them."""

from PySide6.QtGui import QGuiApplication

from marchland.files.formats import scenario_of
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.mapping.edits.move_copy_paste import copy_regions
from marchland.mapping.model import Map
from marchland.problems import EditError, ProblemsError
from marchland.ui.documents.document import Document
from marchland.ui.progress_dialog import run_with_progress


def copy_selection(document: Document) -> bool:
    """Copy the selected regions, and return False if the user cancels."""
    text = run_with_progress(
        "Copying", lambda: to_yaml(copy_regions(document.map, document.selection))
    )
    if text:
        QGuiApplication.clipboard().setText(text)
    return bool(text)


def copied_regions() -> Map | None:
    """Return the regions on the clipboard, or None if the user cancels."""
    text = QGuiApplication.clipboard().text()
    return run_with_progress("Reading the clipboard", lambda: _regions_in(text))


def _regions_in(text: str) -> Map:
    try:
        clip = (
            scenario_of(load_text(text, "clipboard").content).map if "marchland-" in text else Map()
        )
    except ProblemsError as error:
        first = error.problems[0]
        raise EditError(
            f"The clipboard cannot be pasted. Line {first.line}: {first.message}"
        ) from None
    if not clip.regions:
        raise EditError("The clipboard holds no regions. Select some and copy them first.")
    return clip
