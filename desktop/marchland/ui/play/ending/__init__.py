"""The end screen: the finishing order, a time-lapse and the highlights."""
