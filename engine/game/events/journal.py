"""Reads the journal of an action: ties each event to those around it, and gives the clauses to be told."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...inference import Support, Term, Value, head, listed
from ...loading import Knowledge
from ...notation import mana
from ...notation.articles import with_article
from ...notation.ids import has_name
from ..state import labels
from ..state.table import Entry
from . import tellings
from .clauses import SOURCELESS, Clause, Thing, combined, groups, listed_with_and, shape
from .forms import Form, firing
from .wording import clause_of, filled

_ANNOUNCED = ("cast", "activated", "copied", "stacked")


class Reading:
    """The entries must be read in order."""

    def __init__(self, knowledge: Knowledge, journal: Sequence[Entry]) -> None:
        self._knowledge = knowledge
        events = [event for entry in journal for event in entry.events]
        self._announced = {key for e in events if e.head in _ANNOUNCED for key in (e.value, _stack_object(e))}
        self._tapped_for = _purposes(events)
        self._abilities: dict[Value, set[Value]] = {}
        """The triggers of each source that have no keyword to go by."""
        for entry in journal:
            for event in entry.events:
                if event.head == "stacked" and not labels.keyword_of(knowledge, entry.before, _ability(event)):
                    self._abilities.setdefault(event["source"], set()).add(event["ability"])
        self._spent: dict[Value, list[str]] = {}
        self._proposals: dict[Value, Term] = {}
        self._changes: dict[Value, list[tuple[Form, Thing]]] = {}
        self._touched: set[Value] = set()
        self._resolving: Value = None

    def clauses(self, entry: Entry) -> list[Clause]:
        forms = [Form(self._knowledge, e, entry.before, entry.after, why) for e, why in entry.events.items()]
        befalls = {same[0].it: same for same in groups(forms, lambda form: form.it)}
        for form in forms:
            form.known["with"] = tuple(other.event.head for other in befalls[form.it][:8])
            form.known["resolving"] = self._resolving
            self._mark_changes(form)
        self._tie(forms, befalls)
        found = [clause for form in forms for clause in self._told(form) if clause]
        self._touched.update(thing for form in forms if _harms(form) for thing in (form.it, form.event["to"]))
        if entry.after is not entry.before and not entry.before.has("game_over"):
            found += self._ending(entry)
        return [clause for same in groups(found, shape) for clause in combined(same)]

    def _tie(self, forms: list[Form], befalls: dict[Value, list[Form]]) -> None:
        """Fold into one event the others that are only parts of it."""
        damaged = {form.event["to"] for form in forms if form.event.head == "deals_damage"}
        for form in forms:
            event = form.event
            if event.head == "moves" and event["to"] == "stack":
                self._proposals[event["becomes"]] = event
            elif event.head == "moves" and event["to"] == "battlefield":
                self._arrive(form, [f for f in befalls.get(event["becomes"], ()) if f.event.head == "counters_put"])
                for creation in (f for f in befalls[form.it] if f.event.head == "creates" and not form.known.get("by")):
                    creation.known["counters"] = form.known["counters"]
            elif event.head == "moves" and (event["from"], event["to"]) == ("library", "hand"):
                card = form.thing(form.it)._replace(whose=None)
                if draw := next((f for f in befalls.get(form.held("owner"), ()) if f.event.head == "draws"), None):
                    form.known["with"] = ("draws",)
                    draw.known["cards"] = () if card.kind == "unknown" else (card,)
            elif event["goes_to"] and form.known.get("by"):
                # What was changed is only where the card ends up.
                by = form.known.pop("by")
                for move in (f for f in befalls[form.it] if f.event.head == "moves"):
                    move.known |= {"by": by, "was_to": "graveyard"}
            elif event.head == "counters_removed":
                form.known["damaged"] = form.it in damaged

    def _arrive(self, move: Form, counters: list[Form]) -> None:
        texts = []
        for form in counters:
            form.known["arriving"] = True
            kind, amount = form.event["kind"], form.event["amount"]
            texts.append(with_article(f"{kind} counter") if amount == 1 else f"{amount:,} {kind} counters")
            if by := form.known.get("by"):
                move.known["by"] = tuple(dict.fromkeys((*move.known.get("by", ()), *by)))
        move.known["counters"] = listed_with_and(texts)

    def _mark_changes(self, form: Form) -> None:
        """Note the replacement effects that made the event what it is, and what it was at first."""
        event = form.event
        changes = self._changes.pop(event["serial"], [])
        if not changes:
            return
        first = changes[0][0]
        form.why = first.why
        was = first.event
        moved = was["to"] != event["to"] and event.head == "moves"
        # How a permanent says that it enters needs no reason.
        by = [by for _, by in changes if event["to"] != "battlefield" or by.id not in (form.it, event["becomes"])]
        form.known["by"] = tuple(dict.fromkeys(by))
        form.known["was"] = was["mana"] if was["mana"] != event["mana"] else None
        if not was["mana"] and was["amount"] != event["amount"]:
            form.known["was"] = was["amount"]
        form.known["was_to"] = was["to"] if moved else None

    def _told(self, form: Form) -> Iterator[Clause | None]:
        event, known = form.event, form.known
        if event.head == "replaced":
            yield self._replaced(form)
        elif event.head == "impossible":
            yield self._impossible(form)
        elif event.head == "rewritten":
            known["by"] = event.value
            yield filled(tellings.phrases("around")["rewritten"], form)
        elif event.head == "starts" and head(event.value) == "affects" and event["about"]:
            yield from self._changed(form)
        else:
            self._note(form)
            how = "changed" if known.get("was") is not None or known.get("was_to") else "touched"
            yield clause_of(form, how if known.get("by") else None)

    def _note(self, form: Form) -> None:
        event, known = form.event, form.known
        if event.head == "spends":
            purpose = event["for"].value if isinstance(event["for"], Term) else None
            known["announced"] = head(event["for"]) in _ANNOUNCED and purpose in self._announced
            if known["announced"]:
                self._spent.setdefault(purpose, []).extend([event["type"]] * event["amount"])
        elif event.head in ("cast", "activated"):
            spent = self._spent.pop(event.value, None)
            known["paid"] = mana.write(0, spent) if spent else None
            known["manner"] = self._manner(form)
        elif event.head == "targeted":
            known["announced"] = event["source"] in self._announced
        elif event.head == "becomes_tapped":
            known["purpose"] = self._tapped_for.get(event)
        elif event.head == "stacked":
            known["it"], known["targets"] = self._trigger(form), form.held("targets")
        elif event.head == "resolves":
            stacked = form.before.first("stacked", object=event.value)
            self._resolving = stacked.source if stacked else None
        elif event.head == "resolved":
            self._resolving = None

    def _manner(self, form: Form) -> str:
        """The options and the X that were announced."""
        proposal = self._proposals.get(form.it)
        stacked = form.after.first("stacked", object=_stack_object(form.event))
        said = tellings.phrases("option")
        options = [said.get(word, word) for word in listed(proposal and proposal["options"]) if word != "paid"]
        x = stacked.context["x"] if stacked else None
        return ", ".join([*options, *[f"X = {x}"] * bool(x or (proposal and proposal["x"] is not None))])

    def _trigger(self, form: Form) -> Thing:
        """Its source, with its keyword, or with its text if the source has set off another ability too."""
        event = form.event
        note = labels.keyword_of(self._knowledge, form.before, _ability(event))
        if not note and len(self._abilities[event["source"]]) > 1 and (text := form.text(event["ability"])):
            note = f'"{text}"'
        source = form.thing(event["source"])
        if source.name == "an effect":
            source = source._replace(name=f"{SOURCELESS} ability", kind="card")
        elif isinstance(event["id"], int):
            note = "delayed"
        return source._replace(whose=event["player"], note=note or "", owned=True)

    def _replaced(self, note: Form) -> Clause | None:
        event = note.event
        form = Form(self._knowledge, event.value, note.before, note.after, note.why, {"resolving": self._resolving})
        by = self._effect(form, _ability(event))
        stopped = [other["amount"] for other in listed(event["also"]) if head(other) == "damage_prevented"]
        if event["id"] in tellings.preventions() and form.event.head == "deals_damage" and event["becomes"] is None:
            stopped = [form.event["amount"]]
        if stopped:
            form.event = Term({"prevented": form.it, "to": form.event["to"], "amount": sum(stopped)})
            form.known["by"] = by
            return clause_of(form) if sum(stopped) else None
        if head(event["becomes"]) != form.event.head:
            form.known["by"] = by
            return clause_of(form, "replaced")
        if event["becomes"] is not event.value:
            self._changes.setdefault(event["becomes"]["serial"], []).append((form, by))
        return None

    def _effect(self, form: Form, of: labels.Ability) -> Thing:
        keyword = labels.keyword_of(self._knowledge, form.before, of)
        rule = tellings.phrases("replacement").get(of.id if of.ability is None else head(of.ability))
        if rule and "$option" in rule:
            options = (listed(fact.option)[0] for fact in form.before.find("cast_with", object=of.source))
            keywords = [option for option in dict.fromkeys(options) if option in self._knowledge.notation.keywords]
            rule = rule.replace("$option", " and ".join(keywords) or "the way it was cast")
        if not rule and not keyword and of.ability is None:
            housed = (each.house_rules for each in self._knowledge.reasoner.rules if each.id == of.id)
            rule = next((f"the house rule {names[0]}" for names in housed if names), None)
        if rule or of.source is None:
            return Thing(of.source, rule or keyword or "a rule", "words")
        if of.source == form.it:
            return Thing(of.source, keyword or "its own ability", "words")
        return form.thing(of.source)._replace(note=keyword or "")

    def _impossible(self, note: Form) -> Clause | None:
        reason, *why = note.why
        form = Form(self._knowledge, note.event.value, note.before, note.after, tuple(why))
        if why and why[0].type == "state_based":
            # It is tried at every check, and is news only after what brought it on.
            if form.it not in self._touched:
                return None
            self._touched.discard(form.it)
        fired = firing(reason)
        premises = fired.supports if fired else []
        by = [each.row[0] for each in premises if each.type == "in_force" and has_name(each.row[0])]
        keywords = [word for each in premises if (word := self._keyword(each, form.it))]
        says = "" if by or not fired else str(fired.record[0][0].says).rstrip(".")
        form.known |= {"by": tuple(by[:1]), "why": says[:1].lower() + says[1:], "resolving": self._resolving}
        if keywords and not by:
            form.known["keyword"] = keywords[0]
            return clause_of(form, "protected")
        return clause_of(form, "impossible")

    def _keyword(self, premise: Support, thing: Value) -> str | None:
        if premise.type not in ("ability", "has_ability") or premise.row[0] != thing:
            return None
        return labels.keyword_of(self._knowledge, premise.view, labels.Ability(thing, ability=premise.row[1]))

    def _changed(self, start: Form) -> Iterator[Clause | None]:
        """A continuous effect on some objects, one change at a time."""
        event = start.event
        changes = {head(change): change for change in listed(event.value["with"])}
        each = list(listed(event.value["with"]))
        size = [changes.get(word) for word in ("base_power", "base_toughness")]
        if all(part and isinstance(part.value, int) for part in size):
            each = [*(c for c in each if c not in size), Term({"base_size": tuple(p.value for p in size if p)})]
        for change in each:
            term = Term({"changes": event["about"], "change": change, **{k: event[k] for k in ("until", "player")}})
            yield clause_of(
                Form(self._knowledge, term, start.before, start.after, known={"cause": start.held("cause")})
            )

    def _ending(self, entry: Entry) -> list[Clause]:
        over = entry.after.first("game_over")
        if over is None or any(event.head in ("wins_game", "is_drawn") for event in entry.events):
            return []
        event = Term({"outlasts": over.winner} if over.winner else {"drawn": "yes"})
        return list(filter(None, [clause_of(Form(self._knowledge, event, entry.before, entry.after))]))


def _purposes(events: list[Term]) -> dict[Term, str]:
    """The tappings that are part of making mana or of attacking."""
    latest: dict[Value, Term] = {}
    found = {}
    for event in sorted(events, key=lambda event: event["serial"] or 0):
        if event.head == "becomes_tapped":
            latest[event.value] = event
        elif event.head == "produces" and event["tapped"] and event.value in latest:
            found[latest.pop(event.value)] = "mana"
    attackers = {event.value for event in events if event.head == "attacks"}
    return found | {event: "attack" for thing, event in latest.items() if thing in attackers}


def _ability(event: Term) -> labels.Ability:
    return labels.Ability(event["source"], event["id"], event["ability"])


def _stack_object(event: Term) -> Value:
    return event["other"] if event.head == "activated" else event.value


def _harms(form: Form) -> bool:
    return form.event.head in ("deals_damage", "loses_life", "counters_put", "counters_removed")
