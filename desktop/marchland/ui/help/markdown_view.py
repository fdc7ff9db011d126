"""One Markdown page, set in the app's theme."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QImage,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from marchland.render.styles.fonts import font
from marchland.render.styles.theme import mix_colours
from marchland.ui.help.manual_pages import anchor_of, text_of
from marchland.ui.widgets.style import theme

_PICTURE_WIDTH = 640
_HEADING_PIXELS = {1: 24, 2: 18}
_Property = QTextFormat.Property


class MarkdownView(QTextBrowser):
    """Shows a Markdown file with its pictures, and highlights search words."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName("Page")
        self.setMinimumWidth(_PICTURE_WIDTH + 70)
        self.page: Path | None = None

    def show_page(self, page: Path) -> None:
        self.page = page
        document = QTextDocument(self)
        document.setUndoRedoEnabled(False)
        document.setDefaultFont(font(14))
        text = text_of(page)
        if page.suffix == ".md":
            features = QTextDocument.MarkdownFeature
            document.setMarkdown(text, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        else:
            document.setPlainText(text)
        document.setDocumentMargin(18)
        for block in _blocks(document):
            _set_block(block)
            for cursor, style in _runs(block):
                if style.isImageFormat():
                    self._set_picture(cursor, style, page.parent)
                else:
                    _set_run(cursor, style)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _set_table(frame)
        old = self.document()
        is_ours = old.parent() is self
        self.setDocument(document)
        if is_ours:
            old.deleteLater()

    def go_to(self, anchor: str, words: Sequence[str] = ()) -> None:
        """Scroll to a heading, and mark the words all over the page."""
        document = self.document()
        headings = (it for it in _blocks(document) if it.blockFormat().headingLevel())
        block = next((it for it in headings if anchor_of(it.text()) == anchor), None)
        marks = []
        for word in words:
            cursor = QTextCursor(document)
            while not (cursor := document.find(word, cursor)).isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = cursor
                mark.format.setBackground(mix_colours(theme().raised, theme().target, 0.45))
                marks.append(mark)
        self.setExtraSelections(marks)
        top = document.documentLayout().blockBoundingRect(block).top() - 8 if block else 0
        self.scroll_to(round(top))

    def scroll_to(self, top: int) -> None:
        # Asking for the size lays out the whole page, without which the bar would end too soon.
        self.document().size()
        self.verticalScrollBar().setValue(top)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible() and self.page:
            top = self.verticalScrollBar().value()
            self.show_page(self.page)
            self.scroll_to(top)

    def _set_picture(self, cursor: QTextCursor, style: QTextCharFormat, folder: Path) -> None:
        picture, ratio = style.toImageFormat(), self.devicePixelRatioF()
        image = QImage(str(folder / picture.name()))
        if image.isNull():
            return
        size = image.size().scaled(
            QSize(min(_PICTURE_WIDTH, image.width()), image.height()),
            Qt.AspectRatioMode.KeepAspectRatio,
        )
        image = image.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
        kind = QTextDocument.ResourceType.ImageResource
        cursor.document().addResource(kind, QUrl(picture.name()), image)
        picture.setWidth(size.width())
        picture.setHeight(size.height())
        cursor.setCharFormat(picture)


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _runs(block: QTextBlock) -> list[tuple[QTextCursor, QTextCharFormat]]:
    """Each stretch of one format, selected."""
    runs = []
    for run in block.textFormats():
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + run.start)
        cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
        runs.append((cursor, QTextCharFormat(run.format)))
    return runs


def _is_code(block: QTextBlock) -> bool:
    return block.isValid() and block.blockFormat().hasProperty(_Property.BlockCodeLanguage)


def _set_block(block: QTextBlock) -> None:
    cursor, style = QTextCursor(block), block.blockFormat()
    if _is_code(block):
        style.setBackground(QColor(theme().sunken))
        style.setNonBreakableLines(False)
        style.setTopMargin(0 if _is_code(block.previous()) else 8)
        style.setBottomMargin(0 if _is_code(block.next()) else 8)
    elif style.headingLevel():
        style.setTopMargin(22 if block.position() else 0)
        style.setBottomMargin(6)
    elif not cursor.currentTable():
        style.setTopMargin(3 if block.textList() else 9)
        style.setBottomMargin(3 if block.textList() else 9)
    cursor.setBlockFormat(style)


def _set_run(cursor: QTextCursor, style: QTextCharFormat) -> None:
    level = cursor.blockFormat().headingLevel()
    if style.fontFixedPitch() or _is_code(cursor.block()):
        style.setFontFamilies(
            QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).families()
        )
        style.setProperty(_Property.FontPixelSize, 13)
    if level:
        style.clearProperty(_Property.FontSizeAdjustment)
        style.setProperty(_Property.FontPixelSize, _HEADING_PIXELS.get(level, 15))
    if level or style.fontWeight() > QFont.Weight.Normal:
        style.setFontWeight(QFont.Weight.DemiBold)
    if style.isAnchor():
        style.setForeground(QColor(theme().accent))
        style.setFontUnderline(True)
    cursor.setCharFormat(style)


def _set_table(table: QTextTable) -> None:
    style = table.format()
    style.setBorder(1)
    style.setBorderCollapse(True)
    style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    style.setBorderBrush(QColor(theme().rule))
    style.setCellPadding(5)
    style.setCellSpacing(0)
    style.setTopMargin(8)
    style.setBottomMargin(8)
    table.setFormat(style)
