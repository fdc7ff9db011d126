"""What a game implements: `Ruleset`, `Rules` and `Mail`, and the types that they return."""
