"""Reading and writing maps, scenarios and games. `storage` is the way in."""
