"""Words the steps of a proof that deserve a line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...cards.names import short_name
from ...game import Game
from ...game.events import clauses, wording
from ...game.events.forms import Form, thing_of
from ...game.inquest import Inquest
from ...game.state import labels, speech
from ...game.state.names import name_of
from ...inference import Proof, Term, Value, View, head, listed
from ...notation import mana
from ...notation.ids import has_name
from .costs import as_sum
from .steps import Scales, Step, event_of, kind_of

LONGEST_QUOTE = 140
_CAUSES = ("prohibited", "untargetable", "effect")
_TELL_THE_MOVE = ("destroyed", "sacrificed", "discarded", "milled", "countered", "draws", "creates")
"""The events that say all there is to say of the move that comes with them."""


class Wording:
    def __init__(self, game: Game, scales: Scales, asked: Inquest, nodes: Sequence[Proof]) -> None:
        self._asked = asked
        self._game, self._knowledge, self._scales = game, game.knowledge, scales
        owners: dict[str, set[str]] = {}
        whose: dict[str, str] = dict(game.situation.rows("owner"))
        for thing, name in game.situation.rows("called"):
            owners.setdefault(short_name(name), set()).update([whose[thing]] if thing in whose else ())
        self._voice = clauses.Voice({name for name, players in owners.items() if len(players) > 1})
        self._names = set(owners)
        self._above = {id(premise): node for node in reversed(nodes) for premise in node.premises}
        self._has_creation = any((event := event_of(node)) and event.head == "creates" for node in nodes)
        stopped = [
            node for node in nodes if kind_of(node) in ("replaces", "impossible") and not self._looks_alike(node)
        ]
        self._told_elsewhere = {event for node in stopped for event in (node.support.row[0], *node.support.row[6:7])}
        """The events that were replaced or impossible, and what they became."""

    def steps(self, weighed: Sequence[tuple[Proof, float]]) -> Iterator[Step]:
        events = []
        results: dict[Value, list[Proof]] = {}
        for proof, weight in weighed:
            if event_of(proof) is None:
                yield from filter(None, [self._step(proof, weight), self._law(proof, weight)])
            elif clause := self._event(proof):
                events.append((proof, weight, clause, self._cause(proof)))
            elif proof.support.row[0]["from_damage"]:
                # The life that damage costs has no line, so the damage has its clause.
                for damage in filter(None, map(event_of, proof.premises)):
                    results.setdefault(damage, []).append(proof)
        # One event may be in the proof twice, as it was about to happen and as it did.
        events = list({each[0].support.row: each for each in reversed(events)}.values())[::-1]
        for alike in clauses.groups(events, lambda each: (clauses.shape(each[2]), each[3], _batch(each[0]))):
            proofs, cause = [each[0] for each in alike], alike[0][3]
            for clause in clauses.combined([each[2] for each in reversed(alike)]):
                text, weight = _caused(cause, self._voice.say(clause)), max(each[1] for each in alike)
                step = self._scales.step(text, proofs[0], weight, *results.get(proofs[0].support.row[0], ())[:1])
                step.proofs, step.kind = proofs, proofs[0].support.row[0].head
                yield step

    def _name(self, view: View, thing: Value) -> str:
        return self._voice.things([thing_of(self._knowledge, thing, view)])

    def _whose_ability(self, view: View, of: labels.Ability) -> str:
        keyword = labels.keyword_of(self._knowledge, view, of)
        return self._name(view, of.source) + f"'s {keyword}" * bool(keyword)

    def _clause(self, proof: Proof, event: Term, around: str | None = None) -> clauses.Clause | None:
        view = proof.support.view
        form = Form(self._knowledge, event, view, view, tuple(proof.supports()))
        return wording.clause_of(form, around)

    def _said(self, proof: Proof, event: Term, around: str | None = None) -> str:
        # The account of an action tells only of a change of target.
        clause = None if event.head == "targeted" else self._clause(proof, event, around)
        return self._voice.say(clause) if clause else self._game.name(proof.support.view, event)

    def _event(self, proof: Proof) -> clauses.Clause | None:
        event = proof.support.row[0]
        causes = [each.head for each in map(event_of, proof.premises) if each]
        if event in self._told_elsewhere or (event.head == "starts" and head(event.value) == "affects"):
            return None
        if event.head == "moves" and causes[:1] and causes[0] in _TELL_THE_MOVE:
            return None
        if event["created"] and not self._has_creation:
            token = thing_of(self._knowledge, event.value, proof.support.view)
            return clauses.Clause("$*it <is|are> created", {"it": (token,)})
        return self._clause(proof, event.but({"resolved": None}) if event["to"] == "graveyard" else event)

    def _cause(self, proof: Proof) -> str:
        """The spell or ability that was resolving."""
        for premise in proof.premises:
            if kind_of(premise) in ("resolves", "triggered"):
                name = self._name(premise.support.view, premise.support.row[0])
                return name + "'s trigger" * (kind_of(premise) == "triggered")
        return ""

    def _step(self, proof: Proof, weight: float) -> Step | None:
        kind = kind_of(proof)
        if kind == "total_cost":
            sum_, is_telling = as_sum(self._knowledge, self._scales, proof.support)
            parts = [each for each in _below(proof, 3) if kind_of(each) in ("base_cost", "offers", "means")]
            step = self._scales.step(sum_, proof, weight - 4 * (not is_telling and self._asked.verb != "cost"), *parts)
            step.proofs = [proof]
            return step
        if kind == "ability":
            return self._at_work(proof, weight)
        if kind == "cast_with":
            offers = [each for each in _below(proof, 3) if kind_of(each) == "offers"]
            return self._scales.step(proof.text, proof, weight, *offers) if offers else None
        text = self._text(proof)
        if text is None:
            return None
        if kind == "replaces" and self._is_beside_the_point(proof):
            return None
        if self._looks_alike(proof):
            weight -= 2  # what it leads to has a line of its own
        step = self._scales.step(text, proof, weight)
        if (
            kind in ("replaces", "triggered", "near_miss", "impossible", "does_nothing", "forbidden")
            and '"' not in text
        ):
            owner, step.quote = self._quote(proof)
            after = text.rpartition(owner)[2] if owner else ""
            step.quoted = owner if any(name in after for name in self._names) else ""
        if kind == "reason" and proof.rule:
            step.cites, step.kind = proof.rule.cites[:2], proof.rule.id
        return step

    def _law(self, proof: Proof, weight: float) -> Step | None:
        """A refusal that no card causes is explained by what its rule says."""
        held = (each.support.row[1] for each in proof.premises if kind_of(each) == "ability")
        is_caused = any(kind_of(each) in _CAUSES for each in proof.premises) or any(
            head(each) != "cost" for each in held
        )
        if kind_of(proof) != "forbidden" or weight < 9 or is_caused:
            return None
        return Step(f"the rule is that {_lowered(proof.says)}", [proof], weight - 4, kind="law") if proof.says else None

    def _is_beside_the_point(self, replacing: Proof) -> bool:
        """How a permanent entered matters when that is asked about, or when a card's own counters came of it."""
        event, _, _, ability, _, _, becomes, *_ = replacing.support.row
        if event["to"] != "battlefield" or not becomes or becomes["to"] != "battlefield":
            return False
        if self._looks_alike(replacing):
            return head(ability) in ("enters_as_copy", "enters_as_copy_and") or (
                ability is None and self._asked.verb != "counters"
            )
        return self._asked.verb not in ("is", "action", "yields", "can activate", "can pay")

    def _at_work(self, proof: Proof, weight: float) -> Step | None:
        """A static ability that the answer rests on, though no line of its own tells what it did."""
        view, _, (source, ability, _) = proof.support
        if proof.rule is None or head(ability) in ("cost", "spell", "whenever", "affects"):
            return None
        step = self._scales.step(proof.text, self._above.get(id(proof), proof), weight)
        keyword = labels.keyword_of(self._knowledge, view, labels.Ability(source, ability=ability))
        step.proofs, step.kind, step.unless_named = [proof], "ability", keyword or name_of(view, source)
        return step

    def _text(self, proof: Proof) -> str | None:
        view, kind, row = proof.support
        if kind == "replaces":
            return self._replacement(proof)
        if kind == "impossible":
            return self._impossible(proof)
        if kind in ("triggered", "state_triggered"):
            source = self._whose_ability(view, labels.Ability(*row[:3]))
            if row[5:] and row[5]:
                return f"{source} triggers once more, because of {self._name(view, listed(row[5])[0])}"
            return f"{source} triggers" + (f" when {self._form(proof, row[3]['event'])}" if row[3]["event"] else "")
        if kind == "near_miss":
            source, why = self._whose_ability(view, labels.Ability(*row[:2])), self._game.name(view, row[3])
            return speech.addressed(f"{source} does not trigger when {self._form(proof, row[2])}, since {why}")
        if kind == "lethal":
            # It is a measure for dividing damage, and says nothing of what was dealt.
            is_divided = any(len(view.find(each, source=row[0])) > 1 for each in ("lethal", "assigns"))
            needed = f"{self._name(view, row[0])} needs {row[2]} damage to be lethal to {self._name(view, row[1])}"
            return needed if is_divided else None
        if kind == "could_produce":
            return self._production(proof)
        return None if kind == "reason" and row[0] is None else proof.text.rstrip(".")

    def _production(self, proof: Proof) -> str | None:
        view, _, (permanent, _) = proof.support
        if any(kind_of(each) == "reflects" for each in proof.premises):
            return None
        types = mana.write(0, [fact.type for fact in view.find("could_produce", permanent=permanent)])
        return f"{self._name(view, permanent)} could produce {types}"

    def _form(self, proof: Proof, form: Term) -> str:
        """An event by the name that an ability knows it by."""
        said = self._said(proof, form).partition(", targeting")[0].partition(", paying")[0]
        view, _, (source, *_) = proof.support
        return said.replace(self._name(view, source), "it", 1) if form.value == source else said

    def _looks_alike(self, proof: Proof) -> bool:
        """As when a permanent enters with counters: those are an event of their own."""
        row = proof.support.row
        return kind_of(proof) == "replaces" and bool(row[6]) and self._said(proof, row[0]) == self._said(proof, row[6])

    def _by(self, proof: Proof) -> str:
        view, _, (event, source, id, ability, *_) = proof.support
        of = labels.Ability(source, id, ability)
        if ability is None or not has_name(source):
            return next((f"the house rule {name}" for name in proof.house_rules), "")
        if source in (event.value, event["becomes"]):
            return labels.keyword_of(self._knowledge, view, of) or "its own ability"
        return self._whose_ability(view, of)

    def _replacement(self, proof: Proof) -> str | None:
        view, _, (event, source, _, ability, _, _, becomes, _, instead, *_) = proof.support
        by, would = self._by(proof), self._would(proof)
        if self._looks_alike(proof):
            name = self._name(view, event.value)
            if not by:
                return _lowered(proof.says)
            if event["to"] == "battlefield":
                meaning = next((each.says for each in proof.premises if kind_of(each) == "means"), "")
                _, quote = self._quote(proof)
                said = f": {_lowered(meaning)}" if meaning else f': "{quote}"' * bool(quote)
                return f"as {name} enters, {by} applies{said}"
            adds = proof.support.row[11] or instead
            result = "can't prevent it" if head(ability) == "prevent" else "adds to that" if adds else "applies to that"
            return f"{would}, and {by} {result}"
        if not by:
            return f"{would}, but {_lowered(proof.says)}"
        if event["to"] == "battlefield" and isinstance(becomes, Term) and becomes["to"] == "battlefield":
            return f"{self._said(proof, becomes)}, because of {by}"
        if head(ability) == "prevent":
            return f"{would}, but {by} prevents " + (
                f"{event['amount'] - becomes['amount']} of it" if becomes else "that"
            )
        if becomes is None and not instead:
            is_reworked = any(proof.support.row[place] for place in (7, 11))  # something comes first, or also happens
            return f"{would}, but " + (f"{by} changes that" if is_reworked else f"because of {by} that does not happen")
        if becomes is None:
            does = speech.english(self._knowledge, view, instead, "instruction", name_of(view, source))
            return f"{would}, but {by} replaces that" + f' with "{does}"' * (len(does) < LONGEST_QUOTE)
        if becomes.but({key: event[key] for key in ("amount", "mana", "by_effect")}) == event:
            return f"{would}, but {by} makes that {becomes['mana'] or becomes['amount']}"
        return f"{would}, but because of {by}, {self._said(proof, becomes)} instead"

    def _would(self, proof: Proof) -> str:
        event = proof.support.row[0]
        original = next((each for each in proof.premises if event_of(each) == event), proof)
        return _caused(self._cause(original), self._said(original, event, "would"))

    def _impossible(self, proof: Proof) -> str:
        view, _, (event,) = proof.support
        would = self._would(proof)
        for holder in (each for each in proof.premises if kind_of(each) in ("ability", "effect")):
            if kind_of(holder) == "effect":
                return f"{would}, but {self._name(view, holder.support.row[2]['self'])} says that this can't happen"
            source, ability = holder.support.row[:2]
            keyword = labels.keyword_of(self._knowledge, view, labels.Ability(source, ability=ability))
            if source == event.value and keyword:
                return f"{would}, but it has {keyword}"
            by = "its own ability" if source == event.value else self._name(view, source)
            return f"{would}, but {by} says that this can't happen"
        return f"{would}, but {_lowered(proof.says)}"

    def _quote(self, proof: Proof) -> tuple[str, str]:
        """The source and the text of the ability that acted, or failed to."""
        view, kind, row = proof.support
        stacked = view.first("stacked", object=row[0]) if kind == "does_nothing" else None
        held = [(stacked.source, stacked.ability)] if stacked and stacked.ability else []
        for premise in _below(proof, 2 if kind == "forbidden" else 1):
            source, ability = premise.support.row[:2] if kind_of(premise) == "ability" else (None, None)
            if head(ability) == "cant" if kind in ("impossible", "forbidden") else source and source in row[:2]:
                held.append((source, ability))
        for source, ability in held:
            if not labels.keyword_of(self._knowledge, view, labels.Ability(source, ability=ability)):
                # The printer knows by this that it speaks of an equipped creature, and not an enchanted one.
                this = (
                    "this Equipment"
                    if view.has("subtype", object=source, subtype="Equipment")
                    else name_of(view, source)
                )
                text = speech.english(self._knowledge, view, ability, "ability", this)
                return name_of(view, source), text if len(text) <= LONGEST_QUOTE else ""
        return "", ""


def _batch(proof: Proof) -> Value:
    """Equal for events that happened together."""
    return proof.support.view.relation("event").rows[0]


def _lowered(says: str) -> str:
    return (says[:1].lower() + says[1:]).rstrip(".")


def _caused(cause: str, clause: str) -> str:
    source = cause.rpartition("'")[0] if cause.endswith(("trigger", "ability")) else cause
    return f"as {cause} resolves, {clause}" if cause and not clause.startswith(source) else clause


def _below(proof: Proof, depth: int) -> Iterator[Proof]:
    for premise in proof.premises if depth else ():
        yield premise
        yield from _below(premise, depth - 1)
