"""The map or scenario being edited, with its undo history, its selection and its file."""

from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from marchland.engine.house_rules.edit_report import describe_rule_changes
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.map_changes import describe_lost_forces
from marchland.engine.picture_data import MAX_PICTURES, TOO_MANY_PICTURES
from marchland.engine.pictures import pictures_in
from marchland.engine.scenario import Scenario
from marchland.files.attribution import with_edit_attribution
from marchland.files.readers.document import MapLink
from marchland.files.storage import require_readable_size
from marchland.geometry.shapes import Point
from marchland.mapping.edits.result import Edit, Successors
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.render.layers.base_layer import precompute
from marchland.rulesets import rulesets
from marchland.ui.documents.inactive_setups import InactiveSetups, update_setups
from marchland.ui.progress_dialog import run_with_progress

Selection = tuple[str, ...]


class Snapshot(NamedTuple):
    """What undo restores."""

    scenario: Scenario
    selection: Selection
    inactive_setups: InactiveSetups


class Document(QObject):
    """The open map or scenario. Every edit goes through `change`, as one named step of undo."""

    changed = Signal()
    selection_changed = Signal()
    draft_changed = Signal()
    unconfirmed_changed = Signal()
    refused = Signal(str)
    # What an edit did besides what it was meant to do.
    side_effects_reported = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.scenario = Scenario(map=Map())
        self.selection: Selection = ()
        # What an edit that is not yet made would lead to, for the canvas to show meanwhile.
        self.draft: Scenario | None = None
        self.inactive_setups: InactiveSetups = {}
        # The scenario with the edits of a dialog that is still open, for the crash backup.
        self.unconfirmed: Scenario | None = None
        self.path: Path | None = None
        # What the file at `path` holds: "map" or "scenario".
        self.saved_kind = ""
        # The map that the file at `path` names instead of holding it.
        self.map_link: MapLink | None = None
        self._previous_map = Map()
        # Where the map had sites when it was opened, to tell those placed or moved since.
        self.opened_sites: frozenset[Point] = frozenset()
        self.history = QUndoStack(self)

    @property
    def map(self) -> Map:
        return self.scenario.map

    @property
    def ruleset(self) -> Ruleset | None:
        return rulesets().get(self.scenario.ruleset)

    @property
    def content(self) -> Map | Scenario:
        return self.scenario if self.scenario.ruleset else self.map

    @property
    def is_modified(self) -> bool:
        return not self.history.isClean()

    def reset(self, scenario: Scenario, path: Path | None) -> None:
        """Replace the content and clear the undo history."""
        self.path, self.saved_kind = path, "scenario" if scenario.ruleset else "map"
        self.map_link = None
        self.opened_sites = frozenset(site.at for site in scenario.map.sites)
        self.history.clear()
        # Clearing an empty history leaves it unclean, as a new map's is.
        self.history.setClean()
        self.restore(Snapshot(scenario, (), {}))

    def select(self, regions: Iterable[str]) -> None:
        selection = tuple(dict.fromkeys(regions))
        if selection != self.selection:
            self.selection = selection
            self.selection_changed.emit()

    def show_draft(self, edit: Edit | None) -> None:
        """Preview an edit on the canvas without making it. None ends the preview."""
        if edit or self.draft:
            self.draft = self.scenario.after(edit) if edit else None
            self.draft_changed.emit()

    def set_unconfirmed(self, scenario: Scenario | None) -> None:
        self.unconfirmed = scenario
        self.unconfirmed_changed.emit()

    def change(
        self,
        name: str,
        make: Callable[[Scenario], Scenario],
        merge_key: Hashable = None,
        *,
        in_thread: bool = False,
    ) -> bool:
        """Make an edit, and return False if it is refused or cancelled.

        Successive changes with the same `merge_key`, such as the letters of a name, undo as one.
        With `in_thread`, a slow edit shows its progress, and `make` must touch no widget.
        """

        def after() -> Snapshot:
            scenario = make(self.scenario)
            kept = tuple(region for region in self.selection if region in scenario.map.by_id)
            return self._snapshot_of(scenario, kept, {})

        return self._push(name, after, merge_key, in_thread=in_thread)

    def change_map(
        self, name: str, make: Callable[[Map], Edit], merge_key: Hashable = None
    ) -> bool:
        """Like `change`, and in a thread unless it has a `merge_key`: a dialog would interrupt."""

        def after() -> Snapshot:
            edit = make(self.map)
            kept = tuple(region for region in self.selection if region in edit.map.by_id)
            return self._snapshot_of(self.scenario.after(edit), edit.made or kept, edit.successors)

        return self._push(name, after, merge_key, in_thread=merge_key is None)

    def _snapshot_of(
        self, after: Scenario, selection: Selection, successors: Successors
    ) -> Snapshot:
        inactive = update_setups(self.inactive_setups, self.scenario, after, successors)
        return Snapshot(after, selection, inactive)

    def _push(
        self, name: str, make: Callable[[], Snapshot], merge_key: Hashable, *, in_thread: bool
    ) -> bool:
        before = self.scenario

        def checked() -> Snapshot:
            snapshot = make()
            map_, old = snapshot.scenario.map, before.map
            if map_.regions is not old.regions or map_.decorations is not old.decorations:
                require_readable_size(map_)
                if in_thread:
                    precompute(map_)
            if _has_too_many_pictures(before, snapshot.scenario):
                raise EditError(TOO_MANY_PICTURES)
            return snapshot

        try:
            after = run_with_progress(name, checked) if in_thread else checked()
        except EditError as error:
            self.refused.emit(str(error))
            return False
        # The system can hand over another file to open even while a dialog is up.
        if after is None or self.scenario is not before:
            return False
        if after.scenario != before:
            after = after._replace(scenario=with_edit_attribution(before, after.scenario))
            self.history.push(_Change(self, name, after, merge_key))
            is_new_map = after.scenario.map is not before.map
            lost = describe_lost_forces(before, after.scenario) if is_new_map else []
            if ruleset := self.ruleset:
                lost += describe_rule_changes(before, after.scenario, ruleset.house_rules)
            if lost:
                self.side_effects_reported.emit(" ".join(lost))
        return True

    def restore(self, snapshot: Snapshot) -> None:
        earlier = self.map
        (self.scenario, self.selection, self.inactive_setups), self.draft = snapshot, None
        # The history keeps every map, and their indexes are far larger than what an edit changes.
        if earlier is not self.map:
            if self._previous_map is not self.map and self._previous_map is not earlier:
                self._previous_map.clear_caches()
            self._previous_map = earlier
        self.changed.emit()
        self.selection_changed.emit()


def _has_too_many_pictures(before: Scenario, after: Scenario) -> bool:
    # Most edits change neither, and are spared a search of the tables.
    flags = ({player.flag for player in it.players} for it in (before, after))
    may_have_more = after.tables is not before.tables or next(flags) != next(flags)
    return may_have_more and len(pictures_in(after)) > MAX_PICTURES


class _Change(QUndoCommand):
    """One step of undo. Keeping both scenarios is cheap, as they share what is unchanged."""

    def __init__(self, document: Document, name: str, after: Snapshot, merge_key: Hashable) -> None:
        super().__init__(name)
        self._document, self._merge_key = document, merge_key
        self._before = Snapshot(document.scenario, document.selection, document.inactive_setups)
        self._after = after

    def id(self) -> int:
        return -1 if self._merge_key is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Change) or (other.text(), other._merge_key) != (
            self.text(),
            self._merge_key,
        ):
            return False
        self._after = other._after
        return True

    def redo(self) -> None:
        self._document.restore(self._after)

    def undo(self) -> None:
        self._document.restore(self._before)
