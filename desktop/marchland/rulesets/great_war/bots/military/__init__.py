"""The bots' army and navy departments, and the strong bot's search for land orders."""
