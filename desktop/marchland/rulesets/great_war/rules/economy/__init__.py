"""Production, trade, upkeep, the bank and the market, building and research."""
