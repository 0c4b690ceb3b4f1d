"""Leaving out a clause that a scenario demands changes some answer, so the rule that cites it really decides."""

import random
import re

import pytest
import scenario_runner
from judgecall import Judge, JudgeError
from judgecall.authoring.accounting import only_named
from judgecall.cards.written import Written
from judgecall.checking import gathering
from judgecall.checking.review import Found
from judgecall.lowering.packaged import packaged_items
from sampling import IS_FULL

EXCUSED = {
    "106.5": "It says that no mana is added, and without it nothing adds any.",
    "122.2": "It says that nothing is removed, so it explains a trigger that no rule sets off.",
    "603.2e": "It says that nothing becomes tapped, so it explains a trigger that no rule sets off.",
    "303.4c": "It names why an Aura is illegally attached, and 704.5m puts that Aura in the graveyard all the same.",
    "509.3c": "It names why a trigger went off once, and decides only for a creature that enters blocking.",
    "601.3a": "It names why X was picked, and the search for a legal announcement tries each value all the same.",
    "602.1": "It says that there is no ability to activate, and without it there is still none.",
    "508.1c": "It names the refusal of an attack, which 101.2 makes for every action that an effect forbids.",
    "702.10c": "It names the exception for haste, which is part of the rule for 302.6.",
    "702.2c": "It names the exception for deathtouch, which is part of the rule for lethal damage.",
}


def demanded():
    """Each clause that an expectation demands, with the cases that do, the shortest first."""
    found = {}
    # The rules of knowledge/reasons/ only explain, so no answer rests on the clauses that their scenarios demand.
    deciding = [case for case in scenario_runner.cases() if case.path.stem != "reasons"]
    for case in sorted(deciding, key=lambda case: len(case.entries)):
        for entry in case.entries:
            demands = re.sub(r"\bnot? [^,]*", "", (entry.expected or "").partition("[")[2])
            for clause in re.findall(r"\b\d{3}(?:\.\d+[a-z]*)?\b", demands):
                found.setdefault(clause, {})[scenario_runner.title(case)] = case
    return found


DEMANDED = demanded()
ONLY_NAMED = only_named(packaged_items())
# Each clause is drawn on its own, so a new one does not shift the rest.
TRIED = sorted(DEMANDED, key=lambda clause: random.Random(clause).random())[: None if IS_FULL else 10]


@pytest.fixture(autouse=True)
def unreviewed(monkeypatch):
    """The invented files are searched for mistakes when the scenarios load them, and need not be for each clause."""
    monkeypatch.setattr(gathering, "review", lambda *_: Found([], []))
    monkeypatch.setattr(Written, "check", lambda *_: None)


def differs(case, judge):
    """Whether an answer is not the one expected. Citations do not count."""
    judge("new")
    for entry in case.entries:
        try:
            answer = judge(entry.command)
        except JudgeError as error:
            assert "Internal fault" not in error.message, error.message
            if entry.expected != f"error {error.kind}":
                return True
        else:
            if (scenario_runner.scripts.difference(entry, answer) or "").startswith("got "):
                return True
    return False


@pytest.mark.parametrize("clause", TRIED)
def test_an_answer_rests_on_each_demanded_clause(clause):
    judge = Judge(knowledge=scenario_runner.FOLDER / "invented", without=clause)
    changes = any(differs(case, judge) for case in DEMANDED[clause].values())
    assert changes == (clause not in EXCUSED and clause not in ONLY_NAMED)


def test_every_excuse_is_for_a_demanded_clause():
    assert set(EXCUSED) <= set(DEMANDED)


def test_without_dependency_timestamps_decide():
    script = "me: Urborg, Tomb of Yawgmoth; Plains; Blood Moon\ncould produce Plains"
    whole, lacking = Judge().run(script)[-1], Judge(without="613.8").run(script)[-1]
    assert (whole.answer, lacking.answer) == ("{W}", "{W}{B}")
    assert "613.8a" in whole.cites
    assert not any(cite.startswith("613.8") for cite in lacking.cites)


@pytest.mark.parametrize(
    ("clause", "title"),
    [
        ("115.7f", "New targets may be chosen, and the division stays"),
        ("608.2e", "Players take each step together"),
        ("608.2f", "Life gained for each of several things is one gain"),
        ("614.5", "Counters that a replacement puts on are put by an effect"),
        ("704.8", "Opposite counters cancel, but a dying creature is known with both"),
    ],
)
def test_a_clause_that_only_steers_the_game_decides_too(clause, title):
    """These are in no proof, so no scenario can demand them."""
    [case] = [case for case in scenario_runner.cases() if case.title == title]
    assert differs(case, Judge(knowledge=scenario_runner.FOLDER / "invented", without=clause))
