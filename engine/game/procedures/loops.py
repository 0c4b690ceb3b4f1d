"""Ends a loop that runs by itself: in a draw if nothing in it can stop it (CR 104.4b), or else with an error."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from math import prod

from .. import events
from ..commands import GameError
from ..cycles import naming, telling
from ..cycles.hazards import LONGEST_CYCLE
from ..cycles.laps import Circuit, Lap, is_running_down
from ..cycles.reading import own_rules_count
from ..state import caveats, speech
from ..state.doubts import Doubts
from ..state.table import Table
from .lineage import Marks, Rerun
from .outlook import Outlook, Picks, Seer

MOST_LAPS = 2 * LONGEST_CYCLE
"""How many laps are played that show no sign of getting anywhere."""
MOST_ORDERS = 12
"""How many ways to order the triggers and replacement effects of a cycle are tried."""


def _line(player: str, command: str) -> str:
    return command if player == "@me" else f"{player[1:]} {command}"


class Watch:
    def __init__(self, table: Table, rerun: Rerun) -> None:
        self._table, self._seer = table, Seer(table, rerun)
        self.has_drawn = False

    def see(self, marks: Marks) -> None:
        """Draw the game, raise, or let the lap be played."""
        now, seer = marks[-1], self._seer
        if now.table.choices.queued != marks[-3].table.choices.queued:
            now.progress = max(now.progress, now.number + 1)
        if now.number < now.progress:
            return
        seer.doubts = Doubts(self._table.knowledge)
        found = seer.outlook(marks)
        if found.endless and found.first:
            self._meet(found.first, found.endless, is_tired=now.number >= now.progress + MOST_LAPS)
        elif found.wait or is_running_down(seer.snapshots(marks)):
            now.progress = now.number + found.wait
        elif now.number >= now.progress + MOST_LAPS:
            raise self._unproved(marks, found)

    def _meet(self, first: Circuit, endless: Circuit, is_tired: bool) -> None:
        """The loop never ends by itself."""
        table, then, later = self._table, first.whole.start.choices, endless.whole.end.choices
        if then.queued != later.queued and not is_tired:
            return
        if then.made != later.made:
            # A person who is being asked may be about to stop.
            if then.asked != table.choices.asked and not is_tired:
                return
            raise self._stop(endless.whole, self._choices(first, endless), first.now.top)
        if endless.change and own_rules_count(table.knowledge):
            if not is_tired:
                return
            raise self._stop(endless.whole, "A rule in your own files counts something, and may end it.", first.now.top)
        if way_out := next(self._ways_out(first, endless), None):
            raise self._stop(endless.whole, way_out, first.now.top)
        self._draw(endless)

    def _choices(self, first: Circuit, endless: Circuit) -> str:
        circuit = first if first.whole.start.choices.made != first.whole.end.choices.made else endless
        lap = self._seer.next_cycle(circuit)
        prompts = [order.prompt for order in lap.orders] if lap else []
        taken = [text for text in lap.end.choices.assumed if not any(p in text for p in prompts)] if lap else []
        by_default = f" By default, {'; '.join(map(speech.addressed, taken[:3]))}." * bool(taken)
        return (
            f"It holds a choice, so it is not called a draw.{by_default}"
            " Queue other answers with 'choose', one for each time that the choice comes up."
        )

    def _ways_out(self, first: Circuit, endless: Circuit) -> Iterator[str]:
        """What could end it, other than a choice that was made. The dearest to find come last."""
        table, lap = self._table, endless.whole
        for player in lap.libraries_that_vary():
            if not lap.after.base.has("sized_library", player=player):
                line = _line(player, "set library 40")
                yield f"It takes cards from a library that has no size. Give one, as with '{line}'."
            yield "It takes cards from a library, whose order may end it."
        yield from self._doubts()
        for fact in table.aside((), looping={"abilities": ()}).find("may_end_a_loop") if endless.change else ():
            yield f"{naming.source(table, fact.source)} may come to end it."
        yield from self._other_orders(first)
        if [order.names for order in first.whole.orders] != [order.names for order in lap.orders]:
            yield from self._other_orders(endless)
        yield from self._doubts()

    def _doubts(self) -> Iterator[str]:
        if said := caveats.sentences((*self._table.doubts.found(), *self._seer.doubts.found())):
            yield f"Something that is not understood may end it. {' '.join(said[:3])}"

    def _other_orders(self, circuit: Circuit) -> Iterator[str]:
        """An order is no way out if the loop is just as endless with every other."""
        orders = circuit.whole.orders
        if prod(len(order.names) for order in orders) > MOST_ORDERS:
            yield "Its abilities can be put in too many orders to try, and one may end it. 'choose first' picks one."
        for places in product(*(range(len(order.names)) for order in orders)):
            if changed := [(order, at) for order, at in zip(orders, places, strict=True) if at != order.place]:
                other = self._seer.follow(circuit, 0, Picks(places, circuit.length)).endless
                made = circuit.whole.end.choices.made
                if other is None or other.whole.end.choices.made != made or other.whole.libraries_that_vary():
                    order, at = changed[0]
                    line = _line(order.player, f"choose first 20 {order.names[at]}")
                    yield f"Another order may end it ({order.prompt}). To take it 20 times, queue '{line}'."

    def _draw(self, circuit: Circuit) -> None:
        table, repeated = self._table, naming.repeated(circuit.whole)
        table.doubts.include(self._seer.doubts)
        drawn = events.batch_of(table.given(looping={"abilities": repeated}).find("proposes"))
        table.tell({"in_a_loop": naming.in_words(circuit.whole)})
        events.happen(table, drawn)
        if not table.base.has("game_over"):
            raise self._stop(circuit.whole, "No rule in force makes that a draw.", circuit.now.top)
        self.has_drawn = True
        table.details += tuple(f"The loop repeats: {label}" for label in naming.abilities(circuit.whole))
        if (net := telling.net(circuit.rounds)) != telling.NOTHING:
            each = "Each time round" if circuit.is_even else "One time round"
            table.details += (f"{each}: {net}. None of that can end it.",)

    def _unproved(self, marks: Marks, found: Outlook) -> GameError:
        lap = found.first.whole if found.first else Lap(marks[-LONGEST_CYCLE:][0].table, marks[-1].table)
        hazards = [each for each in found.hazards if each.cause != "varies"]
        why = (
            "; ".join(list(dict.fromkeys(map(telling.obstacle, hazards)))[:3]) or "it changes from one lap to the next"
        )
        text = f"It went round {marks[-1].number:,} times, and whether it ever ends could not be worked out: {why}."
        if lap.start.choices.made != lap.end.choices.made:
            text += " It holds a choice, which 'choose' can answer in another way."
        return self._stop(lap, text, marks[-1].top)

    def _stop(self, lap: Lap, why: str, top: str | None) -> GameError:
        if top is None:
            return GameError("limit", f"The game is in a loop of {naming.in_words(lap)}. {why}")
        return GameError(
            "limit",
            f"The stack is in a loop of {naming.in_words(lap)}. {why}"
            " Nothing was done. To go part of the way, use 'resolve' or 'resolve 10'.",
        )
