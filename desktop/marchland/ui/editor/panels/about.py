"""The About tab: title, author, licence and briefing."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from marchland.ui.documents.document import Document
from marchland.ui.editor.setup_edits import with_text
from marchland.ui.widgets.factories import column, label

_FIELDS = {"name": "Title", "author": "Author", "description": "In one line", "license": "Licence"}


class AboutPanel(QWidget):
    """What a friend reads on opening the file. Without a ruleset, it describes the map."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.fields = {name: QLineEdit() for name in _FIELDS}
        parts = column(margin=14, spacing=4)
        for name, field in self.fields.items():
            field.setAccessibleName(_FIELDS[name])
            field.textEdited.connect(partial(self._set, name))
            parts.addLayout(column(label(_FIELDS[name], "heading"), field, 6, spacing=4))
        self.briefing = QPlainTextEdit()
        self.briefing.setAccessibleName("Briefing")
        self.briefing.setTabChangesFocus(True)
        self.briefing.setAcceptDrops(False)
        self.briefing.textChanged.connect(
            lambda: self._set("briefing", self.briefing.toPlainText())
        )
        parts.addWidget(label("Briefing", "heading"))
        parts.addWidget(self.briefing, 1)
        self.setLayout(parts)
        document.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        scenario = self._document.scenario
        for name, field in self.fields.items():
            if field.text() != (text := getattr(self._document.content, name)):
                field.setText(text)
                field.setCursorPosition(0)
        self.briefing.setEnabled(bool(scenario.ruleset))
        self.briefing.setPlaceholderText(
            "What the players read before they begin"
            if scenario.ruleset
            else "Choose a ruleset under Setup first"
        )
        if self.briefing.toPlainText() != scenario.briefing:
            with QSignalBlocker(self.briefing):
                self.briefing.setPlainText(scenario.briefing)

    def _set(self, name: str, text: str) -> None:
        step = f"Edit {_FIELDS.get(name, name).lower()}"
        self._document.change(step, lambda scenario: with_text(scenario, name, text), name)
