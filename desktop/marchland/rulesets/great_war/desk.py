"""The game master's actions. Each is a step of the history, which `verify` replays and lists."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any

import msgspec
from msgspec import Struct

from marchland.engine.changes import Change, changes_between, patch, reversed_changes, to_plain
from marchland.engine.dice import Dice
from marchland.engine.events import INTERVENTION, MASTER, Event
from marchland.engine.game import Game
from marchland.problems import IllegalActionError, MarchlandError
from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.copies import overwrite, sorted_copy
from marchland.rulesets.great_war.data.numbers import Text
from marchland.rulesets.great_war.month import Month
from marchland.rulesets.great_war.news import MONTH_END, ROLLED_BACK, Section
from marchland.rulesets.great_war.orders import Sheet
from marchland.rulesets.great_war.phrases import order_text
from marchland.rulesets.great_war.procedure import require
from marchland.rulesets.great_war.sequence import resolve
from marchland.rulesets.great_war.sheet.checking import carried_over, require_good
from marchland.rulesets.great_war.soundness import why_impossible
from marchland.rulesets.great_war.state import State
from marchland.rulesets.great_war.views import view_of
from marchland.rulesets.great_war.world import World
from marchland.words import listed, quoted

# This leaves a count room to grow within the bounds of a state.
_LARGEST = 10**9


class _Act(Struct, frozen=True, omit_defaults=True, tag_field="do", forbid_unknown_fields=True):
    pass


class Preside(_Act, frozen=True, tag="preside"):
    """Take or leave the desk. While a game master presides, a month waits for him to publish it."""

    on: bool = True


class Amend(_Act, frozen=True, tag="amend"):
    """Hand in a sheet for a nation or replace its own. With none, give its sheet back to it."""

    nation: str
    sheet: Sheet | None = None


class SetValue(_Act, frozen=True, tag="set"):
    """Set any part of the state, by its keys in a saved game. No `value` removes or resets it."""

    path: tuple[str, ...]
    value: Any = None


class WriteNote(_Act, frozen=True, tag="note"):
    """Send a private note to some nations."""

    to: tuple[str, ...]
    text: Text


class PrintItem(_Act, frozen=True, tag="print"):
    """Print an item in the World Press."""

    headline: Text
    text: Text = ""
    section: Section = "master"


class Publish(_Act, frozen=True, tag="publish"):
    """Resolve the month. `rulings` gives one of a `Decision`'s choices by its key.

    A nation that has not handed in goes on with its standing orders.
    """

    rulings: dict[str, str] = {}


class RollBack(_Act, frozen=True, tag="roll-back"):
    """Undo the last month. It carries the `changes`, since rules never read the history."""

    changes: tuple[Change, ...]


Intervention = Preside | Amend | SetValue | WriteNote | PrintItem | Publish | RollBack


def preview(game: Game, rulings: Mapping[str, str] | None = None) -> Month:
    """Return the month that `Publish` would give. Its `decisions` are what can be overruled."""
    world = game.rules.world  # type: ignore[attr-defined]
    return _resolved(world, game.state, copy(game.dice), rulings or {})


def roll_back(game: Game) -> RollBack:
    """Return the action that undoes the last month, leaving its sheets in and the desk presiding."""
    now, skipped = to_plain(game.state), 0
    state = to_plain(now)
    for step in reversed(game.history):
        kinds = {event.kind for event in step.events}
        patch(state, reversed_changes(step.changes))
        skipped += ROLLED_BACK in kinds
        if MONTH_END in kinds and not skipped:
            if step.action["do"] == "sheet":
                state.setdefault("sheets", {})[step.player] = step.action
            return RollBack(tuple(changes_between(now, state | {"is_presided": True})))
        skipped -= MONTH_END in kinds
    raise IllegalActionError("No month has been resolved yet.")


def value_at(state: State, path: Sequence[str]) -> Any:
    """Return a part of the state as plain data, or None for a key that a dict lacks."""
    value: Any = state
    for depth, key in enumerate(path):
        if isinstance(value, Struct) and key in value.__struct_fields__:
            value = getattr(value, key)
        elif isinstance(value, dict):
            value = next((item for name, item in value.items() if str(name) == key), None)
        elif value is not None:
            raise IllegalActionError(f"There is no value {quoted('/'.join(path[: depth + 1]))}.")
    return to_plain(value)


def intervene(world: World, state: State, action: Intervention, dice: Dice) -> list[Event]:
    try:
        action = msgspec.json.decode(msgspec.json.encode(action), type=type(action))
    except (msgspec.ValidationError, UnicodeError, TypeError) as error:
        raise IllegalActionError(f"This cannot be saved: {error}.") from None
    is_last_word = isinstance(action, RollBack | WriteNote | PrintItem)
    require(not state.result or is_last_word, "The game is over.")
    match action:
        case Preside():
            return _preside(world, state, action, dice)
        case Amend():
            return _amend(world, state, action)
        case SetValue():
            return _set_value(world, state, action)
        case WriteNote():
            return _write_note(world, action)
        case PrintItem():
            require(action.headline.strip(), "Write a headline.")
            item = Event(f"{action.section}.master", "", action.headline, action.text)
            return [_minute(f"Printed {quoted(action.headline)}"), item]
        case Publish():
            return _publish(world, state, action, dice)
        case RollBack():
            return _roll_back(world, state, action)


def _minute(text: str, detail: str = "") -> Event:
    return Event(INTERVENTION, "", text, detail, audience=(MASTER,))


def _preside(world: World, state: State, action: Preside, dice: Dice) -> list[Event]:
    require(
        action.on != state.is_presided,
        f"A game master {'already presides' if action.on else 'does not preside'}.",
    )
    state.is_presided = action.on
    events = [_minute("Took the desk" if action.on else "Left the desk")]
    return events + resolve_if_due(world, state, dice)


def resolve_if_due(world: World, state: State, dice: Dice) -> list[Event]:
    """Resolve the month if all sheets are in and no game master presides."""
    if state.is_presided or any(it not in state.sheets for it in Board(world, state).seated):
        return []
    month = resolve(world, state, dice)
    overwrite(state, month.state)
    return month.events


def _amend(world: World, state: State, action: Amend) -> list[Event]:
    nation, sheet = action.nation, action.sheet
    require(state.is_presided, "Take the desk first.")
    require(nation in Board(world, state).seated, f"There is no seated nation {quoted(nation)}.")
    name, old = world.the(nation), state.sheets.get(nation)
    if sheet is None:
        require(old, f"{name} has not handed in.")
        del state.sheets[nation]
        return [_minute(f"Gave the sheet of {name} back")]
    require_good(world, view_of(world, state, nation), sheet)
    before, after = list(old.orders()) if old else [], list(sheet.orders())
    lines = [
        *(f"Struck out: {order_text(world, it)}." for it in before if it not in after),
        *(f"Added: {order_text(world, it)}." for it in after if it not in before),
    ]
    state.sheets[nation] = sheet
    text = "The game master has changed your orders" if old else "The game master wrote your orders"
    return [
        _minute(f"{'Changed' if old else 'Wrote'} the sheet of {name}", " ".join(lines)),
        Event("alert.master", nation, text, " ".join(lines), audience=(nation,)),
    ]


def _set_value(world: World, state: State, action: SetValue) -> list[Event]:
    path, plain = action.path, to_plain(state)
    require(path, "Name the value.")
    require(path[0] != "sheets", "A sheet is changed by amending it.")
    require(_largest(action.value) <= _LARGEST, f"No figure may be beyond {_LARGEST:,}.")
    before, holder = value_at(state, path), plain
    for key in path[:-1]:
        holder = holder.setdefault(key, {})
        require(isinstance(holder, dict), f"There is no value {quoted('/'.join(path))}.")
    holder.pop(path[-1], None)
    if action.value is not None:
        holder[path[-1]] = action.value
    changed = _sound(world, plain)
    after = value_at(changed, path)
    require(after != before, "That changes nothing.")
    overwrite(state, changed)
    old, new = (
        "nothing" if it is None else msgspec.json.encode(it).decode() for it in (before, after)
    )
    return [_minute(f"Changed {'/'.join(path)}", f"From {old} to {new}.")]


def _largest(value: object) -> float:
    if isinstance(value, dict | list):
        return max(map(_largest, value.values() if isinstance(value, dict) else value), default=0)
    return abs(value) if isinstance(value, int | float) else 0


def _sound(world: World, plain: object) -> State:
    try:
        state = msgspec.convert(plain, State, str_keys=True)
    except msgspec.ValidationError as error:
        raise IllegalActionError(f"That value is not allowed: {error}.") from None
    require(not (why := why_impossible(world, state)), why)
    return state


def _write_note(world: World, action: WriteNote) -> list[Event]:
    require(action.text.strip(), "Write something.")
    require(action.to, "Say whom it is for.")
    for nation in action.to:
        require(nation in world.seats, f"There is no seated nation {quoted(nation)}.")
    readers = tuple(dict.fromkeys(action.to))
    return [
        _minute(f"Wrote to {listed([world.the(it) for it in readers])}", action.text),
        *(
            Event("note.master", it, "From the game master", action.text, audience=(it,))
            for it in readers
        ),
    ]


def _resolved(world: World, state: State, dice: Dice, rulings: Mapping[str, str]) -> Month:
    filled = sorted_copy(state)
    for nation in Board(world, state).seated:
        if nation not in state.sheets:
            filled.sheets[nation] = carried_over(world, view_of(world, state, nation))
    return resolve(world, filled, dice, rulings)


def _publish(world: World, state: State, action: Publish, dice: Dice) -> list[Event]:
    late = [world.the(it) for it in Board(world, state).seated if it not in state.sheets]
    month, name = _resolved(world, state, dice, action.rulings), world.calendar.name(state.month)
    overwrite(state, month.state)
    return [
        _minute(f"Published {name}", f"No sheet came from {listed(late)}." if late else ""),
        *(
            _minute(f"Ruled: {it.text}", f"Outcome: {it.outcome}.")
            for it in month.decisions
            if action.rulings.get(it.key) == it.outcome
        ),
        *month.events,
    ]


def _roll_back(world: World, state: State, action: RollBack) -> list[Event]:
    plain = to_plain(state)
    try:
        patch(plain, action.changes)
    except MarchlandError:
        raise IllegalActionError("The game has moved on since this way back was noted.") from None
    earlier = _sound(world, plain)
    require(
        earlier.month == state.month - (not state.result), "Only the last month can be rolled back."
    )
    overwrite(state, earlier)
    name = world.calendar.name(state.month)
    return [
        Event(ROLLED_BACK, "", f"{name} is to be resolved again"),
        _minute(f"Rolled back {name}"),
    ]
