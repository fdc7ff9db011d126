"""Merges a region's counters into one for each player, and from far away those of tiny regions."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from marchland.engine.interface.map_position import Counter, Position, merge_counters
from marchland.mapping.model import Map
from marchland.render.styles.symbols import SHIPS

# In pixels: the size of a region that is too small for a counter, and how far a pool reaches.
_POOLED_BELOW, _POOL_REACH = 20, 36
# So many counters of tiny regions can stand on leader lines instead.
_MOST_UNPOOLED = 24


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
    merged = merge_counters(replace(it, symbol=main[it.player]) for it in units)
    return (*tokens.values(), *merged)


def pooled_counters(
    map_: Map, position: Position, scale: float
) -> tuple[dict[str, tuple[Counter, ...]], dict[str, int]]:
    """Return the counters with those of a player's tiny regions that lie together moved into one.

    Also return how many regions each pool stands for. Units on another's land or at sea stay put.
    """
    counters, is_tiny = dict(position.counters), np.sqrt(map_.areas) * scale < _POOLED_BELOW
    by_owner: defaultdict[str, list[int]] = defaultdict(list)
    for id_, some in counters.items():
        owner, index = position.owners.get(id_, ""), map_.index.get(id_)
        is_tiny_land = index is not None and is_tiny[index] and not map_.regions[index].is_water
        if some and is_tiny_land and all(it.player == owner and not it.is_token for it in some):
            by_owner[owner].append(map_.index[id_])
    hosts: dict[str, int] = {}
    if sum(map(len, by_owner.values())) <= _MOST_UNPOOLED:
        return counters, hosts
    centres = map_.borders.boxes.reshape(-1, 2, 2).mean(axis=1) @ (scale, scale * 1j)
    for indices in by_owner.values():
        left = np.sort(indices)
        while len(left):
            # The region nearest to the middle of those around the largest is their host.
            seed = centres[left[map_.areas[left].argmax()]]
            is_near = np.abs(centres[left] - seed) < _POOL_REACH
            pool, left = left[is_near], left[~is_near]
            if len(pool) > 1:
                host = map_.regions[pool[np.abs(centres[pool] - centres[pool].mean()).argmin()]].id
                stacks = [counters.pop(map_.regions[index].id) for index in pool.tolist()]
                counters[host] = merge_counters(it for stack in stacks for it in stack)
                hosts[host] = len(pool)
    return counters, hosts
