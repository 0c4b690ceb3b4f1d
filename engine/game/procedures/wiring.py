"""Ties the game's one recursion. Lower floors reach these through `Table.procedures`.

Paying and casting are loaded when first wanted, so that the prompt opens sooner.
"""

from __future__ import annotations

from ...inference import Fact, Term
from ..commands import Activation
from ..effects import control, costs, dice, instructions, melding
from ..events import happening
from ..state.table import Procedures, Table, Word
from . import combat


def _pay_mana(table: Table, term: Term, context: Term) -> Term:
    from ..paying import payment

    return payment.pay_instruction(table, term, context)


def _cast(table: Table, term: Term, context: Term) -> Term:
    from . import instructed

    return instructed.as_instructed(table, term, context)


class _Wired:
    words = {
        **control.WORDS,
        "roll": Word(dice.roll),
        "meld": Word(melding.meld),
        "mana": Word(_pay_mana),
        "cast": Word(_cast),
        "aim_attack": Word(combat.aim_attack),
    }
    perform = staticmethod(instructions.perform_all)
    happen = staticmethod(happening.happen)
    offer = staticmethod(costs.offer)

    def activate(self, table: Table, player: str, source: Fact, said: Activation) -> None:
        from . import activating

        activating.activate(table, player, source, said)


PROCEDURES: Procedures = _Wired()
