import pytest
from judgecall.cards.decklist import DecklistError, parse


@pytest.mark.parametrize(
    ("line", "count", "name"),
    [
        ("1 Sol Ring (C21) 263 *F*", 1, "Sol Ring"),
        ("4x Opt", 4, "Opt"),
        ("4 x Opt", 4, "Opt"),
        ("2\tFire // Ice (MH2) 290", 2, "Fire // Ice"),
        ("1 Xenagos, the Reveler", 1, "Xenagos, the Reveler"),
        ("1x Sol Ring (c21) 263 [Ramp] ^Have,#37d67a^", 1, "Sol Ring"),
        ("1 Sol Ring (PLST) C21-263 #ramp #!staple", 1, "Sol Ring"),
        ("1 B.F.M. (Big Furry Monster)", 1, "B.F.M. (Big Furry Monster)"),
        ("3 [M10] Forest", 3, "Forest"),
        ("1 +2 Mace", 1, "+2 Mace"),
        ("\ufeff2\u00a0Forest ", 2, "Forest"),
        ("Forest", 1, "Forest"),
    ],
)
def test_a_line(line, count, name):
    assert parse(line) == [(count, name, "main")]


def test_arena_sections():
    text = "About\r\nName Elves\r\n\r\nCommander\r\n1 A\r\n\r\nDeck\r\n2 B\r\n\r\n3 C\r\n\r\nSIDEBOARD:\r\n4 D\r\n"
    assert parse(text) == [(1, "A", "commander"), (2, "B", "main"), (3, "C", "main"), (4, "D", "sideboard")]


def test_type_headers_and_comments_are_no_cards():
    assert parse("// by Ann\nCreatures (2)\n2 A\n# later\nLands:\n1 B\nSB: 1 C") == [
        (2, "A", "main"),
        (1, "B", "main"),
        (1, "C", "sideboard"),
    ]


@pytest.mark.parametrize(("size", "rest", "section"), [(60, 15, "sideboard"), (99, 1, "commander"), (36, 24, "main")])
def test_a_blank_line_starts_a_section_only_after_a_whole_deck(size, rest, section):
    assert parse(f"{size} A\n\n{rest} B")[1].section == section


def test_limits():
    with pytest.raises(DecklistError, match="Line 2: a count may be at most"):
        parse("1 A\n100000 B")
    with pytest.raises(DecklistError, match="Line 1 is longer"):
        parse("1 " + "A" * 600)
