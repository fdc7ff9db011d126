"""The rules: queries over a state, what each nation may see, and the resolution of a month."""
