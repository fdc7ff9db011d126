"""How every game is shown: side panel, history, standings, result, top bar and animation."""
