"""Post numbers, which are the dice. A place is a digit's position from the right, starting at 0."""

from typing import NamedTuple

from marchland.engine.dice import Dice

DIGITS = 9
SIDES: int = 10**DIGITS
CRIT_PLACE = 2


def draw_number(dice: Dice, purpose: str) -> int:
    """Roll a post number. A typed face is the number itself, and the highest stands for 000000000."""
    return dice.roll(SIDES, f"{purpose}: type the post’s number, or its last nine digits") % SIDES


def as_digits(number: int) -> str:
    return f"{number:0{DIGITS}}"


def digit_at(number: int, place: int) -> int:
    return int(number // 10**place % 10)


def round_place(round_: int) -> int:
    """Return where a number must match the round."""
    return 0 if round_ < 10 else 1


def attack_place(round_: int) -> int:
    return 1 - round_place(round_)


def round_digit(round_: int) -> int:
    return digit_at(round_, round_place(round_))


def place_name(place: int) -> str:
    return ("last", "second-last", "third-last")[place]


def is_dubs(number: int) -> bool:
    return digit_at(number, 0) == digit_at(number, 1)


def qualifies(number: int, round_: int) -> bool:
    return is_dubs(number) or digit_at(number, round_place(round_)) == round_digit(round_)


def why_qualifies(number: int, round_: int) -> str:
    """Return why a post does or does not decide."""
    place, wanted = round_place(round_), round_digit(round_)
    found, name = digit_at(number, place), place_name(place)
    if is_dubs(number):
        return f"Counts: dubs, {as_digits(number)[-2:]}"
    if found == wanted:
        return f"Counts: {name} digit {found} matches round {round_}"
    return f"No dubs, and the {name} digit is {found}, not {wanted}"


class Blow(NamedTuple):
    """What a number comes to for a nation with `cap` attack points."""

    digit: int
    cap: int
    is_crit: bool

    @property
    def force(self) -> int:
        return self.digit if self.is_crit else min(self.digit, self.cap)

    @property
    def explanation(self) -> str:
        """Return how the force is worked out, in words."""
        if self.digit <= self.cap:
            return f"Digit {self.digit}, within attack {self.cap}"
        if self.is_crit:
            return f"Digit {self.digit}: attack {self.cap} + crit {self.digit - self.cap}"
        return f"Digit {self.digit}, no crit: capped at {self.cap}"


def blow_of(number: int, round_: int, attack: int, crit_from: int) -> Blow:
    crit_digit = digit_at(number, CRIT_PLACE)
    return Blow(digit_at(number, attack_place(round_)), attack, crit_digit >= crit_from)
