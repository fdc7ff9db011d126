"""The import dialog's map, with the bar that corrects it and compares it with the original."""

from collections.abc import Callable
from dataclasses import replace

from msgspec import structs
from PySide6.QtWidgets import QFrame

from marchland.engine.scenario import Scenario
from marchland.mapping.model import Background, Map
from marchland.render.offscreen import scene_of
from marchland.render.styles.colour_modes import colouring_for
from marchland.ui.canvas.gestures import Gestures
from marchland.ui.canvas.widget import Canvas
from marchland.ui.start.import_dialog.correction_tool import CLICK_ACTIONS, CorrectionTool
from marchland.ui.widgets.factories import STRETCH, button, column, label, row
from marchland.ui.widgets.segmented_control import Segmented
from marchland.ui.widgets.style import theme

_VIEWS = {"regions": "Regions", "both": "Both", "original": "Original"}
_MARGIN = 12


class ImportMapView(QFrame):
    """Shows the imported map, its original or the one over the other, all in one viewport."""

    def __init__(self, turn_over: Callable[[], None], undo: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._scenario = Scenario(map=Map())
        self._original: Background | None = None
        self.canvas = Canvas()
        self.canvas.resized.connect(self._fit)
        Gestures(self.canvas)
        self.tool = CorrectionTool(self.canvas)
        self.canvas.set_tool(self.tool)
        actions = Segmented(CLICK_ACTIONS)
        actions.show_choice(self.tool.action)
        actions.chosen.connect(actions.show_choice)
        actions.chosen.connect(self.tool.choose_action)
        self._views = Segmented(_VIEWS)
        self._views.show_choice("regions")
        self._views.chosen.connect(self.choose_view)
        self._views.hide()
        self.undo_button = button("Undo", undo)
        turn = button("Turn over", turn_over)
        turn.setToolTip("Mirror the map from top to bottom")
        bar = row(label("Click to", "muted"), actions, turn, self.undo_button, STRETCH, self._views)
        bar.setContentsMargins(8, 5, 5, 5)
        layout = column(bar, spacing=0, margin=1)
        layout.addWidget(self.canvas, stretch=1)
        self.setLayout(layout)

    def show_map(
        self, scenario: Scenario, original: Background | None, *, keeps_view: bool
    ) -> None:
        self._scenario, self._original = scenario, original
        self._views.setVisible(original is not None)
        self.choose_view(self._views.choice if original else "regions")
        if not keeps_view:
            self._fit()

    def _fit(self) -> None:
        """Show the whole map, with less margin than one that is being edited needs."""
        if bounds := self._scenario.map.bounds:
            self.canvas.set_viewport(self.canvas.viewport.fitted(bounds, margin=_MARGIN))

    def choose_view(self, view: str | None) -> None:
        """Show the regions, the original, or both; with a board, both means it and the regions."""
        self._views.show_choice(view)
        scenario, original = self._scenario, self._original
        if view == "original" and original:
            scenario = Scenario(map=Map(background=structs.replace(original, opacity=1.0)))
        elif view == "both" and original:
            under = scenario.map.background or structs.replace(original, board=True, opacity=0.6)
            scenario = _with_background(scenario, under)
        elif original:
            scenario = _with_background(scenario, None)
        tints = {} if scenario.players else colouring_for(scenario, "zone").tints
        scene = scene_of(scenario, theme())
        # Points that are all the same would only hide the shapes.
        are_varied = len({it.points for it in scenario.map.regions if it.kind == "land"}) > 1
        scene = replace(scene, position=structs.replace(scene.position, shows_points=are_varied))
        self.canvas.show_scene(
            replace(scene, tints=tints, shows_background=True, keeps_detail=True)
        )


def _with_background(scenario: Scenario, background: Background | None) -> Scenario:
    return structs.replace(scenario, map=structs.replace(scenario.map, background=background))
