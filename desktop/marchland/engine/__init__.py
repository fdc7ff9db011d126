"""What all games share: scenarios, the ruleset interface, dice, and a game with its history.

Nothing here touches a screen, a file or a clock.
"""
