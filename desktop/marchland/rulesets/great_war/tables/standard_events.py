"""The standard random events. Those that name a nation happen only where a scenario has it."""

from typing import Any

from marchland.rulesets.great_war.tables.condition_tests import Test
from marchland.rulesets.great_war.tables.nation_data import Condition
from marchland.rulesets.great_war.tables.rows import RandomEvent


def _is(test: Test, **more: Any) -> Condition:
    return Condition(test=test, **more)


def _not(test: Test, **more: Any) -> Condition:
    return Condition(test=test, unless=True, **more)


def _drawn(weight: int, headline: str, text: str, *when: Condition, **more: Any) -> RandomEvent:
    return RandomEvent(weight=weight, headline=headline, text=text, when=when, **more)


def _history(chance: int, headline: str, text: str, *when: Condition, **more: Any) -> RandomEvent:
    return RandomEvent(
        chance=chance,
        once=True,
        is_historical=True,
        headline=headline,
        text=text,
        when=when,
        **more,
    )


_WAR, _PEACE, _COAST = _is("at-war"), _not("at-war"), _is("coastal")
_INDUSTRY, _NAVY = _is("industry", amount=20), _is("units", unit="dreadnought", amount=3)
_UNHAPPY = _not("morale", amount=25)

_HISTORICAL = {
    "sarajevo": _history(
        60,
        "Archduke Franz Ferdinand shot in Sarajevo",
        "The heir to the throne and his wife are dead. Vienna blames {other}.",
        _is("date", date="1914-06"),
        _not("at-war", nations=("serbia",)),
        nations=("austria-hungary",),
        others=("serbia",),
        casus_belli="gains",
        morale=5,
    ),
    "belgium": _history(
        100,
        "Outrage in London at the attack on Belgium",
        "Crowds demand that the treaty of 1839 be honoured.",
        _is("attacked", of="belgium"),
        _not("at-war", nations=("belgium",)),
        nations=("united-kingdom",),
        morale=8,
    ),
    "lusitania": _history(
        20,
        "Liner torpedoed with Americans aboard",
        "Over a thousand are drowned, and Washington holds {other} to account.",
        _is("unrestricted-submarines", of="germany"),
        _is("at-war", of="germany"),
        _not("at-war", nations=("germany",)),
        nations=("united-states",),
        others=("germany",),
        casus_belli="gains",
        morale=4,
    ),
    "zimmermann": _history(
        10,
        "Secret German offer to Mexico published",
        "An intercepted telegram promises Mexico three American states.",
        _is("date", date="1917-01"),
        _is("at-war", of="germany", nations=("united-kingdom",)),
        _not("at-war", nations=("germany",)),
        nations=("united-states",),
        others=("germany",),
        casus_belli="gains",
        morale=6,
    ),
    "revolution": _history(
        25,
        "Revolution in Petrograd",
        "The garrison has joined the bread queues, and the Tsar's ministers are under arrest.",
        _WAR,
        _not("democracy"),
        _not("morale", amount=12),
        nations=("russia",),
        overthrow=True,
        losses={"infantry": 15},
    ),
    "tampico": _history(
        30,
        "American sailors arrested at Tampico",
        "Washington demands a salute to its flag, and {other} will not give one.",
        _is("date", date="1914-04"),
        _not("date", date="1915-01"),
        nations=("united-states",),
        others=("mexico",),
        casus_belli="gains",
    ),
    "black-sea-raid": _history(
        25,
        "Ottoman warships shell Odessa",
        "Constantinople and Petrograd each say that the other fired first.",
        _is("at-war", of="russia", nations=("germany",)),
        _not("at-war", nations=("russia",)),
        nations=("ottoman-empire",),
        others=("russia",),
        casus_belli="mutual",
    ),
    "irredenta": _history(
        15,
        "Crowds in Rome cry for Trento and Trieste",
        "The interventionists have the streets, and want war with {other}.",
        _is("date", date="1915-03"),
        _is("at-war", of="austria-hungary"),
        _PEACE,
        nations=("italy",),
        others=("austria-hungary",),
        casus_belli="gains",
        morale=4,
    ),
    "easter-rising": _history(
        25,
        "Rising in Dublin",
        "Republicans hold the General Post Office for six days.",
        _is("date", date="1916-04"),
        _WAR,
        nations=("united-kingdom",),
        morale=-4,
    ),
    "influenza": _history(
        25,
        "Influenza sweeps the world",
        "Barracks and cities alike are stricken on every continent.",
        _is("date", date="1918-03"),
        befalls_all=True,
        morale=-3,
        gains={"men": -200, "money": -20},
    ),
}

_OF_ANY_TIME = {
    "harvest": _drawn(
        4,
        "Full granaries in {nation}",
        "The crop reports are the best for years.",
        _not("winter"),
        gains={"supplies": 50},
        morale=2,
    ),
    "blight": _drawn(
        4, "Blight in {nation}", "Bread is dearer by the week.", gains={"supplies": -50}, morale=-2
    ),
    "floods": _drawn(
        3,
        "Floods in {nation}",
        "Rivers have swept away bridges and stores.",
        gains={"utilities": -40, "supplies": -20},
        morale=-1,
    ),
    "earthquake": _drawn(
        1, "Earthquake in {nation}", "Thousands sleep in the open.", stoppage=2, morale=-3
    ),
    "hard-winter": _drawn(
        5,
        "Bitter cold in {nation}",
        "Coal runs short in the towns.",
        _is("winter"),
        gains={"minerals": -50},
        morale=-1,
    ),
    "typhus": _drawn(
        2, "Typhus in {nation}", "The call-up is suspended.", gains={"men": -100}, morale=-2
    ),
    "oil-strike": _drawn(
        2, "Oil struck in {nation}", "A new well is gushing.", _INDUSTRY, gains={"oil": 300}
    ),
    "rich-seam": _drawn(
        3, "Rich seam opened in {nation}", "Mining shares soar.", gains={"minerals": 100}
    ),
    "pit-disaster": _drawn(
        3,
        "Pit disaster in {nation}",
        "Hundreds of miners are entombed.",
        _INDUSTRY,
        gains={"minerals": -40},
        morale=-1,
    ),
    "strike": _drawn(
        4,
        "Metalworkers strike in {nation}",
        "The men want an eight-hour day.",
        _INDUSTRY,
        _not("morale", amount=45),
        stoppage=1,
        morale=-2,
        democracy=50,
    ),
    "boom": _drawn(
        4,
        "Trade booms in {nation}",
        "Order books are full.",
        _not("blockaded"),
        gains={"money": 40},
        morale=1,
        democracy=125,
    ),
    "bank-failure": _drawn(
        3,
        "Bank fails in {nation}",
        "The treasury steps in to stop a run.",
        gains={"money": -40},
        morale=-1,
        interest=1,
    ),
    "scandal": _drawn(
        3,
        "Minister disgraced in {nation}",
        "Army contracts went to his relations.",
        morale=-2,
        democracy=200,
        autocracy=50,
    ),
    "jubilee": _drawn(
        3, "Rejoicing in {nation}", "A national anniversary fills the streets.", _PEACE, morale=3
    ),
    "election": _drawn(
        3,
        "Government sustained in {nation}",
        "A vote of confidence is carried handsomely.",
        _is("democracy"),
        morale=4,
    ),
    "plot": _drawn(
        3,
        "Plot uncovered in {nation}",
        "The police have filled the fortress with students and officers.",
        _not("democracy"),
        morale=-3,
    ),
    "inventor": _drawn(
        3, "Scientific advance in {nation}", "Its laboratories are astir.", _INDUSTRY, research=3
    ),
    "statesman": _drawn(
        2, "New foreign minister in {nation}", "The embassies speak well of him.", effectiveness=1
    ),
    "gaffe": _drawn(
        2,
        "Indiscreet interview embarrasses {nation}",
        "The smaller capitals have taken offence.",
        effectiveness=-1,
        standing=-3,
    ),
    "state-visit": _drawn(
        2, "Goodwill mission from {nation}", "Its neighbours are charmed.", _PEACE, standing=5
    ),
    "border-clash": _drawn(
        1,
        "Shots on the frontier of {nation}",
        "A patrol from {other} crossed the line, it is said.",
        _PEACE,
        casus_belli="gains",
    ),
    "old-soldier": _drawn(1, "Mourning in {nation}", "A commander has died.", leader="dies"),
    "rising-star": _drawn(
        2, "New command in {nation}", "An officer has caught the staff's eye.", leader="rises"
    ),
    "magazine": _drawn(
        1,
        "Warship blows up in {nation}",
        "Unstable cordite is blamed.",
        _NAVY,
        losses={"warship": 1},
        morale=-2,
    ),
    "gale": _drawn(
        1,
        "Great gale off {nation}",
        "The underwriters count their losses.",
        _COAST,
        _is("units", unit="merchant", amount=4),
        losses={"merchant": 5},
    ),
    "world-harvest": _drawn(
        1,
        "Wheat glut",
        "The prairies and the pampas have more than they can ship.",
        befalls_all=True,
        prices={"supplies": -25},
    ),
    "metal-prices": _drawn(
        1,
        "Metals in demand",
        "Speculators have cornered copper and iron.",
        befalls_all=True,
        prices={"minerals": 25, "steel": 25},
    ),
    "cheap-money": _drawn(
        1, "Money is easy", "New gold has reached the banks.", befalls_all=True, interest=-3
    ),
}

_OF_WAR = {
    "volunteers": _drawn(
        4,
        "Volunteers throng the depots in {nation}",
        "Whole streets are enlisting together.",
        _WAR,
        _is("morale", amount=30),
        gains={"men": 100},
        democracy=150,
    ),
    "war-loan": _drawn(
        4,
        "Patriotic fund oversubscribed in {nation}",
        "Families are giving up their gold.",
        _WAR,
        _is("morale", amount=25),
        gains={"money": 60},
        democracy=125,
    ),
    "hero": _drawn(4, "A hero for {nation}", "His portrait is in every window.", _WAR, morale=3),
    "shell-scandal": _drawn(
        3,
        "Shell scandal in {nation}",
        "One round in three fails to burst.",
        _WAR,
        gains={"ammo": -100},
        morale=-1,
        democracy=150,
    ),
    "bread-riots": _drawn(
        5, "Bread riots in {nation}", "Women have stormed the bakeries.", _UNHAPPY, morale=-3
    ),
    "mutiny": _drawn(
        4,
        "Mutiny in the army of {nation}",
        "Regiments refuse to go up the line.",
        _WAR,
        _not("morale", amount=15),
        losses={"infantry": 4},
        morale=-3,
        autocracy=150,
    ),
    "atrocity": _drawn(
        2,
        "Grave charges against the troops of {nation}",
        "Neutral opinion is shocked.",
        _WAR,
        standing=-6,
    ),
}

EVENTS = _HISTORICAL | _OF_ANY_TIME | _OF_WAR
