"""A bot's offers and answers: trade, pacts, alliances and peace."""

from marchland.rulesets.great_war.bots.council import Council
from marchland.rulesets.great_war.bots.wars import prospects
from marchland.rulesets.great_war.economy import market
from marchland.rulesets.great_war.names import GOODS
from marchland.rulesets.great_war.orders import Answer, Offer, Renounce
from marchland.rulesets.great_war.politics.bargains import minors_objection

# The morale below which it wants peace, and below which it wants it at any price.
_WEARY, _DESPERATE = 16, 6
# No war is given up in its first months, and one with no front is dropped after the second figure.
_PRIDE, _PHONEY = 6, 14
# What losing a zone costs, in victory points, beyond the goals that hang on it.
_ZONE = 3


def answer_offers(council: Council) -> None:
    for sender, offers in list(council.own.offers.items()):
        for offer in list(offers):
            council.plan(Answer(sender, offer.kind, _accepts(council, sender, offer)))


def _balance(council: Council, offer: Offer) -> float:
    """Return what the goods and units in an offer to it are worth to it, in dollars."""
    board, worth = council.board, 0.0
    for goods, sign in ((offer.gives, 1), (offer.gets, -1)):
        worth += sign * goods.get("money", 0)
        for good in GOODS:
            is_short = good in council.own.shortages
            worth += sign * goods.get(good, 0) * market.worth(board, good) * (1 + is_short)
    prices = (council.world.units[it].cost.get("money", 0) * n for it, n in offer.units.items())
    return worth + sum(prices)


def _accepts(council: Council, sender: str, offer: Offer) -> bool:
    balance = _balance(council, offer)
    if offer.kind == "peace":
        return _wish_for_peace(council, sender) + balance / 50 >= _price(council, sender, offer)
    if offer.kind in ("trade", "sale"):
        is_spare = all(council.own.stock.get(it, 0) >= 3 * n for it, n in offer.gets.items())
        is_new = balance > 0 or not council.board.treaty("trade", council.nation, sender)
        return balance >= 0 and is_spare and is_new and not _is_opposed(council, sender)
    if offer.kind == "non-aggression":
        return not _is_coveted(council, sender) or _fears(council, sender)
    return _would_ally(council, sender, is_military=offer.kind == "military-alliance")


def _is_coveted(council: Council, other: str) -> bool:
    return council.aims.claim_on(council.board, other) > 0


def _is_opposed(council: Council, other: str) -> bool:
    """Return whether a nation is at war with the bot's friends, or a friend of its enemies."""
    board, nation = council.board, council.nation
    is_foe = any(it in board.enemies[other] for it in board.friends(nation))
    return is_foe or any(it in council.enemies for it in board.allies[other])


def _fears(council: Council, other: str) -> bool:
    """Return whether a nation could open a second front while the bot is already fighting."""
    is_strong = council.army(other) > council.army(council.nation) / 4
    return bool(council.great_enemies) and other in council.neighbours and is_strong


def _would_ally(council: Council, other: str, *, is_military: bool) -> bool:
    board, nation = council.board, council.nation
    if _is_opposed(council, other) or board.are_natural_enemies(nation, other):
        return False
    if any(it in council.enemies for it in board.enemies[other]):
        return True
    theirs = [it for it in board.allies[other] if it != nation]
    ours = [it for it in board.allies[nation] if it != other]
    feuds = sum(board.are_natural_enemies(it, other) for it in ours)
    feuds += sum(board.are_natural_enemies(it, nation) for it in theirs)
    rivals = (it for it in board.seated if board.are_natural_enemies(nation, it))
    shared = sum(
        board.are_natural_enemies(it, other) or it in board.enemies[other] for it in rivals
    )
    is_wanted = council.aims.partners[other] > 0 or shared > feuds
    return is_wanted and not is_military and not _is_coveted(council, other)


def make_offers(council: Council) -> None:
    board, nation = council.board, council.nation
    free = [it for it in council.enemies if board.nations[it].status == "free"]
    for enemy in (free or list(council.enemies)) if council.chance(0.35) else ():
        if not board.nations[enemy].controller:
            _sue_for_peace(council, enemy)
    if council.own.status != "free":
        return
    waiting = [it for it in council.aims.partners if it not in council.enemies]
    if waiting and council.chance(0.15):
        other = council.random.choice(waiting)
        if _would_ally(council, other, is_military=False):
            _offer(council, Offer(other, "defensive-alliance"))
    feared = [it for it in council.neighbours if board.is_seated(it) and _fears(council, it)]
    if feared and council.chance(0.15):
        other = council.random.choice(feared)
        is_bound = other in board.friends(nation) or board.treaty("non-aggression", nation, other)
        if not is_bound and not _is_opposed(council, other):
            council.plan(Offer(other, "non-aggression", months=24))
    _trade(council)


def _offer(council: Council, offer: Offer) -> None:
    board = council.board
    if not board.is_minor(offer.to) or not minors_objection(board, council.nation, offer):
        council.plan(offer)


def _trade(council: Council) -> None:
    """Offer trade to nations that its merchants or frontier reach, and end it with friends' enemies."""
    board, nation, world = council.board, council.nation, council.world
    partners = [other for other, it in board.treaties_of(nation) if it.kind == "trade"]
    for other in partners:
        treaty = board.treaty("trade", nation, other)
        is_foe = any(it in board.enemies[other] for it in board.allies[nation])
        if treaty and not treaty.until and is_foe and council.enemies:
            council.plan(Renounce(other, "trade"))
    if not council.chance(0.15):
        return
    ports = (zone for sea in council.own.forces for zone in world.shores.get(sea, ()))
    near = dict.fromkeys((*council.borders(nation), *map(board.holder, ports)))
    strangers = [it for it in near if it not in ("", nation, *partners, *council.enemies)]
    strangers = [
        it
        for it in strangers
        if it not in council.own.offers and not board.are_natural_enemies(nation, it)
    ]
    if strangers and not _is_opposed(council, other := council.random.choice(strangers)):
        _offer(council, Offer(other, "trade"))


def _ground(council: Council, holder: str, owner: str) -> list[str]:
    board = council.board
    return [zone for zone in board.lands[holder] if board.owner(zone) == owner]


def _price(council: Council, other: str, offer: Offer) -> float:
    """Return the victory points' worth of land that an offer to it leaves it without."""
    nation, aims = council.nation, council.aims
    theirs, ours = _ground(council, other, nation), _ground(council, nation, other)
    lost = {*offer.takes, *theirs * offer.keep_ground}
    won = {*offer.cedes, *ours * offer.keep_ground}
    cost = sum(_ZONE + aims.wards[zone] + aims.prizes[zone] for zone in lost) / 2 - _ZONE * len(won)
    cost += sum(1 + aims.wards[zone] for zone in ours if zone not in won)
    return cost - sum(_ZONE + aims.prizes[zone] for zone in theirs if zone not in lost)


def _spoils(council: Council, victor: str, loser: str) -> tuple[str, ...]:
    """Return what a victor keeps of the land it holds: colonies, border provinces and its claims."""
    board, world = council.board, council.world
    wards = council.aims.wards if victor == council.nation else {}
    return tuple(
        zone
        for zone in _ground(council, victor, loser)
        if zone != world.capitals[loser]
        and (
            zone in wards
            or zone not in world.homelands[loser]
            or any(board.owner(near) == victor for near in world.overland[zone])
        )
    )


def _wish_for_peace(council: Council, enemy: str) -> float:
    """Return the victory points that it would give for peace. Below 0 it would rather fight on."""
    board, nation, morale = council.board, council.nation, council.own.morale
    war = board.war(nation, enemy)
    months = council.view.month - war.since if war else 0
    if morale <= _DESPERATE:
        return 40
    if months < _PRIDE:
        return -30
    ratio = prospects(council, enemy)
    wish = -council.aims.claim_on(board, enemy) * min(1, ratio**2) / 2
    wish += 20 * (morale <= _WEARY) + 25 * max(0, 0.6 - ratio) / 0.6 + months / 8 - 3
    capital = council.world.capitals[nation]
    near = (capital, *council.world.overland[capital])
    wish += 15 * (ratio < 0.9 and any(board.holder(zone) == enemy for zone in near))
    comrades = [
        it for it in board.allies[nation] if it in board.enemies[enemy] and board.is_seated(it)
    ]
    # It makes no separate peace with its allies' enemy, unless it must or he is beaten.
    is_winning = len(_ground(council, nation, enemy)) > len(_ground(council, enemy, nation))
    wish -= (4 if is_winning else 18) * any(
        board.nations[it].status == "free" and council.army(enemy) > council.army(it) / 3
        for it in comrades
    )
    is_phoney = months > _PHONEY and enemy not in council.borders(nation)
    return wish + 6 * is_phoney


def _sue_for_peace(council: Council, enemy: str) -> None:
    nation = council.nation
    ours, theirs = _spoils(council, nation, enemy), _spoils(council, enemy, nation)
    as_theirs = Offer(nation, "peace", cedes=ours, takes=theirs)
    if _wish_for_peace(council, enemy) >= max(0, _price(council, enemy, as_theirs)):
        _offer(council, Offer(enemy, "peace", cedes=theirs, takes=ours))
