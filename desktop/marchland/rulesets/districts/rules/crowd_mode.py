"""Crowd mode: proposals are posted until one qualifies."""

from marchland.engine.dice import Dice
from marchland.engine.events import Event
from marchland.rulesets.districts.actions import Attack, Decision, Offer, Post
from marchland.rulesets.districts.rules import forum_post_dice
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.state import State

LONGEST_NAME = 40
_POST = "post-"


def describe_decision(static: StaticData, decision: Decision) -> str:
    match decision:
        case Attack():
            return f"attack {static.places[decision.district]}"
        case Offer():
            return f"ceasefire with {static.names[decision.to]}"
    return "pass"


def submit_post(
    static: StaticData, state: State, post: Post, dice: Dice
) -> tuple[Event, int | None]:
    """Post a proposal. Return its event, and the number of the post that decides, if there is one."""
    author = " ".join(post.author.split())[:LONGEST_NAME] or "Anonymous"
    text = f"{author}: {describe_decision(static, post.proposal)}"
    numbers: list[int] = []
    decides = False
    while not numbers or (post.repeat and not decides):
        again = f"{forum_post_dice.as_digits(numbers[-1])} did not count. " if numbers else ""
        numbers.append(forum_post_dice.draw_number(dice, f"{again}{text}"))
        decides = forum_post_dice.qualifies(numbers[-1], state.round)
    last = numbers[-1]
    tries = f"Posted {len(numbers)} times. " if len(numbers) > 1 else ""
    reason = forum_post_dice.why_qualifies(last, state.round)
    detail = f"{tries}No. {forum_post_dice.as_digits(last)}. {reason}"
    figures = {"round": state.round} | {f"{_POST}{n}": drawn for n, drawn in enumerate(numbers, 1)}
    return Event("post", state.player, text, detail, figures=figures), last if decides else None


def numbers_in(event: Event) -> list[int]:
    """Return the numbers that a `post` event drew, in order."""
    keys = (f"{_POST}{count}" for count in range(1, len(event.figures) + 1))
    return [event.figures[key] for key in keys if key in event.figures]
