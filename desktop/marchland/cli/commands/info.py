import argparse
from collections import Counter
from typing import Any

from marchland.cli.helpers import add_json_flag, load_and_warn, print_json, print_table
from marchland.engine.game import Game
from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.house_rules.rulebook import house_rule_sentences
from marchland.engine.interface.house_rules import HouseRuleSupport
from marchland.files.data_export import region_facts
from marchland.files.formats import Content, kind_of, scenario_of
from marchland.problems import one_line
from marchland.record_types import TitledRecord
from marchland.rulesets import rulesets
from marchland.text import pluralise

HELP = "describe a map, scenario or game"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    facts = describe(load_and_warn(arguments.file))
    if arguments.json:
        print_json(facts)
    else:
        _print_summary(facts)
    return 0


def describe(content: Content) -> dict[str, Any]:
    scenario = scenario_of(content)
    map_ = scenario.map
    about: TitledRecord = scenario if scenario.ruleset else map_
    own = content.about if isinstance(content, Game) else about
    facts: dict[str, Any] = {
        "kind": kind_of(content),
        "name": own.name or scenario.title,
        "author": own.author or about.author,
        "description": own.description or about.description,
        "license": own.license or about.license,
        "briefing": scenario.briefing,
        "ruleset": scenario.ruleset or None,
        "players": [{"id": player.id, "name": player.title} for player in scenario.players],
        "regions": region_facts(content),
    }
    support = rulesets()[scenario.ruleset].house_rules if scenario.ruleset else HouseRuleSupport()
    referee = HouseRuleReferee(scenario, support)
    facts["teams"] = {team: list(players) for team, players in referee.teams.members.items()}
    facts["house_rules"] = list(house_rule_sentences(referee))
    if isinstance(content, Game):
        facts["round"] = content.rules.round(content.state)
        facts["to_act"] = list(content.to_act)
        facts["winners"] = list(content.result.winners) if content.result else []
    return facts


def _print_summary(facts: dict[str, Any]) -> None:
    names = {player["id"]: player["name"] for player in facts["players"]}
    kinds = Counter(region["kind"] for region in facts["regions"])
    lines = {
        "Name": facts["name"],
        "Kind": facts["kind"],
        "Author": facts["author"],
        "About": facts["description"].strip(),
        "Ruleset": facts["ruleset"],
        "Regions": ", ".join(f"{count} {kind}" for kind, count in kinds.items()) or "none",
        "Points": str(sum(region["points"] for region in facts["regions"])),
        "Round": str(facts.get("round", "")),
        "To act": ", ".join(names[player] for player in facts.get("to_act", ())),
        "Won by": ", ".join(names[player] for player in facts.get("winners", ())),
    }
    rows = [[label, text] for label, text in lines.items() if text]
    for player, name in names.items():
        points = [region["points"] for region in facts["regions"] if region["owner"] == player]
        holdings = f"{pluralise(len(points), 'region')}, {pluralise(sum(points), 'point')}"
        rows.append(["Player", f"{name}: {holdings}"])
    print_table(rows)
    if facts["house_rules"]:
        print("\nHouse rules", *(f"  {one_line(it)}" for it in facts["house_rules"]), sep="\n")
    if facts["briefing"]:
        print("", *map(one_line, facts["briefing"].strip().splitlines()), sep="\n")
