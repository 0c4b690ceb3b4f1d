"""An answer about mana names the fetch lands, untappers and rituals that it did not count."""

import pytest
from judgecall.game.paying import more_mana

OPENING = "This counts mana abilities only: "


def remarks(judge, board, question):
    judge.run(board.replace(" | ", "\n"))
    return [text.removeprefix(OPENING) for text in judge(question).details if text.startswith(OPENING)]


@pytest.mark.parametrize(
    ("board", "card"),
    [
        ("me: Swamp; Polluted Delta", "Polluted Delta"),
        ("me hand: Polluted Delta", "Polluted Delta"),
        ("me: Evolving Wilds; Amulet of Vigor", "Evolving Wilds"),
        ("me: Swamp | me hand: 2 Dark Ritual", "Dark Ritual"),
        ("me: 3 Island | me hand: High Tide", "High Tide"),
        ("me: Deathrite Shaman | me graveyard: Forest", "Deathrite Shaman"),
        ("me: Mox Ruby; Sol Ring; Voltaic Key", "Voltaic Key"),
        ("me: Forest; Arbor Elf", "Arbor Elf"),
        ("me: 2 Forest; Garruk Wildspeaker", "Garruk Wildspeaker"),
        ("me: Forest; Quirion Ranger; Llanowar Elves", "Quirion Ranger"),
        ("me: Forest; Quirion Ranger; Priest of Titania; Ashnod's Altar", "Quirion Ranger"),
    ],
)
def test_a_card_that_gives_more_is_named(judge, board, card):
    assert remarks(judge, board, "max mana") == [f"{card} could give more."]


@pytest.mark.parametrize(
    "board",
    [
        "me: Forest; Sol Ring",
        "me: Evolving Wilds",
        "me: Polluted Delta (tapped)",
        "opp: Polluted Delta",
        "me: Forest | me hand: Dark Ritual",
        "me: Swamp | me graveyard: Dark Ritual",
        "me: Mountain | me hand: Rite of Flame | set turn opp main",
        "me: Forest; Arbor Elf (sick)",
        "me: Island; Arbor Elf",
        "me: Mox Ruby; Voltaic Key",
        "me: Basalt Monolith",
        "me: Deathrite Shaman",
    ],
)
def test_a_card_that_gives_no_more_now_is_not(judge, board):
    assert remarks(judge, board, "max mana") == []


@pytest.mark.parametrize(
    ("question", "is_said"),
    [
        ("can pay {2}{B}", True),
        ("can cast Hypnotic Specter", True),
        ("can activate Voltaic Key", False),
        ("can activate Jayemdae Tome", True),
        ("max x Walking Ballista", True),
        ("can pay {B}", False),
        ("can cast Counterspell", False),
    ],
)
def test_it_is_said_only_for_want_of_mana(judge, question, is_said):
    board = "me: Swamp; Jayemdae Tome; Voltaic Key | me hand: Dark Ritual"
    assert remarks(judge, board, question) == ["Dark Ritual could give more."] * is_said


def test_a_card_left_untried_might_give_more(judge, monkeypatch):
    monkeypatch.setattr(more_mana, "MOST_SEARCHES", 1)
    said = remarks(judge, "me: Swamp; Polluted Delta | me hand: Dark Ritual", "max mana")
    assert said == ["Dark Ritual could give more, and Polluted Delta might give more."]


def test_count_library_says_what_lies_below(judge):
    judge("me library: Opt; Forest")
    answer = judge("count library")
    assert (answer.answer, answer.message) == ("2", "You have 2 named cards in your library.")
    assert answer.details == ("Unknown cards lie below the named ones, and are not counted.",)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ("count graveyard", "You have 2 cards in your graveyard."),
        ("opp count hand", "opp has no cards in their hand."),
        ("count battlefield Mountain", "You control 1 permanent named Mountain."),
        ("is Mountain a swamp", "Yes: Mountain is a Swamp."),
        ("is Mountain an artifact", "No: Mountain is not an artifact."),
        ("is Mountain basic", "Yes: Mountain is basic."),
        ("is Mountain a token", "No: Mountain is not a token."),
        ("max mana", "You can make up to 2 mana."),
    ],
)
def test_messages_read_as_a_player_would_say_them(judge, question, message):
    judge.run("me: Mountain; Urborg, Tomb of Yawgmoth\nme graveyard: 2 Opt")
    assert judge(question).message == message
