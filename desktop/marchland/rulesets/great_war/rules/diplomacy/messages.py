"""Private messages, conferences and announcements (3.7, 3.10, 4.4, 4.5)."""

from marchland.rulesets.great_war.actions import Announce, Message
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import (
    OrderHandler,
    require,
    require_foreign,
)
from marchland.text import join_words

MAX_MESSAGES = 30


def readers(board: Board, nation: str, message: Message) -> list[str]:
    allies = filter(board.is_seated, board.allies[nation]) if message.conference else ()
    return list(dict.fromkeys((*message.to, *allies)))


def heading(board: Board, nation: str, message: Message) -> str:
    to = join_words([board.static.the_nation(it) for it in readers(board, nation, message)])
    return f"{'Conference: ' * message.conference}{board.static.names[nation]} to {to}"


def _check_words(month: Month, nation: str, order: Message | Announce) -> None:
    require(order.text.strip(), "Write something.")
    require(
        month.used[nation, "words"] < MAX_MESSAGES, f"A sheet holds at most {MAX_MESSAGES} texts."
    )


def _count(month: Month, nation: str, order: Message | Announce) -> None:
    month.used[nation, "words"] += 1


def _check_message(month: Month, nation: str, order: Message) -> None:
    _check_words(month, nation, order)
    for reader in order.to:
        require_foreign(month, nation, reader)
        require(
            month.is_seated(reader),
            f"{month.static.the_nation(reader)} has no seat, so nobody would read it.",
        )
    nobody = "You have no ally to confer with." if order.conference else "Say whom it is for."
    require(readers(month, nation, order), nobody)


def _send(month: Month, nation: str, order: Message) -> None:
    audience = (nation, *readers(month, nation, order))
    month.quote(audience, "message.private", nation, heading(month, nation, order), order.text)


def _announce(month: Month, nation: str, order: Announce) -> None:
    headline = f"Statement by the government of {month.static.the_nation(nation)}"
    month.quote((), "general.announcement", nation, headline, order.text)


MESSAGE = OrderHandler(kind=Message, check=_check_message, enter=_count, settle=_send)
ANNOUNCE = OrderHandler(kind=Announce, check=_check_words, enter=_count, settle=_announce)
