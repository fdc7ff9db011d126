"""Tools that give players their land and units."""
