"""Places one region's label: its counters, badges, name, points and sites."""
