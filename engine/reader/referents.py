"""Which of the things spoken of so far a pronoun means."""

from __future__ import annotations

from dataclasses import replace
from itertools import dropwhile, takewhile

from .meanings import QUOTED, Data, Unsure, many
from .mentions import CARDS, PLAYERS, Mention
from .tidy import nouns

_TYPES = frozenset({"artifact", "battle", "creature", "enchantment", "land", "planeswalker", "instant", "sorcery"})
_PERMANENTS = _TYPES - {"instant", "sorcery"} | {"permanent"}
_NO_CREATURES = frozenset({"Plains", "Island", "Swamp", "Mountain", "Forest", "Aura", "Equipment"})
_MOVES = frozenset({"move", "exile", "manifest", "cloak", "cast", "discard", "bury", "put_in_order"})
_MAY_ENTER = frozenset({"to battlefield", "manifest", "cloak", "manifest_dread", "cast", "effect", "*"})
_ON_THE_STACK = frozenset({"spell", "ability"})
_DONE_TO_PERMANENTS = ("tap", "untap", "destroy", "sacrifice", "regenerate", "fight", "attach", "put_counters")


def find(mentions: list[Mention], ref: Data, step: int, acted_on: bool) -> Mention:
    """What a `ref` term refers to. Raises Unsure unless one thing clearly fits."""
    kind, verb = ref["ref"], ref.get("verb")
    latest = _in_view(mentions[::-1], ref)
    outcomes = [m for m in latest if m.sort == "outcome"]
    if kind in ("it", "its_owner"):
        fits = _it([m for m in latest if m.sort == "object" and not m.aside], step, ref)
    elif kind == "player":
        fits = [m for m in latest if m.sort == "player"]
        fits = [m for m in fits if m.nouns == {ref.get("noun")}] or fits
    elif kind == "them":
        # A player is not exiled or tapped.
        fits = [m for m in latest if (m.sort == "player" and not verb) or (m.sort == "object" and m.plural)]
        fits = _two_targets(latest) if verb and not fits else fits
    elif kind == "amount":
        fits = _amount([m for m in latest if ref.get("of") != "damage" or "roll" not in m.nouns], verb)
    elif kind == "rest":
        fits = _rest(outcomes, "unpicked" in ref)
    elif kind == "pile":
        fits = _pile(latest, outcomes, ref)
    elif kind == "outcome":
        fits = [m for m in outcomes if m.nouns & {"*", *many(ref.get("of"))}]
    elif kind in ("that", "those"):
        fits = _that(latest, ref, step, acted_on)
    else:
        fits = []
    if not fits or fits[0].value is None:
        raise Unsure
    if verb == "sacrifice" and "any_target" in fits[0].nouns:
        raise Unsure
    if verb in _DONE_TO_PERMANENTS and "spell" in fits[0].nouns and kind == "it":
        raise Unsure
    if verb == "transform" and fits[0].targeted and any(m.nouns & _MOVES for m in latest):
        raise Unsure
    if "drawn" in fits[0].marks and kind == "it" and verb != "reveal":
        raise Unsure
    if "found" in fits[0].marks and fits[0].plural and ref.get("to") == "graveyard":
        # "Those cards" may be all that were revealed on the way.
        raise Unsure
    return fits[0]


def _in_view(latest: list[Mention], ref: Data) -> list[Mention]:
    """Leave out what the words around the pronoun rule out."""
    kind, verb = ref["ref"], ref.get("verb")
    if "besides" in ref:
        latest = [m for m in latest if m.value != ref["besides"][QUOTED]]
    if "card" in many(ref.get("said_to_be")):
        latest = [m for m in latest if m.sort != "object" or m.nouns != {"token"}]
    if kind == "it" and verb in ("counter", "copy_spell") and any(m.nouns & _ON_THE_STACK for m in latest):
        # Only a spell or ability is countered or copied so, though it was mentioned in passing.
        latest = [replace(m, aside=False) for m in latest if m.nouns & _ON_THE_STACK or m.value is None]
    if (kind, verb) in (("it", "move"), ("that", "copy_spell")):
        latest = [m for m in latest if "copy" not in m.marks]
    is_of_a_permanent = verb in (*_DONE_TO_PERMANENTS, "measure", "subject") or kind == "its_owner"
    if is_of_a_permanent or (kind in ("that", "those") and "card" not in nouns(ref.get("noun"))):
        latest = [m for m in latest if "drawn" not in m.marks]
    return latest


def _it(objects: list[Mention], step: int, ref: Data) -> list[Mention]:
    if ref["ref"] == "its_owner":
        # A card says "you", not "its controller", of itself.
        objects = [m for m in objects if m.value != "self"] or objects
    else:
        objects = list(dropwhile(_is_surely_several, objects))
    if not objects or objects[0].plural:
        return []
    if "beside" in ref and objects[0].step == step:
        # "Target creature and each other creature that shares a color with it"
        return objects
    rivals = [m for m in objects if m.value != objects[0].value]
    # An instruction does not act twice on one thing, though it may go on to test it.
    if rivals and (rivals[0].step == objects[0].step or (objects[0].step == step and "said_to_be" not in ref)):
        return []
    return objects


def _is_surely_several(mention: Mention) -> bool:
    is_heap = bool(mention.nouns & {*CARDS, "token"})
    return mention.plural and is_heap and mention.value is not None and "each" not in mention.marks


def _two_targets(latest: list[Mention]) -> list[Mention]:
    """ "Target creature and another target creature. Those creatures ..." """
    objects = [m for m in latest if m.sort == "object" and m.value != "self"]
    if not all(m.targeted and not m.plural and m.value for m in objects):
        return []
    values = _values(objects)
    return [Mention("object", values[::-1], objects[0].nouns, plural=True)] if len(values) == 2 else []


def _values(mentions: list[Mention]) -> list[Data]:
    return [m.value for place, m in enumerate(mentions) if m.value not in [n.value for n in mentions[:place]]]


def _that(latest: list[Mention], ref: Data, step: int, acted_on: bool) -> list[Mention]:
    wanted, several = nouns(ref.get("noun")), ref["ref"] == "those"
    fits = [m for m in latest if m.sort == "object" and m.value != "self" and _may_be_called(m, wanted)]
    if "whose" in ref:
        fits = [m for m in fits if m.whose == ref["whose"] or m.value is None]
    if several and all(m.targeted and not m.plural and m.value for m in fits):
        fits = _two_targets(fits)
    if several and len(fits) > 1 and fits[0].value and _are_listed_together(*fits[:2]):
        fits = [replace(fits[0], value=[fits[1].value, fits[0].value])]
    if wanted == {"card"}:
        # A permanent that was targeted and has not been touched since is no "card".
        fresh = list(takewhile(lambda m: m.sort != "outcome", latest))
        fits = [m for m in fits if not (m in fresh and m.targeted and not m.nouns & CARDS)] or fits
        if any(m.nouns & CARDS for m in fits):
            fits = [m for m in fits if not _is_still_a_permanent(m, latest)]
        if fits and "drawn" in fits[0].marks and len(_values(fits)) > 1:
            return []
    fits = [m for m in fits if m.plural == several or m.value is None]
    if acted_on and "said_to_be" not in ref:
        # An instruction does not act twice on one thing: "attach target Equipment to that creature".
        fits = [m for m in fits if m.step != step]
    if wanted and wanted <= _PERMANENTS:
        plain = [m for m in fits if not _is_only_a_card(m, latest) and not _is_no_creature(m, wanted)]
        fits = plain if plain and plain[0].nouns & (wanted | {"*"}) else fits
    if len(fits) > 1 and fits[0].step == fits[1].step and fits[0].value != fits[1].value:
        # A card says "enchanted creature" again, and "that Elf" of what it called an Elf.
        pair = [m for m in fits[:2] if not m.host]
        called = wanted | {"*"} | (CARDS if wanted == {"card"} else set())
        pair = [m for m in pair if m.nouns & called] if len(pair) == 2 else pair
        return pair if len(pair) == 1 else []
    if fits and wanted & _TYPES and not fits[0].nouns & (wanted | {"*"}):
        # It is known only by a subtype, so it is surely meant only if nothing else can be.
        return fits if all(m.value == fits[0].value for m in fits) else []
    return fits


def _is_still_a_permanent(mention: Mention, latest: list[Mention]) -> bool:
    """Whether it is a target that has only been named, or dealt damage."""
    steps = {m.step for m in latest if m.value == mention.value}
    done = {word for m in latest if m.sort == "outcome" and m.step in steps for word in m.nouns}
    return mention.targeted and not mention.nouns & CARDS and bool(done) and done <= {"note", "damage"}


def _is_only_a_card(mention: Mention, latest: list[Mention]) -> bool:
    """Whether nothing that was said since could have made a permanent of it."""
    since = [m for m in latest if m.sort == "outcome" and m.step >= mention.step - 1]
    may_have_entered = any(m.nouns & _MAY_ENTER for m in since)
    return bool(mention.nouns & CARDS) and mention.value is not None and not may_have_entered


def _is_no_creature(mention: Mention, wanted: set[str]) -> bool:
    return wanted == {"creature"} and bool(mention.nouns) and mention.nouns <= _NO_CREATURES and not mention.targeted


def _are_listed_together(group: Mention, one: Mention) -> bool:
    """ "Target creature and each other creature that ..." """
    return group.plural and not group.aside and one.targeted and not one.plural and group.step == one.step


def _amount(latest: list[Mention], verb: str | None) -> list[Mention]:
    fits = [m for m in latest if m.sort == "amount"]
    if not fits or ("damage" in fits[0].marks and verb != "damage"):
        return []
    since = takewhile(lambda m: m is not fits[0], latest)
    return [] if "fleeting" in fits[0].marks and any(m.sort == "outcome" for m in since) else fits


def _pile(latest: list[Mention], outcomes: list[Mention], ref: Data) -> list[Mention]:
    piles = [m for m in outcomes if m.nouns & {"*", "rest"}]
    groups = [m for m in latest if m.sort == "object" and m.plural]
    if piles:
        # Once several cards have been moved on, "them" may be those.
        moves = {m.step for m in outcomes if m.nouns & _MOVES}
        return [] if any(m.step > piles[0].step and m.step in moves for m in groups) else piles
    if "of" in ref:
        groups = [replace(m, nouns=frozenset({"card"})) for m in outcomes if ref["of"] in m.nouns]
    return [_as_pile(group, outcomes) for group in groups[:1] if group.value is not None]


def _as_pile(group: Mention, outcomes: list[Mention]) -> Mention:
    """Things that did not come from the top of a library, as something to pick among."""
    done = {word for m in outcomes if m.step == group.step for word in m.nouns}
    if "exile" in done:
        left: Data = {"those": {"present": group.value}, "which": {"in": "exile"}}
    elif group.nouns & CARDS and not done & _MOVES:
        left = {"unmoved": group.value}
    else:
        return replace(group, sort="object")
    return replace(group, sort="outcome", value=left, nouns=frozenset({"rest"}))


def _rest(outcomes: list[Mention], unpicked: bool = False) -> list[Mention]:
    """What is left of the latest pile. It is sure only once something has been picked from the pile.

    "The other cards" are `unpicked`: they leave out a chosen card even if what has moved since is something else.
    """
    moved, kept = False, list[Data]()
    for mention in outcomes:
        if "rest" in mention.nouns:
            left = {"except": kept[0] if len(kept) == 1 else kept, "from": mention.value} if kept else mention.value
            return [replace(mention, value=left)] if mention.value and (moved or kept) else []
        if mention.nouns & {"note", "reveal"} and not moved:
            if "picked" not in mention.marks:
                return []
            kept.append(mention.value)
        elif unpicked and "note" in mention.nouns and "picked" in mention.marks:
            kept.append(mention.value)
        if "*" in mention.nouns:
            return []
        moved = moved or bool(mention.nouns & _MOVES)
    return []


def _may_be_called(mention: Mention, wanted: set[str]) -> bool:
    called = mention.nouns
    if mention.host and wanted and wanted <= _ON_THE_STACK | {"instant", "sorcery"}:
        return False
    if not wanted or "*" in called or called & wanted:
        return True
    if called == {"ability"} or ("token" in called and not called & _TYPES):
        return False
    if wanted & {"card", "source"}:
        return True
    if "permanent" in wanted:
        return "spell" not in called
    # A Goblin or a commander may be called a creature, and a Forest a land.
    return bool(wanted & _TYPES) and not called & (_TYPES | {"spell"})


def not_just_exiled(mentions: list[Mention]) -> Data:
    """ "Each other card exiled with" an object leaves out those that the same ability has just exiled."""
    exiles = [mention for mention in mentions if mention.sort == "outcome" and "exile" in mention.nouns]
    return {"not": {"is": exiles[-1].value}} if exiles else None


def other_than(mentions: list[Mention], called: set[str], subject: Data = None) -> Data:
    """ "Another" is other than this object, unless something else of that kind has come up."""
    kinds = called & (_TYPES | {"permanent"}) | ({"permanent"} if "permanent_card" in called else set())
    rivals = [
        mention
        for mention in mentions
        if mention.sort == ("player" if called & PLAYERS else "object")
        and mention.value != "self"
        and not (kinds == {"creature"} and mention.nouns == {"Equipment"})
        and (not mention.plural or "pooled" in mention.marks)
        and (
            mention.nouns & (called | {"*"}) - {"another"}
            or "any_target" in called | mention.nouns
            or (kinds and mention.targeted and _may_be_called(mention, kinds))
            or ("pooled" in mention.marks and "permanent_card" in called)
        )
    ]
    if not rivals:
        return {"not": "you"} if called & PLAYERS else "another"
    values = _values(rivals)
    if all(mention.targeted for mention in rivals) or all(mention.host for mention in rivals):
        return {"not": {"is": values}}
    if called & PLAYERS and values == [{"that": "player"}]:
        return {"not": {"is": values}}
    if all("another" in mention.nouns and mention.aside for mention in rivals):
        return "another"
    rivals = [mention for mention in rivals if not mention.aside]
    values = _values(rivals)
    if len(values) != 1 or values[0] is None:
        raise Unsure
    is_chosen = any(m.sort == "outcome" and "note" in m.nouns and m.step == rivals[0].step for m in mentions)
    is_the_only_card = called & CARDS and not any(mention.value == "self" for mention in mentions)
    if rivals[0].targeted or is_chosen or is_the_only_card or values == [subject]:
        return {"not": {"is": values}}
    raise Unsure
