"""Ties the game's one recursion. Lower floors reach these through `Table.procedures`."""

from __future__ import annotations

from ..effects import control, costs, instructions
from ..events import happening
from ..paying import payment
from ..state.table import Procedures, Word
from . import activating, casting


class _Wired:
    words = {**control.WORDS, "mana": Word(payment.pay_instruction), "cast": Word(casting.as_instructed)}
    perform = staticmethod(instructions.perform_all)
    happen = staticmethod(happening.happen)
    offer = staticmethod(costs.offer)
    activate = staticmethod(activating.activate)


PROCEDURES: Procedures = _Wired()
