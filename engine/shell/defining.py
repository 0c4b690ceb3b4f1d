"""The `define` and `search` commands."""

from __future__ import annotations

from dataclasses import replace

from ..explain import definitions
from ..explain.definitions import Definition
from ..game.showing.looks import together
from ..language.text import clean, either, printable, quoted
from .answer import Answer, JudgeError, listing
from .session import Session

MOST_SHOWN = 5
"""The passages shown from each source."""


def is_defined(session: Session, text: str) -> bool:
    """Whether `define` has an answer for these words."""
    return any(definitions.look_up(session.knowledge, text))


def _ours(entry: Definition) -> str:
    source = "your own keyword" if entry.is_own else f"CR {', '.join(entry.cites)}"
    return f"{entry.names[0]}: {entry.text}  ({source})"


def _missing_glossary(session: Session) -> list[str]:
    store = session.knowledge.cards.store
    if not any(not store.glossary(edition) for edition in store.editions()[:1]):
        return []
    return ["The imported rules have no glossary. To add it, run 'judgecall sync' or import the rules text again."]


def define(session: Session, text: str) -> Answer:
    text, knowledge = clean(text).lstrip(": "), session.knowledge
    if not definitions.term_key(text):
        raise JudgeError("syntax", "Write it as: define TERM. For example: define deathtouch")
    ours, official = definitions.look_up(knowledge, text)
    if not ours and not official:
        raise JudgeError("unknown-name", " ".join([_undefined(session, text), *_missing_glossary(session)]))
    lines = [_ours(entry) for entry in ours]
    editions = knowledge.cards.store.editions()
    for entry in official:
        from ..explain.clauses import renumbered

        other = renumbered(knowledge)
        official_text = other.annotated(entry.text) if other else entry.text
        lines += [*[""] * bool(lines), f"{entry.names[0]}, in the glossary of {editions[0]}:"]
        lines += [f"  {printable(line)}" for line in official_text.splitlines()]
    if not editions and not all(entry.is_own for entry in ours):
        lines.append("In our own words. 'judgecall sync' adds the official glossary.")
    cites = dict.fromkeys(clause for entry in ours for clause in entry.cites)
    return replace(listing([*lines, *_missing_glossary(session)]), cites=tuple(cites))


def _undefined(session: Session, text: str) -> str:
    text = text.rstrip("?!. ")
    if card := session.knowledge.cards.name_of(text):
        return f"{card} is a card, not a term of the rules. Try: card {card}"
    close = definitions.nearest(session.knowledge, text)
    hint = f"Did you mean {either(close)}?" if close else "'search WORDS' looks through the rules and rulings."
    return f"There is no definition of {quoted(text)}. {hint}"


def search(session: Session, text: str) -> Answer:
    # Only a search needs the index.
    from ..explain import clauses, searching

    text = clean(text).lstrip(": ")
    words = searching.words_of(text)
    if not words:
        raise JudgeError("syntax", "Write it as: search WORDS. For example: search deathtouch trample")
    if len(" ".join(words).split()) > searching.MOST_WORDS:
        raise JudgeError("limit", f"A search takes at most {searching.MOST_WORDS} words.")
    found = searching.search(session.knowledge, text)
    lines = []
    if not found and (found := searching.search(session.knowledge, text, all_words=False)):
        lines.append("Nothing has all of those words. These have some.")
    for shelf in searching.SHELVES:
        if passages := [passage for passage in found if passage.shelf == shelf]:
            lines.append(shelf + (f" (the best {MOST_SHOWN} of {len(passages):,})" * (len(passages) > MOST_SHOWN)))
            lines += [printable(f"  {passage.title}: {passage.text}") for passage in passages[:MOST_SHOWN]]
    is_numbered = any(passage.shelf in (searching.RULES, searching.GLOSSARY) for passage in found)
    if is_numbered and (other := clauses.renumbered(session.knowledge)):
        lines.append(f"The official text is that of {other.edition}. {clauses.how_matched(session.knowledge, other)}")
    if not lines:
        close = definitions.nearest(session.knowledge, text)
        hint = f" Did you mean {either(close)}?" if close else ""
        lines.append(f"Nothing was found for {quoted(text)}.{hint}")
    return listing([*lines, *_unsearched(session), *_missing_glossary(session)])


def _unsearched(session: Session) -> list[str]:
    store = session.knowledge.cards.store
    lacking = ["rules", "glossary"] * (not store.editions()) + ["rulings"] * (not store.has_rulings())
    return [f"The official {together(lacking)} were not searched: 'judgecall sync' adds them."] if lacking else []
