"""The odds of a war, as fractions.

Once the troops are mustered they are exact. Before that, musters can tie without end, so the sum
over them stops when all that is left of it is less than `LEFT_OUT`.
"""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from marchland.rulesets.world_war_x.tables import Tables

SIDES = 6
LEFT_OUT = Fraction(1, 10**12)


class Odds(NamedTuple):
    """The attacker's chance, and the dollars that each side takes from the other on average."""

    win: Fraction
    gain: Fraction
    loss: Fraction

    @property
    def earnings(self) -> Fraction:
        """The mean earnings of whoever wins."""
        return self.gain + self.loss


def mustered_odds(
    tables: Tables, attack: int, defence: int, *, defender_is_next: bool = False
) -> Odds:
    """Return the exact odds of a war whose troops are known."""
    if defender_is_next:
        turned = mustered_odds(tables, defence, attack)
        return Odds(1 - turned.win, turned.loss, turned.gain)
    return _mean({(attack, defence): 1}, 1, tables.losses_per_pip, tables.troops_per_dollar)


def war_odds(
    tables: Tables, attack_bonus: int = 0, defend_bonus: int = 0, *, mine: bool = False
) -> Odds:
    """Return the odds of a war before the muster."""
    return _war_odds(
        (
            tables.muster_dice,
            tables.troops_per_pip,
            tables.losses_per_pip,
            tables.troops_per_dollar,
        ),
        attack_bonus,
        defend_bonus,
        tables.mine_losses if mine else 0,
    )


@lru_cache(maxsize=512)
def _war_odds(
    numbers: tuple[int, int, int, int], attack_bonus: int, defend_bonus: int, mine: int
) -> Odds:
    dice, per_pip, losses, per_dollar = numbers
    totals = Counter(sum(faces) * per_pip for faces in product(range(1, SIDES + 1), repeat=dice))
    rolls = SIDES ** (2 * dice)
    # Both count ways out of `outcomes`.
    settled, tied = Counter[tuple[int, int]](), Counter({(attack_bonus, defend_bonus): 1})
    outcomes = 1
    while tied.total() > outcomes * LEFT_OUT:
        settled = Counter({troops: ways * rolls for troops, ways in settled.items()})
        before, tied, outcomes = tied, Counter(), outcomes * rolls
        for (attack, defence), ways in before.items():
            for (first, firsts), (second, seconds) in product(totals.items(), repeat=2):
                if attack + first == defence + second:
                    tied[attack + first, defence + second] += ways * firsts * seconds
                else:
                    settled[attack + first - mine, defence + second] += ways * firsts * seconds
    return _mean(settled, outcomes, losses, per_dollar)


def _mean(musters: dict[tuple[int, int], int], outcomes: int, losses: int, per_dollar: int) -> Odds:
    """Average the odds over musters. Each army's losses follow from the other's dice alone."""
    win = gain = loss = 0
    blows = max(-(-max(troops) // losses) for troops in musters)
    fates = {size: _fate(size, losses) for size in {size for pair in musters for size in pair}}
    for (attack, defence), ways in musters.items():
        if attack <= 0:
            loss += ways * defence * SIDES ** (2 * blows)
            continue
        attacker, defender = fates[attack], fates[defence]
        wins = won = lost = 0
        exchanges = min(len(attacker), len(defender)) - 1
        for (standing, left, _), (_, _, falls), (_, remaining, felled) in zip(
            attacker, attacker[1:], defender[1:], strict=False
        ):
            # The attacker wins on its own blow, one roll before the defender would answer.
            wins = (wins * SIDES + felled * standing) * SIDES
            won = (won * SIDES + felled * left) * SIDES
            lost = lost * SIDES**2 + falls * remaining
        scale = ways * SIDES ** (2 * (blows - exchanges))
        win, gain, loss = win + wins * scale, gain + won * scale, loss + lost * scale
    whole = outcomes * SIDES ** (2 * blows)
    return Odds(
        Fraction(win, whole), Fraction(gain, whole * per_dollar), Fraction(loss, whole * per_dollar)
    )


def _fate(troops: int, losses: int) -> list[tuple[int, int, int]]:
    """Return, after 0, 1, 2… blows, the ways to stand, the troops left in those, and the ways to fall."""
    pips = max(1, -(-troops // losses))
    fate = [(1, troops, 0)]
    for blows in range(1, pips + 1):
        ways, sums = _below(blows)
        last = min(pips, len(ways)) - 1
        standing = ways[last]
        fate.append(
            (standing, standing * troops - sums[last] * losses, fate[-1][0] * SIDES - standing)
        )
    return fate


@cache
def _below(dice: int) -> tuple[list[int], list[int]]:
    """Return, for each total, the ways for so many dice to show at most that, and their pips in all."""
    if not dice:
        return [1], [0]
    fewer = _below(dice - 1)[0]

    def at_most(total: int) -> int:
        return fewer[min(total, len(fewer) - 1)] if total >= 0 else 0

    ways = [at_most(total - 1) - at_most(total - 1 - SIDES) for total in range(dice * SIDES + 1)]
    return list(accumulate(ways)), list(accumulate(total * n for total, n in enumerate(ways)))
