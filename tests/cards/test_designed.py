"""A user's own set, in YAML and in Cockatrice's XML, and the commands for trying it."""

import random
from dataclasses import replace

import pytest
from judgecall import Judge, JudgeError
from judgecall.cards.cockatrice import read_set
from judgecall.cards.type_lines import read_type_line
from judgecall.game import load_knowledge
from judgecall.inference.language.files import KnowledgeError
from judgecall.shell.completion import offers

SET = """\
- version: 2
- {card: Fen Warden, mana_cost: 1G, type: creature - thornwolf scout, pt: 2/2, text: other thornwolves get +1/+1}
- {card: Fen Call, cost: 2, type_line: sorcery, rarity: common, text: put a 1/1 green thornwolf token into play}
- {card: Puff Call, cost: G, type_line: Sorcery, text: Create a 1/1 green Puffling creature token.}
- {card: Puff Idol, cost: 0, type_line: Artifact, text: Pufflings you control have haste}
- {card: Old Charm, cost: W, type_line: Enchant Creature, text: Enchanted creature gets +0/+3}
- {card: Vague Gift, cost: U, type_line: Instant, text: You gain 2 life (only if you control a Forest).}
"""
V4 = """\
<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_carddatabase version="4">
  <sets><set><name>FEN</name></set></sets>
  <cards>
    <card><name>Bog Tender</name><text>T: Add B or G</text>
      <prop><type>Creature - Fenkin</type><manacost>1B/G</manacost><pt>1/3</pt><colors>BG</colors></prop></card>
    <card><name>Moth Egg</name><text>2: Transform ~.</text><related attach="transform">Great Moth</related>
      <prop><layout>transform</layout><side>front</side><type>Creature - Egg</type>
        <manacost>G</manacost><pt>0/2</pt></prop></card>
    <card><name>Great Moth</name><text>Flying</text>
      <prop><side>back</side><type>Creature - Insect</type><pt>4/4</pt><colors>G</colors></prop></card>
    <card><name>Hither // Yon</name><text>Draw a card.\n\n---\n\nYou gain 3 life.</text>
      <prop><type>Instant // Sorcery</type><manacost>U // 1W</manacost></prop></card>
    <card><name>Fenkin Token</name><text></text><token>1</token>
      <prop><type>Token Creature - Fenkin</type><pt>1/1</pt><colors>G</colors></prop></card>
    <card><name>Treasure</name><text></text><token>1</token><prop><type>Token Artifact - Treasure</type></prop></card>
    <card><name>Odd Coin</name><text>Flash\n---\nWhen ~ enters, you gain 5 life.</text><type>Artifact</type></card>
    <card><name>Forest</name><text>G</text><prop><type>Basic Land - Forest</type></prop></card>
  </cards>
</cockatrice_carddatabase>
"""


def v3(cards, prolog=""):
    return f'{prolog}<cockatrice_carddatabase version="3">\n<cards>\n{cards}\n</cards>\n</cockatrice_carddatabase>'


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("set")
    for name, text in {
        "a.yaml": SET,
        "b.xml": V4,
        "notes.xml": "<notes>&broken",
        "c.xml": "<cockatrice_deck/>",
    }.items():
        (folder / name).write_text(text, encoding="utf-8")
    return Judge(knowledge=folder)


@pytest.fixture
def judge(own):
    own("new")
    return own


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("me: Fen Warden\ncast Fen Call (paid)\nresolve\npt Thornwolf", "2/2"),
        ("me: Puff Idol\ncast Puff Call (paid)\nresolve\nhas Puffling haste", "yes"),
        ("me: Fen Warden\ncast Old Charm (paid) -> Fen Warden\nresolve\npt Fen Warden", "2/5"),
        ("cost Fen Warden", "{1}{G}"),
        ("me: Bog Tender\ncould produce Bog Tender", "{B}{G}"),
        ("me: Moth Egg; 2 Forest\nactivate Moth Egg\nresolve\npt Great Moth", "4/4"),
        ("cast Yon (paid)\nresolve\nlife", "23"),
        ("me: Fenkin Token\npt Fenkin Token", "1/1"),
        ("me: Treasure; Forest\nmax mana", "2"),
    ],
)
def test_the_set_plays(judge, script, expected):
    answer = judge.run(script)[-1]
    assert (answer.answer, answer.caveats) == (expected, ())


def test_a_doubted_line_gives_a_caveat_that_says_why(judge):
    assert "parentheses" in " ".join(judge.run("cast Vague Gift (paid)\nresolve\nlife")[-1].caveats)


def test_a_nameless_face_lends_the_front_nothing(judge):
    answer = judge.run("enter Odd Coin\nresolve all\nlife")[-1]
    assert answer.answer == "20" and answer.caveats


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("legendary creature-elf, assembly-worker", "Legendary Creature — Elf Assembly-Worker"),
        ("CREATURE GOBLIN", "Creature — Goblin"),
        ("Summon Bear", "Creature — Bear"),
        ("equipment", "Artifact — Equipment"),
        ("Interrupt", "Instant"),
        ("Gadget Artifact -- McGuffin", "Gadget Artifact — McGuffin"),
    ],
)
def test_type_lines(typed, line):
    assert str(read_type_line(typed)) == line


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("cost: two", "not 'two'"),
        ("pt: big", "such as 2/3"),
        ("pt: 1/1, power: 1", "either"),
        ("type: Land", "same key"),
    ],
)
def test_a_mistake_in_a_key(tmp_path, keys, message):
    (tmp_path / "a.yaml").write_text(f"- version: 2\n- {{card: Bell, type_line: Creature, {keys}}}")
    with pytest.raises(KnowledgeError, match=f"a.yaml:2: .*{message}"):
        load_knowledge([tmp_path])


def test_version_3_pairs_faces_and_ignores_the_color_of_a_frame(tmp_path):
    cards = """<card><name>Pup</name><manacost>R</manacost><color>R</color><type>Creature</type><pt>1/1</pt>
        <text>T: Transform ~</text><related>Hound</related></card>
        <card><name>Hound</name><color>R</color><color>G</color><type>Creature</type><pt>3/3</pt></card>
        <card><name>Crag</name><color>R</color><type>Land</type><text>T: Add R</text></card>"""
    (tmp_path / "a.xml").write_text(v3(cards), encoding="utf-16")
    pup, crag = read_set(tmp_path / "a.xml")
    assert [face.get("colors") for face in pup.data["faces"]] == [None, ["R", "G"]]
    assert (pup.data["layout"], crag.line, "colors" in crag.data) == ("transform", 6, False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (v3("<card><name>Salt & Ash</name></card>"), "3: This is not valid XML.*&amp;"),
        (v3("<card><name>Bell</name></card>"), "3: Bell has no <type>"),
        (v3("\n<card><name>Bell</name><type>Land</type><manacost>lots</manacost></card>"), "4: Bell: Write the cost"),
        (v3("<card><name>A // B</name><type>Instant</type><text>Scry 1</text></card>"), "3: A // B has 2 faces"),
        (v3("", '<!DOCTYPE cockatrice_carddatabase [<!ENTITY me "Bell">]>'), "1: The entity 'me' belongs to a DTD"),
        (v3("").replace('"3"', '"9"'), "1: This is version 9"),
    ],
)
def test_a_mistake_in_xml_has_its_line(tmp_path, text, message):
    (tmp_path / "a.xml").write_text(text)
    with pytest.raises(KnowledgeError, match=f"a.xml:{message}"):
        load_knowledge([tmp_path])


def test_read_shows_english_and_notation(judge):
    answer = judge('read "Thornwolves you control have haste\\nT: Add G"')
    assert answer and "{T}: Add {G}." in answer.details and "subtype: Thornwolf" in str(answer)
    assert judge.read("2: Scry 1", type_line="Land") == judge("read “2: Scry 1” as a land")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("When ~ enters, frobnicate target creature.", "frobnicate"),
        ("Whenever a creature sneezes, draw a card.", "sneezes"),
        ("At the beginning of your upkeep, if you control a blorp, draw a card.", "blorp"),
        ("Put a blorp on target creature", "blorp"),
        ("T, wiggle: Draw a card", "wiggle"),
        ("Destroy target nonblack, nonartifact creature an opponent controls with power 3 or less quickly.", "quickly"),
    ],
)
def test_read_points_at_the_first_word_not_understood(judge, text, word):
    answer = judge.read(text)
    line, pointer = answer.details[:2]
    assert not answer and f"'{word}'" in answer.message
    assert line[pointer.index("^") : len(pointer)] == word


@pytest.mark.parametrize(
    ("text", "message"), [("Draw a", "ends too soon"), ("Destroy it.", "refer to"), ("Storied", "no rule handles")]
)
def test_read_tells_other_failures_apart(judge, text, message):
    assert message in judge.read(text, type_line="Instant").message


@pytest.mark.parametrize("line", ["read", 'read ""', 'read "Flying', "card Forest --yaml"])
def test_bad_commands(judge, line):
    with pytest.raises(JudgeError) as error:
        judge(line)
    assert error.value.kind == "syntax"


def test_completion(judge):
    assert offers("card Fen Call --n", judge._session) == (3, ["--notation"])
    assert offers('read "Scry 1" as ins', judge._session) == (3, ["Instant"])
    assert "read" in offers("rea", judge._session)[1]


def test_notation_pastes_back_as_the_same_card(judge, tmp_path):
    pool = judge._session.knowledge.cards
    names = [*random.Random(11).sample(pool.bundled.whole_names(), 150), "Moth Egg", "Vague Gift", "Fenkin Token"]
    (tmp_path / "a.yaml").write_text("\n".join(judge.card(name, notation=True).answer for name in names), "utf-8")
    pasted = load_knowledge([tmp_path]).cards
    for name in names:
        card, again = pool.as_read(name), pasted.as_read(name)
        assert again.origin in ("written", "token") and replace(again, origin=card.origin) == card
