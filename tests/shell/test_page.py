"""The bridge, as the page calls it. page/test/ has the tests that need a browser."""

import json
import re
import typing
from copy import copy
from pathlib import Path

import pytest
from judgecall.shell.page import bridge as bridging
from judgecall.shell.page import menus, replies, tabletop

PAGE = Path(__file__).parents[2] / "page"
STORY = "They have Blood Moon. Is my Dryad Arbor still a creature?"


class Page:
    def __init__(self, bridge):
        self.bridge = bridge

    def call(self, *request):
        return json.loads(self.bridge.call(json.dumps(request)))

    def __getattr__(self, name):
        def value(*arguments):
            result = self.call(name, *arguments)
            assert "value" in result, result
            return result["value"]

        return value

    def play(self, *lines):
        return [self.run(line) for line in lines][-1]

    def says(self, line):
        return self.run(line)["reply"]["headline"]

    def pieces(self):
        return [piece for side in self.board()["sides"] for row in side["rows"] for piece in row["pieces"]]


@pytest.fixture
def visit(judge, monkeypatch):
    """Opens the page afresh, without loading the knowledge again."""
    monkeypatch.setattr("judgecall.shell.session.Sources.load", lambda _: judge._session.knowledge)
    return lambda *watch: Page(bridging.Bridge(*watch))


@pytest.fixture
def page(visit):
    return visit()


def test_a_story_comes_in_parts_with_nothing_said_twice(page):
    reply = page.run(json.loads((PAGE / "src/examples.json").read_text())[0]["lines"][0])["reply"]
    assert (reply["kind"], reply["headline"]) == ("answer", "Jace Beleren has 8 loyalty counters.")
    assert reply["steps"][0]["cites"] == ["614.16"] and "mana is taken as paid" in reply["assumed"]
    assert reply["reading"].startswith("Read as: me: Doubling Season | ")
    assert reply["details"] == reply["rulings"] == reply["caveats"] == []


def test_a_reason_opens_level_by_level_even_after_a_reload(page, visit):
    replay = page.play("me: Hill Giant", "cast Shock (paid) -> Hill Giant", "resolve", "where Hill Giant")["replay"]
    page.run("new")
    lines = page.beneath(replay, [0])
    assert lines[0]["text"].startswith("Rule: ") and not lines[0]["opens"]
    deeper = [0, [line["opens"] for line in lines].index(True)]
    assert page.beneath(replay, deeper) == visit().beneath(replay, deeper) != []
    assert "could not be worked out again" in page.call("beneath", {**replay, "check": 1}, [0])["error"]["headline"]
    assert "no official text" in page.clause("106.7")[-1]


def test_a_choice_stops_the_command_until_it_is_picked(page, visit):
    kept = page.play("me: Mountain", "opp: Hill Giant")["kept"]
    question = page.call("run", "cast Shock")["choice"]
    assert question["options"] == ["me", "opp", "Hill Giant"] and page.run("life")["kept"] == kept
    done = page.run("cast Shock", [[2]])
    assert "targeting Hill Giant" in done["reply"]["events"][1] and done["reply"]["assumed"] == []
    assert visit().follow(done["replay"], None)["reply"] == done["reply"]


def test_a_cancelled_command_changes_nothing(visit):
    told = []
    page = visit(lambda doing, share: told.append(doing) or len(told) == 1)
    assert page.call("run", "repeat 500 enter Soul Warden | resolve all") == {"cancelled": True}
    assert told[0] and page.pieces() == []


def test_a_stored_game_keeps_its_undo_and_its_story(page, visit):
    kept = page.play("me: Forest", "new", STORY)["kept"]
    again = visit()
    again.open(kept)
    assert again.says("What color is it?") == "Dryad Arbor is green."
    assert again.play("undo", "undo")["kept"]["positions"] == kept["positions"][:2]
    assert [piece["name"] for piece in again.pieces()] == ["Forest"]


@pytest.mark.parametrize("lines", [(STORY, "What color is it?"), ("me: Forest", "max mana", "help", "why all")])
def test_a_link_carries_what_its_question_refers_to(page, visit, lines):
    given = page.play(*lines)
    assert visit().follow(given["replay"], None)["reply"] == given["reply"]


def test_a_link_tells_what_was_assumed_on_the_way(page):
    link = {"script": ["cast Shock (paid)", "resolve"], "lines": ["life"], "check": 0}
    assert "earlier, you chose yourself (target for Shock)" in page.follow(link, None)["reply"]["assumed"]


def test_a_link_says_if_its_answer_has_changed_and_can_be_undone(page):
    kept = page.run("set life 7")["kept"]
    reply = page.follow({"script": ["set life 3"], "lines": ["life"], "check": 1}, kept)["reply"]
    assert reply["caveats"] == ["The answer was different when this link was made."]
    assert page.says("undo") == "Took back: the link" and "7 life" in page.says("life")


@pytest.mark.parametrize("line", ["save game", "export mermaid proof", "budget 99", "reload", "gain 1 | save game"])
def test_a_link_can_only_play_and_ask(page, line, tmp_path):
    for link in ({"script": ["life", line], "lines": []}, {"script": [], "lines": ["life", line]}):
        assert "error" in page.call("follow", {**link, "check": 0}, None)
    assert list(tmp_path.iterdir()) == [] and "20 life" in page.says("life")
    assert "no call named" in page.call("_replayed", link)["error"]["headline"]


def test_an_earlier_answer_can_be_shared(page):
    replay = page.play("me: Sol Ring", "max mana")["replay"]
    page.play("new", "life")
    assert "Sol Ring" in page.share(replay, False) != page.share(replay, True)
    assert "life" not in page.share(page.play("me: Forest", "life", "help")["replay"], False).replace("20 life", "")


def test_the_board_groups_what_looks_alike(page):
    page.run("me: 2 Forest; Forest (tapped); Hill Giant (+1/+1=2, damage=1, sick); Rancor (on=Hill Giant)")
    seen = [(p["name"], p["count"], p["size"], p["tapped"], p["counters"], p["notes"]) for p in page.pieces()]
    assert seen == [
        ("Hill Giant", 1, "7/5", False, {"+1/+1": 2}, ["summoning sick", "1 damage", "with Rancor"]),
        ("Rancor", 1, "", False, {}, ["on Hill Giant"]),
        ("Forest", 2, "", False, {}, []),
        ("Forest", 1, "", True, {}, []),
    ]


def test_what_a_card_offers_can_be_asked_and_is_about_that_card(page):
    page.play("me: Mishra's Factory; 1/1 green Saproling token (tapped)", "me hand: Fire // Ice; Forest")
    page.play("opp: 1/1 green Saproling token (+1/+1=2); Forest", "opp hand: 1 unknown card")
    for piece in page.pieces():
        menu = page.menu(piece["thing"])
        answers = {offer["label"]: page.run(offer["line"])["reply"] for offer in menu["questions"]}
        assert not piece["size"] or piece["size"] in answers["How big is it?"]["headline"]
        for offer in menu["actions"]:
            trial = Page(copy(page.bridge))
            assert "error" not in trial.call("run", offer["line"])
    assert page.menu("#999") is None


def test_a_doubt_reaches_the_board_and_a_supposed_outcome(page):
    page.run("me: Grizzly Bears; Chaos Orb")
    page.run("activate Chaos Orb (paid)")
    reply = page.run("what if gain 1")["reply"]
    assert reply["caveats"] and not any("may be wrong" in text for text in reply["events"])
    page.run("resolve all")
    assert "Chaos Orb" in page.board()["caveats"][0]


@pytest.mark.parametrize(
    ("line", "typed", "first"),
    [
        ("I have Doubling Sea", "Doubling Sea", "Doubling Season"),
        ("Is my Dryad Ar", "Dryad Ar", "Dryad Arbor"),
        ("Does [[tarm", "tarm", "Tarmogoyf"),
        ("could pro", "could pro", "could produce"),
        ("I have", "", None),
    ],
)
def test_completion(page, line, typed, first):
    found = page.complete(line)
    assert (found[0], next(iter(found[1]), None)) == (typed, first)


def test_the_front_end_declares_the_same_shapes():
    source = (PAGE / "src/protocol.ts").read_text(encoding="utf-8")
    declared = {
        name: re.findall(r"^  (\w+)[:(]", body, re.M)
        for name, body in re.findall(r"interface (\w+) {(.*?)\n}", source, re.S)
    }
    ours = {name: kind for module in (bridging, menus, replies, tabletop) for name, kind in vars(module).items()}
    shapes = {name: list(kind.__annotations__) for name, kind in ours.items() if typing.is_typeddict(kind)}
    assert set(declared.pop("Calls")) == set(bridging._CALLS)
    assert declared.pop("Question") == list(bridging.Question.__annotations__)
    assert declared == {name: shapes[name] for name in declared}


def test_a_link_to_why_not_is_of_the_board_after_undo(page, visit):
    given = page.play("me: Island", "take Island", "me: Forest", "undo", "undo", "why not cast Opt")
    assert given["replay"]["script"] == given["kept"]["positions"][-1]["script"]
    assert visit().follow(given["replay"], None)["reply"] == given["reply"]


@pytest.mark.parametrize("lines", [("gain 1", "undo"), ("life", "export mermaid")])
def test_a_link_keeps_its_caveat_though_it_ends_in_no_question(page, visit, lines):
    replay = page.play("me: Chaos Orb", "activate Chaos Orb (paid) | resolve all", *lines)["replay"]
    assert "Chaos Orb" in visit().follow(replay, None)["reply"]["caveats"][0]


def test_a_bare_decklist_is_asked_where_it_goes(page):
    text = "Deck\r\n4 Opt (XLN) 65\r\n2 Island\r\n"
    place = page.call("split", text, [])["choice"]["options"].index("opp hand")
    assert "6 in hand" in page.play(*page.split(text, [[place]]))["reply"]["headline"]
    assert page.split("me: 2 Forest\nmax mana", []) == ["me: 2 Forest", "max mana"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("me: Island; forrest (tapped)", "me: Island; Forest (tapped)"), ("cost Fight or Flihgt", "cost Fight or Flight")],
)
def test_a_suggested_card_can_be_tapped(page, typed, meant):
    assert page.call("run", typed)["error"]["tries"][0] == meant


def test_cards_that_differ_are_never_drawn_as_one(page):
    page.run("me: 4 Grizzly Bears; Pacifism (on=Grizzly Bears #2)")
    page.run("cast Jump (paid) -> Grizzly Bears #3 | resolve")
    bears = [(piece["count"], piece["notes"]) for piece in page.pieces() if piece["name"] == "Grizzly Bears"]
    assert bears == [(2, []), (1, ["with Pacifism"]), (1, ["flying"])]


def test_combat_is_played_by_tapping_to_the_end_of_the_game(page):
    def tap(name, label):
        thing = next(piece["thing"] for piece in page.pieces() if piece["name"] == name)
        return page.run({offer["label"]: offer["line"] for offer in page.menu(thing)["actions"]}[label])

    page.play("me: 2 Grizzly Bears; Hill Giant", "opp: Wall of Wood; Jace Beleren", "opp set life 2")
    tap("Grizzly Bears", "Attack opp with all 2")
    tap("Hill Giant", "Attack Jace Beleren")
    tap("Wall of Wood", "Block Grizzly Bears")
    assert [piece["notes"] for piece in page.pieces()][:4] == [
        ["attacking opp", "blocked"],
        ["attacking opp"],
        ["attacking Jace Beleren"],
        ["blocking Grizzly Bears"],
    ]
    page.run(page.board()["onward"][0]["line"])
    board = page.board()
    assert (board["turn"], board["onward"]) == ("The game is over. You have won.", [])
    assert [side["lost"] for side in board["sides"]] == [False, True]


def test_tokens_under_one_effect_are_still_drawn_as_one(page):
    page.play("me: 3 1/1 green Saproling token", "cast Overrun (paid) | resolve")
    page.run("suppose target creature can't be blocked this turn", [[0]])
    assert [(piece["count"], piece["size"]) for piece in page.pieces()][:2] == [(1, "4/4"), (2, "4/4")]


def test_a_lone_suggestion_for_an_open_choice_is_asked_or_else_assumed(page):
    assert page.call("run", "play Cavern of Souls")["choice"]["is_open"]
    assert "creature type" in page.run("what if play Cavern of Souls")["reply"]["assumed"][0]


def test_a_typed_answer_is_kept_in_the_link_and_a_mode_says_what_it_does(page, visit):
    given = page.run("play Cavern of Souls", [["Elff"], ["elf"]])
    assert "You choose Elf" in visit().follow(given["replay"], None)["reply"]["events"][0]
    modes = page.call("run", "cast Cryptic Command (paid)")["choice"]
    assert dict(zip(modes["options"], modes["meanings"], strict=True))["mode 4"].lower().startswith("draw a card")
