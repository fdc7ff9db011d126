"""The manual, read from the shipped Markdown pages."""
