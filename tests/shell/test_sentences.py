"""`ask`, `why not`, `trace` and `rule`, in sentences and with an author's own rules."""

import re

import pytest
from judgecall import Judge, JudgeError
from judgecall.shell.completion import offers

OWN = """\
- version: 2

- {fact: dozing, fields: [object], says: $object is dozing}
- {fact: standing, fields: [player, word], says: $player stands as $word}

- sentence: $object is resting under $player
  if: [$object is tapped, $player controls $object]

- rule: idlers
  says: A tapped creature without flying is dozing.
  when:
    - $thing is tapped
    - $thing is a creature  # lands are never dozing
    - not: $thing has flying
  then:
    - $thing is dozing

- rule: standings
  says: Low life is danger.
  when:
    - $player has $n life
  cases:
    - when: [$n is at most 3]
      then: [$player stands as "doomed"]
    - when: [$n is at most 10]
      then: [$player stands as "hurt"]

- rule: windfall
  says: Whoever gains five life or more draws a card.
  when:
    - $player gains $n life
    - $n is at least 5
  then:
    - $player draws a card

- table: lucky-totals
  says: These totals are lucky.
  columns: [total]
  rows: [7, 77]
  when:
    - $player has $total life
  then:
    - $player stands as "lucky"

- ruling: lazy-bears
  says: Bears are dozing only for their opponents.
  cards: {Grizzly Bears: 2020-01-01, Llanowar Elves: 2020-01-01}
  explains: [$this is dozing]
  when:
    - $player controls $this
    - $player has 1 life

- keyword: Scald N
  means: Whenever this creature attacks, defending player loses N life.

- house_rule: Mourning
  text: Whenever a creature dies, you gain 1 life.
"""
OLD = """\
- {fact: rich, fields: [player], says: $player is rich}
- rule: riches
  when:
    - life: {player: $player, amount: $n}
    - test: $n > 30
  then: [rich: $player]
"""


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (folder / "own.yaml").write_text(OWN)
    (folder / "old.yaml").write_text(OLD)
    return Judge(knowledge=folder)


@pytest.fixture
def own(author, monkeypatch):
    monkeypatch.setenv("JUDGECALL_DEBUG", "1")
    author.run("trace off\nnew")
    return author


def place(words):
    return f"own.yaml:{OWN[: OWN.index(words)].count(chr(10)) + 1}"


def refused(judge, line):
    with pytest.raises(JudgeError) as caught:
        judge(line)
    return caught.value


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("$land could produce {G}", "Forest; Forest"),
        ("forest could produce {g}", "yes"),
        ("Forest could produce {U}", "no"),
        ("$land could produce {R}", "none"),
        ("urborg, tomb of yawgmoth could produce $type", "{B}"),
        ("my Forest is tapped", "no"),
        ("opp's Forest is tapped", "yes"),
        ("Forest #1 is tapped", "no"),
        ("Forest #2 is tapped", "yes"),
        ("not Forest is tapped", "no"),
        ("$player controls Angel", "opp"),
        ("$c is a creature and $c has flying", "Serra Angel"),
        ("Serra Angel is a creature and has flying", "yes"),
        ("$c is a creature; not $c has flying", "Grizzly Bears"),
        ("me controls $c and $c is a forest and $c isn't tapped", "Forest"),
        ("$c is named Grizzly Bears", "Grizzly Bears"),
    ],
)
def test_a_sentence_is_answered(judge, question, answer):
    judge.run("me: Forest; Urborg, Tomb of Yawgmoth; Grizzly Bears\nopp: Forest (tapped); Serra Angel")
    assert judge.ask(question).answer == answer


@pytest.mark.parametrize(
    ("question", "kind", "words"),
    [
        ("Forest could prodce {G}", "syntax", "'prodce'.*could produce"),
        ("Forrest is tapped", "syntax", "'Forrest'.*Did you mean Forest"),
        ("Forest is tapped and Forest is wobbly", "syntax", "'wobbly'"),
        ("Opt is tapped", "unknown-name", "no Opt in the game"),
        ("Forest is 3", "syntax", "compares"),
        ("Forest could produce {G} and {U}", "syntax", "sentence of its own"),
        ("$x is not tapped", "syntax", r"Say what \$x is"),
        ("$player gains $n life", "unsupported", "no action"),
    ],
)
def test_what_can_have_no_true_answer_is_refused(judge, question, kind, words):
    judge("me: Forest")
    error = refused(judge, f"ask {question}")
    assert error.kind == kind and re.search(words, error.message)


def test_asking_agrees_with_could_produce(judge):
    mine, theirs = ["Island", "Reflecting Pool", "City of Brass"], ["Exotic Orchard", "Forest", "Ancient Tomb"]
    judge.run(f"me: {'; '.join(mine)}\nopp: {'; '.join(theirs)}; Mana Reflection")
    for change in ("life", "take City of Brass", "me: Blood Moon"):
        judge(change)
        lands = [land for land in mine + theirs if land in judge("board").answer]
        for symbol in ("{W}", "{U}", "{R}", "{G}", "{C}"):
            able = {land for land in lands if symbol in judge.could_produce(land).answer}
            assert set(judge.ask(f"$land could produce {symbol}").answer.split("; ")) == (able or {"none"})


@pytest.mark.parametrize("question", ["$land could produce {U}", "could_produce: {permanent: $land, type: U}"])
def test_ask_shows_the_rulings_that_could_produce_does(judge, question):
    judge("me: Island; Reflecting Pool")
    assert "106.7" in judge.ask(question).cites and judge.ask(question).rulings == ()
    judge.run("take Island\nme: Island (tapped)")
    assert judge.ask(question).rulings == judge.could_produce("Reflecting Pool").rulings != ()


def test_an_event_is_asked_of_the_last_action_as_it_really_went(judge):
    judge.run("me: Grizzly Bears; Serra Angel; Hardened Scales\nput 1 +1/+1 -> Serra Angel")
    answer = judge.ask("$n +1/+1 counters are put on Serra Angel")
    assert answer.answer == "2" and "last action" in answer.message
    judge("destroy Grizzly Bears")
    assert judge.ask("$c dies and $c is a creature").answer == "Grizzly Bears"
    assert judge.ask("not Grizzly Bears dies").answer == "no"
    assert judge.ask("not Serra Angel dies").answer == "yes"
    judge("undo")
    assert judge.ask("Grizzly Bears dies").answer == "no"


def test_a_payment_that_was_only_tried_did_not_happen(judge):
    judge.run("me: City of Brass; Island; Forest\ncast Opt")
    tapped = judge.ask("$land is tapped").answer
    assert judge.ask("$land becomes tapped").answer == tapped and ";" not in tapped


def test_an_effect_that_was_only_tried_in_the_layers_has_a_caveat(judge):
    judge.run("me: Forest; Urborg, Tomb of Yawgmoth")
    question = "an effect of Urborg, Tomb of Yawgmoth alters Forest"
    assert judge.ask(question) and not judge.ask(question).caveats
    judge("opp: Blood Moon")
    assert not judge.ask(question) or judge.ask(question).caveats
    assert not judge.ask(question).rulings


def test_the_replay_takes_the_choices_that_a_person_made():
    asked = []
    judge = Judge(ask=lambda question: asked.append(question) or (len(question.options) - 1,))
    judge.run("me: City of Brass\ntap City of Brass")
    count = len(asked)
    assert count and judge.ask("City of Brass produces $mana").answer == judge("pool").answer == "{G}"
    assert len(asked) == count


def test_a_users_sentences_are_asked(own):
    own.run("opp: Forest (tapped); Grizzly Bears (tapped); Island")
    assert own.ask("$x is resting under opp").answer == "Forest; Grizzly Bears"
    assert own.ask("$x is dozing").answer == "Grizzly Bears"


def test_why_not_shows_the_authors_line_with_its_values(own):
    own("me: Forest (tapped)")
    text = own.why_not("idlers").answer
    assert (
        "fails: $thing is a creature\n" in text and "$thing = Forest" in text and place("$thing is a creature") in text
    )
    own("me: Serra Angel (tapped)")
    text = own.why_not("idlers").answer
    assert "fails: not: $thing has flying" in text and "ruled out because Serra Angel has" in text
    own("me: Grizzly Bears (tapped)")
    assert re.search("fires now.*Grizzly Bears is dozing", own.why_not("idlers").answer, re.S)
    assert "$thing = Serra Angel" in own.why_not("Serra Angel is dozing").answer
    assert own.why_not("Grizzly Bears is dozing").message.startswith("That is so")


def test_why_not_covers_cases_tables_and_version_1(own):
    text = own.why_not("standings").answer
    assert place("$n is at most 3") in text and place("$n is at most 10") in text and "$n = 20" in text
    assert "fails: $player has $total life" in own.why_not("lucky-totals").answer
    assert re.search(r"it is not so that 20 > 30.*old.yaml:5", own.why_not("riches").answer, re.S)
    own("opp set life 7")
    assert "opp stands as hurt" in own.why_not("standings").answer
    assert "opp stands as lucky" in own.why_not("lucky-totals").answer


def test_why_not_replays_the_last_action(own):
    assert "no action has been taken" in own.why_not("windfall").answer
    own("gain 2")
    text = own.why_not("windfall").answer
    assert "last action (gain 2)" in text and "fails: $n is at least 5" in text and "$n = 2" in text
    assert "windfall" in own.why_not("me draws a card").answer
    own("gain 5")
    assert "fired during the last action" in own.why_not("windfall").answer
    assert own("life").answer == "27"


def test_why_not_follows_a_ruling(own):
    assert "none of its cards is in the game" in own.why_not("lazy-bears").answer
    own("me: Grizzly Bears")
    assert "fails: $this is dozing" in own.why_not("lazy-bears").answer
    own("opp: Grizzly Bears (tapped)")
    assert place("$player has 1 life") in own.why_not("lazy-bears").answer
    own("opp set life 1")
    assert own.why_not("lazy-bears").rulings == own.ask("$x is dozing").rulings != ()


def test_why_not_follows_a_keyword_and_a_house_rule(own):
    assert "nothing in the game has scald\n" in own.why_not("scald").answer
    own.run("me: Grizzly Bears; Forest\ndestroy Forest")
    assert "did not trigger" in own.why_not("Mourning").answer
    own("destroy Grizzly Bears")
    assert "Mourning triggers" in own.why_not("mourning").answer


def test_trace_follows_one_rule(own):
    own("trace windfall")
    assert any("fails: $n is at least 5" in line for line in own("gain 1").details)
    assert own("gain 6").details[0].startswith("Trace: windfall fired during this action")
    assert not own("help").details
    own("trace off")
    assert not own("gain 6").details


def test_trace_follows_an_action_that_is_refused(judge):
    judge.run("me: Island (tapped)\ntrace tap-symbol-needs-untapped")
    answer = judge("tap Island")
    judge("trace off")
    assert answer.answer == "illegal" and "fired during this action" in answer.details[0]


def test_a_mended_rule_is_tried_on_the_last_action(tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    judge = Judge(knowledge=tmp_path)
    judge("gain 2")
    (tmp_path / "own.yaml").write_text(OWN.replace("at least 5", "at least 2"))
    judge("reload")
    answer = judge.why_not("windfall")
    assert "fired" in answer.answer and "reloaded" in answer.details[0]


@pytest.mark.parametrize("start", ["rule: idlers", "table: lucky-totals", "ruling: lazy-bears", "keyword: Scald"])
def test_a_rule_is_shown_as_written(own, start):
    written = OWN[OWN.index(f"- {start}") :].partition("\n\n")[0]
    assert own(f"rule {start.split()[1]}").answer.endswith(f"{place(start)}\n\n{written}")


@pytest.mark.parametrize("command", ["rule", "trace", "why not"])
def test_ids_are_suggested_and_completed(own, command):
    assert "windfall" in refused(own, f"{command} windfal").message
    assert offers(f"{command} windf", own._session) == (5, ["windfall"])


def test_sentences_are_completed(own):
    own("me: Forest")
    assert "could produce" in offers("ask Forest cou", own._session)[1]
    assert offers("ask $x is rest", own._session) == (7, ["is resting under"])
    assert "Forest" in offers("why not tap For", own._session)[1]
