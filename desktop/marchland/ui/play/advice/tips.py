"""Tips that explain one thing each, and the record of those that a user has seen."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from marchland.engine.client import PlayerClient
from marchland.ui.shell.key_names import shortcut_name
from marchland.ui.user_profile import Profile

_SEEN = "tips_seen"


class Tip(NamedTuple):
    """An explanation, which is shown once under its `id`. It may speak of some `regions`."""

    id: str
    title: str
    text: str
    regions: Sequence[str] = ()


def common_tips(client: PlayerClient, *, has_arrows: bool) -> Iterator[Tip]:
    """Yield the tips of every game that apply now."""
    if has_arrows:
        yield Tip(
            "last-moves",
            "Thin arrows are the others’ last moves",
            f"{shortcut_name('game.recap')} replays all that happened since your last turn.",
        )
    if client.round > 1:
        yield Tip(
            "suggest",
            "Not sure what to do?",
            "Suggest a move, at the top, shows what the bot would play and why. "
            f"{shortcut_name('edit.undo')} takes a move back until a die is rolled.",
        )


class SeenTips:
    """The ids of the tips that were shown, kept in the profile."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def take_new(self, tips: Iterable[Tip]) -> Tip | None:
        """Return the first tip that is new, and count it as seen."""
        seen = self._profile.choice(_SEEN, "").split()
        if tip := next((it for it in tips if it.id not in seen), None):
            self._profile.settings.setValue(_SEEN, " ".join([*seen, tip.id]))
        return tip

    def forget(self) -> None:
        self._profile.settings.remove(_SEEN)
