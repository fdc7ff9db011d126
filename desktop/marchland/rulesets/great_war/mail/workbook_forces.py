"""What the workbook tells a player for his war: forces, fronts, railways, units and the map."""

from collections.abc import Collection, Iterable, Iterator

from marchland.engine.interface.turn_sheet_form import CellValue, MapPicture, ReportTable
from marchland.mapping.graph import steps_from
from marchland.problems import IllegalActionError
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.mail.workbook_vocabulary import Vocabulary
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.sight import unseen_zones
from marchland.rulesets.great_war.rules.war.combat.attack_forecast import (
    forecast_attacks,
    shown_percent,
)
from marchland.rulesets.great_war.rules.war.combat.firepower import has_outrun_supply
from marchland.rulesets.great_war.rules.war.movement.columns import ForceColumn
from marchland.rulesets.great_war.rules.war.movement.order_allocator import OrderAllocator
from marchland.rulesets.great_war.rules.war.unit_groups import (
    ARMY,
    GROUND,
    LINE,
    count_roles,
    men,
    of_roles,
)
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.tables.rows import UnitType
from marchland.rulesets.great_war.text.zone_text import force_lines, unseen_help_text, zone_summary
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft
from marchland.text import join_words, pluralise, slug

Rows = list[list[CellValue]]
_SPECIAL = ("reach", "breach", "bombs", "torpedoes", "escort")
_MOST_FRONTS = 3


class MilitaryReports:
    """Builds the read-only tables of the pages Military and Map. `draft` has no orders."""

    def __init__(self, board: Board, draft: SheetDraft, vocabulary: Vocabulary) -> None:
        self._board, self._static, self._vocabulary = board, board.static, vocabulary
        self._nation, self._allocator = draft.nation, draft.war.allocator
        self._places, self._names = vocabulary.zones.titles, vocabulary.nations.titles
        self._view, self._numbers = draft.view, vocabulary.zone_numbers
        self._commanded = (draft.nation, *board.controlled_minors(draft.nation))

    def _alphabetical(self, zone: str) -> str:
        return slug(self._places[zone], "")

    def _listed(self, zones: Iterable[str]) -> str:
        return ", ".join(self._places[it] for it in sorted(zones, key=self._alphabetical))

    def means(self) -> ReportTable:
        """Return what the month's moves have to share: plans, trains and transports."""
        static, board, nation = self._static, self._board, self._nation
        plans = self._allocator.plans_left
        use = "Use one with a move, or to defend." if plans else "Build them on the page Economic."
        rows: Rows = [["Military plans in hand", plans, use]]
        infantry = static.with_role("infantry")
        each = static.units[infantry].men if infantry else 0
        for whose in self._commanded:
            room = self._allocator.rail_left(whose)
            load = f", such as {static.count_text(infantry, room // each)}" if each else ""
            about = f"Thousands of men this month{load}. They go any distance over friendly rails."
            if not room:
                about = "No trains run this month."
            rows.append([f"Railways of {static.the_nation(whose)}", room, about])
        for zone in board.nations[nation].forces:
            if ships := board.with_roles(nation, zone, "transport"):
                room = sum(static.type_of(it).size * n for it, n in ships.items())
                shores = [it for it in static.shores.get(zone, (zone,)) if board.units(nation, it)]
                load = (
                    f", from {self._listed(shores)}" if shores else ", once troops are on its coast"
                )
                rows.append([f"Transports in {static.the_zone(zone)}", room, f"Units{load}."])
        return ReportTable("Plans, trains and transports", (), rows)

    def forces(self) -> ReportTable:
        header = ("Zone", "Number", "Forces of", "State", "Men, 1000s", "Units and leaders")
        return ReportTable("Your forces", header, [*self._forces()])

    def _state(self, whose: str, zone: str) -> str:
        stack = self._board.nations[whose].forces[zone]
        if stack.cut_off:
            return "Cut off"
        if has_outrun_supply(self._board, whose, zone):
            return f"Attacks at {self._board.tables.land.overreach}% until dug in"
        return f"Dug in {stack.dug}%" * bool(stack.dug)

    def _forces(self) -> Iterator[list[CellValue]]:
        static = self._static
        for whose in self._commanded:
            nation = self._board.nations[whose]
            found = [
                (zone, self._state(whose, zone), it.units) for zone, it in nation.forces.items()
            ]
            found += [(zone, "In reserve", units) for zone, units in nation.reserves.items()]
            for zone, state, units in sorted(found, key=lambda it: self._alphabetical(it[0])):
                force = self._vocabulary.force(units)
                led = [name for name, it in nation.leaders.items() if it.zone == zone]
                force += f"; {join_words(led)}" * (bool(led) and state != "In reserve")
                load = men(static, of_roles(static, units, *ARMY)) or ""
                place = self._places[zone], self._numbers[zone]
                yield [*place, self._names[whose], state, load, force]

    def leaders(self) -> ReportTable:
        rows: Rows = [
            [
                name,
                it.branch.title(),
                it.rank,
                f"Prisoner of {self._static.the_nation(it.captor)}"
                if it.captor
                else self._places.get(it.zone, ""),
            ]
            for whose in self._commanded
            for name, it in self._board.nations[whose].leaders.items()
        ]
        return ReportTable("Your leaders", ("Leader", "Branch", "Rank", "Place"), rows)

    def attacks(self) -> ReportTable:
        """Return the odds against each enemy zone next door, and against those of likely enemies."""
        board, view, nation = self._board, self._view, self._nation
        called = [it.enemy for it in view.nations[nation].calls]
        wanted = {
            board.holder(zone)
            for goal in self._static.goals[nation].values()
            for need in goal.needs
            for zone in need.zones
        }
        rows = [*self._attacks(self._allocator, board.enemies[nation], "")]
        for other in board.bordering(nation):
            if other in (*called, *wanted) or board.has_casus_belli(nation, other):
                draft = SheetDraft(self._static, view, nation, [o.DeclareWar(other)])
                if not draft.refused:
                    rows += self._attacks(draft.war.allocator, [other], ", if you declare war")
        header = (
            "Enemy zone",
            "Units there",
            "Chance, %",
            "Units you lose",
            "Units they lose",
            "Ammo",
            "With all troops in",
        )
        return ReportTable("Attacks", header, rows, "None of your troops stands beside enemy land.")

    def _attacks(
        self, allocator: OrderAllocator, enemies: Collection[str], proviso: str
    ) -> Iterator[list[CellValue]]:
        """Yield a row for each side from which a zone can be attacked, and one for all at once."""
        board, static = allocator.board, self._static
        moves: dict[str, list[o.Move]] = {}
        for whose in self._commanded:
            for zone in board.nations[whose].forces:
                units = counts_by_type(of_roles(static, allocator.free(whose, zone), *GROUND))
                for it in static.overland.get(zone, ()) if units else ():
                    if board.holder(it) in enemies:
                        moves.setdefault(it, []).append(o.Move(zone, it, units, nation=whose))
        for target in sorted(moves, key=self._alphabetical):
            groups: list[list[ForceColumn]] = []
            for move in moves[target]:
                try:
                    groups.append([allocator.column(move)])
                except IllegalActionError as why:
                    yield [self._places[target], *[""] * 5, f"{self._places[move.origin]}. {why}"]
            groups += [[it for (it,) in groups]] * (len(groups) > 1)
            unseen = unseen_help_text(board, target, self._nation)
            for group in groups:
                origins = self._listed({it.origin for it in group}) + proviso
                forecast = forecast_attacks(board, group, ())[target]
                yield [
                    self._places[target],
                    forecast.sides.defender.units,
                    shown_percent(forecast.odds.chance),
                    round(forecast.odds.attacker_losses, 1),
                    round(forecast.odds.defender_losses, 1),
                    round(forecast.ammo),
                    f"{origins}. {unseen}" if unseen else origins,
                ]

    def foreign_forces(self) -> ReportTable:
        """Return what is seen of others: first the zones with enemies, and land before sea."""
        board, own = self._board, self._names[self._nation]

        def urgency(zone: str) -> tuple[bool, bool, str]:
            is_calm = board.enemies[self._nation].keys().isdisjoint(board.stacks[zone])
            return is_calm, zone in self._static.waters, self._alphabetical(zone)

        rows: Rows = []
        for zone in sorted(board.stacks, key=urgency):
            lines = force_lines(board, zone, self._nation)
            others = [it for it in lines if not it.startswith((f"{own}:", "Reserves of"))]
            if others:
                rows.append([self._places[zone], self._numbers[zone], "\n".join(others)])
        return ReportTable("Other forces that you know of", ("Zone", "Number", "Force"), rows)

    def units(self) -> ReportTable:
        rows: Rows = [
            [
                self._static.unit_name(id_),
                it.attack,
                it.defence,
                "Any" if it.role == "merchant" else it.speed,
                "" if it.is_ship else it.men,
                self._about(id_, it),
            ]
            for id_, it in self._static.units.items()
            if not it.is_works
        ]
        header = (
            "Unit",
            "Attack or guns",
            "Defence or hull",
            "Steps a month",
            "Men, 1000s",
            "Also",
        )
        return ReportTable("Strengths and speeds", header, rows)

    def _about(self, id_: str, kind: UnitType) -> str:
        facts = [f"{it} {getattr(kind, it):g}" for it in _SPECIAL if getattr(kind, it)]
        facts += [f"carries {pluralise(kind.size, 'unit')}"] * (kind.role == "transport")
        facts += ["takes ground"] * (kind.role in LINE)
        facts += [f"{kind.ammo:g} ammo a battle"] * bool(kind.ammo)
        facts += [f"needs {kind.fuel}"] * (kind.fuel != "none")
        level = self._board.level_of(self._nation, id_)
        facts += [f"you build level {level}"] * bool(level)
        return ", ".join(facts).capitalize()

    def railways(self) -> ReportTable:
        """Return the networks of friendly railways that touch the nation's land or forces."""
        board, nation, rows = self._board, self._nation, Rows()
        open_ = {
            zone: [it for it in near if board.is_friendly(it, nation)]
            for zone, near in self._static.rails.items()
            if board.is_friendly(zone, nation)
        }
        own, seen = board.nations[nation], set[str]()
        for zone in (own.seat, *own.forces, *board.lands[nation]):
            if open_.get(zone) and zone not in seen:
                seen.update(network := steps_from(open_, [zone]))
                rows.append([f"From {self._places[zone]}", self._listed(network.keys() - {zone})])
        return ReportTable("Where your trains run", (), rows, "You have no railway.")

    def zones(self) -> ReportTable:
        static, places, rows = self._static, self._places, Rows()
        unseen = unseen_zones(self._board)
        for zone in sorted(places, key=self._alphabetical):
            about = f"{zone_summary(self._board, zone)}. " + "Out of sight. " * (zone in unseen)
            about += f"Beside {self._listed(static.neighbours[zone]) or 'nothing'}."
            if rails := static.rails.get(zone):
                about += f" Rail to {self._listed(rails)}."
            steps = static.land[zone].terrain.steps if zone in static.land else 1
            room = static.land[zone].terrain.frontage if zone in static.land else ""
            rows.append([places[zone], self._numbers[zone], steps, room, about])
        header = (
            "Zone",
            "Number",
            "Steps to enter",
            "Units that fight on a border",
            "Holder, ground, weather, neighbours and rail",
        )
        return ReportTable("All zones", header, rows)

    def maps(self) -> Iterator[MapPicture]:
        """Yield close-ups of the homeland and of the largest fronts, then wider views."""
        static, board, nation = self._static, self._board, self._nation
        home = steps_from(
            {
                it: [z for z in static.overland[it] if board.holder(z) == nation]
                for it in static.land
            },
            [board.nations[nation].seat],
        )
        shown = self._around(home.keys() & static.homelands[nation].keys() or home)
        yield MapPicture("Your homeland", self._numbers, shown)
        posts = {
            zone: count_roles(static, stack.units, *GROUND)
            for whose in self._commanded
            for zone, stack in board.nations[whose].forces.items()
            if any(board.is_hostile(it, whose) for it in static.overland.get(zone, ()))
        }
        for _ in range(_MOST_FRONTS):
            if not posts:
                break
            middle = max(sorted(posts), key=posts.__getitem__)
            near = self._around(self._around([middle]))
            yield MapPicture(f"The front at {self._places[middle]}", self._numbers, near)
            posts = {zone: n for zone, n in posts.items() if zone not in near}
        continent = static.land[board.nations[nation].seat].continent
        lands = [zone for zone, it in static.land.items() if it.continent == continent]
        if continent and 2 * len(lands) < len(static.places):
            yield MapPicture("Your continent", self._numbers, lands)
        yield MapPicture("The whole map", self._numbers)

    def _around(self, zones: Iterable[str]) -> list[str]:
        overland = self._static.overland
        return sorted({it for zone in zones for it in (zone, *overland[zone])})
