"""The easy bot of each of the shorter games. `tests/benchmarks` and `simulate` measure its strength."""

import pytest

from marchland.mapping.generators import hex_grid
from marchland.rulesets import rulesets
from tests.builders import play_out, proposed


@pytest.mark.parametrize("ruleset", ["sc", "world-war-x", "districts"])
def test_easy_beats_random_and_loses_to_steady(ruleset):
    scenario = proposed(rulesets()[ruleset], 2, hex_grid(5, 4))

    def wins(bot, rival):
        games = (
            dict(zip(scenario.by_id, pair, strict=True))
            for pair in [(bot, rival), (rival, bot)] * 3
        )
        return sum(
            bool(result) and [bots[it] for it in result.winners] == [bot]
            for seed, bots in enumerate(games)
            for result in [play_out(scenario, bots, seed, 60).result]
        )

    assert wins("easy", "random") > 3
    assert wins("steady", "easy") > 3
