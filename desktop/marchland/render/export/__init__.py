"""Exports a map, with its legend, as PNG, SVG or PDF."""
