"""The tests that a condition can make, and how forms and the manual word each."""

from typing import Literal, NamedTuple

Test = Literal[
    "holds",
    "holds-homeland",
    "holds-colonies",
    "gained-zones",
    "at-war",
    "attacked",
    "allied",
    "controls",
    "standing",
    "surrendered",
    "morale",
    "money",
    "industry",
    "technology",
    "units",
    "outnumbers",
    "democracy",
    "draft",
    "blockaded",
    "coastal",
    "unrestricted-submarines",
    "winter",
    "date",
    "event",
]


class TestText(NamedTuple):
    """A test after the word “must”, when it is true, the fields that it reads, and its `amount`."""

    phrase: str
    meaning: str
    reads: tuple[str, ...] = ()
    amount_title: str = ""
    amount_help: str = ""


TESTS: dict[Test, TestText] = {
    "holds": TestText("hold these zones",
        "It holds `amount` of the `zones`; by default all. Controlled minors count.",
        ("zones",), "How many", "0 is all of them"),
    "holds-homeland": TestText("hold its homeland", "The same, of its homeland.",
        (), "How many zones", "0 is all of them"),
    "holds-colonies": TestText("hold its first colonies", "The same, of its first colonies.",
        (), "How many", "0 is all of them"),
    "gained-zones": TestText("have gained zones from",
        "It holds `amount` zones that it did not start with, taken from `nations` if given.",
        ("nations",), "How many zones"),
    "at-war": TestText("be at war with",
        "It is at war with `amount` of `nations`; by default with any one nation.",
        ("nations",), "How many", "0 is any one"),
    "attacked": TestText("have been attacked by", "The same, for having been attacked.",
        ("nations",), "How many", "0 is any one"),
    "allied": TestText("be allied to", "The same, for being allied.",
        ("nations",), "How many", "0 is any one"),
    "controls": TestText("control minors", "The same, for minors that it controls.",
        ("nations",), "How many", "0 is any one"),
    "standing": TestText("have standing with one of",
        "It stands at `amount` or more with one of `nations`.", ("nations",), "At least"),
    "surrendered": TestText("have surrendered, or seen these do so",
        "It has surrendered or collapsed. With `nations`: `amount` of those have.",
        ("nations",), "How many", "0 is any one"),
    "morale": TestText("have morale", "Its morale is at least `amount`.", (), "At least"),
    "money": TestText("have money", "It has at least `amount`, counting deposits and debts.",
        (), "At least, $"),
    "industry": TestText("have industry", "Its industry is at least `amount`.", (), "At least"),
    "technology": TestText("know a technology",
        "It has level `amount` of the `technology`, or with none that many levels in all.",
        ("technology",), "Level"),
    "units": TestText("have units",
        "It has `amount` of the `unit`, or with none of land units. Reserves count.",
        ("unit",), "At least"),
    "outnumbers": TestText("outnumber",
        "It has more such units than `amount` % of each of `nations`; by default 100%, and every seat.",
        ("nations", "unit"), "% of their number", "0 is 100%"),
    "democracy": TestText("be a democracy", "It is a democracy."),
    "draft": TestText("have a draft", "It has a draft."),
    "blockaded": TestText("be blockaded", "At least `amount` % of its sea trade is cut.",
        (), "At least, %"),
    "coastal": TestText("have a coast", "It has a coast."),
    "unrestricted-submarines": TestText("wage unrestricted submarine war",
        "It wages unrestricted submarine war."),
    "winter": TestText("be in winter", "It is in winter."),
    "date": TestText("have reached the month", "The `date` has been reached.", ("date",)),
    "event": TestText("have seen the event", "The `event` has happened.", ("event",)),
}  # fmt: skip
