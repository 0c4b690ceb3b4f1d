"""The printer, on invented cards."""

import re
import subprocess
import sys

import pytest
from judgecall.authoring import round_trip
from judgecall.cards.folders import packaged
from judgecall.game import load_knowledge
from judgecall.inference.language.files import KnowledgeError, parse, parse_value, read_folder
from judgecall.inference.language.terms import freeze, listed
from judgecall.printer import FORMS
from judgecall.printer.speech import MARKS
from judgecall.printer.wordings import Aside, Gap, Wordings
from leaks import leaks
from sampling import IS_FULL

NAMES = {"#1": "Fen Ogre", "#2": "Spark Dart", "@me": "you", "@ann": "ann"}

# Each is printed letter for letter as it was read.
CARDS = {
    "Creature — Newt": [
        "Reach",
        "Ward—Pay 7 life.",
        "Protection from Otters",
        "{T}: Add {G}{U}{U}.",
        "{5}{B}, Sacrifice an Octopus: Target player draws four cards and loses 7 life.",
        "{7}{G}: Monstrosity 9.",
        '{9}: Create a 7/1 red Otter creature token with "This token can\'t block." Activate only as a sorcery.',
        "{6}{B}: Return this card from your graveyard to the battlefield tapped. Activate only during your upkeep.",
        "Whenever another Otter you control dies, each opponent loses 6 life and you gain 5 life.",
        "Whenever one or more Elves you control attack, scry 7.",
        "Whenever this creature enters or attacks, create an 8/8 blue Otter creature token with reach and haste.",
        "Whenever an opponent casts their fourth spell each turn, that player mills nine cards.",
        "When this creature dies, if you control five or more Wolves, you may draw six cards. If you do, scry 5.",
        "At the beginning of your end step, you gain 7 life for each tapped Otter you control.",
        "This creature can't attack unless defending player controls an Otter.",
        "Other Otters you control get +0/+7 and have menace.",
        "Otter spells you cast cost {7} less to cast.",
        "If you would gain life, you gain that much life plus 7 instead.",
        "LEVEL 7-9\n6/9",
    ],
    "Instant": [
        "Counter target Otter spell unless its controller pays {9}.",
        "Target Otter gets +7/-1 until end of turn and can't block this turn.",
        "Destroy target nonblue creature. Its controller creates five Food tokens.",
        "Search your library for up to six Otter cards, reveal them, put them into your hand, then shuffle.",
        "Target creature gets +X/+0 until end of turn, where X is the greatest toughness among Otters you control.",
        "Choose one —\n• Tap up to five target Otters.\n• This spell deals 9 damage to each attacking Frog creature.",
    ],
    "Artifact — Equipment": ["Equipped creature gets +7/+0 and has reach.", "Equip {9}"],
    "Enchantment — Saga": ["II, IV — Put seven stun counters on target Otter an opponent controls."],
    "Planeswalker": ['−9: You get an emblem with "Otters you control have haste."'],
}


@pytest.fixture(scope="module")
def knowledge():
    return load_knowledge()


def face_of(knowledge, type_line, text):
    read = knowledge.reader.read_face(name="Fen Thing", cost=None, type_line=type_line, text=text)
    return knowledge.cards.written.fitted(read)


@pytest.mark.parametrize(("type_line", "text"), [(kind, text) for kind in CARDS for text in CARDS[kind]])
def test_a_card_is_printed_as_it_was_written(knowledge, type_line, text):
    face = face_of(knowledge, type_line, text)
    (ability,) = face["abilities"]
    assert knowledge.printer.on_card(ability, face) == text
    assert round_trip.reads_back(knowledge, face, ability)


@pytest.mark.parametrize(
    ("term", "kind", "text"),
    [
        ('{damage: 3, to: "#1", from: "#2"}', None, "Spark Dart deals 3 damage to Fen Ogre"),
        ('[{draw: 2, by: "@ann"}, {gain_life: 1, by: "@me"}]', None, "ann draws two cards and you gain 1 life"),
        ('{affects: ["#1", "#2"], with: [{gain: haste}]}', None, "Fen Ogre and Spark Dart have haste."),
        ('{cant: [{gains_life: "@ann"}]}', "ability", "ann can't gain life."),
        ('[{mana: "{1}"}, tap_symbol, {sacrifice: self}]', "cost", "{1}, {T}, Sacrifice Fen Warden"),
        ('[creature, {controller: "@ann"}]', "filter", "creature ann controls"),
        ("{at_least: 3}", "filter", "3 or greater"),
        ("{target: [artifact, card], in: graveyard, of: you}", "things", "target artifact card in your graveyard"),
        ("{count: {each: {subtype: Elf}}}", "amount", "the number of Elves"),
        ("{not: {exists: {each: land, of: you}}}", "condition", "you control no lands"),
        ("[{boost: [-1, 0]}, {gain: reach}]", "change", "gets -1/-0 and has reach"),
        ("{dies: [another, artifact, creature]}", "event", "another artifact creature dies"),
        ("{may: [{scry: 7, by: you}], by: {target: opponent}}", None, "target opponent may have you scry 7"),
        ("your_next_turn", "duration", "until your next turn"),
        ('{name: "", types: [Creature], subtypes: [Elf], colors: [G, W], power: 1, toughness: 2}', "face", None),
        ('{counters_put: "#1", kind: stun, amount: 1, serial: 4}', "happening", "Fen Ogre gets 1 stun counter"),
        ('{mill_cards: ["#1"]}', None, "mill Fen Ogre"),
        ("{destroy: {that: victim7}}", None, "destroy it"),
    ],
)
def test_each_kind_is_printed(knowledge, term, kind, text):
    said = knowledge.english(parse_value(term), kind, this="Fen Warden", name=NAMES.__getitem__)
    assert said == (text or "1/2 green and white Elf creature token")


_OGRE = "{name: Fen Ogre, types: [Creature], subtypes: [Ogre], colors: [R], power: 7, toughness: 7, abilities: [reach]}"
_BLOCK = "{effect: {must: {blocks_creature: {is: '#1'}, other: self}}, until: end_of_combat}"
_HALF = "amount: {half: {that: amount}, round: up}"
IN_PLAY = {
    "change": {f"{{copy: [], face: {_OGRE}}}": "is a copy of Fen Ogre (a 7/7 red Ogre creature with reach)"},
    "condition": {
        "{lacked: stun}": "Fen Warden had no stun counters on it",
        "{not: {lacked: stun}}": "Fen Warden had a stun counter on it",
        "{check: '#1', is: {not: haunted}}": "Fen Ogre isn't the creature Fen Warden haunts",
        "{check: '#1', is: {not: printed_creature}}": "Fen Ogre isn't a creature, ignoring effects that change types",
        "{exists: {present: '#1'}}": "Fen Ogre is still in the same zone",
    },
    "cost": {
        "{tap_creatures: creature, total_power: 7}": (
            "Tap any number of untapped creatures you control with total power 7 or greater"
        ),
        "[{mana: '{7}'}, {sacrifice: {that: host}}]": "{7}, Sacrifice the chosen permanent",
        "{exile: {that: choice}}": "Exile what was chosen",
        "{exile: {that: fuel}}": "Exile the chosen card",
    },
    "instruction": {
        "{announce: enlists, other: recruit}": "Fen Warden enlists that creature",
        "{make: {adjusts: {speed: '@ann'}, amount: 1}}": "ann's speed increases by 1",
        f"{{may: [{_BLOCK}]}}": "you may have Fen Ogre block Fen Warden this combat if able",
        "{move: {that: it}, to: graveyard}": "put it into its owner's graveyard",
        "{cast: '#2', with: madness}": "cast Spark Dart for its madness cost",
        "{copy_spell: '#2', count: earlier_spells}": "copy Spark Dart for each spell cast before it this turn",
        "{create: {name: Newt, types: [Creature], subtypes: [Newt], colors: [U], power: 7, toughness: 1}}": (
            "create a 7/1 blue Newt creature token"
        ),
        "{add: '{U}', spend_only: [{pays_symbols: anything}]}": (
            "add {U}. This mana can't be spent to pay generic mana costs"
        ),
    },
    "event": {
        "{dies: [creature, {is: {that: it}}]}": "that creature dies",
        "{deals_damage: [anything, {not: player}, {is: '#2'}]}": "Spark Dart deals damage",
        "{enters: [land, {not: was_cast}]}": "a land that wasn't cast enters",
        "{milled: [{any: [land, token]}, anything]}": "a land or token is milled",
    },
    "filter": {"{one_among: [W, B]}": "white or black"},
    "happening": {
        "{will_enter: '#1', key: counters, value: [[stun, 2]]}": "Fen Ogre is to enter with two stun counters",
        "{step: upkeep, player: '@me'}": "your upkeep step begins",
    },
    "ability": {
        "{cant: [{scries: you}, {surveils: opponent}]}": "You can't scry and your opponents can't surveil.",
        f"{{if_would: {{counters_put: land, player: you}}, {_HALF}}}": (
            "If you would put one or more counters on a land, you put half that many of each kind instead, rounded up."
        ),
    },
}


@pytest.mark.parametrize(("kind", "term"), [(kind, term) for kind in IN_PLAY for term in IN_PLAY[kind]])
def test_what_arises_in_play_is_printed(knowledge, kind, term):
    assert knowledge.english(parse_value(term), kind, this="Fen Warden", name=NAMES.__getitem__) == IN_PLAY[kind][term]


_DIG = "{exile: {down_to: [{subtype: Otter}, card], of: you}, as: dug}"
_OTTER = "{those: {that: dug}, which: [{subtype: Otter}, card]}"
_THEIRS = "{target: {subtype: Otter}, of: {each: opponent}, count: one_each, as: prey}"
_SHED = "{discard: {choose: card, in: hand, of: actor}, by: {each: player}, as: shed}"
_TOLL = "{pay: {pay_life: 7}, else: {mill: 7}}"
_NOTED = "{note_amount: {life: you}, as: mine}, {note_amount: {power: self}, as: its}, {scry: 7}"
REFERRING = {
    f"[{_DIG}, {{move: {_OTTER}, to: hand}}]": (
        "Exile cards from the top of your library until you exile an Otter card, then put that card into your hand."
    ),
    f"[{{tap: {_THEIRS}}}, {{goad: {{that: prey}}}}]": (
        "For each opponent, tap target Otter that player controls. Goad them."
    ),
    f"[{_SHED}, {{scry: {{count: {{those: {{that: shed}}, which: legendary}}}}}}]": (
        "Each player discards a card. Scry X, where X is the number of legendary cards discarded this way."
    ),
    f"[{_NOTED}, {{mill: {{that: its}}}}, {{draw: {{that: mine}}}}]": (
        "Let X be your life total. Let Y be this spell's power. Scry 7. Mill Y cards. Draw X cards."
    ),
    f"{{repeat: 9, do: {_TOLL}}}": "Do the following nine times: Mill seven cards unless you pay 7 life.",
    "{if: day, then: [{lose_life: 7, by: {each: opponent}}, {scry: 7}]}": (
        "If it's day, each opponent loses 7 life and you scry 7."
    ),
    "{exile: {target: [card, {any: [{subtype: Otter}, snow]}], in: graveyard}}": (
        "Exile target Otter card or snow card from a graveyard."
    ),
    "{if: {not: {happened: {dies: {subtype: Otter}}}}, then: {scry: 7}}": "If no Otter died this turn, scry 7.",
}


@pytest.mark.parametrize("steps", REFERRING)
def test_it_is_clear_who_acts_and_on_what(knowledge, steps):
    assert knowledge.english(parse_value(f"{{spell: {steps}}}"), "ability") == REFERRING[steps]


def test_the_meaning_of_every_keyword_is_worded(knowledge):
    """A meaning that is changed in the rules may no longer match its wording, and would fall back on stiff words."""
    blanks = {"COST": [{"mana": "{7}"}], "N": 7, "QUALITY": "artifact", "ZONE": "graveyard", "LIMIT": "once"}

    def filled(data):
        if isinstance(data, dict):
            return {key: filled(held) for key, held in data.items()}
        return [filled(each) for each in data] if isinstance(data, list) else blanks.get(data, data)

    meanings = [item.data["means"] for item in read_folder(packaged("knowledge") / "rules") if "means" in item.data]
    written = [each for means in meanings for each in listed(freeze(filled(means))) if not isinstance(each, str)]
    assert len(written) > 80
    texts = [knowledge.english(each, "ability", this="Fen Warden") for each in written]
    stiff = re.compile(r"\(|\bobjects?\b|\bnothing\b|any of Fen|\bthis[,.:]|may for|isn't true")
    assert [text for text in texts if leaks(text) or stiff.search(text)] == []


@pytest.mark.parametrize("value", [None, (), 7, {"odd_word": {"other_word": "#1"}}, {"draw": {"each": 3}}, {"do": 1}])
@pytest.mark.parametrize("kind", [None, "ability", "instruction", "things", "condition", "no kind"])
def test_nothing_makes_it_raise(knowledge, value, kind):
    said = knowledge.english(value, kind)
    assert said and "_" not in said and "#" not in said


def test_a_users_own_words_are_printed(tmp_path):
    (tmp_path / "words.yaml").write_text(
        "- words: ability\n  are:\n    toll(instruction*): toll $toll\n"
        "- words: instruction\n  are:\n    brew_tea(amount) with_care?(flag): brew $brew_tea\n"
    )
    knowledge = load_knowledge([tmp_path])
    assert knowledge.english({"toll": [{"mana": "{2}"}]}) == "Toll {2}"
    assert knowledge.english({"toll": [{"pay_life": 2}]}) == "Toll—Pay 2 life."
    brewing = {"spell": [{"brew_tea": 2, "with_care": True, "by": {"each": "opponent"}}]}
    assert knowledge.english(brewing) == "Each opponent brews 2 (with care)."


_SAMPLES = {
    "flag": "yes",
    "number": 7,
    "amount": 7,
    "text": "hum",
    "mana": "{7}",
    "zone": "exile",
    "step": "upkeep",
    "color": "U",
    "values": "Otter",
    "things": {"target": "land"},
    "filter": "land",
    "production": "{G}",
    "condition": "night",
    "instruction": {"scry": 7},
    "ability": "reach",
    "event": {"dies": "artifact"},
    "change": {"gain": "haste"},
    "duration": "end_of_combat",
    "restriction": "as_sorcery",
    "aspect": "mana",
    "token": {"predefined": "Food"},
}


@pytest.mark.parametrize("kind", ["ability", "instruction", "event", "things", "filter", "amount", "change", "token"])
def test_no_key_is_dropped(knowledge, kind):
    def sample(slot):
        return _SAMPLES.get(slot.kinds[0], slot.kinds[0]) if len(slot.kinds) < 3 else slot.kinds[0]

    dropped = []
    for name, word in knowledge.notation.words[kind].items():
        least = {name: "yes"} | {key: sample(slot) for key, slot in word.slots.items() if not slot.optional}
        # A label shows only where it is used, and an unread part's keys are hints for the caveats.
        for key in word.slots.keys() - least.keys() - {"as"} if name != "unread" else ():
            plain = knowledge.english(name if least == {name: "yes"} else least, kind)
            fuller = knowledge.english(least | {key: sample(word.slots[key])}, kind)
            assert leaks(fuller) == [], (name, key, fuller)
            dropped += [(name, key)] * (fuller == plain)
    # Whether a choice is kept for other abilities shows in those, and `called` is the word that a command uses.
    assert set(dropped) - {("pick", "keep"), ("special", "called")} == set()


def test_the_round_trip_allows_only_other_labels(knowledge):
    def spell(label, *more):
        steps = [{"tap": {"target": "land", "as": label, **dict(more)}}, {"untap": {"that": label}}]
        return round_trip.canonical(freeze({"spell": steps}))

    assert spell("one") == spell("two")
    assert spell("one") != spell("one", ("up_to", "yes"))
    face = face_of(knowledge, "Creature", "Reach")
    # It is printed well, but the reader puts "you control" in the filter.
    unusual = freeze({"affects": {"each": "creature", "of": "you"}, "with": [{"gain": "reach"}]})
    assert knowledge.printer.on_card(unusual, face) == "Creatures you control have reach."
    assert not round_trip.reads_back(knowledge, face, unusual)


def test_a_wording_must_print_its_variables():
    with pytest.raises(KnowledgeError, match=r"does not print \$n"):
        Wordings(parse("- {form: action, prints: {draw* a card: {draw: $n}}}"))


def test_every_gap_names_a_form(knowledge):
    def gaps(pieces):
        return [g for p in pieces for g in (gaps(p.pieces) if isinstance(p, Aside) else [p] * isinstance(p, Gap))]

    forms = knowledge.printer.wordings.forms
    named = {gap.form for wordings in forms.values() for wording in wordings for gap in gaps(wording.pieces)}
    assert named - {*forms, *FORMS, *MARKS} == set()


def test_printing_loads_no_grammar_and_starting_loads_no_printer():
    script = (
        "import sys; from judgecall.game import load_knowledge; k = load_knowledge()\n"
        "print('judgecall.printer' in sys.modules, k.english('reach'), 'judgecall.reader' in sys.modules)"
    )
    load_knowledge()
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout == "False Reach False\n"


@pytest.mark.parametrize(
    "text",
    [
        *("that outcome1", "the power of that candidate", "None dies", "2 counter(s)", "gain_life 3", "#12 dies"),
        *("@opp draws", "{draw: 1}", "(target: creature)", "('a', 'b')", "draw <count n>", "$amount damage"),
    ],
)
def test_a_leak_is_found(text):
    assert leaks(text)


def test_the_games_english_is_no_leak():
    assert leaks("{2}{W/U}, {T}: Put a +1/+1 counter on True-Name Newt. None of them untap (CR 502.3).") == []


def test_no_bundled_card_leaks(knowledge):
    """Abilities that differ only in their mana symbols are printed once."""
    bundle, seen, found = knowledge.cards.bundled, set(), {}
    for name in bundle.whole_names()[:: 1 if IS_FULL else 8]:
        for face in (face for face in bundle.record(name)["faces"] if not isinstance(face, str)):
            for ability in face.get("abilities", ()):
                if (key := re.sub(r"'\{[^']*'", "", repr(ability))) not in seen:
                    seen.add(key)
                    if leaked := leaks(knowledge.english(ability, "ability")):
                        found[name] = leaked
    assert len(seen) > (25_000 if IS_FULL else 3_000)
    assert found == {}
