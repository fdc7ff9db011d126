"""Playing apart: seats, sending the turn, and checking one that is received. It reads no file."""
