"""What to write in place of a sentence that was not read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches

from .book import Phrasebook
from .templates import Option, Template, Word, words_of

_STEM = 5  # letters, so that "destroy" finds "destroyed"


def slip(written: str, spellings: Iterable[str]) -> str | None:
    """The spelling that some words are a slip of the pen for."""
    by_case = {spelling.lower(): spelling for spelling in sorted(spellings)}
    return next((by_case[each] for each in get_close_matches(written.lower(), by_case, n=1, cutoff=0.8)), None)


def odd_word(book: Phrasebook, words: Sequence[Word], templates: Sequence[Template]) -> str:
    """A sentence about the first word that the phrasebook lacks, or nothing."""
    texts = [*(each.text for each in templates), *(each for sort in book.sorts.values() for each in sort.spellings)]
    known = {word.key for text in texts for word in words_of(text) if word.text.isalpha()}
    spelled = {word.text for text in texts for word in words_of(text)}
    for word, after in zip(words, [*words[1:], None], strict=True):
        # A subtype and a kind of counter may be any word.
        if (
            word.text.isalpha()
            and word.text.islower()
            and word.key not in known
            and (not after or after.key != "counter")
        ):
            meant = slip(word.text, spelled)
            return f" No sentence has the word '{word.text}'." + (f" Did you mean '{meant}'?" if meant else "")
    return ""


def nearest(words: Sequence[Word], templates: Sequence[Template]) -> str:
    """The templates that share its rarest words, and then its form."""
    said = " ".join("$" if word.text[0] in '$"' else word.key for word in words)
    stems = {each: {word[:_STEM] for word in each.needs} for each in templates}
    uses = Counter(stem for found in stems.values() for stem in found)
    mine = {word.key[:_STEM] for word in words}

    def likeness(template: Template) -> float:
        form = " ".join(p if isinstance(p, str) else "$" for p in template.parts if not isinstance(p, Option))
        return SequenceMatcher(None, said, form).ratio() + sum(uses[stem] ** -0.5 for stem in stems[template] & mine)

    best = list(dict.fromkeys(each.text for each in sorted(templates, key=likeness, reverse=True)))[:3]
    return "The nearest: " + "; ".join(f"'{text}'" for text in best) + "."
