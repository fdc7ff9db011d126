import os
import subprocess
import sys
from pathlib import Path

from marchland.engine.events import Result
from marchland.files.storage import load
from marchland.lab.playout import Outcome
from marchland.lab.simulation import Simulation, Summary, summarise
from tests.builders import coasts, play_out

BOTS = {"red": "steady", "blue": "steady", "green": "random"}


def outcomes(jobs=1, seed=5, folder=None):
    return list(Simulation(coasts(), BOTS, 4, seed, 60, folder).outcomes(jobs))


def test_the_number_of_jobs_changes_nothing():
    assert outcomes(jobs=2) == outcomes(jobs=1)


def test_saving_changes_nothing_and_the_saves_hold_the_results(tmp_path):
    saved = outcomes(folder=tmp_path)
    assert saved == outcomes()
    games = [load(str(path)).content for path in sorted(tmp_path.iterdir())]
    assert [game.result for game in games] == [outcome.result for outcome in saved]


def test_runs_with_different_seeds_share_no_game():
    assert len({outcome.seed for seed in (5, 6) for outcome in outcomes(seed=seed)}) == 8


def test_a_stopped_game_is_saved_ready_to_go_on(tmp_path):
    path = tmp_path / "stopped.game.yaml"
    europe = load("sc-europe").content
    bots = dict.fromkeys(europe.by_id, "steady")
    assert play_out(europe, bots, 1, 2, path)[:3] == (1, 2, None)
    game = load(str(path)).content
    assert game.to_act
    assert game.state.round == 3


def test_the_hash_seed_changes_nothing(tmp_path):
    def saved_game(hash_seed):
        folder = tmp_path / hash_seed
        command = ["simulate", "sc-europe", "--games", "1", "--save", str(folder)]
        package = Path(__file__).parents[2] / "desktop"
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": str(package)}
        subprocess.run([sys.executable, "-m", "marchland", *command], env=environment, check=True)
        return next(folder.iterdir()).read_bytes()

    assert saved_game("1") == saved_game("2")


def test_a_summary_splits_shared_wins_and_counts_the_rounds_of_stopped_games():
    played = [
        Outcome(1, 4, Result(("red",), "")),
        Outcome(2, 9, Result(("red", "blue"), "")),
        Outcome(3, 60, None),
    ]
    assert summarise(coasts(), played) == Summary(3, 2, 9, {"red": 1.5, "blue": 0.5, "green": 0})
