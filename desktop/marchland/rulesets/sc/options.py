"""The options of the SC game."""

from marchland.engine.interface.options import Option, TableSwitch
from marchland.rulesets.sc.tables import has_further_units, with_further_units

BUY_FIRST = Option(
    key="buy_first_from",
    label="Buy before moving",
    help="Each player buys at the start of their own move, and not when all have moved, from the "
    "round that is set. Friends who play apart then send each round once, and not twice.",
    default=0,
    zero="Never",
    added_in=2,
)
OPTIONS = (
    Option(
        key="homelands",
        label="Homelands",
        help="Whether the scenario fixes the homelands, or the players choose them in turn.",
        default="fixed",
        choices={"fixed": "As on the map", "chosen": "Players choose"},
        is_house_rule=False,
    ),
    Option(
        key="homeland_size",
        label="Regions to choose",
        help="How many regions make a homeland when the players choose them.",
        default=3,
        maximum=20,
        is_house_rule=False,
    ),
    Option(
        key="placement",
        label="Starting units",
        help="Whether the starting units stand where the scenario says, or the players place them.",
        default="fixed",
        choices={"fixed": "As on the map", "chosen": "Players place"},
        is_house_rule=False,
    ),
    Option(
        key="savings",
        label="Savings",
        help="Whether each player starts with the savings that the scenario gives, or an equal share, "
        "rounded down. That suits chosen homelands, since savings often make up for a homeland.",
        default="fixed",
        choices={"fixed": "As set up", "equal": "Shared equally"},
        is_house_rule=False,
    ),
    Option(
        key="headquarters_to_win",
        label="Headquarters to win",
        help="A shorter game: the first player to hold this many headquarters wins.",
        default=0,
        minimum=2,
        maximum=8,
        zero="All",
    ),
    Option(
        key="round_limit",
        label="Round limit",
        help="A shorter game: after the moves of this round the highest income wins. "
        "Equal incomes share the win.",
        default=0,
        zero="None",
    ),
    BUY_FIRST,
    Option(
        key="turn_order",
        label="Turn order",
        help="Whether lots decide who goes first, or the order of the seats does.",
        default="drawn",
        choices={"drawn": "Drawn by lot", "seats": "As seated"},
        is_house_rule=False,
    ),
    Option(
        key="richest_first",
        label="The richest moves first",
        help="After each round's moves the order is set by income, so that the poorest moves last. "
        "As written the order stays, and whoever draws the last place wins far more often.",
        default=False,
        added_in=2,
    ),
)

FURTHER_UNITS = TableSwitch(
    Option(
        key="further_units",
        label="Ten further units",
        help="Whether the game also has artillery, aircraft, submarines, mines and the rest of the "
        "second unit table. Without them, any that the scenario starts with are left out.",
        default=False,
        is_house_rule=False,
    ),
    has_further_units,
    with_further_units,
)
