"""What zone bonuses and victories make regions worth to a player, for any game's bots."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import product
from math import sqrt
from typing import NamedTuple

from marchland.engine.house_rules.referee import HouseRuleReferee, VictoryProgress
from marchland.engine.interface.house_rules import HouseRuleHost


class VictoryGoals(NamedTuple):
    """Weights from 0 to 1, where 1 decides the game in this round.

    `take` has regions that the side lacks and `keep` those that it holds. `attack` has players to
    knock out or cut down, and `protect` those who must stay in the game.
    """

    take: dict[str, float]
    keep: dict[str, float]
    attack: dict[str, float]
    protect: dict[str, float]


def zone_stakes(
    referee: HouseRuleReferee, holders: Mapping[str, str], player: str
) -> dict[str, float]:
    """Return the part of the zone bonuses, a round, that hangs on the player's holding each region.

    It counts the bonus that the player is near, and the one that a rival is kept from. A zone in
    which a team-mate has land can never be the player's, and is left to the team-mate.
    """
    stakes: defaultdict[str, float] = defaultdict(float)
    teams = referee.teams
    for zone in referee.effects.zones:
        owners = [holders.get(region, "") for region in zone.land]
        held = Counter(owners)
        rivals = [it for it in held if it and not teams.are_friends(player, it)]
        is_shared = any(it and it != player and teams.are_friends(player, it) for it in held)
        by_owner = dict.fromkeys(held, 0.0)
        # The chance of completing a zone falls steeply with each other region that is missing.
        for owner, claimant in product(held, (*([] if is_shared else [player]), *rivals)):
            missing = len(zone.land) - held[claimant] - (owner != claimant)
            by_owner[owner] += zone.bonus / (1 + missing) ** (1.5 if claimant == player else 2)
        for region, owner in zip(zone.land, owners, strict=True):
            stakes[region] += by_owner[owner]
    return dict(stakes)


def victory_goals(referee: HouseRuleReferee, host: HouseRuleHost, player: str) -> VictoryGoals:
    """Return what the player must take and keep, to win and to keep every rival from winning."""
    goals = VictoryGoals({}, {}, {}, {})
    side, holders = referee.teams.side(player), host.holders()

    def want(table: dict[str, float], key: str, weight: float) -> None:
        table[key] = max(table.get(key, 0), weight)

    for progress in referee.progress(host):
        is_own, weight = progress.player in side, _urgency(progress)
        # One's own victory is worth working for from afar; a rival's only as it comes near.
        weight = max(weight, 0.4) if is_own else weight
        is_blockable = False
        for condition, *_ in progress.conditions:
            is_wanted = is_own != condition.unless
            is_about_us = side == referee.tester.subject(condition, progress.player)
            if is_wanted == is_about_us:
                for region in (it for place in referee.tester.places(condition) for it in place):
                    is_blockable = True
                    want(goals.keep if holders.get(region) in side else goals.take, region, weight)
            if condition.test == "knocked-out":
                is_blockable = True
                for victim in referee.teams.named(*condition.players):
                    if victim in host.survivors() and not (is_wanted and victim in side):
                        want(goals.attack if is_wanted else goals.protect, victim, weight)
        if not (is_own or is_blockable):
            for rival in referee.teams.side(progress.player):
                want(goals.attack, rival, weight)
    return goals


def _urgency(progress: VictoryProgress) -> float:
    if progress.rounds_left is not None:
        return 0.5 + 0.5 / sqrt(progress.rounds_left)
    shares = [
        1.0 if holds else 0.0 if condition.unless else have / need
        for condition, (have, need), holds, _ in progress.conditions
        if condition.test != "round"
    ]
    return 0.5 * min(shares, default=0) ** 2
