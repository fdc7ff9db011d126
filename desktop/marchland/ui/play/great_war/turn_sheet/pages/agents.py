"""Spies, saboteurs, assassins, prisoners and counter-intelligence."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.diplomacy import spy_missions
from marchland.rulesets.great_war.state import Agent, Prisoner
from marchland.rulesets.great_war.text.order_text import STORIES
from marchland.rulesets.great_war.text.report_text import agent_mission_text, spy_lines
from marchland.ui.play.great_war.list_items import item, with_heading
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel
from marchland.ui.play.great_war.turn_sheet.section import SheetSection
from marchland.ui.widgets.factories import button, label


def spy_reports(model: OrderSheetModel) -> Iterator[QWidget]:
    return (item(*line) for line in spy_lines(model.static, model.view))


class AgentsSection(SheetSection):
    """The tab for espionage orders, with the nation's agents, prisoners and reports."""

    title = "Agents"
    departments = ("agents",)
    kinds = (
        *(o.SendSpy, o.Sabotage, o.Assassinate, o.CounterIntelligence),
        *(o.DirectSpy, o.Interrogate, o.TurnAgent),
    )
    controlled = (o.DirectSpy, o.Interrogate, o.TurnAgent)

    def details(self) -> Iterable[QWidget]:
        model = self.model
        points = spy_missions.protection(model.board, self.nation)
        yield label(
            f"Counter-intelligence takes {points} points off missions against you.",
            "muted",
            wrap=True,
        )
        yield from with_heading(
            "Prisoners", (self._prisoner(*it) for it in model.view.prisoners.items())
        )
        agents = (self._agent(*it) for it in model.own.agents.items())
        yield from with_heading("Your agents", agents, "You have none abroad.")
        yield from with_heading("Reports", spy_reports(model))

    def _agent(self, number: int, agent: Agent) -> QWidget:
        preset = {"focus": agent.focus, "dormant": agent.dormant, "recall": agent.kind != "spy"}
        given = self.model.find(o.DirectSpy, agent=number)
        direct = partial(self.services.open_form, o.DirectSpy, given, agent=number, **preset)
        title = f"Agent {number}: {agent.kind} in {self.static.the_nation(agent.target)}"
        return item(title, agent_mission_text(agent), button("Direct…", direct, "chip"))

    def _prisoner(self, case: int, prisoner: Prisoner) -> QWidget:
        given = self.model.find(o.TurnAgent, case=case)
        turn = partial(self.services.open_form, o.TurnAgent, given, case=case)
        title = f"Prisoner {case}: a spy of {self.static.the_nation(prisoner.sender)}"
        if prisoner.is_turned:
            return item(
                title, f"He is to {STORIES[prisoner.story]}.", actions={"A new story…": turn}
            )
        actions = {
            "Interrogate": partial(self.services.give, o.Interrogate(case)),
            "Turn him…": turn,
        }
        return item(title, "Unless he is turned, he is shot after this month.", actions=actions)
