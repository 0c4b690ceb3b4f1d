"""What a reply lists as assumed where the line or the board is not quite what it seems."""

import pytest
from judgecall import Judge

BLOCK_IS_OPEN = "me: Murk Dwellers\nopp: Wall of Stone\nattack Murk Dwellers\ngo blockers\n"


@pytest.mark.parametrize(
    ("script", "words", "is_said"),
    [
        ("cast Shock (x=3, paid) -> opp", "has no X", True),
        ("cast Blaze (x=3, paid) -> opp", "has no X", False),
        ("cast Toxic Deluge (x=3, paid)", "has no X", False),
        ("me: Hill Giant (damage=5)\nwhere Hill Giant", "before the state-based actions", True),
        ("me: Hill Giant (damage=2)\nwhere Hill Giant", "before the state-based actions", False),
        ("me: Darksteel Myr (damage=5)\nwhere Darksteel Myr", "before the state-based actions", False),
        ("me: Platinum Angel\nset life 0\ncast Opt (paid)", "before the state-based actions", False),
        (f"{BLOCK_IS_OPEN}stack", "still to be declared", True),
        (f"{BLOCK_IS_OPEN}opp block Wall of Stone -> Murk Dwellers\nstack", "still to be declared", False),
    ],
)
def test_it_is_said_only_where_it_holds(script, words, is_said):
    assert any(words in text for text in Judge().run(script)[-1].assumed) == is_said
