import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall.inference import KnowledgeError, Reasoner, cache, read_file, read_folder
from judgecall.inference.language import files
from judgecall.inference.language.files import parse

TEXT = '- version: 1\n- card: "Sage\'s Well"\n  cost: 1\n'


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGECALL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.mark.parametrize(
    "data",
    [
        *[TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")],
        *[TEXT.replace(*pair).encode() for pair in [("\n", "\r\n"), ("\n", "\r"), (" ", "\xa0"), ('"', "\u201d")]],
        TEXT.replace("'", "\u2019").encode(),
    ],
)
def test_any_editors_file_reads_the_same(tmp_path, data):
    (tmp_path / "a.yaml").write_bytes(data)
    [item] = read_file(tmp_path / "a.yaml")
    assert (item.kind, item.data, item.line) == ("card", {"card": "Sage's Well", "cost": 1}, 2)
    assert item.error("", "cost").line == 3


def test_yaml_is_read_as_meant():
    [item] = parse("- on: [106.10, no, true, {T}, {W/U}, 010, 1:30, 2020-01-01, '3', -3, null]")
    assert item.data == {"on": ["106.10", "no", "yes", "{T}", "{W/U}", "010", "1:30", "2020-01-01", "3", -3, None]}


NESTED_ALIASES = "- a0: &a0 [1]\n" + "".join(f"- a: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("- a: 1\n  cost: {2}{G}", 2, '"{2}{G}"'),
        ("- a: 1\n  a: 2", 2, "twice"),
        ("- a: 1\n\tb: 2", 2, "spaces"),
        ("- a: 1\n  says: note: this", 2, "colon"),
        ("- a: [1\n- b: 2", 1, "brackets"),
        ("- version: 3", 1, "Upgrade"),
        ("rule: a", 1, "is a list"),
        ("- a: 1\n- word", 2, "its kind"),
        ("- a: !custom 1", 1, "tags"),
        ("- a: &a [*a]", 1, "anchor"),
        ("- a: 1\n- b: \x01", 2, "control character"),
        ("- a: 1\n---\n- b: 1", 2, "one YAML document"),
        pytest.param("- a: " + "9" * 5000, 1, "digits", id="number"),
        pytest.param("- a: " + "[" * 100, 1, "nested", id="depth"),
        pytest.param(NESTED_ALIASES, 6, "Aliases", id="aliases"),
    ],
)
def test_bad_yaml_is_refused_with_its_line(text, line, words):
    with pytest.raises(KnowledgeError, match=re.escape(words)) as caught:
        parse(text)
    assert caught.value.line == line


@pytest.mark.parametrize(("data", "words"), [(None, "Cannot read"), (b"- a: \xe9\n", "UTF-8"), (b" " * 99, "larger")])
def test_unreadable_files(tmp_path, monkeypatch, data, words):
    monkeypatch.setattr(files, "MAX_BYTES", 50)
    if data:
        (tmp_path / "a.yaml").write_bytes(data)
    with pytest.raises(KnowledgeError, match=words):
        read_file(tmp_path / "a.yaml")


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(["- ", "a", ": ", "\n", "  ", *"{}[],'\"?|>!#%1T", "&x ", "*x ", "version"])))
def test_any_text_gives_items_or_an_error_with_a_line(pieces):
    try:
        assert all(item.kind in item.data for item in parse("- " + "".join(pieces)))
    except KnowledgeError as error:
        assert error.line >= 1


def test_a_folder_is_read_in_order_and_edits_are_seen(tmp_path, home):
    folder = tmp_path / "mine"
    (folder / "a").mkdir(parents=True)
    for name in ("b.yaml", "a/z.yml", ".draft.yaml", "notes.txt"):
        (folder / name).write_text(f"- file: {name}")
    for _ in range(2):
        assert [item.data["file"] for item in read_folder(folder)] == ["a/z.yml", "b.yaml"]
    (folder / "b.yaml").write_text("- file: c.yaml")
    assert read_folder(folder)[1].data == {"file": "c.yaml"}


def test_cached_rules_follow_an_edit(home):
    filler = "".join(f"- {{rule: r{n}, when: [a: {n}], then: [b: {n}]}}\n" for n in range(80))
    text = "- {fact: a, fields: [n]}\n- {fact: b, fields: [n]}\n" + filler
    for source, rows in [(text, ()), (text, ()), (text.replace("a: 7]", "a: 99]"), ((7,),))]:
        assert Reasoner(parse(source)).view({"a": [(99,)]}).relation("b").rows == rows
    assert len(list((home / "cache" / "rules").iterdir())) == 2


def test_the_cache_is_used_and_rebuilt_when_corrupt(home):
    assert [cache.cached("n", [key], lambda n=n: n) for n, key in enumerate("aab")] == [0, 0, 2]
    for entry in (home / "cache" / "n").iterdir():
        entry.write_bytes(entry.read_bytes()[:-2] + b"\x07.")
    assert [cache.cached("n", ["a"], lambda n=n: n) for n in (3, 4)] == [3, 3]


def test_the_cache_works_where_it_cannot_write(home):
    home.write_text("a file where the folder should be")
    assert [cache.cached("n", ["a"], lambda n=n: n) for n in (1, 2)] == [1, 2]


def test_writers_at_once_do_not_disturb_each_other(home):
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda n: cache.cached("n", [str(n // 4)], lambda: [n // 4] * 9999)[-1], range(100))
    assert list(found) == [n // 4 for n in range(100)]
    assert len(list((home / "cache" / "n").iterdir())) <= cache.KEPT + 4


def test_the_manuals_examples_work():
    manual = (Path(__file__).parents[2] / "docs" / "knowledge.md").read_text(encoding="utf-8")
    reasoner = Reasoner(parse("\n".join(re.findall(r"```yaml\n(.*?)```", manual, re.S))))
    view = reasoner.view({"feeds": [("spring", "river"), ("river", "sea"), ("rain", "pond")]})
    assert view.amount({"sources": {"reaching": "sea"}, "plus": 1}) == 3
