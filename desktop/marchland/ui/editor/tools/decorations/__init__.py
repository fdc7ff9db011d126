"""The Decorate tool: drawing and editing rivers, roads, terrain strokes, text and ornaments."""
