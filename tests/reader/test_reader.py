"""The Oracle reader, on invented cards."""

from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from judgecall.inference.language.files import KnowledgeError, parse, parse_value, read_file
from judgecall.inference.language.terms import head, listed
from judgecall.notation.unhandled import unread_in
from judgecall.notation.words import Notation
from judgecall.reader import Reader

ROOT = Path(__file__).parents[2]


def items_in(folder):
    return [item for file in sorted(folder.glob("*.yaml")) for item in read_file(file)]


WORDINGS = items_in(ROOT / "knowledge" / "wording")
NOTATION = Notation([*items_in(ROOT / "facts" / "notation"), *read_file(ROOT / "facts" / "aspects.yaml")])
READER = Reader(WORDINGS)
READINGS = [item.data for item in items_in(Path(__file__).parent)]


def abilities(text, type_line="Creature — Elf", name="Tallow Sprite", reader=READER, **more):
    face = reader.read_face(name=name, cost="{1}", type_line=type_line, text=text, **more)
    return listed(NOTATION.check(face, "face")["abilities"])


def notation(text):
    return NOTATION.check(parse_value(text), "ability*")


def plain(value):
    """A list of one filter, condition or thing means the same as its member."""
    if isinstance(value, tuple):
        return plain(value[0]) if len(value) == 1 else [plain(member) for member in value]
    return {key: plain(held) for key, held in value.fields.items()} if hasattr(value, "fields") else value


@pytest.mark.parametrize("case", READINGS, ids=lambda case: case["text"][:60])
def test_reading(case):
    read = abilities(case["text"], case.get("type", "Creature — Elf"), case.get("name", "Tallow Sprite"))
    if "unread" in case:
        assert [part.value for part in unread_in(read)] == case["unread"]
    else:
        assert plain(read) == plain(NOTATION.check(case["reads"], "ability*"))


def test_a_star_is_zero_until_defined():
    text = "Tallow Sprite's power is equal to the number of Elves you control."
    face = READER.read_face(name="Tallow Sprite", cost="", type_line="Creature", text=text, power="*", toughness="2")
    assert (face["power"], face["toughness"], face["abilities"][0]["defining"]) == (0, 2, "yes")
    assert abilities("", power="*", toughness="1")[0]["may_affect"] == ("pt",)


@pytest.mark.parametrize(
    ("text", "key", "included", "excluded"),
    [
        ("This creature can't be blocked on Tuesdays.", "may_affect", "blocking", "mana"),
        ("Lands you control are very tall.", "may_affect", "characteristics", "life"),
        ("Otters that yodel have lifelink.", "may_affect", "characteristics", "mana"),
        ("Unearth—Yodel twice.", "from", "graveyard", "battlefield"),
        (
            "If you would draw a card, yodel and each Otter has haste instead.",
            "may_affect",
            "drawing",
            "characteristics",
        ),
        ("If an Otter would die, yodel over its counters instead.", "may_affect", "dying", "zones"),
        (
            "As this creature enters, yodel. It enters with a counter for each echo.",
            "may_affect",
            "own_entry",
            "entering",
        ),
        ("As this creature enters, it becomes a yodel.", "may_affect", "characteristics", "own_entry"),
        ("Otters that yodel get +1/+1.", "may_affect", "pump", "pt"),
        ("Otters that yodel get +1/-1.", "may_affect", "pt", "life"),
        ("Whenever you yodel, add {G}.", "may_affect", "mana", "pt"),
        ("Whenever a creature attacks politely, draw a card.", "events", "attacks", "enters"),
        ("This spell costs {1} less to cast on Tuesdays.", "from", "stack", "library"),
        ("Whenever you yodel, return this card from your graveyard to your hand.", "from", "graveyard", "exile"),
    ],
)
def test_unread_text_says_what_it_could_change(text, key, included, excluded):
    (ability,) = abilities(text)
    assert head(ability) == "unread"
    assert included in ability[key]
    assert excluded not in ability[key]


def test_text_without_a_clue_may_affect_everything():
    assert abilities("The moon hums.")[0]["may_affect"] is None


def test_every_keyword_has_hints_in_the_notation():
    hinted = {word for item in WORDINGS if item.kind == "unread_keywords" for word in item.data[item.kind]}
    assert hinted <= NOTATION.keywords
    for word in hinted:
        NOTATION.check(READER.unread_keyword(word), "ability")
    assert READER.unread_keyword("unearth")["from"] == ("graveyard",)
    assert READER.unread_keyword("no such keyword")["may_affect"] is None


def test_a_user_teaches_a_wording():
    taught = Reader([*WORDINGS, *parse("- phrase: action\n  reads:\n    ponder(s) <number>: {scry: $number}")])
    assert abilities("Each opponent ponders 2.", "Sorcery", reader=taught) == notation(
        "{spell: [{scry: 2, by: {each: opponent}}]}"
    )
    assert taught.digest != READER.digest


@pytest.mark.parametrize(
    ("wording", "message"),
    [
        ("ponder <numbr>: x", "Did you mean 'number'"),
        ("ponder <number>: {scry: $numbre}", "no slot for `$numbre`"),
        ("ponder (a|an: x", "never closed"),
        ("<action> twice: x", "would start with itself"),
        ("twice?: x", "every part is optional"),
    ],
)
def test_a_mistake_names_its_place(tmp_path, wording, message):
    file = tmp_path / "mine.yaml"
    file.write_text(f"- phrase: action\n  reads:\n    yodel: shuffle\n    {wording}\n")
    with pytest.raises(KnowledgeError) as caught:
        Reader([*WORDINGS, *read_file(file)])
    assert str(caught.value).startswith(f"{file}:4: ")
    assert message in str(caught.value)


def test_wordings_that_can_never_match():
    assert READER.hints() == []
    (hint,) = Reader([*WORDINGS, *parse("- phrase: acton\n  reads: {yodel: shuffle}")]).hints()
    assert "Did you mean 'action'" in hint


PIECES = sorted({word for case in READINGS for word in case["text"].split(" ")} | set('"•—:.,()\n~'))
LINES = [case["text"] for case in READINGS]
SPLICED = st.builds(lambda a, b, i, j: a[:i] + b[j:], *[st.sampled_from(LINES)] * 2, *[st.integers(0, 90)] * 2)


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(
    st.text(max_size=80) | st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join) | SPLICED,
    st.sampled_from(["Instant", "Legendary Creature — Elf", "Enchantment — Saga"]),
)
def test_any_text_gives_valid_notation(text, type_line):
    assert isinstance(abilities(text, type_line), tuple)


@pytest.mark.parametrize(
    "piece", ["draw a card and ", "artifact or ", '"', "(", "if you do, ", "Elf ", "{1}", "• ", "x\n"]
)
def test_endless_text_is_left_unread(piece):
    assert unread_in(abilities(f"When this creature enters, {piece * 5000} yodel."))
