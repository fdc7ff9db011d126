"""The five pages of the turn sheet, each with its sections."""

from marchland.ui.play.great_war.pages import (
    agents,
    arrivals,
    diplomacy,
    economy,
    forces,
    notes,
    research,
)
from marchland.ui.play.great_war.section import Section

PAGES: dict[str, tuple[type[Section], ...]] = {
    "Notes": (notes.News, notes.Goals),
    "Economic": (economy.Budget, economy.Building, research.Laboratories, economy.Market),
    "Military": (forces.Forces, forces.Leaders),
    "Diplomatic": (diplomacy.Powers, diplomacy.Minors, diplomacy.Letters, agents.Agents),
    "Arrivals": (arrivals.Arrivals,),
}
