"""Which words of the notation the rules give a meaning to. To notice a word is not to give it one."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ..inference import Item, Reasoner, freeze, listed, words_in
from ..inference.language.program import DEFINES, Mention

_HELD_IN = {"ability": ("ability", "keyword", "option"), "instruction": ("instruction",)}
"""The fields in which a rule meets a word of these kinds. Anywhere else the same letters are something else."""

_MAKES_EVENTS = ("occurs", "watches")


def handled_by(rule: Item) -> tuple[str, ...]:
    """The words that a rule says it gives their meaning."""
    return tuple(str(word).lower() for word in listed(freeze(rule.data.get("handles"))))


class Meanings:
    def __init__(
        self,
        reasoner: Reasoner,
        own: Collection[Item],
        withdrawn: Collection[str] = (),
        inherited: Collection[str] = (),
    ) -> None:
        """`withdrawn` are the words whose meaning has been taken away, though other rules may still speak of them.

        `inherited` are those in the rules that the user has replaced, which the new rules need not say they handle.
        """
        self._reasoner = reasoner
        self._telling = _telling(reasoner, own)
        self._defines = _defines_in_use(reasoner, own, self._telling)
        self._known: dict[tuple[str, str], bool] = {}
        self._own = set(map(id, own))
        self._handled = {word for item, _ in reasoner.outlines if "handles" in item.data for word in handled_by(item)}
        self._withdrawn = withdrawn
        self._inherited = inherited

    def has(self, kind: str, word: str) -> bool:
        if (kind, word) not in self._known:
            self._known[kind, word] = word in self._handled or any(
                id(item) in self._own or word not in self._withdrawn for item in self.givers(kind, word)
            )
        return self._known[kind, word]

    def givers(self, kind: str, word: str) -> Iterator[Item]:
        """The rules that give a word a meaning without saying so in `handles`."""
        for place, how, name, field in self._reasoner.program.mentions.get(word, ()):
            if (results := self._results(place, word)) and _gives_meaning(
                kind, Mention(word, how, name, field), results
            ):
                yield self._reasoner.outlines[place][0]

    def _results(self, place: int, word: str) -> set[str]:
        item, outline = self._reasoner.outlines[place]
        if item.version >= 2 and id(item) in self._own and not ("replaces" in item.data and word in self._inherited):
            return set()
        return {DEFINES} if item.data.get("define") in self._defines else self._telling.intersection(outline.concludes)


def _telling(reasoner: Reasoner, own: Collection[Item]) -> set[str]:
    """The fact types that tell in the game: those that its own rules conclude, and a user's that these rest on."""
    theirs = set(map(id, own))
    packaged = (outline for item, outline in reasoner.outlines if id(item) not in theirs)
    found = {name for outline in packaged for name in outline.concludes if not reasoner.types[name].meta.get("aside")}
    # A packaged type that no packaged rule concludes is given by the game, so to conclude it does nothing.
    own_types = {DEFINES, *(item.data["fact"] for item in own if item.kind == "fact")}
    queue = list(found)
    for name in queue:
        more = own_types.intersection(reasoner.program.graph[name]) - found
        found |= more
        queue += more
    return found - {DEFINES} | {"remark"}


def _defines_in_use(reasoner: Reasoner, own: Collection[Item], telling: set[str]) -> set[str]:
    """The packaged ones, and those that a user's telling rule calls on."""
    theirs = set(map(id, own))
    used: set[str] = set()
    for item, outline in reasoner.outlines:
        if id(item) not in theirs:
            used.update([item.data["define"]] if item.kind == "define" else ())
        elif not telling.isdisjoint(outline.concludes):
            used.update(words_in(freeze(item.data.get("when"))))
    return used


def _gives_meaning(kind: str, mention: Mention, results: set[str]) -> bool:
    """`results` are the telling types that the rule concludes."""
    if kind == "instruction":
        # A rule that can only refuse an instruction does not carry it out.
        results = results - {"forbidden", DEFINES}
    elif kind == "ability":
        results = results - {"remark"}
    if kind == "event":
        # An event has to be made. A rule that waits for one does not make it.
        return mention.how != "matched" or not results.isdisjoint(_MAKES_EVENTS) or mention.type in _MAKES_EVENTS
    if kind in _HELD_IN:
        return bool(results) and (
            mention.how == "listed" or (mention.how == "matched" and mention.field in _HELD_IN[kind])
        )
    return mention.how != "concluded"
