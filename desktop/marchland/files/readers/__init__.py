"""Reads Marchland's own maps, scenarios and games from parsed YAML, with every problem in them."""
