"""The World Press: its issues, their pages, and the reader over the map."""
