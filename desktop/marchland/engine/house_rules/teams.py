"""Teams: who is on whose side, and whom a rule's `for` and `of` name."""

from collections.abc import Iterable

from marchland.engine.scenario import Scenario
from marchland.text import join_words


class Teams:
    """The sides of a scenario. A player without a team is a side alone."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self.members: dict[str, tuple[str, ...]] = {}
        for player in scenario.seats:
            if player.team:
                self.members[player.team] = (*self.members.get(player.team, ()), player.id)
        self._sides = {it.id: self.members.get(it.team, (it.id,)) for it in scenario.seats}
        # Each side's players in seat order.
        self.sides = list(dict.fromkeys(self._sides.values()))

    def __bool__(self) -> bool:
        """Whether anybody has a team-mate."""
        return len(self.sides) < len(self._sides)

    def side(self, player: str) -> tuple[str, ...]:
        """Return the player and its team-mates, in or out of the game."""
        return self._sides.get(player, (player,))

    def are_friends(self, first: str, second: str) -> bool:
        """Return whether two players are the same one or team-mates."""
        return first == second or second in self._sides.get(first, ())

    def with_team_mates(self, players: Iterable[str]) -> tuple[str, ...]:
        """Return the players with their team-mates, who win with them."""
        return tuple(dict.fromkeys(mate for player in players for mate in self.side(player)))

    def named(self, *names: str) -> tuple[str, ...]:
        """Return the players whom ids of players or names of teams stand for."""
        found = ((it,) if it in self._sides else self.members.get(it, ()) for it in names)
        return tuple(dict.fromkeys(player for players in found for player in players))

    def title(self, name: str) -> str:
        """Return what people call a player or a team."""
        player = self._scenario.by_id.get(name)
        return player.title if player else f"team {name}"

    def side_title(self, player: str) -> str:
        """Return the names of a player's side, such as “U.K. and France”."""
        return join_words([self.title(it) for it in self.side(player)])
