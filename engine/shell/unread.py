"""The error for a story that is not answered, with what may help."""

from __future__ import annotations

from ..language.text import either, quoted
from ..stories.reading import Reading
from .answer import JudgeError
from .session import Session


def not_read(session: Session, reading: Reading, problem: str = "") -> JudgeError:
    """`problem` is for a story whose words were all read."""
    said = [problem or f"These words were not understood: {', '.join(map(quoted, reading.unread[:4]))}."]
    for words in () if problem else reading.unknown[:3]:
        looks_like_a_name = len(words) > 3 and (words[0].isupper() or " " in words)
        if close := looks_like_a_name and session.knowledge.cards.suggest(words):
            said.append(f"By {quoted(words)}, did you mean {either(close)}?")
    tries = _to_try(session, reading.cards)
    if reading.cards:
        said.append(f"Cards recognised: {'; '.join(reading.cards)}.")
        said.append(f"Try other words, or commands such as {', '.join(map(quoted, tries))}.")
    else:
        said.append("Type 'help stories' for what a story may say.")
    more = {"unread": list(reading.unread), "cards": list(reading.cards), "try": tries}
    return JudgeError("unsupported", " ".join(said), more=more)


def _to_try(session: Session, cards: tuple[str, ...]) -> list[str]:
    def is_spell(name: str) -> bool:
        card = session.knowledge.cards.get(name)
        return bool(card and {"Instant", "Sorcery"}.intersection(card.faces[0]["types"]))

    spells, permanents = [name for name in cards if is_spell(name)], [name for name in cards if not is_spell(name)]
    tries = [f"me: {'; '.join(permanents[:3])}"] if permanents else []
    tries += [f"what if cast {name} (paid)" for name in spells[:1]] or [f"show {name}" for name in permanents[:1]]
    return tries + ([f"interactions {cards[0]}; {cards[1]}"] if len(cards) > 1 else [f"card {name}" for name in cards])
