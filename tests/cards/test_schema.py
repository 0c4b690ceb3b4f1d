import jsonschema
import pytest
from judgecall import loading
from judgecall.authoring.schema import schema
from judgecall.cards.folders import packaged
from judgecall.inference.language.files import parse_value, read_folder
from judgecall.lowering.packaged import written_items
from judgecall.notation.words import Notation
from judgecall.reader import KINDS
from sampling import IS_FULL

SCHEMA = schema(Notation(read_folder(packaged("facts"))))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)


def test_every_kind_of_item_is_described():
    assert {item["title"] for item in SCHEMA["items"]["anyOf"]} == {"version", *loading.KINDS, *KINDS}


def test_packaged_items_fit():
    by_file = {}
    for item in written_items() + read_folder(packaged("knowledge") / "wording"):
        by_file.setdefault((item.file, item.kind), item)
    items = list(by_file.values())[:: 1 if IS_FULL else 10]
    assert [f"{item.file}:{item.line}" for item in items if not VALIDATOR.is_valid([item.data])] == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("flying", "flyng"), ("draw: 1", "draw: [1]"), ('"{G}"', "[G]"), ("types", "typs"), ("graveyard", "grave")],
)
def test_mistakes_do_not_fit(right, wrong):
    text = '- {card: Bell, cost: "{G}", types: Creature, abilities: [flying, {spell: {draw: 1}, from: graveyard}]}'
    assert VALIDATOR.is_valid(parse_value(text))
    assert not VALIDATOR.is_valid(parse_value(text.replace(right, wrong)))
