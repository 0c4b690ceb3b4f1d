"""How facts, refusals, near misses and prompts are worded.

That no scenario shows an internal name is checked in test_scenarios_together.py, from the one play of them all.
"""

import pytest
import scenario_runner as runner
import shown
from judgecall import Judge, JudgeError
from leaks import leaks


def read(script, judge=None):
    """All that a player can read of the last reply to a script."""
    judge = judge or runner.judge()
    answer = judge.run("\n".join(["new", *script.split(" | ")]))[-1]
    return [text for _, text in (*shown.texts(answer), *shown.reasons(judge))]


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("me: Ancient Tomb; Blood Moon | is Ancient Tomb a Mountain", "Ancient Tomb is a Mountain"),
        ("me: Hill Giant | is Hill Giant red", "Hill Giant is red"),
        ("me: Hill Giant | has Hill Giant flying", "Hill Giant does not have flying"),
        ("me: Serra Angel; Humility | has Serra Angel flying", "Serra Angel has lost flying"),
        ("me: Mountain | tap Mountain | pool", "you have 1 unspent {R}"),
        ("me: Goblin Electromancer | cost Divination", "Goblin Electromancer makes it cost {1} less"),
        ("cost Burst Lightning (kicked)", "Burst Lightning may be cast with kicker for an additional {4}"),
        (
            "cast Walking Ballista (paid, X=1) | resolve",
            "a replacement effect of Walking Ballista applies as Walking Ballista enters the battlefield",
        ),
        ("me: Darksteel Myr | destroy Darksteel Myr", "Darksteel Myr can't be destroyed"),
        ("me: Hill Giant (+1/+1=1) | counters +1/+1 on Hill Giant", "Hill Giant has 1 +1/+1 counter"),
        ("me: Prodigal Sorcerer | activate Prodigal Sorcerer -> opp | resolve", "Prodigal Sorcerer's ability resolves"),
    ],
)
def test_a_step_of_a_proof(script, words):
    assert words in read(script)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("me: Sol Ring; Stony Silence | tap Sol Ring", "Because of Stony Silence, you can't activate Sol Ring's"),
        ("cast Opt", "You do not have enough mana to pay {U}"),
        ("opp cast Opt", "opp does not have enough mana to pay {U}"),
        ("enter Llanowar Elves | tap Llanowar Elves", "Llanowar Elves is summoning sick"),
        ("play Forest | play Island", "Island can't be played, since no land play is left this turn"),
    ],
)
def test_a_refusal_is_a_sentence(script, words):
    assert read(script)[0].startswith(words)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("me: Essence Warden | what if enter Forest", "Forest isn't a creature"),
        ("me: Monastery Swiftspear | what if cast Memnite", "Memnite is a creature"),
        ("me: Welcoming Vampire | what if enter Hill Giant", "Hill Giant has power 3, not 2 or less"),
        ("me: Doomed Traveler | what if exile Doomed Traveler", "going to exile is not dying"),
        ("me: Felidar Sovereign | set turn untap | what if go upkeep", "your life total is less than 40"),
    ],
)
def test_a_near_miss_says_what_is_so(script, words):
    assert any(words in text.partition(", since ")[2] for text in read(script))


def test_another_players_card_is_quoted_where_it_says_you():
    texts = read("opp: Felidar Sovereign | set turn opp untap | what if go upkeep")
    assert any('since its condition, "you have 40 or more life", is false' in text for text in texts)


def test_a_prompt_is_in_the_language_of_cards():
    texts = read("me: Kor Firewalker | cast Shock (paid) -> opp | resolve")
    assert "you chose yes (whether to gain 1 life, for Kor Firewalker)" in texts


@pytest.mark.parametrize("answer", ["sacrifice a creature", "sacrifice a chosen creature of the player who does it"])
def test_a_way_is_chosen_as_shown_or_as_saved(answer):
    texts = read(f"me: Memnite | choose yes; {answer} | cast Open Tithe (paid) | resolve")
    assert "You sacrifice Memnite." in texts
    assert not any(text.startswith("you chose") for text in texts)


def own(tmp_path, told):
    (tmp_path / "toll.yaml").write_text(f"""
- version: 1
- {{fact: toll, fields: [object, amount], says: $object has toll $amount, told: {told}}}
- {{rule: tolls, cites: house rule, says: A toll., when: [attacking_with: $o], then: [toll: {{object: $o, amount: 1}}]}}
- rule: tolled
  cites: house rule
  says: No one pays.
  when: [toll: $o]
  then: [forbidden: {{subject: $o, reason: it is not your day}}]
""")
    return Judge(knowledge=tmp_path)


def test_a_users_wording_and_reason_are_kept(tmp_path):
    judge = own(tmp_path, '{amount=0: $object is free, otherwise: "$object owes $amount <amount:coin|coins>"}')
    texts = read("me: Hill Giant | attack Hill Giant", judge)
    assert {"Hill Giant owes 1 coin", "Hill Giant: it is not your day"} <= set(texts)


@pytest.mark.parametrize(("told", "fault"), [("$objet owes", "no field 'objet'"), ("[a, b]", "'told' is a sentence")])
def test_a_faulty_wording_is_refused(tmp_path, told, fault):
    with pytest.raises(JudgeError, match=fault):
        own(tmp_path, told)


def test_what_if_says_where_it_stopped():
    texts = read("me: 20 Soul Warden | what if enter Memnite")
    assert "On the stack: your 6 Soul Warden triggers." in texts
    assert any(text.startswith("This looks only 14 resolutions ahead.") for text in texts)
    assert not any(map(leaks, texts))
