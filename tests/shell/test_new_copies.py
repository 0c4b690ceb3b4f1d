"""What a reply says of the cards that a command supposes, and of a size that an ability defines."""

import pytest


@pytest.mark.parametrize("line", ["cast Opt (paid)", "can cast Opt (paid)", "can cast Opt", "cost Opt"])
def test_a_new_copy_beside_a_namesake_is_listed_as_assumed(judge, line):
    judge("opp graveyard: Opt")
    assert "this is a new Opt in your hand, and not one that is already in a graveyard" in judge(line).assumed


def test_so_is_a_card_that_enters_but_not_the_first_of_its_name(judge):
    assert judge("enter Hill Giant").assumed == ()
    assert "already on the battlefield" in judge("enter Hill Giant").assumed[0]


@pytest.mark.parametrize("name, size", [("Maro", "*/*"), ("Lhurgoyf", "*/1+*"), ("Ornithopter", "0/2")])
def test_a_card_is_shown_with_its_stars(judge, name, size):
    assert f", {size}\n" in judge(f"card {name}").answer
