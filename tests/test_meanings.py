"""A word is understood when a rule gives it its meaning, and not when a rule only notices it."""

import pytest
from judgecall import Judge

CARD = """
- version: 1
- {words: ability, are: {grounded: grounded}}
- {card: Sod Golem, cost: "{0}", types: [Creature], power: 1, toughness: 1, abilities: [grounded, haste]}
- {fact: noted, fields: [object]}
"""
HAS_IT = "ability: {object: $o, ability: grounded}"
FORBIDS = "attacking_with: $o], then: [forbidden: {subject: $o, reason: it is grounded}]"


def attack(tmp_path, *rules):
    (tmp_path / "k.yaml").write_text(CARD + "".join(f"- {rule}\n" for rule in rules), encoding="utf-8")
    return Judge(knowledge=tmp_path).run("me: Sod Golem\nattack Sod Golem")[-1]


@pytest.mark.parametrize(
    "rule",
    [
        f"{{rule: a, when: [{HAS_IT}], then: [noted: $o]}}",
        f"{{rule: a, when: [{HAS_IT}], then: [remark: {{text: how dull}}]}}",
        f"{{rule: a, when: [{HAS_IT}], then: [tapped: $o]}}",
        f"{{rule: a, when: [counters: {{holder: $o, kind: grounded}}, {FORBIDS}}}",
        "{rule: a, when: [keyword: flying], then: [means: {keyword: flying, ability: {grounded: yes}}]}",
        "{define: dull, kind: filter, when: [ability: {object: $it, ability: grounded}]}",
    ],
)
def test_a_mention_is_not_a_meaning(tmp_path, rule):
    answer = attack(tmp_path, rule)
    assert answer.answer == "ok"
    assert any("grounded" in caveat for caveat in answer.caveats)


@pytest.mark.parametrize(
    "rules",
    [
        [f"{{rule: a, when: [{HAS_IT}, {FORBIDS}}}"],
        [f"{{rule: a, when: [{HAS_IT}], then: [noted: $o]}}", f"{{rule: b, when: [noted: $o, {FORBIDS}}}"],
        ["{rule: a, when: [keyword: grounded], then: [means: {keyword: grounded, ability: {cant: [attacks: self]}}]}"],
        [
            "{define: dull, kind: filter, when: [ability: {object: $it, ability: grounded}]}",
            f"{{rule: a, when: [zone: $o, matches: {{thing: $o, filter: dull}}, {FORBIDS}}}",
        ],
    ],
)
def test_a_rule_that_tells_in_the_game_gives_the_meaning(tmp_path, rules):
    answer = attack(tmp_path, *rules)
    assert (answer.answer, answer.caveats) == ("illegal", ())
