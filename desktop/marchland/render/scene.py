"""Everything that decides how a map looks, whatever part of it is in sight."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from marchland.engine.house_rules.status import HouseRuleStatus
from marchland.engine.interface.map_position import Badge, Position
from marchland.geometry.shapes import Point
from marchland.geometry.topology.line_network import LineNetwork
from marchland.mapping.model import Background, Map
from marchland.mapping.style import Layer
from marchland.render.rule_marks import RuleMarks, rule_marks_of
from marchland.render.styles.map_look import MapLook, look_of
from marchland.render.styles.player_style import PlayerStyle, player_styles_of
from marchland.render.styles.theme import Theme


class RealBorders(NamedTuple):
    """The real borders and rivers under a map, in its coordinates."""

    countries: LineNetwork
    rivers: LineNetwork
    provinces: LineNetwork


@dataclass(frozen=True)
class Scene:
    """What to draw. `tints` colours regions that have no owner.

    `shows_background`, `shows_graph` and `real_borders` are editing aids. `is_hatched` gives each
    player's land a pattern as well as a colour.
    """

    map: Map
    window_theme: Theme
    position: Position = field(default_factory=Position)
    player_styles: dict[str, PlayerStyle] = field(default_factory=dict)
    tints: dict[str, str] = field(default_factory=dict)
    shows_background: bool = False
    shows_graph: bool = False
    real_borders: RealBorders | None = None
    rule_marks: RuleMarks = field(default_factory=RuleMarks)
    hidden: frozenset[Layer] = frozenset()
    is_hatched: bool = False
    # Whether it will be shown in shades of grey, where the hatching must be stronger.
    is_monochrome: bool = False
    # Whether regions keep what names and points fit from far away too, as for editing and exports.
    keeps_detail: bool = False
    # The places of the sites that no label may hide or move, such as those just put down.
    pinned_sites: frozenset[Point] = frozenset()

    @cached_property
    def look(self) -> MapLook:
        return look_of(self.map, self.window_theme)

    @property
    def theme(self) -> Theme:
        """The colours of the map's style."""
        return self.look.theme

    @property
    def rule_badges(self) -> Mapping[str, tuple[Badge, ...]]:
        """The badges of house rules by region, unless they are hidden."""
        return {} if "badges" in self.hidden else self.rule_marks.badges

    @property
    def board(self) -> Background | None:
        """The picture that is kept as the board, if there is one."""
        background = self.map.background
        return background if background and background.board else None

    @property
    def has_printed_names(self) -> bool:
        """Whether the board's own lettering stands in for the regions' names."""
        return bool(self.board and self.board.has_names)

    @property
    def picture(self) -> Background | None:
        """The picture under the regions: the board, or in the editor one to trace."""
        return self.map.background if self.shows_background else self.board


def game_scene(status: HouseRuleStatus, position: Position, theme: Theme) -> Scene:
    """Return the scene of a position with its house rules, on the map as events have connected it."""
    styles = player_styles_of(status.referee.scenario.players)
    return Scene(status.map, theme, position, styles, rule_marks=rule_marks_of(status))
