"""The options of the SC game."""

from marchland.engine.options import Option

OPTIONS = (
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
        help="A shorter game: after this many rounds the highest income wins.",
        default=0,
        zero="None",
    ),
    Option(
        key="turn_order",
        label="Turn order",
        help="Whether lots decide who goes first, or the order of the seats does.",
        default="drawn",
        choices={"drawn": "Drawn by lot", "seats": "As seated"},
        is_house_rule=False,
    ),
)
