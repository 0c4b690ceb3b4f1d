"""If an understood ability were not understood, every answer must stay the same or gain a caveat."""

import random
from dataclasses import replace
from functools import cache

import pytest
import scenario_runner
from judgecall import JudgeError
from judgecall.cards.pool import Pool
from judgecall.game import load_knowledge
from judgecall.inference import Term, head

SEED, SAMPLE = 7, 120
CASES = random.Random(SEED).sample(scenario_runner.cases(), min(SAMPLE, len(scenario_runner.cases())))


@cache
def knowledge():
    return load_knowledge()


def replies(judge, case):
    judge("new")
    for step in case.steps:
        try:
            answer = judge(step.command)
        except JudgeError as error:
            yield step, error.kind, error.kind in ("unsupported", "limit") or bool(error.caveats)
        else:
            yield step, sorted(answer.answer.split("; ")), bool(answer.caveats)


def with_cards(monkeypatch, change):
    original = Pool.get

    def get(pool, name):
        card = original(pool, name)
        return card and change(card)

    monkeypatch.setattr(Pool, "get", get)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.path.stem}: {case.title}")
def test_an_unread_ability_changes_no_answer_in_silence(case, monkeypatch):
    judge, cards = scenario_runner.judge(), {}
    with monkeypatch.context() as patch:
        with_cards(patch, lambda card: cards.setdefault(card.name, card))
        before = list(replies(judge, case))
    abilities = [
        (card, face, ability)
        for card in cards.values()
        for face in card.faces
        for ability in face["abilities"] or ()
        if head(ability) != "unread"
    ]
    if not abilities:
        pytest.skip("No card in it has an ability.")
    card, face, ability = random.Random(f"{SEED} {case.title}").choice(abilities)
    unread = knowledge().screen.unread(ability)
    assert isinstance(unread, Term)
    marked = face.but({"abilities": tuple(unread if held == ability else held for held in face["abilities"])})
    altered = replace(card, faces=tuple(marked if held is face else held for held in card.faces))
    with_cards(monkeypatch, lambda found: altered if found.name == card.name else found)
    flagged = False
    for (step, was, _), (_, now, has_caveat) in zip(before, replies(judge, case), strict=True):
        assert now == was or has_caveat or flagged, f"{card.name}: {unread} silently changes '{step.command}'"
        # An action that was declined leaves the two games apart.
        flagged |= now != was and was == ["ok"]
