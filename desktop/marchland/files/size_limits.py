"""How large a file may be. Anything beyond is refused before it can cost time or memory."""

MAX_BYTES = 64 * 1024 * 1024
# A BMP is not compressed: at 8,192 × 4,096 pixels it has 96 MB.
MAX_PICTURE_BYTES = 4 * MAX_BYTES
MAX_REGIONS = 20_000
# Of an imported file, whose cells may yet be merged.
MAX_FEATURES = 200_000
MAX_VERTICES = 5_000_000
MAX_DECORATIONS = 5_000
MAX_DECORATION_POINTS = 100_000
MAX_DEPTH = 64
MAX_NODES = 1_500_000

# Within the limits, a long history or a detailed outline can still be too much for a small machine.
NO_MEMORY = "There is not enough memory to read it."
