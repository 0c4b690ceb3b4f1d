"""The packaged law keeps its shape, and its reference is current."""

from pathlib import Path

import pytest
from judgecall.authoring import law, reference
from judgecall.authoring.functions import MEANINGS
from judgecall.game import load_knowledge
from judgecall.inference.language.files import read_file
from judgecall.lowering.packaged import packaged_items, phrasebook, written_items
from judgecall.phrasebook.lowering import Lowering

GOOD = "- {rule: good, cites: 100.1, says: So., when: [$c is tapped], then: [$c is destroyed]}\n"
PLAIN = "- {rule: plain, cites: 100.2, says: So., when: [tapped: $c], then: [$c is destroyed]}\n"


def test_the_packaged_law_is_in_shape():
    assert [str(breach) for breach in law.breaches(written_items(), packaged_items())] == []


@pytest.mark.parametrize(
    ("folder", "text", "words"),
    [
        ("rules", GOOD.replace("cites: 100.1, ", ""), "has 'cites'"),
        ("rules", GOOD.replace("says: So., ", ""), "has 'says'"),
        ("rules", PLAIN, "Only 1 of 2 rules are in sentences"),
        ("rules", GOOD.replace("$c is destroyed", "doubt: {object: $c}"), "belongs in caveats/"),
        ("rules", GOOD.replace("$c is tapped", '"$c is a Bat, Cat, Dog, Elf, Elk or Ox"'), "is a 'table'"),
        ("rulings", GOOD, "A ruling is a 'ruling' item"),
        ("machinery", PLAIN, "Only 1 of 2 cited clauses"),
        ("phrasebook", "- {sentence: $c is big, if: [$c is tapped]}", "more than half"),
    ],
)
def test_each_line_is_held(tmp_path, folder, text, words):
    def items(folder, name, text):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / name).write_text(f"- version: 2\n{text}", encoding="utf-8")
        return list(read_file(tmp_path / folder / name))

    def breaches(written):
        return " ".join(map(str, law.breaches(written, Lowering(phrasebook([])).items(written))))

    good = items("rules", "good.yaml", GOOD)
    assert not breaches(good)
    assert words in breaches(good + items(folder, "bad.yaml", text))


def test_the_reference_is_current_and_has_every_function():
    knowledge = load_knowledge()
    page = Path(__file__).parents[2] / "docs" / "reference.md"
    assert page.read_text(encoding="utf-8") == reference.as_text(knowledge), "Run 'make reference'."
    assert {call.partition("(")[0] for call in MEANINGS} >= set(knowledge.reasoner.functions)
