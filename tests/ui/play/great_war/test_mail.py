from marchland.engine.events import GAME_MASTER
from marchland.files.mail.outgoing_files import write_player_files
from marchland.files.mail.packets import mail_of
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.game_master import Preside, Publish, WriteNote
from tests.files.mail.helpers import MEANT, TYPED, cell_of, new_game, open_book, place
from tests.ui.play.great_war.sheet_helpers import everything_on_screen, press_exactly, sit


def test_a_month_goes_out_from_the_desk_and_comes_back_from_the_app_and_from_excel(
    launch, tmp_path
):
    game = new_game()
    game.play(GAME_MASTER, Preside())
    game.play(GAME_MASTER, WriteNote(("red",), "For Red alone"))
    game.play(GAME_MASTER, WriteNote(("blue",), "For Blue alone"))
    game.play(GAME_MASTER, Publish())
    (folder := tmp_path / "out").mkdir()
    user = launch()
    path = user.open(game, tmp_path)
    sit(user, "the game master")
    press_exactly(user, "Mail")
    with user.answering(folder):
        user.press("Export packets")
    user.turn.content.mail.finish()
    assert "Wrote the files of 3 nations into out." in user.reads()
    assert len(list(folder.iterdir())) == 6

    packet, orders = folder / "blue-february-1914.packet.yaml", folder / "blue.orders.yaml"
    with user.answering(packet):
        user.keys("Ctrl+O")
    seen = everything_on_screen(user)
    assert "For Blue alone" in seen
    assert "For Red alone" not in seen
    user.press("Press")
    press = user.turn.reader.page.toPlainText()
    assert "No. 1 · January 1914" in press
    assert "alone" not in press
    user.press("Back to the map")
    user.click("b2", "b1")
    (move,) = user.turn.sheet.model.draft.orders
    assert (move.origin, move.to) == ("b2", "b1")
    user.keys("Ctrl+Z")
    assert user.turn.drafted_action() == o.Sheet(2)
    user.keys("Ctrl+Y", "Ctrl+1", "Ctrl+2")
    # The draft is still there when the packet is opened again.
    user.drop(packet)
    user.press("Finish the sheet")
    with user.answering(orders):
        user.press("Save the orders")
    assert "Send it to the game master" in user.notice
    user.drop(orders)
    assert "for the game master" in user.notice

    book = open_book(game, typed=TYPED | {"Borrow": [{"Amount": "<b>lots</b>"}]})
    book.save(workbook := tmp_path / "red.xlsx")
    _, stale = write_player_files(new_game(), "green", tmp_path)
    user.drop(path)
    sit(user, "the game master")
    user.drop(orders, workbook, stale)
    user.turn.content.mail.finish()
    assert user.state.sheets == {"blue": o.Sheet.of(2, [move]), "red": o.Sheet.of(2, MEANT)}
    for words in (
        "Red: 8 orders kept, 1 problem",
        f"not “<b>lots</b>”.\n{place(cell_of(book, 'Borrow', 'Amount'))}",
        "the game is in February 1914.\nNation Notes, cell B4",
        "Still to come: Green.",
    ):
        assert words in user.reads()
    mail = mail_of(game.rules)
    assert "Economic, cell" in mail.notes_to(user.play.session.game.history, "red")[-1]
    assert "Red will read this in its next packet" in user.reads()
    cell_of(book, "Borrow", "Amount").value = 10
    book.save(workbook)
    with user.answering(workbook):
        user.press("Take returned files")
    user.turn.content.mail.finish()
    assert user.state.sheets["red"].loans == (o.Borrow(10),)
    assert "problem" not in user.reads()


def test_files_that_are_being_read_are_handed_in_though_the_curtain_is_drawn(user, tmp_path):
    game = new_game()
    game.play(GAME_MASTER, Preside())
    open_book(game, typed=TYPED).save(workbook := tmp_path / "red.xlsx")
    user.open(game, tmp_path)
    sit(user, "the game master")
    user.turn.import_returned_files([workbook])
    user.play.session.sit(None)
    assert user.state.sheets == {"red": o.Sheet.of(1, MEANT)}


def test_a_packet_shows_only_last_months_news_however_old_the_last_draft(launch, tmp_path):
    game, user = new_game(), launch()
    game.play(GAME_MASTER, Preside())
    user.drop(write_player_files(game, "blue", tmp_path)[0])
    user.click("b2", "b1")
    for words in ("Old news", "Fresh news"):
        game.play(GAME_MASTER, WriteNote(("blue",), words))
        game.play(GAME_MASTER, Publish())
    user.drop(write_player_files(game, "blue", tmp_path)[0])
    assert ("Old news" in user.reads(), "Fresh news" in user.reads()) == (False, True)
    user.press("Earlier notes")
    assert "Old news" in user.reads()


def test_a_packet_that_is_dropped_on_the_desk_does_not_replace_the_game(user, tmp_path):
    game = new_game()
    game.play(GAME_MASTER, Preside())
    packet, _ = write_player_files(game, "blue", tmp_path)
    user.open(game, tmp_path)
    sit(user, "the game master")
    user.drop(packet)
    user.turn.content.mail.finish()
    assert not user.workspace.packet
    assert "“marchland-packet” file, so it holds no orders" in user.reads()
