"""The steps of a bot's turn. Each adds its moves or attacks to the plan."""
