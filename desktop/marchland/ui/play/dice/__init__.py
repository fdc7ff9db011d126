"""Dice on screen: showing rolls, and entering the faces of real dice."""
