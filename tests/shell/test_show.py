"""`show X`: an object as it is now, and the effects that made it so."""

import pytest
from judgecall import Judge, JudgeError


def shown(judge, script, name):
    judge.run(script.replace(" | ", "\n"))
    return [line.strip() for line in judge(f"show {name}").answer.splitlines()]


def line_with(lines, *words):
    return next((line for line in lines if all(word in line for word in words)), None)


def test_it_describes_the_object_as_it_is_now(judge):
    script = "me: Grizzly Bears (tapped, +1/+1=2) | opp: Control Magic (on=Grizzly Bears) | damage 1 -> Grizzly Bears"
    assert shown(judge, script, "Grizzly Bears") == [
        "Grizzly Bears {1}{G}",
        "Creature — Bear, green, 4/4",
        "On the battlefield, controlled by opp, owned by you",
        "Status: tapped",
        "Counters: 2 +1/+1",
        "Attachments: Control Magic",
        "Damage: 1",
        "No abilities",
        "",
        "How it came to be so",
        "Printed: Creature — Bear, green, 2/2",
        "Layer 2, control",
        "Control Magic: it is controlled by opp  (CR 613.1b)",
        "Layer 7c, bonuses and counters",
        "2 +1/+1 counters: it gets +2/+2, which makes it 4/4  (CR 122.1a, 613.4c)",
    ]


@pytest.mark.parametrize(
    ("script", "name", "words"),
    [
        ("me: Serra Angel | enter Clone", "Clone", ("entered as a copy of Serra Angel", "707.5")),
        ("me: Serra Angel (face down)", "Serra Angel", ("face down", "2/2", "708.2a")),
        ("me: Darksteel Citadel; Blood Moon", "Darksteel Citadel", ("Blood Moon: it becomes", "Mountain", "305.7")),
        ("me: Tarmogoyf | me graveyard: Opt", "Tarmogoyf", ("own ability: it is 1/2", "613.4a")),
        ("me: Hill Giant (flying=1)", "Hill Giant", ("Its flying counter: it gains", "122.1b")),
        ("me: Hill Giant; 3 Glorious Anthem", "Hill Giant", ("Glorious Anthem (3 times): it gets +3/+3", "6/6")),
        ("me: Craw Wurm | cast Twisted Image (paid) -> Craw Wurm | resolve", "Craw Wurm", ("4/6", "613.4d")),
        ("me: Humility; Opalescence", "Humility", ("Opalescence applies after Humility", "613.7")),
        ("me: Humility; Opalescence; Hill Giant", "Hill Giant", ("goes on though the ability is lost", "613.6")),
        ("me: Urborg, Tomb of Yawgmoth; Blood Moon; Forest", "Forest", ("depends on Blood Moon", "613.8b")),
        ("me: Goblin King; Raging Goblin; Humility", "Raging Goblin", ("Goblin King: does not apply", "Humility")),
        ("me: Hill Giant | cast Slip Out the Back (paid) -> Hill Giant | resolve", "Hill Giant", ("Phased out",)),
        ("me: Serra Angel; Hill Giant | cast Mirrorweave (paid) -> Serra Angel | resolve", "Hill Giant", ("613.1a",)),
        ("me graveyard: Opt", "Opt", ("In your graveyard",)),
        ("opp library: Forest; Opt", "Opt", ("In opp's library",)),
        ("cast Shock (paid) -> opp", "Shock", ("Targets: opp",)),
        ("me: Soul Warden | enter Hill Giant", "Soul Warden trigger", ("A triggered ability on the stack",)),
        ("me: Leyline of Sanctity", "me", ("Leyline of Sanctity", "hexproof")),
        ("opp set life 7", "opp", ("Life: 7",)),
    ],
)
def test_each_cause_has_its_source_and_clause(judge, script, name, words):
    assert line_with(shown(judge, script, name), *words)


def test_an_order_that_makes_no_difference_is_not_mentioned(judge):
    assert not line_with(shown(judge, "me: Hill Giant; Glorious Anthem; Gaea's Anthem", "Hill Giant"), "timestamp")


def test_an_effect_on_another_player_is_left_out(judge):
    assert not line_with(shown(judge, "me: Leyline of Sanctity", "opp"), "Leyline")


def test_it_follows_the_rules_in_force():
    lines = shown(Judge(without="613.8"), "me: Urborg, Tomb of Yawgmoth; Blood Moon; Forest", "Forest")
    assert line_with(lines, "Urborg", "Forest Swamp") and not line_with(lines, "depends")


def test_why_follows_it(judge):
    judge("me: Darksteel Citadel; Blood Moon")
    assert "305.7" in judge("show Darksteel Citadel").cites
    assert "305.7" in judge.why().answer


def test_it_has_caveats(judge):
    judge("me: Leonin Arbiter; Forest")
    assert "Leonin Arbiter" in judge("show Leonin Arbiter").caveats[0]
    assert "Leonin Arbiter" in judge("show opp").caveats[0]
    assert judge("show Forest").caveats == ()
    judge("me: Volrath's Shapeshifter")
    assert set(judge("pt Volrath's Shapeshifter").caveats) <= set(judge("show Volrath's Shapeshifter").caveats) != set()


def test_it_tells_of_an_order_taken_by_default(judge):
    judge.run("me: Hardened Scales; Doubling Season; Grizzly Bears\nput 1 +1/+1 -> Grizzly Bears")
    assert '"Counters: 3 +1/+1"' in judge("show Grizzly Bears").assumed[0]


@pytest.mark.parametrize("line", ["show stack", "Show the stack."])
def test_show_stack_is_still_the_question(judge, line):
    judge.cast("Opt (paid)")
    assert judge(line).answer == "Opt"


@pytest.mark.parametrize(
    ("line", "kind"), [("show", "syntax"), ("show Opt", "unknown-name"), ("show me; opp", "syntax")]
)
def test_it_takes_one_thing_in_the_game(judge, line, kind):
    with pytest.raises(JudgeError) as caught:
        judge(line)
    assert caught.value.kind == kind
