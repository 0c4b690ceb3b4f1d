"""The commands that add up what has happened, and that put any question as a yes or no."""

from __future__ import annotations

import operator
import re
from collections.abc import Collection
from dataclasses import replace

from ..cards.pool import fold
from ..inference import Value
from ..notation.ids import player_id
from .commands import Command, GameError, Named, Said
from .state import labels, names, tallies
from .state.ledger import Ledger
from .state.table import Table

_COMPARISONS = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le}
_ZONES = {"battlefield": "the battlefield", "stack": "the stack", "exile": "exile", "command": "the command zone"}


def _meant(table: Table, ledger: Ledger, named: Named, is_token: bool) -> set[Value]:
    if named.is_player:
        return {player_id(named.name)}
    found = {trail.first for trail in ledger.following(table, named)}
    if is_token:
        # A Zombie Army is a Zombie token too.
        wanted = f" {fold(named.name)} "
        return found | {t.first for t in ledger.trails.values() if any(wanted in f" {fold(n)} " for n in t.names)}
    if not found:
        raise names.missing(named)
    return set(found)


def tally(table: Table, ledger: Ledger, command: Command) -> Said:
    kind = tallies.kinds()[command.word or ""]
    # What is not understood may be waiting on the stack, and would count.
    table.recall("stack")
    of, to = (some and _meant(table, ledger, some[0], "whose" in kind) for some in (command.subjects, command.targets))
    is_anyones = "who" in command.options or (command.targets or command.subjects) and "whose" not in kind
    narrowed = {option for option in command.options if option != "who"}
    # A token that is sent to a hand only ceases to exist.
    tokens = {trail.first for trail in ledger.trails.values() if trail.is_token and "back" in kind}
    found = {
        each: amount
        for each, amount in ledger.tallied.items()
        if each.what == command.word
        and (not command.subjects or each.thing in of)
        and (not command.targets or each.to in to)
        and (is_anyones or each.player == player_id(command.player))
        and narrowed <= ({f"to {each.to}", f"from {each.kind}"} if "back" in kind else {each.kind})
        and each.thing not in tokens
    }
    players = {each.player for each in found}
    happened = (fact for fact in table.base.find("happened") if command.word in tallies.counted_as(fact.event))
    table.note(fact for fact in happened if fact.event["player"] in players)
    if "who" in command.options:
        totals = {p[1:]: sum(n for each, n in found.items() if each.player == p) for p in sorted(players)}
        said = [_sentence(replace(command, player=player), total) for player, total in totals.items()]
        return "; ".join(totals) or "none", " ".join(said) or "No one did."
    total = sum(found.values())
    return str(total), _sentence(
        command, total, _whither(table, ledger, found) if "back" in kind and not narrowed else ""
    )


def _zone(zone: Value, whose: str = "a") -> str:
    return _ZONES.get(zone, f"{whose} {zone}")


def _whither(table: Table, ledger: Ledger, found: Collection[tallies.Tallied]) -> str:
    """Whoever asks if a card comes back may have had the battlefield in mind, so the reply says where it went."""
    latest = {trail.first: trail.latest for trail in ledger.trails.values()}
    owners = (table.base.first("owner", object=latest.get(each.thing, each.thing)) for each in found)
    places = {
        _zone(each.to, labels.possessive(owner.player) if owner else "its owner's"): None
        for each, owner in zip(found, owners, strict=True)
    }
    return "".join(f"{' and' * bool(at)} to {place}" for at, place in enumerate(places))


def _sentence(command: Command, total: int, whither: str = "") -> str:
    says = tallies.kinds()[command.word or ""]["says"]
    text = str(says[0] if not command.subjects else says[min(1, len(says) - 1)] if total else says[-1])
    counter = "".join(f"{option} " for option in command.options if option != "who")
    way = counter.split() if "WHERE" in text else []
    blanks = {
        " WHERE": f" {way[0]} {_zone(way[1])}" if way else whither,
        "WHO": command.player,
        "IT": command.subjects[0].name if command.subjects else "",
        "N": str(total or "no"),
        " OFTEN": {1: "", 2: " twice"}.get(total, f" {total} times"),
        "counter(s)": f"{counter}counter{'s' * (total != 1)}",
        "(s)": "s" * (total != 1),
    }
    text = re.sub(r"\b(?:WHO|IT|N)\b| OFTEN| WHERE|(?:counter)?\(s\)", lambda blank: blanks[blank[0]], text)
    text = text if text.startswith(command.player) else text[0].upper() + text[1:]
    return text + "".join(f" to {'you' if named.name == 'me' else named.name}" for named in command.targets) + "."


def explained_by(command: Command) -> Command:
    """The question about how things stand that has the same reasons."""
    verb, _, word = str(tallies.kinds()[command.word or ""]["like"]).partition(" ")
    subjects, player = command.subjects, command.player
    if command.targets:
        subjects, verb = command.targets, "life" if command.targets[0].is_player else "where"
    if subjects and subjects[0].is_player and verb == "life":
        player = subjects[0].name
        subjects = ()
    if not subjects and verb in ("where", "counters"):
        verb, word = "count", "graveyard"
    counter = next((option for option in command.options if option != "who" and verb == "counters"), None)
    return Command(verb, player, subjects, word=word or counter)


def whether(command: Command, answer: str, message: str) -> Said:
    sign, wanted = command.options[0], command.word or ""
    if sign in _COMPARISONS:
        if not re.fullmatch(r"-?[0-9]+|infinite", answer):
            raise GameError("unsupported", f"'{sign}' compares numbers, and the answer is {answer}.")
        holds = _COMPARISONS[sign](float(answer.replace("infinite", "inf")), int(wanted))
    elif sign == "includes":
        holds = _parts(wanted) <= _parts(answer)
    else:
        holds = (_parts(answer, whole=True) == _parts(wanted, whole=True)) == (sign == "=")
    message = re.sub(r"^(?:Yes|No)[:.,] ", "", message)
    if sign == ">" and not holds and answer == wanted != "0":
        message = f"{message.rstrip('.')}, and no more."
    return ("yes", f"Yes. {message}") if holds else ("no", f"No. {message}")


def _parts(answer: str, whole: bool = False) -> set[str]:
    """The items of a list, or unless `whole` its mana symbols. Order does not matter."""
    items = [re.findall(r"\{.*?\}", item) or [item.strip()] for item in fold(answer).split(";")]
    return {"".join(sorted(item)) for item in items} if whole else {part for item in items for part in item}
