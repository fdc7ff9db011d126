"""The main window and what all modes share: menus, commands, keys, the top bar and the workspace."""
