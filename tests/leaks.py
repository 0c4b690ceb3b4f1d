"""Finds what a player should never be shown: internal names, ids and raw terms."""

import re

_SYMBOL = r"\{(?:[0-9]+|[WUBRGCSXYZTQEPDLA½∞]|TK|CHAOS|H[WUBRG]|[WUBRGC2]/[WUBRG]|[WUBRGC](?:/[WUBRG])?/P)\}"
_LEAK = re.compile(
    r"""
      \bNone\b(?![ ]of\b) | \bTrue\b(?![- ][A-Z]) | \bFalse\b(?![- ][A-Z])
    | \w*\((?:e?s)\)
    | \w*[A-Za-z0-9]_[A-Za-z0-9]\w*
    | \b(?:target|outcome|noted|choice|amount|pick|label|number)\#?[0-9]+\b
    | \bcandidate\b | \bthat[ ](?:each|decider|dealer|to)\b(?![ ]\w) | \bactor\b | \bself\b | \bUNNAMED\b | \bSUBJECT\b
    | (?<![\w&])\#[0-9]+ | (?<!\w)[@§]\w+ | \$\w+
    | [{}] | <\^?\w+(?:[ ]\w+\??)*> | \w\* | \x00
    | \(['"]\w+['"], | \([a-z ]+:[ ]
    | cannot[ ]be[ ]put[ ]into[ ]words
    """,
    re.VERBOSE,
)


def leaks(text: str) -> list[str]:
    """Each piece of a text that is not the game's English. Mana symbols are fine."""
    return _LEAK.findall(re.sub(_SYMBOL, "M", text))
