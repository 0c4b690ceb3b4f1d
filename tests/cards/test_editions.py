"""Another edition of the rules, whose numbers have moved."""

import os
from pathlib import Path

import pytest
from judgecall import Judge
from judgecall.authoring import lint
from judgecall.cards.clauses import parse
from judgecall.cards.concordance import Concordance, gist
from judgecall.cards.importing import import_files, read_rules
from judgecall.cards.ledger import packaged_ledger
from judgecall.cards.outline import outline_of, packaged_outline
from judgecall.game import load_knowledge
from judgecall.loading import EDITION

RULES_TEXT = os.environ.get("JUDGECALL_RULES")
OTHER_TEXT = os.environ.get("JUDGECALL_OTHER_RULES")


def edition(date, clauses, glossary=""):
    lines = [f"{number}{'.' * number[-1].isdigit()} {text}" for number, text in clauses.items()]
    return "\n\n".join([f"These rules are effective as of {date}.", *lines, "Glossary", glossary])


def later_edition():
    """Our titles over invented text, with a new section 713, a new keyword 702.2 and a new subrule under 400.7."""
    clauses = {"713": "Lemon Cards", "713.1": "Lemons are sour.", "702.2": "Zest", "702.2a": "Zest is sharp."}
    for number, title in packaged_outline().items():
        text = title or f"Invented as n{number.replace('.', 'x')}."
        if "713" <= number < "716":
            clauses[f"{int(number[:3]) + 1}{number[3:]}"] = text
        elif number.rstrip("abcdef") == "702.2":
            clauses[number.replace("702.2", "702.3")] = text
        elif number.startswith("400") or number == "702":
            clauses[number] = text
    clauses["400.7z"] = "One more."
    return edition("November 6, 2026", clauses, "Saga\nA tale. See rule 715, and rules 713.1 and 400.1.")


def test_our_number_never_shows_another_clause(data):
    import_files([data.file(later_edition())])
    judge = Judge()
    saga = judge("rule 714.2b").answer
    assert saga.startswith("714.2b (715.2b of 2026-11-06) Invented as n714x2b.\n  714.2b is ")
    assert "That edition is not imported" in saga
    assert judge("rule 702.2").answer.startswith("702.2 (702.3 of 2026-11-06) Deathtouch\n")
    moved = judge("rule 713.1").answer
    assert "sour" not in moved and "713.1 is another clause, under Lemon Cards" in moved
    assert judge("rule 713.1 of 2026-11-06").answer.startswith("713.1 of 2026-11-06 Lemons are sour.")
    unsure = judge("rule 400.7b").answer
    assert "no text is shown" in unsure and "Invented" not in unsure
    assert judge("rule 400.1").answer.startswith("400.1 Invented as n400x1.")
    assert judge("rule 716.1").answer.startswith("716.1 [No clause of 2026-11-06 is surely this one")
    assert "  714.1 (715.1 of 2026-11-06): Invented" in judge("search n714x1").answer
    assert "  713.1 of 2026-11-06: Lemons" in judge("search sour lemons").answer
    defined = judge("define saga")
    assert "rule 715 [cited here as 714], and rules 713.1 [as numbered in 2026-11-06] and 400.1." in defined.answer
    assert [clause[:3] for clause in defined.cites] == ["714"] * len(defined.cites) != []


def test_lint_follows_a_moved_clause(data):
    data.file("- fact: glows\n  fields: [what]\n- {rule: glow, cites: 714.2b, then: {glows: moss}}", "own/a.yaml")
    folder = data.folder / "own"
    report = lint.check(lambda: load_knowledge([folder]), folder, [parse(later_edition())])
    assert "In the rules of 2026-11-06, clause 714.2b is 715.2b." in "".join(map(str, report.findings))


def test_with_both_texts_subrules_are_followed_by_their_words():
    cited = {"106": "Fuel", "106.1": "Fuel has kinds.", "106.1a": "Coal is black.", "106.1b": "Peat is cut from bogs."}
    cited |= {"106.1c": "Oil flows.", "106.1d": "Wax melts."}
    later = {"107": "Fuel", "107.1": "Fuel has kinds.", "107.1a": "Gas rises.", "107.1b": "Coal is black."}
    later |= {
        "107.1c": "Peat is often cut from bogs.",
        "107.1d": "Straw blows away.",
        "108": "Wax",
        "108.1": "Wax melts.",
    }
    paired = Concordance("2027-01-01", later, cited, {})
    assert paired.theirs == {"106": "107", "106.1": "107.1", "106.1a": "107.1b", "106.1b": "107.1c", "106.1d": "108.1"}
    assert [number for number in paired.theirs if paired.is_reworded(number)] == ["106.1b"]


def test_every_section_of_the_ledger_has_a_title():
    assert all(packaged_outline().get(entry.clause[:3]) for entry in packaged_ledger())


@pytest.mark.skipif(not RULES_TEXT, reason="JUDGECALL_RULES does not name the rules text")
def test_the_outline_is_that_of_the_cited_edition():
    rules = read_rules(Path(RULES_TEXT))
    official = [(n, gist(title)) for n, title in outline_of(rules.clauses).items() if n in packaged_outline()]
    assert (rules.edition, official) == (EDITION, [(n, gist(title)) for n, title in packaged_outline().items()])


@pytest.mark.skipif(not (RULES_TEXT and OTHER_TEXT), reason="JUDGECALL_OTHER_RULES does not name another edition")
def test_a_real_edition_is_paired_alike_with_and_without_the_cited_text():
    from judgecall.explain.clauses import concordance

    cited, other = read_rules(Path(RULES_TEXT)).clauses, read_rules(Path(OTHER_TEXT))
    knowledge = load_knowledge()
    blind, sighted = (concordance(knowledge, *other, text).theirs for text in ({}, cited))
    sighted = {ours: theirs for ours, theirs in sighted.items() if ours in packaged_outline()}
    print(f"{len(blind)} of {len(sighted)} are paired without the cited text")
    assert blind.items() <= sighted.items() and len(blind) > 0.95 * len(sighted)
    kept = {gist(text) for text in other.clauses.values()}
    assert all(gist(other.clauses[blind[n]]) == gist(cited[n]) for n in blind if gist(cited[n]) in kept)
