"""The export dialog's fields: size, crop, style and layers."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QWidget

from marchland.engine.scenario import Scenario
from marchland.geometry.shapes import Bounds
from marchland.mapping.style import LAYERS, STYLE_NAMES
from marchland.render.export.formats import STORY_ENDINGS, ExportFormat
from marchland.render.export.options import DrawingOptions
from marchland.render.export.pdf import PAPERS
from marchland.render.styles.colour_modes import OWNER, colour_modes, colouring_for
from marchland.render.styles.map_look import style_name_of
from marchland.ui.widgets.factories import STRETCH, button, column, framed, label, row
from marchland.ui.widgets.inputs import Combo, Spin

PRINT_AND_PLAY = "print_and_play"


class ExportChoices(QWidget):
    """The fields that suit a kind of file. They start as `on_screen`, and the rarer ones folded away."""

    changed = Signal()

    def __init__(self, scenario: Scenario, on_screen: DrawingOptions) -> None:
        super().__init__()
        self._kind, map_ = "png", scenario.map
        self._crops = {"whole": None, "screen": on_screen.crop}
        self.pixels, self.across, self.label_size = Spin(16, 32_000), Spin(1, 12), Spin(60, 200)
        self.board_across = Spin(0, 12)
        self.board_across.setSpecialValueText("To suit the counters")
        self.pixels.setValue(2400)
        self.label_size.setValue(round(100 * map_.style.label_size))
        self.label_size.setSingleStep(10)
        self.paper = Combo((paper, paper.capitalize()) for paper in PAPERS)
        self.crop = Combo([("screen", "What is on screen")] if on_screen.crop else [])
        self.crop.addItem("The whole map", "whole")
        self.map_style = Combo((name, name.capitalize()) for name in STYLE_NAMES)
        self.map_style.choose(style_name_of(map_))
        self.colours = Combo(
            (key, "Nothing" if key == OWNER and not scenario.players else text)
            for key, text in colour_modes(map_).items()
            if key == OWNER or colouring_for(scenario, key).tints
        )
        self.colours.choose(on_screen.colours)
        self.monochrome, self.hatching = QCheckBox("Black and white"), QCheckBox("Hatching")
        self._wants_hatching = on_screen.is_hatched
        self.hatching.setChecked(on_screen.is_hatched)
        self.monochrome.toggled.connect(self._force_hatching)
        self.layers = {
            it: QCheckBox("Decorations" if it == "art" else it.capitalize()) for it in LAYERS
        }
        grid = QGridLayout()
        for number, (layer, box) in enumerate(self.layers.items()):
            box.setChecked(layer not in on_screen.hidden)
            grid.addWidget(box, *divmod(number, 3))
        self._form = _form(
            {
                "Width in pixels": self.pixels,
                "Paper": self.paper,
                "Sheets across": self.across,
                "Board, sheets across": self.board_across,
                "Crop": self.crop,
                "Style": self.map_style,
            }
        )
        self._rarer = rarer = _form({"Colour by": self.colours, "Label size, %": self.label_size})
        self._more = framed(
            column(rarer, row(self.monochrome, self.hatching), 4, label("Layers", "heading"), grid)
        )
        self._more.hide()
        self._unfold = button("More choices", self._show_more)
        self.setLayout(column(self._form, row(self._unfold, STRETCH), self._more, STRETCH))
        for spin in (self.pixels, self.across, self.board_across, self.label_size):
            spin.valueChanged.connect(self.changed)
        for combo in (self.paper, self.crop, self.map_style, self.colours):
            combo.currentIndexChanged.connect(self.changed)
        for box in (self.monochrome, self.hatching, *self.layers.values()):
            box.toggled.connect(self.changed)

    def show_kind(self, kind: str) -> None:
        self._kind, is_set = kind, kind == PRINT_AND_PLAY
        for field, is_shown in (
            (self.pixels, kind == "png"),
            (self.paper, kind == "pdf" or is_set),
            (self.across, kind == "pdf"),
            (self.board_across, is_set),
            (self.crop, not is_set),
        ):
            self._form.setRowVisible(field, is_shown)
        self._rarer.setRowVisible(self.colours, kind not in STORY_ENDINGS)
        self.layers["counters"].setVisible(not is_set)
        self.layers["legend"].setVisible(kind not in STORY_ENDINGS)

    def crop_to(self, bounds: Bounds) -> None:
        if "dragged" not in self._crops:
            self.crop.addItem("The dragged box", "dragged")
        self._crops["dragged"] = bounds
        self.crop.choose("dragged")
        self.changed.emit()

    @property
    def export_format(self) -> ExportFormat:
        is_set = self._kind == PRINT_AND_PLAY
        drawing = DrawingOptions(
            colours=OWNER if self._kind in STORY_ENDINGS else self.colours.currentData(),
            style=self.map_style.currentData(),
            label_size=self.label_size.value() / 100,
            hidden=frozenset(layer for layer, box in self.layers.items() if not box.isChecked()),
            crop=None if is_set else self._crops[self.crop.currentData()],
            is_hatched=self.hatching.isChecked(),
            is_monochrome=self.monochrome.isChecked(),
        )
        across = (self.board_across if is_set else self.across).value()
        ending = "pdf" if is_set else self._kind
        return ExportFormat(
            ending, self.pixels.value(), self.paper.currentData(), across, is_set, drawing
        )

    def _force_hatching(self, is_monochrome: bool) -> None:
        if is_monochrome:
            self._wants_hatching = self.hatching.isChecked()
        self.hatching.setChecked(is_monochrome or self._wants_hatching)
        self.hatching.setEnabled(not is_monochrome)

    def _show_more(self) -> None:
        self._more.show()
        (self.colours if self.colours.isVisible() else self.label_size).setFocus()
        self._unfold.hide()


def _form(fields: dict[str, QWidget]) -> QFormLayout:
    form = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields.items():
        field.setAccessibleName(name)
        caption = label(name)
        caption.setMinimumWidth(130)
        form.addRow(caption, field)
    return form
