"""House rules in play: teams, terrain, sites, zone bonuses, victories and events, for any game."""
