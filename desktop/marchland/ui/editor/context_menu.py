"""The menu that a right click or the menu key opens on the editor's map."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import shapely
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu

from marchland.geometry.seam import connected_parts
from marchland.mapping.edits import decorations, reshape, sites_and_links
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Link, Map
from marchland.render.layers.links import link_ends
from marchland.text import pluralise
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.tool_manager import ToolManager
from marchland.ui.editor.tools.decorations.choices import choice_of
from marchland.ui.editor.tools.decorations.handles import decoration_at
from marchland.ui.editor.tools.select import SelectTool
from marchland.ui.shell.menus_and_shortcuts import CONTEXT_MENUS, Command
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import escape_mnemonics

_LINK_REACH_PIXELS = 6
_LONGEST_TITLE = 40


class _Target(NamedTuple):
    """Something under the pointer: its key in `CONTEXT_MENUS`, and handlers for its own commands."""

    kind: str
    title: str
    handlers: dict[str, Callable[[], object]]


def _link_at(map_: Map, pointer: Pointer) -> Link | None:
    def distance(link: Link) -> float:
        start, end = link_ends(map_, link)
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        point = shapely.Point(map_.nearest_repetition(pointer.point, middle))
        return shapely.LineString([start, end]).distance(point)

    nearest = min(map_.links, key=distance, default=None)
    return nearest if nearest and distance(nearest) <= _LINK_REACH_PIXELS * pointer.pixel else None


class ContextMenu(QMenu):
    """Lists the commands of `CONTEXT_MENUS` that can be used on what is under the pointer."""

    def __init__(self, context: ModeContext, document: Document, tool_manager: ToolManager) -> None:
        super().__init__(context.canvas)
        self._context, self._document, self._tool_manager = context, document, tool_manager
        # The selection to go back to if nothing is chosen.
        self._restored: tuple[str, ...] | None = None
        for tool in tool_manager.tools.values():
            tool.menu_wanted.connect(self.open_at)
        self.triggered.connect(self._keep_selection)
        # A menu hides before it reports the choice.
        self.aboutToHide.connect(lambda: QTimer.singleShot(0, self, self._restore_selection))
        document.changed.connect(self._close_as_outdated)

    def open_at(self, pointer: Pointer) -> None:
        """Select the region under the pointer, unless it is in the selection, and show the menu."""
        document, canvas = self._document, self._context.canvas
        selects = isinstance(self._tool_manager.tool, SelectTool)
        self._restored = None if selects else document.selection
        if pointer.region and pointer.region not in document.selection:
            document.select([pointer.region])
        self.clear()
        for target in (*self._things_at(pointer), self._ground_at(pointer)):
            self._add_section(target)
        self.popup(canvas.mapToGlobal(pointer.screen.toPoint()))

    def _add_section(self, target: _Target) -> None:
        self.addSeparator()
        if title := " ".join(target.title.split()):
            title = title if len(title) <= _LONGEST_TITLE else f"{title[:_LONGEST_TITLE]}…"
            self.addAction(escape_mnemonics(title)).setEnabled(False)
        for entry in CONTEXT_MENUS[target.kind]:
            if entry is None:
                self.addSeparator()
            elif isinstance(entry, Command):
                if handler := target.handlers.get(entry.id):
                    self.addAction(entry.text).triggered.connect(lambda *_, run=handler: run())
            elif self._context.commands[entry].isEnabled():
                self.addAction(self._context.commands[entry])

    def _things_at(self, pointer: Pointer) -> Iterator[_Target]:
        """Yield the site, the link and the decoration under the pointer, as far as there are any."""
        map_, scene = self._document.map, self._context.canvas.scene
        index = self._tool_manager.sites.site_at(pointer)
        if index is not None and "sites" not in scene.hidden:
            site = map_.sites[index]
            remove = self._edit("Remove site", partial(sites_and_links.remove_site, index=index))
            handlers = {"site.edit": self._click("sites", pointer), "site.remove": remove}
            yield _Target("site", site.name or site.kind.capitalize(), handlers)
        if "links" not in scene.hidden and (link := _link_at(map_, pointer)):
            toggle = partial(sites_and_links.toggle_link, pair=link.between, kind=link.kind)
            title = link.name or " – ".join(map(map_.title_of, link.between))
            yield _Target("link", title, {"link.remove": self._edit("Remove link", toggle)})
        if scene.map is map_ and (index := decoration_at(scene, pointer)) is not None:
            it, delete = map_.decorations[index], decorations.remove_decoration
            name = choice_of(it).name
            handlers = {
                "decoration.edit": self._click("decorate", pointer),
                "decoration.remove": self._edit(f"Remove {name}", partial(delete, index=index)),
            }
            yield _Target("decoration", it.text or name.capitalize(), handlers)

    def _ground_at(self, pointer: Pointer) -> _Target:
        """Return the blank, the region or the selection under the pointer."""
        map_, selection, point = self._document.map, self._document.selection, pointer.point
        if pointer.region is None:
            fill = self._edit("Fill gap", partial(reshape.fill_gap, point=point))
            return _Target("blank", "", {"here.gap": fill} if reshape.gap_at(map_, point) else {})
        if len(selection) > 1:
            return _Target("selection", pluralise(len(selection), "region"), {})
        region = map_.by_id[pointer.region]
        handlers = {"here.link": self._click("links", pointer)}
        if self._tool_manager.sites.site_at(pointer) is None:
            handlers["here.site"] = self._click("sites", pointer)
        mainland = max(connected_parts(region.shape, map_.seam), key=lambda part: part.area)
        if map_.region_at(point) is region and not mainland.intersects(pointer.as_shape):
            detach = partial(reshape.detach_part, point=point)
            handlers["here.detach"] = self._edit("Detach island", detach)
        return _Target("region", region.title, handlers)

    def _edit(self, name: str, make: Callable[[Map], Edit]) -> Callable[[], object]:
        return partial(self._document.change_map, name, make)

    def _click(self, tool: str, pointer: Pointer) -> Callable[[], object]:
        """Return a handler that chooses a tool and clicks with it where the menu was opened."""

        def click() -> None:
            self._tool_manager.choose_tool(tool)
            self._tool_manager.tool.click(
                pointer._replace(modifiers=Qt.KeyboardModifier.NoModifier)
            )

        return click

    def _keep_selection(self) -> None:
        self._restored = None

    def _restore_selection(self) -> None:
        """Leave no selection behind in a tool that does not show one, where Del would delete it."""
        if self._restored is not None and not self.isVisible():
            self._document.select(self._restored)
            self._restored = None

    def _close_as_outdated(self) -> None:
        self._restored = None
        self.close()
