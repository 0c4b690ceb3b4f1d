"""Wrong words, conclusions with no effect and conclusions that merge are found, and sound rules pass."""

import re
import shutil
from copy import copy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall import Judge
from judgecall.checking.review import review
from judgecall.checking.sorts import Sorts
from judgecall.game import load_knowledge
from judgecall.inference import Item, Term
from judgecall.inference.language.files import Mistakes, parse
from judgecall.inference.language.program import Outline
from judgecall.inference.language.syntax import KEYWORDS
from judgecall.shell import scripts
from sampling import IS_FULL

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
WRONG = (HERE / "wrong.yaml").read_text(encoding="utf-8")
EXPECTED = {n: line.split("  #! ")[1] for n, line in enumerate(WRONG.split("\n"), 1) if "  #! " in line}


@pytest.fixture(scope="module")
def knowledge():
    return load_knowledge()


def test_each_wrong_line_is_reported_with_what_to_write(tmp_path):
    shutil.copy(HERE / "wrong.yaml", tmp_path)
    said = {}
    for warning in load_knowledge([tmp_path]).warnings:
        said[warning.line] = f"{said.get(warning.line, '')} {warning.message}"
    assert said.keys() == EXPECTED.keys()
    assert {line: text for line, text in said.items() if EXPECTED[line] not in text} == {}


def test_in_version_2_they_are_errors_but_for_card_names(tmp_path):
    (tmp_path / "wrong.yaml").write_text(WRONG.replace("version: 1", "version: 2"), encoding="utf-8")
    with pytest.raises(Mistakes) as caught:
        load_knowledge([tmp_path])
    [name] = caught.value.warnings
    assert "Sol Ring" in name.message
    assert {error.line for error in caught.value.errors} == EXPECTED.keys() - {name.line}


def test_near_misses_pass(tmp_path):
    shutil.copy(HERE / "right.yaml", tmp_path)
    assert load_knowledge([tmp_path]).warnings == []


def test_the_packaged_rules_pass(knowledge):
    assert [str(error) for found in review(knowledge, packaged=True) for error in found] == []


@pytest.mark.parametrize("folder", ["scenarios/invented", "formats/1/knowledge"])
def test_the_folders_of_other_tests_pass(folder):
    assert load_knowledge([ROOT / "tests" / folder]).warnings == []


@pytest.mark.parametrize("page", ["knowledge", "casting", "tutorial", "mistakes"])
def test_the_examples_of_the_manual_pass(tmp_path, page):
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    for n, block in enumerate(re.findall(r"```yaml\n(.*?)```", text, re.S)):
        (tmp_path / f"{n}.yaml").write_text(block.replace("rule: surge", "rule: my-surge"), encoding="utf-8")
    assert [str(warning) for warning in load_knowledge([tmp_path]).warnings] == []


def test_the_sorts_name_only_what_exists(knowledge):
    sorts = Sorts(knowledge)
    fields = {each for name, type in sorts.types.items() for f in type.fields for each in (f, f"{name}.{f}")}
    assert sorts.table("fields").keys() <= fields
    used = {*sorts.table("fields").values(), *sorts.table("slots").values()}
    used |= {slot.kinds[0] for word in sorts.words["form"].values() for slot in word.slots.values()}
    assert {name.rstrip("*") for name in used} - set(sorts.names) == {"form_word", "new_event"}
    types = [*sorts.value("kept"), *sorts.value("given"), *sorts.value("instead"), *sorts.value("one_at_a_time")]
    assert {*types, *sorts.table("one_for")} <= sorts.types.keys()


def test_what_really_happens_is_declared():
    judge = Judge(knowledge=ROOT / "tests" / "scenarios" / "invented")
    knowledge, seen = judge._session.knowledge, set()
    knowledge.reasoner.runner.on_fire = lambda rule, view, type, row: seen.update([row] if type == "occurs" else ())
    for name in ("603.2-events", "120-damage"):
        for case in scripts.cases(ROOT / "tests" / "scenarios" / f"{name}.judge"):
            scripts.failure(case, judge)
    words = Sorts(knowledge).words
    terms = {(sort, term) for row in seen for sort, term in zip(("event", "form"), row, strict=True)}
    assert len({term.head for _, term in terms}) > 30
    assert [t for sort, t in terms if not isinstance(t, Term) or set(t) - words[sort][t.head].slots.keys()] == []


TAX = """
- rule: tax
  when: [{}, controller: {{object: $c, player: $p}}, type: {{object: $c, type: Creature}},
         zone: {{object: $c, zone: battlefield}}]
  then: [{}]
"""
CAST = "event: {event: {cast: _, player: $p}}"
DOING = "doing: {instruction: {draw: _}, context: $context}, let: {$p: $context.you}"
PRICING = "pricing: {event: {cast: _, player: $p}}"
CASTING = "casting: {player: $p}"
OPT = ["me: Grizzly Bears; Memnite", "cast Opt (paid)", "resolve all", "life"]


@pytest.mark.parametrize(
    ("when", "then", "script", "once", "twice"),
    [
        (CAST, "entails: {event: {loses_life: $p, amount: 1}<, part: $c>}", OPT, "19", "18"),
        (CAST, "adjusts: {fact: {life: $p}, by: -1<, part: $c>}", OPT, "19", "18"),
        (DOING, "proposes: {event: {loses_life: $p, amount: 1<, part: $c>}}", OPT, "19", "18"),
        (
            DOING,
            """expands: {instructions: {lose_life: 1}, context: "= <but(>$context<, 'part', $c)>"}""",
            OPT,
            "19",
            "18",
        ),
        (PRICING, 'cost_change: {how: more, mana: "{1}"<, id: [$c]>}', [OPT[0], "cost Opt"], "{1}{U}", "{2}{U}"),
        (
            CASTING,
            "stated_cost: {instruction: {pay_life: 1}, place: [10<, $c>]}",
            [OPT[0], "me: Island", "cast Opt", "life"],
            "19",
            "18",
        ),
    ],
)
def test_the_advice_for_equal_conclusions_makes_each_count(tmp_path, when, then, script, once, twice):
    (tmp_path / "tax.yaml").write_text(TAX.format(when, re.sub("<.*?>", "", then)))
    with pytest.warns(UserWarning, match=r"Two different values of \$c") as caught:
        assert Judge(knowledge=tmp_path).run("\n".join(script))[-1].answer == once
    assert re.findall("<(.*?)>", then)[-1].strip(", ") in str(caught[0].message)
    (tmp_path / "tax.yaml").write_text(TAX.format(when, re.sub("[<>]", "", then)))
    mended = Judge(knowledge=tmp_path)
    assert (mended.run("\n".join(script))[-1].answer, mended.warnings) == (twice, ())


def test_a_lowered_rule_is_placed_by_its_word_and_names_no_generated_variable(tmp_path, knowledge):
    path = tmp_path / "house.yaml"
    path.write_text("- version: 2\n- rule: r\n  when:\n    - $x is tapped\n    - $x is in the Graveyard\n")
    when = [{"tapped": "$x__1"}, {"zone": {"object": "$x__1", "zone": "Graveyard"}}, {"life": "$x__1"}]
    errors, _ = review(knowledge, [Item("rule", {"rule": "r", "when": when}, str(path), 2, 2)])
    assert [error.line for error in errors] == [5, 2]
    assert "__" not in str(errors)


RULES = [item.data for item in parse(WRONG + (HERE / "right.yaml").read_text(encoding="utf-8")) if item.kind == "rule"]
WORDS = [
    *KEYWORDS,
    "event",
    "moves",
    "whole",
    "of",
    "is",
    "where",
    "zone",
    "draw",
    "as",
    "fact",
    "life",
    "characteristic",
]
ATOMS = [*WORDS, None, 3, "_", "", " ", "$", "=", "$p", "$e.to", "= but($e, 1)", "= term('', '')", "= head($p) == ''"]
DATA = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2),
    max_leaves=4,
)


def changed(data, path, new):
    if not path or not isinstance(data, dict | list) or not data:
        return new
    keys = list(data) if isinstance(data, dict) else range(len(data))
    again, key = data.copy(), keys[path[0] % len(keys)]
    again[key] = changed(data[key], path[1:], new)
    return again


CHANGE = st.tuples(
    st.sampled_from(RULES), st.sampled_from(["when", "then"]), st.lists(st.integers(0, 5), max_size=7), DATA
)


@settings(max_examples=25 if IS_FULL else 6, derandomize=True, database=None, deadline=None)
@given(st.lists(CHANGE, min_size=20, max_size=20))
def test_any_rule_can_be_checked(knowledge, changes):
    rules = [rule | {key: changed(rule.get(key), path, new)} for rule, key, path, new in changes]
    items = [Item("rule", rule, "house", 1) for rule in rules]
    loaded = copy(knowledge)
    loaded.own, loaded.reasoner = items, copy(knowledge.reasoner)
    outline = Outline(("entails", "adjusts", "cost_change"), (), (), (), (), None, None)
    loaded.reasoner.outlines = [*knowledge.reasoner.outlines, *((item, outline) for item in items)]
    _, warnings = review(loaded)
    assert all(warning.message.endswith((".", "?")) for warning in warnings)
