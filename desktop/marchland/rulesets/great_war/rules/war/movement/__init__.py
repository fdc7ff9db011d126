"""Military orders turned into moves: units, leaders, paths, marches and voyages."""
