"""Numbers: in words before a noun, "for each" of something, or as an X that the sentence goes on to define."""

from __future__ import annotations

from ..inference.language.terms import Term, Value, head, listed
from . import mentions, plain
from .speech import Form, Speech
from .spelling import Subject, in_words, ordinal
from .wordings import single

_LETTERS = "XYZN"


def _free(speech: Speech) -> list[str]:
    taken = {*dict(speech.memory.letters), *dict(speech.memory.named).values()}
    return [letter for letter in _LETTERS[speech.has_x :] if letter not in taken]


def _letter(speech: Speech, amount: Value) -> str:
    letters = speech.memory.letters
    if known := next((letter for letter, meant in letters if meant == amount), None):
        return known
    free = _free(speech)
    if not free:
        return f"({speech.aside('amount', amount)})"
    speech.remember(letters=(*letters, (free[0], amount)))
    if head(amount) == "that" and amount.value in dict(speech.memory.waiting):
        speech.remember(named=(*speech.memory.named, (amount, free[0])))
    return free[0]


def define(speech: Speech, note: Term) -> str:
    """An amount that is worked out now and used later."""
    text, letter = speech.aside("amount", note.value), [*_free(speech), "N"][0]
    speech.remember(named=(*speech.memory.named, (mentions.that(note["as"]), letter)))
    return f"let {letter} be {text}"


def where(speech: Speech, _: Value = None) -> str:
    """What the letters of this sentence stand for."""
    letters = speech.memory.letters
    speech.remember(letters=())
    said = [f"{letter} is {speech.aside('amount', amount)}" for letter, amount in letters]
    return f", where {' and '.join(said)}" if said else ""


def _digits(speech: Speech, amount: Value) -> str:
    speech.several = amount not in (1, None)
    if amount is None or isinstance(amount, int) or amount == "X":
        return str(1 if amount is None else amount)
    return _noted(speech, amount) or _letter(speech, amount)


def _count(speech: Speech, amount: Value) -> str:
    if amount is None or isinstance(amount, int):
        speech.several = amount not in (1, None)
        return in_words(amount or 0) if speech.several else "a"
    text = speech.attempt("how_many", amount) or _digits(speech, amount)
    speech.several = True
    return text


def _much(speech: Speech, amount: Value) -> str:
    text = speech.attempt("how_many", amount)
    return text.replace("many", "much") if text else _digits(speech, amount)


def _split(speech: Speech, amount: Value) -> tuple[Value, Value]:
    """An amount as so much for each of something; failing that, itself."""
    factors = listed(amount.value) if head(amount) == "times" and len(amount.fields) == 1 else (amount,)
    factor = single(factors[:-1]) or 1
    if isinstance(amount, int) or amount is None or not (isinstance(factor, int) or factor == "X"):
        return amount, None
    is_counted = speech.can_say("counted", factors[-1], Subject("it", None))
    return (factor, factors[-1]) if is_counted else (amount, None)


def _per(speech: Speech, amount: Value) -> str:
    counted = _split(speech, amount)[1]
    if counted is None:
        return ""
    return " for each " + speech.say("counted", counted, Subject("it", speech.memory.actor))


def _signed(speech: Speech, amount: Value) -> str:
    if isinstance(amount, int):
        return f"{amount:+}"
    if head(amount) == "minus" and listed(amount.value)[0] == 0:
        return "-" + _digits(speech, listed(amount.value)[1])
    if head(amount) == "times" and isinstance(factor := listed(amount.value)[0], int) and factor < 0:
        rest = (-factor,) * (factor != -1) + listed(amount.value)[1:]
        return "-" + _digits(speech, rest[0] if len(rest) == 1 else Term({"times": rest}))
    return "+" + _digits(speech, amount)


def _shared(speech: Speech, amounts: Value) -> Value:
    """What both numbers of a bonus count, if they count the same."""
    counted = {_split(speech, amount)[1] for amount in listed(amounts) if amount != 0}
    return counted.pop() if len(counted) == 1 else None


def _bonus(speech: Speech, amounts: Value) -> str:
    """ "+1/+1", to be followed by its "for each"."""
    shared = _shared(speech, amounts)
    said = [_signed(speech, _split(speech, amount)[0] if shared else amount) for amount in listed(amounts)]
    if any(text.startswith("-") for text in said) and not any(text[0] == "+" and text != "+0" for text in said):
        said = [text.replace("+0", "-0") for text in said]
    return "/".join(said)


def _amount(speech: Speech, amount: Value) -> str:
    if isinstance(amount, int) or amount == "X":
        return str(amount)
    if head(amount) == "that" and type(amount) is Term:
        noted = mentions.waiting(speech, amount.value)
        return speech.say("amount", noted) if noted is not None else "that number"
    return plain.wording(speech, amount, "amount")


def _measured(speech: Speech, amount: Value) -> str | None:
    """An amount that reads well after "equal to"."""
    return None if _is_short(speech, amount) or _split(speech, amount)[1] else speech.say("amount", amount)


def _is_short(speech: Speech, amount: Value) -> bool:
    is_noted = head(amount) == "that" and amount.value in dict(speech.memory.waiting)
    return isinstance(amount, int) or amount in ("X", None) or is_noted or speech.can_say("how_many", amount)


def _noted(speech: Speech, value: Value) -> str | None:
    """The X of an amount that was worked out earlier in the text."""
    letter = dict(speech.memory.named).get(value)
    return letter if letter and value.value not in dict(speech.memory.waiting) else None


def _whole(print_it: Form) -> Form:
    return lambda speech, amount: print_it(speech, amount) if isinstance(amount, int) else None


def _energy(speech: Speech, amount: Value) -> str:
    factor = _split(speech, amount)[0]
    symbols = "{E}" * factor if isinstance(factor, int) and 0 < factor < 7 else f"{_count(speech, factor)} {{E}}"
    return symbols + _per(speech, amount)


FORMS: dict[str, Form] = {
    "amount": _amount,
    "measured": _measured,
    "equal": lambda speech, amount: None if _is_short(speech, amount) else speech.say("amount", amount),
    "loyalty": lambda speech, amount: _signed(speech, amount).replace("-", "−"),
    "digits": _digits,
    "count": _count,
    "much": _much,
    "count_each": lambda speech, amount: _count(speech, _split(speech, amount)[0]),
    "much_each": lambda speech, amount: _much(speech, _split(speech, amount)[0]),
    "per": _per,
    "only_per": lambda speech, amount: (_split(speech, amount)[0] == 1 and _per(speech, amount)) or None,
    "not_per": lambda speech, amount: None if _split(speech, amount)[0] == 1 else "",
    "s": lambda speech, _: "s" * speech.several,
    "words": lambda speech, amount: "one" if amount in (1, None) and _count(speech, 1) else _count(speech, amount),
    "fixed": lambda speech, amount: str(amount) if isinstance(amount, int) or amount == "X" else None,
    "ordinal": _whole(lambda speech, number: ordinal(number)),
    "next_ordinal": _whole(lambda speech, number: ordinal(number + 1)),
    "signed": _signed,
    "bonus_each": _bonus,
    "bonus_per": lambda speech, amounts: _per(speech, _shared(speech, amounts)),
    "short_count": lambda speech, amount: _count(speech, amount) if isinstance(amount, int) or amount == "X" else None,
    "energy": _energy,
    "noted": _noted,
    "where": where,
}
