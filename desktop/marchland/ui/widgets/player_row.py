"""The row that edits a player."""

from collections.abc import Iterable

from marchland.engine.scenario import Player
from marchland.render.styles.player_style import player_style_of
from marchland.ui.widgets.inputs import Combo
from marchland.ui.widgets.named_row import NamedRow


class PlayerRow(NamedRow):
    """A seat: its colour, its name, and whether a person or a bot has it."""

    def __init__(self, bots: Iterable[str]) -> None:
        super().__init__("Player's name")
        self.seat = Combo([("", "Person"), *((bot, f"{bot.capitalize()} bot") for bot in bots)])
        self.seat.setAccessibleName("Who plays")
        self.seat.setFixedWidth(104)
        self.seat.activated.connect(lambda: self.edited.emit("bot", self.seat.currentData()))
        self.seat.installEventFilter(self)
        self.parts.addWidget(self.seat)

    def show_player(self, player: Player, seat: int) -> None:
        self.show_named(player.name, player.id, player_style_of(player, seat))
        self.seat.choose(player.bot)
