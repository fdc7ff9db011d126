"""The five pages of the turn sheet, each with its sections."""

from marchland.ui.play.great_war.turn_sheet.pages import (
    agents,
    arrivals,
    diplomacy,
    economy,
    forces,
    notes,
    research,
)
from marchland.ui.play.great_war.turn_sheet.section import SheetSection

PAGES: dict[str, tuple[type[SheetSection], ...]] = {
    "Notes": (notes.NewsSection, notes.GoalsSection),
    "Economic": (
        economy.BudgetSection,
        economy.BuildSection,
        research.ResearchSection,
        economy.MarketSection,
    ),
    "Military": (forces.ForcesSection, forces.LeadersSection),
    "Diplomatic": (
        diplomacy.PowersSection,
        diplomacy.MinorsSection,
        diplomacy.LettersSection,
        agents.AgentsSection,
    ),
    "Arrivals": (arrivals.ArrivalsSection,),
}
