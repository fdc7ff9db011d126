"""Packets: making one for a player, and reading one back."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from marchland.engine.game import Game
from marchland.engine.interface.mail import Mail, Packet
from marchland.engine.interface.rules import Rules
from marchland.files.mail.seat_codes import seat_code
from marchland.files.migrations import SETTING_VERSION
from marchland.files.readers.scenario import migration_due
from marchland.files.yaml.convert import UNREADABLE, Converter
from marchland.files.yaml.nodes import MappingNode, Node, ScalarNode, field_name
from marchland.mapping.checks import unknown_id
from marchland.problems import MarchlandError, Problem, errors_in
from marchland.rulesets import rulesets

_OWN_KEYS = ("game", "player", "view", "news")


def mail_of(rules: Rules[Any, Any]) -> Mail:
    ruleset = rulesets()[rules.scenario.ruleset]
    if not ruleset.mail:
        raise MarchlandError(f"{ruleset.name} is not played by mail.")
    return ruleset.mail(rules)


def rules_of(packet: Packet) -> Rules[Any, Any]:
    return rulesets()[packet.setting.ruleset].rules(packet.setting)


def packet_for(game: Game, player: str) -> Packet:
    mail, setting = mail_of(game.rules), game.ruleset.public_scenario(game.scenario, player)
    return Packet(
        game=str(seat_code(game, player)),
        player=player,
        view=game.view(player),
        news=tuple(mail.news(game.history, player)),
        setting=replace(setting, players=tuple(replace(it, bot="") for it in setting.players)),
    )


def read_packet(reader: Converter, read_scenario: Callable[[Node], Any], node: Node) -> Any:
    """Read a packet. The setting's keys stand beside its own, and are read as a scenario's."""
    if (body := reader.body(node, "packet")) is UNREADABLE:
        return UNREADABLE
    # The packet's own version is no longer in the body, so the setting's can take its name.
    public = body.without(*_OWN_KEYS)
    public.pairs = [
        (replace(key, text="version") if field_name(key.text) == SETTING_VERSION else key, value)
        for key, value in public.pairs
    ]
    if (setting := read_scenario(public)) is UNREADABLE or errors_in(reader.problems):
        return UNREADABLE
    ruleset = rulesets()[setting.ruleset]
    if not (mail := ruleset.mail):
        return reader.error(body.get("ruleset"), f"{ruleset.name} is not played by mail.")
    reader.report(ruleset.broken_start(setting), body)

    def read_view(view: Node) -> Any:
        if migration := migration_due(reader, body, ruleset):
            view = reader.migrated(view, migration.state)
        return view if view is UNREADABLE else reader.read(view, mail.view_type, "view")

    own = [pair for pair in body.pairs if field_name(pair[0].text) in _OWN_KEYS]
    own.append((ScalarNode(body.line, "setting", True), body))
    readers = {"view": read_view, "setting": lambda _: setting}
    packet = reader.read(MappingNode(body.line, own), Packet, "packet", readers)
    if errors_in(reader.problems):
        return UNREADABLE
    rules = rules_of(packet)
    reader.report(_unknown_names(packet), body)
    if reason := rules.why_impossible(packet.view) or mail(rules).why_unusable(packet):
        reader.error(body.get("view"), f"This packet is damaged. {reason}")
    return packet


def _unknown_names(packet: Packet) -> Iterator[Problem]:
    players, regions = packet.setting.by_id, packet.setting.map.by_id
    yield from unknown_id(
        packet.player, {it.id: it for it in packet.setting.seats}, "player", ("player",)
    )
    for number, bulletin in enumerate(packet.news):
        events, path = bulletin.events, ("news", number)
        for player in {*bulletin.owners.values(), *(it.player for it in events)} - {""}:
            yield from unknown_id(player, players, "player", path)
        for region in {*bulletin.owners, *(region for it in events for region in it.regions)}:
            yield from unknown_id(region, regions, "region", path)
