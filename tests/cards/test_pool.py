import json
import zipfile

import pytest
from judgecall.authoring import coverage, lint, round_trip
from judgecall.cards import bundle, decklists
from judgecall.cards.clauses import parse as parse_rules
from judgecall.cards.importing import import_files
from judgecall.cards.printed import DataError
from judgecall.explain import clauses, describe
from judgecall.game import load_knowledge
from judgecall.inference.language.files import KnowledgeError
from judgecall.notation.unhandled import unread_in

ODD = "Whenever the moon hums, add {G}."


@pytest.fixture
def load(data, monkeypatch):
    """Loads the knowledge over a source of invented cards, with one file of the user's."""
    faces = [
        data.face(),
        data.face("Éowa, Keeper's Ward", ODD),
        data.face("Grow Wild"),
        data.face("Grow, Wild"),
        data.face("Ebb // Flow", "", layout="split"),
        data.face("Tutor // Moss Lantern", "", layout="prepare"),
        data.face("Pup // Hound", "", layout="transform", manaCost="{G}", colorIdentity=["G"]),
        data.face("Hound", "", layout="transform", manaCost=None, front="Pup", colorIdentity=["G"]),
        data.face("Clue", ""),
    ]
    monkeypatch.setenv("JUDGECALL_SOURCE", str(data.file(json.dumps(faces), "source.json")))

    def load(text=""):
        return load_knowledge([data.file(text, "mine/mine.yaml").parent])

    return load


def test_names(load):
    cards = load().cards
    assert cards.name_of("  eowa  KEEPER’S ward") == "Éowa, Keeper's Ward"
    assert (cards.name_of("grow wild"), cards.name_of("grow, wild")) == ("Grow Wild", "Grow, Wild")
    assert (cards.name_of("flow"), cards.get("flow").name, cards.name_of("ebb/flow")) == ("Flow", *["Ebb // Flow"] * 2)
    assert cards.get("Moss Lanturn") is None
    assert cards.suggest("Moss Lanturn") == ["Moss Lantern"]
    assert cards.suggest("eowa") == cards.starting_with("eowa ") == ["Éowa, Keeper's Ward"]


def test_a_card_beats_a_second_face_and_a_token(load):
    cards = load().cards
    assert cards.get("Moss Lantern").name == "Moss Lantern"
    assert [card.origin for card in (cards.get("Clue"), cards.token("clue"), cards.get("Food"))] == [
        "bundled",
        "token",
        "token",
    ]


def test_written_beats_imported_beats_bundled(load, data):
    assert load().cards.get("Moss Lantern").faces[0]["cost"] == "{2}"
    import_files([data.file(data.lines(data.card(mana_cost="{3}")))])
    assert load().cards.get("Moss Lantern").faces[0]["cost"] == "{3}"
    card = load('- {card: Moss Lantern, cost: "{G}", type_line: Land - Island, text: "{T}: Add {R}."}').cards.get(
        "moss lantern"
    )
    assert (card.origin, card.faces[0]["subtypes"], card.identity) == ("written", ("Island",), ("U", "R", "G"))


def test_what_the_source_lacks_points_to_sync_until_it_is_written(load):
    cards = load().cards
    assert all("sync" in unread_in(face)[0]["text"] for face in (*cards.get("Ebb").faces, cards.get("Pup").faces[1]))
    assert not unread_in(cards.get("Pup").faces[0])
    cards = load('- {second_face: Flow, cost: "{U}", types: Instant}\n- {color_indicator: Hound, colors: G}').cards
    assert not unread_in(cards.get("Ebb").faces + cards.get("Pup").faces)
    assert (cards.get("Ebb").faces[1]["cost"], cards.get("Pup").faces[1]["colors"]) == ("{U}", ("G",))


def test_a_card_written_twice_in_one_folder_is_refused(load):
    with pytest.raises(KnowledgeError, match="Bell is already written at .*mine.yaml:1"):
        load("- {card: Bell, types: Artifact}\n- {card: Bell, types: Land}")


def test_a_word_is_unread_until_something_handles_it(load):
    text = "- {words: instruction, are: {hum: hum}}\n- {card: Bell, types: Instant, abilities: {spell: hum}}\n"
    assert unread_in(load(text).cards.get("Bell").faces)[0]["text"] == "hum"
    text += "- {rule: hums, when: {doing: {instruction: hum}}, then: {remark: {text: it hums}}}"
    assert not unread_in(load(text).cards.get("Bell").faces)


def test_imported_text_is_read_again_with_a_new_wording(load, data):
    import_files([data.file(data.lines(data.card(text="Soaring wings")))])
    assert unread_in(load().cards.as_read("Moss Lantern").faces)
    taught = load("- {rewrite: '(?i)soaring wings', to: flying}")
    assert taught.cards.as_read("Moss Lantern").faces[0]["abilities"] == ("flying",)


def test_a_reading_that_breaks_the_notation_is_unread(load):
    text = "- {phrase: static, reads: {moss grows: {extra_lands: many}}}\n"
    face = load(text + "- {card: Bell, type_line: Artifact, text: Moss grows.}").cards.get("Bell").faces[0]
    assert "does not fit the notation" in unread_in(face)[0]["text"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- crad: Bell", "mine.yaml:1: 'crad' is no kind of item. Did you mean 'card'"),
        ("- card: Bell\n  types: Artifact\n  abilities: [flyng]", "mine.yaml:3: Bell: .*'flying'"),
        ("- card: Bell\n  text: Flying", "needs its 'type_line'"),
        ("- card: Bell\n  type_line: Artifact\n  cost: 2 green", "mine.yaml:3: .*mana symbols"),
        ("- card: Bell\n  faces: [{name: A, types: Land}, {name: B, types: Land}]", "needs a 'layout'"),
        ("- card: [Bell]", "takes a name"),
    ],
)
def test_a_mistake_is_reported_on_loading(load, text, message):
    with pytest.raises(KnowledgeError, match=message):
        load(text)


def test_every_packaged_card_file_is_sound(load):
    written = load().cards.written
    assert len(written.items["token"]) >= 21
    for items in written.items.values():
        for item in items.values():
            written.check(item)


def test_the_bundle_is_reproducible_and_holds_no_sentence(load, data):
    cards = load().cards
    records = [cards.readings.card(card) for card in bundle.read_source(data.folder / "source.json")]
    first, second = data.folder / "1.zip", data.folder / "2.zip"
    bundle.write(first, records, "grammar")
    bundle.write(second, reversed(records), "grammar")
    assert first.read_bytes() == second.read_bytes()
    with zipfile.ZipFile(first) as archive:
        assert "moon hums" in json.dumps(records)
        assert not any(b"moon" in archive.read(member) for member in archive.namelist())
    made = bundle.Bundle(first)
    assert made.record(made.find("hound")[0].card) == next(each for each in records if each["name"] == "Pup // Hound")
    bundle.check(first, "grammar")
    with pytest.raises(DataError, match="older than the grammar"):
        bundle.check(first, "newer")


def test_coverage_counts_what_the_reader_misses(load, data):
    mine = [
        data.card("Odd Well", "Hum loudly: Add {G}.\nHummed spells cost {1} less to hum.", edhrec_rank=1),
        data.card("Joke Well", legalities={"vintage": "not_legal"}),
        data.card("Plain Well", "", edhrec_rank=5000),
    ]
    import_files([data.file(data.lines(*mine))])
    report = coverage.of_pool(load().cards)
    shares = {key: (share["total"], share["read"]) for key, share in report["tournament"].items() if "total" in share}
    assert shares == {
        "mana_abilities": (4, 3),
        "trigger_events": (1, 0),
        "cost_modifiers": (1, 0),
        "whole_cards": (10, 5),
    }
    assert report["most_played"]["whole_cards"] == {"total": 1, "read": 0, "understood": 0}
    assert report["much_played"]["whole_cards"] == {"total": 2, "read": 1, "understood": 1}


def test_coverage_of_a_deck(load):
    text = "- {words: ability, are: {humming: humming}}\n- {card: Bell, types: Artifact, abilities: humming}"
    pool = load(text).cards
    deck = decklists.read("1 Clue\n2 clue\n1 Bell\n1 Eowa Keeper's Ward\n1 Moss Lanturn", pool)
    report = coverage.of_deck(pool, deck.entries)
    assert [(card["count"], card["state"]) for card in report["cards"]] == [
        (3, "understood"),
        (1, "read"),
        (1, "unread"),
        (1, "unknown"),
    ]
    assert {"word": "humming (ability)", "cards": 1} in report["deck"]["words_without_rules"]


RULING = """
- {fact: glows, fields: what}
- rule: glowing
  cites: 106.1a
  says: Our clause.
  then: {glows: moss}
- rule: glowing-ruling
  says: Our ruling.
  ruling: {card: Moss Lantern, date: 2020-01-02}
  then: {glows: lantern}
"""


def test_official_text_replaces_our_words_after_an_import(load, data):
    before = load(RULING)
    assert "  Our clause." in clauses.rule(before, "106.1a")
    assert describe.rulings(before, "moss lantern")[0] == "2020-01-02 Our ruling."
    assert describe.card(before, "Moss Lantern")[:2] == ["Moss Lantern {2}", "Artifact"]
    import_files([data.file(data.lines(data.card(text=ODD), data.ruling())), data.file(data.rules(), "rules")])
    after = load(RULING)
    official = [line.split()[0] for line in clauses.rule(after, "106.1") if not line.startswith("  ")]
    assert official == ["106.1", "106.1a", "Example:", "From"]
    assert clauses.rule(after, "106.1")[1].startswith("  106.1 is encoded. ")
    assert describe.rulings(after, "moss lantern") == ["2020-01-02 It glows."]
    text, ability = describe.card(after, "Moss Lantern")[2:4]
    assert text == ODD
    assert ability.startswith(("  partly understood", "  not understood"))


def findings(load, data, text, *editions):
    folder = data.file(text, "mine/mine.yaml").parent
    report = lint.check(lambda: load(text), folder, [parse_rules(edition) for edition in editions])
    return [f"{found.line} {found.level}: {found.message}" for found in report.findings]


@pytest.mark.parametrize(
    ("rule", "finding"),
    [
        ("when: {lit: $x}", "no rule that can fire concludes 'lit'"),
        ("when: {glows: mos}", "with what 'mos'. Did you mean 'moss'"),
        ("when: [glows: $x, not: {glows: $x}]", "both to hold and not to hold"),
        ("ruling: {card: Moss Lanturn, date: 2020-01-02}", "Did you mean 'Moss Lantern'"),
        ("ruling: {card: Moss Lantern, date: May}", "error: 'May' is no date"),
        ("cites: 106.1A", "no clause number"),
        (
            "when: [doing: {context: $context}, test: $context.slef]",
            "The context has no key 'slef'. Did you mean 'self'",
        ),
    ],
)
def test_lint_finds(load, data, rule, finding):
    assert findings(load, data, RULING) == []
    text = RULING + f"- {{fact: lit, fields: what}}\n- rule: odd\n  {rule}\n  then: {{lit: it}}\n"
    [found] = findings(load, data, text)
    assert found.startswith("13 ")
    assert finding in found


def test_lint_checks_citations_against_two_editions(load, data):
    text = RULING.replace("106.1a", "[106.1a, 106.10, 106.11, house 1]")
    later = data.rules("May 1, 2027", "It now says more.")
    assert findings(load, data, text, data.rules(), later) == [
        "4 error: The rules of 2026-08-07 have no clause 106.11.",
        "4 warning: In the rules of 2027-05-01, clause 106.10 reads differently.",
    ]
    moved = data.rules("May 1, 2027").replace("106.1a", "106.1b")
    assert findings(load, data, RULING, data.rules(), moved)[0].endswith("clause 106.1a is 106.1b.")


def test_lint_finds_a_key_that_the_rules_ignore(load, data):
    text = "- {words: filter, are: {'mossy(text) how_wet?(number)': mossy}}\n- {define: mossy, kind: filter}"
    assert findings(load, data, text)[0].endswith("no rule reads its key 'how_wet'.")
    assert findings(load, data, text.replace("kind: filter", "kind: filter, takes: how_wet")) == []


def test_coverage_counts_the_abilities_that_read_back(load):
    report = round_trip.of_bundle(load())
    counted, distinct = report["abilities"], report["distinct_abilities"]
    assert 0 < distinct["read_back"] <= distinct["total"] <= counted["total"] < 20
    assert f"{counted['read_back'] / counted['total']:.1%}" in round_trip.in_words(report)[1]
