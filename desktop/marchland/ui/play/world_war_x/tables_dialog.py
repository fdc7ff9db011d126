"""The dialog that edits the nations and numbers of a World War X scenario."""

from marchland.rulesets.world_war_x.tables import Nation, Tables, summary_of
from marchland.ui.forms import tables_dialog
from marchland.ui.forms.row_fields import RowList


class _Nations(RowList):
    def summary(self, record: Nation) -> str:
        return summary_of(record, Tables(nations=tuple(self.rows)))


class TablesDialog(tables_dialog.TablesDialog):
    title = "Nations and numbers"
    rows_field = _Nations
    presets = {"Restore the written game": Tables()}
