import pytest
from judgecall.cards.folders import packaged
from judgecall.inference.language.files import KnowledgeError, parse, parse_value, read_folder
from judgecall.inference.language.terms import Term, thaw
from judgecall.notation.unhandled import KINDS, Screen
from judgecall.notation.words import Notation, NotationError

NOTATION = Notation(read_folder(packaged("facts")))


def check(text, kind="ability"):
    return NOTATION.check(parse_value(text), kind)


def test_lists_are_made_only_where_a_signature_asks():
    ability = check("{whenever: {dies: creature}, do: {damage: 1, to: {each: [creature, tapped]}}}")
    assert thaw(ability) == {
        "whenever": [{"dies": "creature"}],
        "do": [{"damage": 1, "to": {"each": ["creature", "tapped"]}}],
    }


def test_a_bare_word_stays_bare_until_it_has_keys():
    assert check("{flying: yes}") == "flying"
    assert thaw(check("{shuffle: , by: you}", "instruction")) == {"shuffle": "yes", "by": "you"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("flyng", "Did you mean 'flying'"),
        ("{do: [{draw: 1}], cost: tap_symbol}", "Put 'cost' first"),
        ("{spell: {damage: 1}}", "needs the key 'to'"),
        ("{spell: {damage: 1, too: you}}", "Did you mean 'to'"),
        ("{spell: {move: self, to: graveyrd}}", "Did you mean 'graveyard'"),
        ("{spell: {add: GG}}", "no production word"),
        ("{costs_less: 1, for: {cast: self}}", "quoted mana symbols"),
        ("{spell: {draw: [1, 2]}}", "Expected one amount"),
        ("{spell: draw}", "'draw' needs a value"),
        ("{flying: 2}", "takes no value"),
        ("{unread: static, may_affect: manna}", "Did you mean 'mana'"),
    ],
)
def test_mistakes(text, message):
    with pytest.raises(NotationError, match=message):
        check(text)


def test_a_bad_signature_names_its_line():
    with pytest.raises(KnowledgeError, match="mine.yaml:1: Cannot read the signature"):
        Notation(parse("- words: filter\n  are:\n    odd(number: odd", "mine.yaml"))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{cost: [tap_symbol], do: [{add: {one_of: ["{G}", "{U}"]}}]}', "{T}: add one of {G} or {U}"),
        ("{affects: {each: [creature, {color: G}]}, with: [{boost: [1, -1]}]}", "each green creature: gets +1/-1"),
        ("{counters: charge, of: self}", "the number of charge counters on this"),
        ("{nonsense: [1, {more: }]}", "(nonsense: 1, (more: nothing))"),
        ("{destroy: {target: land}, no_regeneration: yes}", "destroy target land (no regeneration)"),
        ("{damage: 2}", "deal 2 damage to nothing"),
    ],
)
def test_say(text, said):
    assert NOTATION.say(parse_value(text)) == said


def screen(*lacking):
    items = [item for item in read_folder(packaged("knowledge") / "cards") if item.kind in KINDS]
    return Screen(NOTATION, items, lambda _, word: word not in lacking, lambda _: Term({"unread": "keyword"}))


def without_text(data):
    if isinstance(data, dict):
        return {key: without_text(value) for key, value in data.items() if key != "text"}
    return [without_text(value) for value in data] if isinstance(data, list) else data


@pytest.mark.parametrize(
    ("lacking", "ability", "left"),
    [
        ("scry", "{spell: [{scry: 1}, {draw: 1}]}", "{spell: [{unread: effect}, {draw: 1}]}"),
        ("mill", "{cost: {mill: 1}, do: {draw: 1}}", "{cost: [{unread: cost}], do: [{draw: 1}]}"),
        ("devotion", '{spell: {add: "{G}", times: {devotion: G}}}', "{spell: [{unread: effect, may_affect: [mana]}]}"),
        (
            "historic",
            "{whenever: {cast: historic}, do: {draw: 1}}",
            "{whenever: [{unread: trigger, events: [cast]}], do: [{draw: 1}]}",
        ),
        (
            "turn_of",
            "{whenever: {dies: self}, if: {turn_of: you}, do: {draw: 1}, from: graveyard}",
            "{unread: trigger, from: [graveyard], may_affect: [triggers], events: [dies]}",
        ),
        ("once", "{cost: [], do: [], only: once}", "{cost: [], do: [], only: [{unread: restriction}]}"),
        ("historic", "{cant: {blocks: historic}}", "{unread: static, may_affect: [blocking]}"),
        ("historic", "{cant: [{blocks: historic}, {transforms: self}]}", "{unread: static}"),
        ("historic", "{affects: {each: historic}, with: {boost: [1, 1]}}", "{unread: static, may_affect: [pt]}"),
        ("historic", "{affects: {each: historic}, with: [{boost: [1, 1]}, lose_abilities]}", "{unread: static}"),
        ("banding", "{affects: {each: {has: banding}}, with: switch_pt}", "{unread: static, may_affect: [pt]}"),
        ("flying", "{affects: self, with: {gain: flying}}", "{affects: self, with: [{gain: {unread: keyword}}]}"),
        ("flying", "{affects: self, with: {lose: flying}}", "{unread: static}"),
        ("Gem", "{spell: {create: {predefined: Gem}}}", "{spell: [{unread: effect}]}"),
    ],
)
def test_the_smallest_part_becomes_unread(lacking, ability, left):
    assert screen().ability(check(ability), []) is check(ability)
    marked = screen(lacking).ability(check(ability), [])
    assert without_text(thaw(marked)) == parse_value(left)
    assert NOTATION.check(marked, "ability") is marked


def test_a_card_type_without_rules_is_unread():
    missing = []
    face = screen().face(check("{name: Far Shore, types: Plane}", "face"), missing)
    assert (face["abilities"][0].head, missing) == ("unread", [("type", "Plane")])
    assert "command" in face["abilities"][0]["from"]
