"""Goes through the pieces of a story in order, and gives its things, its actions in time, and its question."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

from ...cards.pool import Pool
from ...reader.meanings import Data, many
from ..grammar import StoryGrammar
from ..model import ME, OPP, Guesses, Said, Story, Thing, Timing, Unread, other
from ..players import seated
from .actions import ACTIONS
from .happenings import claim
from .having import drop_headings, give, player_of
from .hearer import Hearer
from .pieces import is_last_clause, joined
from .questions import Questions
from .referring import Referents
from .states import STATES
from .subjects import needs_a_player, subject_of
from .using import use
from .wanted import Wanted

_CHECKED = ("be_in", "status", "counters", "level", "life", "copy", "attach", "belong")
"""Of something that an action has brought or changed, these can only be checked."""
_CLAUSES = {"subject", "goes_on", "likewise", "so_is"}


class Listener(Hearer):
    def __init__(self, pool: Pool, grammar: StoryGrammar, guesses: Guesses, known: Sequence[Thing]) -> None:
        story = Story()
        super().__init__(story, grammar, guesses, Referents(story, pool, guesses, known))
        self._questions = Questions(self)
        self._subjects = [self.referents.players[ME]]
        self._last: Data = {"do": None}
        """The latest predicate."""
        self._links: list[str] = []
        """Those before the piece in hand."""
        self._began = 0
        """Where the actions of the latest clause begin."""
        self._has_asked = self._is_supposing = False
        """Of the sentence in hand: it has had its question, and has gone on to an "if"."""

    def hear(self, pieces: Sequence[Data]) -> Story:
        pieces = joined(seated(pieces, self.story))
        previous: Data = {"link": "stop"}
        comes_later = False
        for at, piece in enumerate(pieces):
            if "link" in piece:
                if piece["link"] == "after" and "comma" in previous and is_last_clause(pieces[at + 1 :]):
                    previous = pieces[at - 2]
                comes_later = self._linked(piece, previous) or comes_later
            elif "listed" in piece and self._last["do"] not in (None, "have"):
                self._clause({"likewise": piece["listed"]})
            elif _CLAUSES.intersection(piece):
                if self._has_asked and self.link in ("and", "but", "before") and not self._is_supposing:
                    raise Unread("Ask one thing at a time, and tell what happens before you ask.")
                self._began = len(self.story.acts) if self.at is None else self._began
                is_background = self.link == "while" and piece.get("does", {}).get("do") in STATES
                with self.in_passing() if is_background else nullcontext():
                    self._clause(piece)
                if comes_later:
                    self.at, comes_later = self._began, False
            else:
                self.aside(piece)
            previous = piece
        self.story.ending = self.timing
        if self.story.question:
            self.story.question.timing.take(self.timing)
        self.timing, self.at = Timing(), None
        self._questions.imply()
        drop_headings(self.story.things)
        return self.story

    def _linked(self, piece: Data, previous: Data) -> bool:
        """Returns whether the coming clause happens after the one that follows it: "Before I attack, I cast Opt"."""
        link = piece["link"]
        self._links = [*(self._links if "link" in previous else ()), "," if "comma" in piece else link]
        if link in ("stop", "now", "but") and self.in_the_past:
            self.in_the_past = self.timing.earlier = False
        follows_a_clause = "link" not in previous and "question" not in previous
        if link == "stop":
            if self.story.question and self._has_asked:
                self.story.question.timing.take(self.timing)
                self.timing = Timing()
            self.sentence, self.at, self.referents.subject = self.sentence + 1, None, None
            self._has_asked = self._is_supposing = False
        elif link in ("if", "after", "while"):
            self._is_supposing = True
            has_acted = self._began < len(self.story.acts) and "under_way" not in self._last
            self.at = self._began if follows_a_clause and has_acted and link != "if" else self.at
        elif link == "then":
            self.at = None
        if "link" not in previous or link not in ("and", "if"):
            self.link = link
        return link == "before" and not follows_a_clause

    def aside(self, piece: Data, lean: str = ME) -> None:
        if "question" in piece:
            self._has_asked, self._is_supposing, self.at = True, False, None
            question = self.story.question = self._questions.hear(piece["question"])
            question.timing.take(self.timing)
            question.timing.sentence, self.timing = self.sentence, Timing()
        elif "given" in piece:
            with self.in_passing():
                give(self, None, piece["given"], piece.get("where"), other(lean) if "theirs" in piece else lean)
        elif "listed" in piece:
            give(self, self._subjects[0].name if self._last["do"] else None, piece["listed"])
        elif "mentions" in piece:
            self.refer(piece["mentions"])
            self.referents.named += piece.get("instead_of", {}).get("card", ())
        elif "cause" in piece:
            self._questions.causes = [*(self._questions.causes or ()), *many(piece["cause"])]
        elif "when" in piece:
            self.when(piece["when"])
            self.in_the_past |= "earlier" in piece["when"]
        elif "game" in piece:
            self.story.is_commander |= piece["game"] == "commander"
        elif "subject" in piece:
            self._clause(piece)
        else:
            raise Unread(f"The story grammar gives a piece with '{next(iter(piece))}', which no story has.")

    def when(self, when: Data, lean: str = OPP) -> None:
        timing = self.timing
        timing.responds, timing.combat = when.get("responds", timing.responds), when.get("combat", timing.combat)
        timing.earlier |= "earlier" in when
        timing.together |= "together" in when
        timing.done |= "done" in when
        if "present" in when or "moment" in when:
            self.in_the_past = timing.earlier = False
        if "then" in when or "done" in when:
            self.link = "then"
        if moment := when.get("moment"):
            timing.moments.append({**moment, "whose": player_of(moment.get("whose"))})
        if "to" in when:
            self._answers(when["to"], when.get("at"), lean)

    def _answers(self, phrase: Data, at: Data, lean: str) -> None:
        """What something is in response to. If it has not been told of, it is cast first."""
        timing, is_trigger = self.timing, "role" in phrase
        timing.responds = "trigger" if is_trigger else timing.responds
        if phrase["noun"].get("pronoun") == "trigger":
            return
        with self.in_passing():
            timing.to = self.refer(phrase, Wanted(lean, ("triggers",) if is_trigger else ("spell", "activates")))
        thing = timing.to[0]
        if thing.origin == "set-up" and not (thing.is_involved or thing.is_player or thing.zone or is_trigger):
            self.timing = Timing()
            use(self, None, thing, Said({"at": at, "as_verb": None if thing.is_had else "yes"}))
            self.timing = timing

    def _clause(self, piece: Data) -> None:
        speaker = self._subjects
        if "likewise" in piece:
            does = self._the_same_again(many(piece["likewise"]), piece.get("how"))
        elif "goes_on" in piece:
            does = piece["goes_on"]
            self._subjects = self._unspoken(does)
        else:
            does = piece.get("does", self._last)
            if "so_is" in piece and does["do"] not in STATES:
                raise Unread("Say in full what the other does.")
            self._subjects = subject_of(self, piece.get("so_is") or piece["subject"], does)
        if does["do"] == "as_many":
            does = self._as_many(does["amount"])
        for when in many(piece.get("with")):
            self.when(when)
        subjects, self._last = self._subjects, does
        self.predicate(subjects, does)
        if piece.get("subject", {}).get("role") == "trigger" and does["do"] == "deed":
            self.act("trigger", None, subjects, Said())
        is_aside = "is_relative" in piece or (self.link == "while" and "stop" not in self._links)
        self._subjects = speaker if is_aside else subjects
        self.referents.subject = subjects[0]
        if does["do"] in STATES:
            self.referents.mention(subjects)
            for thing in subjects if does["do"] in _CHECKED else ():
                thing.is_had |= thing.origin == "set-up" and not thing.is_player

    def _the_same_again(self, what: list[Data], how: Data) -> Data:
        """For a card with no verb: "I cast Opt, then Shock at my opponent"."""
        last = self._last
        if set(self._links) <= {",", "and", "then", "stop", "but", "now"}:
            if last["do"] in ("have", None) and all("aside" in each for each in many(how)):
                return {**last, "do": "have", "what": what, "how": how}
            if last["do"] in ("cast", "use") and self._subjects[0].is_player and "passive" not in last:
                return {"do": "cast", "what": what, "how": how}
        raise Unread("A verb is missing.")

    def _as_many(self, amount: int) -> Data:
        """For "I have three": of whatever the other has been said to have."""
        last = self._last
        if last["do"] in ("life", "level"):
            return {"do": "life", "amount": amount}
        if last["do"] != "have" or len(last["what"]) > 1 or "noun" not in last["what"][0]:
            raise Unread(f"Say what there are {amount} of.")
        traits = [
            {key: value for key, value in each.items() if key != "whose"} for each in last["what"][0].get("more", ())
        ]
        return {**last, "what": [{**last["what"][0], "count": amount, "more": traits}]}

    def _unspoken(self, does: Data) -> list[Thing]:
        """A verb with no subject has the last one's, unless it starts afresh: "opp on 5, cast Shock"."""
        subjects, me = self._subjects, self.referents.players[ME]
        if not subjects[0].is_player:
            return [self.referents.players[subjects[0].owner]] if needs_a_player(does) else subjects
        if subjects == [me] or not set(self._links) <= {"stop", ",", "if", "now"}:
            return subjects
        starts_to_act = self._last["do"] in STATES and does["do"] in ACTIONS
        if "stop" in self._links or len(subjects) > 1 or (starts_to_act and self._last["do"] in ("level", "life")):
            return [me]
        options = ("your opponent does that", "you do that")
        return [me] if starts_to_act and self.guesses.pick(f"who {self.sentence}", options, False) else subjects

    def predicate(self, subjects: list[Thing], data: Data) -> None:
        if not subjects:
            raise Unread("It is not clear what that is said of.")
        was_responding, said = bool(self.timing.responds), self.said(data)
        do, asides = said.one("do"), said.pop("aside")
        if against := said.pop("against"):
            # With a fighter named, it is the other fighter, and otherwise something to play against.
            if "using" in said:
                said.add({"at": against})
            else:
                asides.append({"given": against, "theirs": "yes"})
        # What it answers is heard after it, since "on it" may refer back to this action's own target.
        answered = [aside["when"] for aside in asides if "at" in aside.get("when", ())]
        for aside in asides:
            if "when" in aside:
                self.when({"responds": "yes"} if aside["when"] in answered else aside["when"])
            else:
                self.aside(aside, subjects[0].owner if do in ACTIONS else ME)
        if do in STATES:
            self._state(do, subjects, said)
        elif do in ACTIONS:
            self._action(do, subjects, said, answered, was_responding)
        else:
            raise Unread("That can be asked, but not told. Say what happens.")
        said.finish("the story")

    def _state(self, do: str, subjects: list[Thing], said: Said) -> None:
        is_past = any(thing.origin in ("action", "game") for thing in subjects)
        is_past = is_past or (self.link == "so" and bool(self.story.acts))
        word = said.peek("word")[0] if do == "status" else None
        is_claim = "claimed" in said or (do in _CHECKED and is_past) or ("negated" in said and do != "status")
        if is_past and word == "sick" and "negated" not in said:
            said.skip("word")
        elif is_claim and word not in ("commander", "attacking", "blocking"):
            said.skip("claimed")
            self.act("claim", None, subjects, said.handed_over({"do": do}))
        else:
            self.story.has_board = True
            STATES[do](self, subjects, said)
            self.timing = Timing() if do == "mention" else replace(self.timing, earlier=False)

    def _action(self, do: str, subjects: list[Thing], said: Said, answered: list[Data], was_responding: bool) -> None:
        if len(subjects) > 1 and subjects[0].is_player and do not in ("tally", "die", "take_damage"):
            raise Unread("Tell what each player does, one at a time.")
        told = list(self.story.acts)
        # That something does not happen can only be checked.
        (claim if "negated" in said and do != "resolve" else ACTIONS[do])(self, subjects, said)
        new = [act for act in self.story.acts if act not in told]
        for when in answered:
            self.at = self.story.acts.index(new[0]) if new else None
            self.when(when, other(subjects[0].owner))
            self.at, self.timing = None, Timing()
        if told and not new and self.timing.responds and not was_responding:
            # It only said more of the last action, and so did its "in response".
            told[-1].timing.take(self.timing)
            self.timing = Timing()
