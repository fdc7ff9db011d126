"""The options of Dawn of the Great War."""

from marchland.engine.interface.options import Option
from marchland.rulesets.great_war.tables.field_types import MAX_MONTHS

OPTIONS = (
    Option(
        key="months",
        label="Months",
        help="After this many months the nation with the most victory points wins.",
        default=60,
        maximum=MAX_MONTHS,
        zero="Fifty years",
        is_house_rule=False,
    ),
    Option(
        key="events",
        label="Random events",
        help="Historical events are those such as Sarajevo, which push the world toward its war.",
        default="all",
        choices={"all": "All", "unhistorical": "No historical ones", "none": "None"},
    ),
    Option(
        key="deposit_ceiling",
        label="Deposit ceiling",
        help="The World Bank pays no interest on deposits beyond this many times a nation's industry.",
        default=0,
        maximum=100,
        zero="None",
    ),
)
