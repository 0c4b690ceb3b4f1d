"""The mistakes in a user's items that show only once the rules are loaded."""

from __future__ import annotations

from collections.abc import Sequence

from ..inference.language.files import Item, suggest
from ..notation.meanings import Meanings, handled_by
from ..notation.unhandled import Missing, Screen
from ..notation.words import Notation
from .collecting import Collector
from .whole import Lowered


def check_understood(lowered: Lowered, notation: Notation, meanings: Meanings, screen: Screen) -> None:
    found = Collector()
    for item, ability in lowered.written:
        missing: Missing = []
        screen.ability(ability, missing)
        for _, word in dict.fromkeys(missing):
            advice = "Leave it out, or give it a meaning with a 'keyword' item or a rule that 'handles' it."
            found.errors.append(item.error(f"No rule gives '{word}' a meaning. {advice}", word))
    for item in (item for item in lowered.own if item.kind == "rule" and "handles" in item.data):
        known = [word for words in notation.words.values() for word in words]
        is_new = (item.file, item.line) in lowered.keywords and "replaces" not in item.data
        for word in handled_by(item):
            if word not in known:
                hint = (
                    suggest(word, notation.keywords)
                    or suggest(word, known)
                    or f" For a new keyword, add '- keyword: {word}'."
                )
                found.errors.append(item.error(f"'{word}' is no word that cards use.{hint}", "handles"))
            elif is_new and (ids := _packaged_rules(word, lowered, meanings)):
                advice = f"To give it another, add 'replaces: {ids[0]}'."
                others = f" These speak of it too: {', '.join(ids[1:6])}." * (len(ids) > 1)
                found.errors.append(item.error(f"The packaged rules give {word} a meaning. {advice}{others}"))
    found.finish()


def _packaged_rules(word: str, lowered: Lowered, meanings: Meanings) -> Sequence[str]:
    """The ids of those that give a keyword its meaning, the likeliest first."""
    own = set(map(id, lowered.own))
    handling = [item for item in lowered.items if "handles" in item.data and word in handled_by(item)]
    rules: list[Item] = [*handling, *(() if word in lowered.withdrawn else meanings.givers("ability", word))]
    ids = dict.fromkeys(str(rule.data["rule"]) for rule in rules if rule.kind == "rule" and id(rule) not in own)
    return sorted(ids, key=lambda name: word.replace(" ", "-") not in name)
