"""Checks that shapes form a coverage, and repairs those that nearly do."""
