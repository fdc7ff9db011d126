"""What each kind of order and each of its fields is called on the sheet."""

from typing import Any, NamedTuple

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.text.order_text import OFFER_NAMES, REQUEST_NAMES, STORIES


class OrderTitle(NamedTuple):
    """The title and the help line of one kind of order."""

    title: str
    help: str


ORDER_TITLES: dict[type[o.Order], OrderTitle] = {
    o.Policy: OrderTitle("Policy", "It holds until you change it."),
    o.Withdraw: OrderTitle("Withdraw", "Take money out of the World Bank."),
    o.Borrow: OrderTitle(
        "Borrow",
        "Interest is added each month, and debt that you cannot cover at the end costs victory points.",
    ),
    o.Repay: OrderTitle("Repay", "The oldest loans are paid first."),
    o.Deposit: OrderTitle(
        "Deposit", "Money in the World Bank earns interest and cannot be looted."
    ),
    o.Buy: OrderTitle("Buy", "At the posted price. It is repeated each month."),
    o.Sell: OrderTitle("Sell", "At the posted price. It is repeated each month."),
    o.DestroyStocks: OrderTitle("Destroy stocks", "Burn goods so that an enemy cannot loot them."),
    o.Build: OrderTitle(
        "Build at a place", "With no place, troops come to the capital and ships to a yard."
    ),
    o.Place: OrderTitle("Send elsewhere", "Choose another place for units that are being built."),
    o.Convert: OrderTitle(
        "Convert merchants", "Merchant fleets become troop transports, for good."
    ),
    o.Upgrade: OrderTitle("Upgrade", "Bring older units up to what you have researched."),
    o.Facility: OrderTitle(
        "Build a facility", "It gives a research point each month, from the next."
    ),
    o.Research: OrderTitle("Research", "It is repeated each month until it succeeds."),
    o.SendAdvisors: OrderTitle("Send advisors", "Help an ally toward something that you know."),
    o.Move: OrderTitle("Move", "A move into enemy land is an attack."),
    o.Deploy: OrderTitle(
        "Redeploy",
        "Set forces up elsewhere, free, on the first sheet. They cannot attack that month.",
    ),
    o.Sortie: OrderTitle("Scout or bomb", "Aircraft and long-range guns strike and stay based."),
    o.Defend: OrderTitle(
        "Defend with a plan", "The plan is used if the zone is attacked this month."
    ),
    o.Mobilise: OrderTitle("Mobilise", "Reserves can march next month, and cost full upkeep."),
    o.Disband: OrderTitle("Disband", "The men go back to the pool, or the units into reserve."),
    o.Recruit: OrderTitle("Recruit a leader", "You may recruit or promote one leader a month."),
    o.Promote: OrderTitle("Promote", "The most senior leader present commands."),
    o.Offer: OrderTitle("Make an offer", "A minor answers at once, and a power on its next sheet."),
    o.Answer: OrderTitle("Answer an offer", "An offer that gets no answer lapses."),
    o.Request: OrderTitle(
        "Make a request",
        "They reply on next month’s sheet. A bot says why, and tries to keep its word.",
    ),
    o.Reply: OrderTitle(
        "Reply to a request",
        "Goods are sent at once, and a war or terms need the deed. Any other promise binds nobody.",
    ),
    o.Renounce: OrderTitle(
        "Renounce a treaty", "A broken word costs victory points and morale, at most once a month."
    ),
    o.DeclareWar: OrderTitle(
        "Declare war", "Your forces can attack in this same month, unless parliament vetoes it."
    ),
    o.Shelter: OrderTitle("Shelter a government", "Let it set up in exile here if it must flee."),
    o.Flee: OrderTitle("Move the government", "One that stays when the capital falls is captured."),
    o.Resignation: OrderTitle(
        "Resign", "You leave the game for good after this month, and the nation becomes a minor."
    ),
    o.Court: OrderTitle(
        "Court a minor", "It is repeated each month until the minor is won, or turned."
    ),
    o.ImproveDiplomacy: OrderTitle(
        "Improve the ministry", "Effectiveness is added to every courting roll."
    ),
    o.Message: OrderTitle(
        "Write a message", "It is read next month. A diplomatic spy may read it too."
    ),
    o.Announce: OrderTitle("Announce", "The press prints it as you write it."),
    o.CounterIntelligence: OrderTitle(
        "Counter-intelligence", "Each step makes foreign agents’ missions less likely to succeed."
    ),
    o.SendSpy: OrderTitle(
        "Send a spy", "He takes a month to set up, and then reports until caught."
    ),
    o.DirectSpy: OrderTitle(
        "Direct an agent", "A spy can be woken, rested or redirected. Any agent can be recalled."
    ),
    o.Sabotage: OrderTitle("Sabotage", "The saboteur takes a month to set up."),
    o.Assassinate: OrderTitle("Assassinate", "The assassin takes a month to set up."),
    o.Interrogate: OrderTitle(
        "Interrogate", "A prisoner who talks gives away his country’s other agents in yours."
    ),
    o.TurnAgent: OrderTitle(
        "Turn a prisoner",
        "A double agent reports what you choose. He refuses if morale is high in his country.",
    ),
}

# A field that is not here is called by its name.
_FIELDS = {
    "origin": "From",
    "on": "Nation",
    "sender": "From",
    "partner": "With",
    "guest": "Government of",
    "away_from": "Turn it against",
    "by": "Way",
    "via": "Through",
    "plan": "Use a military plan",
    "nation": "Forces of",
    "secret": "Keep it secret",
    "months": "For months",
    "gives": "We give",
    "gets": "We get",
    "keep_ground": "Each keeps the land that it holds",
    "cedes": "We cede",
    "takes": "We take",
    "conference": "To a conference of all our allies",
    "to_reserve": "Put them in reserve instead",
    "dormant": "Lie low, and report nothing",
    "recall": "Call him home",
    "case": "Prisoner",
    "story": "He is to",
    "accept": "Accept it",
    "confirm": "I give up the game",
    "allow": "Give shelter",
    "zone": "Place",
    "enemy": "Against",
}
_WORDS: dict[Any, str] = {
    **OFFER_NAMES,
    **REQUEST_NAMES,
    **STORIES,
    "march": "march, fly or sail",
    "rail": "by rail",
    "sea": "carried by sea",
}
_FOCUS = {
    "general": "Technology and stocks",
    "military": "Forces and orders",
    "diplomatic": "Messages and secret treaties",
    "morale": "Morale",
}


def field_title(name: str) -> str:
    return _FIELDS.get(name) or name.replace("_", " ").capitalize()


def word_title(field: str, word: str) -> str:
    return _FOCUS[word] if field == "focus" else _WORDS.get(word, word).capitalize()
