"""The parameters that set one bot apart from another."""

from typing import NamedTuple


class BotProfile(NamedTuple):
    """The tuning of one bot.

    `odds` is the least chance at which it attacks, and `caution` the defence that it wants on a
    front for each point of threat. `war_tax` is the percentage that it adds to the usual tax.
    `generals` is the number of land units for which it wants one. `work` is its budget a month in
    the search for land orders, as `PlanEvaluator` counts it.

    One that is `thorough` mobilises early, saves in peacetime, counts on the enemy's reactions,
    looks for encirclements and fights battles of attrition that pay.
    """

    odds: float
    caution: float
    war_tax: int
    generals: int
    thorough: bool
    work: int = 0


STEADY = BotProfile(odds=0.5, caution=1.0, war_tax=10, generals=14, thorough=False)
STRONG = BotProfile(odds=0.45, caution=0.9, war_tax=15, generals=9, thorough=True, work=3000)
# Minors hold what they have, and attack only what they are sure of.
MINOR = BotProfile(odds=0.65, caution=1.0, war_tax=0, generals=0, thorough=False)
