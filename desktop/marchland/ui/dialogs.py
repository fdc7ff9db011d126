"""File choosers, questions and message dialogs. None of them is part of routine play."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QPlainTextEdit, QWidget

from marchland.files.importers.detect_format import ENDINGS
from marchland.files.saving.file_extensions import kind_named_by, require_fitting_name
from marchland.problems import MarchlandError, Problem
from marchland.render.layers.background_picture import PICTURE_ENDINGS
from marchland.text import quote_text
from marchland.ui.widgets.factories import STRETCH, button, column, label, row

_Button = QMessageBox.StandardButton


def ask_what_to_open(parent: QWidget, folder: Path) -> Path | None:
    kinds = "Marchland files (*.yaml *.yml *.turn);;All files (*)"
    name, _ = QFileDialog.getOpenFileName(
        parent, "Open a map, scenario, game, turn or packet", str(folder), kinds
    )
    return Path(name) if name else None


def ask_what_to_import(parent: QWidget, folder: Path) -> Path | None:
    patterns = " ".join(f"*{ending}" for ending in ENDINGS)
    kinds = f"Maps, boards and pictures ({patterns} polygons.txt);;All files (*)"
    brief = QFileDialog.Option.HideNameFilterDetails
    name, _ = QFileDialog.getOpenFileName(parent, "Import a map", str(folder), kinds, options=brief)
    return Path(name) if name else None


def ask_for_folder(parent: QWidget, folder: Path, title: str = "Import a folder") -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(folder))
    return Path(name) if name else None


def ask_for_returns(parent: QWidget, folder: Path) -> list[Path]:
    kinds = "Orders and workbooks (*.yaml *.yml *.xlsx);;All files (*)"
    names, _ = QFileDialog.getOpenFileNames(parent, "Take returned files", str(folder), kinds)
    return [Path(name) for name in names]


def ask_for_picture(
    parent: QWidget,
    folder: Path | None,
    title: str = "Choose a picture to trace",
    endings: Sequence[str] = PICTURE_ENDINGS,
) -> Path | None:
    kinds = f"Pictures ({' '.join('*' + ending for ending in endings)});;All files (*)"
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder or ""), kinds)
    return Path(name) if name else None


def ask_about_picture(parent: QWidget, size: int) -> bool | None:
    """Whether an export takes the background picture along; None to cancel."""
    text = (
        f"Send the picture along? It adds {max(0.1, size / 1e6):.1f} MB, and play does not need it."
    )
    return _ask(parent, "Export", text, {"Leave it out": False, "Include it": True})


def ask_about_conflict(parent: QWidget, name: str) -> bool | None:
    """Whether to replace a file that something else has changed; None to cancel."""
    text = (
        f"{name} has been changed outside this window since you opened it. "
        "If you replace it, that version is kept beside it as a backup."
    )
    answers = {"Save under another name…": False, "Replace it": True}
    return _ask(parent, "The file has changed", text, answers)


def ask_about_changed_map(parent: QWidget, name: str) -> bool | None:
    """Ask whether changes go to the file of a scenario's map, or it gets a copy; None to cancel."""
    text = (
        f"This scenario takes its map from {name}, and you have changed the map. "
        "Saving it there changes it for every scenario that uses that file."
    )
    answers = {"Save the map there": True, "Put a copy in the scenario": False}
    return _ask(parent, "The map is another file", text, answers)


def ask_about_distant_map(parent: QWidget, name: str) -> bool:
    """Ask whether a scenario that can no longer name its map's file is saved with a copy."""
    text = (
        f"This scenario takes its map from {name}. "
        "It can go on doing so only if that file is in or below the scenario's folder."
    )
    return bool(_ask(parent, "The map is another file", text, {"Put a copy in the scenario": True}))


def ask_about_second_window(parent: QWidget, name: str) -> bool | None:
    """Whether to open a copy of a file that another window has; None to cancel."""
    text = (
        f"{name} is open in another Marchland window. Changes made in one do not show in the other."
    )
    return _ask(parent, "Already open", text, {"Open a copy": True, "Open it here too": False})


def ask_about_table_changes(parent: QWidget, title: str) -> bool | None:
    """Ask whether a table dialog that is being closed keeps its edits; None to cancel."""
    return _ask(parent, title, "Keep your changes to the tables?", {"Keep": True, "Discard": False})


def ask_about_unsent_turn(parent: QWidget, awaited: str) -> bool | None:
    """Ask whether to send the turn before the window closes; None to cancel."""
    text = f"The turn has not been sent to {awaited}, who cannot play until it is."
    return _ask(parent, "Not sent yet", text, {"Send the turn": True, "Not now": False})


def _ask(parent: QWidget, title: str, text: str, answers: dict[str, bool]) -> bool | None:
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, text, _Button.Cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = [box.addButton(name, QMessageBox.ButtonRole.AcceptRole) for name in answers]
    box.setDefaultButton(buttons[0])
    box.exec()
    box.deleteLater()
    pairs = zip(buttons, answers.values(), strict=True)
    return next((answer for choice, answer in pairs if choice is box.clickedButton()), None)


def ask_where_to_save(
    parent: QWidget, title: str, suggested: Path, in_use: Collection[Path] = ()
) -> Path | None:
    """Ask for a name that suits the kind of file that `suggested` names, and is not one `in_use`."""
    ending = suggested.suffix
    dialog = QFileDialog(parent, title, str(suggested), f"{ending[1:].upper()} files (*{ending})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds the ending itself, so that it also asks before replacing that file.
    dialog.setDefaultSuffix("".join(suggested.suffixes[-2:])[1:])
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if not chosen:
        return None
    try:
        require_fitting_name(chosen, kind_named_by(suggested))
        if chosen.resolve() in in_use:
            raise MarchlandError(
                f"{quote_text(chosen.name)} is a file that you are working on, and this would replace it."
            )
    except MarchlandError as error:
        if not _ask(parent, title, str(error), {"Choose another name…": True}):
            return None
        return ask_where_to_save(parent, title, chosen.parent / suggested.name, in_use)
    return chosen


def ask_about_changes(
    parent: QWidget, question: str, discard: str = ""
) -> Literal["save", "discard", "cancel"]:
    """Ask whether to save. `discard` is the text of the button that goes on without saving."""
    choices = _Button.Save | _Button.Discard | _Button.Cancel
    box = QMessageBox(
        QMessageBox.Icon.NoIcon,
        "Unsaved changes",
        question,
        choices,
        parent,
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(_Button.Save)
    if discard:
        box.button(_Button.Discard).setText(discard)
    answer = box.exec()
    box.deleteLater()
    return (
        "save" if answer == _Button.Save else "discard" if answer == _Button.Discard else "cancel"
    )


class InfoDialog(QDialog):
    """A non-blocking dialog with something to read, and Close, or `confirms` and Cancel."""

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


def read_only_text(text: str) -> QPlainTextEdit:
    widget = QPlainTextEdit()
    widget.setPlainText(text)
    widget.setReadOnly(True)
    return widget


def show_problems(
    parent: QWidget,
    title: str,
    remark: str,
    problems: Sequence[Problem],
    action: tuple[str, Callable[[], object]] | None = None,
) -> None:
    def describe(problem: Problem) -> str:
        place = Path(problem.file).name + (f", line {problem.line}" if problem.line else "")
        note = " (warning)" if problem.severity == "warning" else ""
        return f"{place}{note}\n{problem.message}".strip()

    text = read_only_text("\n\n".join(map(describe, problems)))
    dialog = InfoDialog(
        parent, title, label(remark, wrap=True), text, confirms=action[0] if action else ""
    )
    if action:
        # Once this dialog is gone, since the action may open another.
        dialog.accepted.connect(lambda: QTimer.singleShot(0, parent, action[1]))
