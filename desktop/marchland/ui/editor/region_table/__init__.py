"""The table of regions under the map."""
