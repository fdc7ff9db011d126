"""Turns the bytes of a user's file into text. Every reader of a text format comes here."""

import logging

from bs4.dammit import EncodingDetector, UnicodeDammit

from marchland.problems import Problem, ProblemsError

# It would print a warning of its own beside our refusal.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def decode_text(data: bytes, subject: str = "This") -> str:
    """Return the text with Unix line ends, or raise `ProblemsError` about `subject`.

    The encoding is that of the byte order mark, or else the first that fits of UTF-8, the one
    that an XML file declares, and Windows-1252.
    """
    declared = EncodingDetector.find_declared_encoding(data) or "utf-8"
    decoded = UnicodeDammit(data, user_encodings=["utf-8", declared, "windows-1252"])
    text = decoded.unicode_markup or ""
    if "\0" in text[:1000]:
        cause = "is not a text file, or is damaged, or is UTF-16 without a byte order mark"
    elif text and decoded.contains_replacement_characters:
        cause = "is not a text file, or is in an encoding that Marchland does not read"
    else:
        # Old DOS tools end a file with Ctrl+Z.
        return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    raise ProblemsError([Problem(f"{subject} {cause}. If it is text, save it as UTF-8.")])
