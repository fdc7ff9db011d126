"""Field types that say what an id refers to, so that one walk finds every reference in a value."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from msgspec import Struct, structs

from marchland.engine.interface.settings import RefersTo
from marchland.problems import KeyPath

NationId = Annotated[str, RefersTo("nation")]
ZoneId = Annotated[str, RefersTo("zone")]
LandId = Annotated[str, RefersTo("land zone")]
SeaId = Annotated[str, RefersTo("sea zone")]
UnitId = Annotated[str, RefersTo("unit")]
# A unit type with its technology level, if it has one: `infantry`, `infantry+2`.
Model = Annotated[str, RefersTo("model of unit")]
TechnologyId = Annotated[str, RefersTo("technology")]
WeatherId = Annotated[str, RefersTo("weather")]
EventId = Annotated[str, RefersTo("event")]

Good = Literal["oil", "minerals", "steel", "ammo", "utilities", "supplies"]
# Men are counted in thousands.
Item = Literal["money", "oil", "minerals", "steel", "ammo", "utilities", "supplies", "men"]
GOODS: tuple[Good, ...] = get_args(Good)
ITEMS: tuple[Item, ...] = get_args(Item)
MONEY_AND_GOODS: tuple[Item, ...] = ("money", *GOODS)

Category = Literal["military", "economic", "other"]
Government = Literal["democracy", "autocracy"]
Branch = Literal["army", "navy"]
Pact = Literal["military-alliance", "defensive-alliance", "non-aggression", "trade"]
ALLIANCES: tuple[Pact, ...] = ("military-alliance", "defensive-alliance")


class Reference(NamedTuple):
    """An id found in a value, with its kind and its path."""

    what: str
    id: str
    path: KeyPath


_Walk = Callable[[Any, KeyPath], Iterator[Reference]]


def references(value: Struct, path: KeyPath = ()) -> Iterator[Reference]:
    """Yield every id in a struct, however deep. An optional id that is left empty is skipped."""
    for name, walk, is_optional in _fields(type(value)):
        if (field := getattr(value, name)) or (field == "" and not is_optional):
            yield from walk(field, (*path, name))


@cache
def _fields(model: type[Struct]) -> list[tuple[str, _Walk, bool]]:
    hints = get_type_hints(model, include_extras=True)
    return [
        (field.name, walk, not field.required)
        for field in structs.fields(model)
        if (walk := _walker(hints[field.name]))
    ]


def _walker(hint: Any) -> _Walk | None:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        if isinstance(mark := parts[1], RefersTo):
            return lambda id_, path: iter((Reference(mark.what, id_, path),))
        return _walker(parts[0])
    if origin is dict:
        keys, values = map(_walker, parts)

        def walk_dict(found: dict[Any, Any], path: KeyPath) -> Iterator[Reference]:
            for key, item in found.items():
                if keys:
                    yield from keys(key, (*path, key))
                if values:
                    yield from values(item, (*path, key))

        return walk_dict if keys or values else None
    if origin in (list, tuple) and (items := _walker(parts[0])):
        return lambda found, path: (
            reference for at, item in enumerate(found) for reference in items(item, (*path, at))
        )
    if type(None) in parts:
        return _walker(parts[0])
    is_struct = isinstance(hint, type) and issubclass(hint, Struct)
    return references if is_struct and _fields(hint) else None


def model_of(unit: str, level: int) -> str:
    return f"{unit}+{level}" if level else unit


@cache
def split_model(model: str) -> tuple[str, int]:
    """Return the unit type and the level of a model such as `infantry+2`."""
    unit, _, level = model.partition("+")
    return unit, int(level or 0)
