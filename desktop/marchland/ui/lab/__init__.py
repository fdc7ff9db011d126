"""The balance lab in the editor."""
