"""The House rules tab."""

from functools import partial
from itertools import groupby, pairwise

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLabel, QMenu, QScrollArea, QWidget

from marchland.problems import KeyPath
from marchland.ui.editor.house_rules.blank_widgets import popup_menu
from marchland.ui.editor.house_rules.cards import ClosedCard, OpenCard
from marchland.ui.editor.house_rules.rule_editor import BlankKey, RuleEditor
from marchland.ui.editor.house_rules.templates import Template, templates_of
from marchland.ui.shell.command_binding import Commands
from marchland.ui.widgets.factories import STRETCH, button, column, escape_mnemonics, label
from marchland.ui.widgets.pending_input import commit_pending_input

_HEADINGS = {
    "teams": "Teams",
    **dict.fromkeys(("zone_bonuses", "terrain", "sites", "neutral_forces"), "The map"),
    "victory": "Ways to win",
    "events": "Events",
}
_INVITATION = (
    "Make this game your own: teams, bonuses for zones, mountains that matter, "
    "new ways to win, and events. With no rules here, it plays by the book."
)


class HouseRulesPanel(QWidget):
    """The scenario's rules under headings, and the menu that adds one."""

    # A blank is to be filled on the map, which needs the keys for that.
    map_wanted = Signal()
    # The regions of a rule that was just opened.
    reveal_wanted = Signal(object)

    def __init__(self, editor: RuleEditor, commands: Commands) -> None:
        super().__init__()
        self._editor = editor
        self._advice = label(role="muted", wrap=True)
        self.add = button("Add a rule", self._offer_templates)
        self._set_up = button("Set up for me", commands["edit.propose"].trigger)
        self.cards: dict[KeyPath, ClosedCard] = {}
        self.open_card = OpenCard(editor)
        self.open_card.close_wanted.connect(self._close)
        self.open_card.delete_wanted.connect(lambda: self._delete(editor.selected))
        self._headings: dict[str, QLabel] = {}
        for title in dict.fromkeys(_HEADINGS.values()):
            self._headings[title] = label(title, "heading")
            self._headings[title].setContentsMargins(0, 10, 0, 2)
        self._column = column(*self._headings.values(), self.open_card, spacing=2)
        self._shown: list[QWidget] = [*self._headings.values(), self.open_card]
        self._shown_state: tuple[KeyPath, BlankKey | None] = (), None
        self.setLayout(
            column(self._advice, self._set_up, self.add, self._column, STRETCH, margin=14)
        )
        editor.changed.connect(self._refresh)
        editor.picking_finished.connect(self._focus_blank)

    def showEvent(self, event: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        editor, ruleset = self._editor, self._editor.document.ruleset
        takes_any = bool(ruleset and ruleset.house_rules.meanings)
        if not ruleset:
            self._advice.setText("House rules belong to a game, and this is only a map so far.")
        else:
            self._advice.setText(
                _INVITATION if takes_any else f"{ruleset.name} takes no house rules."
            )
        self._advice.setVisible(not (takes_any and editor.sentences))
        self._set_up.setVisible(not ruleset)
        self.add.setVisible(takes_any)
        self._show_cards()
        selected, picking = self._shown_state
        self._shown_state = editor.selected, editor.picking
        if editor.picking and editor.picking != picking:
            self.map_wanted.emit()
        if editor.selected and self._shown_state != (selected, picking):
            QTimer.singleShot(0, self, self._scroll_to_open_card)

    def _show_cards(self) -> None:
        editor, order = self._editor, list(_HEADINGS)
        sentences = sorted(editor.sentences.values(), key=lambda it: order.index(str(it.key[0])))
        wanted: list[QWidget] = []
        for title, group in groupby(sentences, lambda it: _HEADINGS[str(it.key[0])]):
            wanted.append(self._headings[title])
            for sentence in group:
                card = (
                    self.open_card if sentence.key == editor.selected else self._card(sentence.key)
                )
                card.show_sentence(sentence)
                wanted.append(card)
        if wanted != self._shown:
            for widget in self._shown:
                self._column.removeWidget(widget)
                if widget not in wanted:
                    widget.hide()
            for widget in wanted:
                self._column.addWidget(widget)
                widget.show()
            self._shown = wanted
        for key in self.cards.keys() - editor.sentences.keys():
            self.cards.pop(key).deleteLater()
        stops = (self.open_card.tab_order if it is self.open_card else [it] for it in wanted)
        for first, second in pairwise(
            [self.add, *(it for stop in stops for it in stop if not isinstance(it, QLabel))]
        ):
            self.setTabOrder(first, second)

    def _card(self, key: KeyPath) -> ClosedCard:
        if key not in self.cards:
            card = self.cards[key] = ClosedCard()
            card.chosen.connect(partial(self._open, key))
            card.delete_wanted.connect(partial(self._delete, key))
        return self.cards[key]

    def _scroll_to_open_card(self) -> None:
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if (
            isinstance(area, QScrollArea)
            and self.open_card.isVisible()
            and self.open_card.height() < area.height()
        ):
            area.ensureWidgetVisible(self.open_card, 0, 8)

    def _open(self, key: KeyPath) -> None:
        commit_pending_input()
        self._editor.select(key)
        if self._editor.selected:
            self.open_card.take_focus()
            self.reveal_wanted.emit(self._editor.regions)

    def _close(self) -> None:
        key = self._editor.selected
        self._editor.select(())
        self.cards.get(key, self.add).setFocus()

    def _delete(self, key: KeyPath) -> None:
        if sentence := self._editor.sentences.get(key):
            self._editor.select(())
            self._editor.apply(sentence.remove, "Delete rule")
            self.add.setFocus()

    def _focus_blank(self, key: BlankKey) -> None:
        if widget := self.open_card.blank_widget(key):
            widget.setFocus()
        elif self._editor.selected:
            self.open_card.take_focus()

    def _offer_templates(self) -> None:
        def fill(menu: QMenu) -> None:
            for group in templates_of(words) if (words := self._editor.words) else ():
                for title, templates in groupby(group, lambda it: it.submenu):
                    holder = menu.addMenu(title) if title else menu
                    for template in templates:
                        action = holder.addAction(escape_mnemonics(template.text))
                        action.triggered.connect(lambda _=False, it=template: self._add(it))
                menu.addSeparator()

        popup_menu(self.add, fill)

    def _add(self, template: Template) -> None:
        if template.add is None or self._editor.apply(template.add, "Add rule"):
            self._editor.select(template.key, template.awaited)
            self.open_card.begin_line(template.line)
