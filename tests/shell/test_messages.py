"""Replies that would mislead if they said less."""


def test_a_cost_names_its_parts_that_are_not_mana(judge):
    reply = judge("cost Force of Will (alternative)")
    assert reply.answer == "{0}" and "pay 1 life; exile a blue card" in reply.message


def test_a_copy_is_told_from_its_original(judge):
    thalia = "Thalia, Guardian of Thraben"
    reply = judge(f"me: {thalia} | cast Clone (paid) | resolve")
    assert f"Clone (as {thalia}) goes to the graveyard by the legend rule." in reply.events
    assert f"{thalia} (the original) (which one to keep" in reply.assumed[-1]
    judge("me: Grizzly Bears (+1/+1=4); Phantasmal Image (copy=Grizzly Bears)")
    assert judge("pt Phantasmal Image").message == "Phantasmal Image (as Grizzly Bears) is 2/2."
