"""Imports the regions of pictures: painted boards, province pictures and Domination maps."""
