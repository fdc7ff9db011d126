"""The dialog that imports a map from another format."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from marchland.engine.scenario import Scenario
from marchland.files.importers.corrections import Correction, CorrectionKind
from marchland.files.importers.map_importer import ImportChoices, ImportedMap
from marchland.files.importers.source import Role
from marchland.mapping.model import Map
from marchland.ui import dialogs
from marchland.ui.start.import_dialog.map_view import ImportMapView
from marchland.ui.start.import_dialog.settings_panel import ImportSettingsPanel
from marchland.ui.start.import_dialog.worker import ImportPreview, preview_import
from marchland.ui.start.new_map_dialog import NewMapDialog
from marchland.ui.start.new_map_worker import NewMapResult
from marchland.ui.widgets.factories import button, column, label

_MOST_DOUBTS = 2


class ImportDialog(NewMapDialog):
    """Shows what a file gives, and lets the user correct it. Every change can be undone."""

    def __init__(
        self, parent: QWidget, path: Path, create: Callable[[Map | Scenario], object]
    ) -> None:
        super().__init__(parent, f"Import {path.name}", lambda _: create(self._content()))
        self._path = path
        # The present choices come last.
        self._history = [ImportChoices()]
        self._undone: list[ImportChoices] = []
        self._shown: tuple[ImportChoices, ImportedMap] | None = None
        self.settings = ImportSettingsPanel()
        self.settings.role_chosen.connect(self._choose_role)
        self.settings.field_chosen.connect(
            lambda key, value: self._change(fields=self._choices.fields | {key: value})
        )
        self.settings.keep_art.clicked.connect(self._keep_art)
        self.view = ImportMapView(self._turn_over, self._undo)
        self.view.tool.corrected.connect(self._correct)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo)
        for keys in ("Ctrl+Shift+Z", "Ctrl+Y"):
            QShortcut(QKeySequence(keys), self).activated.connect(self._redo)
        self._doubts = label(role="warning", wrap=True)
        self._doubts.hide()
        self.remarks.setAccessibleName("Repaired or left out")
        self.remarks.show()
        self._undo_failure = button("Undo", self._undo)
        self.remedies.addWidget(self._undo_failure)
        self.remedies.addWidget(button("Choose another file…", self._choose_another))
        self.start(column(self._doubts, self.settings), self.view)

    @property
    def _choices(self) -> ImportChoices:
        return self._history[-1]

    def _content(self) -> Map | Scenario:
        assert self._shown
        scenario = self._shown[1].scenario
        return scenario if scenario.players else scenario.map

    def start_task(self) -> None:
        self.view.undo_button.setEnabled(len(self._history) > 1)
        self._undo_failure.setVisible(len(self._history) > 1)
        # Not `restart`, which would end the process that has the file read.
        self.task.run(preview_import, self._path, self._choices)

    def show_result(self, preview: ImportPreview) -> None:
        self.settings.show_settings(preview.settings)
        imported = preview.result
        if isinstance(imported, str):
            self.show_error(imported, "These choices give no map")
            return
        before, now = self._shown and self._shown[0], self._choices
        keeps_view = before and (before.roles, before.is_turned_over) == (
            now.roles,
            now.is_turned_over,
        )
        self._shown = now, imported
        self.view.show_map(imported.scenario, preview.original, keeps_view=bool(keeps_view))
        doubts = [f"{it.finding} {it.in_dialog}".strip() for it in imported.doubts]
        self._doubts.setText("\n\n".join(["This may not be right.", *doubts[:_MOST_DOUBTS]]))
        self._doubts.setVisible(bool(doubts))
        report = [*doubts[_MOST_DOUBTS:], *imported.report]
        super().show_result(NewMapResult(imported.scenario.map, b"", report))

    def show_details(self, new_map: NewMapResult) -> None:
        self.remarks.setPlainText("\n".join(new_map.report) or "Nothing was repaired or left out.")

    def show_error(self, error_text: str, heading: str = "") -> None:
        self._doubts.hide()
        super().show_error(error_text, heading)

    def failure_heading(self) -> str:
        return f"{self._path.name} cannot be imported"

    def _change(self, **changes: Any) -> None:
        if (changed := replace(self._choices, **changes)) != self._choices:
            self._history.append(changed)
            self._undone.clear()
            self.update_preview()

    def _choose_role(self, layer: str, role: Role) -> None:
        self._change(roles=self._choices.roles | {layer: role})

    def _keep_art(self, is_kept: bool) -> None:
        self.view.choose_view("both" if is_kept else "regions")
        self._change(keeps_art=is_kept)

    def _turn_over(self) -> None:
        self._change(is_turned_over=not self._choices.is_turned_over)

    def _correct(self, kind: CorrectionKind, regions: list[str]) -> None:
        if self._shown:
            correction = Correction(kind, tuple(self._shown[1].points[id_] for id_ in regions))
            self._change(corrections=(*self._choices.corrections, correction))

    def _undo(self) -> None:
        self.view.tool.cancel()
        if len(self._history) > 1:
            self._undone.append(self._history.pop())
            self.update_preview()

    def _redo(self) -> None:
        if self._undone:
            self._history.append(self._undone.pop())
            self.update_preview()

    def _choose_another(self) -> None:
        if path := dialogs.ask_what_to_import(self, self._path.parent):
            self._path, self._history, self._undone, self._shown = path, [ImportChoices()], [], None
            self.set_title(f"Import {path.name}")
            self.settings.clear()
            self.view.show_map(Scenario(map=Map()), None, keeps_view=False)
            self.task.cancel()
            self.update_preview()
