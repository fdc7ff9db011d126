"""Draws the previews that the start screen shows."""

from collections.abc import Iterator

from PySide6.QtGui import QImage

from marchland.engine.events import GAME_MASTER
from marchland.engine.game import Game
from marchland.engine.house_rules.teams import Teams
from marchland.engine.interface.mail import Packet
from marchland.files.formats import Content, scenario_of
from marchland.files.mail.packets import rules_of
from marchland.render.offscreen import draw_thumbnail
from marchland.text import join_words, pluralise
from marchland.ui.user_profile import PREVIEW_SIZE, Preview


def preview_of(content: Content) -> Preview:
    *_, preview = _drawing(content)
    assert preview
    return preview


def preview_in_steps(content: Content) -> Iterator[Preview | None]:
    """Draw the content's preview in steps, as it is now, though a game may go on meanwhile."""
    return _drawing(content.frozen_copy() if isinstance(content, Game) else content)


def _drawing(content: Content) -> Iterator[Preview | None]:
    """Yield None at each pause, then the preview. Its image holds the texts for its PNG file."""
    image = QImage(2 * PREVIEW_SIZE[0], 2 * PREVIEW_SIZE[1], QImage.Format.Format_RGB32)
    yield from draw_thumbnail(image, content)
    preview = Preview(scenario_of(content).title, caption_of(content), image)
    image.setText("title", preview.title)
    image.setText("caption", preview.caption)
    yield preview


def caption_of(content: Content) -> str:
    scenario = scenario_of(content)
    if isinstance(content, Game):
        when = content.rules.round_name(content.rules.round(content.state))
        if result := content.result:
            teams = Teams(scenario, content.ruleset.house_rules)
            winners = join_words(teams.winner_names(result.winners))
            return f"{when} · won by {winners}" if winners else f"{when} · over"
        names = [scenario.by_id[id_].title if id_ != GAME_MASTER else id_ for id_ in content.to_act]
        return f"{when} · {names[0]} to play" if len(names) == 1 else when
    if isinstance(content, Packet):
        rules = rules_of(content)
        return f"{scenario.by_id[content.player].title} · {rules.round_name(rules.round(content.view))}"
    regions = pluralise(len(scenario.map.regions), "region")
    if scenario.ruleset:
        return f"{pluralise(len(scenario.seats), 'player')} · {regions}"
    return regions
