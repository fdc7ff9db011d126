"""What a scenario can put on the map besides conquered squares, which are the land that it gives."""

from marchland.engine.interface.map_position import Piece
from marchland.engine.scenario import Player
from marchland.rulesets.world_war_x.state import Item

PAWN = Piece("pawn", "Pawn", "pawn", "land", "player")
CAMP = Piece("camp", "Camp", "tent", "land", "region")
BASE = Piece("base", "Nuclear base", "missile-base", "land", "region")
MINE = Piece("mine", "Mine", "land-mine", "land", "region")
PIECES = (PAWN, CAMP, BASE, MINE)
# Only house rules place armies, which defend their square and never move.
ARMY = Piece("army", "Army of 1,000", "infantry", "land")
EVENT_PIECES = (ARMY, BASE, MINE)
ITEM_SYMBOLS: dict[Item, str] = {
    "terrorist": "time-bomb",
    "mine": MINE.symbol,
    "ammunition": "warhead",
    "base": BASE.symbol,
}


def squares_with(player: Player, *pieces: Piece) -> list[str]:
    return [
        region
        for region, placed in player.forces.items()
        if any(placed.get(piece.id) for piece in pieces)
    ]


def claimed_squares(player: Player) -> list[str]:
    """Return the squares that a scenario gives a player.

    A base or a mine on land that the player does not own makes it a camp. A pawn claims nothing.
    """
    return list(dict.fromkeys((*player.owned, *squares_with(player, CAMP, BASE, MINE))))
