"""The detail layers of relief, rivers and terrain symbols, and the real geography behind them."""
