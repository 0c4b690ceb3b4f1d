"""What a reply says happened: `events`, `what happened`, `log`, `what if`, and how abilities are named."""

import re
from pathlib import Path

import pytest
import scenario_runner
from judgecall import Judge
from judgecall.game.events import clauses, tellings, wording
from judgecall.inference import Term, read_file
from judgecall.shell import scripts
from judgecall.shell.completion import offers

FINKS = "me: Kitchen Finks; Mikaeus, the Unhallowed"


def told(judge, script):
    return list(judge.run(script.replace(" | ", "\n"))[-1].events)


@pytest.mark.parametrize(
    "script, events",
    [
        (
            "me: 2 Forest | cast Grizzly Bears",
            [
                "You tap 2 Forests for {G}{G}.",
                "You cast Grizzly Bears, paying {G}{G}.",
                "On the stack: your Grizzly Bears.",
            ],
        ),
        (
            "opp: 3 Grizzly Bears; Hill Giant; Darksteel Myr | cast Wrath of God (paid) | resolve",
            [
                "Wrath of God resolves.",
                "Darksteel Myr would be destroyed, but it has indestructible.",
                "3 Grizzly Bears and Hill Giant are destroyed.",
            ],
        ),
        (
            "me: Memnite | opp: Memnite | destroy my Memnite; opp's Memnite",
            ["Your Memnite and opp's Memnite are destroyed."],
        ),
        (
            "opp set life 3 | cast Lightning Bolt (paid) -> opp | resolve",
            [
                "Lightning Bolt resolves.",
                "Lightning Bolt deals 3 damage to opp.",
                "opp loses the game, having 0 life.",
                "You win the game, as the last player left.",
            ],
        ),
        (
            "set life 1 | opp set life 1 | damage 1 -> me; opp",
            [
                "An effect deals 1 damage to each of you and opp.",
                "You lose the game, having 0 life.",
                "opp loses the game, having 0 life.",
                "The game is a draw, as no player is left.",
            ],
        ),
        ("me: 12 Soul Warden | enter Memnite | resolve all", ["12 Soul Warden triggers: you gain 12 life."]),
        (
            "me: 3 Soul Warden; Ajani's Pridemate | enter Memnite | resolve all",
            [
                "3 Soul Warden triggers: you gain 3 life.",
                "Your Ajani's Pridemate triggers 3 times.",
                "3 Ajani's Pridemate triggers: Ajani's Pridemate gets 3 +1/+1 counters.",
            ],
        ),
        (
            "me: Furnace of Rath | damage 2 -> opp",
            ["An effect deals 4 damage to opp (instead of 2, because of Furnace of Rath)."],
        ),
        (
            "me: Rest in Peace; Memnite | destroy Memnite",
            [
                "Memnite is destroyed.",
                "Memnite is exiled (instead of going to your graveyard, because of Rest in Peace).",
            ],
        ),
        (
            "me: Guardian Seraph | opp damage 1 -> me",
            ["Guardian Seraph prevents 1 damage that an effect would deal to you."],
        ),
        (
            "opp: Erebos, God of the Dead | gain 3",
            ["You would gain 3 life, but that can't happen because of Erebos, God of the Dead."],
        ),
        (
            "me: Memnite | cast Shock (paid) -> Memnite | bounce Memnite | resolve",
            ["Shock does nothing: all of its targets are illegal.", "Shock goes from the stack to your graveyard."],
        ),
        (
            "cast Opt (paid) | opp cast Counterspell (paid) -> Opt | resolve",
            ["Counterspell resolves.", "Opt is countered."],
        ),
        (
            "me graveyard: Think Twice | cast Think Twice (flashback, paid) | resolve",
            [
                "Think Twice resolves.",
                "You draw a card.",
                "Think Twice is exiled (instead of going to your graveyard, because of flashback).",
            ],
        ),
        ("me library: Opt; Forest | draw 3", ["You draw 3 cards (Opt and Forest)."]),
        (
            "go opp draw",
            [
                "The rest of the turn passes, and opp's turn begins.",
                "Play moves through the upkeep to opp's draw step.",
                "opp draws a card.",
            ],
        ),
        # A state-based action that can't be performed is tried at every check, and told once.
        ("me: Darksteel Myr | damage 3 -> Darksteel Myr | gain 1", ["You gain 1 life."]),
        ("resolve", ["Nothing happens."]),
        ("cast Grizzly Bears", []),
        ("me: Forest | can pay {G}", []),
    ],
)
def test_an_action_tells_what_happened(judge, script, events):
    assert told(judge, script) == events


def test_only_the_payment_that_was_made_is_told(judge):
    answer = judge.run("me: City of Brass; Mountain; Forest\ncast Shock -> opp")[-1]
    assert answer.events[0] == "You tap Mountain for {R}."
    assert "City of Brass" not in str(answer.events) and "Forest" not in str(answer.events)
    assert answer.as_dict()["events"] == list(answer.events)
    assert "Spend {R}." in answer.details and str(answer).splitlines() == list(answer.events)


def test_set_up_confirms_what_it_placed(judge):
    answer = judge("opp hand: 2 Opt; Forest")
    assert (answer.answer, answer.events, str(answer)) == ("ok", (), "Placed in opp's hand: 2 Opt; Forest.")
    assert str(judge("set life 7")) == "Set your life to 7."


def test_the_past_follows_the_history(judge):
    judge.run("me: Forest\ngain 1\ngain 2\ncast Serra Angel\nme: Island")
    assert judge("What happened?").events == judge.what_happened().events == ("You gain 2 life.",)
    judge.run("undo\nundo")
    whole = "Placed on the battlefield for you: Forest.\n> gain 1\n  You gain 1 life."
    for line in ("life", "save game", "reload", "load game"):
        judge(line)
        assert (judge("what happened").answer, judge.log().answer) == ("You gain 1 life.", whole)
    judge("new")
    assert judge("log").events == judge("what happened").events == ()
    judge("undo")
    assert judge("log").answer == whole


def test_a_script_that_asks_what_happened_loads(judge):
    Path("game").write_text("gain 1\nwhat happened\nlog\n")
    assert "2 lines" in judge("load game").details[0]


def test_a_declaration_is_logged_once(judge):
    judge.run("me: Memnite; Hill Giant\nattack Memnite\nattack Hill Giant")
    assert [line for line in judge("log").events if "attack opp" in line or "attacks" in line] == [
        "Memnite and Hill Giant attack opp."
    ]


def test_what_if_tells_the_outcome(judge):
    judge.run("me: Mountain\nopp: Hill Giant; Zulaport Cutthroat")
    before = judge("log").answer
    answer = judge("What happens if I Bolt Hill Giant?")
    assert answer.answer == "none"
    assert "Hill Giant is destroyed by lethal damage." in answer.events
    assert "you lose 1 life, and opp gains 1 life" in str(answer)
    assert not any(line.startswith("On the stack") for line in answer.events)
    assert (judge("life").answer, judge("log").answer) == ("20", before)


def test_a_doubt_about_the_outcome_leaves_the_answer_clear(tmp_path):
    (tmp_path / "cards.yaml").write_text(
        "- card: Muddle\n  cost: '{U}'\n  type_line: Instant\n  text: Flibber the gibbets.\n"
    )
    judge = Judge(knowledge=tmp_path)
    answer = judge("what if cast Muddle (paid)")
    assert (answer.answer, answer.caveats) == ("none", ())
    assert answer.events[-2] == "Muddle resolves."
    assert answer.events[-1].startswith("This outcome may be wrong. Muddle:")


def test_an_outcome_that_never_ends_leaves_the_answer(judge):
    answer = judge.run("me: Marauding Raptor; Elemental Bond\nwhat if enter Polyraptor")[-1]
    assert answer.answer == "Marauding Raptor; Elemental Bond"
    assert answer.events[-1].startswith("The rest can't be worked out.")


def test_two_abilities_of_one_source_are_told_apart(judge):
    destroyed = judge.run(f"{FINKS}\ndestroy Kitchen Finks")[-1]
    assert "Kitchen Finks (yours, persist) first" in destroyed.assumed[0]
    triggers, stack = judge("triggers"), judge("stack")
    assert triggers.answer == "Kitchen Finks; Kitchen Finks"
    assert triggers.details[:2] == ("Kitchen Finks (yours, persist)", "Kitchen Finks (yours, undying)")
    assert stack.answer == "Kitchen Finks trigger; Kitchen Finks trigger"
    assert stack.details == ("Kitchen Finks trigger (yours, undying)", "Kitchen Finks trigger (yours, persist)")
    assert told(judge, "resolve all")[-1].endswith("as Kitchen Finks has moved and is now a new object.")


@pytest.mark.parametrize(
    "first, top",
    [("undying", "persist"), ("persist", "undying"), ("Kitchen Finks", "undying"), ("Kitchen Finks #2", "persist")],
)
def test_first_picks_out_an_ability(judge, first, top):
    assert judge.run(f"{FINKS}\nchoose first {first}\ndestroy Kitchen Finks")[-1].assumed == ()
    assert top in judge("stack").details[0]


def test_a_menu_names_abilities_and_its_answer_is_saved(judge):
    asked = []
    asking = Judge(ask=lambda question: asked.append(question.options) or (1,))
    asking.run(f"{FINKS}\ndestroy Kitchen Finks\nsave game")
    assert asked == [("Kitchen Finks (yours, persist)", "Kitchen Finks (yours, undying)")]
    judge("load game")
    assert judge("stack").details == asking("stack").details
    asking.run("new\nme: Memnite\nopp: Memnite\ncast Giant Growth (paid)")
    assert asked[-1] == ("Memnite (yours)", "Memnite (opp's)")


def test_an_own_event_is_told_by_its_name(tmp_path):
    (tmp_path / "cheer.yaml").write_text(
        "- version: 2\n"
        "- {event: $player cheers loudly, is: {cheers_loudly: $player}}\n"
        "- rule: cheer\n  says: Gaining life is cheered.\n"
        "  when: [$player gains $n life]\n  then: ['as a result, $player cheers loudly']\n"
        "- rule: cheering-tires\n  says: Cheering costs life.\n"
        "  when: [$player cheers loudly]\n  then: ['as a result, $player loses 1 life']\n"
    )
    judge = Judge(knowledge=tmp_path)
    assert judge("gain 2").events == ("You gain 2 life.", "You cheer loudly.", "You lose 1 life.")
    assert judge("opp gain 2").events[1] == "opp cheers loudly."
    (tmp_path / "words.yaml").write_text(
        "- {words: happening, are: {cheers_loudly(text): $cheers_loudly gives a cheer}}"
    )
    judge("reload")
    assert judge("gain 2").events[1] == "You give a cheer."


def test_a_players_name_stays_text(judge):
    assert told(judge, "new me; you_2 | you_2 gain 1") == ["you_2 gains 1 life."]


def test_one_event_can_be_worded_alone(judge):
    judge("me: Tarmogoyf")
    game = judge._session.game
    view = game.situation.view
    goyf = view.first("called", name="Tarmogoyf").object
    assert wording.clause(game.knowledge, view, Term({"deals_damage": goyf, "to": "@me", "amount": 3})) == (
        "Tarmogoyf deals 3 damage to you"
    )
    assert wording.clause(game.knowledge, view, Term({"step_ends": "main"})) is None


@pytest.mark.parametrize(
    "name, several",
    [
        ("Llanowar Elves", "Llanowar Elves"),
        ("Arbor Elf", "Arbor Elves"),
        ("Black Lotus", "Black Lotuses"),
        ("Wall of Stone", "Walls of Stone"),
        ("Kird Ape", "Kird Apes"),
        ("Isamaru, Hound of Konda", "cards named Isamaru, Hound of Konda"),
    ],
)
def test_plurals(name, several):
    assert clauses.plural(name) == several


def test_every_packaged_event_has_its_place_in_the_table():
    declared = read_file(Path(__file__).parents[2] / "facts" / "checks" / "events.yaml")[0].data["are"]
    assert {signature.partition("(")[0] for signature in declared} - set(tellings.by_word()) == set()


def test_the_commands_are_completed_and_explained(judge):
    assert "what happened" in offers("what h", judge._session)[1]
    assert "log" in offers("lo", judge._session)[1]
    assert "the game so far" in judge("help log").answer


def test_scenarios_are_told_in_words():
    judge, events = scenario_runner.judge(), []

    def run(line):
        answer = judge(line)
        events.extend(answer.events)
        return answer

    assert [scripts.failure(case, run) for case in scenario_runner.sample(20, "events")] == [None] * 20
    assert len(events) > 100
    assert [line for line in events if re.search(r"#\d|@|None|\(s\)|_|\(\w+: |[$<>\[\]]", line)] == []
