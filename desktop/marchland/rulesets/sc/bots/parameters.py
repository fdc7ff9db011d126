"""The tuning parameters of the bots' plans."""

from typing import NamedTuple


class BotParameters(NamedTuple):
    """The weights and risks that a plan is made with. The defaults are those of the steady bot."""

    # Scales by how much a stack must outnumber its expected losses to stand somewhere.
    caution: float = 1
    # Scales the accepted chance of losing the headquarters.
    daring: float = 1
    # The army turns back when an enemy two turns from the headquarters has this chance against it.
    alarm: float = 0.3
    # The share of its price that a lone unit is written down by where the enemy can destroy it.
    exposure: float = 0.25
    # No more units join an attack than give this chance: a second wave can follow a failure.
    enough: float = 0.65
    # What a battle can win, in rounds of the region's income, and in points for a homeland.
    rounds_of_income: float = 2
    homeland_prize: float = 60
    # The least that an attacker could have earned elsewhere.
    cost_of_a_turn: float = 0.5
    # Taking a region from a rival also costs him its points.
    worth_of_rival_land: float = 1.5
    # A unit sets out for open land only if it pays this much for each turn of the way.
    least_worth_a_turn: float = 0.45
    # In choosing a target, an owner with an army as large as ours is so many steps further away.
    steps_for_an_equal_army: float = 3
    # The share of the purse that goes on the cheapest defender, beyond what guard duty needs.
    share_of_guards: float = 0
    # The share of the troops in a rival's headquarters that it expects to stay there.
    share_tied_down: float = 0
    # Whether the guards allow for all rivals attacking together, or only for the strongest.
    fears_all: bool = True
    # Scales the share of the defenders that an attack must be expected to destroy.
    thoroughness: float = 1
    # Our warships for each of the enemy's near a crossing.
    naval_margin: float = 1.4
    # What a point of open land that an attack passes up is worth.
    worth_of_free_land: float = 1
    # Scales how much it leans against a runaway leader, or its rival for the score.
    rivalry: float = 1
    # Whether it plays for the score as a round limit comes near.
    minds_round_limit: bool = True
    # It forgets to move one in so many of its troops, other ones each round; with 0, none.
    overlooks_one_in: int = 0
