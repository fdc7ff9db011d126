"""Whether a bot declares war: for an ally, for a cause, for a claim, or to get at an enemy."""

from marchland.rulesets.great_war.actions import DeclareWar
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.diplomacy.invasion_routes import neutral_to_cross
from marchland.rulesets.great_war.rules.diplomacy.reach import can_fight
from marchland.rulesets.great_war.rules.diplomacy.wars import has_truce, is_optional, war_cost
from marchland.rulesets.great_war.state import Call
from marchland.rulesets.great_war.tables.ids import ALLIANCES

# It starts no war that would leave its morale below this, and joins none below the second.
_LEAST_MORALE, _LAST_MORALE = 22, 8
# Monthly chances of starting a war that it expects to win: with a fresh cause, against a nation
# that is fighting for its life elsewhere, and otherwise.
_PROVOKED, _OPPORTUNE, _UNPROVOKED = 0.7, 0.12, 0.012
# The chances that it attacks a neighbour who is bound to come in, and goes round his forts.
_FORESTALL, _THROUGH_A_NEUTRAL = 0.8, 0.6
# It joins its friends' wars unasked only in their first months, and so keeps a peace that it made.
_FRESH = 6
# Its taste for wars of its own choosing grows over the first months of a game.
_SETTLING = 10


def decide_wars(context: BotContext) -> None:
    if context.own.status != "free" or context.own.is_captured:
        return
    declared = _answered_calls(context)
    if context.static.last_month - context.view.month >= 4:
        declared = declared or _chosen_war(context)
        declared += _forestalled(context, declared)
        declared += _ways_round(context, declared)
    # The cheapest goes first, since it may make war on its friends cheap too.
    for enemy in sorted(dict.fromkeys(declared), key=lambda it: -_left_after(context, it)):
        context.plan(DeclareWar(enemy))


def _answered_calls(context: BotContext) -> list[str]:
    declared: list[str] = []
    for call in context.own.calls:
        # Called by both sides, it takes one.
        is_torn = any(it in context.board.enemies[call.enemy] or it == call.ally for it in declared)
        if call.enemy not in context.enemies and not is_torn and _honours(context, call):
            declared.append(call.enemy)
    return declared


def _chosen_war(context: BotContext) -> list[str]:
    """Return the enemies in a war of its own choosing, if it starts one this month."""
    board, aims = context.board, context.aims
    holders = (board.holder(zone) for zone in aims.prizes)
    candidates = dict.fromkeys(
        (*holders, *aims.victims, *context.own.casus_belli, *context.neighbours)
    )
    for other in candidates:
        is_willing = _may_attack(context, other) and context.chance(_war_chance(context, other))
        if is_willing and can_fight(board, context.nation, other):
            # Having taken a side, it answers that side's calls too.
            called = (it.enemy for it in context.own.calls if it.enemy in board.friends(other))
            return [other, *called]
    return []


def _forestalled(context: BotContext, declared: list[str]) -> list[str]:
    """Return the neighbours whom its new wars will bring in, and whom it would sooner attack first.

    Only an autocracy that is mobilised does so, and only to an old foe on whom it has a claim.
    """
    board, nation = context.board, context.nation
    if not declared or context.own.government == "democracy" or context.own.reserves:
        return []
    pledged = [it for enemy in declared for it in board.allies[enemy]]
    pledged += [
        other
        for ally in pledged
        for other, treaty in board.treaties_of(ally)
        if treaty.kind == "military-alliance"
    ]
    foes = [
        it
        for it in context.neighbours
        if it in pledged
        and board.is_seated(it)
        and board.are_natural_enemies(nation, it)
        and board.has_casus_belli(nation, it)
        and context.aims.claim_on(board, it)
        and _may_attack(context, it)
        and _left_after(context, it) >= _LEAST_MORALE
    ]
    return foes if foes and context.chance(_FORESTALL) else []


def _ways_round(context: BotContext, declared: list[str]) -> list[str]:
    """Return a neutral to march through, at the start of a war with a power behind a fortified frontier."""
    board, month = context.board, context.view.month
    wars = ((it, board.war(context.nation, it)) for it in context.enemies)
    for enemy in (*declared, *(it for it, war in wars if war and war.since == month - 1)):
        neutral = neutral_to_cross(context, enemy) if board.is_seated(enemy) else ""
        if _may_attack(context, neutral) and _left_after(context, neutral) >= _LEAST_MORALE:
            return [neutral] * context.chance(_THROUGH_A_NEUTRAL)
    return []


def coalition(context: BotContext, nation: str, against: str, *, is_attacked: bool) -> list[str]:
    """Return a nation with those who fight its opponent already, or are known to be pledged to."""
    board = context.board
    kinds = ALLIANCES if is_attacked else ("military-alliance",)
    side = [nation, *board.controlled_minors(nation), *board.enemies[against]]
    side += [other for other, it in board.treaties_of(nation) if it.kind in kinds]
    if is_attacked:
        side += filter(
            None, (*context.static.data[nation].guarantors, board.nations[nation].controller)
        )
    free = (it for it in side if it != against and board.nations[it].status == "free")
    return list(dict.fromkeys(free))


def side_strength(context: BotContext, side: list[str], against: list[str]) -> float:
    """Return what a side can bring to bear. Armies that are far away, or busy elsewhere, count for less."""
    board, total = context.board, 0.0
    theirs = sum(map(context.army_strength, against))
    for nation in side:
        others = sum(context.army_strength(it) for it in board.enemies[nation] if it not in against)
        is_near = any(it in against for it in context.borders(nation))
        total += (
            context.army_strength(nation)
            * (1 if is_near else 0.4)
            * theirs
            / max(1, theirs + others)
        )
    return total


def strength_ratio(context: BotContext, other: str) -> float:
    """Return its side's strength over the other's, in a war that it begins or is fighting."""
    ours = coalition(context, context.nation, other, is_attacked=other in context.enemies)
    theirs = coalition(context, other, context.nation, is_attacked=True)
    theirs = [it for it in theirs if it == other or it not in ours]
    ours = [it for it in ours if it not in theirs]
    return side_strength(context, ours, theirs) / max(1, side_strength(context, theirs, ours))


def _left_after(context: BotContext, other: str) -> float:
    return context.own.morale - war_cost(context.board, context.nation, other)


def _honours(context: BotContext, call: Call) -> bool:
    """Return whether it answers a call: yes, unless morale is low, it would lose or it covets the ally."""
    board, aims = context.board, context.aims
    is_excused = is_optional(board, context.nation, call)
    # A nation that is fighting anyway would lose more morale by breaking its word.
    is_cheaper = (
        not is_excused
        and context.major_enemies
        and war_cost(board, context.nation, call.enemy) < board.tables.diplomacy.breach_morale
    )
    if _left_after(context, call.enemy) < _LAST_MORALE and not is_cheaper:
        return False
    if any(it in board.friends(call.enemy) for it in context.enemies) or aims.protected[call.ally]:
        return True
    if call.enemy in board.friends(context.nation):
        return False
    gain = sum(aims.claim_on(board, it) for it in _comrades(context, call.enemy))
    fighting = [it for it in _comrades(context, call.ally) if board.enemies[it]]
    loss = sum(aims.claim_on(board, it) for it in fighting)
    is_exposed = any(it in context.neighbours for it in board.enemies[call.ally])
    is_doomed = call.enemy in context.neighbours and strength_ratio(context, call.enemy) < 0.6
    is_hated = any(board.are_natural_enemies(context.nation, it) for it in fighting)
    doubts = (loss > gain) + is_doomed + is_hated + (loss > 0 and is_exposed)
    doubts += 2 * (doubts > 0 and is_excused)
    return context.chance(0.6**doubts)


def objection_to_joining(context: BotContext, friend: str, enemy: str) -> str:
    """Return why it will not join a war when asked, or an empty string if it will.

    No chance is involved, so asking again gains nothing until the facts change.
    """
    board, nation, aims = context.board, context.nation, context.aims
    name = context.static.the_nation(enemy)
    is_ally = friend in board.allies[nation]
    is_at_war = any(it in context.enemies for it in board.friends(enemy))
    is_rival = board.are_natural_enemies(nation, enemy) or board.has_casus_belli(nation, enemy)
    if not can_fight(board, nation, enemy):
        return f"We have no way to get at {name}."
    if any(other == enemy and it.kind != "trade" for other, it in board.treaties_of(nation)):
        return f"We have given our word to {name}."
    if not _may_attack(context, enemy):
        return f"We have no wish to fight {name}."
    if not is_ally and aims.claim_on(board, friend) > aims.claim_on(board, enemy):
        return f"We have more quarrel with you than with {name}."
    if not (aims.claim_on(board, enemy) or aims.protected[friend] or is_rival or is_at_war):
        return f"We have nothing to gain from {name}."
    if _left_after(context, enemy) < (_LAST_MORALE if is_at_war else _LEAST_MORALE):
        return "Our people would not bear another war."
    if context.static.last_month - context.view.month < 4:
        return "It is too late to begin a war."
    if context.major_enemies and not is_at_war:
        return "We must first win the war that we have."
    if strength_ratio(context, enemy) < (0.7 if is_ally or is_at_war else 1.2):
        return f"The side of {name} is too strong. Win some battles, and ask again."
    return ""


def _comrades(context: BotContext, nation: str) -> list[str]:
    """Return a nation and its allies, without the bot's own nation."""
    return [it for it in (nation, *context.board.allies[nation]) if it != context.nation]


def _may_attack(context: BotContext, other: str) -> bool:
    board, nation = context.board, context.nation
    if not other or other == nation or other in context.enemies or has_truce(board, nation, other):
        return False
    is_comrade = any(other in board.enemies[it] for it in context.enemies)
    is_there = board.nations[other].status == "free"
    return is_there and not is_comrade and board.nations[other].controller != nation


def _is_engaged(context: BotContext) -> bool:
    """Return whether a serious war occupies its army: it borders the enemy, or wants more of him."""
    near = context.borders(context.nation)
    return any(
        it in near or context.aims.claim_on(context.board, it) for it in context.major_enemies
    )


def _war_chance(context: BotContext, other: str) -> float:
    """Return the chance that it declares war this month."""
    board, static, nation, aims = context.board, context.static, context.nation, context.aims
    claim, cause = aims.claim_on(board, other), context.own.casus_belli.get(other)
    # A standing cause is a fresh one too, unless it is an old feud that both sides nurse.
    is_provoked = bool(cause) or (cause == 0 and not board.has_casus_belli(other, nation))
    claim += aims.if_at_war[other] * is_provoked
    left = _left_after(context, other)
    wars = (board.war(it, other) for it in board.friends(nation))
    is_new_foe = any(war and context.view.month - war.since <= _FRESH for war in wars)
    if is_new_foe and any(it in context.enemies for it in board.friends(other)):
        # Its friends are fighting this nation anyway, and it costs little to join them.
        return 0.6 * (left > _LAST_MORALE and bool(claim or cause or other in context.neighbours))
    attacked = board.state.wars.get(other, {}).items()
    is_avenger = any(
        aims.protected[id_] and context.view.month - it.since <= _FRESH for id_, it in attacked
    )
    if left < _LEAST_MORALE or not (claim or is_avenger):
        return 0
    is_match = 4 * context.army_strength(other) > context.army_strength(nation)
    if is_provoked and is_match and context.own.reserves and other in context.neighbours:
        # It mobilises first.
        return 0
    is_near = other in context.borders(nation)
    is_busy = (
        sum(map(context.army_strength, board.enemies[other])) > context.army_strength(other) / 2
    )
    if is_provoked or is_avenger:
        chance, needed = _PROVOKED, 0.55
    elif is_busy:
        chance, needed = _OPPORTUNE, 0.95
    else:
        chance, needed = _UNPROVOKED, 1.0 if cause == 0 else 1.5
    ceded = board.state.owners.items()
    if not cause and any((static.first_owners.get(it), to) == (other, nation) for it, to in ceded):
        return 0
    if is_busy and claim == aims.victims[other] and not is_avenger:
        # It wants only his defeat, and others are seeing to that.
        chance /= 20
    if _is_engaged(context):
        chance, needed = chance / 5, needed * 1.5
    if not is_provoked and not is_avenger:
        chance *= min(1, context.view.month / min(_SETTLING, static.last_month / 3))
    if not is_near and not is_busy:
        chance /= 8
    if any(it.kind != "trade" for partner, it in board.treaties_of(nation) if partner == other):
        # Its word is worth some victory points, and an ally is betrayed only when he is going down.
        chance, needed = chance / 2 * is_busy, needed * 1.2
    chance *= min(1.5, max(claim, 15 * is_avenger) / 25) * (1 + context.profile.thorough / 2)
    return chance * (chance > 0 and strength_ratio(context, other) >= needed)
