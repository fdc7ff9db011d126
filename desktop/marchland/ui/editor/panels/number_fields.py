"""Fields for the named numbers of the selected regions."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from marchland.engine.interface.ruleset import RegionNumber
from marchland.mapping.edits.region_edits import set_number
from marchland.mapping.model import Region
from marchland.ui.documents.document import Document
from marchland.ui.widgets.factories import STRETCH, column, framed, label, replace_widgets, row
from marchland.ui.widgets.inputs import DecimalSpin

_NONE = -1


class NumberFields(QWidget):
    """The selected land's named numbers, as far as the ruleset reads them."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._numbers: Sequence[RegionNumber] = ()
        self.spins: dict[str, DecimalSpin] = {}
        self._rows = column()
        self.setLayout(self._rows)

    def show_regions(self, regions: Sequence[Region]) -> None:
        ruleset = self._document.ruleset
        if self._numbers != (numbers := ruleset.region_numbers if ruleset else ()):
            self._numbers, self.spins = numbers, {}
            replace_widgets(self._rows, [self._row(number) for number in numbers])
        land = [region for region in regions if region.kind == "land"]
        self.setVisible(bool(land and numbers))
        for key, spin in self.spins.items():
            values = {region.numbers.get(key, _NONE) for region in land}
            with QSignalBlocker(spin):
                spin.setSpecialValueText("Mixed" if len(values) > 1 else "Not set")
            shown = values.pop() if len(values) == 1 else _NONE
            spin.show_value(max(_NONE, min(shown, spin.maximum())))

    def _row(self, number: RegionNumber) -> QWidget:
        spin = self.spins[number.key] = DecimalSpin(_NONE, number.maximum, number.decimals)
        spin.setAccessibleName(number.label)
        spin.setFixedWidth(132)
        spin.valueChanged.connect(partial(self._set, number))
        return framed(row(label(number.label), STRETCH, spin))

    def _set(self, number: RegionNumber, value: float) -> None:
        figure = None if value < 0 else int(value) if value.is_integer() else value
        document = self._document
        land = [id_ for id_ in document.selection if document.map.by_id[id_].kind == "land"]
        document.change_map(
            f"Set {number.label.lower()}",
            lambda map_: set_number(map_, land, number.key, figure),
            document.selection,
        )
