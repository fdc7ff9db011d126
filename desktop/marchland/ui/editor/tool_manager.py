"""Creates the editor's tools and switches between them."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from marchland.mapping.atlas.real_provinces import place_of
from marchland.mapping.edits import simplify_smooth_roughen
from marchland.ui.documents.document import Document
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.editor.crosshair import Crosshair
from marchland.ui.editor.house_rules.pick_tool import RulePickTool
from marchland.ui.editor.house_rules.rule_editor import RuleEditor
from marchland.ui.editor.real_geography import RealGeography
from marchland.ui.editor.snapping import Snapper
from marchland.ui.editor.toolbox import OptionStrip, Toolbox
from marchland.ui.editor.tools.attributes import attribute_brushes
from marchland.ui.editor.tools.attributes.labels import LabelsTool
from marchland.ui.editor.tools.attributes.links import LinksTool
from marchland.ui.editor.tools.attributes.sites import SitesTool
from marchland.ui.editor.tools.decorations.tool import DecorateTool
from marchland.ui.editor.tools.edit_tool import EditTool
from marchland.ui.editor.tools.select import SelectTool
from marchland.ui.editor.tools.setup import territory
from marchland.ui.editor.tools.setup.units import UnitsTool
from marchland.ui.editor.tools.shapes import draw, gap_and_detach, provinces, split_fill_smooth
from marchland.ui.editor.tools.shapes.background_picture import PictureTool
from marchland.ui.editor.tools.shapes.cut import CutTool
from marchland.ui.editor.tools.shapes.move import MoveTool
from marchland.ui.editor.tools.shapes.paste import PasteTool
from marchland.ui.editor.tools.shapes.redraw import RedrawTool
from marchland.ui.editor.tools.shapes.vertex import VertexTool
from marchland.ui.shell.mode_context import ModeContext

# These need a map of real geography, and show its real borders whatever the switch says.
_REAL_TOOLS = ("provinces", "real_split")


class ToolManager(QObject):
    """All the editor's tools, and which one is current. Each has the command `tool.NAME`."""

    # The user has chosen a tool.
    tool_chosen = Signal()
    # The current tool, or its hint or state, has changed.
    changed = Signal()

    def __init__(
        self, context: ModeContext, document: Document, brush: BrushSettings, rules: RuleEditor
    ) -> None:
        super().__init__(context.canvas)
        self._context = context
        self._document, self.geography = document, RealGeography(self, document)
        self.snapper = snapper = Snapper(self.geography)
        self.paste, self.sites = PasteTool(document), SitesTool(document)
        self.tools: dict[str, EditTool] = {
            "select": SelectTool(document, lassos=False),
            "lasso": SelectTool(document, lassos=True),
            "land": draw.LandTool(document, snapper),
            "island": draw.IslandTool(document, snapper),
            "enclave": draw.EnclaveTool(document, snapper),
            "lake": draw.LakeTool(document, snapper),
            "sea": draw.SeaTool(document, snapper),
            "provinces": provinces.ProvinceBrush(document, self.geography),
            "cut": CutTool(document, snapper),
            "detach": gap_and_detach.DetachTool(document),
            "gap": gap_and_detach.GapTool(document),
            "redraw": RedrawTool(document, snapper),
            "vertex": VertexTool(document, snapper),
            "move": MoveTool(document, snapper),
            "picture": PictureTool(document, context.commands["map.picture"].trigger),
            "decorate": DecorateTool(document, snapper, lambda: context.canvas.scene),
            "brush": attribute_brushes.PointsBrush(document),
            "zone": attribute_brushes.ZoneBrush(document, brush),
            "terrain": attribute_brushes.TerrainBrush(document),
            "kind": attribute_brushes.KindBrush(document),
            "sites": self.sites,
            "links": LinksTool(document),
            "labels": LabelsTool(document),
            "homeland": territory.HomelandTool(document, brush),
            "headquarters": territory.HeadquartersTool(document, brush),
            "owner": territory.OwnerTool(document, brush),
            "units": UnitsTool(document, brush),
            "rules": RulePickTool(rules),
            "split": split_fill_smooth.SplitTool(document),
            "real_split": provinces.RealSplitTool(document, self.geography),
            "seas": split_fill_smooth.SeasTool(document),
            "simplify": split_fill_smooth.BordersTool(
                document, "Simplify", simplify_smooth_roughen.simplify_borders
            ),
            "smooth": split_fill_smooth.BordersTool(
                document, "Smooth", simplify_smooth_roughen.smooth_borders
            ),
            "roughen": split_fill_smooth.BordersTool(
                document, "Roughen", simplify_smooth_roughen.roughen_borders
            ),
        }
        for name in self.tools:
            context.commands.bind(f"tool.{name}", partial(self.choose_tool, name))
        self.tools["paste"] = self.paste
        for tool in self.tools.values():
            tool.setParent(self)
            tool.changed.connect(self.changed)
            tool.typing_finished.connect(context.canvas.setFocus)
            tool.finished.connect(partial(self.choose_tool, "select"))
        self.name = "select"
        self.toolbox = Toolbox(context.canvas, context.commands)
        self.crosshair = Crosshair(context.canvas)
        self.strip = OptionStrip(self.toolbox, context.commands, snapper, self.tools)
        context.commands.bind(
            "view.grid", lambda: snapper.set_grid(not snapper.has_grid, snapper.step)
        )
        snapper.changed.connect(context.canvas.update)
        snapper.changed.connect(self._show_real_borders)
        context.commands["view.real_borders"].toggled.connect(self._show_real_borders)
        document.changed.connect(self._offer_real_tools)
        self._offer_real_tools()

    def _offer_real_tools(self) -> None:
        is_real = place_of(self._document.map) is not None
        for command in ("view.real_borders", *(f"tool.{name}" for name in _REAL_TOOLS)):
            self._context.commands.allow(command, is_real)
        if not is_real and self.name in _REAL_TOOLS and self._context.canvas.tool is self.tool:
            self.activate_tool("select")

    def _show_real_borders(self) -> None:
        is_switched_on = self._context.commands["view.real_borders"].isChecked()
        snaps = self.tool.snaps and self.snapper.has_real_borders
        self.geography.set_wanted(is_switched_on or snaps or self.name in _REAL_TOOLS)

    @property
    def tool(self) -> EditTool:
        return self.tools[self.name]

    def choose_tool(self, name: str) -> None:
        """Make a tool current, with the tab and the colouring that suit it."""
        self.activate_tool(name)
        self.tool_chosen.emit()

    def activate_tool(self, name: str) -> None:
        """Like `choose_tool`, but leaving the panels and the colouring as they are."""
        context, self.name = self._context, name
        context.commands["tool.select" if name == "paste" else f"tool.{name}"].setChecked(True)
        self.toolbox.show()
        self.toolbox.show_tool(name)
        self.strip.show_tool(name)
        context.canvas.set_left_inset(self.toolbox.geometry().right() + 8)
        context.canvas.underlay = self.snapper.paint_grid
        context.canvas.set_tool(self.tool)
        context.canvas.setFocus()
        self._show_real_borders()
        self.tool.activate()
        self.changed.emit()

    def deactivate_tool(self) -> None:
        """Hide the toolbox and take the tool off the canvas."""
        canvas = self._context.canvas
        self.toolbox.hide()
        self.strip.hide()
        canvas.underlay = None
        canvas.set_left_inset(0)
        canvas.set_tool(None)
        if self.tool.is_one_shot:
            self.name = "select"
