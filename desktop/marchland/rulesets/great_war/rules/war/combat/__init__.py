"""Battles on land, at sea and in the air, with their odds and losses."""
