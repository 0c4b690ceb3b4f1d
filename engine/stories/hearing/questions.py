"""Takes in the question, and any action that it supposes."""

from __future__ import annotations

from ...inference import Term, head, listed
from ...reader.meanings import Data, many, parts_of
from .. import sense
from ..model import ME, OPP, Act, Said, Sort, Story, Thing, Timing, Unread, other
from .aiming import give_it_a_target, last_action
from .deeds import aimed_at, can_do_it, deed
from .happenings import suffer
from .having import give, player_of
from .hearer import Hearer
from .subjects import subject_of
from .using import use
from .wanted import ANYTHING, Wanted, suits

_POSSIBLE = {
    *("cast", "use", "activate", "deed", "crack", "equip", "tap", "sacrifice", "discard"),
    *("attack", "block", "turn_up", "remove", "enter", "put"),
}
"""What "can" may be asked of."""
_TRIED = ("cast", "activate", "attack", "block", "tap", "turn_up")
_ABOUT = {"yield": "source", "counters": "counters", "triggers": "triggers"}


class Questions:
    def __init__(self, hearer: Hearer) -> None:
        self._hearer, self._story = hearer, hearer.story
        self._me = hearer.referents.players[ME]
        self.causes: list[Data] | None = None
        """What the coming question says it comes "from"."""
        self._implied: list[Thing] = []
        """The cards that a question takes to be used, whether or not the story tells of that."""

    def hear(self, data: Data) -> Act:
        hearer, said = self._hearer, Said(data)
        kind, clause, stops = said.one("ask"), said.one("clause"), said.one("stops")
        with hearer.in_passing():
            given = give(hearer, player_of(said.one("given_to")), said.all("given")) if "given" in said else []
        self._take_to_be_used([thing for thing in given if thing.is_spell])
        for action in said.all("first"):
            hearer.predicate([self._me], action)
        if stops and clause["does"]["do"] in ("cast", "activate", "attack", "block", "use", "tap"):
            kind = "can"
        if kind in ("cost", "can"):
            question = self._possible(kind, clause, said.one("line"))
        else:
            question = self._whether(clause) if kind == "whether" else self._plain(kind, said)
        with hearer.in_passing():
            causes = hearer.refer([*(self.causes or ()), *said.all("by")], Wanted(kinds=("triggers", "spell")))
        self._implied += [*causes, *(question.things if said.one("arriving") else ())]
        question.said.add({"opposite": stops, "causes": causes, "directly": None if self.causes is None else "yes"})
        question.said.skip("causes", "directly")
        self.causes = None
        return question

    def _take_to_be_used(self, things: list[Thing]) -> None:
        self._implied += things
        for thing in things:
            thing.is_had = thing.is_had and not thing.is_spell and bool(self._story.acts)

    def imply(self) -> None:
        """Cast or activate what the question takes to be used, unless the story has."""
        for thing in dict.fromkeys(self._implied):
            if thing.is_player or thing.is_involved:
                continue
            does_something = thing.is_spell or sense.on_arrival(thing) or thing.is_a("planeswalker", "land")
            if thing.is_fresh and (does_something or not self._story.acts):
                use(self._hearer, None, thing, Said({"as_verb": "yes"}))
                self._story.assume(f"{thing.name} is {'played' if thing.is_a('land') else 'cast'}")
            elif not self._story.acts and sense.activated(thing) and not sense.abilities(thing, "whenever"):
                use(self._hearer, None, thing, Said())

    def _plain(self, kind: str, said: Said) -> Act:
        hearer, about = self._hearer, _ABOUT.get(kind) or said.one("about")
        anyone = () if kind == "open" else ("player", "creature", "planeswalker")
        is_they = any(each.get("noun", {}).get("pronoun") == "they" for each in said.peek("of"))
        of = ("player",) if is_they and kind in ("counters", "level", "damage") else (about,) if about else anyone
        attackers = hearer.referents.fighters["attacker"]
        if is_they and kind == "damage" and len(attackers) > 1 and attackers[0].owner == ME and "to" not in said:
            said.put("of", attackers)
        if is_they and kind == "yield" and hearer.referents.has_opponent and said.pop("amount"):
            kind = "mana"
            said.put("who", said.pop("of"))
        for word, kinds in (("who", ("player",)), ("to", anyone), ("of", of)):
            said.put(word, hearer.refer(said.pop(word), Wanted(kinds=kinds, is_asked=True)))
        for life in said.all("from_life"):
            self._story.settings.append(f"{said.peek('who')[0].owner} set life {life}")
        if kind == "made":
            self._implied += said.peek("who")
        for source in said.peek("of") if kind == "damage" else ():
            if source.is_spell and not source.is_involved:
                use(
                    hearer,
                    None,
                    source,
                    Said({"at": said.peek("to") if sense.targets(sense.abilities(source)) else []}),
                )
        if said.peek("kind") == ["loyalty"]:
            walkers = [thing for thing in (*said.peek("of"), *hearer.referents.recent()) if thing.is_a("planeswalker")]
            said.put("of", walkers[:1] or said.peek("of"))
        for noun in said.peek("kind") if kind in ("made", "count") else ():
            self._token(noun)
        said.put("cards", [hearer.referents.card_name(card) for card in said.pop("cards")])
        return Act(kind, None, said.peek("of"), said, Timing())

    def _token(self, noun: Data) -> Data:
        return self._hearer.referents.card_name(noun) if "card" in noun else noun

    def _subjects(self, clause: Data, is_asked: bool) -> list[Thing]:
        hearer = self._hearer
        subjects = subject_of(hearer, clause["subject"], clause["does"], is_asked) if "subject" in clause else []
        for when in many(clause.get("with")):
            hearer.when(when)
        return subjects

    def _possible(self, kind: str, clause: Data, line: str | None) -> Act:
        """What is asked about is heard as an action, and then taken back."""
        hearer, acts, does = self._hearer, self._story.acts, clause["does"]
        subjects = self._subjects(clause, is_asked=False)
        is_bare = does["do"] == "cast" and not does.get("what") and "passive" not in does
        last = acts[-1] if acts and acts[-1].kind in ("cast", "activate") and "resolves" not in acts[-1].said else None
        if last and (is_bare or (kind == "cost" and self._is_of(last, does))):
            return self._taken_back(kind, last, does, line)
        if kind == "can" and does["do"] not in _POSSIBLE:
            raise Unread("Ask whether it does, once you have told what would make it happen.")
        does = {**does, "what": [{"noun": {"pronoun": "it"}}]} if is_bare else does
        if kind == "cost" and does["do"] == "cast" and self._story.is_commander:
            does = {**does, "again": "yes"}
        whose = next((player_of(each["whose"]) for each in many(does.get("what")) if "whose" in each), None)
        before, involved = list(acts), [thing for thing in hearer.referents.things if thing.is_involved]
        hearer.predicate(subjects or [hearer.referents.players[whose or ME]], does)
        for thing in hearer.referents.things if len(acts) == len(before) + 1 else ():
            # It has not happened, so a later clause may still bring these in.
            thing.is_involved = thing in involved or thing.origin == "action"
        new = [act for act in acts if act not in before and act.kind != "choose"]
        if not new or new[-1].kind not in _TRIED:
            if kind == "can" and "result" in does and not any(act.kind == "suppose" for act in new):
                return _whether_any(new[-1].things if new else aimed_at(hearer), does["result"])
            raise Unread("Say which card would do that.")
        alike = [act for act in new[:-1] if (act.kind, act.actor) == (new[-1].kind, new[-1].actor)]
        alike = [act for act in alike if not act.things[0].sort and act.things[0] not in new[-1].said.peek("at")]
        if any(act.things[0].name != new[-1].things[0].name for act in alike):
            raise Unread("Ask about one card at a time.")
        # Of several like activations one stands for all, but each spell has to be paid for.
        acts[:] = [act for act in acts if act is not new[-1] and (act not in alike or act.kind == "cast")]
        said = Said({"act": new[-1], "line": line, "result": does.get("result")})
        return Act(kind, None, new[-1].things, said, new[-1].timing)

    def _is_of(self, last: Act, does: Data) -> bool:
        """Whether a question about a cost is about the casting that has just been told."""
        again = any(isinstance(part, dict) and {"again", "times"} & part.keys() for part in parts_of(does))
        if does["do"] != "cast" or again:
            return False
        phrase, thing = does["what"][0], last.things[0]
        if "pronoun" in phrase["noun"]:
            could_be = phrase["noun"]["pronoun"] == "it" or thing.is_legendary
            return could_be and (last.actor == ME or all(each.is_player for each in last.said.peek("at")))
        if "card" in phrase["noun"]:
            return thing.name in phrase["noun"]["card"] and phrase.get("article") != "another"
        return self._hearer.referents.find(phrase, ANYTHING) == last.things

    def _taken_back(self, kind: str, last: Act, does: Data, line: str | None) -> Act:
        more = self._hearer.said({key: value for key, value in does.items() if key not in ("do", "what")})
        for aside in more.pop("aside"):
            self._hearer.aside(aside)
        more.skip("again", "from")
        for word in ("x", "option"):
            last.said.put(word, more.pop(word) or last.said.peek(word))
        more.finish("the question")
        self._story.acts.remove(last)
        return Act(kind, None, last.things, Said({"act": last, "line": line}), last.timing)

    def _whether(self, clause: Data) -> Act:
        hearer, subjects = self._hearer, self._subjects(clause, is_asked=True)
        if keyword := clause["subject"].get("having"):
            having = [thing for thing in hearer.referents.recent() if sense.does(sense.abilities(thing), [keyword])]
            subjects = having[:1] or subjects
        if not subjects:
            raise Unread("It is not clear what that is asked of.")
        said = hearer.said(clause["does"])
        for aside in (*said.pop("aside"), *({"given": [each]} for each in said.pop("against"))):
            hearer.aside(aside)
        if said.peek("times") == [1]:
            said.pop("times")
            said.add({"anew": "yes"})
        do = said.peek("do")[0]
        if do == "made":
            self._story.things[:] = [thing for thing in self._story.things if thing not in subjects]
            said = Said({"do": "create", "token": self._token(clause["subject"]["noun"]), "anyone": "yes"})
            return Act("whether", None, [self._me], said, Timing())
        if do == "deed":
            results = said.peek("result")
            if not results:
                raise Unread("Ask what the card is afterwards: how big it is, say, or where.")
            things = self._done_to(subjects, said, is_that="that" in clause["subject"].get("noun", {}))
            for thing in things if results == [{"do": "status", "word": "untapped"}] else ():
                thing.marks |= {"tapped"} if thing.origin == "set-up" and not _is_used(self._story, thing) else set()
            if results == [{"do": "take_damage"}] and not subjects[0].is_player and things != subjects:
                return Act("whether", None, subjects, Said({"do": "damage", "at": things}), Timing())
            return _whether_any(things, results)
        return Act("whether", None, self._happens_to(do, subjects, said), said, Timing())

    def _done_to(self, subjects: list[Thing], said: Said, is_that: bool) -> list[Thing]:
        """What a deed is asked about. It is done first, unless the story has told of what would do it."""
        hearer, acts, subject = self._hearer, self._story.acts, subjects[0]
        has_means = "using" in said or "by_ability" in said
        is_done_to_it = "passive" in said or ("bare" in said and not subject.is_player and not can_do_it(subject, said))
        if is_done_to_it and "by" not in said and not has_means:
            return subjects
        if is_that and acts and not has_means:
            last = last_action(hearer)
            lean = (other(last.actor) if "harms" in said else last.actor) if last else None
            kinds = (said.one("aim") or "moved", *["aura", "equipment"] * ("harms" in said))
            return hearer.refer(said.all("at"), Wanted(lean, kinds, speaker=OPP)) or subjects
        if said.peek("result")[0] == {"do": "survive"} and acts and (subject.is_involved or subject.is_had):
            return hearer.refer(said.all("at"), Wanted(kinds=("player", "moved"), but=subjects, speaker=OPP))
        if any(subject in each for each in hearer.referents.fighters.values()) and "at" in said and not has_means:
            wanted = Wanted(other(subject.owner), ("creature",), but=subjects, speaker=subject.owner)
            return hearer.refer(said.all("at"), wanted)
        if subject.is_player and not has_means and "passive" not in said and acts:
            wanted = Wanted(kinds=(said.one("aim") or "permanent",), speaker=subject.name if "harms" in said else OPP)
            return hearer.refer(said.all("at"), wanted) or subjects
        said.skip("do")
        told = list(acts)
        things = deed(hearer, subjects, said)
        if any(act.is_asked for act in told) and len(acts) > len(told):
            raise Unread("Each of those questions supposes an action of its own. Ask them one at a time.")
        for act in acts:
            act.is_asked |= act not in told and said.peek("result") != [{"do": "survive"}]
        if any(act.kind == "suppose" and act not in told for act in acts):
            raise Unread("Say which card would do that.")
        acts[:] = [act for act in acts if act in told or act.kind != "claim"]
        if not any(act.kind != "choose" for act in acts) and not sense.abilities(subject, "affects"):
            raise Unread(f"Tell what would make {subject.name} do that.")
        return things

    def _happens_to(self, do: str, subjects: list[Thing], said: Said) -> list[Thing]:
        hearer, subject = self._hearer, subjects[0]
        if (do == "survive" and "of" in said) or (do == "die" and "using" in said):
            suffer(hearer, subjects, said.pop("of") or said.pop("using"))
        if "using" in said:
            with hearer.in_passing():
                self._take_to_be_used([each for each in give(hearer, None, said.pop("using")) if not each.is_involved])
        on_arrival = do in ("put", "trigger", "tally", "create") and sense.on_arrival(subject)
        if do in ("enter", "resolve") or (on_arrival and not self._story.acts and "cause" not in said):
            self._implied += subjects
        if do in ("tally", "create") and not subject.is_player:
            said.add({"causes": subject})
        said.skip("claimed")
        if do == "tally" and "for" in said:
            subjects = hearer.refer(said.pop("for"))
        for cause in hearer.refer(said.pop("cause"), Wanted(subject.owner, but=subjects))[:1]:
            if not cause.is_involved and cause.origin == "set-up" and cause is not subject and not cause.is_player:
                self._set_off(subject, cause)
        wanted = Wanted(kinds=("player", "permanent"), but=subjects, speaker=subjects[0].name)
        for word in ("at", "what", "to", "of") if do != "have" else ():
            said.put(word, hearer.refer(said.pop(word), wanted))
        said.put("token", map(self._token, said.pop("token")))
        return subjects

    def _set_off(self, watcher: Thing, cause: Thing) -> None:
        """For "Does A trigger B?", cast A in the way that B would notice, if there is one."""
        hearer, story = self._hearer, self._story
        events = [event for each in sense.abilities(watcher, "whenever") for event in listed(each.value)]
        if not cause.is_settled and any("opponent" in sense.words(event) for event in events):
            cause.owner = other(watcher.owner)
        is_of_itself = any(
            head(event) != "enters" and isinstance(event, Term) and event.value == "self" for event in events
        )
        is_aimed = is_of_itself and suits(watcher, sense.aims(sense.on_arrival(cause)))
        crowds = ("nothing else is in play", "each player has a creature as well")
        if (
            cause.is_spell
            and not (story.has_board or hearer.referents.known)
            and hearer.guesses.pick("crowd", crowds, False)
        ):
            story.things += [
                Thing("creature", sort=Sort("2/2", types=("creature",)), owner=each, is_settled=True)
                for each in (ME, OPP)
            ]
        if not is_aimed:
            give_it_a_target(hearer, cause)
        use(hearer, cause.owner, cause, Said({"as_verb": "yes", "at": [watcher] * is_aimed}))


def _whether_any(things: list[Thing], results: list[Data]) -> Act:
    return Act("whether", None, things, Said({"do": "any", "each": results}), Timing())


def _is_used(story: Story, thing: Thing) -> bool:
    return any(thing in act.things for act in story.acts)
