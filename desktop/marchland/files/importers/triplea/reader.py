"""Reads a map of TripleA: shapes from `polygons.txt`, and everything else from a game's XML."""

import re
from collections import defaultdict
from posixpath import basename, dirname, join
from xml.etree.ElementTree import Element

import shapely

from marchland.files.importers.archive import FileArchive
from marchland.files.importers.safe_xml import parse_xml
from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.files.importers.triplea.polygons import POINT, fit_polygons, parse_polygons
from marchland.files.size_limits import MAX_NODES, MAX_REGIONS
from marchland.files.text_decoding import decode_text
from marchland.geometry.label_anchors import anchor_of
from marchland.geometry.shapes import Point, Shape
from marchland.mapping.model import Kind
from marchland.problems import MarchlandError
from marchland.text import join_words, pluralise, quote_text

_MOST_GAMES = 20


def is_triplea(archive: FileArchive) -> bool:
    return bool(_polygon_files(archive))


def read_triplea(
    archive: FileArchive, title: str, chosen_game: bytes | None = None
) -> ImportSource:
    if not is_triplea(archive):
        raise MarchlandError("It holds no polygons.txt, so it is not a TripleA map.")
    notes: list[str] = []
    polygons, *skins = _polygon_files(archive)
    if skins:
        notes.append(f"Read {quote_text(polygons)} and left out {_some(skins)}.")

    def beside(name: str) -> str:
        wanted = join(dirname(polygons), name).lower()
        found = [each for each in archive.names if each.lower() == wanted]
        return decode_text(archive.read(found[0]), f"Its {name}") if found else ""

    rings = parse_polygons(beside("polygons.txt"))
    if not rings:
        raise MarchlandError("Its polygons.txt holds no shapes.")
    if chosen_game is None:
        game = _best_game(archive, set(rings), notes)
    else:
        game = parse_xml(chosen_game, "The game")
    territories = {_name(each): each for each in game.iterfind("map/territory")}
    if not territories.keys() & rings.keys():
        raise MarchlandError("None of the game's territories has a shape in polygons.txt.")
    if unused := [name for name in rings if name not in territories]:
        notes.append(f"Left out shapes that the game does not use: {_some(unused)}.")
    rings = {name: rings[name] for name in territories if name in rings}
    if len(rings) > MAX_REGIONS:
        raise MarchlandError(f"It has more than {MAX_REGIONS:,} territories.")
    properties = _properties(beside("map.properties"))
    width = re.fullmatch("[0-9]{1,7}", properties.get("map.width", ""))
    wraps = properties.get("map.scrollWrapX", "true").lower() == "true"
    board = fit_polygons(rings, int(width[0]) if width else 0, wraps)
    if shapeless := [name for name in territories if name not in board.shapes]:
        notes.append(f"Left out territories with no shape of their own: {_some(shapeless)}.")
    if properties.get("map.scrollWrapY", "").lower() == "true":
        notes.append("The map wraps from top to bottom in TripleA. Links stand in for that.")
    if game.find("playerList") is not None:
        notes.append("Left out the game’s players, units, victory cities and rules.")
    options, centres = _options(game, set(territories), notes), _places(beside("centers.txt"))
    owners = {
        _name(each, "territory"): _name(each, "owner") for each in game.iter("territoryOwner")
    }
    neighbours = _neighbours(game, list(board.shapes), notes)
    features = [
        SourceFeature(
            shape,
            {"name": name, "points": options[name].get("production", "0")}
            | ({"owner": owners[name]} if name in owners else {}),
            kind=_kind(territories[name], options[name]),
            capital=_inside(shape, centres.get(name)) if options[name].get("capital") else None,
            neighbours=near,
        )
        for (name, shape), near in zip(board.shapes.items(), neighbours, strict=True)
    ]
    title = next((_name(info) for info in game.iterfind("info")), "") or title
    return ImportSource(title, features, "y-down", tolerance=0, seam=board.seam, notes=notes)


def _polygon_files(archive: FileArchive) -> list[str]:
    found = [name for name in archive.names if basename(name).lower() == "polygons.txt"]
    return sorted(found, key=lambda name: name.count("/"))


def _name(element: Element, key: str = "name") -> str:
    return element.get(key, "").strip()


def _some(names: list[str]) -> str:
    return join_words([quote_text(name) for name in names], most=100)


def _best_game(archive: FileArchive, drawn: set[str], notes: list[str]) -> Element:
    """Return the first of the map's games that uses the most of its shapes."""
    files = sorted(archive.ending_in(".xml"), key=lambda name: "games/" not in name.lower())
    best: tuple[int, str, Element] | None = None
    others, faults = files[_MOST_GAMES:], []
    for name in files[:_MOST_GAMES]:
        try:
            game = parse_xml(archive.read(name), quote_text(basename(name)))
        except MarchlandError as error:
            faults.append(str(error))
            continue
        if used := len(drawn & {_name(each) for each in game.iterfind("map/territory")}):
            others.append(name)
            if best is None or used > best[0]:
                best = used, name, game
    if best is None:
        missing = (
            "It holds no game XML for these shapes, and only that says what is water or linked."
        )
        raise MarchlandError(faults[0] if faults else missing)
    notes += faults
    others.remove(best[1])
    if others:
        left_out = _some([basename(name) for name in others])
        notes.append(f"Read the game {quote_text(basename(best[1]))} and left out {left_out}.")
    return best[2]


def _properties(text: str) -> dict[str, str]:
    found = (re.match(r"([\w.]+)[\s=:]+(.*)", line.strip()) for line in text.splitlines())
    return {match[1]: match[2] for match in found if match}


def _places(text: str) -> dict[str, Point]:
    found = filter(None, map(POINT.search, text.splitlines()))
    return {at.string[: at.start()].strip(): (float(at[1]), float(at[2])) for at in found}


def _options(
    game: Element, territories: set[str], notes: list[str]
) -> defaultdict[str, dict[str, str]]:
    """Return what is attached to each territory. Old files spell it `attatchment`."""
    lists = {
        f"${_name(variable)}$": [_name(each) for each in variable]
        for variable in game.iter("variable")
    }
    options: defaultdict[str, dict[str, str]] = defaultdict(dict)
    lost = made = 0
    for attachment in (*game.iter("attachment"), *game.iter("attatchment")):
        if _name(attachment).lower().replace("attatch", "attach") != "territoryattachment":
            continue
        values = {_name(option): _name(option, "value") for option in attachment.iter("option")}
        target = _name(attachment, "attachTo") or _name(attachment, "attatchTo")
        # Newer files attach the same options to each territory of a list.
        is_loop = _name(attachment, "foreach") == target.replace("@", "$")
        for name in lists.get(target.replace("@", "$"), [target]) if is_loop else [target]:
            lost, made = lost + (name not in territories), made + 1
            if made > MAX_NODES:
                raise MarchlandError(f"Its game makes more than {MAX_NODES:,} attachments.")
            for key in ("production", "capital", "isImpassable", "isImpassible"):
                if key in values:
                    options[name][key] = values[key]
    if lost:
        notes.append(f"Left out {pluralise(lost, 'attachment')} to no known territory.")
    return options


def _kind(territory: Element, options: dict[str, str]) -> Kind:
    if _name(territory, "water").lower() == "true":
        return "sea"
    is_barred = options.get("isImpassable", options.get("isImpassible", "")).lower() == "true"
    return "impassable" if is_barred else "land"


def _inside(shape: Shape, centre: Point | None) -> Point:
    return centre if centre and shape.contains(shapely.Point(centre)) else anchor_of(shape).point


def _neighbours(game: Element, names: list[str], notes: list[str]) -> list[list[int]]:
    numbers = {name: number for number, name in enumerate(names)}
    neighbours: list[set[int]] = [set() for _ in names]
    lost = set()
    for connection in game.iterfind("map/connection"):
        first, second = _name(connection, "t1"), _name(connection, "t2")
        if first == second or first not in numbers or second not in numbers:
            lost.add(" – ".join(sorted((first, second))))
        else:
            neighbours[numbers[first]].add(numbers[second])
            neighbours[numbers[second]].add(numbers[first])
    if lost:
        notes.append(
            f"Left out connections that do not join two territories: {_some(sorted(lost))}."
        )
    return [sorted(each) for each in neighbours]
