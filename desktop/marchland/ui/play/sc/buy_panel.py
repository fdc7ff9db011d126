"""The panel in which units are bought."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.engine.house_rule_model import MAX_STACK
from marchland.render.styles.player_style import player_styles_of
from marchland.rulesets.sc.actions import Action, Buy, MoveHeadquarters
from marchland.rulesets.sc.rules import economy
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.tables import UnitType, describe_units
from marchland.text import pluralise
from marchland.ui.play.sc.phase_panel import PhasePanel
from marchland.ui.play.sc.purchase_placement import PurchasePlacement
from marchland.ui.play.sc.unit_row import unit_row
from marchland.ui.play.turn_screen import Prompt
from marchland.ui.widgets.factories import STRETCH, button, column, label, row, tooltip
from marchland.ui.widgets.inputs import Combo
from marchland.ui.widgets.segmented_control import Segmented
from marchland.ui.widgets.stepper import Stepper

# A longer list is split into land, sea and air.
_MOST_ROWS = 6
_TABS = {"land": "Land", "sea": "Sea", "air": "Air"}


class BuyPanel(PhasePanel):
    """The one buying screen. `basket` is changed in place, to outlast a move of the headquarters."""

    def __init__(
        self, board: Board, basket: dict[str, int], play: Callable[[Action], object]
    ) -> None:
        super().__init__()
        static, player = board.static, board.state.player
        self._board, self._basket, self._play = board, basket, play
        self._power = board.state.powers[player]
        self.placement = PurchasePlacement(board)
        self.placement.changed.connect(self.changed)
        kinds = list(filter(self.placement.has_room_for, static.types.values()))
        self._left = label(role="title")
        self.again = button("Same as last round", self._repeat)
        self.tabs = Segmented(
            {key: text for key, text in _TABS.items() if any(k.kind == key for k in kinds)}
        )
        self.tabs.chosen.connect(self._open_tab)
        parts = column(row(self._left, STRETCH, self.again), self.tabs, spacing=6)
        player_style = player_styles_of(static.scenario.players)[player]
        self.steppers: dict[str, Stepper] = {}
        self._rows: dict[str, QWidget] = {}
        for kind in kinds:
            stepper = self.steppers[kind.id] = Stepper(f"{kind.titles} to buy")
            stepper.spin.valueChanged.connect(partial(self._order, kind))
            title = f"{kind.title} · {kind.price}"
            if len(kinds) <= _MOST_ROWS:
                title = f"{kind.title} · {pluralise(kind.price, 'point')}"
            self._rows[kind.id] = unit_row(kind, static.types, player_style, title, stepper)
            parts.addWidget(self._rows[kind.id])
        self.headquarters = Combo((r, static.places[r]) for r in board.held_homelands(player))
        self.headquarters.setAccessibleName("Headquarters")
        self.headquarters.choose(self._power.headquarters)
        self.headquarters.activated.connect(self._move_headquarters)
        parts.addWidget(self.placement)
        if self.headquarters.count() > 1:
            parts.addLayout(row(label("Headquarters in"), self.headquarters))
        else:
            home = static.places[self._power.headquarters]
            if set(board.working_sites(static.effects.builds, player)) - {self._power.headquarters}:
                home += " or a factory"
            parts.addWidget(label(f"New troops appear in {home}.", "muted", wrap=True))
        self.setLayout(parts)
        if len(kinds) > _MOST_ROWS and len(self.tabs.buttons) > 1:
            self._open_tab(next(iter(self.tabs.buttons)))
        else:
            self.tabs.hide()
        self._offer_repeat()
        self._refresh()

    @property
    def cost(self) -> int:
        return economy.cost_of(self._board, self._basket)

    @property
    def marked(self) -> list[str]:
        return [self._power.headquarters, *self.placement.chosen]

    @property
    def offered(self) -> list[str]:
        return self.placement.offered

    def choose(self, region: str, *, just_one: bool) -> None:
        self.placement.choose(region)

    def why_not(self, region: str) -> str:
        return self.placement.why_not(region)

    @property
    def _can_afford_something(self) -> bool:
        return any(stepper.spin.maximum() for stepper in self.steppers.values())

    def question(self) -> str:
        if any(self._basket.values()) or not self._can_afford_something:
            return ""
        name = self._board.static.names[self._board.state.player]
        return f"{name} has {pluralise(self._power.money, 'point')} to spend. Buy nothing?"

    def prompt(self) -> Prompt:
        hint = "Choose new units on the right; what you do not spend is saved"
        if not self._can_afford_something:
            hint = "You cannot afford a unit yet"
        action = f"Buy for {self.cost}" if self.cost else "Buy nothing"
        return Prompt("to buy", self.placement.hint or hint, action)

    @property
    def purchase(self) -> Buy:
        units = {kind: count for kind, count in self._basket.items() if count}
        return Buy(units, self.placement.harbour, self.placement.sites)

    def proceed(self) -> None:
        self._play(self.purchase)

    def _move_headquarters(self) -> None:
        if self.headquarters.currentData() != self._power.headquarters:
            self._play(MoveHeadquarters(self.headquarters.currentData()))

    def _open_tab(self, category: str) -> None:
        self.tabs.show_choice(category)
        for id_, widget in self._rows.items():
            widget.setVisible(self._board.static.types[id_].kind == category)

    def _offer_repeat(self) -> None:
        last, types = self._power.bought, self._board.static.types
        cost = economy.cost_of(self._board, last)
        units = describe_units(kind for kind in types.values() for _ in range(last.get(kind.id, 0)))
        self.again.setEnabled(0 < cost <= self._power.money and last.keys() <= self.steppers.keys())
        self.again.setToolTip(
            tooltip(f"Last round you bought {units}" + (f", for {cost}" if cost else ""))
        )

    def _repeat(self) -> None:
        self._basket.clear()
        self._basket.update(self._power.bought)
        self._refresh()

    def _order(self, kind: UnitType, count: int) -> None:
        self._basket[kind.id] = count
        self._refresh()

    def _refresh(self) -> None:
        left, types = self._power.money - self.cost, self._board.static.types
        self._left.setText(f"{left} of {self._power.money} left")
        for kind, stepper in self.steppers.items():
            count = self._basket.get(kind, 0)
            stepper.show_count(count, min(MAX_STACK, count + left // types[kind].price))
        for category, tab in self.tabs.buttons.items():
            count = sum(n for kind, n in self._basket.items() if types[kind].kind == category)
            tab.setText(f"{_TABS[category]} · {count}" if count else _TABS[category])
        self.placement.follow(self._basket)
