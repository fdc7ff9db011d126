"""Leaders, weather, movement, supply, and battles on land, at sea and in the air."""
