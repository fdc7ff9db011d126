"""Makes a map from a recipe and the provinces of Natural Earth."""
