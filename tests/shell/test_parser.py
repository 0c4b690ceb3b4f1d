import re
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall.game.commands import GameError
from judgecall.language import text
from judgecall.language.names import Names
from judgecall.language.parser import parse
from judgecall.language.spelling import spell
from judgecall.language.vocabulary import QUERIES, USAGE

PRESENT = ("Urborg, Tomb of Yawgmoth", "Chalice of the Void", "Serra Angel", "Cat Bird", "Grizzly Bears")
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


@pytest.fixture(scope="module")
def read(shared_judge):
    table = SimpleNamespace(players=("me", "opp"), names=lambda: PRESENT, former_names=list, commanders=list)
    return lambda line: parse(line, Names(shared_judge._session.knowledge.cards, table))


@pytest.mark.parametrize(
    "line",
    [
        "new me; Ann Lee; bob",
        "me: 2 Forest; Llanowar Elves (sick, tapped, +1/+1=2); Wild Growth (on=opp's Forest #2)",
        "opp graveyard: Thalia, Guardian of Thraben; Circle of Protection: Red",
        "me: Utopia Sprawl (on=Urborg, Tomb of Yawgmoth, chosen=green); Chrome Mox (exiled=Opt, exiled=Shock)",
        "me: 3 Soldier (token)",
        "opp set life -3",
        "set pool {G}{G}",
        "set pool none",
        "set turn opp main 2",
        "take Serra Angel",
        "tap my Forest #2 for {G}",
        "cast Fireball (paid, x=3) -> opp (2); Cat Bird (1)",
        "opp cast Stifle -> Chalice of the Void trigger",
        "cast Cryptic Command (mode=1, mode=4)",
        "cast Fire // Ice",
        "cast Fear, Fire, Foes!",
        "activate Chandra, Fire Artisan (-7)",
        "attack Serra Angel; Cat Bird -> opp",
        "opp block Grizzly Bears -> Serra Angel",
        "go opp end of combat",
        "choose yes; mode 2; opp; first Hardened Scales; First Response; 3",
        "choose clear",
        "damage 3 -> me; opp",
        "put 2 -1/-1 -> Serra Angel",
        "remove 1 charge -> Chalice of the Void",
        "enter 2 Memnite",
        "resolve all",
    ],
)
def test_a_command_is_written_back_as_it_was_read(read, line):
    assert spell(read(line), "me") == line


@pytest.mark.parametrize(
    "typed, meant",
    [
        ("What could Reflecting Pool produce?", "could produce Reflecting Pool"),
        ("can I cast Opt?", "can cast Opt (any)"),
        ("Can my opponent pay 1UU?", "opp can pay {1}{U}{U}"),
        ("how much mana can opp make?", "opp max mana"),
        ("how much mana does Sol Ring make", "yields Sol Ring"),
        ("How much does Opt cost?", "cost Opt"),
        ("what is the mana value of Chalice", "mana value Chalice of the Void"),
        ("what triggers if opp casts Opt?", "what if opp cast Opt"),
        ("what if Memnite enters", "what if enter Memnite"),
        ("what’s on the stack?", "stack"),
        ("how many charge counters are on Chalice?", "counters charge on Chalice of the Void"),
        ("how many cards are in opp's hand?", "opp count hand"),
        ("does Serra Angel have first strike?", "has Serra Angel first strike"),
        ("me: 2x Forest, 3 Islands and Opt x2", "me: 2 Forest; 3 Island; 2 Opt"),
        ("I have Thalia Guardian of Thraben", "me: Thalia, Guardian of Thraben"),
        ("opp has two Mountains", "opp: 2 Mountain"),
        ("my hand: “Opt”, JUZAM   djinn", "me hand: Opt; Juzám Djinn"),
        ("me: Forest, Urborg, Tomb of Yawgmoth, Island", "me: Forest; Urborg, Tomb of Yawgmoth; Island"),
        ("me: Kinnan, Bonder", "me: Kinnan, Bonder Prodigy"),
        ("me: Chalice of the Void on 1", "me: Chalice of the Void (charge=1)"),
        ("me: Chandra, Fire Artisan on 2", "me: Chandra, Fire Artisan (loyalty=2)"),
        ("cast Chalice of the Void on 1", "cast Chalice of the Void (x=1)"),
        ("could produce Urborg", "could produce Urborg, Tomb of Yawgmoth"),
        ("\ufeffactivate\u00a0Chandra, Fire Artisan (−7)", "activate Chandra, Fire Artisan (-7)"),
        ("cast Shock at opp's Serra Angel", "cast Shock -> opp's Serra Angel"),
        ("put a +1/+1 counter on Cat Bird", "put 1 +1/+1 -> Cat Bird"),
        ("remove Serra Angel", "take Serra Angel"),
        ("choose yes, Forest, first Hardened Scales", "choose yes; Forest; first Hardened Scales"),
        ("go to opp's end step", "go opp end"),
        ("tap Forest for green", "tap Forest for {G}"),
    ],
)
def test_plain_english_means_the_command(read, typed, meant):
    assert read(typed) == read(meant)


def test_the_parts_of_a_question(read):
    assert (read("is Cat Bird an Elf").verb, read("is Cat Bird an Elf").word) == ("is a", "elf")
    assert (read("is Cat Bird face-down").verb, read("is Cat Bird face-down").word) == ("is", "face down")
    assert read("has Cat Bird double strike").word == "double strike"
    assert read("counters poison on opp").subjects[0].is_player
    assert read("what if opp gain 2").action.player == "opp"
    assert read("opp what if gain 2").action.player == "opp"


@pytest.mark.parametrize("name", ["Angel", "Bird", "Dwarf Berserker"])
def test_a_token_name_is_not_taken_for_a_longer_name(read, name):
    (named,) = read(f"count battlefield {name}").subjects
    assert (named.name, named.card) == (name, None)


def test_a_whole_name_beats_a_short_one(read):
    assert read("me: Urborg").placed[0].named.name == "Urborg"
    assert read("play Urborg").subjects[0].name == "Urborg"


@pytest.mark.parametrize(
    "line, kind, words",
    [
        ("me: Forrest", "unknown-name", "Did you mean Forest"),
        ("me: Thalia, Guardian of Thrabin", "unknown-name", "Did you mean Thalia, Guardian of Thraben"),
        ("count battlefield Grizzly Bear", "unknown-name", "Grizzly Bears"),
        ("choose Forrest", "unknown-name", "Forest"),
        ("can I cast Good-Fortune Unicorm?", "unknown-name", "Unicorn"),
        ("me: Chandra", "ambiguous", "could be Chandra"),
        ("me: Forest on 2", "ambiguous", "which counters"),
        ("ann: Forest", "unknown-name", "No player"),
        ("me pocket: Forest", "syntax", "not a zone"),
        ("me: Forest (taped)", "syntax", "tapped"),
        ("me: Forest (tapped", "syntax", "parenthesis"),
        ("destroy opp", "syntax", "is a player"),
        ("is Grizzly Bears a Creture", "unknown-name", "creature"),
        ("is Grizzly Bears a creature legendary", "unsupported", "one type"),
        ("enter Memnite (tapped)", "syntax", "rules decide"),
        ("cats Opt", "syntax", "Did you mean cast"),
        ("cast", "syntax", "cast CARD"),
        ("cast Opt; Shock", "syntax", "one name"),
        ("can pay {Z}", "syntax", "not mana"),
        ("draw -1", "syntax", "whole number"),
        ("go upkep", "syntax", "upkeep"),
        ("what if life", "syntax", "an action"),
        ("new me; ME", "syntax", "same name"),
        ("new me; cast", "syntax", "player's name"),
        ("life\x1b[2J", "syntax", "U+001B"),
        ("count battlefield creatures", "unsupported", "kind of card"),
        ("Is Sol Ring legal in Modern?", "unsupported", "outside"),
        ("Who would win?", "unsupported", "outside"),
        ("me: 3000 Forest; 3000 Island", "limit", "5,000"),
        ("gain " + "9" * 5000, "limit", "number"),
        ("me: " + "(" * 3000 + ")" * 3000, "limit", "entry"),
        ("x" * 200_000, "limit", "line"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_names_its_cause(read, line, kind, words):
    with pytest.raises(GameError) as caught:
        read(line)
    assert caught.value.kind == kind
    assert words in str(caught.value)


FRAGMENTS = [
    *PRESENT,
    *("me", "opp", "my", "opp's", "Forest", "Opt", "hand", "main", "first", "yes", "charge", "+1/+1", "trigger"),
    *(":", ";", ",", "->", "(", ")", "(x=2)", "(tapped)", "(on=Forest)", "(1)", '"', "#2", "=", "?", "{G}", "{"),
    *("0", "2", "-1", "²", "٣", "a", "on", "for", "and", "at"),
]
LINES = st.tuples(
    st.sampled_from([*USAGE, "me:", "opp hand:", "opp", "what", "can I cast"]),
    st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=5),
).map(lambda parts: " ".join([parts[0], *parts[1]]))


@seeded
@given(line=LINES | st.text(max_size=30))
def test_any_line_is_refused_or_survives_saving(read, line):
    try:
        command = read(line)
    except GameError as error:
        assert str(error)
    else:
        assert command.verb in USAGE
        assert command.verb in QUERIES or read(spell(command, "me")) == command


@seeded
@given(st.text("WUBRGCSXPg/{}012 ", max_size=10))
def test_mana_is_refused_or_read_into_symbols(typed):
    try:
        symbols = text.mana(typed)
    except GameError as error:
        assert error.kind in ("syntax", "limit")
    else:
        assert re.fullmatch(r"(\{[0-9A-Z/]+\})+", symbols)
        assert text.mana(symbols) == symbols
        assert re.findall("[A-Z]", symbols) == re.findall("[A-Z]", typed.upper())
