"""Evaluates every decision of one turn, in prizes: the points of a good district on this map."""

from functools import cache

from marchland.engine.runaway_leader import runaway_leader
from marchland.rulesets.districts.actions import Attack, Decision, Offer, Pass
from marchland.rulesets.districts.bots.goals import Goals
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.combat import is_safe_after, saving_targets
from marchland.rulesets.districts.rules.diplomacy import why_not_accept
from marchland.rulesets.districts.rules.odds import blow_odds

# Worths, as shares of a prize: the points of a good district on this map.
_ROOM = 0.08
_SURVIVAL = 30.0
_ELIMINATION = 1.0
_REPUTATION = 0.25
TIE_BREAK_NOISE = 0.05
# As shares of what a district yields: for taking it from a rival, and for getting closer to it.
_HARM_TO_RIVAL = 0.7
_APPROACH = 0.2
# How much of the damage done is still there to be used on the next turn.
_FOLLOW_UP = 0.5
# It gives no word that a rising floor could force it to break within so many rounds.
_ROUNDS_OF_NEED = 2
# How often an offer is accepted and kept.
_TRUST = 0.5
# Each ceasefire that a nation has broken with others leaves this share of the trust in it.
_TRUST_AFTER_A_BREACH = 0.4
# A ceasefire with a nation that is not trusted at all would have to save this much a round.
_PRICE_OF_DISTRUST = 0.15
# A breach clearly pays if the blow has this chance, and is expected to gain this beyond its cost.
_LIKELY, _CLEAR_GAIN = 0.5, 1.0
# It pays at longer odds too if it is expected to bring this much of a victory, or adds this to
# the chance of surviving the turn.
_DECISIVE, _BETTER_RESCUE = 2.0, 0.15
# As shares of what a district yields: for taking it from a runaway leader, and from a betrayer.
_HARM_TO_LEADER, _REVENGE = 0.5, 0.3


@cache
def _prospects(attack: int, reserve: int, crit_from: int, crowd_round: int) -> tuple[float, float]:
    """Return the chance to take a district now, and what a failed blow adds to the next turn's chance."""
    odds = [float(chance) for chance in blow_odds(attack, crit_from, crowd_round)]
    now = sum(odds[reserve + 1 :])
    after = (sum(odds[reserve - force + 1 :]) - now for force in range(reserve + 1))
    return now, sum(chance * gain for chance, gain in zip(odds, after, strict=False))


class Evaluation:
    """The worth to one nation of each decision that it can take this turn."""

    def __init__(self, board: Board, player: str) -> None:
        self._board, self._player = board, player
        self._static, self._state = board.static, board.state
        self._targets, self._rivals = board.targets(player), board.rivals(player)
        self._side, self._goals = board.static.teams.side(player), Goals(board, player)
        self._is_duel = board.static.count_sides(board.state.alive) == 2
        self._is_falling = self._state.last_chance and bool(board.shortfalls(player))
        self._floors = {p: board.resource_gauge(p, 1).floor for p in self._state.alive}
        sides = {p: board.static.teams.side(p) for p in self._state.alive}
        # The richest nation of a side is the one that outlasts a rising floor.
        self._leaders, self._alarm = runaway_leader(
            {side: max(board.resources.get(p, 0) for p in side) for side in sides.values()}
        )

    def _has_betrayed(self, other: str) -> bool:
        return any(victim in self._side for victim in self._state.breaches.get(other, ()))

    def _trust_in(self, other: str) -> float:
        """Return from 0 to 1 how welcome a nation is as a partner in a ceasefire."""
        if self._has_betrayed(other):
            return 0
        trust = _TRUST_AFTER_A_BREACH ** len(self._state.breaches.get(other, ()))
        # A ceasefire would shelter a runaway leader.
        return trust * (1 - self._alarm * (other in self._leaders))

    def _worth_of_partner(self, other: str) -> float:
        """Return what a new ceasefire is worth in a round, given who the partner is."""
        trust = self._trust_in(other)
        return trust * self._ceasefire_worth(other) - (1 - trust) * _PRICE_OF_DISTRUST

    def _enmity(self, district: str) -> float:
        """Return the further worth of a district for being a runaway leader's or a betrayer's."""
        if not (victim := self._state.owners.get(district)):
            return 0
        leading = self._alarm * (victim in self._leaders)
        share = _HARM_TO_LEADER * leading + _REVENGE * self._has_betrayed(victim)
        return share * self._yield(district)

    def _odds(self, attacker: str, reserve: int) -> tuple[float, float]:
        static = self._static
        crowd_round = self._state.round if static.is_crowd else 0
        return _prospects(static.attack[attacker], reserve, static.tables.crit_from, crowd_round)

    def _yield(self, district: str) -> float:
        return self._static.points[district] / self._static.prize

    def _worth_of_keeping(self, district: str) -> float:
        return self._yield(district) + self._goals.keeping[district]

    def _worth_of_taking(self, district: str) -> float:
        board, owners = self._board, self._state.owners
        beyond = (r for r in board.neighbours[district] if owners.get(r) not in self._side)
        opened = max((self._yield(r) for r in beyond if r not in self._targets), default=0)
        worth = self._yield(district) + _ROOM + _APPROACH * opened
        if victim := owners.get(district):
            rivals = sum(board.resources[rival] for rival in self._rivals)
            worth += (
                _HARM_TO_RIVAL * self._yield(district) * board.resources[victim] / (rivals or 1)
            )
            points = board.points_at_stake(district, victim)
            is_felled = points and board.resources[victim] - points < self._floors[victim]
            if is_felled or len(board.holdings[victim]) == 1:
                worth += _ELIMINATION / (len(self._state.alive) - 1) ** 0.5
        return worth + self._enmity(district) + self._goals.taking[district]

    def _gain(self, district: str) -> float:
        """Return what an attack is expected to bring, apart from any breach and from survival."""
        now, later = self._odds(self._player, self._board.reserve_against(self._player, district))
        return (now + _FOLLOW_UP * later) * self._worth_of_taking(district)

    def _worth_of_attack(self, district: str) -> float:
        board, player = self._board, self._player
        now, worth = (
            self._odds(player, board.reserve_against(player, district))[0],
            self._gain(district),
        )
        if board.is_breach(player, district):
            worth -= self._cost_of_breach()
        if self._state.last_chance:
            worth += _SURVIVAL * (
                now * is_safe_after(board, district, taken=True)
                + (1 - now) * is_safe_after(board, district, taken=False)
                - (not self._is_falling)
            )
        return worth

    def _keeps_word(self, district: str) -> bool:
        """Return whether an attack would break a ceasefire for less than a clear gain or a rescue."""
        board, player = self._board, self._player
        if not board.is_breach(player, district):
            return False
        chance = self._odds(player, board.reserve_against(player, district))[0]
        if self._is_falling:
            rescues = saving_targets(board)
            others = [board.chance(player, r) for r in rescues if not board.is_breach(player, r)]
            return district not in rescues or chance < max(others, default=0) + _BETTER_RESCUE
        gain = chance * self._worth_of_taking(district) - self._cost_of_breach()
        is_decisive = chance * self._goals.taking[district] >= _DECISIVE
        return gain < _CLEAR_GAIN or not (chance >= _LIKELY or is_decisive)

    def _cost_of_breach(self) -> float:
        """Return what breaking the ceasefire costs. That is little unless the floor is near."""
        board, player, penalty = self._board, self._player, self._static.tables.penalty
        pact = board.ceasefire_of(player)
        shelter = self._ceasefire_worth(board.partners[player]) * (
            pact.until - self._state.round if pact else 0
        )
        margin = board.resources[player] - penalty - self._floors[player]
        share = 0.8 if margin < self._static.prize else 0.15
        return _REPUTATION + _TRUST * max(0, shelter) + share * penalty / self._static.prize

    def _ceasefire_worth(self, partner: str) -> float:
        """Return what a ceasefire with this neighbour saves in a round, less what it forbids."""
        board, player, owners = self._board, self._player, self._state.owners
        bonus = self._static.tables.ceasefire_bonus
        threats: dict[str, tuple[float, float]] = {}
        for district in board.holdings[player]:
            reserve, loss = board.full_reserves[district], self._worth_of_keeping(district)
            for rival in dict.fromkeys(map(owners.get, board.neighbours[district])):
                if loss and rival and rival not in self._side:
                    bare = self._odds(rival, reserve)[0] * loss
                    kept = 0 if rival == partner else self._odds(rival, reserve + bonus)[0] * loss
                    old = threats.get(rival, (0, 0))
                    threats[rival] = max(old[0], bare), max(old[1], kept)
        # A rival has other neighbours to turn on, too.
        saved = sum(bare - kept for bare, kept in threats.values()) / 2.5
        worths = {r: self._yield(r) + self._goals.taking[r] for r in self._targets}
        gains = [
            (self._odds(player, board.full_reserves[r])[0] * worth, owners.get(r))
            for r, worth in worths.items()
        ]
        best = max((gain for gain, _ in gains), default=0)
        return saved - best + max((gain for gain, owner in gains if owner != partner), default=0)

    def best_offer(self) -> str:
        """Return the nation whose ceasefire to accept, if any."""
        board, player = self._board, self._player
        suitors = [
            other
            for other in board.offers_to(player)
            if not why_not_accept(board, player, other) and board.share_a_border(player, other)
        ]
        if self._is_falling:
            bonus = self._static.tables.ceasefire_bonus * len(board.holdings[player])
            if 0 < board.reserve_gauge(player).lack <= bonus:
                return next(iter(suitors), "")
        if self._is_falling or board.resource_gauge(player, _ROUNDS_OF_NEED).lack:
            # It needs a capture, now or soon, and must not bar itself from one.
            holders = {self._state.owners.get(r) for r in self._targets if self._yield(r)}
            suitors = [other for other in suitors if other not in holders]
        if self._is_duel:
            # The richest nation outlasts a rising floor, so a ceasefire helps only its side.
            ours = max(board.resources.get(mate, 0) for mate in self._side)
            suitors = suitors if all(board.resources[p] < ours for p in self._rivals) else []
        worths = {other: self._worth_of_partner(other) for other in suitors}
        return max(
            (other for other in suitors if worths[other] > 0), key=worths.__getitem__, default=""
        )

    def decisions(self) -> dict[Decision, float]:
        board, player, state = self._board, self._player, self._state
        worths: dict[Decision, float] = {
            Attack(r): self._worth_of_attack(r) for r in self._targets if not self._keeps_word(r)
        }
        is_pressed = self._is_falling or board.resource_gauge(player, _ROUNDS_OF_NEED).lack
        if player not in board.partners and not is_pressed and not self._is_duel:
            rounds = self._static.tables.ceasefire_rounds - 1
            for other in dict.fromkeys(map(state.owners.get, self._targets)):
                is_free = other not in board.partners and other not in state.offers
                if other and is_free and self._trust_in(other):
                    is_courted = other in state.offers.values()
                    trust = _TRUST / 2 if is_courted else _TRUST
                    worths[Offer(other)] = (
                        trust * rounds * self._worth_of_partner(other) - TIE_BREAK_NOISE
                    )
        worths[Pass()] = -TIE_BREAK_NOISE
        return worths
