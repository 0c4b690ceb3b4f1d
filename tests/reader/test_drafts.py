"""Cards as designers write them, and wordings that a user prefers."""

from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from judgecall.cards.folders import packaged
from judgecall.cards.reading import read_designed, read_face
from judgecall.inference.language.files import KnowledgeError, parse, read_file, read_folder
from judgecall.notation.bare_mana import braced
from judgecall.notation.unhandled import unread_in
from judgecall.reader import Reader

WORDINGS = read_folder(packaged("knowledge") / "wording")
READER = Reader(WORDINGS)
PIECES = 'T 1G (2) : , . - — • " ~ @ ( ) sac Add Equip Flying When ETB x \\ /'
LINES = [
    (item.data["on"], *pair)
    for item in read_file(Path(__file__).parent / "designers" / "lines.yaml")
    for pair in item.data["lines"].items()
]


def face(text, type_line="Creature — Elf"):
    return {"name": "Tallow Sprite", "type_line": type_line, "text": text}


def designed(text, type_line="Creature — Elf", reader=READER, version=2):
    return read_designed(reader, face(text, type_line), "normal", version)


def taught(text):
    return Reader([*WORDINGS, *parse(text)])


@pytest.mark.parametrize(("type_line", "text", "oracle"), LINES, ids=[line[1][:50] for line in LINES])
def test_a_line_reads_as_its_oracle_wording_or_not_at_all(type_line, text, oracle):
    read = designed(text, type_line)
    if oracle is None:
        assert unread_in(read)
    else:
        meant = read_face(READER, face(oracle, type_line), "normal")
        assert unread_in(meant) == []
        assert read == meant
        assert designed(oracle, type_line, version=1) == meant


def test_a_creature_or_player_is_not_any_target():
    assert designed("Deal 2 damage to any target", "Instant") != designed(
        "Deal 2 damage to target creature or player", "Instant"
    )


def test_real_cards_get_no_shorthand():
    assert unread_in(read_face(READER, face("T: Add G"), "normal"))
    assert Reader([item for item in WORDINGS if item.kind != "shorthand"]).digest == READER.digest


def test_version_1_keeps_its_tilde_in_quotation_marks():
    text = 'Elves you control have "{T}: ~ deals 1 damage to any target."'
    assert designed(text, version=1) == read_face(READER, face(text), "normal")
    assert unread_in(designed(text, version=2))


@pytest.mark.parametrize(
    ("text", "mana"),
    [
        *(("10gg", "{10}{G}{G}"), ("(2)(G)", "{2}{G}"), ("1W/UW/U", "{1}{W/U}{W/U}"), ("2/W2/W", "{2/W}{2/W}")),
        *(("X R", "{X}{R}"), ("2{G/P}", "{2}{G/P}"), ("12/W", None), ("1 2", None), ("2 green", None), ("", None)),
    ],
)
def test_bare_mana(text, mana):
    assert braced(text) == mana


def test_a_users_keyword_takes_a_bare_cost():
    reader = taught("- {phrase: keyword, reads: {wield <price>: {equip: $price}}}")
    assert designed("Wield 1R", reader=reader) == designed("Equip {1}{R}")


def test_shorthand_leaves_a_users_own_wording_alone():
    reader = taught("- {phrase: action, reads: {bury <things>: {exile: $things}}}")
    assert designed("Bury target creature.", "Sorcery", reader) == designed("Exile target creature.", "Sorcery")


def test_a_user_adds_shorthand():
    reader = taught(r"- {shorthand: '\btoll <mana>', to: 'unless its controller pays <mana>'}")
    meant = designed("Counter target spell unless its controller pays {1}{U}.", "Instant")
    assert designed("Counter target spell toll 1U", "Instant", reader) == meant


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("{shorthand: x}", "needs one of"),
        ("{shorthand: '(', to: y}", "not a regular expression"),
        (r"{shorthand: x, to: '\2'}", "cannot replace"),
        ("{shorthand: x, to: <mana>}", "the shorthand does not"),
        ("{shorthand: x, case: title}", "lower or upper"),
        ("{phrase: action, prefer: always, reads: {yodel: shuffle}}", "yes or no"),
    ],
)
def test_mistakes(item, message):
    with pytest.raises(KnowledgeError, match=message):
        designed("Flying", reader=taught(f"- {item}"))


@pytest.mark.parametrize(
    ("phrase", "wording", "text", "meant"),
    [
        ("action", "investigate: {draw: 1}", "Investigate.", "Draw a card."),
        # The packaged reading of these words does not pass through the phrase that the user adds to.
        (
            "token_body",
            "food token: {types: [Land], colors: []}",
            "Create a Food token.",
            "Create a colorless land token.",
        ),
        ("keyword", "fear: menace", "Flying, fear", "Flying, menace"),
    ],
)
def test_a_wording_wins_only_if_preferred(phrase, wording, text, meant):
    kind = "Creature" if phrase == "keyword" else "Sorcery"
    item = f"- phrase: {phrase}\n  reads:\n    {wording}\n"
    preferring = taught(item + "  prefer: yes")
    read = designed(text, kind, preferring)
    assert designed(text, kind, taught(item)) == designed(text, kind) != read
    assert read == designed(meant, kind)
    assert preferring.hints() == []


def test_a_hidden_wording_is_told_how_to_win():
    (hint,) = taught("- {phrase: keyword, reads: {fear: menace}}").hints()
    assert "prefer: yes" in hint


@seed(3)
@settings(max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PIECES.split(), "\n"])))
def test_no_text_breaks_the_reader(parts):
    for type_line in ("Creature", "Instant"):
        for part in unread_in(designed(" ".join(parts), type_line)):
            READER.stumble(part)
