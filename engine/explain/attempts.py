"""Tells how far a rule got, in its author's own lines."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable
from typing import Any

from ..game import Game
from ..game.state.speech import addressed
from ..inference import Failure, Rule
from ..inference.proofs.attempts import Attempt, Match
from . import values
from .proofs import Line
from .source import Passage, Source

_VALUES = r" \[?[A-Z]+\b\]?"  # of a keyword, as in "Scald N"
MOST_VALUES = 3
MOST_CONCLUSIONS = 8


def capped(texts: Iterable[str], most: int) -> list[str]:
    different = list(dict.fromkeys(filter(None, texts)))
    return different[:most] + [f"...and {len(different) - most:,} more"] * (len(different) > most)


def concluded(game: Game, attempts: Iterable[Attempt]) -> list[str]:
    """What some rules concluded, or for rulings, the facts that they explain."""
    texts = (text for attempt in attempts for match in attempt.matches for text in _said(game, attempt.rule, match))
    return capped(texts, MOST_CONCLUSIONS)


def _said(game: Game, rule: Rule, match: Match) -> list[str]:
    types = match.view.rulebase.types
    if not match.concluded:
        explained = {each.when[0].type for each in match.view.rulebase.bodies(rule)}
        return [values.said(game, fact) for fact in match.supports if fact.type in explained][:1]
    if not all(types[fact.type].says for fact in match.concluded):
        source = Source(rule.item)
        lines = [entry for case in (None, _case(rule, source)) for entry, _ in source.under("then", case)]
        if lines and all(isinstance(line, str) for line in lines):
            words = values.named(game, match.view, values.variables(lines), match.bindings, match.supports)
            return [addressed(re.sub(r"\$(\w+)", lambda found: words.get(found[1], found[0]), line)) for line in lines]
    return [values.said(game, fact) for fact in match.concluded]


def _case(rule: Rule, source: Source) -> int | None:
    if "cases" not in source.data:
        return None
    return int(rule.id.rpartition("/")[2]) - 1 if "part_of" in rule.item.data else 0


def failure(game: Game, attempt: Attempt) -> Line:
    """The line that failed, with the values that it was tried with and its place."""
    rule, source = attempt.rule, Source(attempt.rule.item)
    assert attempt.failed is not None
    condition = attempt.failed.source
    when = rule.item.data.get("when") or []
    place = next((n for n, each in enumerate(when if isinstance(when, list) else [when]) if each is condition), None)
    if rule.ruling and (place == 0 or not attempt.reached) and not _is_there(attempt):
        return Line(f"{rule.ruling['card']} is not in the game")
    entry = rule.item.spoken[place] if rule.item.spoken and place is not None else condition
    passages = _passages(rule, source, entry, explains=place is None) if rule.item.version > 1 else []
    if not passages:
        return _unwritten(game, attempt, source, entry)
    own = values.variables([entry, source.data.get("explains"), source.data.get("when"), source.data.get("cases")])
    tried = [values.listed(values.named(game, m.view, own, m.bindings, m.supports)) for m in attempt.matches[:50]]
    below = [f"with {text}" if text[0] == "$" else text for text in capped(tried, MOST_VALUES)]
    if attempt.obstacle:
        found = capped((values.said(game, fact) for fact in _telling(attempt.obstacle)), MOST_VALUES)
        below += [f"it is ruled out because {' and '.join(found)}"] * bool(found)
    if len(passages) == 1 and "\n" in passages[0].text:
        first, *rest = passages[0].text.split("\n")
        passages, below = [Passage(passages[0].line, first)], [*textwrap.dedent("\n".join(rest)).split("\n"), *below]
    opening = "this line fails" if len(passages) == 1 else "each of these lines fails"
    text = " | ".join(_one_line(passage.text) for passage in passages)
    return Line(f"{opening}: {text}", below=[*map(Line, below), Line(f"at {rule.file}:{passages[0].line}")])


def _telling(match: Match) -> list[Any]:
    types = match.view.rulebase.types
    return [fact for fact in match.supports if fact.type in types and types[fact.type].says]


def _is_there(attempt: Attempt) -> bool:
    card = (attempt.rule.ruling or {}).get("card")
    return any(match.view.has("name", name=card) for match in attempt.matches)


def _one_line(text: str) -> str:
    return " ".join(line.strip() for line in text.split("\n") if not line.lstrip().startswith("#"))


def _passages(rule: Rule, source: Source, entry: Any, explains: bool) -> list[Passage]:
    if explains:
        return [passage for _, passage in source.under("explains")]
    case = _case(rule, source)
    keys = [("when", None), ("when", case), ("explains", None), ("then", case), ("then", None)]
    found = [passage for key, at in keys for written, passage in source.under(key, at) if written == entry]
    # If the file has been edited since it was loaded, the words are still the author's.
    return found[:1] or ([Passage(rule.line, entry)] if isinstance(entry, str) and " " in entry else [])


def _unwritten(game: Game, attempt: Attempt, source: Source, entry: Any) -> Line:
    """For a rule of version 1, and for a condition that its author left to the program."""
    rule, match = attempt.rule, next(iter(attempt.matches), None)
    assert attempt.failed is not None
    cases = source.data.get("cases", ())
    if earlier := [n + 1 for n, case in enumerate(cases) if entry == {"not": case.get("when")}]:
        text = f"case {earlier[0]} holds, and comes first"
    elif source.kind == "table" and isinstance(entry, dict) and "member" in entry:
        text = "no row of the table fits"
    elif source.kind == "keyword" and not attempt.reached:
        text = f"nothing in the game has {re.sub(_VALUES, '', str(source.data['keyword'])).lower()}"
    elif match:
        text = Failure(rule, match.view, attempt.failed.source, match.bindings, ()).words(game.name)
    else:
        text = "it can't be worked out here"
    written = [passage for each, passage in source.under("when") if each == entry]
    written += [passage for key in ("means", "text") for _, passage in source.under(key)]
    return Line(text, below=[Line(f"at {rule.file}:{written[0].line if written else rule.line}")])
