"""Makes the scenarios of 1914 from the atlas and the tables in `data`."""
