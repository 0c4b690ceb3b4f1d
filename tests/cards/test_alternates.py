"""The other names that cards are printed under. The cards are invented."""

import json

import pytest
from judgecall import Judge, JudgeError
from judgecall.cards.importing import import_files
from judgecall.cards.store import Store
from judgecall.shell.completion import offers

SIDES = {"Pup": "Small Gorgo", "Hound": "Great Gorgo"}


def test_both_databases_give_the_names_of_cards_and_faces(data):
    faces = [{"name": name, "type_line": "Artifact", "flavor_name": other} for name, other in SIDES.items()]
    scryfall = data.lines(
        data.card(),
        data.card(flavor_name="Bog Lamp"),
        data.card(printed_name="Web Lamp", lang="en"),
        data.card(printed_name="Mooslaterne", lang="de"),
        data.card("Pup // Hound", layout="transform", card_faces=faces),
    )
    printings = [
        data.face(),
        data.face(flavorName="Bog Lamp", number="2"),
        data.face(printedName="Web Lamp", number="3"),
        data.face(printedName="Mooslaterne", language="German", number="4"),
        *(data.face("Pup // Hound", layout="transform", faceName=name, faceFlavorName=SIDES[name]) for name in SIDES),
    ]
    expected = {("Bog Lamp", "Moss Lantern"), ("Web Lamp", "Moss Lantern"), *zip(SIDES.values(), SIDES, strict=True)}
    for text in (scryfall, json.dumps({"data": {"cards": printings}})):
        assert import_files([data.file(text)])[0].alternate_names == 5
        assert set(Store().alternates()) == {*expected, ("Small Gorgo // Great Gorgo", "Pup // Hound")}


def test_an_alternate_name_serves_wherever_a_card_is_named_and_a_real_name_wins(data):
    ox = {"type_line": "Creature — Ox", "power": "7", "toughness": "3"}
    cards = [
        data.card("Fen Ox", "", flavor_name="Gorgozar, King of the Marsh", **ox),
        *(data.card(flavor_name=name) for name in ("Sol Ring", "Elvish", "Twin Zorb")),
        data.card("Fern Torch", flavor_name="Twin Zorb"),
    ]
    import_files([data.file(data.lines(*cards))])
    judge = Judge()
    assert (
        judge("I control Gorgozar, King of the Marsh. I cast Giant Growth on Gorgozar. How big is it?").answer == "10/6"
    )
    judge("new")
    assert offers("cast Gorgoz", judge._session)[1] == ["Gorgozar, King of the Marsh"]
    placed = judge("me: Gorgozar, King of the Marsh; Sol Ring; Elvish Mystic")
    assert "Read 'Gorgozar, King of the Marsh' as Fen Ox." in str(placed)
    assert [judge(f"pt {name}").answer for name in ("gorgozar", "Elvish")] == ["7/3", "1/1"]
    assert judge("count battlefield Moss Lantern").answer == "0"
    judge("deck me hand:\n2 Gorgozar, King of the Marsh (IKO) 275")
    assert judge("count hand Fen Ox").answer == "2"
    assert "Also printed as: Gorgozar, King of the Marsh." in judge("card gorgozar king of the marsh").answer
    assert not any("orgozar" in line for line in judge._session.position.script)
    with pytest.raises(JudgeError, match="could be Fern Torch or Moss Lantern"):
        judge("me: Twin Zorb")
