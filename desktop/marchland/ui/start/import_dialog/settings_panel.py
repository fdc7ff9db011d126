"""The import dialog's choices: what each layer is taken as, and which fields give what."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from marchland.files.importers.source import SourceLayer
from marchland.ui.start.import_dialog.worker import ImportSettings
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import (
    STRETCH,
    column,
    framed,
    in_scroll_area,
    label,
    replace_widgets,
    row,
)
from marchland.ui.widgets.inputs import Combo

# The label of each choice, and what choosing no field means.
_FIELDS = {
    "name": ("Names from", "Numbered"),
    "points": ("Points from", "One each"),
    "decimal_mark": ("Decimal mark", "Not known"),
    "zone": ("Zones from", "No zones"),
    "merge_by": ("Merge by", "Nothing"),
    "sea": ("Sea where", "Marchland finds it"),
}
_FIELD_WIDTH, _ROLE_WIDTH, _WIDEST_LIST, _SWATCH = 240, 104, 520, 18


class ImportSettingsPanel(QFrame):
    """Shows only the choices that the file allows, and says which the user changes."""

    # A layer's name and its role, or a member of `FieldChoices` and its value.
    role_chosen = Signal(str, str)
    field_chosen = Signal(str, str)

    def __init__(self) -> None:
        super().__init__()
        self.fields = {key: Combo() for key in _FIELDS}
        self.roles: dict[str, Combo] = {}
        self.keep_art = QCheckBox("Keep its art as the board")
        self._field_rows = dict[str, QWidget]()
        for key, field in self.fields.items():
            field.setFixedWidth(_FIELD_WIDTH)
            field.setAccessibleName(_FIELDS[key][0])
            field.activated.connect(
                lambda _, key=key: self.field_chosen.emit(key, self.fields[key].currentData())
            )
            self._field_rows[key] = framed(row(label(_FIELDS[key][0]), STRETCH, field))
        self._layer_rows = column(spacing=4)
        self._listed: list[SourceLayer] = []
        rows = in_scroll_area(framed(column(self._layer_rows, STRETCH)))
        self._layers = framed(column(8, label("Take its layers as", "heading"), rows))
        layout = column(*self._field_rows.values(), self.keep_art)
        layout.addWidget(self._layers, stretch=100)
        layout.addStretch(1)
        self.setLayout(layout)
        self.clear()

    def clear(self) -> None:
        for part in (*self._field_rows.values(), self.keep_art, self._layers):
            part.hide()

    def show_settings(self, settings: ImportSettings) -> None:
        for key, field in self.fields.items():
            offers = settings.offers.get(key, {})
            field.offer([("", _FIELDS[key][1]), *offers.items()])
            field.choose(getattr(settings.fields, key))
            needed = field.view().sizeHintForColumn(0) + 40
            field.view().setMinimumWidth(min(needed, _WIDEST_LIST))
            self._field_rows[key].setVisible(bool(offers))
        self.keep_art.setVisible(settings.keeps_art is not None)
        self.keep_art.setChecked(bool(settings.keeps_art))
        layers = settings.layers
        self._layers.setVisible(len(layers) > 1 or any(it.role != "regions" for it in layers))
        # The rows stay, with the focus and the scroll position, while only their roles change.
        listed = [layer._replace(role="nothing") for layer in layers]
        if listed != self._listed:
            self._listed, self.roles = listed, {}
            replace_widgets(self._layer_rows, [self._layer_row(layer) for layer in layers])
        for layer in layers:
            self.roles[layer.name].choose(layer.role)

    def _layer_row(self, layer: SourceLayer) -> QWidget:
        roles = dict.fromkeys((*layer.roles, layer.role))
        field = self.roles[layer.name] = Combo((role, role.capitalize()) for role in roles)
        field.setFixedWidth(_ROLE_WIDTH)
        field.setAccessibleName(f"Take {layer.name} as")
        field.activated.connect(lambda: self.role_chosen.emit(layer.name, field.currentData()))
        texts = column(ElidedLabel(layer.name), ElidedLabel(layer.contents, "muted"), spacing=0)
        line = row(texts, field, 4)
        if layer.colour:
            swatch, picture = label(), QPixmap(_SWATCH, _SWATCH)
            picture.fill(QColor(layer.colour))
            swatch.setPixmap(picture)
            line.insertWidget(0, swatch)
        return framed(line)
