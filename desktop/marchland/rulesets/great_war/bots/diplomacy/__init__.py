"""The bots' diplomacy and agents departments: treaties, wars, minors, exile and espionage."""
