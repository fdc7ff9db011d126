"""Treaties, wars, minor nations, agents, morale, events, goals and surrender."""
