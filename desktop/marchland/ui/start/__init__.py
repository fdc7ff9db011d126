"""The start screen with its thumbnails, and the dialogs that make or import a new map."""
