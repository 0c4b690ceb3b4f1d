"""Stands in for the characters that the output's encoding lacks, as cp1252 lacks those of a proof's tree."""

from __future__ import annotations

import codecs
import io
import unicodedata

_HANDLER = "judgecall.lookalikes"
_LOOKALIKES = {
    **dict.fromkeys("│├", "|"),
    **dict.fromkeys("─−–—‐‑", "-"),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("•·", "*"),
    **dict.fromkeys("®™", ""),
    **dict(zip("└×≤≥→∞½©꞉", ("`", "x", "<=", ">=", "->", "infinity", "1/2", "(c)", ":"), strict=True)),
    **dict(zip("æÆœ\ufffd", ("ae", "Ae", "oe", "?"), strict=True)),
}


def _lookalike(letter: str) -> str:
    if letter in _LOOKALIKES:
        return _LOOKALIKES[letter]
    bare = "".join(part for part in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(part))
    # An escape at least keeps two names apart, which a row of question marks does not.
    return bare if bare.isascii() else letter.encode("ascii", "backslashreplace").decode()


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_lookalike, error.object[error.start : error.end])), error.end


def use_on(*streams: object) -> None:
    codecs.register_error(_HANDLER, _stand_in)
    for stream in streams:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)
