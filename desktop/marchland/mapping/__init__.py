"""Maps as immutable values, the edits that make new ones, and their checks."""
