"""House rules, settings, `withdraw`, `replaces` and `handles`, and how proofs name them."""

import re
from pathlib import Path

import pytest
from judgecall import Judge, JudgeError
from judgecall.inference.language.citations import is_house_citation

CARDS = """
- {card: Plain Ox, cost: "{0}", type_line: Creature - Ox, power: 2, toughness: 2}
- {card: Huge Ox, cost: "{0}", type_line: Legendary Creature - Ox, power: 12, toughness: 12}
- {card: Keen Ox, cost: "{0}", type_line: Creature - Ox, power: 2, toughness: 2, text: Prowess}
- {card: Swift Ox, cost: "{5}", type_line: Creature - Ox, power: 2, toughness: 2, text: "Dash {0}"}
- {card: Idle Thought, cost: "{0}", type_line: Instant, text: You gain 1 life.}
- {card: Shy Ox, cost: "{0}", type_line: Creature - Ox, power: 2, toughness: 2, text: "Disguise {0}"}
- {card: Sharp Thought, cost: "{0}", type_line: Instant, text: Destroy target creature.}
- {card: Long Tale, cost: "{0}", type_line: Sorcery, text: "You gain 1 life.\\nStoried"}
- {card: Odd Sword, cost: "{0}", type_line: Artifact - Equipment, text: "Equip Ox {0}"}
"""
FIVE_POISON = """
- rule: five-poison
  replaces: ten-poison
  when: [counters: {kind: poison, holder: $player, amount: $n}, test: $n >= 5, not: {lost: $player}]
  then: [state_based: {event: {loses_game: $player}}]
"""


@pytest.fixture
def judged(tmp_path):
    def judged(text, **options):
        (tmp_path / "k.yaml").write_text(f"- version: 2\n{text}\n{CARDS}", encoding="utf-8")
        return Judge(knowledge=tmp_path, **options)

    return judged


def last(judge, script):
    return judge.run(script.replace(" / ", "\n"))[-1]


def house(text):
    return f"- house_rule: Table law\n  text: {text}"


@pytest.mark.parametrize(
    ("text", "script", "answer"),
    [
        ("Creatures get +1/+1.", "opp: Plain Ox / pt Plain Ox", "3/3"),
        ("Creatures you control get +1/+1.", "opp: Plain Ox / pt Plain Ox", "3/3"),
        ("At the beginning of your upkeep, you gain 1 life.", "go upkeep / resolve all / opp life", "21"),
        (
            "Whenever a creature dies, each player loses 1 life.",
            "me: Plain Ox / destroy Plain Ox / resolve all / life",
            "19",
        ),
        ("Whenever a creature dies, draw a card.", "opp: Plain Ox / destroy Plain Ox / resolve all / count hand", "1"),
        ("Whenever a creature dies, draw a card.", "opp: Plain Ox / destroy Plain Ox / stack", "Table law trigger"),
        ("If a creature would die, exile it instead.", "me: Plain Ox / destroy Plain Ox / count exile", "1"),
        ("Players can't gain life.", "gain 1", "ok"),
        ("""'Creatures have "{T}: You gain 1 life."'""", "me: Plain Ox / activate Plain Ox / resolve / life", "21"),
        ("[Creatures get +1/+0., Creatures get +0/+2.]", "me: Plain Ox / pt Plain Ox", "3/4"),
    ],
)
def test_a_house_rule_is_an_ability_of_the_game(judged, text, script, answer):
    reply = last(judged(house(text)), script)
    assert (reply.answer, reply.caveats, reply.house_rules) == (answer, (), ("Table law",))


def test_a_proof_names_the_house_rule_and_never_as_a_clause(judged):
    judge = judged(house("Creatures get +1/+1."))
    assert "house_rules" not in judge("life").as_dict()
    said = last(judge, "me: Plain Ox / pt Plain Ox").as_dict()
    assert said["house_rules"] == ["Table law"]
    assert all(cite[0].isdigit() for cite in said["cites"])
    for command in ("why", "why all", "export mermaid", "export graphviz"):
        assert "House rule: Table law" in judge(command).answer
        assert "CR House" not in judge(command).answer


@pytest.mark.parametrize("name", ["table law", "House rule: Table law", "table-law"])
def test_a_house_rule_can_be_left_out(judged, name):
    judge = judged(house("[Creatures get +1/+0., Creatures get +0/+2.]"), without=name)
    assert last(judge, "me: Plain Ox / pt Plain Ox").answer == "2/2"


def test_a_rule_can_be_left_out_by_its_id_and_a_name_of_nothing_warns():
    with pytest.warns(UserWarning, match="'ten-poisn'.*Did you mean 'ten-poison'") as warned:
        judge = Judge(without=["ten-poisn", "token-elsewhere", "704.5a"])
    assert len(warned) == 1
    assert last(judge, "me: Treasure / destroy Treasure / count graveyard").answer == "1"


def test_starting_life_holds_in_every_new_game(judged, tmp_path):
    judge = judged("- settings: {starting_life: 30}")
    assert judge("life").answer == "30"
    assert "House rule: starting life" in judge("why").answer
    judge.run(f"new Ann; Bob; Cy\nCy gain 1\nsave {tmp_path / 'game'}\nnew\nload {tmp_path / 'game'}")
    assert (judge("Ann life").answer, judge("Cy life").answer) == ("30", "31")
    assert judged("- settings: {starting_life: 30}", without="starting_life")("life").answer == "20"


def test_the_usual_settings_leave_no_trace(judged):
    answer = judged("- settings: {starting_life: 20}")("life")
    assert (answer.answer, answer.cites, answer.house_rules) == ("20", ("119.1",), ())


@pytest.mark.parametrize(
    ("setting", "script", "over"),
    [
        ("poison_to_lose: 15", "put 14 poison -> opp", False),
        ("poison_to_lose: 15", "put 15 poison -> opp", True),
        ("commander_damage: 12", "me: Huge Ox (commander) / attack Huge Ox / go damage", True),
        ("commander_damage: 13", "me: Huge Ox (commander) / attack Huge Ox / go damage", False),
    ],
)
def test_a_setting_decides_who_loses(judged, setting, script, over):
    answer = last(judged(f"- settings: {{{setting}}}"), script)
    assert ("The game is over" in answer.message, bool(answer.house_rules)) == (over, over)


def test_hand_size_and_commander_tax(judged):
    judge = judged("- settings: {maximum_hand_size: 2, commander_tax: 3}")
    assert last(judge, "me hand: 5 Forest / go upkeep / count hand").answer == "2"
    script = "new / me command: Huge Ox (commander) / cast Huge Ox / resolve / destroy Huge Ox / cost Huge Ox"
    assert last(judge, script).answer == "{3}"


def test_two_folders_may_not_disagree(tmp_path):
    for name, life in (("a", 30), ("b", 30), ("c", 40)):
        (tmp_path / name).mkdir()
        (tmp_path / name / "k.yaml").write_text(f"- version: 2\n- settings: {{starting_life: {life}}}\n")
    assert Judge(knowledge=[tmp_path / "a", tmp_path / "b"])("life").answer == "30"
    with pytest.raises(JudgeError, match=r"is 40 here, and 30 at .*a.k.yaml:2"):
        Judge(knowledge=[tmp_path / "a", tmp_path / "c"])


def test_a_withdrawn_rule_does_not_apply(judged):
    judge = judged("- withdraw: [token-elsewhere, ten-poison]")
    assert last(judge, "me: Plain Ox (token) / destroy Plain Ox / count graveyard").answer == "1"
    assert "over" not in judge("put 10 poison -> opp").message


def test_a_withdrawn_keyword_is_not_understood(judged):
    judge = judged("- withdraw: [prowess, dash, ward]")
    assert "prowess" in last(judge, "me: Keen Ox / cast Idle Thought / resolve all / pt Keen Ox").caveats[0]
    assert "dash" in last(judge, "new / can cast Swift Ox (dash)").caveats[0]
    hidden = "new / cast Shy Ox (disguise, paid) / resolve / what if opp cast Sharp Thought -> Shy Ox"
    assert "ward" in last(judge, hidden).caveats[0]


def test_a_rule_takes_the_place_of_another(judged):
    order = [rule.id for rule in Judge()._session.knowledge.reasoner.rules]
    judge = judged(FIVE_POISON)
    assert [rule.id for rule in judge._session.knowledge.reasoner.rules].index("five-poison") == order.index(
        "ten-poison"
    )
    answer = judge("put 5 poison -> opp")
    assert answer.house_rules == ("five-poison",)
    assert "704.5c" not in answer.cites


def test_a_keyword_takes_the_place_of_a_packaged_one(judged):
    judge = judged("- keyword: Prowess\n  replaces: prowess\n  means: Whenever you cast a spell, you gain 3 life.")
    answer = last(judge, "me: Keen Ox / cast Idle Thought / resolve all / life")
    assert (answer.answer, answer.caveats, answer.house_rules) == ("24", (), ("Prowess",))
    assert judge("pt Keen Ox").answer == "2/2"
    assert "702.108a" not in answer.cites


def test_a_form_that_the_new_keyword_leaves_out_is_not_understood(judged):
    judge = judged("- keyword: Equip COST\n  replaces: equip\n  means: 'COST: You gain 1 life.'")
    assert "equip" in last(judge, "me: Odd Sword; Plain Ox / can activate Odd Sword").caveats[0]


@pytest.mark.parametrize("handles", [False, True])
def test_only_handles_makes_a_word_understood(judged, handles):
    rule = """
- rule: tales-are-never-told
  cites: house rule
  when: [casting: {spell: $spell}, ability: {object: $spell, ability: storied}]
  then: [forbidden: {subject: $spell, reason: it is storied}]
"""
    judge = judged(rule + "  handles: [storied]" * handles)
    assert ("not understood" not in judge("card Long Tale").answer) == handles
    answer = judge("can cast Long Tale")
    assert answer.house_rules == ("tales-are-never-told",) if handles else answer.caveats


def test_a_citation_is_a_clause_or_a_house_rule():
    cites = ("house rule", "House rule: Mana burn", "704.5c", "household")
    assert list(map(is_house_citation, cites)) == [True, True, False, False]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (house("Creatures get +1/+1 on Tuesdays."), ":3: The word 'Tuesdays'"),
        (house("This creature can't block."), "'This creature' is nothing"),
        (house("Enchanted creature gets +1/+1."), "on no card"),
        (house("Each player draws a card."), "does not say when"),
        (house("Islandwalk"), "Only a card can have this"),
        (house("'{2}: Draw a card.'"), "Only a card can have this"),
        (house("Creatures have storied."), "No rule gives 'storied' a meaning"),
        (house("Your starting life total is 40."), "is a setting"),
        ("- house_rule: Table law", "needs 'text'"),
        ("- settings: {startng_life: 40}", "Did you mean 'starting_life'?"),
        ("- settings:\n    poison_to_lose: 15\n    starting_life: forty", ":4: 'starting_life' is a whole number"),
        ("- settings: {starting_life: 0}", "from 1 to"),
        ("- settings: 40", "Write each setting with its number"),
        ("- setting: {starting_life: 40}", "with an s"),
        ("- withdraw: ten-poisons", "The nearest: ten-poison"),
        ("- withdraw: 704.5c", "The rules that cite it: ten-poison"),
        ("- withdraw:", "takes a rule's id"),
        (FIVE_POISON.replace("ten-", "tan-"), ":4: No rule has the id 'tan-poison'"),
        (FIVE_POISON + FIVE_POISON.replace("five", "six"), "'ten-poison' is already replaced"),
        (FIVE_POISON.replace("replaces: ten-poison", "handles: storyed"), "Did you mean 'storied'?"),
        ("- keyword: Prowess\n  means: Haste", "Add 'replaces: prowess'"),
        ("- keyword: Haste\n  id: my-haste\n  means: Flying", "give haste a meaning"),
        ("- keyword: Saga Lore\n  means: Storied", "No rule gives 'storied' a meaning"),
    ],
)
def test_a_mistake_says_what_to_write(judged, text, said):
    with pytest.raises(JudgeError) as raised:
        judged(text)
    assert said in str(raised.value)


def test_mistakes_of_every_kind_come_at_once(judged):
    text = "- withdraw: nothing\n- settings: {life: 1}\n- {keyword: Aa, means: Flyng}\n- {house_rule: B, text: Hm.}"
    with pytest.raises(JudgeError) as raised:
        judged(text)
    assert [line.split("k.yaml:")[1][0] for line in str(raised.value).splitlines()] == list("2345")


def test_the_examples_in_the_manual_load(tmp_path):
    page = (Path(__file__).parent.parent / "docs" / "house-rules.md").read_text(encoding="utf-8")
    (tmp_path / "k.yaml").write_text("".join(re.findall(r"```yaml\n(.*?)```", page, re.S)), encoding="utf-8")
    assert Judge(knowledge=tmp_path)("life").answer == "30"
