"""The parts of the tables dialog: its working copy, page tree, forms and labels."""
