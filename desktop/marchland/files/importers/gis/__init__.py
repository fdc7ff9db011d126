"""Imports the files of geographic programs: GeoJSON, TopoJSON, KML, shapefiles and GeoPackages."""
