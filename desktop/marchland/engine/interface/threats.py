"""`Threat`, by which a game tells what a player's enemies could do on their next turn."""

from typing import NamedTuple


class Threat(NamedTuple):
    """A region that `enemy` can reach on its next turn, from the regions in `origins`.

    Where the threatened player has something to lose, `chance` is that of losing it if the enemy
    tries its utmost, and `means` says how, as in “4 tanks from Silesia”. Elsewhere it is None.
    """

    enemy: str
    region: str
    origins: tuple[str, ...]
    chance: float | None = None
    means: str = ""
