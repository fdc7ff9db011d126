"""YAML itself: parsing with line numbers, conversion to typed models, and writing."""
