"""Games between separate computers: what is passed, what is refused, and what the others are told."""

import gzip
from itertools import cycle

import pytest

from marchland.cli import main
from marchland.engine.apart.receiving import corrections
from marchland.engine.apart.seats import give_to_friend, remarks, set_holders, take_seat
from marchland.engine.apart.sending import copy_for_the_table, is_sending_due
from marchland.engine.dice import SeededDice
from marchland.engine.state_diff import to_plain
from marchland.engine.verify import verify
from marchland.files.apart.local_record import LocalRecords
from marchland.files.apart.turn_file import read_turn
from marchland.files.saving.game_autosave import Journal, read_journal
from marchland.files.storage import load, load_text
from marchland.files.yaml.write import to_yaml
from marchland.rulesets.districts.actions import Resign
from marchland.rulesets.great_war import actions as war
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.politics.goals import victory_points
from marchland.rulesets.sc.actions import Buy, EndTurn, FightAll, Move
from marchland.rulesets.world_war_x import actions as wwx
from tests.builders import grid_map, sc_scenario, seat
from tests.files.apart.computers import Computer, lines_of, short_scenario, start_apart, written
from tests.rulesets.secrecy import SEED, brief_in_secret, hide_a_mine
from tests.rulesets.world_war_x.scripted_game import nation, scenario_of


def resign_late(game, player):
    """Districts has no round limit."""
    if game.ruleset.id == "districts" and game.rules.round(game.state) > 2:
        return Resign()
    return None


@pytest.mark.parametrize("is_synced", [False, True], ids=["files", "folder"])
@pytest.mark.parametrize("name", ["sc", "world-war-x", "hidden-mines", "districts", "great-war"])
def test_a_game_is_played_to_its_end_through_bad_mail(name, is_synced, tmp_path):
    red = Computer(tmp_path / "a", game=start_apart(short_scenario(name), "blue", bots=["green"]))
    blue, first, verdicts = Computer(tmp_path / "b", "blue"), b"", []
    if is_synced:
        red.exchange.use_folder(tmp_path)
    for sender, receiver in cycle([(red, blue), (blue, red)]):
        sender.play(resign_late)
        if not is_sending_due(sender.game):
            break
        (path,) = sender.send()
        whole, before = path.read_bytes(), receiver.game
        path.write_bytes(whole[:-20])
        assert receiver.open(path).verdict == "incomplete"
        assert receiver.game is before
        path.write_bytes(whole)
        if is_synced and before:
            assert list(receiver.exchange.record.new_files()) == [path]
            assert sender.game.result or LocalRecords(receiver.home).all()[0].why_waiting()
        assert receiver.open(path) is None
        assert not before or corrections(before, read_turn(path)) == []
        if is_synced:
            path.with_stem(f"{path.stem} (conflicted copy)").write_bytes(whole)
            assert receiver.exchange.record.why_waiting() != "A turn has come"
            receiver.exchange.pass_over_known_files()
            sender.exchange.pass_over_known_files()
        if len(verdicts) < 2:
            # First the same file twice, and later the first one after a newer.
            taken, again = receiver.game, tmp_path / "again.turn"
            if receiver is blue:
                again.write_bytes(first := first or whole)
                verdicts.append(blue.open(again).verdict)
            assert receiver.game is taken
    assert verdicts == ["repeated", "old"]
    assert red.game.result
    assert blue.game.result == red.game.result
    is_hosted = name in ("hidden-mines", "great-war")
    assert to_plain(blue.game.state) == to_plain(red.game.view("blue"))
    assert is_hosted or blue.game.history == red.game.history
    for it in [red] if is_hosted else [red, blue]:
        assert verify(load_text(to_yaml(copy_for_the_table(it.game)), "saved").content) == ([], 0)
    assert [*remarks(red.game), *remarks(blue.game)] == []


def duel_scenario():
    """Whoever moves into the middle fights there."""
    players = (seat(id_, at, {at: {"tank": 9}}) for id_, at in (("red", "a"), ("blue", "c")))
    green = seat("green", "e", {"e": {"tank": 1}})
    return sc_scenario(grid_map("a b c d e"), *players, green, buy_first_from=1)


def charge(game, player):
    """March into the middle, fight, and end the turn."""
    if game.state.phase == "buy":
        return Buy()
    home = {"red": "a", "blue": "c"}.get(player)
    if units := tuple(n for n, it in game.state.units.items() if it.region == home):
        return Move(units, ("b",))
    return next(
        (it for it in game.rules.actions(game.state, player) if it == FightAll("b")), EndTurn()
    )


@pytest.fixture
def table(tmp_path):
    """Three computers, of which Blue's has opened Red's first turn."""
    red = Computer(tmp_path / "a", game=start_apart(duel_scenario(), "blue", "green"))
    blue, green = Computer(tmp_path / "b", "blue"), Computer(tmp_path / "c", "green")
    red.play(charge)
    (first,) = red.send()
    assert blue.open(first) is None
    return red, blue, green, first


def test_no_seed_that_will_be_rolled_is_in_a_passed_file(table):
    red, blue, green, first = table
    blue_seed = blue.game.dice.seed
    assert str(blue_seed).encode() not in gzip.decompress(first.read_bytes())
    blue.play(charge)
    (second,) = blue.send()
    assert green.open(second) is red.open(second) is None
    text = gzip.decompress(second.read_bytes()).decode()
    assert str(blue_seed) in text
    assert not any(str(it.game.dice.seed) in text for it in (red, blue, green))
    assert len({it.game.dice.seed for it in (red, blue, green)}) == 3
    assert copy_for_the_table(green.game).dice.seed != green.game.dice.seed


def test_three_computers_pass_one_file_round_and_none_acts_for_another(table):
    red, blue, green, _ = table
    blue.play(charge)
    assert green.open(*blue.send()) is None
    green.play(charge)
    assert red.open(*green.send()) is None
    assert [it.game.apart.own_seats for it in (red, blue, green)] == [["red"], ["blue"], ["green"]]
    red.play(charge)
    while red.game.to_act == ("blue",):
        red.game.play("blue", charge(red.game, "blue"))
    refusal = green.open(*red.send())
    assert str(refusal) == "has been altered. It acts for Blue, which its sender does not play."


def test_taking_over_a_seat_is_shown_and_its_player_is_asked(table):
    red, blue, green, _ = table
    blue.play(charge)
    (second,) = blue.send()
    assert red.open(second) is green.open(second) is None
    set_holders(red.game, {"green": "bot:steady"})
    red.play(charge)
    (third,) = red.send()
    assert blue.open(third) is None
    assert list(remarks(blue.game).values()) == ["Red gave Green to the steady bot."]
    assert blue.game.scenario.by_id["green"].bot == "steady"
    assert "Green was played at another computer" in str(green.open(third))
    assert green.open(third, is_forced=True) is None
    assert green.game.apart.own_seats == []


@pytest.mark.parametrize("bot", ["", "random"])
def test_a_turn_that_is_played_for_a_friend_is_shown_and_they_keep_the_seat(table, bot):
    red, blue, green, _ = table
    blue.play(charge)
    assert green.open(*blue.send()) is None
    green.play(charge)
    take_seat(green.game, "red", bot)
    while green.game.to_act == ("red",):
        green.game.play("red", charge(green.game, "red"))
    give_to_friend(green.game, "red")
    (third,) = green.send()
    assert blue.open(third) is None
    assert list(remarks(blue.game).values()) == ["Green had the seat of Red for a while."]
    assert "Red was played at another computer" in str(red.open(third))
    assert red.open(third, is_forced=True) is None
    assert (red.game.apart.own_seats, green.game.apart.reassigned) == (["red"], ())


def test_a_seat_that_nobody_had_joined_is_not_taken_unseen(table):
    red, blue, _, _ = table
    take_seat(blue.game, "red", "")
    give_to_friend(blue.game, "red")
    blue.play(charge)
    assert red.open(*blue.send()) is None
    assert remarks(red.game) == {}
    take_seat(red.game, "green", "")
    red.play(charge)
    assert blue.open(*red.send()) is None
    assert list(remarks(blue.game).values()) == ["Red now also plays Green."]


def test_guests_are_told_that_the_host_has_looked_into_a_seat(tmp_path):
    _, host, _ = what_blue_is_sent(short_scenario("great-war"), tmp_path / "a")
    take_seat(host.game, "green", "")
    give_to_friend(host.game, "green")
    blue = Computer(tmp_path / "b", "blue")
    assert blue.open(host.send()[0]) is None
    assert list(remarks(blue.game).values()) == ["The host had the seat of Green for a while."]


def test_a_history_that_is_told_in_other_words_is_corrected(table, tmp_path):
    red, blue, _, _ = table
    blue.play(charge)
    lines = lines_of(path := blue.send()[0])
    assert corrections(red.game, read_turn(path)) == []
    event = fight_in(lines[1])["events"][0]
    true_text, event["text"] = event["text"], "Nothing happened"
    (told,) = corrections(red.game, read_turn(written(tmp_path / "edited.turn", lines)))
    assert told.startswith(f"The file's history should say: {true_text}")


def test_a_second_try_is_shown_to_the_others_though_the_first_was_never_sent(table):
    red, blue, _, first = table
    blue.game = None
    assert blue.open(first) is None
    assert blue.exchange.plays == 1
    blue.play(charge)
    blue.game = None
    assert blue.open(first) is None
    blue.play(charge)
    assert red.open(*blue.send()) is None
    set_holders(red.game, {"green": "bot:steady"})
    red.play(charge)
    # It outlasts a sending, which a host's folder makes before anybody could read it.
    red.send()
    told = list(remarks(red.game).values())
    assert told == ["Blue played the turn twice, and sent the last try."]


def test_a_second_sending_of_one_turn_conflicts_until_it_is_chosen(table):
    red, blue, _, first = table
    blue.play(charge)
    assert red.open(*blue.send()) is None
    blue.game = None
    assert blue.open(first) is None
    blue.play(charge)
    (again,) = blue.send()
    refusal = red.open(again)
    assert (refusal.verdict, refusal.can_be_forced) == ("conflicting", True)
    assert "Blue played the same turn again" in str(refusal)
    assert red.open(again, is_forced=True) is None
    assert red.game.history == blue.game.history


def fight_in(body):
    return next(step for step in reversed(body["history"]) if step.get("rolls"))


def other_face(head, body):
    roll = fight_in(body)["rolls"][0]
    roll[1] = roll[1] % 6 + 1


def old_revision(head, body):
    body["history"][-1]["revision"] = 0


def other_past(head, body):
    body["history"][1]["events"][0]["text"] = "Nothing happened"


def other_action(head, body):
    fight_in(body)["action"] = {"do": "end-turn"}


def richer(head, body):
    body["game"] = body["game"].replace("money: 0", "money: 90", 1)


def other_rules(head, body):
    body["game"] = body["game"].replace("buy_first_from: 1", "round_limit: 5")


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (other_face, "Its dice are not the ones that the seed gives"),
        (old_revision, "another revision of the rules"),
        (other_past, "Step 1 of its past is not as you have it"),
        (other_action, "Fight in b before you end the turn"),
        (richer, "The state is not the one that the history leads to"),
        (other_rules, "Its map or rules are not those of your copy"),
        (lambda head, _: head.update(version=9), "newer Marchland"),
        (lambda head, _: head["apart"]["sendings"][-1].update(to=["pink"]), "seats and sendings"),
    ],
)
def test_an_altered_turn_is_named(table, tmp_path, edit, cause):
    red, blue, _, _ = table
    blue.play(charge)
    edit(*(lines := lines_of(*blue.send())))
    refusal = red.open(written(tmp_path / "edited.turn", lines), is_forced=True)
    assert (refusal.verdict, refusal.can_be_forced) == ("altered", False)
    assert cause in str(refusal)


def test_the_autosave_keeps_the_seats_and_the_new_dice(table, tmp_path):
    _, blue, _, _ = table
    game = blue.game
    journal = Journal(tmp_path / "autosave", game)
    journal.update()
    blue.play(charge)
    blue.send()
    game.apart, game.dice = blue.game.apart, blue.game.dice
    journal.update()
    resumed = read_journal(journal.path)
    assert (resumed.apart, resumed.dice, resumed.history) == (game.apart, game.dice, game.history)


def what_blue_is_sent(scenario, home, choose=None):
    host = Computer(home, game=start_apart(scenario, "blue", "green"))
    host.play(choose)
    files = {read_turn(it).apart.viewer: it for it in host.send()}
    assert str(host.game.dice.seed).encode() not in gzip.decompress(files["blue"].read_bytes())
    assert host.game.apart.key.encode() not in gzip.decompress(files["blue"].read_bytes())
    return lines_of(files["blue"])[1], host, files


def test_a_guest_is_sent_the_same_whatever_the_others_keep_secret(tmp_path):
    scenario = short_scenario("great-war")
    plain, *_ = what_blue_is_sent(scenario, tmp_path / "a", lambda *_: None)
    blank = lambda game, player: game.rules.actions(game.state, player)[0]  # noqa: E731
    briefed, *_ = what_blue_is_sent(brief_in_secret(scenario), tmp_path / "b", blank)
    assert briefed == plain
    assert "Strike in May" not in str(briefed)
    assert str(SEED) not in str(briefed)
    seats = (nation(*it) for it in (("blue", "d1"), ("red", "a1"), ("green", "c3")))
    mines = scenario_of(*seats, hidden_mines=True)
    assert (
        what_blue_is_sent(mines, tmp_path / "c")[0]
        == what_blue_is_sent(hide_a_mine(mines), tmp_path / "d")[0]
    )


def test_secret_orders_reach_only_their_readers_in_any_month(tmp_path):
    scenario = brief_in_secret(short_scenario("great-war"))
    host = Computer(tmp_path / "a", game=start_apart(scenario, "blue", "green"))
    guests = {it: Computer(tmp_path / it, it) for it in ("blue", "green")}
    reader, passed = {"red": "green", "green": "red", "blue": "red"}, dict.fromkeys(guests, "")

    def plot(game, player):
        message = war.Message(f"Plot of {player}", (reader[player],))
        return war.Sheet.of(game.state.month, [message])

    assert host.game.dice.seed != SEED
    while is_sending_due(host.game):
        host.play(plot)
        for path in host.send():
            guest = guests[seat := read_turn(path).apart.viewer]
            passed[seat] += str(lines_of(path))
            assert guest.open(path) is None
            assert ("Strike in May" in passed[seat]) == bool(guest.game.result)
            if not guest.game.result:
                guest.play(plot)
                assert host.open(*guest.send()) is None
    for game in (host.game, *(it.game for it in guests.values())):
        assert victory_points(Board(game.rules.static, game.state), "red") == 30 + 5
    plots = {
        seat: {it for it in reader if f"Plot of {it}" in text} for seat, text in passed.items()
    }
    assert plots == {"blue": {"blue"}, "green": {"green", "red"}}
    assert not any(str(host.game.dice.seed) in text for text in passed.values())


def test_a_guest_is_sent_the_same_wherever_a_mine_is_laid_in_play(tmp_path):
    def sent_after_mining(region):
        seats = nation("red", "a1", "b1", money=10**6), nation("blue", "e5")
        game = start_apart(scenario_of(*seats, hidden_mines=True), "blue")
        game.dice = game.dice.reseeded(SEED)
        host = Computer(tmp_path / region, game=game)
        host.play(lambda game, _: game.state.phase == "act" and wwx.Buy("mine", region))
        assert game.state.mines == {region: ["red"]}
        return lines_of(*host.send())[1]

    assert sent_after_mining("a1") == sent_after_mining("b1")


def test_a_seat_that_is_given_straight_back_stays_with_its_computer(table):
    red, blue, _, _ = table
    blue.play(charge)
    assert red.open(*blue.send()) is None
    set_holders(red.game, {"blue": red.game.apart.computer})
    give_to_friend(red.game, "blue")
    assert red.game.apart.seats["blue"] == blue.game.apart.computer


def test_commands_read_a_turn_and_name_a_bad_one(table, tmp_path, capsys):
    *_, first = table
    saved = tmp_path / "copy.game.yaml"
    for command in (["check"], ["info"], ["verify"], ["export", "-o", str(saved)]):
        assert main([*command, str(first)]) == 0
    assert load(saved).content.dice.seed != 0
    first.write_bytes(first.read_bytes()[:-9])
    assert main(["info", str(first)]) == 1
    assert "This file has arrived only in part" in capsys.readouterr().err


def test_a_guest_cannot_act_for_another_guest(tmp_path):
    _, host, files = what_blue_is_sent(short_scenario("great-war"), tmp_path / "a")
    blue = Computer(tmp_path / "b", "blue")
    assert blue.open(files["blue"]) is None
    assert blue.open(files["green"]).verdict == "misdirected"
    blue.play()
    (answer,) = blue.send()
    lines = lines_of(answer)
    lines[0]["apart"]["viewer"] = "green"
    assert "code of the seat" in str(host.open(written(tmp_path / "forged.turn", lines)))
    assert host.open(answer) is None
    assert host.game.to_act == ("green",)


def test_the_host_fights_a_guests_war_and_the_hidden_mine_goes_off(tmp_path):
    scenario = scenario_of(nation("blue", "b1"), nation("red", "a1"), hidden_mines=True)
    host = Computer(tmp_path / "a", game=start_apart(hide_a_mine(scenario), "blue"))
    guest = Computer(tmp_path / "b", "blue")
    assert guest.open(*host.send()) is None
    assert guest.game.state.mines == {}
    seed = next(it for it in range(99) if SeededDice(it, guest.game.dice.rolled).roll() == 1)
    guest.game.dice = guest.game.dice.reseeded(seed)
    guest.play(lambda game, _: {"move": wwx.Move("a1"), "war": wwx.Fight()}.get(game.state.phase))
    assert guest.game.apart.pending == {"do": "fight"}
    assert host.open(*guest.send()) is None
    assert "mine" in [event.kind for event in host.game.history[-1].events]
    assert verify(host.game) == ([], 0)
