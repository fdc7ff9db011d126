"""From a document to a map, a scenario or a game, with every problem that it has."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec.structs import replace

from marchland.engine import scenario as scenarios
from marchland.engine.checks import scenario_problems
from marchland.engine.dice import SeededDice
from marchland.engine.game import Game, Step
from marchland.engine.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.files.converting import UNREADABLE, Converter
from marchland.files.formats import FORMAT_PREFIX, KINDS, VERSION, Content, SavedGame
from marchland.files.limits import MAX_REGIONS
from marchland.files.nodes import Items, Node, Pairs, Scalar, field_name, is_blank, line_at, to_data
from marchland.files.parsing import parse, repeated_key
from marchland.files.shape_reading import as_coverage
from marchland.mapping import checks as map_checks
from marchland.mapping.model import Map, Zone
from marchland.problems import MarchlandError, Problem, ProblemsError, errors_in
from marchland.records import Titled
from marchland.rulesets import rulesets
from marchland.words import listed, quoted, suggestion

# Gives the map that a scenario names, with the warnings of that map's file.
FindMap = Callable[[str], "Loaded"]


@dataclass(frozen=True)
class Loaded:
    """`warnings` are about the file itself. `findings` also has all that stands in the way of play."""

    content: Content
    warnings: tuple[Problem, ...]
    file: str
    root: Node

    def findings(self) -> list[Problem]:
        found: Iterable[Problem] = ()
        if isinstance(self.content, Map):
            found = map_checks.map_warnings(self.content)
        elif isinstance(self.content, Scenario):
            found = scenario_problems(self.content, rulesets()[self.content.ruleset])
        return _in_order([*self.warnings, *self.located(found)], self.file)

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """Problems of the content, with the file and line that their paths lead to."""
        return _in_order(_located(problems, self.root), self.file)


def read(text: str, file: str, find_map: FindMap, kinds: Iterable[str] = KINDS) -> Loaded:
    reader = _Reader(find_map)
    try:
        root, reader.problems = parse(text)
    except ProblemsError as error:
        raise ProblemsError(_in_order(error.problems, file)) from None
    content = reader.document(root, tuple(kinds))
    problems = _in_order(reader.problems, file)
    if errors_in(problems):
        raise ProblemsError(problems)
    return Loaded(content, tuple(problems), file, root)


def _located(problems: Iterable[Problem], node: Node) -> list[Problem]:
    return [replace(problem, line=line_at(node, problem.path)) for problem in problems]


def _in_order(problems: Iterable[Problem], file: str) -> list[Problem]:
    named = dict.fromkeys(replace(problem, file=problem.file or file) for problem in problems)
    return sorted(named, key=lambda problem: (problem.file != file, problem.line))


class _Reader(Converter):
    def __init__(self, find_map: FindMap) -> None:
        super().__init__()
        self._find_map = find_map

    def document(self, root: Node, kinds: tuple[str, ...]) -> Any:
        formats = [FORMAT_PREFIX + kind for kind in kinds]
        declared = root.get("format") if isinstance(root, Pairs) else None
        if not isinstance(root, Pairs) or not isinstance(declared, Scalar):
            return self.error(
                root, f"This is not a Marchland file: it has no “format: {formats[0]}” line."
            )
        name = declared.text.strip().casefold()
        if name not in formats:
            return self.error(
                declared,
                f"The format must be {listed(formats, 'or')}, not {quoted(declared.text)}.",
            )
        readers = {"map": self.map, "scenario": self.scenario, "game": self.game}
        return readers[name.removeprefix(FORMAT_PREFIX)](root)

    def _body(self, node: Node, name: str) -> Any:
        """The keys of a document or of a pasted copy of one, if this release can read its version."""
        if not isinstance(node, Pairs):
            return self.error(node, f"{quoted(name)} needs keys with values.")
        for header in ("format", "version"):
            keys = [key for key, _ in node.pairs if field_name(key.text) == header]
            self.problems += [repeated_key(key, keys[0]) for key in keys[1:]]
        given = node.get("version")
        if given is not None and not is_blank(given):
            version = self.read(given, int, "version")
            if version is UNREADABLE:
                return UNREADABLE
            if version != VERSION:
                remedy = " Update Marchland to open it." if version > VERSION else ""
                return self.error(
                    given,
                    f"This file is version {version}, and this Marchland reads version {VERSION}.{remedy}",
                )
        return node.without("format", "version")

    def map(self, node: Node) -> Any:
        if (body := self._body(node, "map")) is UNREADABLE:
            return UNREADABLE
        regions = body.get("regions")
        if isinstance(regions, Items) and len(regions.items) > MAX_REGIONS:
            return self.error(regions, f"The map has more than {MAX_REGIONS:,} regions.")
        map_ = self.read(body, Map, "map")
        declared = {zone.id for zone in map_.zones}
        named = dict.fromkeys(zone for region in map_.regions for zone in region.zones)
        implied = (Zone(id=zone) for zone in named if zone not in declared)
        map_, problems = as_coverage(replace(map_, zones=(*map_.zones, *implied)))
        self.problems += _located([*problems, *map_checks.broken_references(map_)], body)
        return map_

    def _map_or_reference(self, node: Node) -> Any:
        if not isinstance(node, Scalar):
            return self.map(node)
        try:
            loaded = self._find_map(node.text)
        except ProblemsError as error:
            self.problems += error.problems
            return self.error(node, f"The map {quoted(node.text)} cannot be used.")
        except MarchlandError as error:
            return self.error(node, str(error))
        self.problems += loaded.warnings
        return loaded.content

    def scenario(self, node: Node) -> Any:
        if (body := self._body(node, "scenario")) is UNREADABLE:
            return UNREADABLE
        ruleset = self._ruleset(body)
        readers: dict[str, Callable[[Node], Any]] = {"map": self._map_or_reference}
        if ruleset:
            readers["tables"] = lambda tables: self.read(tables, ruleset.tables_type, "tables")
            readers["options"] = lambda options: self._options(options, ruleset)
        scenario = self.read(body, Scenario, "scenario", readers)
        if scenario is UNREADABLE:
            return UNREADABLE
        self.problems += _located(scenarios.broken_references(scenario), body)
        if not ruleset or (scenario.tables is None and not is_blank(body.get("tables"))):
            return UNREADABLE
        tables = scenario.tables or ruleset.default_tables()
        scenario = replace(scenario, ruleset=ruleset.id, tables=tables)
        self.problems += _located(ruleset.broken_tables(tables), body)
        return self._with_known_units(scenario, ruleset, body)

    def _ruleset(self, body: Pairs) -> Ruleset | None:
        given, known = body.get("ruleset"), rulesets()
        name = given.text.strip().casefold() if isinstance(given, Scalar) else ""
        if name not in known:
            lead = (
                f"There is no ruleset {quoted(name)}." if name else "This scenario has no ruleset."
            )
            self.error(given or body, f"{lead} Use {listed(list(known), 'or')}.")
        return known.get(name)

    def _options(self, node: Node, ruleset: Ruleset) -> Any:
        if not isinstance(node, Pairs):
            return self.error(node, "“options” needs keys with values.")
        declared = {option.key: option for option in ruleset.options}
        chosen: dict[str, Any] = {}
        keys: dict[str, Scalar] = {}
        for key, value in node.pairs:
            name = field_name(key.text)
            if name not in declared:
                self.warn_of_unknown(key, declared)
                chosen[key.text] = to_data(value, verbatim=True)
            elif keys.setdefault(name, key) is not key:
                self.problems.append(repeated_key(key, keys[name]))
            elif not is_blank(value):
                try:
                    chosen[name] = declared[name].parse(
                        value.text if isinstance(value, Scalar) else "…"
                    )
                except MarchlandError as error:
                    self.error(value, str(error))
        return chosen

    def _with_known_units(self, scenario: Scenario, ruleset: Ruleset, body: Pairs) -> Scenario:
        """Units may be typed in any letter case, and by name as well as by id."""
        pieces = ruleset.pieces(scenario)
        ids = {piece.id for piece in pieces}
        spelt = {word.casefold(): piece.id for piece in pieces for word in (piece.name, piece.id)}
        players = []
        for number, player in enumerate(scenario.players):
            forces: scenarios.Forces = {}
            for region, units in player.forces.items():
                stack = forces[region] = {}
                for typed, count in units.items():
                    word = typed.casefold()
                    unit = (
                        typed
                        if typed in ids
                        else spelt.get(word) or spelt.get(word.removesuffix("s"))
                    )
                    if unit and unit not in stack:
                        stack[unit] = count
                        continue
                    fault = f"There is no unit {quoted(typed)}.{suggestion(typed, sorted(ids))}"
                    path = ("players", number, "forces", region, typed)
                    message = f"The unit {quoted(unit)} is given twice here." if unit else fault
                    self.problems += _located([Problem(message, path=path)], body)
            players.append(replace(player, forces=forces, bot=player.bot.casefold()))
        return replace(scenario, players=tuple(players))

    def game(self, node: Node) -> Any:
        if (body := self._body(node, "game")) is UNREADABLE:
            return UNREADABLE
        readers = {
            "scenario": self.scenario,
            "history": self._history,
            "state": lambda state: state,
        }
        saved = self.read(body, SavedGame, "game", readers)
        if saved is UNREADABLE or errors_in(self.problems):
            return UNREADABLE
        ruleset = rulesets()[saved.scenario.ruleset]
        # Only what the rules cannot do without is asked of a saved game, whatever checks came later.
        self.problems += _located(ruleset.broken_start(saved.scenario), body.get("scenario"))
        state = self.read(saved.state, ruleset.state_type, "state")
        if errors_in(self.problems):
            return UNREADABLE
        dice = SeededDice(saved.dice.seed, saved.dice.rolled)
        game = Game(ruleset, saved.scenario, state, dice, saved.history)
        game.about = Titled(**{field: getattr(saved, field) for field in Titled.__struct_fields__})
        if reason := game.rules.why_impossible(state):
            self.error(saved.state, f"This state cannot occur in its scenario. {reason}")
        return game

    def _history(self, node: Node) -> Any:
        if not isinstance(node, Items) or not node.items:
            return self.error(node, "“history” must be a list of steps.")
        steps = []
        for item in node.items:
            try:
                steps.append(msgspec.convert(to_data(item), Step, strict=False))
            except msgspec.ValidationError as error:
                self.error(item, f"This step of the history cannot be read: {error}.")
        return tuple(steps)
