"""Play mode: the parts that every ruleset shares, and a folder of screens for each."""
