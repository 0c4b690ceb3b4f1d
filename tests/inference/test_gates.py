from judgecall.inference import prove, rulings

TYPES = """
- {fact: name, fields: [object, name]}
- {fact: big, fields: [object]}
- {rule: big, when: [name: {object: $it}], then: [big: $it]}
"""


def ruling(id, card):
    when = f"[name: {{object: $it, name: {card}}}]" if card else "[]"
    return f"- {{rule: {id}, ruling: {{card: x, date: x}}, explains: [big: $it], when: {when}}}\n"


def test_only_the_rulings_of_present_cards_are_tried_and_they_keep_their_order(reasoner):
    absent = "".join(ruling(f"absent-{n}", f"Card{n}") for n in range(40))
    rules = reasoner(TYPES + ruling("first", "Beta") + absent + ruling("second", None) + ruling("third", "Alpha"))
    view = rules.view({"name": [(1, "Alpha"), (1, "Beta")]})
    assert len(rules.gates("big").open(lambda kind: view.derive(kind)[0])) == 3
    proofs = prove([fact.support for fact in view.find("big")], lambda _, value: str(value))
    assert [rule.id for rule in rulings(proofs)] == ["first", "second", "third"]
