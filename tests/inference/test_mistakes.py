import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall.inference import Item, KnowledgeError, Reasoner, read_file, why_not
from judgecall.inference.language.files import parse
from judgecall.inference.language.syntax import KEYWORDS

TYPES = "- {fact: tapped, fields: [object]}\n- {fact: ready, fields: [object]}\n"


def rule(*when, then="ready: $x"):
    return "- rule: r\n  when:\n" + "".join(f"    - {line}\n" for line in when) + f"  then:\n    - {then}\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (rule("taped: $x"), 5, "Did you mean 'tapped'?"),
        (rule("tapped: $x", "tapped: {objet: $x}"), 6, "Did you mean 'object'?"),
        (rule("tapped: $card", then="ready: $crad"), 7, "Did you mean '$card'?"),
        (rule("not: {tapped: $x}", then="ready: = $x"), 7, "$x has no value"),
        (rule("any: [tapped: $x, tapped: $y]", "test: $y"), 6, "$y has no value"),
        (rule("member: {of: [1], iss: $x}"), 5, "Did you mean 'is'?"),
        (rule("count: {is: $x}"), 5, "needs the key 'where'"),
        (rule("tapped: $x", "not: {tapped: 1, ready: 2}"), 6, "its own '- '"),
        (rule("tapped: $x", "test: $x == hand"), 6, "'hand' for text"),
        (rule("tapped: $x", "test: $x = 1"), 6, "Compare with '=='"),
        (rule("tapped: $x", "test: lenn($x)"), 6, "Did you mean 'len'?"),
        (rule("tapped: $x", "test: $x.upper()"), 6, "not part of the expression language"),
        (rule("tapped: $x", "test: $x ** 2"), 6, "not part of the expression language"),
        (rule("tapped: $x", "test: open('notes')"), 6, "no function 'open'"),
        (rule("tapped: $x") * 2, 8, "already used at"),
        (rule("tapped: $x") + "  cite: 1\n", 8, "Did you mean 'cites'?"),
        (rule("tapped: $x", "not: {ready: $x}"), 6, "cycle through negation: rule 'r'"),
        (
            rule("each: {of: idle, is: $x}") + "- {define: idle, kind: things, when: [ready: $x], gives: $x}",
            3,
            "calls the evaluator; define 'idle' reads 'ready'",
        ),
        ("- {rule: r, when: [tapped: $x]}", 3, "either 'then' or 'explains'"),
        ("- {define: d, kind: fliter}", 3, "Did you mean 'filter'?"),
        ("- {define: d, kind: things, takes: [in], gives: 1}", 3, "$term.in"),
        ("- {fact: tapped}", 3, "already declared"),
        ("- {fact: count}", 3, "word of the rule language"),
        ("- {fact: f, fields: [object], says: $objet is here}", 3, "Did you mean 'object'?"),
    ],
)
def test_a_mistake_has_a_place_and_a_remedy(tmp_path, text, line, words):
    path = tmp_path / "house.yaml"
    path.write_text(TYPES + text)
    with pytest.raises(KnowledgeError) as caught:
        Reasoner(read_file(path))
    assert str(caught.value).startswith(f"{path}:{line}: ")
    assert words in caught.value.message


def test_text_that_looks_like_code_stays_text():
    text = "'); print(1) #\n\"\\"
    items = [*parse(TYPES), Item("rule", {"rule": text, "then": [{"ready": [text, {text: "= 1"}]}]}, "", 1)]
    plain, term = Reasoner(items).view().first("ready").object
    assert plain == term.head == text


WORDS = [*KEYWORDS, "tapped", "ready", "object", "of", "is", "where", "value", "whole", "thing", "filter", "$x", "$y"]
ATOMS = st.sampled_from([*WORDS, None, 0, 3, "_", "", "$", "=", "= $x + 1", "$x.key", "$x[0] > 1", "= term(1, 2)"])
DATA = st.recursive(
    ATOMS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2),
    max_leaves=6,
)
KEYS = ["rule", "fact", "define", "when", "then", "explains", "cites", "says", "ruling", "kind", "takes", "fields"]
GOOD = [
    {"rule": "r", "when": [{"tapped": "$x"}], "then": [{"ready": "$x"}]},
    {"define": "d", "kind": "filter", "when": [{"tapped": "$x"}]},
    {"fact": "f", "fields": ["a"]},
]


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.sampled_from(GOOD), st.sampled_from([*KEYS, *KEYWORDS, "tapped"]), DATA)
def test_any_item_runs_or_is_refused_in_words(good, key, data):
    change = {key: data} if key in KEYS else {"when": [{"tapped": "$x"}, {key: data}]}
    try:
        view = Reasoner([*parse(TYPES), Item(next(iter(good)), good | change, "", 1)]).view({"tapped": [(1,)]})
        assert all(len(row) == 1 for row in view.relation("ready"))
        assert all(failure.words(lambda _, value: str(value)) for failure in why_not(view, "ready", object=2))
        view.matches(1, "d")
    except KnowledgeError as error:
        assert error.message.endswith((".", "?"))
