"""Other programs' map files. A reader for each kind gives a `Source`, and `building` makes that a map."""
