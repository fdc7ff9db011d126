"""Carries a game's house rules into a scenario that starts from its present position."""

from collections.abc import Iterator

from msgspec.structs import replace

from marchland.engine.house_rule_model import Condition, Rule
from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.interface.house_rules import HouseRuleHost
from marchland.engine.scenario import Scenario

_ALWAYS = Condition(test="round", amount=1)


def with_remaining_house_rules(referee: HouseRuleReferee, host: HouseRuleHost) -> Scenario:
    """Return the scenario with the present connections, and the rules that are still to come.

    The present round becomes round 1, and no rule names a player who is out. Rounds for which a
    condition has held start anew. The game must still set the players and `neutral_forces`.
    """
    memory = host.state.house
    scenario = referee.scenario_now(memory)
    rules, happened = scenario.house_rules, memory.happened if memory else ()
    due = tuple(it for n, it in enumerate(rules.events, 1) if it.repeats or n not in happened)

    def remaining(listed: tuple[Rule, ...]) -> Iterator[Rule]:
        for rule in listed:
            when = [_from_now(referee, host, it) for it in rule.when]
            if all(when):
                kept = tuple(it for it in when if it and it != _ALWAYS)
                yield replace(rule, when=kept or (_ALWAYS,) * bool(when))

    rules = replace(rules, victory=tuple(remaining(rules.victory)), events=tuple(remaining(due)))
    alive, teams = set(host.survivors()), referee.teams
    gone = [it for it in (*scenario.by_id, *teams.members) if alive.isdisjoint(teams.named(it))]
    return replace(scenario, house_rules=rules.with_names_changed(dict.fromkeys(gone, "")))


def _from_now(
    referee: HouseRuleReferee, host: HouseRuleHost, condition: Condition
) -> Condition | None:
    """Return a condition as it reads from this round on, or None if it can never hold again."""
    if condition.test not in ("round", "knocked-out"):
        return condition
    have, need = referee.tester.count(host, condition, ())
    if have >= need:
        return None if condition.unless else _ALWAYS
    if condition.test == "round":
        return replace(condition, amount=need - have + 1)
    return replace(condition, amount=condition.amount and need - have)
