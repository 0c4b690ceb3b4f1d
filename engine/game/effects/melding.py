"""Melding (CR 701.42). The rules say which two cards meld, and into what."""

from __future__ import annotations

from ...inference import Term
from ..commands import GameError
from ..state import objects
from ..state.table import Table
from . import instructions


def meld(table: Table, term: Term, context: Term) -> Term:
    """One of the two stands for the pair from here on, and enters."""
    found = table.given(doing={"instruction": term, "context": context}).first("melds")
    if found is None:
        return context
    card = table.knowledge.cards.get(found.name)
    if card is None:
        raise GameError("unsupported", f"The card {found.name} is not known.")
    # Commander damage is kept by name, so a commander goes on being called by its own.
    kept, gone = sorted((found.one, found.other), key=lambda thing: not table.base.has("commander", object=thing))
    table.tell({"melds": (found.one, found.other), "name": found.name})
    objects.erase(table, [gone])
    row = (kept, card.name, card.layout, card.faces, table.base.find("card", object=kept)[0].identity)
    table.situation = table.situation.dropping("card", object=kept).changed("card", [row])
    if not table.base.has("commander", object=kept):
        table.situation = table.situation.dropping("called", object=kept).changed("called", [(kept, card.name)])
    entering = Term({"move": kept, "to": "battlefield", **{key: term[key] for key in ("tapped", "attacking", "as")}})
    # For this moment the combined face is in exile, which is otherwise in doubt.
    table.situation = table.situation.changed("marked", [(kept, "melding")])
    with table.caused_by([found.support]):
        context = instructions.perform(table, entering, context)
    table.situation = table.situation.dropping("marked", object=kept, mark="melding")
    return context
