"""A total cost as a sum."""

from __future__ import annotations

from collections.abc import Iterator

from ...game.events.forms import firing
from ...game.state import labels
from ...game.state.names import name_of
from ...inference import Support, Term, View, listed
from ...loading import Knowledge
from ...notation import mana
from .steps import Scales

_SIGNS = {"more": "+", "less": "-"}


def as_sum(knowledge: Knowledge, scales: Scales, total: Support) -> tuple[str, bool]:
    """The sentence, and whether there is more to it than the printed cost."""
    view = total.view
    event = view.find("pricing")[0].event
    subject = name_of(view, event.value) + "'s ability" * (event.head != "cast")
    parts = [f"+ {amount} ({name})" for amount, name in _parts(scales, view)]
    changes = view.find("cost_change")
    for how, sign in _SIGNS.items():
        alike: dict[str, list[str]] = {}
        for fact in (fact for fact in changes if fact.how == how):
            own = labels.keyword_of(knowledge, view, labels.Ability(fact.source, fact.id)) or "its own ability"
            source = own if fact.source == event.value else name_of(view, fact.source)
            alike.setdefault(source, []).append(fact.mana)
        parts += [f"{sign} {mana.total(each)} ({_times(name, len(each))})" for name, each in alike.items()]
    text = f"{subject} costs {' '.join(parts).removeprefix('+ ') or '{0}'}"
    reduced = view.first("reductions", left=())
    least = max((fact for fact in changes if fact.how == "at least"), key=lambda f: mana.value(f.mana), default=None)
    if least and reduced:
        source, value = name_of(view, least.source), mana.value(least.mana)
        text += f" = {reduced.mana}" * (len(parts) > 1)
        if reduced.mana == total.row[0]:
            return f"{text}, which already meets {source}'s minimum of {value} mana", True
        return f"{text}, which {source} raises to {value} mana: {total.row[0]}", True
    return text + f" = {total.row[0]}" * (len(parts) > 1), len(parts) > 1 or view.has("uses")


def _times(name: str, count: int) -> str:
    return name + ("" if count == 1 else ", twice" if count == 2 else f", {count} times")


def _parts(scales: Scales, view: View) -> Iterator[tuple[str, str]]:
    """The mana that each rule puts into the cost, with what that part is called."""
    context = view.find("pricing")[0].context
    paid = [fact for fact in view.find("cost_part") if isinstance(fact.instruction, Term) and fact.instruction["mana"]]
    parts: dict[str, list[str]] = {}
    if any(fact.alternative is not None for fact in view.find("uses")) and all(fact.place[0] for fact in paid):
        parts[_option(view, "alternative")] = []
    for fact in sorted(paid, key=lambda fact: str(fact.place)):
        written, times = fact.instruction["mana"], view.amount(Term({"natural": fact.instruction["times"]}), context)
        name = _name(scales, view, fact.support) + f", X = {context['x'] or 0}" * ("{X}" in written)
        parts.setdefault(name, []).append(mana.times(mana.with_x(written, context["x"]), times or 0))
    return ((mana.total(amounts), name) for name, amounts in parts.items())


def _name(scales: Scales, view: View, part: Support) -> str:
    made = firing(part)
    stated = next((firing(each) for each in made.supports if each.type == "stated_cost"), None) if made else None
    if stated is None:
        return "a cost"
    rule = stated.record[0][0]
    name = scales.cost_names.get(rule.id)
    if name in ("alternative", "additional"):
        return _option(view, name)
    sources = [name_of(view, each.row[0]) for each in stated.supports if each.type == "in_force"]
    return name or next(iter((*sources, *rule.house_rules)), rule.id.replace("-", " "))


def _option(view: View, kind: str) -> str:
    """The keyword that was chosen, or else whose offer it is."""
    words = [str(listed(fact.option)[0]) for fact in view.find("uses") if fact[kind] is not None]
    if named := [word for word in words if word not in ("alternative", "additional", "free", "permission")]:
        return " and ".join(dict.fromkeys(named))
    priced = view.find("pricing")[0]
    offering = [name_of(view, each) for each in listed(priced.context["offer"])[:1]]
    what = "without paying its mana cost" if "free" in words else f"{kind} cost"
    return ", by ".join([what, *(name for name in offering if name != name_of(view, priced.event.value))])
