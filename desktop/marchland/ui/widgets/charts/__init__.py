"""Small painted charts that follow the theme."""
