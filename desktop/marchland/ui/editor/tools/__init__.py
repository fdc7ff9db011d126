"""The editor's tools: their base classes, selection, and a folder for each group of the toolbox."""
