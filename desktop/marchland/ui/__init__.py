"""The Qt application: the main window, documents, the map canvas, and a folder for each screen."""
