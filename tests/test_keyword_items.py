"""`keyword` items, played with invented keywords on invented cards."""

import pytest
from judgecall import Judge, JudgeError

KEYWORDS = """
- version: 2
- keyword: Scald N
  means: Whenever this creature attacks, defending player loses N life.
- keyword: Last Rites COST
  means:
    - If you control a Swamp, you may pay COST rather than pay this spell's mana cost.
    - When this creature enters, if its last rites cost was paid, you gain 3 life.
- keyword: Tithe COST
  means: You may pay an additional COST as you cast this spell.
- keyword: Stoke N—COST
  means:
    - COST, Pay 1 life: This creature gets +N/-N until end of turn.
- keyword: Thrift X
  means: This spell costs {X} less to cast.
- keyword: Soar
  means: [Flying, Scald 1, Prowess]
- keyword: Grudge for QUALITY
  means: This creature can't be blocked by QUALITY creatures.
- keyword: Half-life N
  means: {whenever: {dies: self}, do: [gain_life: N]}
- keyword: Exhume COST
  means: You may cast this card from your graveyard by paying COST rather than paying its mana cost.
- keyword: Bonus COST
  means: Kicker COST
- keyword: Sunset N
  means: When this creature dies, afterglow N.
- keyword: Afterglow N
  means: You gain N life.
- keyword: Grounded
- rule: grounded-stays-home
  handles: grounded
  when: [attacking_with: $it, ability: {object: $it, ability: grounded}]
  then: [forbidden: {subject: $it, reason: it is grounded}]
- keyword: storied
  means: When you cast this spell, you lose 5 life.
"""
CREATURES = {
    "Kettle Imp": "Scald 2",
    "Kettle Lord": "Creatures you control have scald 3.",
    "Kettle Swarm": "Scald X, where X is the number of Swamps you control.",
    "Kettle Warden": "Creatures with scald get +0/+5.",
    "Pall Bearer": "Last rites—Pay 2 life.",
    "Alms Taker": "Tithe {G}\\nWhen this creature enters, if its tithe cost was paid, draw a card.",
    "Coal Eater": "Stoke 1—{R}",
    "Penny Golem": "Thrift 1",
    "Updraft Owl": "Soar",
    "Updraft Lord": "Other creatures you control have soar.",
    "Downdraft Ox": "Creatures your opponents control lose flying.",
    "Stall Ox": "Creatures your opponents control lose soar.",
    "Sour Elf": "Grudge for Beasts",
    "Dim Wisp": "Half-life 4",
    "Shallow Ghoul": "Exhume {B}",
    "Eager Clerk": "Bonus {G}\\nWhen this creature enters, if it was kicked, you gain 1 life.",
    "Glow Moth": "When this creature enters, each opponent afterglows 3. Then you draw a card.",
    "Ruled Ox": "Grounded",
    "Dusk Moth": "Sunset 5",
    "Plain Ox": "",
}
CARDS = "".join(
    f'- {{card: {name}, cost: "{{2}}", type_line: Creature - Beast, power: 2, toughness: 2, text: "{text}"}}\n'
    for name, text in CREATURES.items()
)
CARDS += '- {card: Warm Thought, cost: "{0}", type_line: Sorcery, text: "Draw a card.\\nAfterglow 2"}\n'
CARDS += '- {card: Long Tale, cost: "{0}", type_line: Sorcery, text: "Draw a card.\\nStoried"}\n'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("set")
    (path / "set.yaml").write_text(KEYWORDS + CARDS, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def judge(folder):
    return Judge(knowledge=folder)


def mistakes(tmp_path, text):
    (tmp_path / "k.yaml").write_text("- version: 2\n" + text, encoding="utf-8")
    with pytest.raises(JudgeError) as raised:
        Judge(knowledge=tmp_path)
    return str(raised.value).replace(str(tmp_path / "k.yaml"), "")


@pytest.mark.parametrize(
    ("script", "answer"),
    [
        ("me: Kettle Imp / has Kettle Imp scald", "yes"),
        ("me: Plain Ox / has Plain Ox last rites", "no"),
        ("me: Kettle Imp / attack Kettle Imp / resolve all / opp life", "18"),
        ("me: Kettle Imp; Kettle Lord / attack Kettle Imp / resolve all / opp life", "15"),
        ("me: Kettle Swarm; 3 Swamp / attack Kettle Swarm / resolve all / opp life", "17"),
        ("me: Kettle Imp; Kettle Warden / pt Kettle Imp", "2/7"),
        ("can cast Pall Bearer (last rites)", "no"),
        ("me: Swamp / cast Pall Bearer (last rites) / resolve all / life", "21"),
        ("me: 2 Swamp / cast Pall Bearer / resolve all / life", "20"),
        ("cost Alms Taker (tithe)", "{2}{G}"),
        ("me: 3 Forest / cast Alms Taker (tithe) / resolve all / count hand", "1"),
        ("me: 3 Forest / cast Alms Taker / resolve all / count hand", "0"),
        ("me: Coal Eater; Mountain / activate Coal Eater (stoke) / resolve / pt Coal Eater", "3/1"),
        ("cost Penny Golem", "{1}"),
        (
            "me: Updraft Owl / opp: Plain Ox / attack Updraft Owl / resolve / opp block Plain Ox -> Updraft Owl",
            "illegal",
        ),
        ("me: Updraft Owl / attack Updraft Owl / resolve all / opp life", "19"),
        ("me: Updraft Lord; Plain Ox / has Plain Ox flying", "yes"),
        ("me: Updraft Lord; Plain Ox / attack Plain Ox / resolve all / opp life", "19"),
        ("me: Updraft Owl / cast Warm Thought / resolve all / pt Updraft Owl", "3/3"),
        ("me: Updraft Owl / opp: Downdraft Ox / has Updraft Owl flying", "no"),
        ("me: Updraft Owl / opp: Stall Ox / has Updraft Owl flying", "no"),
        ("me: Sour Elf / opp: Plain Ox / attack Sour Elf / opp block Plain Ox -> Sour Elf", "illegal"),
        ("me: Dim Wisp / destroy Dim Wisp / resolve / life", "24"),
        ("me: Swamp / me graveyard: Shallow Ghoul / cast Shallow Ghoul (exhume) / resolve / pt Shallow Ghoul", "2/2"),
        ("me: 3 Forest / cast Eager Clerk (kicked) / resolve all / life", "21"),
        ("cast Warm Thought / resolve / life", "22"),
        ("me: 2 Forest / cast Glow Moth / resolve all / opp life", "23"),
        ("me: 2 Forest / cast Glow Moth / resolve all / count hand", "1"),
        ("me: Ruled Ox / attack Ruled Ox", "illegal"),
        ("me: Dusk Moth / destroy Dusk Moth / resolve / life", "25"),
        ("cast Long Tale / resolve all / life", "15"),
    ],
)
def test_a_keyword_plays_as_it_reads(judge, script, answer):
    last = judge.run("new\n" + script.replace(" / ", "\n"))[-1]
    assert (last.answer, last.caveats) == (answer, ())


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("- keyword: Scald N\n  means: Whenever this creature atacks, draw N cards.", ":3: The word 'atacks'"),
        ("- keyword: Scald\n  means: When this creature dies, draw N cards.", "Write 'keyword: Scald N'"),
        ("- keyword: Scald N\n  means: When this creature dies, draw a card.", "never uses N"),
        ("- keyword: Scald NUMBER\n  means: Flying", "'NUMBER' is neither"),
        ("- keyword: Scald N\n  means: {whenever: {atacks: self}, do: [draw: N]}", "Did you mean 'attacks'?"),
        ("- keyword: Scald\n  meens: Flying", ":3: 'keyword' has no key 'meens'. Did you mean 'means'?"),
        ("- keyword: Scald\n  means: Burn\n- keyword: Burn\n  means: Scald", "explained by itself"),
        ("- keyword: Scry N\n  means: Flying", "already means something else"),
        ("- keyword: Bushido\n  means: Flying", "Write 'keyword: bushido N'"),
        ("- keyword: Scald\n  means: Flying\n- keyword: scald\n  means: Haste", ":4: scald is already written"),
    ],
)
def test_a_mistake_says_what_to_write(tmp_path, text, said):
    assert said in mistakes(tmp_path, text)


def test_all_mistakes_come_at_once(tmp_path):
    said = mistakes(tmp_path, "- keyword: Aa\n  means:\n    - Flyng\n    - Hast\n- keyword: Bb\n  means: Trampel\n")
    assert [line.split(":")[1] for line in said.splitlines()] == ["4", "5", "7"]


def test_a_warm_start_does_not_load_the_grammar(folder, tmp_path, monkeypatch):
    # Tests that run beside this one would crowd its readings out of the shared cache.
    monkeypatch.setattr("judgecall.cards.reading.home", lambda: tmp_path)
    Judge(knowledge=folder).run("me: Kettle Imp")
    monkeypatch.delattr("judgecall.reader.grammar.Grammar")
    assert Judge(knowledge=folder).run("me: Kettle Imp\nhas Kettle Imp scald")[-1].answer == "yes"
