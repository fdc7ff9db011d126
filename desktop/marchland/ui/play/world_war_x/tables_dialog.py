"""The dialog that edits the nations and numbers of a World War X scenario."""

import msgspec.inspect
from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QStackedWidget, QWidget

from marchland.engine.scenario import Player, Scenario
from marchland.rulesets.world_war_x.tables import Tables, table_problems
from marchland.text import slug, unique_id
from marchland.ui.documents.document import Document
from marchland.ui.forms.tables_dialog_base import TablesDialogBase
from marchland.ui.play.world_war_x.nation_editor import NationEditor
from marchland.ui.widgets.factories import STRETCH, button, column, framed, label, row
from marchland.ui.widgets.inputs import Spin
from marchland.ui.widgets.segmented_control import Segmented

_NUMBERS = {
    "starting_cash": "Starting cash",
    "move_die": "Sides of the die for moving",
    "muster_dice": "Dice in a muster",
    "troops_per_pip": "Troops mustered for each pip",
    "losses_per_pip": "Troops destroyed by each pip",
    "troops_per_dollar": "Survivors that earn $1",
    "terrorist_price": "Price of a terrorist",
    "mine_price": "Price of a mine",
    "ammunition_price": "Price of a nuke",
    "base_price": "Price of a nuclear base",
    "training_turns": "Turns to train a terrorist",
    "mine_losses": "Troops that a mine destroys",
}


class TablesDialog(TablesDialogBase):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(document, parent, "Nations and numbers")
        self._original: Tables = document.scenario.tables
        self._known = {*self._original.by_id, *Tables().by_id}
        self.editor = NationEditor(self._known)
        self.editor.changed.connect(self._check)
        self.numbers: dict[str, Spin] = {}
        self._pages = QStackedWidget()
        self._pages.addWidget(self.editor)
        self._pages.addWidget(framed(column(self._number_grid(), STRETCH)))
        self._tabs = Segmented({"nations": "Nations", "numbers": "Numbers"})
        self._tabs.chosen.connect(self._turn_to)
        self._problem = label(role="warning", wrap=True)
        self.ok = button("OK", self.accept, "primary")
        self.ok.setDefault(True)
        self.ok.setMinimumWidth(80)
        restore = button("Restore the written game", lambda: self._show(Tables()))
        self.setLayout(
            column(
                row(label("Nations and numbers", "title"), STRETCH, self._tabs),
                self._pages,
                self._problem,
                row(restore, STRETCH, button("Cancel", self.reject), self.ok),
                spacing=10,
                margin=18,
            )
        )
        self.resize(800, 440)
        self._turn_to("nations")
        self._show(self._original)

    def _number_grid(self) -> QGridLayout:
        """Each field takes the range that a file may have."""
        described = msgspec.inspect.type_info(Tables)
        assert isinstance(described, msgspec.inspect.StructType)
        kinds, grid = {field.name: field.type for field in described.fields}, QGridLayout()
        for place, (key, text) in enumerate(_NUMBERS.items()):
            kind = kinds[key]
            assert isinstance(kind, msgspec.inspect.IntType)
            spin = self.numbers[key] = Spin(kind.ge or 0, kind.le or 0)
            spin.setAccessibleName(text)
            spin.setSingleStep(100 if getattr(Tables(), key) >= 1000 else 1)
            spin.valueChanged.connect(self._check)
            half, line = divmod(place, len(_NUMBERS) // 2)
            grid.addWidget(label(text), line, 3 * half)
            grid.addWidget(spin, line, 3 * half + 1)
        grid.setColumnMinimumWidth(2, 30)
        return grid

    def _turn_to(self, page: str) -> None:
        self._tabs.show_choice(page)
        self._pages.setCurrentIndex(page == "numbers")

    def _show(self, tables: Tables) -> None:
        for key, spin in self.numbers.items():
            spin.show_value(getattr(tables, key))
        self.editor.show_nations(list(tables.nations))

    def _tables(self) -> Tables:
        """A new nation gets its id from its name, so that the file reads well."""
        ids = {id_: id_ for id_ in (*self._known, "")}
        for nation in self.editor.nations:
            ids.setdefault(nation.id, unique_id(slug(nation.name, "nation"), ids.values()))
        nations = tuple(replace(n, id=ids[n.id], ally=ids[n.ally]) for n in self.editor.nations)
        numbers = {key: spin.value() for key, spin in self.numbers.items()}
        return replace(self._original, nations=nations, **numbers)

    def _check(self) -> None:
        problem = next(table_problems(self._tables()), None)
        self._problem.setText(problem.message if problem else "")
        self.ok.setEnabled(problem is None)

    def edited(self) -> Scenario:
        scenario, tables = self._document.scenario, self._tables()
        players = tuple(_following(player, scenario.tables, tables) for player in scenario.players)
        return replace(scenario, tables=tables, players=players)

    def is_valid(self) -> bool:
        return self.ok.isEnabled()


def _following(player: Player, before: Tables, after: Tables) -> Player:
    """A player who has its nation's name or colour keeps up with them."""
    old, new = before.by_id.get(player.nation), after.by_id.get(player.nation)
    if not (old and new):
        return replace(player, nation=new.id if new else "")
    return replace(
        player,
        name=new.title if player.name == old.title else player.name,
        colour=new.colour if new.colour and player.colour == old.colour else player.colour,
    )
