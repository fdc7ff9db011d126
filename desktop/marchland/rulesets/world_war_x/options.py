"""The options of World War X."""

from marchland.engine.interface.options import Option

ROUND_LIMIT = Option(
    key="round_limit",
    label="Round limit",
    help="Agree beforehand to end after this many rounds. Most conquered squares wins.",
    default=0,
    zero="None",
)
OFFERS_WAIT = Option(
    key="offers_wait_from",
    label="Answer offers in turn",
    help="An offer is answered at the start of one's own turn, and not at once, from the round "
    "that is set. Friends who play apart then need no extra sending for it.",
    default=0,
    zero="Never",
    added_in=2,
)
OPTIONS = (
    ROUND_LIMIT,
    Option(
        key="settle_camps",
        label="Conquer your own camps",
        help="Landing on your own camp makes it conquered. As written, only defending it does.",
        default=False,
    ),
    Option(
        key="stop_to_attack",
        label="Stop early to attack",
        help="A move may end on an enemy square before the roll is used up.",
        default=False,
    ),
    Option(
        key="even_nations",
        label="Even out the nations",
        help="Extra troops count only in attack, and the weaker nations get their handicap. "
        "As written, the USA wins about half of the games.",
        default=False,
        added_in=2,
    ),
    Option(
        key="straight_moves",
        label="Straight moves only",
        help="A move may not turn a corner. "
        "Off a grid, it follows the neighbour nearest its heading, within 40°.",
        default=False,
    ),
    Option(
        key="hidden_mines",
        label="Hidden mines",
        help="Only its buyer and their allies see a mine, until it goes off.",
        default=False,
    ),
    Option(
        key="single_use_mines",
        label="Single-use mines",
        help="A mine is gone once it has gone off.",
        default=False,
    ),
    Option(
        key="truce_rounds",
        label="Rounds of truce",
        help="No wars, terrorists or nukes in so many opening rounds.",
        default=0,
        maximum=99,
        zero="None",
    ),
    Option(
        key="allies_share_win",
        label="Allies share the win",
        help="Nations that agree to an alliance also agree to win together.",
        default=False,
        added_in=2,
    ),
    OFFERS_WAIT,
    Option(
        key="turn_order",
        label="Turn order",
        help="Whether the dice decide who goes first, or the order of the seats does.",
        default="rolled",
        choices={"rolled": "Rolled", "seats": "As seated"},
        is_house_rule=False,
    ),
)
