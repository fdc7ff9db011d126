"""What the bots work out before they decide: distances, odds, threats and unit roles."""
