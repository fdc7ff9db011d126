"""Reads YAML text as the map, scenario, game or packet that its `format` names."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from marchland.engine.scenario import Scenario
from marchland.engine.scenario_check import scenario_problems
from marchland.files.formats import FORMAT_PREFIX, KINDS, Content
from marchland.files.mail.packets import read_packet
from marchland.files.readers.game import read_game
from marchland.files.readers.map import read_map
from marchland.files.readers.scenario import read_scenario
from marchland.files.size_limits import NO_MEMORY
from marchland.files.yaml.convert import Converter
from marchland.files.yaml.nodes import MappingNode, Node, ScalarNode, with_line_numbers
from marchland.files.yaml.parse import parse_yaml
from marchland.mapping.lint import lint_map
from marchland.mapping.model import Map
from marchland.problems import MarchlandError, Problem, ProblemsError, errors_in
from marchland.rulesets import rulesets
from marchland.text import join_words, quote_text

# Gives the map that a scenario names, with the warnings of that map's file.
FindMap = Callable[[str], "LoadedFile"]
FOR_THE_DESK = (
    "These are a player's orders. Drop them on the game master's desk in their game, "
    "or use “marchland mail in”."
)


@dataclass(frozen=True)
class MapLink:
    """The map that a scenario names instead of holding it, as its file had it."""

    # As the scenario spells it: a shipped id or a relative path.
    reference: str
    path: Path
    digest: str
    map: Map


@dataclass(frozen=True)
class LoadedFile:
    """A file's content and its source. `warnings` are about the file itself."""

    content: Content
    warnings: tuple[Problem, ...]
    file: str
    root: Node
    # Of the bytes that were read.
    digest: str = ""
    map_link: MapLink | None = None

    def findings(self) -> list[Problem]:
        """Return the warnings, the map's lint, and all that stands in the way of play."""
        content, found = self.content, list[Problem]()
        if isinstance(content, Scenario):
            found = scenario_problems(content, rulesets()[content.ruleset])
        if isinstance(content, Map | Scenario):
            map_, above = (content, ()) if isinstance(content, Map) else (content.map, ("map",))
            numbers = {region: number for number, region in enumerate(map_.by_id)}
            found += [
                replace(problem, path=(*above, "regions", numbers[problem.regions[0]]))
                for problem, *_ in lint_map(map_)
            ]
        return _in_order([*self.warnings, *self.located(found)], self.file)

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """Return problems of the content with the file and line that their paths lead to."""
        return _in_order(with_line_numbers(problems, self.root), self.file)


def read_document(
    text: str, file: str, find_map: FindMap, kinds: Iterable[str] = KINDS, *, is_view: bool = False
) -> LoadedFile:
    reader = _Reader(find_map, is_view)
    try:
        root, reader.problems = parse_yaml(text)
        content = reader.document(root, tuple(kinds))
    except ProblemsError as error:
        raise ProblemsError(_in_order(error.problems, file)) from None
    except MemoryError as error:
        # Its frames hold the memory that the refusal needs.
        error.__traceback__ = None
        raise ProblemsError([Problem(NO_MEMORY, file=file)]) from None
    problems = _in_order(reader.problems, file)
    if errors_in(problems):
        raise ProblemsError(problems)
    return LoadedFile(content, tuple(problems), file, root, map_link=reader.map_link)


def _in_order(problems: Iterable[Problem], file: str) -> list[Problem]:
    named = dict.fromkeys(replace(problem, file=problem.file or file) for problem in problems)
    return sorted(named, key=lambda problem: (problem.file != file, problem.line))


class _Reader(Converter):
    def __init__(self, find_map: FindMap, is_view: bool) -> None:
        super().__init__()
        self._find_map, self._is_view = find_map, is_view
        self._is_in_play = False
        self.map_link: MapLink | None = None

    def document(self, root: Node, kinds: tuple[str, ...]) -> Any:
        formats = [FORMAT_PREFIX + kind for kind in kinds]
        declared = root.get("format") if isinstance(root, MappingNode) else None
        if not isinstance(root, MappingNode) or not isinstance(declared, ScalarNode):
            return self.error(
                root, f"This is not a Marchland file: it has no “format: {formats[0]}” line."
            )
        name = declared.text.strip().casefold()
        if name == FORMAT_PREFIX + "orders":
            return self.error(declared, FOR_THE_DESK)
        if name not in formats:
            return self.error(
                declared,
                f"The format must be {join_words(formats, 'or')}, not {quote_text(declared.text)}.",
            )
        readers = {
            "map": self._map,
            "scenario": self._scenario,
            "game": self._game,
            "packet": self._packet,
        }
        kind = name.removeprefix(FORMAT_PREFIX)
        self._is_in_play = kind in ("game", "packet")
        return readers[kind](root)

    def _map(self, node: Node) -> Any:
        with self.embedded():
            return read_map(self, node, is_in_play=self._is_in_play)

    def _scenario(self, node: Node) -> Any:
        with self.embedded():
            return read_scenario(self, self._map_or_reference, node)

    def _game(self, node: Node) -> Any:
        return read_game(self, self._scenario, node, is_view=self._is_view)

    def _packet(self, node: Node) -> Any:
        return read_packet(self, self._scenario, node)

    def _map_or_reference(self, node: Node) -> Any:
        if not isinstance(node, ScalarNode):
            return self._map(node)
        try:
            loaded = self._find_map(node.text)
        except ProblemsError as error:
            self.problems += error.problems
            return self.error(node, f"The map {quote_text(node.text)} cannot be used.")
        except MarchlandError as error:
            return self.error(node, str(error))
        self.problems += loaded.warnings
        assert isinstance(loaded.content, Map)
        self.map_link = MapLink(
            node.text, Path(loaded.file).resolve(), loaded.digest, loaded.content
        )
        return loaded.content
