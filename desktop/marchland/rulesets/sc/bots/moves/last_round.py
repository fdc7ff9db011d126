"""Playing for the score as the round limit comes near, when only income counts."""

from marchland.rulesets.sc.bots.parameters import BotParameters
from marchland.rulesets.sc.bots.turn_plan import TurnPlan

# What a point of income is worth in points of units, by the rounds that follow this one.
_WORTH_OF_INCOME = (40, 6, 3)


def for_the_score(parameters: BotParameters, rounds_left: int | None) -> BotParameters:
    """Return the parameters with land worth more, and units less, as the end comes near."""
    if rounds_left is None or not 0 <= rounds_left < len(_WORTH_OF_INCOME):
        return parameters
    scale = _WORTH_OF_INCOME[rounds_left] / BotParameters().rounds_of_income
    return parameters._replace(
        rounds_of_income=parameters.rounds_of_income * scale,
        homeland_prize=parameters.homeland_prize * scale,
        worth_of_free_land=parameters.worth_of_free_land * scale,
        exposure=parameters.exposure / scale,
    )


def hold_land(turn: TurnPlan) -> None:
    """Spread the idle troops over the richest land that a rival can still reach."""
    owners, stacks = turn.state.owners, turn.board.stacks
    for number in turn.idle_of("land"):
        here = turn.region_of(number)
        needs = {
            region: turn.values[region] / (len(stacks.get(region, ())) + (region != here)) ** 2
            for region in turn.routes(number)
            if owners.get(region) in turn.side
            and region not in turn.hostile
            and turn.threats.danger(region)
        }
        if needs:
            turn.send([number], max(needs, key=needs.__getitem__))
