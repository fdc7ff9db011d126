"""Turns the state of a game into a scenario that starts from it."""

from msgspec.structs import replace

from marchland.engine.house_rule_model import Forces, ScenarioEvent
from marchland.engine.house_rules.from_position import with_remaining_house_rules
from marchland.engine.scenario import Player, Scenario
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.house_rules import WorldWarHost
from marchland.rulesets.world_war_x.rules.pieces import ARMY, BASE, CAMP, MINE, PAWN
from marchland.rulesets.world_war_x.state import NEUTRAL
from marchland.rulesets.world_war_x.tables import MOST_MONEY, MOST_OF_A_KIND, Nation


def as_scenario(board: Board) -> Scenario:
    """Return a scenario that starts from this state.

    Whoever has the turn goes first. Debts are forgiven, and terrorists finish their training.
    Nobody may start among neutral forces, so a pawn that stands there goes back to its own land.
    """
    state, options = board.state, board.static.options
    scenario = _with_armies(
        with_remaining_house_rules(board.static.house, WorldWarHost(board)), board
    )
    if state.phase == "place":
        players = tuple(
            _with_chosen_squares(scenario.by_id[player], board) for player in board.survivors
        )
        return replace(scenario, players=players)
    first = state.order.index(state.player)
    order = [p for p in (*state.order[first:], *state.order[:first]) if p in state.powers]
    played = state.round - 1
    left = {key: max(0, options[key] - played) for key in ("truce_rounds", "round_limit")}
    return replace(
        scenario,
        options=scenario.options | left | {"turn_order": "seats"},
        players=tuple(_with_holdings(scenario.by_id[player], board) for player in order),
        tables=replace(
            scenario.tables,
            starting_cash=0,
            nations=tuple(_nation_of(player, board) for player in order),
        ),
    )


def _with_armies(scenario: Scenario, board: Board) -> Scenario:
    """Return the scenario with the neutral forces that are left. Garrisons arrive by events."""
    armies: dict[str, Forces] = {}
    for region, count in sorted(board.state.armies.items()):
        armies.setdefault(board.defender(region), {})[region] = {ARMY.id: count}
    neutral, rules = armies.pop(NEUTRAL, {}), scenario.house_rules
    garrisons = (ScenarioEvent(for_=(owner,), forces=forces) for owner, forces in armies.items())
    return replace(
        scenario,
        house_rules=replace(rules, neutral_forces=neutral, events=(*garrisons, *rules.events)),
    )


def _with_chosen_squares(player: Player, board: Board) -> Player:
    """Return the player with the starting squares that it has chosen so far."""
    chosen = [at for at, s in board.state.squares.items() if s.owner == player.id and s.conquered]
    chosen.sort(key=lambda region: region != board.state.powers[player.id].pawn)
    return replace(player, headquarters="", homeland=(), regions=tuple(chosen))


def _with_holdings(player: Player, board: Board) -> Player:
    state = board.state
    held = {at: square for at, square in sorted(state.squares.items()) if square.owner == player.id}
    pawn = state.powers[player.id].pawn
    forces: Forces = {}
    for piece, regions in (
        (PAWN, [] if board.is_neutral(pawn) else [pawn]),
        (CAMP, [region for region, square in held.items() if not square.conquered]),
        (BASE, [region for region, square in held.items() if square.base]),
        (MINE, [region for region in held if region in state.mines]),
    ):
        for region in regions:
            forces.setdefault(region, {})[piece.id] = 1
    holds_purse = board.side(player.id)[0] == player.id
    return replace(
        player,
        nation=player.id,
        money=min(max(0, board.cash(player.id)), MOST_MONEY) if holds_purse else 0,
        headquarters="",
        homeland=(),
        regions=tuple(region for region, square in held.items() if square.conquered),
        forces=forces,
    )


def _nation_of(player: str, board: Board) -> Nation:
    old, power, ally = (
        board.static.nations[player],
        board.state.powers[player],
        board.side(player)[0],
    )
    return Nation(
        id=player,
        name=old.name or board.static.names[player],
        colour=old.colour,
        troops=old.troops,
        handicap=old.handicap,
        terrorists=min(power.terrorists + len(power.training), MOST_OF_A_KIND),
        ammunition=min(power.ammunition, MOST_OF_A_KIND),
        ally="" if ally == player else ally,
        effect=old.effect,
    )
