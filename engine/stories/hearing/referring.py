"""Finds what any noun phrase refers to, pronouns and players included."""

from __future__ import annotations

from dataclasses import replace

from ...reader.meanings import Data
from ..model import ME, OPP, Thing, Unread, other
from ..players import seats
from ..sorts import sort_of
from .nouns import Nouns
from .wanted import ANYTHING, Wanted, is_several, suits


class Referents(Nouns):
    def find(self, phrase: Data, wanted: Wanted) -> list[Thing]:
        noun = phrase["noun"]
        if "player" in noun:
            attackers = self.fighters["attacker"]
            groups = {
                "defender": [other(attackers[0].owner) if attackers else OPP],
                "both": seats(self.story.players),
                "opponents": seats(self.story.players)[1:],
            }
            self.has_opponent |= noun["player"] != ME
            return [self.players[name] for name in groups.get(noun["player"], [noun["player"]])]
        whose = (phrase.get("whose") or noun.get("whose") or {"noun": {}})["noun"].get("player")
        latest = self.recent()[:1]
        if "or_a_cards" in phrase.get("whose", ()) and "token" in str(noun) and latest and latest[0].is_legendary:
            whose = latest[0].owner
        sort = sort_of(noun["some"]) if "some" in noun else None
        is_bare = phrase.get("article") == "the" and not (whose or phrase.get("count")) and self.mentions
        if sort and is_bare and sort.role in ("permanent", "card", "spell") and not sort.types:
            # "That permanent" says hardly more than "it".
            kinds = {"permanent": ("moved",), "spell": ("spell",)}.get(sort.role, wanted.kinds)
            noun, wanted = {"pronoun": "it"}, wanted._replace(kinds=kinds)
        found = self._by_pronoun(noun, whose, wanted) if "pronoun" in noun else self._by_noun(phrase, whose, wanted)
        self.opponent_is_they |= noun.get("pronoun") == "they" and self.players[OPP] in found
        self.opponent_is_they |= "they" in phrase.get("whose", ())
        self.has_opponent |= whose == OPP or self.players[OPP] in found
        for thing in found:
            if whose and not thing.is_settled:
                thing.owner, thing.is_settled = whose, True
        self.mention(found)
        return found

    def _by_pronoun(self, noun: Data, whose: str | None, wanted: Wanted) -> list[Thing]:
        word = noun["pronoun"]
        groups = [[thing for thing in group if thing not in wanted.but] for group in reversed(self.mentions)]
        known = [thing for thing in self.known if thing not in wanted.but]
        groups = [group for group in groups if group] + [known] * bool(known)
        fitting = [found for group in groups if (found := [thing for thing in group if suits(thing, wanted.kinds)])]
        if not fitting and "moved" in wanted.kinds:
            fitting = [found for group in groups if (found := [each for each in group if not each.is_spell])]
        if groups and groups[0] == [self.subject] and "moved" in wanted.kinds:
            fitting.insert(0, groups[0])
        if word in ("they", "he") and "player" in wanted.kinds and wanted.speaker != OPP:
            named = [thing for group in fitting[:1] for thing in group if thing.is_legendary]
            named = [thing for thing in named if thing.is_involved or not self.has_opponent or self.opponent_is_they]
            if word == "they" or set(wanted.kinds) == {"player"} or (not named and (self.has_opponent or not fitting)):
                return [self.players[OPP]]
        if word == "they" and not any(map(is_several, groups)) and wanted.speaker != OPP:
            return [self.players[OPP]]
        if word == "everything":
            but = [thing for phrase in noun.get("but", ()) for thing in self.find(phrase, ANYTHING)]
            return [
                t
                for t in self.things
                if t not in but
                and t.owner == (wanted.lean or ME)
                and suits(t, wanted.kinds or ("permanent",))
                and suits(t, ("permanent",))
            ]
        groups, every = fitting or groups, groups
        if whose and self.named and not any(thing.name == self.named[-1] for thing in self.things):
            return self._by_noun(
                {"noun": {"card": self.named[-1:], "short": False}, "article": "another"}, whose, wanted
            )
        if not groups:
            raise Unread("It is not clear what 'it' or 'them' means: no card has been mentioned before.")
        if word == "he":
            persons = [
                [thing for thing in group if thing.is_a("creature", "planeswalker")] for group in (*groups, *every)
            ]
            famous = [[thing for thing in group if thing.is_legendary] for group in (*groups, *every)]
            near = len(groups)
            # One that fits the sentence comes before a legend that does not.
            tiers = (famous[:near], persons[:near], famous[near:], persons[near:])
            groups = next((list(filter(None, tier)) for tier in tiers if any(tier)), [])
            if not groups:
                return [self.players[OPP]]
        if word in ("it", "he", "itself", "trigger"):
            return [self._it(groups, wanted)]
        several = [group for group in groups if len(group) > 1 or "several" in group[0].marks]
        if word == "they":
            return next((group for group in groups if group in several or group[0].name.endswith("s")), groups[0])
        if word == "fighters":
            return [*self.fighters["attacker"], *self.fighters["blocker"]]
        if word == "listed":
            pair = next((group for group in every if len(group) == 2), None)
            if pair is None:
                raise Unread("It is not clear what 'the former' or 'the latter' is.")
            return [pair[0 if noun["place"] == 1 else 1]]
        if word == "all":
            several = [group for group in every if len(group) > 1 and len(group) == noun.get("count")] or several
            return self._all(groups, several, noun.get("count"), wanted)
        latest = (several or groups)[0] if word != "another" else groups[0]
        alike = [thing for thing in self.things if thing.name == latest[0].name and thing.origin != "name"]
        pool = latest if len(latest) > 1 and "place" not in noun else alike
        if word == "another":
            self.story.things.append(Thing(latest[0].name, latest[0].card, latest[0].sort, owner=wanted.lean or ME))
            return self.story.things[-1:]
        if word == "original":
            return [next((t for t in self.recent() if "copied" in t.marks), alike[0])]
        if word == "other":
            return [thing for thing in pool if not thing.is_involved] or [t for t in pool if t is not groups[0][0]]
        if whose:
            twins = [thing for group in groups for thing in group if thing.owner == whose]
            twins = [thing for thing in twins if thing.name == groups[0][0].name] or twins
            if not twins and self.named:
                return self._by_noun(
                    {"noun": {"card": self.named[-1:], "short": False}, "article": "another"}, whose, wanted
                )
            if not twins:
                raise Unread("It is not clear what 'mine' or 'theirs' means.")
            return twins[:1]
        if noun.get("count") == 1 and "several" not in pool[0].marks:
            return [self._either([thing for thing in pool if not thing.is_involved] or pool, "one")]
        if "several" in pool[0].marks:
            self.story.things.append(replace(pool[0], marks=set()))
            return self.story.things[-1:] if noun.get("count") == 1 else self._some([], noun, wanted, False)
        return self._some(pool, {**noun, "article": "all"}, wanted, is_plural=False)

    def _it(self, groups: list[list[Thing]], wanted: Wanted) -> Thing:
        near = groups[:3]
        group = next((found for each in near if (found := [t for t in each if t.owner == wanted.lean])), groups[0])
        involved = [each for some in groups for each in some if each.is_involved and not each.is_spell]
        # A card that only stands by may have been mentioned last, though the story is about another.
        doubts = (
            involved[:1]
            if wanted.is_asked and not any(each.is_involved or each is self.subject for each in group)
            else []
        )
        thing = self._either([*group[::-1], *doubts], "it")
        spare = list(dict.fromkeys([thing, *(some[-1] for some in groups)]))[:3]
        thing = spare[self._guesses.failing(f"other it {len(self.mentions)}", len(spare))]
        if len({each.name for some in groups for each in some}) > 1:
            self.story.note(f"Took 'it' for {thing.name}.")
        return thing

    def _all(
        self, groups: list[list[Thing]], several: list[list[Thing]], count: int | None, wanted: Wanted
    ) -> list[Thing]:
        if several and count in (None, len(several[0])):
            return several[0]
        each = list(dict.fromkeys(thing for group in groups for thing in group))
        if len(each) < 2 and "several" not in each[0].marks:
            raise Unread("It is not clear what 'both' or 'all' means. Name each.")
        each = own if len(own := [thing for thing in each if thing.owner == wanted.lean]) >= (count or 2) else each
        if count not in (None, len(each)):
            raise Unread(f"It is not clear which {count} are meant.")
        return each[::-1]
