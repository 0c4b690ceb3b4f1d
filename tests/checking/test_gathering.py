"""All of a folder's mistakes come at once, on loading and in lint."""

import json

import pytest
from judgecall import Judge, JudgeError
from judgecall.shell.cli import main

FILES = {
    "a.yaml": """\
- {fact: calm, fields: [object}
- rule: good
  when: [tapped: $o]
  then: [calm: $o]
- card: Bell
  cost: {2}{G}
""",
    "b.yaml": """\
- version: 2
- rul: misspelt
- rule: four-faults
  cite: 1
  when:
    - taped: $o
    - zone: {objet: $o, zone: Hand}
  then:
    - forbidden: {subject: $oo}
- rule: sound-but-wrong
  when: [seat: $p]
  then: [lost: $p]
- {card: Gong, types: Artifact, abilities: [flyng]}
- {card: Drum, types: Artifact, cost: 2G}
""",
    "c.yaml": "- {rule: old, when: [color: {object: $o, color: red}], then: [forbidden: $o]}\n",
    "d.yaml": "rule: no dash\n",
}
FOUND = [
    ("a.yaml", 1, "not valid YAML"),
    ("a.yaml", 6, "not valid YAML"),
    ("b.yaml", 2, "Did you mean 'rule'?"),
    ("b.yaml", 4, "Did you mean 'cites'?"),
    ("b.yaml", 6, "Did you mean 'tapped'?"),
    ("b.yaml", 7, "Did you mean 'object'?"),
    ("b.yaml", 7, "Write 'hand'."),
    ("b.yaml", 9, "Did you mean '$o'?"),
    ("b.yaml", 12, "loses_game"),
    ("b.yaml", 13, "Did you mean 'flying'?"),
    ("b.yaml", 14, "mana symbols"),
    ("d.yaml", 1, "start each item with '- '"),
    ("c.yaml", 1, "warning: 'red' is not a color. Write 'R'."),
]


def write(folder, *names):
    for name in names:
        (folder / name).write_text(FILES[name])
    return str(folder)


def test_loading_lists_every_mistake_and_none_that_follows_from_another(tmp_path):
    with pytest.raises(JudgeError) as caught:
        Judge(knowledge=write(tmp_path, *FILES))
    lines = str(caught.value).split("\n")
    assert len(lines) == len(FOUND)
    for line, (name, number, words) in zip(lines, FOUND, strict=True):
        assert line.startswith(f"{tmp_path / name}:{number}: ")
        assert words in line


def test_lint_lists_the_same(tmp_path, capsys):
    assert main(["lint", "--json", write(tmp_path, *FILES)]) == 1
    found = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(each["file"], each["line"]) for each in found] == sorted((str(tmp_path / f), n) for f, n, _ in FOUND)
    assert [each["file"] for each in found if each["level"] == "warning"] == [str(tmp_path / "c.yaml")]


def test_a_version_1_folder_loads_with_warnings_on_standard_error(tmp_path, capsys):
    folder = write(tmp_path, "c.yaml")
    (tmp_path / "script.judge").write_text("life\nreload\n")
    assert main(["--json", "--knowledge", folder, "run", str(tmp_path / "script.judge")]) == 0
    out, err = capsys.readouterr()
    assert [json.loads(line)["answer"] for line in out.splitlines()] == ["20", "ok"]
    assert "color" not in out
    assert err == f"{tmp_path / 'c.yaml'}:1: warning: 'red' is not a color. Write 'R'.\n" * 2
    assert main(["lint", folder]) == 0
    out, err = capsys.readouterr()
    assert (out.count("Write 'R'"), err) == (1, "")


def test_from_python_they_are_warnings_and_an_attribute(tmp_path):
    with pytest.warns(UserWarning, match="Write 'R'"):
        judge = Judge(knowledge=write(tmp_path, "c.yaml"))
    assert judge.warnings == (f"{tmp_path / 'c.yaml'}:1: 'red' is not a color. Write 'R'.",)


def test_a_cycle_through_packaged_rules_is_reported_at_the_users_rule(tmp_path):
    (tmp_path / "k.yaml").write_text("\n- {rule: mine, when: [produces_nothing: $o], then: [could_produce: $o]}")
    with pytest.raises(JudgeError, match="k.yaml:2: There is a cycle"):
        Judge(knowledge=tmp_path)
