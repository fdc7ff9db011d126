"""What the words in the names of layers, shapes and classes say that they hold."""

import re
from functools import lru_cache
from typing import Literal

Topic = Literal[
    "regions", "land", "sea", "lakes", "impassable", "borders", "routes", "sites", "names", "background",
    "art",
]  # fmt: skip

# In the singular. Where a name has words of several topics, the first topic here counts.
_WORDS: dict[Topic, str] = {
    "art": "legend key decor decoration ornament shading shadow shade glow highlight relief texture noise"
    " compass coordinate scale scalebar logo credit grid graticule latitude longitude equator river road"
    " rail railway mountain forest terrain unit army fleet icon flag box button inset legende leyenda",
    "names": "name title label text caption lettering",
    "routes": "route link connection connector flightpath lane sealane crossing bridge ferry adjacency",
    "sites": "site city town capital supply port marker settlement",
    "background": "background bg backdrop frame canvas paper hintergrund fond fondo",
    "borders": "border boundary edge outline frontier grenze grenzen",
    "impassable": "impassable impassible impassablewater unplayable",
    "lakes": "lake",
    "sea": "sea ocean water meer mer océan océano",
    "regions": "region province country territory state county district department area zone",
    "land": "land landmass coast coastline continent island ground map",
}
# Words that may stand beside those without making a proper name.
_FILLERS = frozenset({
    "layer", "group", "rect", "path", "shape", "line", "dot", "point", "center", "centre", "copy", "all",
    "the", "of", "and", "main", "major", "big", "long", "short", "full", "brief", "location", "position",
})  # fmt: skip
_TOPICS = {word: topic for topic, words in _WORDS.items() for word in words.split()}
_SEA_NAME = re.compile(
    r"\b(sea|ocean|channel|bight|sound|straits?|gulf|bay|atlantic|pacific|mediterranean)$"
    r"|^(sea|gulf|bay|straits?|mer|mar|golfe|golfo|océan|océano)\b .",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def topic_of(name: str) -> Topic | None:
    """Return what a name like `sea-zones` says. A proper name like `Free State` says nothing."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    found = set()
    for word in words:
        forms = (word, word.removesuffix("s"), word.removesuffix("es"), word[:-3] + "y")
        forms = forms if word.endswith("s") else (word, word.removesuffix("xx"), word, word)
        if topic := next((_TOPICS[form] for form in forms if form in _TOPICS), None):
            found.add(topic)
        elif not set(forms) & _FILLERS:
            return None
    if words[-1:] in (["island"], ["islands"]):
        found -= {"sea", "lakes"}
    return next((topic for topic in _WORDS if topic in found), None)


def class_topics(fields: dict[str, str]) -> set[Topic | None]:
    return {topic_of(name) for name in fields.get("class", "").split()}


def is_sea_name(name: str) -> bool:
    return bool(_SEA_NAME.search(name))
