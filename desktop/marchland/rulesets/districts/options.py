"""The options of Districts."""

from marchland.engine.interface.options import Option

MAX_FLOOR = 999_999
WRITTEN_FLOOR = 10

OPTIONS = (
    Option(
        key="mode",
        label="Who decides",
        help="Hot-seat: each nation’s player. Crowd: anyone posts a proposal, "
        "and the first post whose number qualifies decides.",
        default="hot-seat",
        choices={"hot-seat": "Hot-seat", "crowd": "The crowd"},
        is_house_rule=False,
    ),
    Option(
        key="resource_floor",
        label="Resource floor",
        help="A nation with fewer resource points than this has one turn to recover.",
        default=WRITTEN_FLOOR,
        maximum=MAX_FLOOR,
        zero="None",
    ),
    Option(
        key="reserve_floor",
        label="Reserve floor",
        help="A nation with less reserve than this has one turn to recover.",
        default=WRITTEN_FLOOR,
        maximum=MAX_FLOOR,
        zero="None",
    ),
    Option(
        key="floor_rise",
        label="Floor rises by",
        help="Brings the game to an end: after the first rounds the resource floor keeps rising "
        "by this much. It never fells the richest nation.",
        default=0,
        maximum=MAX_FLOOR,
        zero="Never",
    ),
    Option(
        key="ferries",
        label="Ferries to islands",
        help="Districts that no land route joins are neighbours if they lie on the same sea.",
        default=False,
    ),
    Option(
        key="turn_order",
        label="Turn order",
        help="Whether the order of the seats decides who goes first, or lots do.",
        default="seats",
        choices={"seats": "As seated", "drawn": "Drawn by lot"},
    ),
)
