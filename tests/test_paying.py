"""The solver against brute force: on real cards, each modelled here apart from the rules, and on made-up moves."""

import random
from collections import Counter
from itertools import product

import pytest
from judgecall import Judge, JudgeError
from judgecall.game.commands import GameError
from judgecall.game.paying import coverability, payment, sampling, searching
from judgecall.game.paying.coverability import ENDLESS, Coverability, Move
from judgecall.game.paying.eagerness import Eager

ANY = list("WUBRG")
ELVES = {"Llanowar Elves", "Heritage Druid", "Birchlore Rangers", "Elvish Visionary", "Jaspera Sentinel"}
CREATURES = {*ELVES, "Grizzly Bears", "Blood Pet", "Farrelite Priest"}
ARTIFACTS = {"Sol Ring", "Izzet Signet", "Golgari Signet", "Prophetic Prism", "Lotus Petal", "Springleaf Drum"}
ARTIFACTS |= {"Ashnod's Altar", "Krark-Clan Ironworks", "Doubling Cube"}
# Each ability: the mana that it costs, its other costs, and what it may add.
CARDS = {
    "Forest": [([], "tap", ["G"])],
    "Island": [([], "tap", ["U"])],
    "Badlands": [([], "tap", ["B", "R"])],
    "Selesnya Sanctuary": [([], "tap", ["GW"])],
    "Mystic Gate": [([], "tap", ["C"]), (["WU"], "tap", ["WW", "WU", "UU"])],
    "Twilight Mire": [([], "tap", ["C"]), (["BG"], "tap", ["BB", "BG", "GG"])],
    "Mana Confluence": [([], "tap life", ANY)],
    "Gaea's Cradle": [([], "tap", ["creatures"])],
    "Phyrexian Tower": [([], "tap", ["C"]), ([], "tap sacrifice-creature", ["BB"])],
    "Sol Ring": [([], "tap", ["CC"])],
    "Izzet Signet": [([None], "tap", ["UR"])],
    "Golgari Signet": [([None], "tap", ["BG"])],
    "Prophetic Prism": [([None], "tap", ANY)],
    "Lotus Petal": [([], "tap sacrifice-self", ANY)],
    "Springleaf Drum": [([], "tap tap-creature", ANY)],
    "Ashnod's Altar": [([], "sacrifice-creature", ["CC"])],
    "Krark-Clan Ironworks": [([], "sacrifice-artifact", ["CC"])],
    "Doubling Cube": [([None] * 3, "tap", ["pool"])],
    "Llanowar Elves": [([], "tap", ["G"])],
    "Blood Pet": [([], "sacrifice-self", ["B"])],
    "Farrelite Priest": [([None], "", ["W"])],
    "Grizzly Bears": [],
}
CHOOSERS = {
    "Heritage Druid": [([], "tap-elf tap-elf tap-elf", ["GGG"])],
    "Birchlore Rangers": [([], "tap-elf tap-elf", ANY)],
    "Jaspera Sentinel": [([], "tap tap-creature", ANY)],
    "Elvish Visionary": [],
}


def left_after(pool, cost):
    """Every pool that paying can leave. A symbol is the types that pay it, or None for generic."""
    pools = {pool}
    for symbol in cost:
        pools = {held.replace(kind, "", 1) for held in pools for kind in set(held) if symbol is None or kind in symbol}
    return pools


def paid(board, place, part):
    """Every board that one cost can leave. A permanent is untapped (2), tapped (1) or gone (0)."""
    verb, _, what = part.partition("-")
    among = {"creature": CREATURES, "artifact": ARTIFACTS, "elf": ELVES}.get(what)
    for at, (name, state) in enumerate(board):
        if (name in among if among else at == place) and state >= (2 if verb == "tap" else 1):
            yield (*board[:at], (name, int(verb == "tap")), *board[at + 1 :])


def every_pool(names, life):
    seen = {(tuple((name, 2) for name in names), "", life)}
    waiting = list(seen)
    while waiting:
        board, pool, life = waiting.pop()
        for place, (name, state) in enumerate(board):
            for cost, others, outputs in (CARDS | CHOOSERS)[name] if state else ():
                boards, left = [board], life - ("life" in others)
                for part in others.replace("life", "").split():
                    boards = [after for before in boards for after in paid(before, place, part)]
                for after, held, output in product(boards if left >= 0 else (), left_after(pool, cost), outputs):
                    creatures = sum(name in CREATURES for name, state in after if state)
                    made = {"creatures": "G" * creatures, "pool": held}.get(output, output)
                    reached = after, "".join(sorted(held + made)), left
                    if reached not in seen:
                        seen.add(reached)
                        waiting.append(reached)
    return {pool for _, pool, _ in seen}


@pytest.fixture(scope="module")
def judge():
    return Judge()


@pytest.mark.parametrize("seed", range(25))
def test_real_cards_agree_with_brute_force(judge, seed):
    chance = random.Random(seed)
    names, life = chance.choices(list(CARDS), k=chance.randint(3, 6)), chance.choice([1, 20])
    agrees_with_brute_force(judge, names, life, chance)


@pytest.mark.parametrize("seed", range(4))
def test_samples_and_the_eager_search_agree_with_brute_force(judge, seed, monkeypatch):
    monkeypatch.setattr(sampling, "FEW", 0)
    monkeypatch.setattr(searching, "PATIENCE", 0)
    chance = random.Random(seed)
    names = [*chance.choices(sorted(ELVES), k=chance.randint(3, 4)), *chance.choices(list(CARDS), k=2)]
    agrees_with_brute_force(judge, names, chance.choice([1, 20]), chance)


def agrees_with_brute_force(judge, names, life, chance):
    judge.run(f"new\nme: {'; '.join(names)}\nset life {life}")
    pools = every_pool(names, life)
    most = max(map(len, pools))
    answer = judge.max_mana()
    assert (answer.answer, answer.caveats) == (str(most), ()), names
    for _ in range(3):
        cost = chance.choices([*"WUBRGC", "WU", "BG", None, None, None], k=max(most - chance.randint(0, 2), 1))
        written = "".join(f"{{{'/'.join(symbol or '1')}}}" for symbol in cost)
        payable = any(left_after(pool, cost) for pool in pools)
        assert judge.can_pay(written).answer == ("yes" if payable else "no"), (names, written)


def most_by_brute_force(moves, stock, enough):
    seen = {(frozenset(stock.items()), ())}
    waiting = list(seen)
    while waiting:
        things, pool = waiting.pop()
        if len(pool) >= enough:
            return ENDLESS
        for move in moves:
            held = Counter(dict(things))
            pools = {pool} if Counter(move.takes) <= held else set()
            for demand in move.cost:
                pools = {(*p[:at], *p[at + 1 :]) for p in pools for at, kind in enumerate(p) if kind & demand}
            after = frozenset((held - Counter(move.takes) + Counter(move.gives)).items())
            new = {(after, tuple(sorted([*p, *Counter(move.makes).elements()]))) for p in pools} - seen
            seen |= new
            waiting += new
    return max(len(pool) for _, pool in seen)


@pytest.mark.parametrize("seed", range(10))
def test_loops_agree_with_brute_force(seed):
    chance = random.Random(seed)
    for _ in range(30):
        stock = {place: chance.randint(0, 2) for place in "abc"}
        moves = [
            Move(
                takes={chance.choice("abc"): 1},
                gives=Counter(chance.sample("abc", chance.randint(0, 1))),
                cost=tuple(chance.choices([1, 2, 4], k=chance.choice([0, 1, 1, 2]))),
                makes=Counter(chance.choices([1, 3, 5], k=chance.randint(1, 2))),
            )
            for _ in range(4)
        ]
        most = most_by_brute_force(moves, stock, enough=30)
        assert [net(moves, stock, {}, {1: 0}).most(1)[0] for net in (Coverability, Eager)] == [most, most]


@pytest.mark.parametrize("seed", range(5))
def test_the_eager_search_agrees_where_moves_share_places(seed):
    chance = random.Random(seed)
    for _ in range(30):
        stock = {place: chance.randint(0, 3) for place in "abcd"}
        moves = []
        for _ in range(5):
            takes = Counter(chance.choices("abcd", k=chance.choice([1, 1, 2, 3])))
            later = [place for place in "abcd" if place > max(takes)]
            gives = Counter(chance.choices(later, k=chance.randint(0, 2)) if later else ())
            cost = tuple(chance.choices([1, 2], k=chance.choice([0, 0, 0, 1])))
            moves.append(Move(takes, gives, cost, Counter(chance.choices([1, 3], k=chance.randint(0, 3)))))
        assert Eager(moves, stock, {}, {1: 0}).most(1)[0] == most_by_brute_force(moves, stock, enough=1000)


def test_each_elf_is_tried_once_and_not_each_trio(judge, monkeypatch):
    tried = []
    selections = sampling.selections
    monkeypatch.setattr(sampling, "selections", lambda *given: tried.append(selections(*given)) or tried[-1])
    judge.run(f"new\nme: {'; '.join(sorted(ELVES - {'Birchlore Rangers', 'Jaspera Sentinel'}))}; Nettle Sentinel")
    judge.run("me: Priest of Titania; Elvish Mystic; Elvish Champion; Reclamation Sage")
    # Five Elves add nothing themselves, and with a sixth they make two trios.
    assert judge.max_mana().answer == str(8 + 1 + 6)
    assert [len(selections) for selections in tried] == [3]


def test_like_lands_are_not_all_looked_at(judge):
    judge.run("new\nme: 9 Exotic Orchard; Island\nopp: 9 Exotic Orchard; 9 Forest; Forest (tapped)")
    answer = judge.could_produce("my Exotic Orchard")
    assert answer.answer == "{U}{G}"
    assert len(answer.proof[0].support.view.find("examined")) == 8
    assert judge.can_pay("{U}" * 10).answer == "yes"


def test_a_doubler_is_sacrificed_last(judge):
    judge.run("new\nme: Nyxbloom Ancient; Ashnod's Altar; Lotus Petal; Phyrexian Tower; Grizzly Bears")
    answer = judge.max_mana()
    assert answer.answer == str(3 + 6 + 2)
    assert answer.details[-1].startswith("Activate Ashnod's Altar with Nyxbloom Ancient")


def test_a_search_pays_for_its_work():
    spent = []
    net = Coverability([Move({"land": 1}, makes={1: 1})], {"land": 500}, {}, {1: 500}, spend=spent.append)
    before = sum(spent)
    assert len(net.plan()) == 500
    assert sum(spent) - before > 500


def test_many_like_symbols_are_settled_together(judge):
    judge.run("new\nme: 20 Island")
    assert [judge.can_pay("{U/P}" * n).answer for n in (30, 31)] == ["yes", "no"]


def test_a_yes_shows_its_steps(judge):
    judge.run("new\nme: 3 Forest; Izzet Signet")
    assert judge.can_pay("{U}{R}{G}").details == (
        "Tap Forest for {G} (2 times).",
        "Activate Izzet Signet with {G} for {U}{R}.",
        "Spend {U}{R}{G}.",
    )


def test_a_no_says_what_is_short(judge):
    judge.run("new\nme: 3 Forest; Island")
    assert "It takes 2 mana for {U}, and at most 1 can be had." in judge.can_pay("{1}{U}{U}").message


def test_yields_says_who_picks_the_order(judge):
    judge.run("new\nopp: Forest; Contamination; Ritual of Subdual")
    assert any(line.startswith("opp picks the order") for line in judge.yields("Forest").details)


def test_an_unread_source_clouds_only_what_it_could_change(judge):
    judge.run("new\nme: Forest; Treasure; Ice Cauldron")
    assert judge.can_pay("{G}{U}").caveats == ()
    assert judge.can_pay("{G}{U}{U}").caveats
    assert judge.max_mana().caveats
    assert judge.cast("Giant Growth", "Forest").answer == "illegal"
    assert judge.what_if("cast Llanowar Elves").caveats == ()
    # The Cauldron might have spared the Treasure.
    assert judge.cast("Grizzly Bears").caveats


def test_past_the_budget_of_states_the_reply_is_limit(monkeypatch):
    monkeypatch.setattr(coverability, "MOST_STATES", 3)
    with pytest.raises(GameError, match="3 states"):
        Coverability([Move({"land": 1}, makes={1: 1})], {"land": 9}, {}, {1: 9}).plan()


def test_past_the_budget_of_tables_the_reply_is_limit(judge, monkeypatch):
    monkeypatch.setattr(payment, "MOST_SURVEYS", 0)
    judge.run("new\nme: Ancient Tomb; Damping Sphere; Krark-Clan Ironworks")
    with pytest.raises(JudgeError) as refusal:
        judge.max_mana()
    assert refusal.value.kind == "limit"
