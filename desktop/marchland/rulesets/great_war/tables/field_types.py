"""The bounded numbers and texts of tables and orders."""

from typing import Annotated

from msgspec import Meta

from marchland.rulesets.great_war.tables.ids import Item

MAX_MONTHS = 600
MAX_LEVEL = 9
MAX_RANK = 9
MAX_MODIFIER = 10
MAX_COMMAND = 20
MAX_AMOUNT = 1_000_000

Amount = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
Positive = Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]
Small = Annotated[int, Meta(ge=0, le=100)]
Some = Annotated[int, Meta(ge=1, le=100)]
Signed = Annotated[int, Meta(ge=-100, le=100)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Scale = Annotated[int, Meta(ge=0, le=1000)]
Rate = Annotated[float, Meta(ge=0, le=1000)]
Ratio = Annotated[float, Meta(ge=0.01, le=100)]
Morale = Annotated[float, Meta(ge=-100, le=100)]
Months = Annotated[int, Meta(ge=0, le=MAX_MONTHS)]
Level = Annotated[int, Meta(ge=0, le=MAX_LEVEL)]
Rank = Annotated[int, Meta(ge=1, le=MAX_RANK)]
Modifier = Annotated[int, Meta(ge=-MAX_MODIFIER, le=MAX_MODIFIER)]
Command = Annotated[int, Meta(ge=0, le=MAX_COMMAND)]
Year = Annotated[int, Meta(ge=0, le=9000)]
MonthOfYear = Annotated[int, Meta(ge=1, le=12)]
Text = Annotated[str, Meta(max_length=4000)]
# A month as `1914-08`; `check` refuses any other form.
Date = Annotated[str, Meta(max_length=7)]

Goods = dict[Item, Amount]
