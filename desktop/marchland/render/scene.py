"""Everything that decides how a map looks, whatever part of it is in sight."""

from dataclasses import dataclass, field

from marchland.engine.interface.map_position import Position
from marchland.mapping.model import Map
from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.theme import Theme


@dataclass(frozen=True)
class Scene:
    """What to draw. `tints` colours regions that have no owner; the last two fields are editing aids."""

    map: Map
    theme: Theme
    position: Position = field(default_factory=Position)
    player_styles: dict[str, PlayerStyle] = field(default_factory=dict)
    tints: dict[str, str] = field(default_factory=dict)
    shows_background: bool = False
    shows_graph: bool = False
