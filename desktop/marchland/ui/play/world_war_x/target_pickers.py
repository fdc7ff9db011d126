"""What a click on the map would do at this point of a turn, and what to say of it beforehand."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from marchland.engine.interface.map_position import Badge
from marchland.rulesets.world_war_x.actions import Action, Buy, Move, Nuke, Place, Terrorise
from marchland.rulesets.world_war_x.bots import move_choice
from marchland.rulesets.world_war_x.bots.evaluation import Evaluation
from marchland.rulesets.world_war_x.house_rule_support import DOLLARS_PER_POINT
from marchland.rulesets.world_war_x.rules import game_start, military_store, movement, war
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.state import Item
from marchland.rulesets.world_war_x.tables import dollars
from marchland.text import join_words, percent, pluralise
from marchland.ui.shell.key_names import ESC, SHIFT_CLICK


class ActionPreview(NamedTuple):
    """The callout and highlights for a square. A click with `warnings` has to be confirmed.

    A nuke would clear the `wiped` squares, and `downgraded` ones would become camps.
    """

    title: str
    lines: Sequence[str] = ()
    warnings: Sequence[str] = ()
    path: Sequence[str] = ()
    wiped: Sequence[str] = ()
    downgraded: Sequence[str] = ()


def facts_about(board: Board, region: str) -> list[str]:
    """Return lines on what is on a square, and on what house rules make of it."""
    static, lines = board.static, []
    if defence := war.why_defended(board, region):
        lines.append(f"Defence: {defence}")
    if steps := static.step_costs.get(region):
        lines.append(f"Takes {steps} steps to enter")
    if pay := static.house.effects.pays.get(region):
        lines.append(f"Pays {dollars(pay * DOLLARS_PER_POINT)} a round")
    return [*([] if board.is_neutral(region) else _contents(board, region)), *lines]


def _contents(board: Board, region: str) -> list[str]:
    if not (square := board.state.squares.get(region)):
        return ["the neutral forces"] * board.is_neutral(region)
    base = "a nuclear base" if square.conquered else "an idle base"
    things = [base] * square.base + ["a mine"] * (region in board.state.mines)
    return [board.describe_square(region) + (f", with {join_words(things)}" if things else "")]


class TargetPicker(ABC):
    """Turns a click on a square into an action, for one phase or item.

    `lit` are the squares worth choosing; the rules may allow others.
    """

    hint: str
    lit: list[str]

    def __init__(self, board: Board, player: str) -> None:
        self.board, self.player, self.places = board, player, board.static.places
        self.tags: dict[str, Badge] = {}

    @abstractmethod
    def action(self, region: str) -> Action:
        """Return the action that a click on `region` plays."""

    @abstractmethod
    def why_not(self, region: str) -> str:
        """Return why the rules forbid `region`, or "" if they allow it."""

    @abstractmethod
    def preview(self, region: str) -> ActionPreview:
        """Describe a click on a square that the rules allow."""

    def suggestion(self) -> str:
        """Return the square that the main button proposes."""
        return next(iter(self.lit), "")

    def _friendly_fire(self, regions: Sequence[str]) -> list[str]:
        board = self.board
        own = [
            self.places[region]
            for region in regions
            if region in board.state.squares and not board.is_hostile(region, self.player)
        ]
        return [f"This hits your own side on {join_words(own, most=4)}."] if own else []


class StartPicker(TargetPicker):
    """Picks a starting square."""

    def __init__(self, board: Board, player: str) -> None:
        super().__init__(board, player)
        which = "another" if board.state.powers[player].pawn else "your"
        self.hint = f"Click a gold square on the coast to make it {which} start"
        self.lit = game_start.free_coast(board)

    def action(self, region: str) -> Action:
        return Place(region)

    def why_not(self, region: str) -> str:
        return game_start.why_not_start(self.board, region)

    def preview(self, region: str) -> ActionPreview:
        return ActionPreview(f"Start on {self.places[region]}", facts_about(self.board, region))

    def suggestion(self) -> str:
        return move_choice.starting_square(Evaluation(self.board, self.player), Random(0))


class MovePicker(TargetPicker):
    """Picks where the pawn goes, tagging wars with their chance."""

    def __init__(self, board: Board, player: str) -> None:
        super().__init__(board, player)
        self._routes = movement.routes(board, player, board.state.roll)
        self.hint = f"Click a gold square. {SHIFT_CLICK} also ends your turn"
        self.lit = list(self._routes)
        for region in self.lit:
            if board.is_hostile(region, player):
                chance = percent(war.odds_of_attack(board, player, region).win)
                self.tags[region] = Badge(chance, tone="bad")
            elif movement.would_conquer_camp(board, player, region):
                self.tags[region] = Badge("+1", tone="good")

    def action(self, region: str) -> Action:
        return Move(region)

    def why_not(self, region: str) -> str:
        is_open = region in self._routes
        return "" if is_open else movement.why_not_move(self.board, self.player, region)

    def preview(self, region: str) -> ActionPreview:
        board, place = self.board, self.places[region]
        path = (board.state.powers[self.player].pawn, *self._routes[region])
        if board.is_empty(region):
            return ActionPreview(f"Camp on {place}", facts_about(board, region), path=path)
        if movement.would_conquer_camp(board, self.player, region):
            return ActionPreview(
                f"Conquer {place}", ["Your camp becomes a conquered square"], path=path
            )
        lines = facts_about(board, region)
        if not board.is_hostile(region, self.player):
            return ActionPreview(f"Move to {place}", [*lines, "Nothing happens there"], path=path)
        odds = war.odds_of_attack(board, self.player, region)
        title = f"Attack {place}: {percent(odds.win)} to win"
        return ActionPreview(title, [*lines, *stakes(board, self.player, region)], path=path)

    def suggestion(self) -> str:
        return move_choice.destination(Evaluation(self.board, self.player), Random(0))


def stakes(board: Board, player: str, region: str) -> list[str]:
    """Return lines on what the attacker stands to win and to lose."""
    square, state = board.state.squares.get(region), board.state
    odds = (
        war.odds_now(board, state.war) if state.war else war.odds_of_attack(board, player, region)
    )
    prize, price = "you conquer it", ""
    if square and not square.conquered:
        prize, price = "it is your camp", f"{board.static.names[square.owner]} conquers it, and "
    lines = []
    if odds.win > 0:
        lines.append(f"Win: {prize}, and earn about {dollars(round(odds.gain / odds.win))}")
    if odds.win < 1:
        lines.append(f"Lose: {price}you pay about {dollars(round(odds.loss / (1 - odds.win)))}")
    return lines


class SitePicker(TargetPicker):
    """Picks the site of a base or a mine. Rivals' squares are not lit: it would guard them."""

    def __init__(self, board: Board, player: str, item: Item) -> None:
        super().__init__(board, player)
        self._item = item
        self.hint = (
            f"Click a gold square to put {military_store.ITEM_NAMES[item]} there. {ESC} cancels"
        )
        self.lit = [
            at
            for at in military_store.sites(board, player, item)
            if not board.is_hostile(at, player)
        ]

    def action(self, region: str) -> Action:
        return Buy(self._item, region)

    def why_not(self, region: str) -> str:
        return military_store.why_not_site(self.board, self.player, self._item, region)

    def preview(self, region: str) -> ActionPreview:
        board, verb = self.board, "Mine" if self._item == "mine" else "Build on"
        return ActionPreview(
            f"{verb} {self.places[region]} for {dollars(board.static.prices[self._item])}",
            facts_about(board, region),
            ["This would guard a rival’s square."] * board.is_hostile(region, self.player),
        )


class TerrorPicker(TargetPicker):
    """Picks a terrorist's target, the leading rival's squares first."""

    def __init__(self, board: Board, player: str) -> None:
        super().__init__(board, player)
        self.hint = f"Click a conquered square to turn it into a camp. {ESC} cancels"
        self.lit = [
            at for at in military_store.terror_targets(board) if board.is_hostile(at, player)
        ]
        self.lit.sort(
            key=lambda region: board.score(board.state.squares[region].owner), reverse=True
        )

    def action(self, region: str) -> Action:
        return Terrorise(region)

    def why_not(self, region: str) -> str:
        return military_store.why_not_terrorise(self.board, region)

    def preview(self, region: str) -> ActionPreview:
        return ActionPreview(
            f"Strike {self.places[region]}",
            [*facts_about(self.board, region), "It becomes a camp"],
            self._friendly_fire([region]),
            downgraded=[region],
        )


class NukePicker(TargetPicker):
    """Picks a nuke's target, lighting squares by how many conquered squares rivals would lose."""

    def __init__(self, board: Board, player: str) -> None:
        super().__init__(board, player)
        self.hint = f"Point at any square to see the blast, and click to fire. {ESC} cancels"
        harm = {
            region: sum(board.is_hostile(at, player) for at in self._conquered_in_blast(region))
            for region in board.static.land.graph
        }
        self.lit = sorted(filter(harm.__getitem__, harm), key=harm.__getitem__, reverse=True)
        self.tags = {at: Badge(f"−{harm[at]}", tone="bad") for at in self.lit if harm[at] > 1}

    def _conquered_in_blast(self, region: str) -> list[str]:
        square = self.board.state.squares.get(region)
        return [region] * bool(square and square.conquered) + military_store.fallout(
            self.board, region
        )

    def action(self, region: str) -> Action:
        return Nuke(region)

    def why_not(self, region: str) -> str:
        return self.board.why_not_land(region)

    def preview(self, region: str) -> ActionPreview:
        board, downgraded = self.board, military_store.fallout(self.board, region)
        owners = [board.state.squares[at].owner for at in self._conquered_in_blast(region)]
        lines = [f"Wipes out {fact}" for fact in _contents(board, region)]
        lines += [
            f"{board.static.names[owner]} loses {pluralise(owners.count(owner), 'conquered square')}"
            for owner in dict.fromkeys(owners)
        ]
        warnings = (
            self._friendly_fire([region, *downgraded]) if lines else ["This would hit nothing."]
        )
        return ActionPreview(
            f"Nuke {self.places[region]}", lines, warnings, wiped=[region], downgraded=downgraded
        )
