"""The tables that a scenario may change, and their standard contents."""
