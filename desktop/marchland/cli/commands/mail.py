import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

from marchland.cli.file_arguments import expand_files
from marchland.cli.helpers import (
    add_json_flag,
    load_and_warn,
    print_error,
    print_json,
    report_kept_copy,
    require_output_name,
    save_document,
)
from marchland.engine.game import Game, bot_random
from marchland.engine.interface.mail import Packet
from marchland.engine.interface.turn_sheet_form import MapPicture
from marchland.files.formats import kind_of
from marchland.files.mail.outgoing_files import write_player_files
from marchland.files.mail.packets import mail_of
from marchland.files.mail.refusal_notes import refusal_notes
from marchland.files.mail.returned_sheets import (
    ReturnedSheet,
    one_for_each_seat,
    read_returned_sheet,
)
from marchland.files.mail.typed_sheet import ReadingProblem
from marchland.problems import MarchlandError, one_line
from marchland.system_checks import require_libraries
from marchland.text import join_words, pluralise

HELP = "send a game's packets and workbooks out, or take the returned orders in"


def configure(parser: argparse.ArgumentParser) -> None:
    ways = parser.add_subparsers(dest="way", metavar="out|in", required=True, prog="marchland mail")
    help_ = "write a packet and a workbook for each seat"
    out = ways.add_parser("out", help=help_, description=help_)
    out.add_argument("game", metavar="GAME")
    out.add_argument(
        "-o", "--output", metavar="DIR", type=Path, required=True, help="made if need be"
    )
    out.add_argument("--people", action="store_true", help="leave out the seats of bots")
    help_ = "read orders files and workbooks, and resolve the round"
    back = ways.add_parser("in", help=help_, description=help_)
    back.add_argument("game", metavar="GAME")
    back.add_argument("sheets", metavar="SHEET", nargs="*", help="may have * and ?")
    back.add_argument(
        "-o", "--output", metavar="GAME", type=Path, required=True, help="may be the same"
    )
    timing = back.add_mutually_exclusive_group()
    timing.add_argument("--force", action="store_true", help="resolve it whatever is missing")
    timing.add_argument("--hold", action="store_true", help="take the sheets in, and leave it open")
    for way in (out, back):
        add_json_flag(way)


def run(arguments: argparse.Namespace) -> int:
    game = load_and_warn(arguments.game, must_be_current=True)
    if not isinstance(game, Game):
        raise MarchlandError(
            f"{arguments.game} is a {kind_of(game)}, and mail needs a game. "
            "Start one in the app and save it."
        )
    return _send(game, arguments) if arguments.way == "out" else _receive(game, arguments)


def _map_drawer() -> Callable[[Packet, MapPicture], bytes] | None:
    """Return what draws the workbooks' maps, or None on a machine that lacks Qt's libraries."""
    try:
        require_libraries("offscreen")
    except MarchlandError as error:
        print_error(f"The workbooks will have no maps. {error}")
        return None
    from marchland.render.export.turn_sheet_map import turn_sheet_map

    return turn_sheet_map


def _send(game: Game, arguments: argparse.Namespace) -> int:
    sent, draw = [], _map_drawer()
    for player in mail_of(game.rules).active_players(game.state):
        if arguments.people and game.scenario.by_id[player].bot:
            continue
        packet, workbook, *backups = write_player_files(
            game, player, arguments.output, report_kept_copy, draw
        )
        sent.append({"player": player, "packet": str(packet), "workbook": str(workbook)})
        for backup in backups:
            print_error(f"{workbook} had been filled in, so it is kept as {backup}")
        if not arguments.json:
            print(one_line(f"Wrote {packet} and {workbook.name}"), flush=True)
    if not sent:
        raise MarchlandError("Bots have every seat, so nothing was written.")
    if arguments.json:
        print_json(sent)
    return 0


def _receive(game: Game, arguments: argparse.Namespace) -> int:
    require_output_name(arguments, arguments.output, "game")
    mail, players, round_ = mail_of(game.rules), game.scenario.by_id, game.rules.round(game.state)
    if game.result:
        raise MarchlandError("The game is over.")
    paths = dict.fromkeys(map(Path, expand_files(arguments.sheets)))
    returns = one_for_each_seat(game, [read_returned_sheet(game, it) for it in paths])
    sheets = {it.player: it.sheet for it in returns if it.player}
    absent = [it for it in game.to_act if it in players and it not in sheets]
    late = [it for it in absent if not players[it].bot]
    is_whole = not late and len(sheets) == len(returns)
    is_due = arguments.force or (is_whole and not arguments.hold)
    for move in refusal_notes(game, returns):
        game.play(*move)
    # Sheets that replace others go first, since the last new one may resolve the round.
    for player in sorted(sheets, key=game.to_act.__contains__):
        for move in mail.submit_actions(game.state, player, sheets[player], hold=not is_due):
            game.play(*move)
    if is_due:
        _let_bots_write(game, [it for it in absent if players[it].bot])
        if game.rules.round(game.state) == round_ and not game.result:
            game.play(*mail.resolve_action())
    save_document(game, arguments.output)
    for it in returns:
        for remark in it.refused:
            print_error(f"{it.path}: {remark}")
    name, waited_for = game.rules.round_name(round_), join_words([players[it].title for it in late])
    if not is_due and not arguments.hold:
        cause = f"no sheet has come from {waited_for}" if late else "a file was refused"
        print_error(
            f"{name} is not resolved: {cause}. "
            f"Run this on {arguments.output} with the rest, or add --force."
        )
    if arguments.json:
        print_json(
            {
                "round": round_,
                "resolved": is_due,
                "missing": late,
                "sheets": [*map(_facts, returns)],
            }
        )
    else:
        for it in returns:
            if it.player:
                counts = f"{pluralise(len(it.kept), 'order')} kept, {pluralise(len(it.refused), 'problem')}"
                print(one_line(f"{players[it.player].title}: {counts} ({it.path})"))
        print(
            one_line(
                f"{name} is {'resolved' if is_due else 'still open'}. Wrote {arguments.output}"
            )
        )
    return int(any(it.refused for it in returns) or not (is_due or arguments.hold))


def _let_bots_write(game: Game, seats: Sequence[str]) -> None:
    for seat in seats:
        bot = game.ruleset.bots[game.scenario.by_id[seat].bot](game.rules)
        for action in bot.plan(
            game.view(seat), seat, bot_random(game.dice.seed, len(game.history))
        ):
            game.play(seat, action)


def _facts(returned: ReturnedSheet) -> dict[str, object]:
    def plain(remarks: Sequence[ReadingProblem]) -> list[dict[str, object]]:
        return [it.place._asdict() | {"text": it.text} for it in remarks]

    return {
        "file": str(returned.path),
        "player": returned.player or None,
        "kept": plain(returned.kept),
        "refused": plain(returned.refused),
    }
