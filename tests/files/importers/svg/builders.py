"""Small SVG drawings for the tests of their reader."""

from marchland.files.importers.svg.reader import read_svg


def read(body, head="", page="0 0 100 100", roles=None):
    text = f'{head}<svg xmlns="http://www.w3.org/2000/svg" viewBox="{page}">{body}</svg>'
    return read_svg(text.encode(), "Drawing", roles)


def square(x, y=0, attributes="", side=10):
    return f'<path {attributes} d="M{x} {y}h{side}v{side}h-{side}z"/>'


def names(source):
    return [feature.fields.get("name") for feature in source.features]


def grid(attributes, columns=2, x=0, y=0, side=20):
    """Return squares that touch, in rows, one for each text of attributes."""
    return "".join(
        square(x + side * (n % columns), y + side * (n // columns), each, side)
        for n, each in enumerate(attributes)
    )


def ids(words):
    return [f'id="{word}"' for word in words.split()]


def roles_of(source):
    return {layer.name: layer.role for layer in source.layers}
