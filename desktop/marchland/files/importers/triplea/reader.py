"""Reads a map of TripleA: shapes from `polygons.txt`, and everything else from a game's XML."""

import re
from collections import defaultdict
from posixpath import basename, dirname, join
from xml.etree.ElementTree import Element

import shapely

from marchland.files.importers.archive import FileArchive
from marchland.files.importers.safe_xml import parse_xml
from marchland.files.importers.source import (
    DecodePicture,
    ImportSource,
    SourceFeature,
    SourcePlayer,
)
from marchland.files.importers.triplea.attachments import attribute, territory_options
from marchland.files.importers.triplea.polygons import POINT, fit_polygons, parse_polygons
from marchland.files.importers.triplea.tiles import assemble_tiles, tile_names
from marchland.files.size_limits import MAX_REGIONS
from marchland.files.text_decoding import decode_text
from marchland.geometry.label_anchors import anchor_of
from marchland.geometry.shapes import Point, Shape
from marchland.mapping.model import Kind
from marchland.problems import MarchlandError
from marchland.text import join_words, quote_text

_MOST_GAMES = 20


def is_triplea(archive: FileArchive) -> bool:
    return bool(_polygon_files(archive))


def read_triplea(
    archive: FileArchive, title: str, decode: DecodePicture, chosen_game: bytes | None = None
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
    territories = {attribute(each): each for each in game.iterfind("map/territory")}
    if not territories.keys() & rings.keys():
        raise MarchlandError("None of the game's territories has a shape in polygons.txt.")
    if unused := [name for name in rings if name not in territories]:
        notes.append(f"Left out shapes that the game does not use: {_some(unused)}.")
    rings = {name: rings[name] for name in territories if name in rings}
    if len(rings) > MAX_REGIONS:
        raise MarchlandError(f"It has more than {MAX_REGIONS:,} territories.")
    properties = _properties(beside("map.properties"))
    wraps = properties.get("map.scrollWrapX", "true").lower() == "true"
    board = fit_polygons(rings, _whole(properties, "map.width"), wraps)
    if shapeless := [name for name in territories if name not in board.shapes]:
        notes.append(f"Left out territories with no shape of their own: {_some(shapeless)}.")
    if properties.get("map.scrollWrapY", "").lower() == "true":
        notes.append("The map wraps from top to bottom in TripleA. Links stand in for that.")
    if game.find("playerList") is not None:
        notes.append("Left out the game’s units, victory cities and rules.")
    options = territory_options(game, set(territories), notes)
    centres = _places(beside("centers.txt"))
    owners = {
        attribute(each, "territory"): attribute(each, "owner")
        for each in game.iter("territoryOwner")
    }
    neighbours = _neighbours(game, list(board.shapes), notes)
    features = [
        SourceFeature(
            shape,
            {"name": name, "points": options[name].get("production", "0")}
            | ({"owner": owners[name]} if name in owners else {}),
            kind=_kind(territories[name], options[name]),
            capital=_inside(shape, centres.get(name)) if options[name].get("capital") else None,
            owner=owners.get(name, ""),
            neighbours=near,
        )
        for (name, shape), near in zip(board.shapes.items(), neighbours, strict=True)
    ]
    title = next((attribute(info) for info in game.iterfind("info")), "") or title
    source = ImportSource(title, features, "y-down", tolerance=0, seam=board.seam, notes=notes)
    source.players = _players(game, {*owners.values()}, properties)
    if features:
        _add_art(source, archive, dirname(polygons), properties, decode)
    return source


def _polygon_files(archive: FileArchive) -> list[str]:
    found = [name for name in archive.names if basename(name).lower() == "polygons.txt"]
    return sorted(found, key=lambda name: name.count("/"))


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
        if used := len(drawn & {attribute(each) for each in game.iterfind("map/territory")}):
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
    found = (re.match(r"([\w.-]+)[\s=:]+(.*)", line.strip()) for line in text.splitlines())
    return {match[1]: match[2] for match in found if match}


def _places(text: str) -> dict[str, Point]:
    found = filter(None, map(POINT.search, text.splitlines()))
    return {at.string[: at.start()].strip(): (float(at[1]), float(at[2])) for at in found}


def _players(game: Element, owners: set[str], properties: dict[str, str]) -> list[SourcePlayer]:
    """Return the `owners` in turn order, without those who only stand for neutral land."""
    members: defaultdict[str, list[str]] = defaultdict(list)
    for alliance in game.iterfind("playerList/alliance"):
        members[attribute(alliance, "alliance")].append(attribute(alliance, "player"))
    players = {
        attribute(player): None
        for player in game.iterfind("playerList/player")
        if attribute(player) in owners
        and not attribute(player).lower().startswith("neutral")
        and attribute(player, "defaultType") != "DoesNothing"
        and attribute(player, "isHidden") != "true"
    }
    # Of a player's alliances the largest counts, unless everybody is in it.
    teams = {
        player: team
        for team in sorted(members, key=lambda team: len(members[team]))
        if not players.keys() <= set(members[team])
        for player in members[team]
    }
    turns = dict.fromkeys(attribute(step, "player") for step in game.iter("step") if _is_move(step))
    colours = {name: properties.get(f"color.{name}", "").strip().lower() for name in players}
    return [
        SourcePlayer(
            name,
            teams.get(name, ""),
            f"#{colours[name]}" if re.fullmatch("[0-9a-f]{6}", colours[name]) else None,
        )
        for name in turns | players
        if name in players
    ]


def _is_move(step: Element) -> bool:
    return "move" in attribute(step, "delegate").lower()


def _add_art(
    source: ImportSource,
    archive: FileArchive,
    folder: str,
    properties: dict[str, str],
    decode: DecodePicture,
) -> None:
    """Add the map's tiles. Base tiles alone show no more than the regions do, so they are only offered."""
    base, relief = (tile_names(archive, join(folder, it)) for it in ("baseTiles", "reliefTiles"))
    if not base and not relief:
        return
    *_, right, bottom = shapely.total_bounds([feature.shape for feature in source.features])
    size = (
        _whole(properties, "map.width") or max(1, round(right)),
        _whole(properties, "map.height") or max(1, round(bottom)),
    )
    try:
        source.art = source.original = assemble_tiles(archive, base | relief, size, decode)
    except MarchlandError as error:
        source.notes.append(f"Left out its art. {error}")
    source.art_is_board = bool(relief) and properties.get("map.hasRelief", "").lower() != "false"


def _whole(properties: dict[str, str], key: str) -> int:
    return int(found[0]) if (found := re.fullmatch("[0-9]{1,7}", properties.get(key, ""))) else 0


def _kind(territory: Element, options: dict[str, str]) -> Kind:
    if attribute(territory, "water").lower() == "true":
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
        first, second = attribute(connection, "t1"), attribute(connection, "t2")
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
