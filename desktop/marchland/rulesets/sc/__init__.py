"""The SC game: stacks of units, one-die duels, income, and headquarters to capture."""
