"""What touches what in a coverage: edges, arcs, faces, borders, gaps and the frame."""
