"""Choosing a homeland and placing the starting units."""

from collections import Counter

from marchland.rulesets.sc.actions import Action, ChooseHomeland, EndTurn, Place
from marchland.rulesets.sc.bots.turn_plan import TurnPlan
from marchland.rulesets.sc.rules import game_start

# With each step from a headquarters, a region's worth to it shrinks so.
_DISCOUNT = 0.75
_HORIZON = 5
# Land that a rival reaches first, or as soon, is worth this share.
_SHARE_OF_THE_SECOND, _SHARE_OF_A_TIE = 0.1, 0.4
# A tank moves two steps: a rival this near leaves no room to grow, and halves a place's worth.
_TOO_NEAR = 3
# Of a large map, only the richest regions are weighed as a headquarters.
_MOST_CANDIDATES = 150
_WORTH_OF_A_COAST = 0.5
_WAYS_OUT = 2
# So many of the starting units stay at the headquarters, and more if a rival is near.
_SHARE_AT_HOME, _SHARE_AT_A_MENACED_HOME = 0.3, 0.6


def choose_homeland(turn: TurnPlan) -> ChooseHomeland:
    static, distances = turn.static, turn.distances
    rivals = [
        seat for seat, player in sorted(turn.state.homelands.items()) if player != turn.player
    ]
    theirs = distances.steps(*rivals) if rivals else {}

    def prospects(seat: str) -> float:
        worth = 0.0
        for region, steps in distances.steps(seat).items():
            if steps > _HORIZON:
                break
            lead = theirs.get(region, _HORIZON + 1) - steps
            share = 1 if lead > 0 else _SHARE_OF_THE_SECOND if lead else _SHARE_OF_A_TIE
            worth += turn.values[region] * share * _DISCOUNT**steps
        # Rivals choose in between, and may shut in a headquarters that has few ways out.
        ways_out = sum(region not in turn.state.owners for region in static.land[seat])
        cramped = max(0, min(_WAYS_OUT, static.options["homeland_size"] - 1) - ways_out)
        return worth * 0.5 ** (max(0, _TOO_NEAR + 1 - theirs.get(seat, _HORIZON)) + 2 * cramped)

    def worth_as_a_province(region: str) -> float:
        gives_a_coast = distances.shores[region] and not turn.board.coastal_seas(turn.player)
        return turn.values[region] + _WORTH_OF_A_COAST * bool(gives_a_coast)

    choices = game_start.homeland_choices(turn.board, turn.player)
    if turn.home:
        return ChooseHomeland(max(choices, key=worth_as_a_province))
    richest = sorted(choices, key=lambda region: -static.points[region])[:_MOST_CANDIDATES]
    return ChooseHomeland(max(richest, key=prospects))


def place_units(turn: TurnPlan) -> list[Action]:
    """Keep slow units at the headquarters, and place the rest where most free land is in reach."""
    board, distances, reserve = turn.board, turn.distances, turn.state.powers[turn.player].reserve
    kinds = [kind for kind in turn.static.types.values() for _ in range(reserve.get(kind.id, 0))]
    army = sorted((k for k in kinds if k.can_conquer), key=lambda k: k.attack + k.move - k.defence)
    is_menaced = any(
        turn.state.owners.get(region, turn.player) not in turn.side
        for region in distances.within(turn.home, _TOO_NEAR)
    )
    guards = max(1, round(len(army) * (_SHARE_AT_A_MENACED_HOME if is_menaced else _SHARE_AT_HOME)))
    stacks: dict[str, Counter[str]] = {}

    def opening_for_one_more(region: str, reach: int) -> float:
        free = (r for r in distances.within(region, reach) if turn.is_open(r))
        return sum(map(turn.worth, free)) / (1 + stacks.get(region, Counter()).total())

    for kind in reversed(army[guards:]):
        worths = {
            r: opening_for_one_more(r, kind.move)
            for r in game_start.places_for(board, turn.player, kind)
        }
        stacks.setdefault(max(worths, key=worths.__getitem__), Counter())[kind.id] += 1
    # Ending the turn puts the others at the headquarters, and the fleet in its harbour.
    return [*(Place(region, dict(units)) for region, units in stacks.items()), EndTurn()]
