"""Whether a bot declares war: for an ally, for a cause, for a claim, or to get at an enemy."""

from marchland.rulesets.great_war.bots.council import Council
from marchland.rulesets.great_war.names import ALLIANCES
from marchland.rulesets.great_war.orders import DeclareWar
from marchland.rulesets.great_war.politics.wars import has_truce, war_cost
from marchland.rulesets.great_war.state import Call

# It starts no war that would leave its morale below this, and joins none below the second.
_LEAST_MORALE, _LAST_MORALE = 22, 8
# Monthly chances of starting a war that it expects to win: with a fresh cause, against a nation
# that is fighting for its life elsewhere, and otherwise.
_PROVOKED, _OPPORTUNE, _UNPROVOKED = 0.7, 0.12, 0.012
_THROUGH_A_NEUTRAL = 0.2
# It joins its friends' wars unasked only in their first months, and so keeps a peace that it made.
_FRESH = 6
# Its taste for wars of its own choosing grows over the first months of a game.
_SETTLING = 10


def decide_wars(council: Council) -> None:
    board = council.board
    if council.own.status != "free":
        return
    for call in list(council.own.calls):
        if call.enemy not in council.enemies and _honours(council, call):
            council.plan(DeclareWar(call.enemy))
    if council.world.last_month - council.view.month < 4:
        return
    aims = council.aims
    holders = (board.holder(zone) for zone in aims.prizes)
    candidates = dict.fromkeys(
        (*holders, *aims.victims, *council.own.casus_belli, *council.neighbours)
    )
    for other in candidates:
        if _is_fair_game(council, other) and council.chance(_appetite(council, other)):
            council.plan(DeclareWar(other))
            return


def coalition(council: Council, nation: str, against: str, *, is_attacked: bool) -> list[str]:
    """Return a nation with those who fight its opponent already, or are known to be pledged to."""
    board = council.board
    kinds = ALLIANCES if is_attacked else ("military-alliance",)
    side = [nation, *board.clients(nation), *board.enemies[against]]
    side += [other for other, it in board.treaties_of(nation) if it.kind in kinds]
    if is_attacked:
        side += filter(
            None, (*council.world.data[nation].guarantors, board.nations[nation].controller)
        )
    free = (it for it in side if it != against and board.nations[it].status == "free")
    return list(dict.fromkeys(free))


def might(council: Council, side: list[str], against: list[str]) -> float:
    """Return what a side can bring to bear. Armies that are far away, or busy elsewhere, count for less."""
    board, total = council.board, 0.0
    theirs = sum(map(council.army, against))
    for nation in side:
        others = sum(council.army(it) for it in board.enemies[nation] if it not in against)
        is_near = any(it in against for it in council.borders(nation))
        total += council.army(nation) * (1 if is_near else 0.4) * theirs / max(1, theirs + others)
    return total


def prospects(council: Council, other: str) -> float:
    """Return its side's strength over the other's, in a war that it begins or is fighting."""
    ours = coalition(council, council.nation, other, is_attacked=other in council.enemies)
    theirs = coalition(council, other, council.nation, is_attacked=True)
    theirs = [it for it in theirs if it == other or it not in ours]
    ours = [it for it in ours if it not in theirs]
    return might(council, ours, theirs) / max(1, might(council, theirs, ours))


def _left_after(council: Council, other: str) -> float:
    return council.own.morale - war_cost(council.board, council.nation, other)


def _honours(council: Council, call: Call) -> bool:
    """Return whether it answers a call: yes, unless morale is low, it would lose or it covets the ally."""
    board, aims = council.board, council.aims
    if _left_after(council, call.enemy) < _LAST_MORALE:
        return False
    if any(it in board.friends(call.enemy) for it in council.enemies) or aims.proteges[call.ally]:
        return True
    if call.enemy in board.friends(council.nation):
        return False
    gain = sum(aims.claim_on(board, it) for it in _comrades(council, call.enemy))
    loss = sum(aims.claim_on(board, it) for it in _comrades(council, call.ally))
    is_exposed = call.enemy in council.neighbours
    is_doomed = is_exposed and prospects(council, call.enemy) < 0.6
    is_hated = any(
        board.are_natural_enemies(council.nation, it) for it in _comrades(council, call.ally)
    )
    doubts = (loss > gain) + is_doomed + is_hated + (loss > 0 and is_exposed)
    return council.chance((1, 0.6, 0.35, 0.2, 0.1)[doubts])


def _comrades(council: Council, nation: str) -> list[str]:
    """Return a nation and its allies, without the bot's own nation."""
    return [it for it in (nation, *council.board.allies[nation]) if it != council.nation]


def _is_fair_game(council: Council, other: str) -> bool:
    board, nation = council.board, council.nation
    if not other or other == nation or other in council.enemies or has_truce(board, nation, other):
        return False
    is_comrade = any(other in board.enemies[it] for it in council.enemies)
    is_there = board.nations[other].status == "free"
    return is_there and not is_comrade and board.nations[other].controller != nation


def _appetite(council: Council, other: str) -> float:
    """Return the chance that it declares war this month."""
    board, world, nation, aims = council.board, council.world, council.nation, council.aims
    claim, cause = aims.claim_on(board, other), council.own.casus_belli.get(other)
    # A standing cause is a fresh one too, unless it is an old feud that both sides nurse.
    is_provoked = bool(cause) or (cause == 0 and not board.has_casus_belli(other, nation))
    left = _left_after(council, other)
    wars = (board.war(it, other) for it in board.friends(nation))
    is_new_foe = any(war and council.view.month - war.since <= _FRESH for war in wars)
    if is_new_foe and any(it in council.enemies for it in board.friends(other)):
        # Its friends are fighting this nation anyway, and it costs little to join them.
        return 0.6 * (left > _LAST_MORALE and bool(claim or cause or other in council.neighbours))
    attacked = board.state.wars.get(other, {}).items()
    is_avenger = any(
        aims.proteges[id_] and council.view.month - it.since <= _FRESH for id_, it in attacked
    )
    if left < _LEAST_MORALE:
        return 0
    if not claim and not is_avenger:
        return _THROUGH_A_NEUTRAL * _is_in_the_way(council, other)
    is_near = other in council.borders(nation)
    is_busy = sum(map(council.army, board.enemies[other])) > council.army(other) / 2
    if is_provoked or is_avenger:
        chance, needed = _PROVOKED, 0.55
    elif is_busy:
        chance, needed = _OPPORTUNE, 0.95
    else:
        chance, needed = _UNPROVOKED, 1.0 if cause == 0 else 1.5
    ceded = board.state.owners.items()
    if not cause and any((world.first_owners.get(it), to) == (other, nation) for it, to in ceded):
        return 0
    if council.great_enemies:
        chance, needed = chance / 5, needed * 1.5
    if not is_provoked and not is_avenger:
        chance *= min(1, council.view.month / _SETTLING)
    if not is_near and not is_busy:
        chance /= 8
    if any(it.kind != "trade" for partner, it in board.treaties_of(nation) if partner == other):
        # Its word is worth some victory points, and an ally is betrayed only when he is going down.
        chance, needed = chance / 2 * is_busy, needed * 1.2
    chance *= min(1.5, max(claim, 15 * is_avenger) / 25) * (1 + council.style.thorough / 2)
    return chance * (chance > 0 and prospects(council, other) >= needed)


def _is_in_the_way(council: Council, other: str) -> bool:
    """Return whether a weak neutral's land leads to prizes that the bot cannot otherwise reach."""
    board, world, nation = council.board, council.world, council.nation
    if not council.enemies or not board.is_minor(other) or other in board.allies[nation]:
        return False
    if council.own.government == "democracy" or council.army(other) > council.army(nation) / 8:
        return False
    beyond = {it for zone in board.lands[other] for it in world.overland[zone]}
    opened = [
        zone
        for zone in beyond
        if council.aims.prizes[zone]
        and board.is_hostile(zone, nation)
        and not any(board.is_friendly(it, nation) for it in world.overland[zone])
    ]
    return len(opened) >= 2
