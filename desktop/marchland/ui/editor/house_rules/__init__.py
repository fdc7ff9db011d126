"""The House rules tab: each rule as a sentence with blanks, and the tool that fills them from the map."""
