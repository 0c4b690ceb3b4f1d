"""Finds the commanders and the sideboard of a list that does not mark them. Each guess is noted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ..names import fold
from .model import Decklist, DecklistError, Entry, move, size
from .naming import Catalog

LIMITED, CONSTRUCTED, COMMANDER = 40, 60, 100
MOST_IN_SIDEBOARD = 15
_SORTED = 20  # lines in alphabetical order, which is then no accident


def arrange(deck: Decklist, catalog: Catalog, commanders: Sequence[str] | None, is_a_deck: bool) -> None:
    """`commanders` overrides the list. A list for a hand or the like is not a deck, unless it has the size of one."""
    for entry in deck.within("main", "sideboard") if is_a_deck else ():
        if catalog.is_token(entry.name):
            entry.section = "tokens"
        elif catalog.is_kept_apart(entry.name):
            entry.section = "extras"
    if commanders is not None:
        move(deck.within("commander"), "main")
        move([_one_named(deck, name) for name in commanders], "commander")
    elif not deck.within("commander"):
        _find_commanders(deck, catalog, is_a_deck)
    if not deck.within("sideboard"):
        _find_sideboard(deck, catalog, is_a_deck)
    _drop_repeats(deck)
    main = deck.within("main")
    is_leaderless = commanders is None and not deck.within("commander")
    if is_leaderless and COMMANDER - 2 <= size(main) <= COMMANDER and _is_singleton(main, catalog):
        likely = next((entry.name for entry in deck.entries if catalog.can_lead(entry.name)), "NAME")
        deck.assumed.append(
            f"there is no commander, since the list marks none; to name one, add '(commander={likely})'"
        )


def _one_named(deck: Decklist, name: str) -> Entry:
    """One copy of the card that a whole or short name means."""
    entries = [entry for entry in deck.entries if entry.count]
    found = [entry for entry in entries if fold(entry.name) == fold(name)]
    found = found or [entry for entry in entries if f" {fold(name)} " in f" {fold(entry.name)} "]
    if len(names := list(dict.fromkeys(entry.name for entry in found))) != 1:
        fault = f"could be {' or '.join(names[:5])}" if names else "is not in the list"
        raise DecklistError(f"The commander '{name[:80]}' {fault}.")
    if found[0].count == 1:
        return found[0]
    found[0].count -= 1
    deck.entries.append(Entry(1, found[0].name, is_known=found[0].is_known))
    return deck.entries[-1]


def _without(entries: list[Entry], others: list[Entry]) -> list[Entry]:
    gone = set(others)
    return [entry for entry in entries if entry not in gone]


def _last_block(entries: list[Entry]) -> list[Entry]:
    """What follows the last blank line, if it has no heading."""
    return [entry for entry in entries if entry.block == entries[-1].block] if entries and entries[-1].block else []


def _is_singleton(entries: list[Entry], catalog: Catalog) -> bool:
    copies = Counter(entry.name for entry in entries for _ in range(min(entry.count, 2)))
    several = [name for name, count in copies.items() if count > 1]
    return all("Basic" in catalog.types(name) or catalog.bears_on(name, "deck building") for name in several)


def _candidates(deck: Decklist, catalog: Catalog) -> Iterator[tuple[list[Entry], str, bool]]:
    """Each place where exports put commanders: the cards, the evidence, and whether the deck must be whole too."""
    main, side = deck.within("main"), deck.within("sideboard")
    yield _last_block(deck.within("main", "sideboard", "maybeboard")), "alone after the last blank line", False
    yield [entry for entry in main if entry.block == 0], "alone before the first blank line", False
    leaders = [entry for entry in side if catalog.can_lead(entry.name)]
    is_alone = deck.commander_in_sideboard and leaders == side
    for cards in (leaders, [entry for entry in leaders if not catalog.bears_on(entry.name, "companion")]):
        yield cards, "in the sideboard of a Commander deck", not is_alone
    names = [fold(entry.name) for entry in main]
    for first in (1, 2):
        rest = [name[:1] for name in names[first:]]
        if len(rest) >= _SORTED and rest == sorted(rest) and names[first - 1][:1] > rest[0]:
            yield main[:first], "first in a list that is otherwise alphabetical", True


def _find_commanders(deck: Decklist, catalog: Catalog, is_a_deck: bool) -> None:
    for cards, evidence, must_be_whole in _candidates(deck, catalog):
        rest = _without(deck.within("main"), cards)
        if not rest or not 1 <= len(cards) == size(cards) <= 2:
            continue
        # A sideboard with no heading may lie between the deck and its commanders.
        is_whole = COMMANDER - len(cards) in (size(rest), size(rest) - size(_last_block(rest)))
        can_lead = all(catalog.can_lead(card.name) or is_whole and not card.is_known for card in cards)
        if can_lead and (is_whole or is_a_deck and not must_be_whole and _would_lead(cards, rest, catalog)):
            move(cards, "commander")
            names = " and ".join(card.name for card in cards)
            said = f"{names} are the commanders" if len(cards) > 1 else f"{names} is the commander"
            deck.assumed.append(f"{said}, being {evidence}; if not, add '(no commander)' or '(commander=NAME)'")
            return


def _would_lead(cards: list[Entry], rest: list[Entry], catalog: Catalog) -> bool:
    """Whether a list of some other size is built as their deck would be."""
    colors = set().union(*(catalog.identity(card.name) for card in cards))
    return (
        size(rest) not in (LIMITED, CONSTRUCTED)
        and (len(cards) == 1 or any(catalog.bears_on(card.name, "commander") for card in cards))
        and _is_singleton(rest, catalog)
        and all(catalog.identity(entry.name) <= colors for entry in rest)
    )


def _find_sideboard(deck: Decklist, catalog: Catalog, is_a_deck: bool) -> None:
    """MTGO parts the sideboard with a blank line. People part their lands in the same way."""
    last = _last_block(deck.within("main"))
    rest = _without(deck.within("main"), last)
    if not last or not rest:
        return
    before, extra = size(rest) + size(deck.within("commander")), size(last)
    lands = ["Land" in catalog.types(entry.name) for entry in last]
    if any(lands) and not any("Land" in catalog.types(entry.name) for entry in rest):
        is_sideboard = False
    elif before == COMMANDER or before == CONSTRUCTED and extra <= MOST_IN_SIDEBOARD:
        is_sideboard = True
    elif all(lands) or before + extra in (CONSTRUCTED, COMMANDER):
        is_sideboard = False
    else:
        is_sideboard = before == LIMITED or before > CONSTRUCTED and extra <= MOST_IN_SIDEBOARD
    cards = (
        "the card after the last blank line is" if extra == 1 else f"the {extra} cards after the last blank line are"
    )
    could_be = before in (LIMITED, CONSTRUCTED) or extra <= MOST_IN_SIDEBOARD and not all(lands)
    if is_sideboard:
        move(last, "sideboard")
        deck.assumed.append(f"{cards} the sideboard; if not, put a line 'Deck' above {last[0].name}")
    elif could_be and is_a_deck:
        deck.assumed.append(f"{cards} in the deck; if not, put a line 'Sideboard' above {last[0].name}")


def _drop_repeats(deck: Decklist) -> None:
    """Arena lists a companion in the sideboard too, and some sites list a commander in the deck too."""
    companions = {entry.name for entry in deck.within("companion")}
    for entry in deck.within("sideboard"):
        if entry.name in companions:
            companions.remove(entry.name)
            entry.count -= 1
            if not entry.count:
                deck.entries.remove(entry)
    leaders = {entry.name for entry in deck.within("commander")}
    twice = [entry for entry in deck.within("main") if entry.name in leaders and entry.count == 1]
    if size(deck.within("main", "commander")) - len(twice) in (CONSTRUCTED, COMMANDER):
        move(twice, "repeated")
