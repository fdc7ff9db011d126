"""The rules of the open scenario, in a window that can stay beside the game."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QTextBrowser, QWidget

from marchland.engine.house_rules.rulebook import full_rulebook
from marchland.engine.interface.rulebook import Chapter, Rule
from marchland.engine.scenario import Scenario
from marchland.rulesets import rulesets
from marchland.ui.widgets.factories import STRETCH, button, column, label, row
from marchland.ui.widgets.style import theme

_MEANINGS = {
    "written": "the author’s text says so",
    "reading": "the text is unclear or silent, and Marchland reads it so",
    "supplied": "a house rule, or a table that the text lacks",
}


class RulesDialog(QDialog):
    """A searchable view of the rulebook, with the source of each rule marked."""

    def __init__(self, scenario: Scenario, parent: QWidget) -> None:
        super().__init__(parent)
        ruleset = rulesets()[scenario.ruleset]
        self._chapters = full_rulebook(scenario, ruleset)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"Rules: {scenario.title}")
        self.search = QLineEdit(placeholderText="Find a rule", clearButtonEnabled=True)
        self.search.setFixedWidth(200)
        self.search.textChanged.connect(self._show)
        self.contents = QListWidget()
        self.contents.setObjectName("plain-list")
        self.contents.setAccessibleName("Chapters")
        self.contents.setFixedWidth(170)
        self.contents.setWordWrap(True)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("Rules")
        self.text.document().setDocumentMargin(14)
        self.contents.currentRowChanged.connect(lambda row: self.text.scrollToAnchor(f"c{row}"))
        credit = label(ruleset.credit, "muted", wrap=True)
        footer = row(credit, button("Close", self.accept))
        footer.setStretch(0, 1)
        self.setLayout(
            column(
                row(label(ruleset.name, "title"), STRETCH, self.search),
                row(self.contents, self.text),
                footer,
                spacing=10,
                margin=16,
            )
        )
        self.resize(QSize(880, 660).boundedTo(parent.window().size() - QSize(40, 70)))
        self._show()

    def _show(self) -> None:
        words = self.search.text().casefold().split()
        found = (_matching(chapter, words) for chapter in self._chapters)
        chapters = [chapter for chapter in found if chapter.rules or chapter.rows]
        self.contents.clear()
        self.contents.addItems([chapter.title for chapter in chapters])
        self.text.setHtml(_page(chapters) if chapters else "No rule has these words.")


def _matching(chapter: Chapter, words: Sequence[str]) -> Chapter:
    def fits(*texts: object) -> bool:
        whole = " ".join(map(str, (chapter.title, *texts))).casefold()
        return all(word in whole for word in words)

    return chapter._replace(
        rules=[rule for rule in chapter.rules if fits(rule.source, rule.text)],
        rows=[cells for cells in chapter.rows if fits(*cells)],
    )


def _page(chapters: Sequence[Chapter]) -> str:
    key = " &nbsp; ".join(f"{_mark(source)} {meaning}." for source, meaning in _MEANINGS.items())
    parts = [f'<p style="color: {theme().muted}; font-size: 12px">{key}</p>']
    for number, chapter in enumerate(chapters):
        parts.append(f'<h3><a name="c{number}"></a>{escape(chapter.title)}</h3>')
        parts.append(f'<table cellpadding="3">{"".join(map(_rule, chapter.rules))}</table>')
        if chapter.rows:
            parts.append(_figures(chapter))
    return "".join(parts)


def _mark(source: str) -> str:
    colours = theme()
    ink = {"written": colours.success, "reading": colours.accent}.get(source, colours.caution)
    return f'<span style="color: {ink}; font-size: 11px; font-weight: 600">{source.upper()}</span>'


def _rule(rule: Rule) -> str:
    text = escape(rule.text)
    if not rule.is_on:
        text = f'<span style="color: {theme().muted}"><i>Off in this game.</i> {text}</span>'
    mark = f'<td width="72" style="padding-top: 5px">{_mark(rule.source)}</td>'
    return f"<tr>{mark}<td>{text}</td></tr>"


def _figures(chapter: Chapter) -> str:
    colours = theme()
    head = "".join(f'<th align="left">{escape(name)}</th>' for name in chapter.columns)
    lines = [f'<tr style="color: {colours.muted}; font-size: 12px">{head}</tr>']
    for number, cells in enumerate(chapter.rows):
        line = "".join(f"<td>{escape(str(cell))}</td>" for cell in cells)
        lines.append(f'<tr bgcolor="{colours.raised if number % 2 else colours.paper}">{line}</tr>')
    table = '<table width="100%" cellspacing="0" cellpadding="5" style="margin-top: 8px">'
    return f"{table}{''.join(lines)}</table>"
