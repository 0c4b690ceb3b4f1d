"""The remark that an answer about mana counted mana abilities only, where another card could give more."""

from __future__ import annotations

from collections.abc import Callable

from ..inference import Fact
from ..notation.ids import player_id
from .commands import Activation, Command
from .paying import more_mana
from .paying.payment import Most
from .procedures import activating, casting, stack
from .showing.looks import together
from .state import names
from .state.doubts import Doubts
from .state.table import Illegal, Table

MOST_RESOLUTIONS = 20


class _Use:
    def __init__(self, player: str) -> None:
        self._player = player

    def settle(self, table: Table) -> None:
        stack.settle(table)

    def begin(self, table: Table, lead: Fact) -> None:
        """Put it on the stack. A permanent with an ability to activate is first played from the hand."""
        thing, height = lead.object, len(table.stack())
        table.forbid(table.given(acting={"player": self._player}))
        if lead.verb != "activate":
            arrive = casting.play if lead.verb == "play" else casting.cast
            arrive(table, casting.Proposal(self._player, thing))
            stack.settle(table)
            if not lead.ability["cost"]:
                return
            self.finish(table, height)
            while became := table.base.first("became", object=thing):
                thing = became.new
        found = table.view.first("activated_ability", object=thing, ability=lead.ability)
        if found is None:
            raise Illegal(())
        activating.activate(table, self._player, found, Activation())
        stack.settle(table)

    def finish(self, table: Table, height: int) -> None:
        for _ in range(MOST_RESOLUTIONS):
            if len(table.stack()) > height and not stack.is_over(table):
                stack.resolve(table)


def was_short(table: Table) -> bool:
    """Whether the record has a refusal for want of mana, and not only for timing or targets."""
    return any("short_of" in support.view.given for support in table.record)


def remark(
    table: Table, command: Command, suffices: Callable[[Table], bool] | None = None, most: Most | None = None
) -> None:
    """`suffices` says whether the answer would be yes in another game, and `most` is the most mana if known."""
    player = player_id(command.player)
    paid_for = None
    if command.verb in ("can cast", "max x"):
        held = names.ranked(table.fork(doubts=Doubts(table.knowledge)), command.subjects[0], player)
        paid_for = next((thing for thing in held if table.zone_of(thing) == "hand"), None)
    with table.during("looking for cards that could give more mana"):
        found = more_mana.helpers(table, player, _Use(player), suffices, paid_for, most)
    groups = (("could", [name for name in found if found[name]]), ("might", [n for n in found if not found[n]]))
    if more := [f"{together(cards)} {verb} give more" for verb, cards in groups if cards]:
        table.details += (f"This counts mana abilities only: {', and '.join(more)}.",)
