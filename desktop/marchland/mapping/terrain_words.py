"""Which kind of terrain a word means, for drawing it. Rules compare the words themselves."""

import re
from functools import lru_cache
from typing import Literal

TerrainKind = Literal["mountains", "hills", "forest", "jungle", "marsh", "desert", "tundra"]

# In the singular.
_WORDS: dict[TerrainKind, str] = {
    "mountains": "mountain mountainous alp alpine peak range ridge sierra massif crag volcano",
    "hills": "hill hilly highland upland foothill down moor moorland badland",
    "forest": "forest forested wood wooded woodland tree taiga grove",
    "jungle": "jungle rainforest",
    "marsh": "marsh marshy marshland swamp swampy swampland bog fen mire wetland morass",
    "desert": "desert dune sand sandy arid waste wasteland",
    "tundra": "tundra snow ice arctic glacier",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}


@lru_cache(maxsize=256)
def terrain_kind(terrain: str) -> TerrainKind | None:
    """Return the kind that a terrain names. Of several words the last known one counts."""
    for word in reversed(re.findall(r"[^\W\d_]+", terrain.casefold())):
        for singular in (word, word.removesuffix("s"), word.removesuffix("es")):
            if singular in _KINDS:
                return _KINDS[singular]
    return None
