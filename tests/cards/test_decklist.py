"""Reading decklists. The files of tests/decks/ are one deck, as each site or program exports it."""

from collections import Counter
from pathlib import Path

import pytest
from judgecall.cards.decklists import Catalog, DecklistError, read
from judgecall.cards.decklists.arranging import arrange
from judgecall.game import load_knowledge

DECKS = Path(__file__).parent.parent / "decks"
MAIN = {"Swiftfoot Boots": 1, "Bitterblossom": 1, "Start // Finish": 1, "Swamp": 3}
LEADER, SIDE, MAYBE = {"commander": {"Teysa Karlov": 1}}, {"sideboard": {"Negate": 1}}, {"maybeboard": {"Shock": 1}}
BESIDES = {
    "archidekt.txt": LEADER | SIDE | MAYBE | {"excluded": {"Giant Growth": 1}, "tokens": {"Spirit": 1}},
    "archidekt-headings.txt": LEADER | SIDE | MAYBE,
    "arena.txt": LEADER | SIDE | {"companion": {"Jegantha, the Wellspring": 1}},
    "cockatrice.cod": LEADER | {"tokens": {"Faerie Rogue Token": 1}},
    "cockatrice.txt": LEADER,
    "deckbox.csv": LEADER | SIDE | MAYBE,
    "deckstats.txt": LEADER | SIDE | MAYBE,
    "forge.dck": LEADER | SIDE | {"extras": {"Academy at Tolaria West": 1}},
    "goldfish.txt": LEADER,
    "manabox.csv": {},
    "manabox.txt": LEADER | SIDE,
    "moxfield.txt": LEADER | SIDE | {"extras": {"Balloon Stand": 1}},
    "mtgo.csv": SIDE,
    "mtgo.dek": LEADER,
    "mtgtop8.mwDeck": SIDE,
    "scryfall.csv": LEADER | SIDE,
    "scryfall.json": LEADER | MAYBE,
    "tappedout.csv": LEADER | SIDE | MAYBE,
    "tappedout.txt": LEADER | SIDE,
    "typed.txt": LEADER | SIDE,
    "xmage.dck": LEADER,
}
THRASIOS, TYMNA = "1 Thrasios, Triton Hero", "1 Tymna the Weaver"


@pytest.fixture(scope="module")
def pool():
    return load_knowledge().cards


def arranged(text, pool, commanders=None, is_a_deck=True):
    deck = read(text, pool)
    arrange(deck, Catalog(pool), commanders, is_a_deck)
    return deck


def sections(deck):
    found = {}
    for entry in deck.entries:
        found.setdefault(entry.section, Counter())[entry.name] += entry.count
    return found


def sizes(deck):
    return {section: cards.total() for section, cards in sections(deck).items()}


@pytest.mark.parametrize("file", sorted(path.name for path in DECKS.iterdir()))
def test_each_export_gives_the_same_deck(pool, file):
    assert sections(arranged((DECKS / file).read_text("utf-8"), pool)) == {"main": MAIN, **BESIDES[file]}


@pytest.mark.parametrize(
    ("line", "count", "name"),
    [
        *((line, 4, "Opt") for line in ("4x Opt", "4 x Opt", "4xOpt", "Opt x4", "Opt (XLN) 65 x4", "Opt 4", "4,Opt")),
        ("2\tFire // Ice (MH2) 290", 2, "Fire // Ice"),
        ("1 Xenagos, the Reveler", 1, "Xenagos, the Reveler"),
        ('"1 Xenagos, the Reveler"', 1, "Xenagos, the Reveler"),
        ("1,Urborg, Tomb of Yawgmoth", 1, "Urborg, Tomb of Yawgmoth"),
        ("1 Sol Ring (PLST) C21-263 #ramp #!staple", 1, "Sol Ring"),
        ("1 Sol Ring // Sol Ring (SLD) 1512", 1, "Sol Ring"),
        ("1x [Sol Ring](https://example.org/sol-ring/)", 1, "Sol Ring"),
        ("1 Hazmat Suit (Used) (UST) 57", 1, "Hazmat Suit (Used)"),
        ("1 A-Blood Artist (JMP) 206", 1, "A-Blood Artist"),
        ("1 +2 Mace", 1, "+2 Mace"),
        ("1996 World Champion", 1, "1996 World Champion"),
        ("1996 World Champion x2", 2, "1996 World Champion"),
        ("1 X, Mystery Racer", 1, "X, Mystery Racer"),
        ("4x [XLN] Opt", 4, "Opt"),
        ("1 Acquire", 1, "Acquire"),
        ("Pain 101", 1, "Pain 101"),
        ("\ufeff2\u00a0forest ", 2, "Forest"),
    ],
)
def test_a_line(pool, line, count, name):
    deck = read(line, pool)
    assert (sections(deck), deck.assumed) == ({"main": {name: count}}, [])


@pytest.mark.parametrize(
    ("text", "expected", "said"),
    [
        ("40 Opt\n20 Island\n\n15 Negate", {"main": 60, "sideboard": 15}, "are the sideboard"),
        ("20 Opt\n\n20 Shock\n\n20 Island\n\n2 Wasteland", {"main": 60, "sideboard": 2}, "are the sideboard"),
        ("23 Opt\n17 Island\n\n30 Negate", {"main": 40, "sideboard": 30}, "are the sideboard"),
        ("40 Opt\n20 Island\n\nDeck\n15 Negate", {"main": 75}, ""),
        ("36 Opt\n4 Wasteland\n\n20 Island", {"main": 60}, "are in the deck"),
        ("65 Opt\n\n15 Island", {"main": 80}, ""),
        ("4 Opt\n\n2 Negate", {"main": 6}, "are in the deck"),
        ("99 Island\n\n1 Talrand, Sky Summoner", {"main": 99, "commander": 1}, "is the commander"),
        ("99 Island\n\n1 Sol Ring", {"main": 100}, "is in the deck"),
        ("60 Island\n\n1 Talrand, Sky Summoner", {"main": 60, "sideboard": 1}, "is the sideboard"),
        (f"98 Island\n\n{THRASIOS}\n{TYMNA}", {"main": 98, "commander": 2}, "are the commanders"),
        (f"{THRASIOS}\n{TYMNA}\n\n98 Island", {"main": 98, "commander": 2}, "are the commanders"),
        (f"99 Island\n\n3 Opt\n\n{THRASIOS}", {"main": 99, "sideboard": 3, "commander": 1}, "is the commander"),
        (
            f"99 Island\nSideboard\n{THRASIOS}\n1 Keruga, the Macrosage",
            {"main": 99, "sideboard": 1, "commander": 1},
            "is the commander",
        ),
        (f"9 Island\nSideboard\n{THRASIOS}", {"main": 9, "sideboard": 1}, ""),
        (f"4 Opt\nSB: {THRASIOS}", {"main": 4, "sideboard": 1}, ""),
        (f"{THRASIOS}\n99 Island", {"main": 100}, "(commander=Thrasios, Triton Hero)"),
        (f"Commander\n{THRASIOS}\n{TYMNA}\n98 Island", {"main": 98, "commander": 2}, "Island and those after"),
        ("Commander\n1 Opt\n1 Shock\n9 Island", {"main": 11}, "Opt and those after"),
        (f"My best deck\n\n{THRASIOS}\n\n99 Island", {"main": 99, "commander": 1}, "is the commander"),
        ("Companions\n1 Rose Tyler\n\nLands\n9 Plains", {"main": 10}, "no companion ability"),
        ("40\tOpt\n20\tIsland\n\n15\tNegate", {"main": 60, "sideboard": 15}, "are the sideboard"),
        ("```csv\nName,Count\nOpt,4\n```", {"main": 4}, ""),
        ("4x Opt (xln) `Draw`\n1x Shock `Maybeboard`", {"main": 4, "maybeboard": 1}, ""),
        (f"Commander\n{THRASIOS}\nDeck\n{THRASIOS}\n99 Island", {"main": 99, "commander": 1, "repeated": 1}, ""),
        ("4 Opt\nSideboard\nCreatures\n1 Memnite\n\nLands\n1 Island", {"main": 4, "sideboard": 2}, ""),
        ("4 Opt\nSideboard\n1 Memnite\n\n// against red\n1 Negate", {"main": 4, "sideboard": 2}, ""),
        ("4 Opt\nSideboard\n1 Memnite\n\nLands\n1 Island", {"main": 5, "sideboard": 1}, "ends the sideboard"),
        ("Sideboard\n1 Memnite\n\n4 Opt", {"main": 4, "sideboard": 1}, "the deck starts"),
        ("4 Opt\n\nTokens\n1 Shapeshifter\n1 Treasure\n2 Soldier", {"main": 4, "tokens": 4}, ""),
        ("4 Opt\n1 Treasure\n1 Shapeshifter (TKHM) 8\n0 Shock", {"main": 4, "tokens": 2, "no copies": 0}, ""),
        ("Lifelink\n1x Vampire Nighthawk", {"main": 1}, "is a heading"),
        ("Lifelink (2)\nVampire Nighthawk\nChild of Night", {"main": 2}, ""),
        ("Sol Ring\n4 Island", {"main": 5}, "is a card"),
        ("Lifelink\n1 Opt\nShock", {"main": 3}, ""),
        ("Opt\nShock\n\nLifelink\nIsland", {"main": 4}, "are in the deck"),
        ("Ramp\nSol Ring\n\nBurn\nShock\n\nLands\nIsland", {"main": 3}, "'Burn' on line 4 is a heading"),
        ("1 A-Opt", {"main": 1}, "'A-Opt' is Opt"),
        ("Name\tRarity\nOpt\tcommon", {"main": 1}, "one copy"),
        ("sep=;\nMy deck;\nQty;Card\n4,0;Opt\n;\n4;Total", {"main": 4}, ""),
        ('4,Opt,xln,Draw\n1,"Kenrith, the Returned King",eld,Commander', {"main": 4, "commander": 1}, ""),
    ],
)
def test_what_is_not_marked_is_taken_and_said(pool, text, expected, said):
    deck = arranged(text, pool)
    assert sizes(deck) == expected
    assert said in " ".join(deck.assumed) and bool(said) == bool(deck.assumed)


def test_a_commander_stands_out_of_an_alphabetical_list(pool):
    names = [name for letter in "ABCDEFGHIJKLMNOPQRST" for name in pool.starting_with(f"{letter}a")[:1]]
    names = [name for name in names if not Catalog(pool).is_kept_apart(name)] + ["Unsummon", "Vapor Snag"]
    text = "\n".join([THRASIOS, *(f"1 {name}" for name in names), f"{99 - len(names)} Wastes"])
    assert sizes(arranged(text, pool)) == {"main": 99, "commander": 1}


def test_a_guess_can_be_overruled(pool):
    text = f"{TYMNA}\n98 Island\n\n{THRASIOS}"
    assert sizes(arranged(text, pool, [])) == {"main": 100}
    assert sections(arranged(text, pool, ["tymna"]))["commander"] == {"Tymna the Weaver": 1}
    assert sizes(arranged(f"1 Opt\n\n{THRASIOS}", pool, is_a_deck=False)) == {"main": 2}
    with pytest.raises(DecklistError, match="'Atraxa' is not in the list"):
        arranged(text, pool, ["Atraxa"])


@pytest.mark.parametrize("text", ["Forrest\n2 Opt", "2 Opt\nForrest\n1 Shock", "2 Opt\n\nForrest", "Opt\nForrest"])
def test_a_misspelt_card_is_no_heading(pool, text):
    assert [entry.name for entry in read(text, pool).entries if not entry.is_known] == ["Forrest"]


def test_a_name_with_a_comma_needs_no_quotes(pool):
    deck = read("Name,Count\nUrborg, Tomb of Yawgmoth,2", pool)
    assert sections(deck) == {"main": {"Urborg, Tomb of Yawgmoth": 2}}


def test_a_long_layout_line_is_no_fault(pool):
    assert sizes(read("1 [XLN:65] Opt\nLAYOUT MAIN:(1,1)|" + "([XLN:65])" * 99, pool)) == {"main": 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 Opt\n100000 Shock", "Line 2: a count may be at most"),
        ("1 " + "A" * 600, "Line 1 is longer"),
        ("Count,Name\nfour,Opt", "Line 2: 'four' is not a number"),
        ("Count,Set,Price\n1,XLN,2", "no column is titled 'Name'"),
        ("Count,Name\n,Opt", "Line 2: 'Opt' has no count"),
        ('Count,Name\n1,"Opt\n2,Shock', "quotation mark"),
        ("Count,Name,Sideboarded\n1,Opt,perhaps", "Write Yes or No"),
        ('<Deck>\n<Cards Quantity="1" Name="Opt"', "Line 2: the deck file is damaged"),
        ('<Deck><Cards CatID="1" Quantity="1"/></Deck>', "has no name"),
        ("<!DOCTYPE html><html></html>", "web page"),
        ("<cockatrice_carddatabase/>", "neither"),
        ('{"entries": 3}', "not a deck as Scryfall"),
    ],
)
def test_a_fault_is_named(pool, text, message):
    with pytest.raises(DecklistError, match=message):
        read(text, pool)
