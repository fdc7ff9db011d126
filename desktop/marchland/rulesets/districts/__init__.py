"""Districts: nations take one district at a time, with post numbers for dice."""
