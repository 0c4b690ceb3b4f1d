import re
from types import SimpleNamespace

import pytest
from judgecall import Judge, JudgeError
from judgecall.explain import proofs


def step(text, *premises, cites=(), rulings=()):
    kind = SimpleNamespace(type=text)
    return SimpleNamespace(
        text=text,
        says="" if " has " in text else text,
        cites=cites,
        premises=premises,
        rulings=rulings,
        support=kind,
        house_rules=(),
    )


def chain(length):
    proof = step("start")
    for number in range(length):
        proof = step(f"step {number}", proof, proof, cites=(f"{number}.1",))
    return proof


def test_a_deep_shared_proof_is_spelled_out_once():
    text = proofs.tree(proofs.whole([chain(2000)]))
    assert "start" in text
    assert text.count("\n") < 3 * 2000


def test_diagrams_keep_text_as_text():
    graph = proofs.whole_graph([step('say "<b>" \\', step("below"))])
    assert proofs.mermaid(graph).split("\n") == [
        "flowchart BT",
        '  n0["say #34;#60;b#62;#34; #92;"]',
        '  n1["below"]',
        "  n1 --> n0",
    ]
    assert r'n0 [label="say \"<b>\" \\"];' in proofs.graphviz(graph)
    assert "n1 -> n0;" in proofs.graphviz(graph)


@pytest.mark.parametrize("proof", [chain(2000), step("top", *(step(f"{n} " + "<long> " * 40) for n in range(400)))])
def test_a_diagram_stays_within_what_mermaid_draws(proof):
    text = proofs.mermaid(proofs.whole_graph([proof]))
    assert text.count("-->") <= 500
    assert len(text) <= 50_000
    assert "more steps are left out" in text


BOLT = "opp: Hill Giant\ncast Lightning Bolt (paid) -> Hill Giant\nresolve\nopp count graveyard"


def test_a_line_opens_to_its_rule_and_facts(judge):
    judge.run(BOLT)
    assert judge("why").answer.startswith("1. Hill Giant is destroyed by lethal damage.")
    opened = judge("why 1").answer
    assert "Rule: A creature with damage at least equal to its toughness" in opened
    assert "Hill Giant has toughness 3" in opened
    with pytest.raises(JudgeError, match="no line 7: the reason has 2 lines"):
        judge("why 7")


def test_a_diagram_is_of_the_short_proof_unless_all_is_asked_for(judge):
    judge.run(BOLT)
    short, whole = judge("export mermaid").answer, judge("export all mermaid").answer
    assert short.splitlines()[-2:] == ["  n1 --> n0", "  n2 --> n1"]
    assert "toughness 3" in whole
    assert "toughness 3" not in short


def test_a_crowded_board_still_gets_a_short_proof(judge):
    cards = "Soul Warden; Essence Warden; Impact Tremors; Ajani's Pridemate; Glorious Anthem; Boon Reflection"
    judge.run(f"me: {cards}\nenter 6 Grizzly Bears; 5 Hill Giant; Memnite; Gray Ogre\nresolve all\nlife")
    text = judge("why").answer
    assert 3 < len(text.splitlines()) <= 8
    assert len(text) <= 800
    assert len(re.findall(r"\d{3}\.\d+", text)) <= 10


def test_a_reason_goes_with_its_rule():
    script = "opp: Hill Giant\ndamage 2 -> Hill Giant\nopp count graveyard Hill Giant\nwhy"
    assert "survives" in Judge().run(script)[-1].answer
    assert "survives" not in Judge(without="damage-falls-short").run(script)[-1].answer


def test_a_faulty_reason_does_not_cost_the_answer(tmp_path):
    rule = "{rule: odd, when: [wondering: {word: $w}, test: $w + 1], then: [reason: {text: So, about: x, weight: 9}]}"
    (tmp_path / "k.yaml").write_text(f"- {rule}", encoding="utf-8")
    answer = Judge(knowledge=tmp_path)("life")
    assert answer.answer == "20"
    assert "Rule 'odd' could not be worked out" in answer.details[0]


def test_a_death_is_not_explained_by_what_survived(judge):
    judge.run("me: Hill Giant\nopp: Craw Wurm\nattack Hill Giant\nopp block Craw Wurm -> Hill Giant\ngo end")
    why = judge.run("where Hill Giant\nwhy")[-1].answer
    assert why.startswith("1. Hill Giant is destroyed") and "survives" not in why and "lethal to" not in why
    assert judge.run("where Craw Wurm\nwhy")[-1].answer.startswith("1. Craw Wurm survives")
