"""Text for players: orders, reports, zones, battles and the World Press."""
