"""What each kind of order and each of its fields is called on the sheet."""

from typing import Any, NamedTuple

from marchland.rulesets.great_war import orders as o
from marchland.rulesets.great_war.phrases import BUSINESS, STORIES


class Kind(NamedTuple):
    """The title and the help line of one kind of order."""

    title: str
    help: str


KINDS: dict[type[o.Order], Kind] = {
    o.Policy: Kind("Policy", "It holds until you change it."),
    o.Withdraw: Kind("Withdraw", "Take money out of the World Bank."),
    o.Borrow: Kind("Borrow", "Interest is added each month, and the loan falls due in the end."),
    o.Repay: Kind("Repay", "The oldest loans are paid first."),
    o.Deposit: Kind("Deposit", "Money in the World Bank earns interest and cannot be looted."),
    o.Buy: Kind("Buy", "At the posted price. It is repeated each month."),
    o.Sell: Kind("Sell", "At the posted price. It is repeated each month."),
    o.DestroyStocks: Kind("Destroy stocks", "Burn goods so that an enemy cannot loot them."),
    o.Build: Kind(
        "Build at a place", "With no place, troops come to the capital and ships to a yard."
    ),
    o.Place: Kind("Send elsewhere", "Choose another place for units that are being built."),
    o.Convert: Kind("Convert merchants", "Merchant fleets become troop transports, for good."),
    o.Upgrade: Kind("Upgrade", "Bring older units up to what you have researched."),
    o.Facility: Kind("Build a facility", "It gives a research point each month, from the next."),
    o.Research: Kind("Research", "It is repeated each month until it succeeds."),
    o.SendAdvisors: Kind("Send advisors", "Help an ally toward something that you know."),
    o.Move: Kind("Move", "A move into enemy land is an attack."),
    o.Deploy: Kind("Redeploy", "Before the first month, set forces up elsewhere for nothing."),
    o.Sortie: Kind("Scout or bomb", "Aircraft and long-range guns strike and stay based."),
    o.Defend: Kind("Defend with a plan", "The plan is used if the zone is attacked this month."),
    o.Mobilise: Kind("Mobilise", "Reserves can march next month, and cost full upkeep."),
    o.Disband: Kind("Disband", "The men go back to the pool, or the units into reserve."),
    o.Recruit: Kind("Recruit a leader", "You may recruit or promote one leader a month."),
    o.Promote: Kind("Promote", "The most senior leader present commands."),
    o.Offer: Kind("Make an offer", "It is answered next month."),
    o.Answer: Kind("Answer an offer", "An offer that gets no answer lapses."),
    o.Renounce: Kind("Renounce a treaty", "A broken word costs morale and gives a cause for war."),
    o.DeclareWar: Kind("Declare war", "Your forces can attack in this same month."),
    o.Shelter: Kind("Shelter a government", "Let it set up in exile here if it must flee."),
    o.Flee: Kind("Move the government", "One that stays when the capital falls is captured."),
    o.Court: Kind("Court a minor", "It is repeated each month until the minor is won."),
    o.ImproveDiplomacy: Kind(
        "Improve the ministry", "Effectiveness is added to every courting roll."
    ),
    o.Message: Kind("Write a message", "It is read next month. A diplomatic spy may read it too."),
    o.Announce: Kind("Announce", "The press prints it as you write it."),
    o.CounterIntelligence: Kind(
        "Counter-intelligence", "Each step hinders foreign agents for months."
    ),
    o.SendSpy: Kind("Send a spy", "He takes a month to set up, and then reports until caught."),
    o.DirectSpy: Kind("Direct an agent", "Wake, rest, redirect or recall him."),
    o.Sabotage: Kind("Sabotage", "The saboteur takes a month to set up."),
    o.Assassinate: Kind("Assassinate", "The assassin takes a month to set up."),
    o.Interrogate: Kind("Interrogate", "A prisoner who talks gives away the other agents."),
    o.TurnAgent: Kind("Turn a prisoner", "A double agent reports what you choose."),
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
    "allow": "Give shelter",
    "zone": "Place",
}
_WORDS: dict[Any, str] = {
    **BUSINESS,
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
