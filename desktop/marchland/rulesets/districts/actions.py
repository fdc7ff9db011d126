"""The actions of Districts."""

from msgspec import Struct


class _Action(Struct, frozen=True, tag_field="do", omit_defaults=True):
    pass


class Attack(_Action, frozen=True, tag="attack"):
    """Attack a neighbouring district."""

    district: str


class Offer(_Action, frozen=True, tag="offer"):
    """Offer a ceasefire."""

    to: str


class Pass(_Action, frozen=True, tag="pass"):
    """Do nothing this turn."""


Decision = Attack | Offer | Pass


class Post(_Action, frozen=True, tag="post"):
    """Propose a decision in crowd mode; with `repeat`, again and again until a post qualifies."""

    proposal: Decision
    author: str = ""
    repeat: bool = False


class Accept(_Action, frozen=True, tag="accept"):
    """Accept a ceasefire. The turn goes on."""

    offer_of: str


class Resign(_Action, frozen=True, tag="resign"):
    """Leave the game."""


Action = Attack | Offer | Pass | Post | Accept | Resign
