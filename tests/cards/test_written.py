"""A real card that is written out replaces the bundled one whole, so it has to restate the printed facts rightly."""

import pytest
from judgecall.cards.names import JOINT, fold
from judgecall.game import load_knowledge
from judgecall.inference import listed

SINGLE = ("cost", "power", "toughness", "loyalty", "defense")
SEVERAL = ("supertypes", "types", "subtypes", "colors")


@pytest.fixture(scope="module")
def pool():
    return load_knowledge([]).cards


def printed_facts(face):
    return {key: face[key] for key in SINGLE} | {key: set(listed(face[key])) for key in SEVERAL}


def differences(pool, card):
    record = pool.bundled.record(card.name)
    if set(card.identity) != set(record["identity"]):
        yield f"{card.name}: identity {''.join(card.identity)}, not {record['identity']}"
    if card.layout != record["layout"] and len(card.faces) > 1:
        yield f"{card.name}: layout {card.layout}, not {record['layout']}"
    for ours, theirs in zip(card.faces, pool.written.complete(record), strict=True):
        # The bundle has only the name of some second faces.
        for key, value in printed_facts(theirs).items() if theirs["types"] else ():
            if printed_facts(ours)[key] != value:
                yield f"{ours['name']}: {key} {ours[key]}, not {theirs[key]}"


def test_written_cards_have_their_printed_facts(pool):
    cards = [pool.written.card(item) for item in pool.written.items["card"].values()]
    assert [line for card in cards for line in differences(pool, card)] == []


def test_no_second_face_is_written_twice(pool):
    backs = {fold(face) for name in pool.written.items["card"] for face in name.split(JOINT)[1:]}
    assert sorted(backs.intersection(pool.written.items["second_face"])) == []
