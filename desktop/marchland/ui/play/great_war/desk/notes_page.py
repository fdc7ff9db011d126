"""Notes to nations, and items for the press."""

from collections.abc import Iterable

from PySide6.QtWidgets import QLineEdit, QWidget

from marchland.rulesets.great_war.rules.game_master import PrintItem, WriteNote
from marchland.rulesets.great_war.text.news import SECTIONS
from marchland.ui.forms.collection_fields import SeveralField
from marchland.ui.forms.fields import TextField
from marchland.ui.play.great_war.desk.base_page import DeskPage
from marchland.ui.play.great_war.list_items import split_row, with_heading
from marchland.ui.widgets.factories import button, label
from marchland.ui.widgets.inputs import Combo


class NotesPage(DeskPage):
    """Lets the game master send a note or print a story."""

    def controls(self) -> Iterable[QWidget]:
        self.readers, self.note = SeveralField("To"), TextField("Note")
        self.readers.offer([(it, self.static.names[it]) for it in self.static.seats])
        self.headline, self.story = QLineEdit(placeholderText="Headline"), TextField("Story")
        self.headline.setAccessibleName("Headline")
        self.section = Combo(SECTIONS.items())
        self.section.setAccessibleName("Section")
        self.section.choose("master")
        self.section.setFixedWidth(180)
        for field in (self.note, self.story):
            field.box.setFixedHeight(96)
        send = split_row(
            label("They read it at once.", "muted"), button("Send the note", self._send)
        )
        yield from with_heading("A note to nations", [self.readers, self.note, send])
        print_ = split_row(self.section, button("Print it this month", self._print))
        yield from with_heading("An item for the press", [self.headline, self.story, print_])

    def _send(self) -> None:
        if self.desk.act(WriteNote(self.readers.value(), self.note.value())):
            self.note.show_value("")
            self.desk.context.notice.tell("The note is sent.")

    def _print(self) -> None:
        if self.desk.act(
            PrintItem(self.headline.text(), self.story.value(), self.section.currentData())
        ):
            self.headline.clear()
            self.story.show_value("")
            self.desk.context.notice.tell("It will be in this month’s issue.")
