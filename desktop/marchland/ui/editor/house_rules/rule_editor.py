"""The state of the House rules tab: the sentences, the selected one, and the blank being picked."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QObject, Signal

from marchland.engine.scenario import Scenario
from marchland.problems import KeyPath
from marchland.ui.documents.document import Document
from marchland.ui.editor.house_rules.blanks import Blank, Change, Line, RegionsBlank, Sentence
from marchland.ui.editor.house_rules.sentences import neutral_forces, sentences_of
from marchland.ui.editor.house_rules.vocabulary import Vocabulary

# A line's key and a blank's name.
BlankKey = tuple[str, str]
_NEUTRAL = ("neutral_forces",)


class RuleEditor(QObject):
    """What the tab and its map tool share. The sentences are made only when one of them asks."""

    changed = Signal()
    # A blank has been filled from the map, so the keys can go back to it.
    picking_finished = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self._selected: KeyPath = ()
        # An offered line that is shown though it is still empty.
        self._opened = ""
        self._clicked = ""
        self._picking: BlankKey | None = None
        # The blank of a new rule that a click on the map fills, though the keys are elsewhere.
        self.awaited: BlankKey | None = None
        # The regions so far of a blank that takes a fixed number.
        self.gathered: tuple[str, ...] = ()
        self._made_for: tuple[Scenario | None, KeyPath] = None, ()
        self._sentences: dict[KeyPath, Sentence] = {}
        self._lines: list[Line] = []
        self._regions: tuple[str, ...] = ()
        document.changed.connect(self.changed)

    @property
    def words(self) -> Vocabulary | None:
        ruleset = self.document.ruleset
        return Vocabulary(self.document.scenario, ruleset, self._clicked) if ruleset else None

    def _refresh(self) -> None:
        if self._made_for[0] is self.document.scenario and self._made_for[1] == self._selected:
            return
        words, before = self.words, self._sentences
        self._sentences = {it.key: it for it in sentences_of(words)} if words else {}
        if words and self._selected == _NEUTRAL and words.takes("neutral_forces"):
            self._sentences.setdefault(_NEUTRAL, neutral_forces(words))
        if self._selected and self._selected not in self._sentences:
            # A team or a terrain that is renamed stays selected.
            new = [it for it in self._sentences if it not in before and it[0] == self._selected[0]]
            self._selected, self._opened, self._picking = new[0] if len(new) == 1 else (), "", None
        selected = self._sentences.get(self._selected)
        self._lines = list(selected.lines()) if selected else []
        self._regions = tuple(dict.fromkeys(selected.regions())) if selected else ()
        self._made_for = self.document.scenario, self._selected

    @property
    def sentences(self) -> dict[KeyPath, Sentence]:
        self._refresh()
        return self._sentences

    @property
    def selected(self) -> KeyPath:
        self._refresh()
        return self._selected

    @property
    def regions(self) -> tuple[str, ...]:
        """The regions that the selected rule is about."""
        self._refresh()
        return self._regions

    @property
    def lines(self) -> list[Line]:
        """The lines of the selected rule that are on show."""
        self._refresh()
        return [it for it in self._lines if not it.offer or it.key == self._opened]

    @property
    def offers(self) -> list[Line]:
        self._refresh()
        return [it for it in self._lines if it.offer]

    def blank(self, key: BlankKey | None) -> Blank | None:
        found = (it for line in self.lines for it in line.blanks if (line.key, it.name) == key)
        return next(found, None)

    @property
    def picking(self) -> BlankKey | None:
        """The blank that clicks on the map fill, if any."""
        return self._picking if self.blank(self._picking) else None

    @property
    def picked_blank(self) -> RegionsBlank | None:
        blank = self.blank(self._picking)
        return blank if isinstance(blank, RegionsBlank) else None

    def select(self, key: KeyPath, awaited: BlankKey | None = None) -> None:
        self._selected, self._opened, self._picking, self.awaited = key, "", None, awaited
        self.changed.emit()

    def select_about(self, region: str) -> None:
        """Select a rule that is about a region. Asked again for the same one, go on to the next."""
        about = [key for key, it in self.sentences.items() if region in it.regions()]
        is_again = region == self._clicked
        at = about.index(self.selected) + is_again if self.selected in about else 0
        self._clicked, self._made_for = region, (None, ())
        self.select(about[at % len(about)] if about else ())

    def select_at(self, path: KeyPath) -> None:
        """Select the rule that a problem's path leads to."""
        if path[0] == "players":
            path = ("teams", self.document.scenario.players[int(path[1])].team)
        else:
            path = path[1:]
        self.select(next((it for it in self.sentences if it[: len(path)] == path[: len(it)]), ()))

    def open_line(self, key: str) -> None:
        """Show an offered line, or with an empty key stop showing one."""
        self._opened = key
        self.changed.emit()

    def pick(self, key: BlankKey | None) -> None:
        """Let clicks on the map fill this blank, or none."""
        if key is None and self._picking and self._picking[0] == self._opened:
            self._opened = ""
        self._picking, self.gathered, self.awaited = key, (), None
        self.changed.emit()

    def finish_picking(self) -> None:
        key = self._picking
        self.pick(None)
        self.picking_finished.emit(key)

    def apply(self, change: Change, name: str = "Edit rule", merge_key: Hashable = None) -> bool:
        """Make an edit as one step of undo, and return False if it is refused."""
        return self.document.change(name, change, merge_key)

    def fill(self, regions: Sequence[str]) -> None:
        """Add regions to the blank being picked. One for a fixed number is then done."""
        if not (blank := self.picked_blank):
            return
        picked = tuple(
            dict.fromkeys((*(self.gathered if blank.exactly else blank.regions), *regions))
        )
        if len(picked) < blank.exactly:
            self.gathered = picked
            self.changed.emit()
            return
        picked = picked[: blank.exactly or None]
        if self.apply(lambda it: blank.change(picked)(it), "Pick regions") and blank.exactly:
            self.finish_picking()
