from types import SimpleNamespace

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


def test_a_brief_proof_skips_steps_without_a_clause():
    proof = step("top", step("plumbing", step("reason", cites=("305.6",))), cites=("106.7",))
    assert proofs.tree(proofs.brief([proof])) == "top  (CR 106.7)\n└─ reason  (CR 305.6)"
    assert "└─ plumbing\n   └─ reason" in proofs.tree(proofs.whole([proof]))


def test_a_brief_proof_reads_off_only_the_cards_that_it_has_not_named():
    read_off = [step(f"{name} has an ability", cites=("613.1",)) for name in ("Alpha", "Beta")]
    text = proofs.tree(proofs.brief([step("Alpha is blue", *read_off, cites=("613.1",))]))
    assert "Beta has" in text and "Alpha has" not in text


def test_a_long_proof_is_cut_short_and_says_so():
    lines = proofs.tree(proofs.brief([chain(2000)])).split("\n")
    assert len(lines) == proofs.BRIEF_LINES + 1
    assert "why all" in lines[-1]


def test_a_deep_shared_proof_is_spelled_out_once():
    text = proofs.tree(proofs.whole([chain(2000)]))
    assert "start" in text
    assert text.count("\n") < 3 * 2000


def test_diagrams_keep_text_as_text():
    proof = step('say "<b>" \\', step("below"))
    assert proofs.mermaid([proof]).split("\n") == [
        "flowchart BT",
        '  n0["say #34;#60;b#62;#34; #92;"]',
        '  n1["below"]',
        "  n1 --> n0",
    ]
    assert r'n0 [label="say \"<b>\" \\"];' in proofs.graphviz([proof])
    assert "n1 -> n0;" in proofs.graphviz([proof])
