"""Rules in sentences, as an author writes them: what they do, and how their mistakes are told."""

import re

import pytest
from judgecall import Judge, JudgeError

RULES = """
- version: 2
- {card: Plain Ox, cost: "{0}", type_line: Creature - Ox, pt: 2/2}
- {card: Red Ox, cost: "{R}", type_line: Creature - Ox, pt: 1/1}
- {card: Huge Ox, cost: "{7}", type_line: Creature - Ox, pt: 7/7}
- {card: Low Wall, cost: "{0}", type_line: Creature - Wall, pt: 0/2}
- {card: Small Imp, cost: "{2}{B}", type_line: Creature - Imp, pt: 1/1}
- {card: Old Bell, cost: "{0}", type_line: Artifact, text: "Whenever a creature enters, you gain 1 life."}
- {card: New Bell, cost: "{0}", type_line: Artifact, text: "Whenever a creature enters, you gain 1 life."}
- {card: Idle Thought, cost: "{0}", type_line: Instant, text: Discard a card.}
- {card: Odd Trinket, cost: "{0}", type_line: Artifact}

- rule: mourning
  when: [$ox dies, $ox is an Ox, $player controls $ox]
  then: [$player loses 1 life]

- rule: one-funeral
  when: [$imp dies, $imp is an Imp, $player controls $imp]
  then: ["once for all of them, $player loses 5 life"]

- rule: walls-stand
  when: [$wall is destroyed, $wall is a Wall, $wall is not tapped]
  then: [the event can't happen]

- rule: walls-crumble
  when: [$wall moves from the battlefield to the graveyard, $wall is a Wall]
  then: [a rule about $wall replaces the event, instead its destination is exile]

- rule: riches
  when: [$player has $n life, $n is at least 100]
  then: [$player wins the game]

- sentence: $creature is huge
  if: [$creature has power $power, $power is at least 7]

- rule: too-huge
  when: [$creature is declared as attacking something, $creature is huge]
  then: [the rules refuse $creature because "it is too huge"]

- rule: discounts
  when: [a player is casting $spell, $spell is an Imp or an Ox]
  cases:
    - when: [$spell is black]
      then: ["a rule about $spell takes {1} off the cost"]
    - when: [$spell is a creature]
      then: ["a rule about $spell takes {2} off the cost"]

- table: banned
  sentence: $name is banned
  columns: [name]
  rows: [Odd Trinket]

- rule: no-banned-spells
  when: [a player is casting $spell, $spell is named $name, $name is banned, not: $someone controls a land]
  then: [the rules refuse $spell because "it is banned"]

- table: tolls
  columns: [name, toll]
  rows: [[Red Ox, 3], [Huge Ox, 4]]
  when: [$player casts $spell, $spell is a spell, $spell is named $name]
  then: [$player gets $toll poison counters]

- rule: consolation
  when: [$player discards $card]
  then: ['$player is to "gain 2 life"']

- ruling: rings-for-walls
  says: A Wall is a creature.
  cards:
    Old Bell: 2020-01-01
    New Bell: {date: 2021-02-03, says: So is a Wall.}
  explains: [$trigger of $this has triggered]
  when: [the cause of $trigger is that $wall enters, $wall is a Wall, $wall is untapped]
"""


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    folder = tmp_path_factory.mktemp("house")
    (folder / "k.yaml").write_text(RULES, encoding="utf-8")
    return Judge(knowledge=folder)


def last(judge, script):
    return judge.run(f"new / {script}".replace(" / ", "\n"))[-1]


@pytest.mark.parametrize(
    ("script", "answer"),
    [
        ("me: Plain Ox; Red Ox / destroy Plain Ox; Red Ox / life", "18"),
        ("me: 2 Small Imp / destroy 2 Small Imp / life", "15"),
        ("me: Low Wall / destroy Low Wall / count battlefield", "1"),
        ("me: Low Wall (tapped) / destroy Low Wall / count exile", "1"),
        ("gain 79 / gain 1", "ok"),
        ("gain 80 / gain 1", "illegal"),
        ("me: Huge Ox / attack Huge Ox", "illegal"),
        ("me: Plain Ox / attack Plain Ox", "ok"),
        ("cost Small Imp", "{1}{B}"),
        ("cost Huge Ox", "{5}"),
        ("cost Hill Giant", "{3}{R}"),
        ("can cast Odd Trinket", "no"),
        ("opp: Forest / can cast Odd Trinket", "yes"),
        ("cast Huge Ox (paid) / counters poison on me", "4"),
        ("cast Plain Ox / counters poison on me", "0"),
        ("me hand: Forest / cast Idle Thought / resolve / life", "22"),
    ],
)
def test_a_rule_does_what_it_says(author, script, answer):
    reply = last(author, script)
    assert (reply.answer, reply.caveats) == (answer, ())


def test_a_ruling_shows_for_each_of_its_cards_only_in_its_situation(author):
    assert last(author, "me: Old Bell; New Bell / what if enter Low Wall").rulings == (
        "Old Bell (2020-01-01): A Wall is a creature.",
        "New Bell (2021-02-03): So is a Wall.",
    )
    assert last(author, "me: Old Bell; New Bell / what if enter Plain Ox").rulings == ()


def test_why_not_takes_a_sentence_that_looks_like_a_command(tmp_path):
    text = "- version: 2\n- {fact: meek, fields: [player], says: $player is at the table's mercy}\n"
    text += "- {rule: meek, when: [$p has $n life, $n is at most 3], then: [$p is at the table's mercy]}"
    (tmp_path / "k.yaml").write_text(text, encoding="utf-8")
    assert "$n is at most 3" in str(Judge(knowledge=tmp_path)("why not opp is at the table's mercy"))


MISTAKES = """\
- version: 2
- rule: slips
  when:
    - $c is a creture                      # 'creture' is no card type. Did you mean 'creature'?
    - $p controlls $c                      # Did you mean 'controls'?
    - any:
        - $c is in the grave               # Did you mean 'the graveyard'?
        - $c has flyng                     # Did you mean 'flying'?
    - $n is the number of ways in which:
        - $c purrs loudly                  # No sentence has the word 'purrs'
    - $c gets a new timestamp              # is a conclusion
  then:
    - $c is an artifact                    # is a condition
- rule: no-subject
  when: [$c is tapped]
  then:
    - the event can't happen               # needs the rule to be about some event
- rule: either
  when: [$c dies]
  then:
    - $c moves to exile or the hand        # can't have an 'or'
- rule: quoted
  when:
    - $p is told to "gian $n life"         # No card language reads
    - $p is told to "gain $n life          # A quotation mark is not closed
  then: [$p gains 1 life]
- {sentence: $c goes round, if: [$c goes round]}
- rule: circle
  when:
    - $c goes round                        # by way of itself
  then: [$c is destroyed]
- rule: unreachable
  when: [$c dies]
  cases:                                   # Only the last case may lack a 'when'
    - then: [$c is exiled]
    - then: [$c is exiled]
- table: ragged
  columns: [a, b]
  rows: [[1, 2], [3]]                      # Each row needs 2 entries
- ruling: undated
  says: So.
  explains: [$this is tapped]
  cards:
    Forest:                                # needs a 'date'
"""


def refusal(folder, text):
    (folder / "k.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(JudgeError) as raised:
        Judge(knowledge=folder)
    return raised.value.message


def test_every_mistake_is_told_at_once_on_its_line(tmp_path):
    told = dict(re.findall(r"k\.yaml:(\d+): (.*)", refusal(tmp_path, re.sub(r" +# .*", "", MISTAKES))))
    wanted = {str(n): line.partition("# ")[2] for n, line in enumerate(MISTAKES.splitlines(), 1) if "# " in line}
    assert told.keys() == wanted.keys()
    assert {n: told[n] for n, words in wanted.items() if words not in told[n]} == {}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("- version: 1\n- {sentence: $c is big, if: [$c is tapped]}", "needs '- version: 2'"),
        ("- version: 2\n- {sentence: $c likes $c, if: [$c is tapped]}", "two slots of one name"),
        ("- version: 2\n- {sentence: $c is big, iff: [$c is tapped]}", "Did you mean 'if'?"),
        ("- version: 2\n" + "- {sentence: $c is big, if: [$c is tapped]}\n" * 2, "is already at"),
        ("- version: 2\n- {rule: a, after: no-lif, when: [$c dies], then: [$c is exiled]}", "Did you mean 'no-life'?"),
        ("- version: 2\n- {rule: a, after: a, when: [$c dies], then: [$c is exiled]}", "in a circle"),
    ],
)
def test_a_misshapen_item_is_refused(tmp_path, text, words):
    assert words in refusal(tmp_path, text)
