"""Regions to and from the system's clipboard, as the text of a map file, so any window can paste them."""

from PySide6.QtGui import QGuiApplication

from marchland.files.formats import scenario_of
from marchland.files.storage import load_text
from marchland.files.writing import to_yaml
from marchland.mapping.arranging import extract
from marchland.mapping.model import Map
from marchland.problems import EditError, ProblemsError
from marchland.ui.document import Document


def copy_selection(document: Document) -> None:
    QGuiApplication.clipboard().setText(to_yaml(extract(document.map, document.selection)))


def copied_regions() -> Map:
    text = QGuiApplication.clipboard().text()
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
