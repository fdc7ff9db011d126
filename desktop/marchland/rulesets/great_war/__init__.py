"""Dawn of the Great War 1914: economy, diplomacy, espionage, research and war, a month a turn."""
