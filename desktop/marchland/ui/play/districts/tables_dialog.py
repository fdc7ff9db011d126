"""The dialog that edits the nations and numbers of a Districts scenario."""

from PySide6.QtCore import QSize

from marchland.rulesets.districts.tables import Tables
from marchland.ui.forms import tables_dialog
from marchland.ui.forms.row_fields import RowGrid


class _Nations(RowGrid):
    widths = {"colour": 52, "name": 0, "attack": 60}
    new_values = {"attack": 5}


class TablesDialog(tables_dialog.TablesDialog):
    title = "Nations and numbers"
    remark = "A blow is one digit, capped at the nation’s attack points unless it is a crit."
    wanted_size = QSize(800, 500)
    rows_field = _Nations
    presets = {"Restore the original": Tables()}
