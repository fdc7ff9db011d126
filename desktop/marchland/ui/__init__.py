"""The window: a start screen, and Edit and Play over one canvas."""
