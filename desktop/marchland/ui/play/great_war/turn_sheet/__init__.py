"""The turn sheet: its panel, its draft orders, the order form and the pages."""
