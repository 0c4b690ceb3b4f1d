"""What mana abilities would add, worked out for many at once and without adding it (CR 106.12, 605)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from ...inference import Fact, Term, Value
from ...notation import mana
from .. import events
from ..commands import GameError
from ..effects import instructions, production
from ..state import choosing
from ..state.choices import Choices
from ..state.doubts import Doubts
from ..state.table import Hooks, Illegal, Table

Mana = tuple[tuple[tuple[str, Value], int], ...]
"""How much there is of each type and origin."""
Act = Callable[[Table], object]
Add = tuple[Term, Term]
"""An `add` instruction and its context."""
MOST_OUTPUTS = 20_000


def rehearsal_of(table: Table) -> Table:
    """A fork on which `add` is only noted. Its doubts are its own, since trying a source is not using it."""
    fork = table.fork(doubts=Doubts(table.knowledge), hooks=Hooks(on_add=_hold_back))
    fork.unadded, fork.choices = (), Choices({})
    return fork


def _hold_back(table: Table, term: Term, context: Term) -> None:
    table.unadded += ((table.fork(), term, context),)


@dataclass(frozen=True)
class Output:
    mana: Mana = ()
    wanted: tuple[str, ...] = ()
    """What each of the ability's own instructions adds, before replacements."""
    stirs: bool = False
    """It sets off an ability that is not a mana ability."""
    certain: bool = True
    """Given `wanted`, nobody has a choice, and nothing minds whether other sources are tapped along with it."""

    def __add__(self, other: Output) -> Output:
        both = total((self.mana, other.mana))
        return Output(both, self.wanted + other.wanted, self.stirs or other.stirs, self.certain and other.certain)


def total(amounts: Iterable[Mana]) -> Mana:
    summed: Counter[tuple[str, Value]] = Counter()
    for amount in amounts:
        summed.update(dict(amount))
    return tuple(summed.items())


def performing(steps: Value, context: Term) -> Act:
    return partial(instructions.perform_all, instructions=steps, context=context)


def minds_company(trigger: Fact) -> bool:
    return bool(trigger.ability["batched"] or trigger.ability["times_a_turn"] or trigger.ability["if"])


def outputs(jobs: Sequence[tuple[Table, Act]], player: str) -> list[list[tuple[Table, Output] | Illegal]]:
    """For each act on a rehearsal, every way that it can go: the table that it leaves, and what the player gets."""
    runs = [list(choosing.explore(table, act, blind=True)) for table, act in jobs]
    foreseen = {situation: _foresee(then, list(adds), player) for situation, (then, adds) in _moments(runs).items()}
    results: list[list[tuple[Table, Output] | Illegal]] = []
    for run in runs:
        results.append([])
        for fork, outcome in run:
            if isinstance(outcome, Illegal):
                results[-1].append(outcome)
                continue
            ways = _combined(foreseen[then.situation][term, context] for then, term, context in fork.unadded)
            fork.spend(20 * len(ways))
            results[-1] += [(fork, way if len(run) == 1 else replace(way, certain=False)) for way in ways]
    return results


def offers(jobs: Sequence[tuple[Table, Act]]) -> list[Fact]:
    """What the acts would add, before any replacement or trigger."""
    moments = _moments([list(choosing.explore(table, act, blind=True)) for table, act in jobs])
    return [fact for then, adds in moments.values() for fact in production.offering(then, adds).find("would_add")]


def _moments(runs: list[list[tuple[Table, object]]]) -> dict[object, tuple[Table, dict[Add, tuple[()]]]]:
    """The `add` instructions that were held back, by the situation in which they were met."""
    moments: dict[object, tuple[Table, dict[Add, tuple[()]]]] = {}
    for fork, outcome in (branch for run in runs for branch in run):
        for then, term, context in () if isinstance(outcome, Illegal) else fork.unadded:
            moments.setdefault(then.situation, (then, {}))[1][term, context] = ()
    return moments


def _combined(parts: Iterable[Sequence[Output]]) -> list[Output]:
    ways = [Output()]
    for part in parts:
        if len(ways) * len(part) > MOST_OUTPUTS:
            raise GameError("limit", f"One mana ability can come out in more than {MOST_OUTPUTS:,} ways.")
        ways = list(dict.fromkeys(way + more for way, more in product(ways, part))) if part else ways
    return ways


def _foresee(table: Table, adds: list[Add], player: str) -> dict[Add, list[Output]]:
    offered = production.offering(table, dict.fromkeys(adds, ())).find("would_add")
    view = table.view
    replaced = production.outcomes(table, dict.fromkeys((fact.event for fact in offered), ()))
    finals = dict.fromkeys(event for ways in replaced.values() for event in ways if event)
    stamped = {event: event.but({"serial": table.clock + place}) for place, event in enumerate(finals, 1)}
    after = events.supposing(view, dict.fromkeys(stamped.values(), ()), "after").suppose(foreseeing=[(player,)])
    triggered = after.find("triggered")
    adding = [fact for fact in triggered if fact.mana_ability == "yes"]
    fresh = table.fork()
    fresh.unadded = ()
    more = dict(
        zip(adding, outputs([(fresh, performing(f.ability["do"], f.context)) for f in adding], player), strict=True)
    )
    set_off: dict[int, list[list[Output]]] = {}
    for fact in triggered:
        ways = [replace(way[1], wanted=()) for way in more.get(fact, ()) if not isinstance(way, Illegal)]
        set_off.setdefault(fact.context["event"]["serial"], []).append(ways or [Output(stirs=True)])
        if minds_company(fact):
            set_off[fact.context["event"]["serial"]].append([Output(certain=False)])
    found: dict[Add, list[Output]] = {add: [] for add in adds}
    for fact in offered:
        ways = []
        for event in replaced[fact.event]:
            own = Output(_mana_of(event) if event and event["player"] == player else (), (fact.event["mana"],))
            ways += _combined([[own], *(set_off.get(stamped[event]["serial"], ()) if event else ())])
        table.spend(20 * len(ways))
        found[fact.instruction, fact.context] += ways if len(ways) == 1 else [replace(w, certain=False) for w in ways]
    return found


def _mana_of(event: Term) -> Mana:
    return tuple(((kind, event["origin"]), amount) for kind, amount in Counter(mana.symbols(event["mana"])).items())
