"""Tools that set points, zones, terrain, sites, links and label positions."""
