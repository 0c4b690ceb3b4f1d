"""The packaged rulings: each principle is shown and missed by a scenario, and each listed card shows its own."""

import gzip
import json
import random
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
from judgecall import Judge
from judgecall.authoring import rulings as counted
from judgecall.cards.rulings import picked
from judgecall.inference import rulings
from judgecall.shell import scripts
from sampling import IS_FULL

TESTS = Path(__file__).parent
DATA = TESTS.parents[1] / "shared" / "data"


@cache
def judge():
    return Judge()


@cache
def pairings():
    """The rule for each principle and card."""
    rules = (rule for rule in judge()._session.knowledge.rules() if "ruling" in rule.data)
    return {(rule.data["part_of"], rule.data["ruling"]["card"]): rule for rule in rules}


@cache
def boards():
    """By principle and card. `## ID` serves all of its cards but those named in a `## ID: CARD; CARD`."""
    found = {}
    for file in scripts.files([TESTS / "ruling_boards"]):
        for case in scripts.cases(file):
            principle, _, cards = case.title.partition(": ")
            found |= {(principle, card or None): case for card in cards.split("; ")}
    return found


def board_of(principle, card):
    return boards().get((principle, card)) or boards().get((principle, None))


def demands(case):
    return {each.strip() for entry in case.entries for each in re.split(r"[\[\],]", entry.expected or "")[1:]}


@cache
def scenarios():
    return [case for file in scripts.files([TESTS / "scenarios" / "rulings"]) for case in scripts.cases(file)]


def fault(principle, card):
    """Plays the board with the card in place of `~`. Each line must go as written, and some reply show the ruling."""
    judge()("new")
    shown = set()
    for entry in board_of(principle, card).entries:
        answer = judge()(entry.command.replace("~", card))
        if answer.answer != (entry.expected or answer.answer) or answer.answer == "illegal" != entry.expected:
            return f"{entry.command}: {answer.answer}. {answer.message}"
        shown |= {(rule.item.data["part_of"], rule.ruling["card"]) for rule in rulings(answer.proof)}
    return None if (principle, card) in shown else "the ruling was not shown"


def test_each_principle_has_a_scenario_and_a_near_miss():
    """The near miss is a `no ruling:ID`, or a plain `no ruling` in a case that shows the principle."""
    cases = [demands(case) for case in scenarios()]
    lacking = []
    for principle in dict.fromkeys(principle for principle, _ in pairings()):
        showing = [case for case in cases if f"ruling:{principle}" in case]
        missed = any(f"no ruling:{principle}" in case for case in cases) or any("no ruling" in case for case in showing)
        lacking += [principle] * (not showing or not missed)
    assert lacking == []


def test_each_listed_card_has_a_board_or_a_scenario_of_its_own():
    played = [(demands(case), " ".join(entry.command for entry in case.entries)) for case in scenarios()]
    lacking = [
        (principle, card)
        for principle, card in pairings()
        if not board_of(principle, card)
        and not any(f"ruling:{principle}" in met and card in text for met, text in played)
    ]
    assert lacking == []
    principles = {principle for principle, _ in pairings()}
    assert [each for each in boards() if (each not in pairings() if each[1] else each[0] not in principles)] == []


def test_a_sample_of_the_listed_cards_show_their_rulings():
    """Each is drawn on its own, so listing another card does not shift the rest."""
    drawn = sorted((each for each in pairings() if board_of(*each)), key=lambda each: random.Random(str(each)).random())
    faults = {each: fault(*each) for each in (drawn if IS_FULL else drawn[:50])}
    assert {each: text for each, text in faults.items() if text} == {}


def test_a_card_that_is_not_listed_shows_no_ruling():
    assert fault("tapped-by-an-effect-stays-tapped", "Watery Grave") is None
    assert fault("tapped-by-an-effect-stays-tapped", "Sunken Hollow") == "the ruling was not shown"


def test_the_page_that_counts_them_is_current():
    page = (TESTS.parent / "docs" / "rulings-counted.md").read_text(encoding="utf-8")
    assert page == counted.as_text(judge()._session.knowledge), "Run 'make reference'."


def published():
    """The dates and texts of the official rulings, by the name of their card."""
    with gzip.open(DATA / "scryfall-rulings.jsonl.gz", "rt", encoding="utf-8") as lines:
        by_id = defaultdict(list)
        for ruling in map(json.loads, lines):
            by_id[ruling["oracle_id"]].append((ruling["published_at"], ruling["comment"]))
    found = defaultdict(list)
    with gzip.open(DATA / "scryfall-oracle-cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        for card in map(json.loads, lines):
            found[card["name"]] += by_id.get(card.get("oracle_id"), [])
    return found


@pytest.mark.skipif(not (DATA / "scryfall-rulings.jsonl.gz").exists(), reason="The official rulings are not at hand.")
def test_each_pairing_picks_one_official_ruling_of_its_date_and_none_is_counted_twice():
    texts = published()
    stated = {each: rule.data["ruling"] for each, rule in pairings().items()}
    picks = {each: picked(texts[ruling["card"]], ruling.get("words", ())) for each, ruling in stated.items()}
    assert [each for each, pick in picks.items() if not pick or pick[0] != stated[each]["date"]] == []
    assert len({(card, pick) for (_, card), pick in picks.items()}) == len(counted.official(pairings().values()))


def test_the_prompt_tells_a_ruling_once_though_later_proofs_rest_on_it():
    judge()("new | me hand: Watery Grave")
    action = "suppose put a land card from your hand onto the battlefield tapped"
    assert "Ruling: Watery Grave" in str(judge()(action))
    later = judge()("could produce Watery Grave")
    assert later.rulings and "Ruling" not in str(later)
    judge()("undo")
    assert "Ruling: Watery Grave" in str(judge()(action))


def test_the_prompt_prints_three_rulings_at_most():
    judge()("new | me hand: Watery Grave; Blood Crypt; Steam Vents; Breeding Pool; Temple Garden")
    answer = judge()("suppose put all land cards from your hand onto the battlefield tapped")
    assert len(answer.rulings) == 5
    assert str(answer).count("Ruling: ") == 3 and "'why all' shows 2 more rulings." in str(answer)
    assert judge()("why all").answer.count("Ruling: ") >= 5
