"""The editor's side panel, which holds its tabs."""

from PySide6.QtWidgets import QStackedLayout, QStackedWidget, QWidget

from marchland.ui.documents.document import Document
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.editor.house_rules.panel import HouseRulesPanel
from marchland.ui.editor.house_rules.rule_editor import RuleEditor
from marchland.ui.editor.panels.about import AboutPanel
from marchland.ui.editor.panels.problems import ProblemsPanel
from marchland.ui.editor.panels.regions import RegionsPanel
from marchland.ui.editor.panels.setup import SetupPanel
from marchland.ui.editor.panels.zones import ZonesPanel
from marchland.ui.shell.command_binding import Commands
from marchland.ui.widgets.factories import column, framed, in_scroll_area, row
from marchland.ui.widgets.segmented_control import Segmented


class SidePanel(QWidget):
    """The tabs above the list of problems, or another panel such as the lab's in their place."""

    def __init__(
        self, document: Document, brush: BrushSettings, rules: RuleEditor, commands: Commands
    ) -> None:
        super().__init__()
        self.regions = RegionsPanel(document, brush, commands)
        self.zones = ZonesPanel(document, brush, commands)
        self.setup = SetupPanel(document, brush, commands)
        self.rules = HouseRulesPanel(rules, commands)
        self.about = AboutPanel(document)
        self.problems = ProblemsPanel()
        self.tabs = Segmented(
            {
                "regions": "Regions",
                "zones": "Zones",
                "setup": "Setup",
                "rules": "House rules",
                "about": "About",
            }
        )
        self._pages = QStackedWidget()
        self.tabs.setProperty("tight", True)
        tabs = row(self.tabs)
        tabs.setContentsMargins(10, 10, 10, 0)
        parts = column(tabs, self._pages, spacing=0)
        parts.setStretchFactor(self._pages, 1)
        self._own = framed(parts)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._own)
        for page in (self.regions, self.zones, self.setup, self.rules, self.about):
            self._pages.addWidget(in_scroll_area(page, self._pages))
        parts.addWidget(self.problems)
        self.tabs.chosen.connect(self.show_tab)
        self.show_tab("regions")

    def replace_tabs(self, replacement: QWidget | None) -> None:
        if replacement and self._stack.indexOf(replacement) < 0:
            self._stack.addWidget(replacement)
        self._stack.setCurrentWidget(replacement or self._own)

    def show_tab(self, name: str) -> None:
        self.tabs.show_choice(name)
        self._pages.setCurrentIndex(list(self.tabs.buttons).index(name))
