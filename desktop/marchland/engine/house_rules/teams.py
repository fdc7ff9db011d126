"""Teams: who is on whose side, and whom a rule's `for` and `of` name."""

from collections.abc import Iterable, Sequence

from marchland.engine.interface.house_rules import HouseRuleSupport
from marchland.engine.scenario import Scenario
from marchland.text import join_words


class Teams:
    """The sides of a scenario. A player without a team is a side alone.

    With `support`, there are teams only if the game takes them.
    """

    def __init__(self, scenario: Scenario, support: HouseRuleSupport | None = None) -> None:
        self._scenario = scenario
        self.members: dict[str, tuple[str, ...]] = {}
        for player in scenario.seats if not support or support.takes("teams") else ():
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
        if player:
            return player.title
        return name if name.casefold().startswith("team") else f"team {name[:1].upper()}{name[1:]}"

    def team_of(self, player: str) -> str:
        """Return the name of a player's team, or nothing if it has no team-mate."""
        return self._scenario.by_id[player].team if len(self.side(player)) > 1 else ""

    def side_name(self, player: str) -> str:
        """Return what heads a line about a player's side: “Team Allies”, or else its own title."""
        if not (team := self.team_of(player)):
            return self.title(player)
        # A team may have the id of one of its players.
        title = self.title(team) if team not in self._sides else f"team {self.title(team)}"
        return title[:1].upper() + title[1:]

    def winner_names(self, winners: Sequence[str]) -> list[str]:
        """Return the names of a game's winners, with one name for each whole team."""
        names = {}
        for player in winners:
            if set(side := self.side(player)) <= set(winners):
                names[side] = self.side_name(player)
            else:
                names[(player,)] = self.title(player)
        return list(names.values())

    def winner_text(self, winners: Sequence[str]) -> str:
        """Return who won, such as “France wins”."""
        names = self.winner_names(winners)
        return f"{join_words(names) or 'Nobody'} {'share the win' if len(names) > 1 else 'wins'}"

    def side_title(self, player: str) -> str:
        """Return the names of a player's side, such as “U.K. and France”."""
        return join_words([self.title(it) for it in self.side(player)])
