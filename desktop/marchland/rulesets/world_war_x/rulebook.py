"""The rules page, with a scenario's own numbers."""

from marchland.engine.house_rules.teams import Teams
from marchland.engine.interface.options import with_defaults
from marchland.engine.interface.rulebook import Chapter, Rule, reading, supplied, written
from marchland.engine.interface.settings import rule_about
from marchland.engine.scenario import Scenario
from marchland.rulesets.world_war_x.options import OPTIONS
from marchland.rulesets.world_war_x.tables import Tables, dollars, summary_of
from marchland.text import pluralise


class _Book:
    def __init__(self, scenario: Scenario) -> None:
        self.tables: Tables = scenario.tables
        self.house_rules = scenario.house_rules
        self.has_teams = bool(Teams(scenario))
        self.options = with_defaults(OPTIONS, scenario.options)

    def figure(self, text: str, *fields: str) -> Rule:
        return rule_about(self.tables, text, *fields)

    def option(self, key: str, text: str) -> Rule:
        return supplied(text, bool(self.options[key]))

    def used(self, is_used: object, text: str) -> list[Rule]:
        """Return the fine print of a house rule, if the scenario has that rule."""
        return [supplied(text)] if is_used else []

    def fine_print(self) -> Chapter:
        rules, tables, events = self.house_rules, self.tables, self.house_rules.events
        defences = [it.defence for it in rules.terrain.values()]
        defences += [it.defence for it in rules.sites.values()]
        pays = rules.zone_bonuses or any(it.pays for it in rules.sites.values())
        has_neutrals = rules.neutral_forces or any(it.neutral_forces for it in events)
        return Chapter("House rules in this game", (
            *self.used(pays or rules.victory or events,
                       "You hold your camps as well as your conquered squares."),
            *self.used(pays, "Zones and sites pay at the start of your turn. One nation must hold "
                       "all of a zone."),
            *self.used(any(it.steps > 1 for it in rules.terrain.values()),
                       "The steps into each square of a move must add up to the roll. No square "
                       f"takes more than {tables.move_die}."),
            *self.used(has_neutrals or any(defences),
                       "A defender’s extra troops count once, before the armies are compared, and "
                       f"are {tables.largest_bonus:,} at most."),
            *self.used(has_neutrals, "Neutral forces muster like a nation, with their troops as "
                       "extra, and are as strong in each new war. They pay and earn as a nation "
                       "does, and a truce covers them. Their square is conquered when it is won, "
                       "and a nuke wipes them out."),
            *self.used(any(it.neutral_forces for it in events), "Neutral forces that appear on a "
                       "claimed square take it, and destroy what is on it."),
            *self.used(any(it.regions for it in events), "A square that is handed over is "
                       "conquered. It keeps its base and mine, and loses its troops."),
            *self.used(any(it.forces for it in events), "Troops that an event brings defend their "
                       "square until it is lost. What is sent to an empty square makes it your "
                       "camp, and what is sent to a rival’s or a neutral one never arrives."),
            *self.used(any(it.money < 0 for it in events), "An event takes no more than you have."),
        ))  # fmt: skip

    def winning(self) -> Chapter:
        limit = self.options["round_limit"]
        return Chapter("How to win", (
            written("Be the last nation standing, or hold the most conquered squares when all "
                    "agree to stop."),
            self.option("round_limit", f"The game stops after round {limit}." if limit
                        else "The game stops after an agreed number of rounds."),
            reading("A tie goes to the most camps, then to the most cash. Allies score apart."),
            *self.used(self.has_teams, "A team’s squares and camps are added up, and the whole "
                       "team wins, with those who are out."),
            self.option("allies_share_win", "The allies of a winner win with it."),
            reading("A nation with no land at the end of its own turn is out, and one that resigns "
                    "leaves its squares empty. The game also stops when only allies are left."),
        ))  # fmt: skip

    def nations(self) -> Chapter:
        tables = self.tables
        is_rolled = self.options["turn_order"] == "rolled"
        return Chapter("Nations", (
            self.figure(f"Each nation begins with {dollars(tables.starting_cash)} and one conquered "
                        "square, which it picks on the coast.", "starting_cash"),
            reading(f"The order of play {'is rolled' if is_rolled else 'is that of the seats'}. "
                    "Squares are picked in that order, and extra ones last. Land that the scenario "
                    "gives a nation counts as picked. The pawn starts on the first square."),
            reading("The coast is where the largest stretch of land meets water or the map’s edge."),
            self.figure("Each nation has the power in this table.", "nations"),
            reading("A nation that needs an ally plays only if that one does. It shares the ally’s "
                    "purse, but not its power."),
            written("You may invent nations, with whatever effect you like."),
            reading("An effect that Marchland cannot apply is entered with the Referee button, "
                    "and shows in the history."),
        ), ("Nation", "Power"),
            [(nation.title, summary_of(nation, tables)) for nation in tables.nations],
        )  # fmt: skip

    def turn(self) -> Chapter:
        sides, truce = self.tables.move_die, self.options["truce_rounds"]
        return Chapter("A turn", (
            self.figure(f"Roll a die{f' of {sides} sides' * (sides != 6)} and move your pawn that "
                        "far, never across a corner.", "move_die"),
            reading("A move uses the whole roll, may bend, and visits no square twice. Pawns block "
                    "nobody. With no move to make, the pawn stays."),
            written("You may pass through your own and your allies’ squares, but not a rival’s."),
            reading("You may pass through empty squares too. Only the last square is claimed."),
            written("Land on an empty square and it is your camp, shown pale with small initials. "
                    "Conquered squares have capitals. Land on a rival’s square and it is war."),
            reading("Landing on an ally’s square does nothing."
                    if self.options["settle_camps"]
                    else "Landing on your own or an ally’s square does nothing."),
            self.option("settle_camps", "Landing on your own camp makes it conquered."),
            self.option("stop_to_attack", "A move may end early on a rival’s square."),
            self.option("straight_moves", "A move must keep to a straight line."),
            self.option("truce_rounds", "There are no wars, terrorists or nukes "
                        + (f"before round {truce + 1}." if truce else "in the opening rounds.")),
            written("After moving you may buy one item or use one. That ends your turn."),
        ))  # fmt: skip

    def war(self) -> Chapter:
        tables = self.tables
        return Chapter("War", (
            self.figure(f"The attacker and then the owner roll "
                        f"{pluralise(tables.muster_dice, 'die', 'dice')}"
                        f", and muster {tables.troops_per_pip:,} troops for each pip. While the "
                        "armies are equal, both roll again and add.", "muster_dice", "troops_per_pip"),
            reading("A nation’s extra troops count once, in attack or defence, before the armies "
                    "are compared. A mine goes off after that."),
            self.option("even_nations", "The nations are evened out: extra troops count only in "
                        "attack, and each nation adds its handicap to them."),
            self.figure("Starting with the attacker, they take turns to roll one die. Each pip "
                        f"destroys {tables.losses_per_pip:,} troops. Whoever has none left loses.",
                        "losses_per_pip"),
            written("The winner has the square. A conquered square stays conquered and a captured "
                    "camp stays a camp, but a camp that its owner holds becomes conquered."),
            self.figure(f"The loser pays the winner $1 for every {tables.troops_per_dollar:,} "
                        "surviving troops, going into debt if need be.", "troops_per_dollar"),
            reading("A beaten attacker loses only money, and its pawn stays where it landed."),
        ))  # fmt: skip

    def store(self) -> Chapter:
        tables = self.tables
        return Chapter("The store", (
            self.figure("You need the whole price in this table; nothing is sold on credit.",
                        "terrorist_price", "base_price", "ammunition_price", "mine_price"),
            self.figure(f"A terrorist trains for {pluralise(tables.training_turns, 'turn')}, and "
                        "then turns any conquered square into a camp.", "training_turns"),
            reading("The turn of the purchase does not count. A terrorist is used once, and the "
                    "square keeps its owner."),
            written("A nuclear base goes on a conquered square, comes without nukes, and passes to "
                    "whoever takes that square while it is conquered."),
            reading("You build only on your own squares, one base on each. On a camp a base lies "
                    "idle, and is destroyed if the camp is taken."),
            written("A nuke needs a base. It wipes out any square, and turns the conquered squares "
                    "beside it into camps."),
            reading("The base must be your own. The square becomes empty and loses its base and "
                    "mine. The blast spares nobody, not even you."),
            self.figure("A mine goes on any camp or conquered square. An attacker there loses "
                        f"{tables.mine_losses:,} troops after mustering.", "mine_losses"),
            reading("A square takes one mine. Unless a house rule says otherwise, all can see it, "
                    "and it stays when it goes off and when the square changes hands."),
            self.option("hidden_mines", "Only its buyer’s side sees a mine until it goes off. Two "
                        "hidden on one square act as one."),
            self.option("single_use_mines", "A mine is gone once it has gone off."),
        ), ("Item", "Price"), [
            ("Terrorist", dollars(tables.terrorist_price)),
            ("Mine", dollars(tables.mine_price)),
            ("Nuke", dollars(tables.ammunition_price)),
            ("Nuclear base", dollars(tables.base_price)),
        ])  # fmt: skip


_ALLIANCES = (
    written("Nations may ally at any time. Allies share one purse and cannot go to war with "
            "each other."),
    reading("Whoever is to act may propose an alliance of any two nations. Both, and all their "
            "allies, must agree. It lasts for the rest of the game."),
)  # fmt: skip


def _alliances(first: int) -> Chapter:
    when = f"From round {first}, an" if first > 1 else "An"
    text = (
        f"{when} offer is answered by each nation at the start of its own turn. Only one offer is "
        "open at a time, and it lapses when a nation is out."
    )
    return Chapter("Alliances", (*_ALLIANCES, supplied(text, bool(first))))


def rulebook(scenario: Scenario) -> list[Chapter]:
    book = _Book(scenario)
    chapters = [book.winning(), book.nations(), book.turn(), book.war(), book.store()]
    chapters.append(_alliances(book.options["offers_wait_from"]))
    return [chapter for chapter in (book.fine_print(), *chapters) if chapter.rules]
