"""Offers, treaties, declarations of war, peace, minor nations, messages and espionage."""
