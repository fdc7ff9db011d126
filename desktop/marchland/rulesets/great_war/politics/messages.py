"""Private messages, conferences and announcements (3.7, 3.10, 4.4, 4.5)."""

from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.month import Month
from marchland.rulesets.great_war.orders import Announce, Message
from marchland.rulesets.great_war.procedure import Procedure, require, require_foreign
from marchland.words import listed

MOST_A_MONTH = 30


def readers(board: Board, nation: str, message: Message) -> list[str]:
    allies = filter(board.is_seated, board.allies[nation]) if message.conference else ()
    return list(dict.fromkeys((*message.to, *allies)))


def heading(board: Board, nation: str, message: Message) -> str:
    to = listed([board.world.the(it) for it in readers(board, nation, message)])
    return f"{'Conference: ' * message.conference}{board.world.names[nation]} to {to}"


def _check_words(month: Month, nation: str, order: Message | Announce) -> None:
    require(order.text.strip(), "Write something.")
    require(
        month.used[nation, "words"] < MOST_A_MONTH, f"A sheet holds at most {MOST_A_MONTH} texts."
    )


def _count(month: Month, nation: str, order: Message | Announce) -> None:
    month.used[nation, "words"] += 1


def _check_message(month: Month, nation: str, order: Message) -> None:
    _check_words(month, nation, order)
    for reader in order.to:
        require_foreign(month, nation, reader)
        require(
            month.is_seated(reader),
            f"{month.world.the(reader)} has no seat, so nobody would read it.",
        )
    nobody = "You have no ally to confer with." if order.conference else "Say whom it is for."
    require(readers(month, nation, order), nobody)


def _send(month: Month, nation: str, order: Message) -> None:
    audience = (nation, *readers(month, nation, order))
    month.quote(audience, "message.private", nation, heading(month, nation, order), order.text)


def _announce(month: Month, nation: str, order: Announce) -> None:
    headline = f"Statement by the government of {month.world.the(nation)}"
    month.quote((), "general.announcement", nation, headline, order.text)


MESSAGE = Procedure(kind=Message, check=_check_message, enter=_count, settle=_send)
ANNOUNCE = Procedure(kind=Announce, check=_check_words, enter=_count, settle=_announce)
