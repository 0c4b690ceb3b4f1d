"""What there is to say of one event: its own keys, and what the game shows about it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ...cards.names import short_name
from ...inference import Facts, Support, Term, Value, head, listed
from ...inference.matching.view import Firing
from ...loading import Knowledge
from ...notation import mana
from ...notation.articles import with_article
from ...notation.ids import arrival, has_name, is_object, is_player
from ..state import labels, speech
from ..state.choosing import COLOR_WORDS
from ..state.names import among_namesakes, name_of
from . import tellings
from .clauses import SOURCELESS, Thing, listed_with_and

_RAW = re.compile(
    r"_|[#@§]\w|\(\w+: |\(s\)|\bNone\b|\b(that|target|outcome|noted|each) ?[a-z]*[0-9]|\bcandidate\b"
    r"|\bthat (that|object|each|[a-z]+ed)\b|\(\w+ yes\)|\byou (has|is|skips)\b"
)
WRAPPERS = ("sets", "unsets", "adjusts", "starts")
"""The events that hold a fact or an ability, whose word and keys count as the event's."""


def thing_of(knowledge: Knowledge, value: Value, *views: Facts) -> Thing:
    """As the first of the views that knows it has it."""
    if is_player(value):
        return Thing(value, "you" if value == "@me" else value[1:], "player")
    if not is_object(value):
        return Thing(value, value[1:] if has_name(value) else "an effect", "words")
    view = next((view for view in views if view.has("called", object=value)), views[0])
    stacked = view.first("stacked", object=value)
    if stacked and stacked.kind != "spell":
        keyword = labels.keyword_of(knowledge, view, labels.Ability(stacked.source, stacked.id, stacked.ability))
        source = thing_of(knowledge, stacked.source, view)
        name = SOURCELESS if source.name == "an effect" else source.name
        is_started = isinstance(stacked.id, int) and name != SOURCELESS
        note = "delayed" if stacked.kind == "trigger" else "emblem"
        return Thing(value, name, stacked.kind, stacked.context["you"], keyword or note * is_started)
    name, owner = name_of(view, value), view.first("owner", object=value)
    kind = "unknown" if name == "unknown card" else "words" if name == "an effect" else "card"
    if name != short_name(name) or view.has("token", object=value):
        name, kind = short_name(name), "token"
    return Thing(value, name, kind, owner.player if owner else None)


def firing(support: Support) -> Firing | None:
    origin = support.view.relation(support.type).origin(support.row)
    return origin if isinstance(origin, Firing) else None


@dataclass
class Form:
    """An event, with the views before and after it. `known` has what only the events around it can show."""

    knowledge: Knowledge
    event: Term
    before: Facts
    after: Facts
    why: tuple[Support, ...] = ()
    known: dict[str, Value] = field(default_factory=dict)
    _things: dict[Value, Thing] = field(default_factory=dict)

    @property
    def inner(self) -> Value:
        return self.event.value if self.event.head in WRAPPERS else self.event["change"]

    @property
    def it(self) -> Value:
        value = self.event.value
        return value.value if self.event.head in WRAPPERS and isinstance(value, Term) else value

    def held(self, key: str) -> Value:
        """What a pattern tests."""
        if key in self.known:
            return self.known[key]
        if key in _KEYS:
            return _KEYS[key](self)
        if key.startswith("a_"):
            return (noun := self.said(key[2:])) and with_article(noun)
        inner = self.inner
        return inner[key] if isinstance(inner, Term) and key in inner and key != inner.head else self.event[key]

    def said(self, key: str) -> Value:
        """What fills a blank."""
        value = self.held(key)
        if key in ("from", "to", "elsewhere", "was_to") and value in (zones := tellings.phrases("zone")):
            owner = self.held("owner")
            return zones[value].replace("$owner", labels.possessive(owner) if owner else "a")
        if key == "step":
            return tellings.phrases("step").get(value, value)
        return self.worded(value)

    def worded(self, value: Value) -> Value:
        if value is None or type(value) in (int, str):
            return (self.thing(value),) if has_name(value) else value
        members = (value,) if isinstance(value, Thing) else listed(value)
        if members and all(isinstance(each, Thing) or has_name(each) or head(each) == "effect_of" for each in members):
            return tuple(each if isinstance(each, Thing) else self.thing(each) for each in members)
        if isinstance(value, tuple | Term):
            return self.text(value) if value else None
        return value

    def thing(self, value: Value) -> Thing:
        if value not in self._things:
            self._things[value] = thing_of(self.knowledge, value, self.before, self.after)
        return self._things[value]

    def text(self, value: Value) -> str | None:
        """A piece of notation in English, unless that would show the notation's own names."""
        text = speech.describe(self.knowledge, self.before, value)
        return None if _RAW.search(text) else speech.addressed(text)

    def base(self, kind: str, key: str, /, **fields: Value) -> Value:
        found = self.before.first(kind, **fields) or self.after.first(kind, **fields)
        return found[key] if found else None


def _state_based(form: Form) -> Firing | None:
    """The rule that made it a state-based action, be it one that leaves a choice."""
    for support in form.why[:1]:
        if support.type == "state_based":
            return firing(support)
        if support.type == "proposes" and "checking" in support.view.given and (proposed := firing(support)):
            for doing in proposed.supports:
                choice = doing.view.relation("doing").origin(doing.row) if doing.type == "doing" else None
                if isinstance(choice, Support):
                    return firing(choice)
    return None


def _rule(form: Form) -> str | None:
    found = _state_based(form)
    return str(found.record[0][0].id).partition("/")[0] if found else None


def _law(form: Form) -> str | None:
    """What a state-based action with no wording of its own says of itself."""
    says = (found := _state_based(form)) and found.record[0][0].says
    return str(says[:1].lower() + says[1:]).rstrip(".") if says else None


def _targets(form: Form) -> Value:
    stacked = form.event["other"] if form.event.head == "activated" else form.it
    return tuple(fact.target for fact in form.after.find("targeting", object=stacked)) if stacked else ()


def _which(form: Form) -> Value:
    """The keyword or loyalty cost of an activated ability."""
    stacked = form.after.first("stacked", object=form.event["other"])
    costs = [part.value for part in listed(stacked.ability["cost"]) if head(part) == "loyalty"] if stacked else []
    signed = [(f"{cost:+d}" if cost else "0") if isinstance(cost, int) else "loyalty" for cost in costs]
    # An ability that another one picks out by its cost has that for a keyword.
    keywords = [word for word in listed(form.event["keyword"]) if not str(word).startswith("costing ")]
    return next(iter([*signed, *keywords]), None)


def _state(form: Form) -> str:
    if form.event.head == "moves" and form.after.has("face_down", object=form.event["becomes"]):
        return "tapped and face down" if form.event["tapped"] == "yes" else "face down"
    marks = {"tapped": "tapped", "attacking": "attacking", "joins_attack": "attacking"}
    return listed_with_and(
        [word for key, word in marks.items() if form.event[key] == "yes" or has_name(form.event[key])]
    )


def _newcomer(form: Form) -> Value:
    """Its controller, if that is not its owner."""
    player = form.after.first("controller", object=form.event["becomes"])
    return player.player if player and player.player != form.held("owner") else None


def _namesake(form: Form) -> Thing:
    """Told from the other permanents of its name that its controller has."""
    view, thing = form.before, form.thing(form.it)
    others = [
        fact.object
        for name in view.find("name", object=form.it)
        for fact in view.find("name", name=name.name)
        if view.has("zone", object=fact.object, zone="battlefield")
        and labels.holder(view, fact.object) == labels.holder(view, form.it)
    ]
    # Of a crowd, a count says more.
    is_plain = thing.kind == "token" or len(others) > 2
    return thing if is_plain else thing._replace(name=among_namesakes(view, form.it, others))


def _size(form: Form) -> str | None:
    faces = form.base("card", "faces", object=form.it)
    size = [faces[0][key] for key in ("power", "toughness")] if faces else [None]
    return "/".join(map(str, size)) if all(isinstance(part, int) for part in size) else None


def _until(form: Form) -> str | None:
    text = tellings.phrases("until").get(head(form.event["until"]))
    return text and text.replace("$player", labels.possessive(form.event["player"]))


def _within(value: Value, key: str | None = None) -> Value:
    return value[key or value.head] if isinstance(value, Term) else None


def _change(form: Form) -> Value:
    """What a continuous effect gives or makes an object."""
    word, value = head(form.inner), _within(form.inner)
    members = listed(value)
    if word in ("boost", "base_size") and all(isinstance(part, int) for part in members):
        return "/".join(format(part, "+" if word == "boost" else "") for part in members).replace("+0/-", "-0/-")
    if word in ("gain", "lose"):
        text = form.text(value)
        return (text if head(value) in form.knowledge.notation.keywords else f'"{text}"') if text else "an ability"
    if word.endswith("colors"):
        return listed_with_and([COLOR_WORDS.get(color, "a color") for color in members]) or "colorless"
    if word.endswith("types") and all(isinstance(each, str) for each in members):
        return " ".join(members) if word.endswith("subtypes") else " ".join(members).lower()
    return value["name"] if head(value) == "name" else value


def _cause(form: Form) -> Value:
    context = form.event["context"]
    source = form.event["source"] or (context and context["self"])
    return source if has_name(source) else form.known.get("resolving")


def _protected(form: Form) -> Value:
    to = _within(form.inner.value, "to")
    aimed = to.value if head(to) == "is" else to
    if head(aimed) == "that":
        return form.event["context"][aimed.value]
    return form.event["context"]["you" if aimed == "you" else "self"] if aimed in ("you", "self") else None


def _pool(form: Form) -> str | None:
    """What has gone from the pool."""
    held = {fact.row[:3]: fact.amount for fact in form.after.find("pool", player=form.it)}
    pool = form.before.find("pool", player=form.it)
    lost = [kind for fact in pool for kind in [fact.type] * (fact.amount - held.get(fact.row[:3], 0))]
    return mana.write(0, lost) if lost else None


_KEYS: Mapping[str, Callable[[Form], Value]] = {
    "it": lambda form: form.it,
    "rule": _rule,
    "law": _law,
    "namesake": _namesake,
    "cause": _cause,
    "owner": lambda form: form.base("owner", "player", object=form.it),
    "now": lambda form: thing_of(form.knowledge, form.event["becomes"] or form.it, form.after, form.before),
    "creature": lambda form: form.before.has("type", object=form.it, type="Creature"),
    "stays": lambda form: form.before.has("zone", object=form.it),
    "fighting": lambda form: any(form.before.has(role, object=form.it) for role in ("attacking", "blocking")),
    "elsewhere": lambda form: None if form.event["from"] in ("hand", "stack") else form.event["from"],
    "targets": _targets,
    "state": _state,
    "newcomer": _newcomer,
    "host": lambda form: form.event["attached_to"] if has_name(form.event["attached_to"]) else None,
    "counters": lambda form: None,
    "token": lambda form: form.thing(form.it).name,
    "size": _size,
    "mana": lambda form: form.event["mana"] or mana.write(0, [form.event["type"]] * form.event["amount"]),
    "pool": _pool,
    "life": lambda form: form.base("life", "amount", player=form.it),
    "poison": lambda form: form.base("counters", "amount", holder=form.it, kind="poison"),
    "choice": lambda form: COLOR_WORDS.get(form.event["value"], form.event["value"]),
    "face": lambda form: form.inner["face"]["name"] if isinstance(form.inner, Term) else form.event["face"],
    "partner": lambda form: form.inner["with"],
    "leads": lambda form: arrival(form.it) < arrival(form.inner["with"]),
    "which": _which,
    "with": lambda form: (),
    "until": _until,
    "deferred": lambda form: head(form.event["until"]) == "next_turn_of",
    "change": _change,
    "quoted": lambda form: (text := form.text(form.inner)) and f'"{text}"',
    "granted": lambda form: form.text(form.it) or "an ability",
    "skipped": lambda form: tellings.phrases("step").get(form.it, "step"),
    "new": lambda form: now if (now := form.held("now")) != form.thing(form.it) else None,
    "protected": _protected,
    "door": lambda form: form.base("door", "name", object=form.it, side=form.event["mark"]),
    "modified": lambda form: form.event["natural"] != form.event["amount"],
    "result": lambda form: str(form.event["amount"]),
}
