"""Merges a region's counters into one for each player."""

from collections.abc import Sequence

from marchland.engine.interface.map_position import Counter, merge_counters
from marchland.render.styles.symbols import SHIPS


def armies_of(counters: Sequence[Counter], *, is_afloat: bool) -> tuple[Counter, ...]:
    """Return one counter for each player's units, with the symbol of the most numerous.

    At sea, ships go before their cargo. Tokens cannot be added up, so the first stands for the rest.
    """
    tokens: dict[str, Counter] = {}
    for token in (counter for counter in counters if counter.is_token):
        tokens.setdefault(token.player, token)
    units = merge_counters(counter for counter in counters if not counter.is_token)
    by_weight = sorted(units, key=lambda it: (is_afloat and it.symbol not in SHIPS, -it.count))
    main = {it.player: it.symbol for it in reversed(by_weight)}
    merged = merge_counters(Counter(it.player, main[it.player], it.count, it.spent) for it in units)
    return (*tokens.values(), *merged)
