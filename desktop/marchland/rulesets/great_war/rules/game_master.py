"""The game master's actions. Each is a step of the history, which `verify` replays and lists."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any

import msgspec
from msgspec import Struct

from marchland.engine.dice import Dice
from marchland.engine.events import GAME_MASTER, INTERVENTION, Event
from marchland.engine.game import Game
from marchland.engine.state_diff import (
    Change,
    apply_changes,
    changes_between,
    reversed_changes,
    to_plain,
)
from marchland.problems import IllegalActionError, MarchlandError
from marchland.rulesets.great_war.actions import Sheet
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.nation_knowledge import view_of
from marchland.rulesets.great_war.rules.state_check import why_impossible
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import require
from marchland.rulesets.great_war.rules.turns.sequence import resolve_month
from marchland.rulesets.great_war.rules.turns.state_copy import overwrite, sorted_copy
from marchland.rulesets.great_war.state import State
from marchland.rulesets.great_war.tables.field_types import Text
from marchland.rulesets.great_war.text.news import MONTH_END, ROLLED_BACK, PressSection
from marchland.rulesets.great_war.text.order_text import order_text
from marchland.rulesets.great_war.turn_sheet.validation import standing_sheet, validate_sheet
from marchland.text import join_words, quote_text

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
    section: PressSection = "master"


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
    static = game.rules.static  # type: ignore[attr-defined]
    return _resolve_with_standing_orders(static, game.state, copy(game.dice), rulings or {})


def roll_back(game: Game) -> RollBack:
    """Return the action that undoes the last month, leaving its sheets in and the desk presiding."""
    now, skipped = to_plain(game.state), 0
    state = to_plain(now)
    for step in reversed(game.history):
        kinds = {event.kind for event in step.events}
        apply_changes(state, reversed_changes(step.changes))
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
            raise IllegalActionError(
                f"There is no value {quote_text('/'.join(path[: depth + 1]))}."
            )
    return to_plain(value)


def apply_intervention(
    static: StaticData, state: State, action: Intervention, dice: Dice
) -> list[Event]:
    try:
        action = msgspec.json.decode(msgspec.json.encode(action), type=type(action))
    except (msgspec.ValidationError, UnicodeError, TypeError) as error:
        raise IllegalActionError(f"This cannot be saved: {error}.") from None
    is_last_word = isinstance(action, RollBack | WriteNote | PrintItem)
    require(not state.result or is_last_word, "The game is over.")
    match action:
        case Preside():
            return _preside(static, state, action, dice)
        case Amend():
            return _amend(static, state, action)
        case SetValue():
            return _set_value(static, state, action)
        case WriteNote():
            return _write_note(static, action)
        case PrintItem():
            require(action.headline.strip(), "Write a headline.")
            item = Event(f"{action.section}.master", "", action.headline, action.text)
            return [_log_entry(f"Printed {quote_text(action.headline)}"), item]
        case Publish():
            return _publish(static, state, action, dice)
        case RollBack():
            return _roll_back(static, state, action)


def _log_entry(text: str, detail: str = "") -> Event:
    return Event(INTERVENTION, "", text, detail, audience=(GAME_MASTER,))


def _preside(static: StaticData, state: State, action: Preside, dice: Dice) -> list[Event]:
    require(
        action.on != state.is_presided,
        f"A game master {'already presides' if action.on else 'does not preside'}.",
    )
    state.is_presided = action.on
    events = [_log_entry("Took the desk" if action.on else "Left the desk")]
    return events + resolve_if_due(static, state, dice)


def resolve_if_due(static: StaticData, state: State, dice: Dice) -> list[Event]:
    """Resolve the month if all sheets are in and no game master presides."""
    if state.is_presided or any(it not in state.sheets for it in Board(static, state).seated):
        return []
    month = resolve_month(static, state, dice)
    overwrite(state, month.state)
    return month.events


def _amend(static: StaticData, state: State, action: Amend) -> list[Event]:
    nation, sheet = action.nation, action.sheet
    require(state.is_presided, "Take the desk first.")
    require(
        nation in Board(static, state).seated, f"There is no seated nation {quote_text(nation)}."
    )
    name, old = static.the_nation(nation), state.sheets.get(nation)
    if sheet is None:
        require(old, f"{name} has not handed in.")
        del state.sheets[nation]
        return [_log_entry(f"Gave the sheet of {name} back")]
    validate_sheet(static, view_of(static, state, nation), sheet)
    before, after = list(old.orders()) if old else [], list(sheet.orders())
    lines = [
        *(f"Struck out: {order_text(static, it)}." for it in before if it not in after),
        *(f"Added: {order_text(static, it)}." for it in after if it not in before),
    ]
    state.sheets[nation] = sheet
    text = "The game master has changed your orders" if old else "The game master wrote your orders"
    return [
        _log_entry(f"{'Changed' if old else 'Wrote'} the sheet of {name}", " ".join(lines)),
        Event("alert.master", nation, text, " ".join(lines), audience=(nation,)),
    ]


def _set_value(static: StaticData, state: State, action: SetValue) -> list[Event]:
    path, plain = action.path, to_plain(state)
    require(path, "Name the value.")
    require(path[0] != "sheets", "A sheet is changed by amending it.")
    require(_largest(action.value) <= _LARGEST, f"No figure may be beyond {_LARGEST:,}.")
    before, holder = value_at(state, path), plain
    for key in path[:-1]:
        holder = holder.setdefault(key, {})
        require(isinstance(holder, dict), f"There is no value {quote_text('/'.join(path))}.")
    holder.pop(path[-1], None)
    if action.value is not None:
        holder[path[-1]] = action.value
    changed = _checked_state(static, plain)
    after = value_at(changed, path)
    require(after != before, "That changes nothing.")
    overwrite(state, changed)
    old, new = (
        "nothing" if it is None else msgspec.json.encode(it).decode() for it in (before, after)
    )
    return [_log_entry(f"Changed {'/'.join(path)}", f"From {old} to {new}.")]


def _largest(value: object) -> float:
    if isinstance(value, dict | list):
        return max(map(_largest, value.values() if isinstance(value, dict) else value), default=0)
    return abs(value) if isinstance(value, int | float) else 0


def _checked_state(static: StaticData, plain: object) -> State:
    try:
        state = msgspec.convert(plain, State, str_keys=True)
    except msgspec.ValidationError as error:
        raise IllegalActionError(f"That value is not allowed: {error}.") from None
    require(not (why := why_impossible(static, state)), why)
    return state


def _write_note(static: StaticData, action: WriteNote) -> list[Event]:
    require(action.text.strip(), "Write something.")
    require(action.to, "Say whom it is for.")
    for nation in action.to:
        require(nation in static.seats, f"There is no seated nation {quote_text(nation)}.")
    readers = tuple(dict.fromkeys(action.to))
    return [
        _log_entry(
            f"Wrote to {join_words([static.the_nation(it) for it in readers])}", action.text
        ),
        *(
            Event("note.master", it, "From the game master", action.text, audience=(it,))
            for it in readers
        ),
    ]


def _resolve_with_standing_orders(
    static: StaticData, state: State, dice: Dice, rulings: Mapping[str, str]
) -> Month:
    filled = sorted_copy(state)
    for nation in Board(static, state).seated:
        if nation not in state.sheets:
            filled.sheets[nation] = standing_sheet(static, view_of(static, state, nation))
    return resolve_month(static, filled, dice, rulings)


def _publish(static: StaticData, state: State, action: Publish, dice: Dice) -> list[Event]:
    late = [static.the_nation(it) for it in Board(static, state).seated if it not in state.sheets]
    month, name = (
        _resolve_with_standing_orders(static, state, dice, action.rulings),
        static.calendar.name(state.month),
    )
    overwrite(state, month.state)
    return [
        _log_entry(f"Published {name}", f"No sheet came from {join_words(late)}." if late else ""),
        *(
            _log_entry(f"Ruled: {it.text}", f"Outcome: {it.outcome}.")
            for it in month.decisions
            if action.rulings.get(it.key) == it.outcome
        ),
        *month.events,
    ]


def _roll_back(static: StaticData, state: State, action: RollBack) -> list[Event]:
    plain = to_plain(state)
    try:
        apply_changes(plain, action.changes)
    except MarchlandError:
        raise IllegalActionError("The game has moved on since this way back was noted.") from None
    earlier = _checked_state(static, plain)
    require(
        earlier.month == state.month - (not state.result), "Only the last month can be rolled back."
    )
    overwrite(state, earlier)
    name = static.calendar.name(state.month)
    return [
        Event(ROLLED_BACK, "", f"{name} is to be resolved again"),
        _log_entry(f"Rolled back {name}"),
    ]
