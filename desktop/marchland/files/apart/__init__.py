"""The files of playing apart: turns, the synced folder, and what this computer remembers."""

# In the user's folder. It exists once a game has been played apart.
RECORDS_FOLDER = "apart"
