"""Forms built from declared settings: their fields, the option form and the tables dialog."""
