"""The military store: buying its four items, and using terrorists and nukes."""

from collections.abc import Iterator

from marchland.rulesets.world_war_x.actions import Buy, Nuke, Terrorise
from marchland.rulesets.world_war_x.rules.board import Board, refuse_if
from marchland.rulesets.world_war_x.state import Item
from marchland.rulesets.world_war_x.tables import dollars
from marchland.text import join_words, pluralise

StoreAction = Buy | Terrorise | Nuke
PLACED_ITEMS: tuple[Item, ...] = ("base", "mine")
ITEM_NAMES: dict[Item, str] = {
    "terrorist": "a terrorist",
    "mine": "a mine",
    "ammunition": "a nuke",
    "base": "a nuclear base",
}


def legal_actions(board: Board, player: str) -> Iterator[StoreAction]:
    """Yield every purchase and use of an item that is open to the player now."""
    for item in board.static.prices:
        if not why_not_afford(board, player, item):
            yield from (Buy(item, region) for region in sites(board, player, item))
    if not why_no_terrorist(board, player):
        yield from map(Terrorise, terror_targets(board))
    if not why_no_nuke(board, player):
        yield from map(Nuke, board.static.land.graph)


def sites(board: Board, player: str, item: Item) -> list[str]:
    """Return where an item can go. For one that is not placed, that is the empty id."""
    squares = sorted(board.state.squares) if item in PLACED_ITEMS else [""]
    return [region for region in squares if not why_not_site(board, player, item, region)]


def why_not_afford(board: Board, player: str, item: Item) -> str:
    price, cash = board.static.prices[item], board.cash(player)
    if cash >= price:
        return ""
    return f"{ITEM_NAMES[item].capitalize()} costs {dollars(price)}, and you have {dollars(cash)}."


def why_useless(board: Board, player: str, item: Item) -> str:
    """Return why a purchase that the rules allow would probably be a mistake."""
    limit = board.static.options["round_limit"]
    waits = {"terrorist": board.static.tables.training_turns + 1, "ammunition": 1, "base": 1}
    if 0 < limit < board.state.round + waits.get(item, 0):
        return "The game ends before you could use it."
    if item == "ammunition" and not board.has_working_base(player):
        return "You have no working base to fire it from."
    return ""


def why_not_site(board: Board, player: str, item: Item, region: str) -> str:
    if item not in PLACED_ITEMS:
        return f"{ITEM_NAMES[item].capitalize()} is not placed on a square." if region else ""
    if not region:
        return f"{ITEM_NAMES[item].capitalize()} needs a square to stand on."
    if reason := board.why_not_land(region):
        return reason
    square, place = board.state.squares.get(region), board.static.places[region]
    if item == "mine":
        if not square:
            kind = board.describe_square(region)
            return f"A mine goes on a camp or a conquered square, and {place} is {kind}."
        return f"{place} has a mine already." if board.knows_of_mine(player, region) else ""
    if not (square and square.owner == player and square.conquered):
        return f"A base needs a conquered square of your own; {place} is {board.describe_square(region)}."
    return f"{place} has a base already." if square.base else ""


def buy(board: Board, player: str, purchase: Buy) -> None:
    static, state, item, region = board.static, board.state, purchase.item, purchase.region
    refuse_if(why_not_afford(board, player, item) or why_not_site(board, player, item, region))
    power, name, price = state.powers[player], static.names[player], static.prices[item]
    board.pay(player, -price)
    text, detail = f"{name} bought {ITEM_NAMES[item]}", f"For {dollars(price)}"
    audience: tuple[str, ...] = ()
    if item == "terrorist":
        # The turn of the purchase is about to end, and does not count.
        power.training.append(static.tables.training_turns + 1)
        if turns := static.tables.training_turns:
            detail += f". Training takes {pluralise(turns, 'turn')}"
    elif item == "ammunition":
        power.ammunition += 1
    elif item == "base":
        state.squares[region].base = True
        text = f"{name} built a nuclear base on {static.places[region]}"
    else:
        if static.options["hidden_mines"]:
            # Where another's mine lies hidden, a refusal would give it away. Two do no more than one.
            state.mines[region] = [*state.mines.get(region, ()), player]
            audience = tuple(board.side(player))
            board.add_event("buy", player, f"{name} bought a mine and hid it", detail)
            detail = "Only you and your allies know"
        else:
            state.mines[region] = []
        text = f"{name} mined {static.places[region]}"
    board.add_event(
        "buy", player, text, detail, regions=(region,) if region else (), audience=audience
    )


def train(board: Board, player: str) -> None:
    """Advance the training of the player's terrorists, at the end of its turn."""
    power = board.state.powers[player]
    if ready := power.training.count(1):
        power.terrorists += ready
        text = f"{board.static.names[player]} has trained a terrorist"
        board.add_event("trained", player, text, f"{power.terrorists} ready")
    power.training = [turns - 1 for turns in power.training if turns > 1]


def _why_truce(board: Board) -> str:
    last = board.static.options["truce_rounds"]
    return f"The truce forbids it until round {last + 1}." if board.is_truce else ""


def why_no_terrorist(board: Board, player: str) -> str:
    power = board.state.powers[player]
    if not power.terrorists:
        return f"You have no {'trained terrorist yet' if power.training else 'terrorist'}."
    if not any(square.conquered for square in board.state.squares.values()):
        return "There is no conquered square for a terrorist to strike."
    return _why_truce(board)


def terror_targets(board: Board) -> list[str]:
    return sorted(region for region, square in board.state.squares.items() if square.conquered)


def why_not_terrorise(board: Board, region: str) -> str:
    if reason := board.why_not_land(region):
        return reason
    if (square := board.state.squares.get(region)) and square.conquered:
        return ""
    place = board.static.places[region]
    return (
        f"A terrorist strikes only conquered squares; {place} is {board.describe_square(region)}."
    )


def terrorise(board: Board, player: str, region: str) -> None:
    refuse_if(why_no_terrorist(board, player) or why_not_terrorise(board, region))
    board.state.powers[player].terrorists -= 1
    board.state.squares[region].conquered = False
    board.add_event(
        "terror",
        player,
        f"{board.static.names[player]} sent a terrorist to {board.static.places[region]}",
        f"It is only {board.describe_square(region)} now",
        regions=(region,),
    )


def why_no_nuke(board: Board, player: str) -> str:
    if not board.state.powers[player].ammunition:
        return "You have no nuke to fire."
    if not board.has_working_base(player):
        return "Firing a nuke needs a base on a conquered square of your own."
    return _why_truce(board)


def fallout(board: Board, region: str) -> list[str]:
    """Return the conquered squares that a nuke on `region` would turn into camps."""
    squares = board.state.squares
    return [n for n in board.land.graph[region] if n in squares and squares[n].conquered]


def nuke(board: Board, player: str, region: str) -> None:
    refuse_if(why_no_nuke(board, player) or board.why_not_land(region))
    places, shaken = board.static.places, fallout(board, region)
    remarks = (
        [f"{board.describe_square(region)} is wiped out"] if region in board.state.squares else []
    )
    remarks += ["The neutral forces are wiped out"] * board.is_neutral(region)
    if shaken:
        names = join_words([places[other] for other in shaken], most=6)
        remarks.append(f"{names} {'are camps' if len(shaken) > 1 else 'is a camp'} now")
    board.state.powers[player].ammunition -= 1
    board.clear(region)
    for other in shaken:
        board.state.squares[other].conquered = False
    board.add_event(
        "nuke",
        player,
        f"{board.static.names[player]} nuked {places[region]}",
        ". ".join(remarks) or "Nothing was there",
        regions=(*shaken, region),
    )
