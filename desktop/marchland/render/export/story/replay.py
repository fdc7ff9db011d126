"""`Replay`: a game's story with each round's scene and figures, as it may be shown in public."""

from dataclasses import replace

from marchland.engine.client import GameClient
from marchland.engine.game import Game
from marchland.engine.house_rules.status import HouseRuleStatus
from marchland.engine.house_rules.text import full_stop
from marchland.engine.story.highlights import story_of
from marchland.engine.story.rounds import story_seat
from marchland.engine.timeline import Measures, Timeline
from marchland.render.export.options import DrawingOptions, drawn_bounds, restyled_scene
from marchland.render.scene import Scene, game_scene
from marchland.render.styles.theme import LIGHT
from marchland.render.viewport import Viewport


class Replay:
    """All that an export tells of a game. Until the game is over, only what the public knows.

    `scenes` and `measures` have an entry for each of `rounds`. `players` are in finishing order.
    """

    def __init__(self, game: Game, options: DrawingOptions) -> None:
        client = GameClient(game)
        self.scenario, self.result = client.scenario, game.result
        self._open_round = None if game.result else client.round
        self.rounds, self.placings, self.highlights = story_of(game)
        self.players = [placing.player for placing in self.placings]
        self.game_name = game.ruleset.name
        self.title = game.about.name or self.scenario.title
        if self.result:
            self.outcome = client.referee.teams.winner_text(self.result.winners)
            self.reason = full_stop(self.result.reason.strip())
        else:
            self.outcome, self.reason = "The story so far", ""
        self.scenes: list[Scene] = []
        self.measures: list[Measures] = []
        timeline, rules = Timeline(game), game.rules
        for round_ in self.rounds:
            timeline.seek(round_.step)
            view, position = rules.view(timeline.state, story_seat(game)), round_.position
            status = HouseRuleStatus(client.referee, rules.house_rule_host(view), position.owners)
            scene = restyled_scene(game_scene(status, position, LIGHT), options)
            # The layers find what has changed by identity.
            if self.scenes and self.scenes[-1].map == scene.map:
                scene = replace(scene, map=self.scenes[-1].map)
            self.scenes.append(scene)
            self.measures.append(rules.measures(view))
        self.bounds = drawn_bounds(self.scenes[0].map, options.crop)

    @property
    def aspect(self) -> float:
        """The drawn map's height as a share of its width."""
        left, top, right, bottom = self.bounds
        return (bottom - top) / (right - left)

    def viewport(self, width: int) -> Viewport:
        return Viewport(width, max(1, round(width * self.aspect))).fitted(self.bounds)

    def round_name(self, index: int) -> str:
        """Return a round's name, which says so if the round is still being played."""
        round_ = self.rounds[index]
        return round_.name + ", so far" * (index > 0 and round_.number == self._open_round)


def spread_indices(count: int, most: int) -> list[int]:
    """Return at most `most` of `range(count)`, evenly spread, with the first and the last."""
    if count <= most:
        return list(range(count))
    return [round(number * (count - 1) / (most - 1)) for number in range(most)]
