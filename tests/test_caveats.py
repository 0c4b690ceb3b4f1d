"""If something that is understood were not, every answer must stay the same or gain a caveat.

`make test` tries a sample of the scenarios with one seed. `make test-caveats` tries them all, with several.
"""

import gzip
import json
import os
import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
import scenario_runner
from judgecall import JudgeError
from judgecall.cards.pool import Pool
from judgecall.cards.reading import read_face
from judgecall.game import load_knowledge
from judgecall.inference import head
from judgecall.notation.unhandled import unread_in
from judgecall.reader.abilities import AbilityReader
from judgecall.reader.effects import Effect
from judgecall.reader.meanings import Unsure
from sampling import IS_FULL

ORACLE = Path(__file__).parents[2] / "shared" / "data" / "scryfall-oracle-cards.jsonl.gz"
SEEDS = os.environ.get("CAVEAT_SEEDS", "").split()
SAMPLE = scenario_runner.cases() if SEEDS else scenario_runner.sample(100 if IS_FULL else 9, "caveats")
WORDED = [case for case in scenario_runner.cases() if case.path.stem == "worded"]
_played = {}


# Asked after each scenario, since a taint that is too narrow shows only in later answers.
RECORDS = ("life", "pool", "count battlefield", "count graveyard", "count hand")
PROBES = ["stack", *(f"{player} {record}" for player in ("me", "opp") for record in RECORDS)]


def commands(case):
    return [*(entry.command for entry in case.entries), *PROBES, "resolve", *PROBES]


def drawn(case, options):
    """One option for each seed, and none twice."""
    places = {random.Random(f"{seed} {case.title}").randrange(len(options)) for seed in SEEDS or ["0"]}
    return [options[place] for place in sorted(places)]


@cache
def knowledge():
    return load_knowledge([scenario_runner.FOLDER / "invented"])


@cache
def texts():
    """The printed side of each card with one face: the invented ones, and the real ones if they are at hand."""
    found = {}
    if ORACLE.exists():
        with gzip.open(ORACLE, "rt", encoding="utf-8") as lines:
            for card in (card for card in map(json.loads, lines) if card.get("oracle_text")):
                numbers = {key: card.get(key) for key in ("name", "type_line", "power", "toughness", "loyalty")}
                found[card["name"]] = {**numbers, "cost": card.get("mana_cost"), "text": card["oracle_text"]}
    written = (item.data for item in knowledge().own if item.kind == "card" and "text" in item.data)
    return found | {data["card"]: {**data, "name": data["card"]} for data in written}


def replies(case, monkeypatch, change):
    """Each command's answer and whether it is flagged, with every card changed as it is fetched."""
    judge, original, found = scenario_runner.judge(), Pool.get, []
    with monkeypatch.context() as patch:
        patch.setattr(Pool, "get", lambda pool, name: (card := original(pool, name)) and change(card))
        judge("new")
        for command in commands(case):
            try:
                answer = judge(command)
            except JudgeError as error:
                found.append((error.kind, error.kind in ("unsupported", "limit") or bool(error.caveats)))
            else:
                found.append((sorted(answer.answer.split("; ")), bool(answer.caveats)))
    return found


def played(case, monkeypatch):
    """The replies with no card changed, and the cards that were fetched. Each case is played so once."""
    key, cards = (case.path, case.entries[0].line), {}
    if key not in _played:
        _played[key] = replies(case, monkeypatch, lambda card: cards.setdefault(card.name, card)), [*cards.values()]
    return _played[key]


def check(case, monkeypatch, before, altered):
    now = replies(case, monkeypatch, lambda card: altered if card.name == altered.name else card)
    flagged = False
    for command, (was, _), (answer, has_caveat) in zip(commands(case), before, now, strict=True):
        assert answer == was or has_caveat or flagged, (
            f"{altered.name}: {unread_in(altered.faces)} silently changes '{command}'"
        )
        # An action that was declined leaves the two games apart.
        flagged |= answer != was and was == ["ok"]


@pytest.mark.parametrize("case", SAMPLE, ids=scenario_runner.title)
def test_an_unhandled_ability_changes_no_answer_in_silence(case, monkeypatch):
    before, cards = played(case, monkeypatch)
    abilities = [
        (card, face, ability)
        for card in cards
        for face in card.faces
        for ability in face["abilities"] or ()
        if head(ability) != "unread"
    ]
    if not abilities:
        pytest.skip("No card in it has an ability.")
    for card, face, ability in drawn(case, abilities):
        unread = knowledge().screen.unread(ability)
        marked = face.but({"abilities": tuple(unread if held == ability else held for held in face["abilities"])})
        faces = tuple(marked if held is face else held for held in card.faces)
        check(case, monkeypatch, before, replace(card, faces=faces))


def read(name, monkeypatch, lacking=None):
    """A card's face, and the passages that were read. The grammar is made to lack a wording for `lacking`."""
    reader, passages = knowledge().reader, []

    def hinder(patch, owner, method, place, fail):
        usual = getattr(owner, method)

        def hindered(self, *arguments):
            words = " ".join(arguments[place])
            if lacking and lacking in words and (method != "_trigger" or lacking == words):
                return fail()
            found = usual(self, *arguments)
            passages.extend([words] if found else ())
            return found

        patch.setattr(owner, method, hindered)

    def unsure():
        raise Unsure

    with monkeypatch.context() as patch:
        patch.setattr(reader._abilities, "_known", {})
        hinder(patch, Effect, "_add_sentence", 0, bool)
        hinder(patch, AbilityReader, "_static", 0, lambda: None)
        hinder(patch, AbilityReader, "_replacement", 0, lambda: None)
        hinder(patch, AbilityReader, "_trigger", 2, unsure)
        face = read_face(reader, texts()[name], "normal")
    return knowledge().screen.face(knowledge().notation.check(face, "face")), passages


def unread_passages(cards, monkeypatch):
    """Each card with each of its passages, where the card as it was played is the reading of its text."""
    readings = [(card, *read(card.name, monkeypatch)) for card in cards if card.name in texts()]
    return [(card, passage) for card, face, passages in readings if card.faces == (face,) for passage in passages]


def check_unread(case, monkeypatch, before, card, passage):
    face = read(card.name, monkeypatch, passage)[0]
    if unread_in(face):
        check(case, monkeypatch, before, replace(card, faces=(face,)))


@pytest.mark.skipif(not ORACLE.exists(), reason="The Oracle text is not at hand.")
@pytest.mark.parametrize("case", SAMPLE, ids=scenario_runner.title)
def test_the_hints_on_real_text_change_no_answer_in_silence(case, monkeypatch):
    before, cards = played(case, monkeypatch)
    passages = unread_passages(cards, monkeypatch)
    if not passages:
        pytest.skip("No card in it has text that is read.")
    for card, passage in drawn(case, passages):
        check_unread(case, monkeypatch, before, card, passage)


@pytest.mark.parametrize("case", WORDED, ids=scenario_runner.title)
def test_the_hints_on_invented_text_change_no_answer_in_silence(case, monkeypatch):
    before, cards = played(case, monkeypatch)
    passages = unread_passages(cards, monkeypatch)
    assert passages
    for card, passage in passages:
        check_unread(case, monkeypatch, before, card, passage)
