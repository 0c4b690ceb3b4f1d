"""What set-up says, or leaves unsaid, of the choice that a permanent made as it entered."""

from __future__ import annotations

from ..cards.names import fold
from ..inference import Term, Value, head, listed, parts
from ..notation import mana
from ..notation.context import sourceless
from ..notation.functions import within
from .commands import QueuedAnswer
from .effects import picking
from .state import choosing
from .state.table import Table


def _kept(abilities: Value) -> list[Term]:
    picks = [term for term in within(abilities, "pick") if term["keep"]]
    return [*picks, *within(abilities, "keep_choice")]


def _on_entering(face: Term) -> Term | None:
    """The last choice that it keeps as it enters, which is the one that its other abilities see."""
    arriving = tuple(
        ability
        for ability in listed(face["abilities"])
        if head(ability) == "as_enters" or (head(ability) == "whenever" and head(ability.value) == "enters")
    )
    return next(iter(_kept(arriving)[::-1]), None)


def _listed(choice: Term) -> list[Value]:
    return [option for term in within(choice, "one_among") for option in listed(term.value)]


def _what(choice: Term | None) -> str:
    if choice is not None and choice.head == "pick":
        return str(choice.value)
    options = _listed(choice) if choice is not None else []
    return "color" if options and set(options) <= set(mana.TYPES) else "option"


def _has_noted(face: Term, counters: dict[str, int]) -> bool:
    """Whether it has a counter from an ability that also keeps a choice."""
    keeping = tuple(ability for ability in listed(face["abilities"]) if _kept(ability))
    return any(counters.get(str(term.value)) for term in within(keeping, "put_counters"))


def missing(face: Term, counters: dict[str, int]) -> list[tuple[str, str]]:
    """What would have been chosen as it entered, each with the words that state it in set-up."""
    abilities, choice, found = face["abilities"], _on_entering(face), []
    # If its text on entering is not understood, that it refers to a choice is all there is to go by.
    if "chosen" in parts(abilities) and (choice is not None or not _kept(abilities) or _has_noted(face, counters)):
        found.append(("number" if within(abilities, "keep_number") else _what(choice), "chosen="))
    for term in within(within(abilities, "as_enters"), "add_one"):
        if (kinds := _listed(term)) and not any(counters.get(kind) for kind in kinds):
            found.append(("counter", f"{kinds[0]}=1"))
    if within(abilities, "pick_shape"):
        found.append(("size", "enter"))
    return found


def stated(table: Table, face: Term, text: str, player: str) -> tuple[Value, bool]:
    """The value of `chosen=`, and whether the permanent could have chosen it. If not, it is taken with a remark."""
    choice, context = _on_entering(face), sourceless(player)
    if choice is None:
        return _any_value(table, text), True
    if (wanted := _how_many(choice)) > 1:
        values = tuple(dict.fromkeys(_any_value(table, part) for part in text.split(" and ")))
        if len(values) != wanted:
            table.details += (f"{face['name']} makes {wanted} choices. Join them with 'and', as in 'chosen=A and B'.",)
        return values, len(values) == wanted
    if choice.value in picking.OPEN:
        value, options = picking.allowed(table.fork(), choice, context, text), []
    else:
        suggested = table.given(doing={"instruction": choice, "context": context}).find("may_pick")
        options = [fact.value for fact in suggested] or _listed(choice)
        options = options or table.view.each(choice.value, context) if choice.head == "keep_choice" else options
        # It may have changed hands since, so any player will do for an opponent.
        options = list(table.players()) if choice.value == "opponent" else options
        said = QueuedAnswer(text.strip("{}"))
        value = next((o for o in options if fold(text) == fold(str(o)[1:]) and o in table.players()), None)
        value = value or next((o for o in options if choosing.fits(table, said, o) or _is_called(table, o, text)), None)
    if value is None:
        words = [choosing.COLOR_WORDS.get(option) or choosing.label(table, option) for option in options]
        asks = choosing.english(table, choice.but({"keep": None}), "instruction", context)
        hint = f"Give one of {', '.join(words)}." if words else f"It says to {asks[0].lower()}{asks[1:]}."
        table.details += (f"'{text[:60]}' is not known as a choice for {face['name']}, but is taken. {hint}",)
        return _any_value(table, text), False
    return value, True


def _how_many(choice: Term) -> int:
    kept = choice.value
    return len(kept) if isinstance(kept, tuple) else (kept["count"] or 1) if isinstance(kept, Term) else 1


def _is_called(table: Table, option: Value, text: str) -> bool:
    return any(fold(fact.name) == fold(text) for fact in table.base.find("called", object=option))


def _any_value(table: Table, text: str) -> Value:
    colors = {word: letter for letter, word in choosing.COLOR_WORDS.items()}
    word = fold(text).strip("{}")
    if word in colors or word.upper() in mana.TYPES:
        return colors.get(word, word.upper())
    if word.isdecimal():
        return int(word)
    players = {fold(player[1:]): player for player in table.players()}
    return players.get(word) or table.knowledge.cards.name_of(text) or text.title()
