"""The few modal dialogs. None of them is part of routine play."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QPlainTextEdit, QWidget

from marchland.files.importing.opening import ENDINGS
from marchland.problems import Problem
from marchland.render.background import PICTURE_ENDINGS
from marchland.ui.widgets.basic import STRETCH, button, column, label, row

_Choice = QMessageBox.StandardButton


def ask_what_to_open(parent: QWidget, folder: Path) -> Path | None:
    kinds = "Marchland files (*.yaml *.yml);;All files (*)"
    name, _ = QFileDialog.getOpenFileName(
        parent, "Open a map, scenario or game", str(folder), kinds
    )
    return Path(name) if name else None


def ask_what_to_import(parent: QWidget, folder: Path) -> Path | None:
    patterns = " ".join(f"*{ending}" for ending in ENDINGS)
    kinds = f"GeoJSON, TopoJSON, shapefile, SVG, picture, TripleA ({patterns} polygons.txt);;All files (*)"
    brief = QFileDialog.Option.HideNameFilterDetails
    name, _ = QFileDialog.getOpenFileName(parent, "Import a map", str(folder), kinds, options=brief)
    return Path(name) if name else None


def ask_for_folder(parent: QWidget, folder: Path) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, "Import a TripleA map", str(folder))
    return Path(name) if name else None


def ask_for_picture(parent: QWidget, folder: Path) -> Path | None:
    kinds = f"Pictures ({' '.join('*' + ending for ending in PICTURE_ENDINGS)});;All files (*)"
    name, _ = QFileDialog.getOpenFileName(parent, "Choose a picture to trace", str(folder), kinds)
    return Path(name) if name else None


def ask_about_picture(parent: QWidget, size: int) -> bool | None:
    """Whether an export takes the background picture along; None to cancel."""
    text = (
        f"Send the picture along? It adds {max(0.1, size / 1e6):.1f} MB, and play does not need it."
    )
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Export", text, _Choice.Cancel, parent)
    answers = {
        box.addButton("Leave it out", QMessageBox.ButtonRole.AcceptRole): False,
        box.addButton("Include it", QMessageBox.ButtonRole.AcceptRole): True,
    }
    box.exec()
    box.deleteLater()
    return next(
        (answer for choice, answer in answers.items() if choice is box.clickedButton()), None
    )


def ask_where_to_save(parent: QWidget, title: str, suggested: Path) -> Path | None:
    ending = suggested.suffix
    dialog = QFileDialog(parent, title, str(suggested), f"{ending[1:].upper()} files (*{ending})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds the ending itself, so that it also asks before replacing that file.
    dialog.setDefaultSuffix("".join(suggested.suffixes[-2:])[1:])
    chosen = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return Path(chosen[0]) if chosen else None


def ask_about_changes(parent: QWidget, title: str) -> Literal["save", "discard", "cancel"]:
    choices = _Choice.Save | _Choice.Discard | _Choice.Cancel
    box = QMessageBox(
        QMessageBox.Icon.NoIcon,
        "Unsaved changes",
        f"Save the changes to {title}?",
        choices,
        parent,
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(_Choice.Save)
    answer = box.exec()
    box.deleteLater()
    return (
        "save" if answer == _Choice.Save else "discard" if answer == _Choice.Discard else "cancel"
    )


class Sheet(QDialog):
    """Something to read, and a button to close it or two to decide on it. It does not block the caller."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        *parts: QWidget,
        confirms: str = "",
        size: tuple[int, int] = (620, 400),
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        close = button(confirms or "Close", self.accept, "primary")
        close.setDefault(True)
        self.setLayout(
            column(
                label(title, "title", wrap=True),
                *parts,
                row(STRETCH, *([button("Cancel", self.reject)] if confirms else []), close),
                spacing=12,
                margin=20,
            )
        )
        self.resize(QSize(*size).boundedTo(parent.window().size() - QSize(40, 60)))
        self.open()


def readable(text: str) -> QPlainTextEdit:
    widget = QPlainTextEdit()
    widget.setPlainText(text)
    widget.setReadOnly(True)
    return widget


def show_problems(parent: QWidget, title: str, remark: str, problems: Sequence[Problem]) -> None:
    def describe(problem: Problem) -> str:
        place = Path(problem.file).name + (f", line {problem.line}" if problem.line else "")
        note = " (warning)" if problem.severity == "warning" else ""
        return f"{place}{note}\n{problem.message}".strip()

    Sheet(parent, title, label(remark, wrap=True), readable("\n\n".join(map(describe, problems))))
