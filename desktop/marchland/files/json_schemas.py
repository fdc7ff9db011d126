"""JSON Schemas of the formats, from the models that read them.

They describe a file as Marchland writes it, and the short cuts that the manual teaches. The reader
forgives more, and checks what a schema cannot, such as references and overlaps.
"""

import json
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from marchland.engine.interface.mail import Packet
from marchland.engine.interface.options import Option
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.files.formats import FORMAT_PREFIX, SavedGame
from marchland.files.migrations import RULESET_VERSION, SETTING_VERSION, ruleset_version, version_of
from marchland.files.shipped_files import shipped_files
from marchland.mapping.model import Map
from marchland.record_types import Colour, Id, TitledRecord

Schema = dict[str, Any]

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_POINT = {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}
_SHAPE = {
    "description": "A WKT POLYGON or MULTIPOLYGON, or a list of [x, y]. x runs right and y down.",
    "anyOf": [{"type": "string"}, {"type": "array", "items": _POINT, "minItems": 3}],
}
# YAML takes a bare 1914 for a number, and Marchland reads it as typed.
_TEXT = ["string", "number"]
_WRITTEN_COLOUR = msgspec.json.schema(Colour)["pattern"]
_TYPED_COLOUR = "^#?([0-9a-fA-F]{3}){1,2}$"


def schema_files(rulesets: Iterable[Ruleset]) -> dict[str, bytes]:
    """Return the schemas by file name. They refer to each other, so they belong in one folder."""
    known = list(rulesets)
    schemas = {
        "map": _map(),
        "scenario": _scenario(known),
        "game": _game(known),
        "packet": _packet(known),
        "orders": _orders(known),
    }
    return {
        _file_name(kind): f"{json.dumps(schema, indent=1)}\n".encode()
        for kind, schema in schemas.items()
    }


def _file_name(kind: str) -> str:
    return f"{kind}.schema.json"


def _embedded(kind: str, part: str = "") -> Schema:
    return {"$ref": f"{_file_name(kind)}#/$defs/body{part}"}


def _map() -> Schema:
    return _Document("map", Map).finished()


def _scenario(rulesets: list[Ruleset]) -> Schema:
    document = _Document("scenario", Scenario)
    named = {
        "description": "A shipped id, or a file in or below this one's folder.",
        "type": "string",
        "examples": list(shipped_files("map")),
    }
    document.body["required"].append("ruleset")
    document.keys["map"] = {"anyOf": [named, _embedded("map")]}
    document.keys["ruleset"] = {"enum": [ruleset.id for ruleset in rulesets]}
    document.keys[RULESET_VERSION] = {"type": "integer", "minimum": 1}
    for ruleset in rulesets:
        options = {option.key: _option(option) for option in ruleset.options}
        keys: dict[str, Schema] = {
            RULESET_VERSION: {"maximum": ruleset_version(ruleset)},
            "options": _having(**options) | {"additionalProperties": False},
            "players": {"items": _having(bot={"enum": ["", *ruleset.bots]})},
            "tables": document.refer(ruleset.tables_type, ruleset.id),
        }
        document.where(_played_as(ruleset), keys)
    return document.finished()


def _game(rulesets: list[Ruleset]) -> Schema:
    document = _Document("game", SavedGame)
    document.keys["scenario"] = _embedded("scenario")
    for ruleset in rulesets:
        step = _having(action=document.refer(ruleset.action_type, f"{ruleset.id}.action"))
        keys = {"state": document.refer(ruleset.state_type, ruleset.id), "history": {"items": step}}
        document.where(_having(scenario=_played_as(ruleset)), keys)
    return document.finished()


def _packet(rulesets: list[Ruleset]) -> Schema:
    """Return a packet's schema. The keys of its setting, a scenario, stand beside its own."""
    document = _Document("packet", Packet)
    del document.keys["setting"]
    document.body["required"] = ["game", "player", "view", "ruleset", "map"]
    for key in (*Scenario.__struct_fields__, RULESET_VERSION):
        if key != "extra":
            document.keys[key] = _embedded("scenario", f"/properties/{key}")
    document.keys[SETTING_VERSION] = _embedded("scenario", "/properties/version")
    for number, ruleset in enumerate(rulesets):
        if ruleset.mail:
            view = document.refer(ruleset.mail.view_type, ruleset.id)
            document.where(_played_as(ruleset), {"view": view})
            document.body["allOf"].append(_embedded("scenario", f"/allOf/{number}"))
    return document.finished()


class _OrdersHead(TitledRecord, frozen=True, kw_only=True):
    """The top keys of an orders file, which is read cell by cell and so has no other model."""

    ruleset: str = ""
    ruleset_version: int = 1
    game: Id
    player: Id
    round: int
    orders: dict[str, Any] = {}


def _orders(rulesets: list[Ruleset]) -> Schema:
    document = _Document("orders", _OrdersHead)
    for ruleset in rulesets:
        if ruleset.mail:
            fields = document.part(ruleset.mail.sheet_type, ruleset.id)["properties"]
            lists = {key: it for key, it in fields.items() if it.get("type") == "array"}
            orders = _having(**lists) | {"additionalProperties": False}
            document.where(_played_as(ruleset), {"orders": orders})
    return document.finished()


def _having(**keys: Schema) -> Schema:
    return {"properties": keys}


def _played_as(ruleset: Ruleset) -> Schema:
    return _having(ruleset={"const": ruleset.id}) | {"required": ["ruleset"]}


def _option(option: Option) -> Schema:
    about = {"title": option.label, "description": option.help, "default": option.default}
    if isinstance(option.default, bool):
        return about | {"type": "boolean"}
    if isinstance(option.default, int):
        return about | {"type": "integer", "minimum": 0, "maximum": option.maximum}
    return about | {"enum": list(option.choices)}


class _Document:
    """Builds one format's schema. `body` is what another format embeds, without a `format` key."""

    def __init__(self, kind: str, model: type[Struct]) -> None:
        self._kind = kind
        self._parts: dict[str, Schema] = {}
        self.body = self.part(model, kind)
        del self.body["title"]
        self.keys: dict[str, Schema] = self.body["properties"]
        for field in msgspec.structs.fields(model):
            if short_key := getattr(field.default, "short_key", ""):
                whole = self.keys[field.name]
                short = self._parts[whole["$ref"].rpartition("/")[2]]["properties"][short_key]
                self.keys[field.name] = {"anyOf": [short, whole]}
        self.keys["format"] = {"const": FORMAT_PREFIX + kind}
        self.keys["version"] = {"type": "integer", "minimum": 1, "maximum": version_of(kind)}

    def refer(self, model: Any, family: str) -> Schema:
        """Return a reference to a model. `family` keeps like-named models of rulesets apart."""
        (schema,), parts = msgspec.json.schema_components(
            [model], schema_hook=lambda _: _SHAPE, ref_template=f"#/$defs/{family}.{{name}}"
        )
        self._parts |= {f"{family}.{name}": _as_typed(part) for name, part in parts.items()}
        return _as_typed(schema)

    def part(self, model: type[Struct], family: str) -> Schema:
        """Return a model's schema itself, and not a reference to it."""
        return self._parts.pop(self.refer(model, family)["$ref"].rpartition("/")[2])

    def where(self, condition: Schema, keys: dict[str, Schema]) -> None:
        self.body.setdefault("allOf", []).append({"if": condition, "then": _having(**keys)})

    def finished(self) -> Schema:
        used: dict[str, Schema] = {}
        waiting = [self.body]
        while waiting:
            text = json.dumps(waiting.pop())
            found = {k: v for k, v in self._parts.items() if f'"#/$defs/{k}"' in text}
            waiting += [part for name, part in found.items() if name not in used]
            used |= found
        return {
            "$schema": _DIALECT,
            "title": FORMAT_PREFIX + self._kind,
            "$ref": "#/$defs/body",
            "required": ["format"],
            "$defs": {"body": self.body} | dict(sorted(used.items())),
        }


def _as_typed(schema: Schema) -> Schema:
    """Turn msgspec's schema of a value in memory into that of the value in a YAML file."""
    schema = dict(schema)
    schema.pop("discriminator", None)
    # Docstrings speak to programmers, and a default table may run to pages.
    if "properties" in schema:
        schema.pop("description", None)
    if not isinstance(schema.get("default"), str | int | float):
        schema.pop("default", None)
    if schema.get("type") == "string":
        schema["type"] = _TEXT
    if schema.get("pattern") == _WRITTEN_COLOUR:
        schema["pattern"] = _TYPED_COLOUR
    if "properties" in schema:
        keys = schema["properties"].items()
        schema["properties"] = {key: _as_typed(it) for key, it in keys if key != "extra"}
        schema["additionalProperties"] = False
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            schema[key] = _as_typed(schema[key])
    for key in schema.keys() & {"anyOf", "prefixItems"}:
        schema[key] = [_as_typed(part) for part in schema[key]]
    return schema
